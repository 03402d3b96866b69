#pragma once

#include <vector>

#include "analysis/set_cover/model/problem.hpp"

namespace knightgraph::set_cover {

/// The order in which a Pareto sweep deals with the items of a problem. These are its rows, and
/// also its columns if they have conflicts. A column comes after all its rows.
class Agenda {
public:
    explicit Agenda(const Problem& problem);

    [[nodiscard]] Index size() const { return static_cast<Index>(items_.size()); }
    [[nodiscard]] bool has_columns() const { return size() > rows_; }
    /// False beyond the end.
    [[nodiscard]] bool is_column(Index place) const {
        return place < size() && items_[place] >= rows_;
    }
    [[nodiscard]] Row row_at(Index place) const { return Row{items_[place]}; }
    [[nodiscard]] Index column_at(Index place) const { return items_[place] - rows_; }
    [[nodiscard]] Index place_of_row(Row row) const { return places_[index_of(row)]; }
    [[nodiscard]] Index place_of_column(Index column) const { return places_[rows_ + column]; }
    /// The most places from the first at which a column can be chosen to the last that it affects.
    [[nodiscard]] Index bandwidth() const { return bandwidth_; }

private:
    [[nodiscard]] Index reach(const Problem& problem, Index column) const;

    Index rows_;
    std::vector<Index> items_;  ///< the columns are numbered on from the rows
    std::vector<Index> places_;
    Index bandwidth_ = 0;
};

}  // namespace knightgraph::set_cover
