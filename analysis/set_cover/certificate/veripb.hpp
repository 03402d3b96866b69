#pragma once

// Proofs for VeriPB 3, about the model in which x(c + 1) chooses the column c, constraint r + 1 is
// the row r, and the objective is the number of columns chosen.

#include <optional>

#include <knightgraph/output.hpp>

#include "analysis/set_cover/progress/journal.hpp"

namespace knightgraph::set_cover {

/// What is known of a problem with as many rows as columns, even if it is too large to store.
struct CoverOutline {
    Index size = 0;
    Weight most_rows = 1;  ///< of a column
    std::optional<Selection> cover = {};

    [[nodiscard]] Weight counting_bound() const { return (size + most_rows - 1) / most_rows; }
};

/// Proves that the least cover lies between the size of `outline.cover` and a lower bound, which
/// it returns. `problem` may be null if `journal` has no parts.
Weight write_bounds_proof(Output& output, const CoverOutline& outline, const Problem* problem,
                          const Journal& journal);

/// Proves that there is no cover, since no column covers `empty`.
void write_infeasibility_proof(Output& output, Index rows, Row empty);

}  // namespace knightgraph::set_cover
