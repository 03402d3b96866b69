#pragma once

#include <span>

#include "analysis/distance/eccentricity/orbit_bounds.hpp"

namespace knightgraph::eccentricity {

/// How many slides the board of a piece's graph would have without its holes; 1 for other graphs.
[[nodiscard]] double slide_count(const Graph& graph);

/// About the most memory that `find_by_detours` takes, for each vertex.
inline constexpr double detour_bytes = 48;

/// Settles and reorders candidates of the component that `search` has covered, on a piece's graph.
/// It costs one search for all the candidates that differ by a slide, and for each candidate the
/// squares to which the holes lengthen its way.
void find_by_detours(const Graph& graph, Search& search, std::span<Candidate> candidates,
                     Budget& budget);

}  // namespace knightgraph::eccentricity
