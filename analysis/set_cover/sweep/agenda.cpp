#include "analysis/set_cover/sweep/agenda.hpp"

#include <algorithm>
#include <numeric>

namespace knightgraph::set_cover {
namespace {

/// By item, twice its rank among the columns. A row lies midway between its first and its last.
std::vector<Index> item_ranks(const Problem& problem) {
    const Selection order = problem.columns_by_position();
    std::vector<Index> column_ranks(order.size());
    for (Index rank = 0; rank < order.size(); ++rank) {
        column_ranks[order[rank]] = rank;
    }
    std::vector<Index> ranks;
    for (const Row row : problem.all_rows()) {
        Index first = problem.columns();
        Index last = 0;
        for (const Index column : problem.columns_of(row)) {
            first = std::min(first, column_ranks[column]);
            last = std::max(last, column_ranks[column]);
        }
        ranks.push_back(first + last);
    }
    if (problem.goal == Goal::packing || !problem.conflicts.items().empty()) {
        for (Index column = 0; column < problem.columns(); ++column) {
            Index rank = 2 * column_ranks[column];
            for (const Row row : problem.rows_of(column)) {
                rank = std::max(rank, ranks[index_of(row)]);
            }
            ranks.push_back(rank);
        }
    }
    return ranks;
}

}  // namespace

Agenda::Agenda(const Problem& problem) : rows_(problem.rows()) {
    const std::vector<Index> ranks = item_ranks(problem);
    items_.resize(ranks.size());
    std::iota(items_.begin(), items_.end(), 0);
    std::ranges::stable_sort(items_, {}, [&](Index item) { return ranks[item]; });
    places_.resize(size());
    for (Index place = 0; place < size(); ++place) {
        places_[items_[place]] = place;
    }
    for (Index column = 0; column < problem.columns(); ++column) {
        bandwidth_ = std::max(bandwidth_, reach(problem, column));
    }
}

Index Agenda::reach(const Problem& problem, Index column) const {
    Index first = has_columns() ? place_of_column(column) : size();
    Index last = has_columns() ? first : 0;
    for (const Row row : problem.rows_of(column)) {
        first = std::min(first, place_of_row(row));
        last = std::max(last, place_of_row(row));
    }
    for (const Index other : problem.conflicts[column]) {
        last = std::max(last, place_of_column(other));
    }
    return first > last ? 0 : last - first + 1;
}

}  // namespace knightgraph::set_cover
