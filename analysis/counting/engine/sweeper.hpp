// The frontier sweep: decide a little at each step, and keep only what the later steps need to know
// about the earlier ones. Partial objects that look alike from the frontier are counted together.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/counting/engine/chunk_writer.hpp"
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
                const Choices choices = plan(planned++);
                layer = with_enough_limbs(
                    layer.limbs, [&](std::size_t limbs) { return advance(layer, choices, limbs); });
                return step + 1;
            });
        for (; planned < steps; ++planned) {
            plan(planned);
        }
        return last;
    }

private:
    struct alignas(64) Worker {
        explicit Worker(Resources& resources) : writer(resources) {}

        Targets<Frontier> targets;
        ChunkWriter<Frontier> writer;
    };

    /// The next layer, or nothing if a count does not fit in `limbs`.
    std::optional<Layer<Frontier>> advance(const Layer<Frontier>& layer, const Choices& choices,
                                           std::size_t limbs) {
        const std::vector<Pattern> bounds = task_bounds(layer, choices, task_states_);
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
                memory.claim(writer.bytes());
                return writer.copy();
            });
    }

    Resources& resources_;
    std::size_t task_states_;
    std::deque<Worker> workers_;
};

}  // namespace knightgraph::counting
