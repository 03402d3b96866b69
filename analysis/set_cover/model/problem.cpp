#include "analysis/set_cover/model/problem.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace knightgraph::set_cover {

void add_renamed(CompressedRows& lists, std::span<const Index> items,
                 const std::vector<Index>& names) {
    for (const Index item : items) {
        if (names[item] != no_index) {
            lists.add(names[item]);
        }
    }
}

Weight Problem::cost(const Selection& selection) const {
    Weight total = 0;
    for (const Index column : selection) {
        total += cost(column);
    }
    return total;
}

Selection Problem::columns_by_position() const {
    Selection order(columns());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](Index column) { return positions[column]; });
    return order;
}

Selection Aggregation::lift(const Selection& selection) const {
    Selection lifted;
    for (const Index column : selection) {
        lifted.insert(lifted.end(), members[column].begin(), members[column].end());
    }
    return lifted;
}

Selection Aggregation::project(const Selection& original) const {
    Selection columns;
    for (const Index column : original) {
        if (members[owners[column]].front() == column) {
            columns.push_back(owners[column]);
        }
    }
    return columns;
}

Permutation Aggregation::induced(const Permutation& symmetry) const {
    Permutation images;
    for (Index column = 0; column < members.size(); ++column) {
        images.push_back(owners[symmetry[members[column].front()]]);
    }
    return images;
}

namespace {

/// Numbers the classes that are free of inner conflicts, and lists them in `kept`.
std::vector<Index> number_classes(const Problem& problem, const CompressedRows& classes,
                                  CompressedRows& kept) {
    std::vector<Index> class_of(problem.columns(), no_index);
    for (Index list = 0; list < classes.size(); ++list) {
        const Index number = kept.size();
        bool usable = true;
        for (const Index column : classes[list]) {
            class_of[column] = number;
            for (const Index other : problem.conflicts[column]) {
                usable = usable && class_of[other] != number;
            }
        }
        if (usable) {
            kept.add(classes[list]);
            kept.close();
            continue;
        }
        for (const Index column : classes[list]) {
            class_of[column] = no_index;
        }
    }
    return class_of;
}

CompressedRows without_repeats(const CompressedRows& lists) {
    CompressedRows distinct;
    std::set<std::vector<Index>> seen;
    for (Index list = 0; list < lists.size(); ++list) {
        if (seen.emplace(lists[list].begin(), lists[list].end()).second) {
            distinct.add(lists[list]);
            distinct.close();
        }
    }
    return distinct;
}

}  // namespace

Aggregation merge_columns(const Problem& problem, const CompressedRows& classes) {
    Aggregation aggregation;
    aggregation.owners = number_classes(problem, classes, aggregation.members);
    const std::vector<Index>& class_of = aggregation.owners;
    Problem& merged = aggregation.problem;
    merged.goal = problem.goal;
    for (Index number = 0; number < aggregation.members.size(); ++number) {
        merged.weights.push_back(0);
        merged.positions.push_back(problem.positions[aggregation.members[number].front()]);
        for (const Index column : aggregation.members[number]) {
            merged.weights.back() += problem.weights[column];
            merged.positions.back() = std::min(merged.positions.back(), problem.positions[column]);
            add_renamed(merged.conflicts, problem.conflicts[column], class_of);
        }
        merged.conflicts.close_as_set();
    }
    CompressedRows rows;
    for (const Row row : problem.all_rows()) {
        add_renamed(rows, problem.columns_of(row), class_of);
        rows.close_as_set();
    }
    merged.column_lists = without_repeats(rows);
    merged.row_lists = merged.column_lists.transposed(merged.columns());
    return aggregation;
}

Aggregation quotient(const Problem& problem, const Permutation& symmetry) {
    CompressedRows cycles;
    std::vector<bool> seen(problem.columns());
    for (Index first = 0; first < problem.columns(); ++first) {
        if (seen[first]) {
            continue;
        }
        for (Index column = first; !seen[column]; column = symmetry[column]) {
            seen[column] = true;
            cycles.add(column);
        }
        cycles.close();
    }
    return merge_columns(problem, cycles);
}

}  // namespace knightgraph::set_cover
