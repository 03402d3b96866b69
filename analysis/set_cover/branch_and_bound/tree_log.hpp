#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "analysis/set_cover/branch_and_bound/subtree_search.hpp"
#include "analysis/set_cover/branch_and_bound/tableau.hpp"
#include "analysis/set_cover/model/evidence.hpp"

namespace knightgraph::set_cover {

/// A certificate spells out every symmetry at each branch that uses them, so only the branches at
/// the top of a logged tree do, where they save the most. Tells how many of the nodes on a path,
/// from the root to its end, belong to that top.
[[nodiscard]] std::size_t symmetric_nodes(const Problem& problem, std::span<const Decision> path);

/// Notes the `TreeStep`s of a search for a cover. It stands in for `DualBound`, with prices that
/// are as short as will do, so that the search concludes nothing that the steps do not show.
/// It excludes no column by its reduced cost: that would double the file, and save little time.
class TreeLog {
public:
    TreeLog(std::string& steps, Weight limit) : steps_(steps), limit_(limit) {}

    void choose(Index column);
    void close();
    /// Whether the tableau's prices show that the node has no cover within the limit.
    [[nodiscard]] bool refutes(const PartialCover& node, const Tableau& tableau);

private:
    /// Rounds the prices, and returns how far their bound stays below the limit.
    Weight room_at(Weight unit, const PartialCover& node, const Tableau& tableau);

    StepWriter steps_;
    Weight limit_;
    RowPrices priced_;
    std::vector<Weight> reduced_costs_;
};

}  // namespace knightgraph::set_cover
