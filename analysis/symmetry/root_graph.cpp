// Krausz's construction. Each maximal clique becomes a vertex, and each vertex an edge between its
// two cliques, or to a new leaf if it has only one. An isolated vertex stays as it is. The cliques
// do not depend on the numbering, so automorphisms carry over in both directions.

#include "analysis/symmetry/root_graph.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace knightgraph::symmetry {
namespace {

/// Whether the vertices are a clique, and no other vertex is adjacent to two of them. `hits` is
/// all zeros, before and after a success.
bool is_lone_clique(const CompactGraph& graph, const std::vector<Vertex>& clique,
                    std::vector<Vertex>& hits, Meter& meter) {
    for (const Vertex member : clique) {
        meter.check(2 * graph.degree(member));
        for (const Vertex neighbor : graph.neighbors(member)) {
            ++hits[neighbor];
        }
    }
    bool is_lone = true;
    for (const Vertex member : clique) {
        is_lone = is_lone && hits[member] + 1 == clique.size();
        hits[member] = 0;
    }
    for (const Vertex member : clique) {
        for (const Vertex neighbor : graph.neighbors(member)) {
            is_lone = is_lone && hits[neighbor] <= 1;
            hits[neighbor] = 0;
        }
    }
    return is_lone;
}

}  // namespace

std::optional<CompactGraph> root_graph(const CompactGraph& graph, Budget& budget) {
    Meter meter(budget);
    std::vector<Edge> ends(graph.vertex_count(), {no_vertex, no_vertex});
    std::vector<Vertex> hits(graph.vertex_count());
    Vertex count = 0;
    const auto is_end = [&](Vertex end, Vertex vertex) {
        return end != no_vertex && (end == ends[vertex].source || end == ends[vertex].target);
    };
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        meter.check(graph.degree(vertex) + 1);
        for (const Vertex neighbor : graph.neighbors(vertex)) {
            if (is_end(ends[vertex].source, neighbor) || is_end(ends[vertex].target, neighbor)) {
                continue;
            }
            std::vector clique{vertex, neighbor};
            std::ranges::set_intersection(graph.neighbors(vertex), graph.neighbors(neighbor),
                                          std::back_inserter(clique));
            const auto has_room = [&](Vertex member) { return ends[member].target == no_vertex; };
            if (!std::ranges::all_of(clique, has_room) ||
                !is_lone_clique(graph, clique, hits, meter)) {
                return std::nullopt;
            }
            for (const Vertex member : clique) {
                (ends[member].source == no_vertex ? ends[member].source : ends[member].target) =
                    count;
            }
            ++count;
        }
    }
    for (Edge& edge : ends) {
        edge.target = edge.target == no_vertex ? count++ : edge.target;
        edge.source =
            edge.source == no_vertex ? edge.target : edge.source;  // A loop, which is dropped.
    }
    return CompactGraph(count, ends, budget);
}

}  // namespace knightgraph::symmetry
