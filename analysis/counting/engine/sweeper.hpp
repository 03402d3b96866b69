// The frontier sweep: decide a little at each step, and keep only what the later steps need to know
// about the earlier ones. Partial objects that look alike from the frontier are counted together.
#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/counting/engine/chunk_writer.hpp"
#include "analysis/counting/engine/targets.hpp"
#include "src/core/limits/parallel.hpp"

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

    /// The states after so many steps. `plan(step)` gives the `Choices` of each, and is asked in
    /// order. `task` names the work in progress reports.
    template <class Plan>
    Layer<Frontier> run(std::size_t steps, const Plan& plan, std::string_view task) {
        auto layer = Layer<Frontier>::initial(resources_);
        for (std::size_t step = 0; step < steps; ++step) {
            resources_.budget.check();
            resources_.budget.report(task, static_cast<double>(step) / static_cast<double>(steps));
            const Choices choices = plan(step);
            std::optional<Layer<Frontier>> next = advance(layer, choices, layer.limbs);
            for (std::size_t limbs = layer.limbs + 1; !next; ++limbs) {
                next = advance(layer, choices, limbs);
            }
            layer = std::move(*next);
        }
        return layer;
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
        std::vector<Chunk<Frontier>> chunks(bounds.size() - 1);
        Layer<Frontier> next(resources_);
        next.limbs = limbs;
        std::atomic<bool> overflowed = false;
        parallel_for(chunks.size(), resources_.budget.threads(),
                     [&](std::size_t task, unsigned worker) {
                         ChunkWriter<Frontier>& writer = workers_[worker].writer;
                         writer.reset(layer.limbs, limbs);
                         workers_[worker].targets.for_each(
                             layer, choices, bounds[task], bounds[task + 1],
                             [&](Pattern target, std::span<const Source<Frontier>> sources) {
                                 writer.write(target, sources, choices.is_whole(target));
                             });
                         if (writer.overflowed()) {
                             overflowed = true;
                         }
                         next.memory.claim(writer.bytes());
                         chunks[task] = writer.copy();
                     });
        if (overflowed) {
            return std::nullopt;
        }
        for (Chunk<Frontier>& chunk : chunks) {
            next.append(std::move(chunk));
        }
        return next;
    }

    Resources& resources_;
    std::size_t task_states_;
    std::deque<Worker> workers_;
};

}  // namespace knightgraph::counting
