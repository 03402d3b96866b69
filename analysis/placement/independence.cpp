#include <knightgraph/independence.hpp>

#include <algorithm>

#include <knightgraph/structure.hpp>

#include "analysis/placement/bipartite.hpp"
#include "analysis/placement/board_problem.hpp"
#include "analysis/placement/first_packing.hpp"
#include "analysis/placement/long_run.hpp"
#include "analysis/set_cover/solver.hpp"

namespace knightgraph {
namespace placement {
namespace {

/// Leaves what it knows in `bounds` and `sets`, also if it throws `StoppedError`.
void search_packings(const Graph& graph, const IndependenceOptions& options, Bounds& bounds,
                     OptimalSets& sets, set_cover::Journal& journal, Budget& budget) {
    const auto report = [&budget](Weight cost, Weight bound) {
        budget.report(Progress{"independent set", {}, -cost, -bound});
    };
    const auto is_done = [&] { return bounds.solved() && !sets.requested; };
    first_packing(graph, bounds, budget);
    report(bounds.cost, bounds.bound);
    if (is_done()) {
        return;
    }
    if (!is_bipartite(graph, {}, budget.remaining())) {
        const Problem problem = independence_problem(graph, budget);
        bounds.bound = std::max(bounds.bound, bound_without_holes(graph, budget));
        if (!bounds.solved()) {
            solve(problem, bounds, {options.seed, report, &journal}, budget);
        }
        if (bounds.solved() && sets.requested) {
            count_optimal_sets(graph, problem, *bounds.incumbent, {options.list}, sets, budget);
        }
        return;
    }
    // A set holds one end of a matched edge at most, and by Kőnig's theorem one holds that many.
    const Matching matching = try_matching(graph, budget);
    bounds.bound = std::max(bounds.bound, Weight{matching.size} - graph.vertex_count());
    if (matching.stop != StopReason::none || is_done()) {
        return;
    }
    bounds.incumbent.emplace();
    const auto all = boost::irange(graph.vertex_count());
    std::set_difference(all.begin(), all.end(), matching.cover.begin(), matching.cover.end(),
                        std::back_inserter(*bounds.incumbent));
    bounds.cost = -std::ssize(*bounds.incumbent);
    if (sets.requested) {
        const Problem problem = independence_problem(graph, budget);
        const auto reduced =
            merge_columns(problem, rigid_groups(problem.conflicts, matching.mate, budget));
        count_optimal_sets(graph, problem, *bounds.incumbent, {options.list, &reduced}, sets,
                           budget);
    }
}

}  // namespace
}  // namespace placement

Independence maximum_independent_set(const Graph& graph, const IndependenceOptions& options,
                                     const Control& control) {
    Budget budget(set_cover::with_memory_limit(control));
    Independence result;
    result.maximum_sets.requested = options.count || options.list;
    set_cover::Bounds bounds{std::vector<Vertex>{0}, -1, -std::int64_t{graph.vertex_count()}};
    set_cover::Journal journal;
    try {
        journal =
            placement::open_journal(graph,
                                    {"independent set", options.seed, result.maximum_sets.requested,
                                     options.checkpoint, options.executor},
                                    budget);
        placement::search_packings(graph, options, bounds, result.maximum_sets, journal, budget);
    } catch (const StoppedError& error) {
        budget.stop(error.reason());
        result.stop = budget.reason();
    }
    journal.save();
    result.squares = std::move(*bounds.incumbent);
    std::ranges::sort(result.squares);
    result.size = static_cast<std::uint32_t>(result.squares.size());
    result.upper_bound = static_cast<std::uint32_t>(-bounds.bound);
    result.optimal = bounds.solved();
    if (!result.optimal || (result.maximum_sets.requested && !result.maximum_sets.count)) {
        result.stop = budget.reason();
    }
    return result;
}

}  // namespace knightgraph
