// Cuts, matchings, cliques, colourings and automorphisms.

#include <fmt/format.h>

#include <knightgraph/automorphisms.hpp>
#include <knightgraph/clique.hpp>
#include <knightgraph/coloring.hpp>
#include <knightgraph/connectivity.hpp>
#include <knightgraph/matching.hpp>

#include "analysis/catalogue/edge_witness.hpp"
#include "analysis/catalogue/entries.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph {
namespace {

// A witness with an entry for every square would bury the other keys of a large board.
constexpr Vertex most_squares_in_witness = 10'000;

/// Bounds that have met are a proof, even if a limit then ended the work.
Finding between(std::uint32_t lower, std::uint32_t upper, StopReason stop, std::string note = {}) {
    Finding finding = lower == upper ? exact(lower) : unresolved(stop, lower, upper);
    finding.note = std::move(note);
    return finding;
}

std::string edge_names(const Graph& graph, const std::vector<Edge>& edges) {
    constexpr std::size_t most_shown = 6;
    std::string names;
    for (std::size_t index = 0; index < std::min(edges.size(), most_shown); ++index) {
        names +=
            fmt::format("{}{}-{}", index > 0 ? " " : "", vertex_name(graph, edges[index].source),
                        vertex_name(graph, edges[index].target));
    }
    return edges.size() > most_shown ? names + " ..." : names;
}

Finding vertex_cut(Workspace& work) {
    const Graph& graph = work.graph();
    const VertexConnectivity result = vertex_connectivity(graph, {}, work.control());
    Finding finding =
        between(result.lower_bound, result.size, result.stop,
                result.cut.empty() ? "" : "remove " + square_names(graph, result.cut));
    finding.witness.set("vertex_cut", vertex_list(graph, result.cut));
    return finding;
}

Finding edge_cut(Workspace& work) {
    const Graph& graph = work.graph();
    const EdgeConnectivity result = edge_connectivity(graph, {}, work.control());
    Finding finding = between(result.lower_bound, result.size, result.stop,
                              result.cut.empty() ? "" : "remove " + edge_names(graph, result.cut));
    finding.witness.set("edge_cut", edge_list(graph, result.cut));
    return finding;
}

const Articulations& shared_articulations(Workspace& work) {
    return work.shared([&] { return articulations(work.graph(), {}, work.control()); });
}

Finding articulation_points(Workspace& work) {
    return exact(vertex_list(work.graph(), shared_articulations(work).points));
}

Finding bridges(Workspace& work) {
    const std::vector<Edge>& edges = shared_articulations(work).bridges;
    Budget(work.control())
        .require_memory(bytes_per_listed_edge * edges.size(), "listing the bridges");
    return exact(edge_list(work.graph(), edges));
}

Finding matching_number(Workspace& work) {
    const Graph& graph = work.graph();
    const Matching result = maximum_matching(graph, {}, work.control());
    const std::uint32_t left_over = graph.vertex_count() - 2 * result.size;
    Finding finding = between(result.size, result.upper_bound, result.stop);
    if (finding.stop == StopReason::none) {
        finding.note = left_over == 0 ? "a perfect matching"
                                      : fmt::format("{} of the squares unmatched", left_over);
    }
    finding.witness.set("matching", {});
    if (graph.vertex_count() <= most_squares_in_witness) {
        std::vector<Edge> pairs;
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            if (result.mate[vertex] != no_vertex && vertex < result.mate[vertex]) {
                pairs.push_back({vertex, result.mate[vertex]});
            }
        }
        finding.witness.set("matching", edge_list(graph, pairs));
    }
    return finding;
}

Finding clique_number(Workspace& work) {
    const Graph& graph = work.graph();
    const Clique result = maximum_clique(graph, {}, work.control());
    Finding finding =
        between(result.size, result.upper_bound, result.stop, square_names(graph, result.vertices));
    finding.witness.set("clique", vertex_list(graph, result.vertices));
    return finding;
}

Finding chromatic_number(Workspace& work) {
    Coloring result = minimum_coloring(work.graph(), {}, work.control());
    Finding finding = between(result.lower_bound, result.colors, result.stop, result.reason);
    finding.witness.set("coloring", {});
    if (!result.color.empty() && result.color.size() <= most_squares_in_witness) {
        finding.witness.set("coloring", shared_array(std::move(result.color)));
    }
    return finding;
}

Finding perfect(Workspace& work) {
    const Graph& graph = work.graph();
    const Perfection result = perfection(graph, {}, work.control());
    if (!result.perfect) {
        return unresolved(result.stop);
    }
    Finding finding = exact(*result.perfect, result.reason);
    finding.witness.set("odd_hole", {}).set("odd_antihole", {});
    if (!*result.perfect) {
        const bool is_hole = !result.odd_hole.empty();
        const std::vector<Vertex>& cycle = is_hole ? result.odd_hole : result.odd_antihole;
        finding.note += ": " + square_names(graph, cycle);
        finding.witness.set(is_hole ? "odd_hole" : "odd_antihole", vertex_list(graph, cycle));
    }
    return finding;
}

Finding automorphism_count(Workspace& work) {
    return exact(automorphisms(work.graph(), {}, work.control()).order);
}

}  // namespace

void add_structure_entries(Entries& entries) {
    entries.invariants.insert(
        entries.invariants.end(),
        {
            {"vertex_connectivity", "vertex connectivity",
             "The fewest squares whose removal disconnects the graph.", Cost::moderate, vertex_cut},
            {"edge_connectivity", "edge connectivity",
             "The fewest edges whose removal disconnects the graph.", Cost::moderate, edge_cut},
            {"articulation_points", "articulation points",
             "The squares whose removal splits a component.", Cost::moderate, articulation_points},
            {"bridges", "bridges", "The edges whose removal splits a component.", Cost::moderate,
             bridges},
            {"matching_number", "matching number", "The most edges of which no two share a square.",
             Cost::moderate, matching_number},
            {"clique_number", "clique number", "The most squares that all attack each other.",
             Cost::hard, clique_number},
            {"chromatic_number", "chromatic number",
             "The fewest colours with which every move changes colour.", Cost::hard,
             chromatic_number},
            {"perfect", "perfect",
             "Whether clique and chromatic numbers agree on every induced subgraph.", Cost::hard,
             perfect},
            {"automorphisms", "automorphisms",
             "The number of permutations of the squares that keep the edges.", Cost::hard,
             automorphism_count},
        });
}

}  // namespace knightgraph
