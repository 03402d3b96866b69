#pragma once

// The searches are complete: they return no vertices only if there is nothing to find.

#include <optional>
#include <vector>

#include "analysis/structure/subgraphs.hpp"

namespace knightgraph::structure {

/// An odd cycle of five or more vertices, in order, that has no chord.
[[nodiscard]] std::vector<Vertex> find_odd_hole(const CompactGraph& graph, Budget& budget);

/// The same in time linear in the length of a narrow graph, whose vertices come in order along
/// it. Returns nothing if it is too wide.
[[nodiscard]] std::optional<std::vector<Vertex>> sweep_for_odd_hole(const CompactGraph& graph,
                                                                    Budget& budget);

/// An odd hole of the complement.
[[nodiscard]] std::vector<Vertex> find_odd_antihole(const CompactGraph& graph, Budget& budget);

}  // namespace knightgraph::structure
