#include "analysis/distance/eccentricity/bulk.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "analysis/distance/all_pairs/batch_search.hpp"
#include "analysis/distance/eccentricity/detours.hpp"
#include "src/core/limits/parallel.hpp"
#include "src/core/limits/workers.hpp"

namespace knightgraph::eccentricity {
namespace {

using distances::BatchSearch;

/// What the candidates, the orbits and one search may hold already, for each vertex.
constexpr double bounding_bytes = 64;

double bytes_beside_batches(const Graph& graph) {
    return bounding_bytes * graph.vertex_count() + BatchSearch::shared_bytes(graph);
}

double bytes_of_batch(const Graph& graph) {
    return static_cast<double>(BatchSearch::bytes_per_vertex) * graph.vertex_count();
}

/// What a single search spends on a vertex.
double visit_cost(const Graph& graph, double links) {
    if (suits_tiles(graph)) {
        return 2;
    }
    if (!graph.has_piece()) {
        return 2 * links;
    }
    return (graph.piece().is_leaper() ? 4 : 10) * links;
}

void search_one_by_one(const Graph& graph, Search& search, std::span<Candidate> candidates,
                       Budget& budget) {
    // Another thread needs a search over the whole graph, which a small component does not repay.
    const double squares = graph.vertex_count();
    const std::size_t shares = candidates.size() * search.reached() / graph.vertex_count() / 4;
    const unsigned workers = workers_for(shares, bounding_bytes * squares, 8 * squares, budget);
    std::vector<std::unique_ptr<Search>> others(workers);
    parallel_for(candidates.size(), workers, [&](std::size_t index, unsigned worker) {
        if (worker > 0 && !others[worker]) {
            others[worker] = make_search(graph, budget);
        }
        Search& own = worker == 0 ? search : *others[worker];
        own.run(candidates[index].vertex);
        candidates[index].lower = candidates[index].upper = own.depth();
        budget.report("eccentricities",
                      static_cast<double>(index) / static_cast<double>(candidates.size()));
    });
}

void search_in_batches(const Graph& graph, const Search& search, std::span<Candidate> candidates,
                       Budget& budget) {
    std::vector<distances::Source> sources;
    for (const Candidate& candidate : candidates) {
        sources.push_back({candidate.vertex});
    }
    std::vector<Vertex> component;
    search.for_each_reached([&](Vertex vertex, std::uint32_t) { component.push_back(vertex); });
    std::ranges::sort(component);
    const CompactGraph links = distances::make_links(graph, budget);
    const auto batches = distances::make_batches(graph, sources, budget);
    const unsigned workers =
        workers_for(batches.size(), bytes_beside_batches(graph), bytes_of_batch(graph), budget);
    std::vector<std::unique_ptr<BatchSearch>> searches(workers);
    parallel_for(batches.size(), workers, [&](std::size_t task, unsigned worker) {
        if (!searches[worker]) {
            searches[worker] =
                std::make_unique<BatchSearch>(links, graph.vertex_count(), component, budget);
        }
        const auto batch = batches[task];
        distances::Tally unused;
        searches[worker]->run(batch, unused);
        const auto first = static_cast<std::size_t>(batch.data() - sources.data());
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const std::uint32_t depth = searches[worker]->depth(index);
            candidates[first + index] = {batch[index].vertex, depth, depth};
        }
        budget.report("eccentricities",
                      static_cast<double>(task) / static_cast<double>(batches.size()));
    });
}

}  // namespace

BulkPlan plan_bulk(const Graph& graph, const Search& search, std::size_t candidates,
                   const Budget& budget) {
    const auto count = static_cast<double>(candidates);
    const double squares = graph.vertex_count();
    const double reached = search.reached();
    const double depth = search.depth();
    const double links = distances::links_per_vertex(graph);
    const double one_search = reached * visit_cost(graph, links) + 60 * depth;
    BulkPlan best{BulkMethod::one_by_one, count * one_search, one_search};
    const auto consider = [&](BulkMethod method, double cost) {
        if (cost < best.cost) {
            best = {method, cost, one_search};
        }
    };
    if (budget.fits(bytes_beside_batches(graph) + bytes_of_batch(graph))) {
        // A batch handles a vertex once for each distance at which some of its sources lie.
        constexpr double lanes = BatchSearch::words * BatchSearch::word_bits;
        const double passes =
            std::min({depth, count, lanes, 10 + depth * std::sqrt(lanes / count)});
        consider(BulkMethod::batches, squares * (60 + 10 * links) + std::ceil(count / lanes) *
                                                                        reached * passes *
                                                                        (links + 4));
    }
    if (const double slides = slide_count(graph);
        slides > 1 && budget.fits((bounding_bytes + detour_bytes) * squares)) {
        const auto degree = static_cast<double>(graph.degree_bound());
        const auto holes = static_cast<double>(graph.board().holes().size());
        consider(BulkMethod::detours,
                 30 * squares + std::min(count, squares / slides) * (one_search + 2 * squares) +
                     count * holes * degree * (100 + 10 * degree));
    }
    return best;
}

bool is_too_slow(double cost, const Budget& budget) {
    constexpr double most_nanoseconds = 8e11;
    const Control limits = budget.remaining();
    return !limits.time_limit && !limits.work_limit && cost > most_nanoseconds;
}

void find_in_bulk(const Graph& graph, Search& search, const BulkPlan& plan,
                  std::span<Candidate> candidates, Budget& budget) {
    switch (plan.method) {
        case BulkMethod::one_by_one:
            return search_one_by_one(graph, search, candidates, budget);
        case BulkMethod::batches:
            return search_in_batches(graph, search, candidates, budget);
        case BulkMethod::detours:
            return find_by_detours(graph, search, candidates, budget);
    }
}

}  // namespace knightgraph::eccentricity
