// Even's algorithm. Take the vertices in any order, and ask of each for k disjoint paths to those
// taken before it. A cut of fewer than k stops the first vertex beyond it. On a board the earlier
// vertices are close by, so each fan costs a constant, where a flow between two squares costs the
// whole board, as it does by Boost's flows, with which the tests compare this. The first cut is the
// one round a vertex of least degree.

#include <knightgraph/connectivity.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <span>

#include <knightgraph/structure.hpp>

#include "analysis/structure/connectivity/fans.hpp"
#include "analysis/structure/limits.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace {

constexpr double cut_bytes_per_vertex = 32;

template <typename Connectivity, typename Cut>
void set_cut(Connectivity& result, Cut cut) {
    result.cut = std::move(cut);
    result.size = static_cast<std::uint32_t>(result.cut.size());
}

void cut_off(const Graph& graph, Vertex vertex, VertexConnectivity& result) {
    set_cut(result, graph.neighbors(vertex));
}

void cut_off(const Graph& graph, Vertex vertex, EdgeConnectivity& result) {
    std::vector<Edge> edges;
    for (const Vertex neighbor : graph.neighbors(vertex)) {
        edges.push_back({std::min(vertex, neighbor), std::max(vertex, neighbor)});
    }
    set_cut(result, std::move(edges));
}

/// Settles connectivity 0 and 1 in linear time, or else proves 2 and cuts off a weakest vertex.
template <typename Connectivity, typename Element>
void begin(const Graph& graph, std::vector<Element> Articulations::* singles, Connectivity& result,
           Budget& budget) {
    if (result.size == 0) {
        return;
    }
    const Articulations weak = articulations(graph, {}, budget.remaining());
    if (weak.components > 1) {
        set_cut(result, std::vector<Element>{});
        return;
    }
    if (!(weak.*singles).empty()) {
        set_cut(result, std::vector{(weak.*singles).front()});
    }
    result.lower_bound = std::min(result.size, 2U);
    if (result.lower_bound < result.size) {
        const auto degree = degrees(graph, {}, budget.remaining());
        cut_off(graph, std::min_element(degree.begin(), degree.end()) - degree.begin(), result);
    }
}

template <typename Fan, typename Connectivity>
void try_fan(Fan& fan, Vertex source, Connectivity& result) {
    if (fan.count(source, result.size) < result.size) {
        set_cut(result, fan.cut());
    }
}

/// Makes every vertex that is not spared a target, each after its own fan.
template <typename Fan, typename Connectivity, typename Spare>
void try_all_fans(const Graph& graph, Fan& fan, Connectivity& result, Budget& budget,
                  Spare is_spared) {
    for (Vertex next = 0; next < graph.vertex_count() && result.size > result.lower_bound; ++next) {
        // A long path, as round a thin cylinder, would be needed again and again: halve it.
        for (Vertex source = is_spared(next) ? no_vertex : next;
             source != no_vertex && !fan.is_target(source); source = fan.far_vertex()) {
            try_fan(fan, source, result);
            fan.set_target(source, true);
        }
        if (next % 1024 == 0) {
            budget.report("connectivity", static_cast<double>(next) / graph.vertex_count());
        }
    }
}

/// The neighbours of a vertex of the highest degree. A rider's lie across the board, which keeps
/// all later paths short. High degrees come first, since those have paths to spare.
std::vector<Vertex> first_vertices(const CompactGraph& edges) {
    Vertex hub = 0;
    for (Vertex vertex = 0; vertex < edges.vertex_count(); ++vertex) {
        hub = edges.degree(vertex) > edges.degree(hub) ? vertex : hub;
    }
    std::vector first(edges.neighbors(hub).begin(), edges.neighbors(hub).end());
    std::ranges::stable_sort(first, std::greater(),
                             [&](Vertex each) { return edges.degree(each); });
    return first;
}

/// The first k vertices have too few before them for a fan. If a cut parts one from all those,
/// some earlier vertex is outside the cut, and so its neighbours may serve as targets too.
void try_first_vertices(const CompactGraph& edges, structure::VertexFan& fan,
                        VertexConnectivity& result) {
    const std::vector<Vertex> first = first_vertices(edges);
    std::vector<Vertex> lent;
    for (std::size_t next = 0; next < result.size; ++next) {
        for (const Vertex earlier : std::span(first).first(next)) {
            if (edges.adjacent(first[next], earlier)) {
                continue;
            }
            lent.clear();
            std::ranges::copy_if(edges.neighbors(earlier), std::back_inserter(lent),
                                 [&](Vertex vertex) { return !fan.is_target(vertex); });
            std::ranges::for_each(lent, [&](Vertex vertex) { fan.set_target(vertex, true); });
            try_fan(fan, first[next], result);
            std::ranges::for_each(lent, [&](Vertex vertex) { fan.set_target(vertex, false); });
        }
        fan.set_target(first[next], true);
    }
}

void search_cuts(const Graph& graph, VertexConnectivity& result, Budget& budget) {
    const auto edges = structure::whole_graph(graph, cut_bytes_per_vertex, budget);
    structure::VertexFan fan(edges, budget);
    try_first_vertices(edges, fan, result);
    try_all_fans(graph, fan, result, budget, [](Vertex /*vertex*/) { return false; });
}

void search_cuts(const Graph& graph, EdgeConnectivity& result, Budget& budget) {
    const double flow_bytes = mean_degree_bound(graph);
    const auto edges = structure::whole_graph(graph, cut_bytes_per_vertex + flow_bytes, budget);
    structure::EdgeFan fan(edges, budget);
    const std::vector<Vertex> first = first_vertices(edges);
    fan.set_target(first.front(), true);
    for (const Vertex vertex : std::span(first).subspan(1)) {
        try_fan(fan, vertex, result);
        fan.set_target(vertex, true);
    }
    // Matula's lemma: a cut below the least degree has a vertex of any dominating set on each side.
    const auto is_target = [&](Vertex vertex) { return fan.is_target(vertex); };
    try_all_fans(graph, fan, result, budget, [&](Vertex vertex) {
        return std::ranges::any_of(edges.neighbors(vertex), is_target);
    });
}

template <typename Connectivity, typename Element>
Connectivity connectivity(const Graph& graph, std::vector<Element> Articulations::* singles,
                          const Control& control) {
    Budget budget(control);
    Connectivity result;
    cut_off(graph, 0, result);
    result.stop = structure::run_within_limits([&] {
        begin(graph, singles, result, budget);
        if (result.lower_bound < result.size && result.size + 1 < graph.vertex_count()) {
            search_cuts(graph, result, budget);
        }
        result.lower_bound = result.size;
    });
    return result;
}

}  // namespace

VertexConnectivity vertex_connectivity(const Graph& graph, const ConnectivityOptions& /*options*/,
                                       const Control& control) {
    return connectivity<VertexConnectivity>(graph, &Articulations::points, control);
}

EdgeConnectivity edge_connectivity(const Graph& graph, const ConnectivityOptions& /*options*/,
                                   const Control& control) {
    return connectivity<EdgeConnectivity>(graph, &Articulations::bridges, control);
}

}  // namespace knightgraph
