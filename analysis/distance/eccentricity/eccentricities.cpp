// All eccentricities by bounding. Taking the most central open vertex first makes each search
// settle all the vertices behind it (Dragan, Habib and Viennot). Where that stops paying, as on a
// torus with a hole, the remaining orbits are settled in bulk.

#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/diameter.hpp>

#include "analysis/distance/eccentricity/bulk.hpp"
#include "analysis/distance/eccentricity/orbit_bounds.hpp"

namespace knightgraph {
namespace {

using eccentricity::Candidate;

/// Settles what bounds can in the component just searched, and returns the other candidates.
std::vector<Candidate> settle_by_bounds(const Graph& graph, Search& search,
                                        eccentricity::OrbitBounds& orbits, Budget& budget,
                                        const std::function<void(const Candidate&)>& settle) {
    constexpr std::size_t searches_on_trust = 32;
    std::vector<Candidate> open = orbits.candidates(search, 0, search.depth());
    const std::size_t total = open.size();
    std::optional<Vertex> far_end;
    for (std::size_t searches = 0;; ++searches) {
        std::erase_if(open, [&](const Candidate& candidate) {
            if (candidate.lower == candidate.upper) {
                settle(candidate);
            }
            return candidate.lower == candidate.upper;
        });
        if (open.empty()) {
            return open;
        }
        if (searches > searches_on_trust) {
            // The searches must have saved as much work in bulk as they have cost.
            const auto plan = eccentricity::plan_bulk(graph, search, open.size(), budget);
            const double saved = plan.cost * static_cast<double>(total - open.size()) /
                                 static_cast<double>(open.size());
            const double spent = (plan.one_search + orbits.cost(search, open.size())) *
                                 static_cast<double>(searches - searches_on_trust);
            if (spent > std::min(saved, plan.cost)) {
                return open;
            }
        }
        budget.report("eccentricities",
                      1 - static_cast<double>(open.size()) / static_cast<double>(total));
        const Candidate best =
            *std::min_element(open.begin(), open.end(),
                              [](const auto& a, const auto& b) { return a.lower < b.lower; });
        search.run(far_end.value_or(best.vertex));
        far_end = !far_end && search.depth() > best.lower ? std::optional(search.farthest())
                                                          : std::nullopt;
        orbits.tighten(search, open);
    }
}

}  // namespace

std::vector<std::uint32_t> eccentricities(const Graph& graph,
                                          const EccentricityOptions& /*options*/,
                                          const Control& control) {
    Budget budget(control);
    budget.require_memory(48.0 * graph.vertex_count(), "finding all eccentricities");
    const std::vector<Vertex> orbit = orbit_representatives(graph, {}, control);
    std::vector<std::uint32_t> result(graph.vertex_count(), unreached);
    const auto search = make_search(graph, budget);
    eccentricity::OrbitBounds bounds(graph, budget);
    const auto settle = [&](const Candidate& candidate) {
        result[orbit[candidate.vertex]] = candidate.lower;
    };
    for_each_component(graph, *search, [&](Vertex first) {
        if (orbit[first] != first) {
            return;  // An image of an earlier component.
        }
        std::vector<Candidate> open = settle_by_bounds(graph, *search, bounds, budget, settle);
        if (open.empty()) {
            return;
        }
        const auto plan = eccentricity::plan_bulk(graph, *search, open.size(), budget);
        if (eccentricity::is_too_slow(plan.cost, budget)) {
            throw TooLargeError(fmt::format(
                "finding all eccentricities needs {} searches of {} squares, which may take hours; "
                "use a smaller board, or allow it with {}",
                open.size(), search->reached(), mention("time_limit")));
        }
        eccentricity::find_in_bulk(graph, *search, plan, open, budget);
        std::ranges::for_each(open, settle);
    });
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        result[vertex] = result[orbit[vertex]];
    }
    return result;
}

}  // namespace knightgraph
