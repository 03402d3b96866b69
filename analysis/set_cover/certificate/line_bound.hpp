#pragma once

#include "analysis/set_cover/model/evidence.hpp"

namespace knightgraph::set_cover {

/// The argument for rooks, in any problem with weights of 1. A line is a set of rows, and its own
/// columns are those that cover two or more of them. A cover with none of those has a column for
/// each row of the line. So k lines of k rows or more, which share no column, need k columns.
///
/// Looks for lines greedily, in a few passes over the problem, and for none that cannot beat
/// `known`.
[[nodiscard]] Evidence line_bound(const Problem& problem, Weight known);

}  // namespace knightgraph::set_cover
