#pragma once

#include <cstddef>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/limits/budget.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::counting {

/// Orders of the squares of a connected graph that keep the frontier narrow, the better first: the
/// best sweep along an axis or by Cuthill and McKee's rule, and a greedy one. One whose frontier
/// passes `most_squares` is left out.
std::vector<std::vector<Vertex>> sweep_orders(const Graph& graph, const CompactGraph& moves,
                                              std::size_t most_squares, Budget& budget);

}  // namespace knightgraph::counting
