#include "analysis/set_cover/model/decomposition.hpp"

#include <algorithm>

#include <boost/pending/disjoint_sets.hpp>

namespace knightgraph::set_cover {

Decomposition::Decomposition(const Problem& problem, Budget& budget)
    : problem_(&problem),
      part_of_(problem.columns(), no_index),
      number_in_part_(problem.columns()) {
    Meter meter(budget);
    boost::disjoint_sets_with_storage<> sets(problem.columns());
    const auto join = [&](Index column, std::span<const Index> others) {
        meter.check(others.size());
        for (const Index other : others) {
            sets.union_set(column, other);
        }
    };
    for (const Row row : problem.all_rows()) {
        join(problem.columns_of(row).front(), problem.columns_of(row));
    }
    for (Index column = 0; column < problem.columns(); ++column) {
        join(column, problem.conflicts[column]);
        if (problem.goal == Goal::connected_cover) {
            join(column, problem.links[column]);
        }
    }
    std::vector<Index> sizes;
    for (Index column = 0; column < problem.columns(); ++column) {
        Index& part = part_of_[sets.find_set(column)];
        if (part == no_index) {
            part = static_cast<Index>(sizes.size());
            sizes.push_back(0);
        }
        part_of_[column] = part;
        number_in_part_[column] = sizes[part]++;
    }
    columns_ = CompressedRows::grouped(part_of_, static_cast<Index>(sizes.size()));
}

std::shared_ptr<const Problem> Decomposition::extract(Index part) const {
    if (size() == 1) {
        return {std::shared_ptr<const Problem>(), problem_};
    }
    return std::make_shared<const Problem>(copy_of(part));
}

ByRow<Row> Decomposition::rows(Index part) const {
    if (size() == 1) {
        const auto all = problem_->all_rows();
        return {all.begin(), all.end()};
    }
    ByRow<Row> rows;
    for (const Index column : columns_[part]) {
        for (const Row row : problem_->rows_of(column)) {
            if (problem_->columns_of(row).front() == column) {
                rows.push_back(row);
            }
        }
    }
    return rows;
}

Problem Decomposition::copy_of(Index part) const {
    const Problem& whole = *problem_;
    Problem piece;
    piece.goal = whole.goal;
    for (const Index column : columns_[part]) {
        piece.weights.push_back(whole.weights[column]);
        piece.positions.push_back(whole.positions[column]);
        add_renamed(piece.conflicts, whole.conflicts[column], number_in_part_);
        piece.conflicts.close();
        if (whole.goal == Goal::connected_cover) {
            add_renamed(piece.links, whole.links[column], number_in_part_);
            piece.links.close();
        }
    }
    for (const Row row : rows(part)) {
        add_renamed(piece.column_lists, whole.columns_of(row), number_in_part_);
        piece.column_lists.close();
    }
    piece.row_lists = piece.column_lists.transposed(piece.columns());
    for (const Permutation& symmetry : whole.symmetries) {
        if (part_of_[symmetry[columns_[part].front()]] != part) {
            continue;
        }
        Permutation restricted;
        for (const Index column : columns_[part]) {
            restricted.push_back(number_in_part_[symmetry[column]]);
        }
        if (!std::ranges::is_sorted(restricted)) {
            piece.symmetries.push_back(std::move(restricted));
        }
    }
    return piece;
}

std::vector<Selection> Decomposition::divide(const Selection& selection) const {
    std::vector<Selection> shares(size());
    for (const Index column : selection) {
        shares[part_of_[column]].push_back(number_in_part_[column]);
    }
    return shares;
}

void Decomposition::append(Index part, const Selection& selection, Selection& whole) const {
    for (const Index column : selection) {
        whole.push_back(columns_[part][column]);
    }
}

}  // namespace knightgraph::set_cover
