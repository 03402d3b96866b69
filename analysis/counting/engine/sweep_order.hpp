#pragma once

#include <cstddef>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/limits/budget.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::counting {

/// Orders of the squares that keep the frontier narrow, the better first: the
/// best sweep along an axis, by Cuthill and McKee's rule or from the leaves of a search tree, and
/// a greedy one. One whose frontier passes `most_squares` is left out.
std::vector<std::vector<Vertex>> sweep_orders(const Graph& graph, const CompactGraph& moves,
                                              std::size_t most_squares, Budget& budget);

/// The squares of a board, one cross-section of the axis after another.
std::vector<Vertex> order_along(const Graph& graph, std::size_t axis);

}  // namespace knightgraph::counting
