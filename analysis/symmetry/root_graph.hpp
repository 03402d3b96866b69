#pragma once

#include <optional>

#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::symmetry {

/// The graph without triangles of which this one is the line graph, if there is any. It has the
/// same automorphisms, and for a rook or a bishop far fewer vertices. Takes linear time.
[[nodiscard]] std::optional<CompactGraph> root_graph(const CompactGraph& graph, Budget& budget);

}  // namespace knightgraph::symmetry
