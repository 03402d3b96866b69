#pragma once

// From a graph to a `Problem` whose columns are its vertices, and from there to the results.

#include <knightgraph/domination.hpp>

#include "analysis/placement/terms.hpp"

namespace knightgraph::placement {

/// These two throw `StoppedError` if the graph is too large to be stored as a problem.

[[nodiscard]] Problem domination_problem(const Graph& graph, DominationVariant variant,
                                         Budget& budget);
[[nodiscard]] Problem independence_problem(const Graph& graph, Budget& budget);

/// A hole takes a square from a leaper and changes no other move, so a bound on the cost of an
/// independent set of the whole board still holds. It keeps the regular cover by cliques that a
/// hole would throw out of step. For other graphs it is minus the number of vertices. The graph
/// must be small enough for `independence_problem`.
[[nodiscard]] Weight bound_without_holes(const Graph& graph, Budget& budget);

struct ListingOptions {
    bool list = false;
    /// If set, a smaller problem that has the same optimal sets.
    const set_cover::Aggregation* reduced = nullptr;
};

/// Counts the sets that are as good as `optimal`, in all and up to the board's symmetries.
void count_optimal_sets(const Graph& graph, const Problem& problem, const Selection& optimal,
                        const ListingOptions& options, OptimalSets& result, Budget& budget);

}  // namespace knightgraph::placement
