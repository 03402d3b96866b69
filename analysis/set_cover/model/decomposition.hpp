#pragma once

#include <memory>

#include "analysis/set_cover/model/problem.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::set_cover {

/// The parts of a problem that share no row, conflict or link, and so are solved one by one.
class Decomposition {
public:
    /// `problem` must outlive this, and have no empty row.
    Decomposition(const Problem& problem, Budget& budget);

    [[nodiscard]] Index size() const { return columns_.size(); }
    /// The columns of a part, ascending; the part numbers them from 0 in this order.
    [[nodiscard]] std::span<const Index> columns(Index part) const { return columns_[part]; }
    /// The part as a problem, with the symmetries that keep it in place. A sole part is not copied.
    [[nodiscard]] std::shared_ptr<const Problem> extract(Index part) const;
    /// The rows of a part, in the order in which it numbers them.
    [[nodiscard]] ByRow<Row> rows(Index part) const;
    /// Shares out a solution of the whole problem.
    [[nodiscard]] std::vector<Selection> divide(const Selection& selection) const;
    /// Appends a solution of a part to one of the whole problem.
    void append(Index part, const Selection& selection, Selection& whole) const;

private:
    [[nodiscard]] Problem copy_of(Index part) const;

    const Problem* problem_;
    std::vector<Index> part_of_;
    std::vector<Index> number_in_part_;
    CompressedRows columns_;
};

}  // namespace knightgraph::set_cover
