#include "analysis/set_cover/certificate/line_bound.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <utility>
#include <vector>

namespace knightgraph::set_cover {
namespace {

/// The items that two or more of the `chosen` lists hold. `counts` is all zeros, before and after.
std::vector<Index> held_twice(const CompressedRows& lists, const std::vector<Index>& chosen,
                              std::vector<Index>& counts) {
    std::vector<Index> found;
    for (const Index list : chosen) {
        for (const Index item : lists[list]) {
            if (++counts[item] == 2) {
                found.push_back(item);
            }
        }
    }
    for (const Index list : chosen) {
        for (const Index item : lists[list]) {
            counts[item] = 0;
        }
    }
    return found;
}

}  // namespace

Evidence line_bound(const Problem& problem, Weight known) {
    const Selection order = problem.columns_by_position();
    std::vector<Index> counts(std::max(problem.rows(), problem.columns()));
    std::vector<bool> is_taken(problem.columns());
    std::vector<std::vector<Index>> lines;
    for (std::size_t place = 1; place < order.size(); ++place) {
        if (is_taken[order[place - 1]] || is_taken[order[place]]) {
            continue;
        }
        std::vector<Index> line =
            held_twice(problem.row_lists, {order[place - 1], order[place]}, counts);
        // A piece that does not cover its own square leaves two rows out at first.
        if (std::ssize(line) + 2 <= known) {
            continue;
        }
        line =
            held_twice(problem.row_lists, held_twice(problem.column_lists, line, counts), counts);
        bool is_apart = true;
        for (const Index column : held_twice(problem.column_lists, line, counts)) {
            is_apart = is_apart && !is_taken[column];
            is_taken[column] = true;
        }
        if (is_apart) {
            lines.push_back(std::move(line));
        }
    }
    std::ranges::stable_sort(lines, std::greater<>{}, [](const auto& line) { return line.size(); });
    Evidence evidence{Evidence::Kind::lines};
    StepWriter steps(evidence.steps);
    for (std::size_t line = 0; line < lines.size() && line < lines[line].size(); ++line) {
        RowPrices priced{1, ByRow<Weight>(problem.rows())};
        for (const Index row : lines[line]) {
            priced.prices[Row{row}] = 1;
        }
        steps.put(priced);
        ++evidence.bound;
    }
    return evidence;
}

}  // namespace knightgraph::set_cover
