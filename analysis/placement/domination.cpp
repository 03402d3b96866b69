#include <knightgraph/domination.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "analysis/placement/board_problem.hpp"
#include "analysis/placement/first_cover.hpp"
#include "analysis/placement/long_run.hpp"
#include "analysis/set_cover/certificate/veripb.hpp"
#include "analysis/set_cover/solver.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace placement {
namespace {

void mark_impossible(const Graph& graph, Vertex obstacle, const DominationOptions& options,
                     Domination& result) {
    result.impossible = true;
    result.reason =
        options.variant == DominationVariant::total
            ? fmt::format("no {} {}", graph.has_board() ? "square attacks" : "vertex is next to",
                          graph.name(obstacle))
            : fmt::format("the graph is not connected: no moves lead from {} to {}", graph.name(0),
                          graph.name(obstacle));
    if (result.minimum_sets.requested) {
        result.minimum_sets.count = result.minimum_sets.count_up_to_symmetry = BigInteger(0);
    }
    if (options.list) {
        result.minimum_sets.sets.emplace();
    }
}

void require_certifiable(const Graph& graph, DominationVariant variant) {
    if (variant != DominationVariant::plain && variant != DominationVariant::total) {
        throw InputError(fmt::format(
            "there is no certificate for {} domination, only for plain and total; drop {}",
            to_string(variant), mention("certificate")));
    }
    // As for the model, without which a certificate says nothing.
    constexpr double most_terms = 2e8;
    if (arc_bound(graph) + 2.0 * graph.vertex_count() > most_terms) {
        throw TooLargeError(
            fmt::format("a certificate's model would have over {:.0f} million terms; drop {}",
                        most_terms / 1e6, mention("certificate")));
    }
}

/// One search. Its members hold what is known, also after `run` has thrown `StoppedError`.
struct DominationSearch {
    const Graph& graph;
    const DominationOptions& options;
    Budget& budget;
    Bounds bounds = {};
    Vertex obstacle = no_vertex;
    std::optional<Problem> problem = {};
    set_cover::Journal journal = {};

    void run(OptimalSets& sets) {
        const bool certifies = !options.certificate.empty();
        // A certificate cannot cite a theorem.
        bounds.bound =
            certifies ? outline().counting_bound() : first_domination_bound(graph, options.variant);
        const std::string question = fmt::format("{} domination{}", to_string(options.variant),
                                                 certifies ? ", certified" : "");
        journal = open_journal(
            graph, {question, options.seed, sets.requested, options.checkpoint, options.executor},
            budget);
        journal.certifies = certifies;

        FirstCover first = first_cover(graph, options.variant, budget);
        obstacle = first.obstacle;
        if (obstacle != no_vertex) {
            return;
        }
        bounds.cost = static_cast<Weight>(first.squares.size());
        bounds.incumbent = std::move(first.squares);
        const auto report = [this](Weight size, Weight bound) {
            budget.report(Progress{"dominating set", {}, bound, size});
        };
        report(bounds.cost, bounds.bound);
        if (bounds.solved() && !sets.requested) {
            return;
        }
        problem = domination_problem(graph, options.variant, budget);
        if (!bounds.solved()) {
            solve(*problem, bounds, {options.seed, report, &journal}, budget);
        }
        if (bounds.solved() && sets.requested) {
            count_optimal_sets(graph, *problem, *bounds.incumbent, {options.list}, sets, budget);
        }
    }

    [[nodiscard]] set_cover::CoverOutline outline() const {
        const Weight itself = options.variant == DominationVariant::total ? 0 : 1;
        return {graph.vertex_count(),
                std::max<Weight>(1, static_cast<Weight>(graph.degree_bound()) + itself),
                bounds.incumbent};
    }

    /// Afterwards the bound is the one that the certificate proves.
    void write_certificate(Output& output) {
        if (obstacle != no_vertex) {
            write_infeasibility_proof(output, graph.vertex_count(), set_cover::Row{obstacle});
        } else {
            bounds.bound =
                write_bounds_proof(output, outline(), problem ? &*problem : nullptr, journal);
        }
    }
};

}  // namespace
}  // namespace placement

Domination minimum_dominating_set(const Graph& graph, const DominationOptions& options,
                                  const Control& control) {
    Budget budget(set_cover::with_memory_limit(control));
    std::optional<FileOutput> certificate;
    if (!options.certificate.empty()) {
        placement::require_certifiable(graph, options.variant);
        if (!options.checkpoint.empty()) {
            require_distinct_files({}, {options.certificate, options.checkpoint});
        }
        certificate.emplace(options.certificate, Control{.time_limit = control.time_limit,
                                                         .should_stop = control.should_stop});
    }
    Domination result;
    result.variant = options.variant;
    result.minimum_sets.requested = options.count || options.list;
    placement::DominationSearch search{graph, options, budget};
    try {
        search.run(result.minimum_sets);
    } catch (const StoppedError& error) {
        budget.stop(error.reason());
        result.stop = budget.reason();
    }
    search.journal.save();
    if (certificate) {
        search.write_certificate(*certificate);
        certificate->commit();
    }
    if (search.obstacle != no_vertex) {
        placement::mark_impossible(graph, search.obstacle, options, result);
        return result;
    }
    set_cover::Bounds& bounds = search.bounds;
    result.lower_bound = static_cast<std::uint32_t>(bounds.bound);
    if (bounds.incumbent) {
        result.optimal = bounds.solved();
        result.squares = std::move(*bounds.incumbent);
        result.size = static_cast<std::uint32_t>(result.squares.size());
        std::ranges::sort(result.squares);
    }
    if (!result.optimal) {
        result.stop = budget.reason();
    }
    return result;
}

}  // namespace knightgraph
