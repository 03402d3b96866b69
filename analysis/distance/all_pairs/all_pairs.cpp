// The histogram and closeness, from one search an orbit. Since distances are symmetric, a square's
// total distance is the mean, over its orbit, of the weighted distances from those sources.

#include <knightgraph/all_pairs.hpp>

#include <algorithm>
#include <numeric>

#include <knightgraph/structure.hpp>

#include "analysis/distance/all_pairs/batch_search.hpp"
#include "analysis/distance/paths/path_count.hpp"
#include "src/core/limits/parallel.hpp"
#include "src/core/limits/workers.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {
namespace {

using distances::BatchSearch;
using distances::Orbits;
using distances::Source;
using distances::Tally;
using distances::Wide;

/// About twenty minutes' work for one thread, for the knight on a square board.
constexpr double most_batched_visits = 1e12;
/// With fewer sources, or with more links to a square, searching one by one is faster.
constexpr std::size_t fewest_sources_for_batches = 32;
constexpr double largest_degree_for_batches = 128;
/// What a single search may take for each vertex.
constexpr double single_search_bytes = 8;
/// What the orbits and the copy of their sources may take for each vertex.
constexpr double orbit_bytes = 20;

/// Fewer where a visit costs more: with many moves, or where the sources of a batch lie far apart.
double most_visits_on(const Graph& graph) {
    constexpr double cost_without_batches = 16;
    double width = 4;  // A guess, where there is no board to tell.
    if (graph.has_board()) {
        width = static_cast<double>(graph.board().cell_count()) /
                static_cast<double>(std::ranges::max(graph.board().sizes()));
    }
    const double cost =
        std::max(1.0, 16 / width) * std::max(1.0, distances::links_per_vertex(graph) / 8);
    return most_batched_visits / std::min(cost, cost_without_batches);
}

enum class Totals { unwanted, by_vertex };

/// Runs tasks on several threads, each with its own searcher and tally, and sums the tallies.
template <typename MakeSearcher, typename Run>
Tally run_tasks(std::size_t tasks, unsigned workers, std::size_t totals, Budget& budget,
                MakeSearcher make_searcher, Run run) {
    std::vector<decltype(make_searcher())> searchers(workers);
    std::vector<Tally> tallies(workers, Tally{{0}, std::vector<Wide>(totals)});
    parallel_for(tasks, workers, [&](std::size_t task, unsigned worker) {
        if (!searchers[worker]) {
            searchers[worker] = make_searcher();
        }
        run(*searchers[worker], task, tallies[worker]);
        budget.report("distances between all pairs",
                      static_cast<double>(task) / static_cast<double>(tasks));
    });
    Tally sum = std::move(tallies.front());
    for (const Tally& tally : std::span(tallies).subspan(1)) {
        for (std::size_t distance = 0; distance < tally.by_distance.size(); ++distance) {
            sum.add_pairs(distance, tally.by_distance[distance]);
        }
        for (std::size_t vertex = 0; vertex < totals; ++vertex) {
            sum.by_vertex[vertex] += tally.by_vertex[vertex];
        }
    }
    return sum;
}

void search_one(Search& search, const Source& source, Tally& tally) {
    search.run(source.vertex);
    for (std::uint32_t distance = 1; distance <= search.depth(); ++distance) {
        const std::uint64_t pairs = std::uint64_t{source.weight} * search.layer_sizes()[distance];
        tally.add_pairs(distance, pairs);
        if (!tally.by_vertex.empty()) {
            // Only the sum over an orbit matters, so the source may take it all.
            tally.by_vertex[source.vertex] += Wide{pairs} * distance;
        }
    }
}

Tally search_all(const Graph& graph, std::vector<Source> sources, Totals wanted, Budget& budget) {
    const double squares = graph.vertex_count();
    const std::size_t totals = wanted == Totals::by_vertex ? graph.vertex_count() : 0;
    const auto tally_bytes = static_cast<double>(sizeof(Wide) * totals);
    const double shared_bytes = squares * orbit_bytes + BatchSearch::shared_bytes(graph);
    const double batch_bytes = squares * BatchSearch::bytes_per_vertex + tally_bytes;
    if (sources.size() >= fewest_sources_for_batches &&
        distances::links_per_vertex(graph) <= largest_degree_for_batches &&
        budget.fits(shared_bytes + batch_bytes)) {
        const CompactGraph links = distances::make_links(graph, budget);
        std::vector<Vertex> all(graph.vertex_count());
        std::iota(all.begin(), all.end(), Vertex{0});
        const auto batches = make_batches(graph, sources, budget);
        return run_tasks(
            batches.size(), workers_for(batches.size(), shared_bytes, batch_bytes, budget), totals,
            budget,
            [&] { return std::make_unique<BatchSearch>(links, graph.vertex_count(), all, budget); },
            [&](BatchSearch& search, std::size_t task, Tally& tally) {
                search.run(batches[task], tally);
            });
    }
    const unsigned workers = workers_for(sources.size(), squares * orbit_bytes,
                                         squares * single_search_bytes + tally_bytes, budget);
    return run_tasks(
        sources.size(), workers, totals, budget, [&] { return make_search(graph, budget); },
        [&](Search& search, std::size_t task, Tally& tally) {
            search_one(search, sources[task], tally);
        });
}

}  // namespace

DistanceHistogram distance_histogram(const Graph& graph,
                                     const DistanceHistogramOptions& /*options*/,
                                     const Control& control) {
    Budget budget(control);
    DistanceHistogram result;
    try {
        distances::require_time(graph, most_visits_on(graph), "the distance histogram", control);
        result.pairs = search_all(graph, Orbits(graph, budget).sources(), Totals::unwanted, budget)
                           .by_distance;
    } catch (const StoppedError& stopped) {
        result.stop = stopped.reason();
        return result;
    }
    Wide pairs = 0;
    Wide sum = 0;
    for (std::size_t distance = 0; distance < result.pairs.size(); ++distance) {
        result.pairs[distance] /= 2;
        pairs += result.pairs[distance];
        sum += Wide{result.pairs[distance]} * distance;
    }
    if (pairs == Wide{graph.vertex_count()} * (graph.vertex_count() - 1) / 2) {
        result.wiener_index = distances::widen(sum);
        if (pairs > 0) {
            result.mean_distance = static_cast<double>(sum) / static_cast<double>(pairs);
        }
    }
    return result;
}

std::vector<double> closeness(const Graph& graph, const ClosenessOptions& /*options*/,
                              const Control& control) {
    distances::require_time(graph, most_visits_on(graph), "closeness", control);
    Budget budget(control);
    budget.require_memory(72.0 * graph.vertex_count(), "closeness");
    const Orbits orbits(graph, budget);
    const Tally tally = search_all(graph, orbits.sources(), Totals::by_vertex, budget);
    std::vector<Wide> by_orbit(orbits.sources().size());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        by_orbit[orbits.orbit_of(vertex)] += tally.by_vertex[vertex];
    }
    const Components components = connected_components(graph, {}, budget.remaining());
    std::vector<double> values(graph.vertex_count());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const std::uint32_t orbit = orbits.orbit_of(vertex);
        const Wide total = by_orbit[orbit] / orbits.sources()[orbit].weight;
        const double others = components.sizes[components.component[vertex]] - 1;
        if (total > 0) {
            values[vertex] =
                others / static_cast<double>(total) * (others / (graph.vertex_count() - 1));
        }
    }
    return values;
}

}  // namespace knightgraph
