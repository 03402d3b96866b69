// The frontier sweep: decide a little at each step, and keep only what the later steps need to know
// about the earlier ones. Partial objects that look alike from the frontier are counted together.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/counting/engine/chunk_writer.hpp"
#include "analysis/counting/engine/remote.hpp"
#include "analysis/counting/engine/sweep_loop.hpp"
#include "analysis/counting/engine/targets.hpp"

namespace knightgraph::counting {

template <class Frontier>
class Sweeper {
public:
    using Pattern = typename Frontier::Pattern;
    using Choices = typename Frontier::Choices;

    /// `task_states` is about how many states one task reads.
    Sweeper(Resources& resources, std::size_t task_states)
        : resources_(resources), task_states_(task_states) {
        for (unsigned worker = 0; worker < resources.budget.threads(); ++worker) {
            workers_.emplace_back(resources);
        }
    }

    /// The states after so many steps. `plan(step)` gives the `Choices` of each, and is asked for
    /// each in order, even after a checkpoint. `task` names the work in progress reports.
    template <class Plan>
    Layer<Frontier> run(std::size_t steps, const Plan& plan, std::string_view task) {
        std::size_t planned = 0;
        auto last =
            run_sweep<Frontier>(resources_, steps, task, [&](auto& layer, std::size_t step) {
                for (; planned < step; ++planned) {
                    plan(planned);
                }
                replace(layer, plan(planned++));
                return step + 1;
            });
        for (; planned < steps; ++planned) {
            plan(planned);
        }
        return last;
    }

    /// One step, for a caller that keeps the layers.
    Layer<Frontier> advance(const Layer<Frontier>& layer, const Choices& choices) {
        const std::vector<Pattern> bounds = task_bounds(layer, choices, task_states_);
        return with_enough_limbs(layer.limbs, [&](std::size_t limbs) {
            // A task names its frontier by the number of slots.
            if constexpr (requires { Frontier::Key::slots; }) {
                const std::size_t ranges = bounds.size() - 1;
                const std::size_t tasks = std::min(remote_tasks(resources_, layer.states), ranges);
                const auto write = [&](std::size_t task, PayloadWriter& writer) {
                    const std::size_t first = task * ranges / tasks;
                    const std::size_t size = ((task + 1) * ranges / tasks) + 1 - first;
                    write_task(writer, layer, choices, std::span(bounds).subspan(first, size),
                               limbs);
                };
                if (tasks > 1) {
                    return gather_remotely<Frontier>(resources_, TaskKind::tour_step, tasks,
                                                     {.limbs = limbs}, write);
                }
            }
            return advance(layer, choices, bounds, limbs, [](std::size_t /*task*/) {});
        });
    }

    /// Does a task that `advance` gave to the executor. Its first number, the slots, has been read.
    void run_task(PayloadReader& task, PayloadWriter& result) {
        const auto limbs = task.get<std::uint64_t>();
        const Choices choices(task);
        const auto bounds = task.get_all<Pattern>();
        const auto layer = Layer<Frontier>::read(task, resources_);
        write_outcome(result, advance(layer, choices, bounds, limbs, [](std::size_t /*task*/) {}));
    }

    /// One step in place. Where the old layer cannot be needed again, each of its chunks is freed
    /// once it has been read, which saves a third of the memory or more.
    void replace(Layer<Frontier>& layer, const Choices& choices) {
        if (resources_.journal.is_open() || resources_.executor || !is_worth_consuming(layer)) {
            layer = advance(layer, choices);
            return;
        }
        const std::vector<Pattern> bounds = task_bounds(layer, choices, task_states_);
        std::mutex mutex;
        std::vector<bool> done(bounds.size());
        std::size_t first_open = 0;
        std::size_t freed = 0;
        layer = advance(layer, choices, bounds, layer.limbs, [&](std::size_t task) {
                    const std::scoped_lock lock(mutex);
                    for (done[task] = true; done[first_open];) {
                        ++first_open;
                    }
                    Pattern needed = Frontier::pattern_end;
                    for (const auto& choice : choices.all()) {
                        needed = std::min(needed, choices.least_source(choice, bounds[first_open]));
                    }
                    for (; freed < layer.chunks.size() && layer.last_patterns[freed] < needed;
                         ++freed) {
                        layer.memory.release(layer.chunks[freed].keys);
                        layer.memory.release(layer.chunks[freed].counts);
                    }
                }).value();
    }

private:
    struct alignas(64) Worker {
        explicit Worker(Resources& resources) : writer(resources) {}

        Targets<Frontier> targets;
        ChunkWriter<Frontier> writer;
    };

    /// A range of the targets, with the chunks that feed it.
    static void write_task(PayloadWriter& task, const Layer<Frontier>& layer,
                           const Choices& choices, std::span<const Pattern> bounds,
                           std::size_t limbs) {
        task.put(std::uint64_t{Frontier::Key::slots});
        task.put(std::uint64_t{limbs});
        choices.write(task);
        task.put_all(bounds);
        layer.write(task, [&](const Chunk<Frontier>& chunk) {
            return std::ranges::any_of(choices.all(), [&](const auto& choice) {
                return chunk.patterns.back() >= choices.least_source(choice, bounds.front()) &&
                       chunk.patterns.front() < choices.least_source(choice, bounds.back());
            });
        });
    }

    /// Whether the layer is large, and no count can outgrow its limbs in one step.
    [[nodiscard]] bool is_worth_consuming(const Layer<Frontier>& layer) const {
        constexpr std::size_t many_tasks = 64;
        if (layer.states < many_tasks * task_states_) {
            return false;
        }
        Uint128 total = layer.states;
        for (const Chunk<Frontier>& chunk : layer.chunks) {
            for (std::size_t top = layer.limbs; top <= chunk.counts.size(); top += layer.limbs) {
                total += chunk.counts[top - 1];
            }
        }
        return total >> 56U == 0;  // A step has 256 choices at most.
    }

    /// The next layer, or nothing if a count does not fit in `limbs`.
    template <class Finished>
    std::optional<Layer<Frontier>> advance(const Layer<Frontier>& layer, const Choices& choices,
                                           const std::vector<Pattern>& bounds, std::size_t limbs,
                                           const Finished& finished) {
        return gather_layer<Frontier>(
            resources_, bounds.size() - 1, {.limbs = limbs},
            [&](std::size_t task, unsigned worker,
                MemoryShare& memory) -> std::optional<Chunk<Frontier>> {
                ChunkWriter<Frontier>& writer = workers_[worker].writer;
                writer.reset(layer.limbs, limbs);
                workers_[worker].targets.for_each(
                    layer, choices, bounds[task], bounds[task + 1],
                    [&](Pattern target, std::span<const Source<Frontier>> sources) {
                        writer.write(target, sources, choices.is_whole(target));
                    });
                if (writer.overflowed()) {
                    return std::nullopt;
                }
                finished(task);
                memory.claim(writer.bytes());
                return writer.copy();
            });
    }

    Resources& resources_;
    std::size_t task_states_;
    std::deque<Worker> workers_;
};

}  // namespace knightgraph::counting
