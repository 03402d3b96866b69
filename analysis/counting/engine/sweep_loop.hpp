// The loop of every sweep, whatever its states and its steps: limits, progress, checkpoints, and
// counts that outgrow their limbs.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/counting/engine/layer.hpp"
#include "src/core/limits/parallel.hpp"

namespace knightgraph::counting {

/// The layer of the chunks that `make(task, worker, memory)` writes on all threads, claiming their
/// bytes from `memory`. Nothing if it gives nothing for one, because a count does not fit.
template <class Frontier, class Make>
std::optional<Layer<Frontier>> gather_layer(Resources& resources, std::size_t tasks,
                                            CountShape shape, const Make& make) {
    std::vector<Chunk<Frontier>> chunks(tasks);
    Layer<Frontier> layer(resources);
    layer.terms = shape.terms;
    layer.limbs = shape.limbs;
    std::atomic<bool> overflowed = false;
    parallel_for(tasks, resources.budget.threads(), [&](std::size_t task, unsigned worker) {
        if (auto chunk = overflowed ? std::nullopt : make(task, worker, layer.memory)) {
            chunks[task] = std::move(*chunk);
        } else {
            overflowed = true;
        }
    });
    if (overflowed) {
        return std::nullopt;
    }
    for (Chunk<Frontier>& chunk : chunks) {
        layer.append(std::move(chunk));
    }
    return layer;
}

/// The layer that `attempt(limbs)` gives with the fewest limbs, from `limbs` on. It gives nothing
/// if a count does not fit.
template <class Attempt>
auto with_enough_limbs(std::size_t limbs, const Attempt& attempt) {
    auto layer = attempt(limbs);
    while (!layer) {
        layer = attempt(++limbs);
    }
    return std::move(*layer);
}

/// The layer after so many steps. `advance(layer, step)` replaces the layer with a later one, and
/// returns its step; if it throws, the layer must be as good as before. After a checkpoint, the
/// first step is not 0. `task` names the work in progress reports.
template <class Frontier, class Advance>
Layer<Frontier> run_sweep(Resources& resources, std::size_t steps, std::string_view task,
                          const Advance& advance) {
    auto layer = Layer<Frontier>::initial(resources);
    std::uint64_t step = 0;
    const Journal::Entry entry(
        resources.journal, Fingerprint().add(task).add(steps).add(sizeof(typename Frontier::Key)),
        [&](PayloadReader& reader) {
            step = reader.get<std::uint64_t>();
            reader.require(step <= steps);
            layer = Layer<Frontier>::read(reader, resources);
        },
        [&](PayloadWriter& writer) {
            writer.put(step);
            layer.write(writer);
        });
    resources.journal.saving_at_a_limit([&] {
        while (step < steps) {
            resources.budget.check();
            resources.budget.report(task, static_cast<double>(step) / static_cast<double>(steps));
            if (resources.watch) {
                resources.watch(layer.states);
            }
            step = advance(layer, step);
            resources.journal.save_if_due();
        }
    });
    return layer;
}

}  // namespace knightgraph::counting
