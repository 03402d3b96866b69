// Hands parts of a count to other processes. A task is a string of bytes that holds all that it
// needs, so it may run anywhere, and more than once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/counting/engine/layer.hpp"

namespace knightgraph::counting {

/// The first byte of a task, after the version of the library.
enum class TaskKind : std::uint8_t { flag_stage, tour_step, tour_join };

using TaskWriter = std::function<void(std::size_t task, PayloadWriter&)>;

/// Writes so many tasks, has the executor run them, and reads their results in order.
void run_remotely(Resources& resources, TaskKind kind, std::size_t tasks, const TaskWriter& write,
                  const std::function<void(PayloadReader&)>& read);

/// Reads what opens a task. Throws `InputError` if another version of the library wrote it.
TaskKind open_task(PayloadReader& task);

/// Into how many tasks to cut a step from so many states. Fewer than 2 means to take it here.
inline std::size_t remote_tasks(const Resources& resources, std::size_t states) {
    constexpr std::size_t most_tasks = 64;
    return resources.executor ? std::min(states / resources.remote_states, most_tasks) : 0;
}

/// The result of a task of `gather_remotely`.
template <class Frontier>
void write_outcome(PayloadWriter& result, const std::optional<Layer<Frontier>>& layer) {
    result.put(static_cast<std::uint8_t>(layer.has_value()));
    if (layer) {
        layer->write(result);
    }
}

/// Like `gather_layer`, where each task gives a piece of the layer.
template <class Frontier>
std::optional<Layer<Frontier>> gather_remotely(Resources& resources, TaskKind kind,
                                               std::size_t tasks, CountShape shape,
                                               const TaskWriter& write) {
    std::optional<Layer<Frontier>> layer(resources);
    layer->terms = shape.terms;
    layer->limbs = shape.limbs;
    run_remotely(resources, kind, tasks, write, [&](PayloadReader& result) {
        if (layer && result.get<std::uint8_t>() != 0) {
            const CountShape expected = layer->shape();
            layer->append_from(result);
            result.require(layer->shape() == expected);
        } else {
            layer.reset();
        }
    });
    return layer;
}

}  // namespace knightgraph::counting
