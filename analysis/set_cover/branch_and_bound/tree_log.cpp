#include "analysis/set_cover/branch_and_bound/tree_log.hpp"

#include <algorithm>
#include <cstdint>

#include "analysis/set_cover/branch_and_bound/dual_bound.hpp"

namespace knightgraph::set_cover {

std::size_t symmetric_nodes(const Problem& problem, std::span<const Decision> path) {
    // Tuned on knights. Checkpoints of a certificate rely on these numbers.
    constexpr double least_entries = 4e5;
    constexpr double share_if_chosen = 0.25;
    constexpr std::size_t small_group = 16;
    const std::size_t symmetries = problem.symmetries.size();
    if (symmetries == 0) {
        return 0;
    }
    // A larger tree repays more entries, unless the group is large: the time to check them grows
    // with its square.
    const Index doublings =
        symmetries < small_group ? std::clamp<Index>(problem.columns() / 16, 16, 22) - 16 : 0;
    // A node gets a share of that room, and hands it on as the work usually divides.
    double room =
        least_entries * (1U << doublings) / problem.columns() / static_cast<double>(symmetries);
    std::size_t nodes = 1;
    for (const Decision& decision : path) {
        room *= decision.chosen ? share_if_chosen : 1 - share_if_chosen;
        if (room < 1) {
            break;
        }
        ++nodes;
    }
    return nodes;
}

void TreeLog::choose(Index column) {
    steps_.put(static_cast<std::uint64_t>(TreeStep::choose) + column);
}

void TreeLog::close() { steps_.put(static_cast<std::uint64_t>(TreeStep::close)); }

bool TreeLog::refutes(const PartialCover& node, const Tableau& tableau) {
    for (const Weight unit : {12, 96, 960, 9'600, 960'000}) {
        if (room_at(unit, node, tableau) < 0) {
            steps_.put(static_cast<std::uint64_t>(TreeStep::prices));
            steps_.put(priced_);
            return true;
        }
    }
    return false;
}

Weight TreeLog::room_at(Weight unit, const PartialCover& node, const Tableau& tableau) {
    const Problem& problem = node.problem();
    priced_.unit = unit;
    priced_.prices.assign(problem.rows(), 0);
    reduced_costs_.resize(problem.columns());
    for (Index column = 0; column < problem.columns(); ++column) {
        reduced_costs_[column] = problem.weights[column] * unit;
    }
    Weight room = (limit_ - node.weight()) * unit;
    tableau.for_each_price([&](Row row, float suggestion) {
        const Weight price =
            (DualBound::rounded(suggestion) * unit + DualBound::unit / 2) / DualBound::unit;
        if (price > 0 && !node.is_covered(row)) {
            priced_.prices[row] = price;
            room -= price;
            for (const Index column : problem.columns_of(row)) {
                reduced_costs_[column] -= price;
            }
        }
    });
    for (Index column = 0; column < problem.columns(); ++column) {
        room -= node.is_free(column) ? std::min<Weight>(0, reduced_costs_[column]) : 0;
    }
    return room;
}

}  // namespace knightgraph::set_cover
