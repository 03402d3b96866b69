#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph {

/// The number of vertices of each degree.
using DegreeCounts = std::map<std::uint32_t, std::uint64_t>;

[[nodiscard]] DegreeCounts count_degrees(const Graph& graph, Budget& budget);
[[nodiscard]] std::uint64_t count_edges(const DegreeCounts& counts);

/// The degree of every vertex.
[[nodiscard]] std::vector<std::uint32_t> list_degrees(const Graph& graph, Budget& budget);

/// For a piece's graph, the vertices from which some move meets a hole.
[[nodiscard]] std::vector<bool> obstructed_vertices(const Graph& graph, Meter& meter);

}  // namespace knightgraph
