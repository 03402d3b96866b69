#pragma once

// The eccentricities of many vertices of one component, for graphs on which bounds settle little.

#include <cstddef>
#include <span>

#include "analysis/distance/eccentricity/orbit_bounds.hpp"

namespace knightgraph::eccentricity {

enum class BulkMethod {
    one_by_one,
    batches,  ///< Hundreds of sources at once; see `BatchSearch`.
    detours,  ///< From the distances on the board without its holes; see `find_by_detours`.
};

/// Costs are estimates, in nanoseconds of one thread.
struct BulkPlan {
    BulkMethod method = BulkMethod::one_by_one;
    double cost = 0;
    double one_search = 0;  ///< For comparison.
};

/// The cheapest way to settle so many candidates of the component that `search` has covered.
[[nodiscard]] BulkPlan plan_bulk(const Graph& graph, const Search& search, std::size_t candidates,
                                 const Budget& budget);

/// Whether the work would take over ten minutes or so, with no time or work limit to end it.
[[nodiscard]] bool is_too_slow(double cost, const Budget& budget);

/// Sets both bounds of each candidate to its eccentricity, and may reorder them. `search` has
/// covered their component, and is left somewhere in it.
void find_in_bulk(const Graph& graph, Search& search, const BulkPlan& plan,
                  std::span<Candidate> candidates, Budget& budget);

}  // namespace knightgraph::eccentricity
