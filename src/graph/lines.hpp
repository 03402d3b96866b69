#pragma once

// The lines along which a piece moves. The squares on one line of a rider are a clique.

#include <functional>
#include <vector>

#include "src/core/compressed_rows.hpp"
#include "src/core/limits/budget.hpp"
#include "src/graph/move_rules.hpp"

namespace knightgraph {

/// One of each pair of opposite steps.
[[nodiscard]] std::vector<MoveRules::Step> directions(const MoveRules& rules,
                                                      const std::vector<MoveRules::Step>& steps);

/// `start` and the squares that the ride reaches from it.
[[nodiscard]] std::vector<Vertex> line_from(const Graph& graph, Vertex start,
                                            const MoveRules::Step& ride, Meter& meter);

/// Is given a whole line, in order, and says whether to go on.
using LineVisitor = std::function<bool(const std::vector<Vertex>&)>;

/// Visits the lines of one ride, which end at borders and holes or close round a wrap. Each square
/// is on one. False if `visit` ended the walk.
bool for_each_line(const Graph& graph, const MoveRules::Step& ride, Meter& meter,
                   const LineVisitor& visit);

/// Visits the lines of every ride. A graph that is not known to be a rider's has none.
void for_each_line(const Graph& graph, Meter& meter, const LineVisitor& visit);

/// For any graph that has a piece, twisted or not: the squares on each of its lines, ascending.
/// Lines of one square may be left out.
[[nodiscard]] CompressedRows stored_lines(const Graph& graph, Meter& meter);

}  // namespace knightgraph
