#pragma once

#include <knightgraph/distance.hpp>
#include <knightgraph/infinite_board.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph::distances {

/// Gives each row of the spheres its walks and its chance. At a limit, drops the rows without.
void add_walks(Reach& reach, const Graph& graph, Vertex from, Budget& budget);
void add_walks(Reach& reach, const InfiniteBoard& board, Budget& budget);

}  // namespace knightgraph::distances
