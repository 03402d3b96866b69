#pragma once

#include <vector>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/limbs.hpp"
#include "analysis/counting/engine/memory_share.hpp"

namespace knightgraph::counting {

/// Counts the kind `cycles` or `paths`: in one term at most, or in one for each number of moves.
/// Throws `TooLargeError` for a graph that is too wide, and `StoppedError` at a limit.
[[nodiscard]] std::vector<Limbs> count_cycles_or_paths(const Graph& graph,
                                                       const CountOptions& options,
                                                       Resources& resources);

}  // namespace knightgraph::counting
