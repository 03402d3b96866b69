// The local fans against Boost's maximum flow between every pair of vertices (Menger).

#include <algorithm>
#include <numeric>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/edmonds_karp_max_flow.hpp>
#include <gtest/gtest.h>

#include <knightgraph/connectivity.hpp>

#include "src/core/random.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph::test {
namespace {

using FlowTraits = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>;
using FlowNetwork = boost::adjacency_list<
    boost::vecS, boost::vecS, boost::directedS, boost::no_property,
    boost::property<
        boost::edge_capacity_t, int,
        boost::property<boost::edge_residual_capacity_t, int,
                        boost::property<boost::edge_reverse_t, FlowTraits::edge_descriptor>>>>;

/// Vertex v has the entrance 2v and the exit 2v + 1, with room for `through` paths between them.
FlowNetwork split_vertices(const Graph& graph, int through) {
    FlowNetwork network(2 * std::size_t{graph.vertex_count()});
    const auto add_arc = [&](Vertex from, Vertex to, int capacity) {
        const auto arc = boost::add_edge(from, to, capacity, network).first;
        const auto back = boost::add_edge(to, from, 0, network).first;
        boost::put(boost::edge_reverse, network, arc, back);
        boost::put(boost::edge_reverse, network, back, arc);
    };
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        add_arc(2 * vertex, 2 * vertex + 1, through);
        for (const Vertex neighbor : graph.neighbors(vertex)) {
            add_arc(2 * vertex + 1, 2 * neighbor, 1);
        }
    }
    return network;
}

std::uint32_t least_flow(const Graph& graph, int through) {
    FlowNetwork network = split_vertices(graph, through);
    int least = static_cast<int>(graph.vertex_count()) - 1;
    for (Vertex from = 0; std::cmp_less_equal(from, least) && least > 0; ++from) {
        for (Vertex to = from + 1; to < graph.vertex_count(); ++to) {
            least = std::min(least, boost::edmonds_karp_max_flow(network, 2 * from + 1, 2 * to));
        }
    }
    return static_cast<std::uint32_t>(least);
}

TEST(Connectivity, AgreesWithBoostsFlows) {
    for (const Graph& graph : random_graphs_of_every_kind(70, 60, 24)) {
        EXPECT_EQ(vertex_connectivity(graph).size, least_flow(graph, 1)) << describe(graph);
        EXPECT_EQ(edge_connectivity(graph).size, least_flow(graph, 1000)) << describe(graph);
    }
}

/// Two dense halves in shuffled order, which share some vertices and are joined by some edges.
Graph dense_halves(Vertex shared, Vertex joins, std::uint64_t seed) {
    constexpr Vertex count = 70;
    Random random(seed);
    std::vector<Vertex> name(count);
    std::iota(name.begin(), name.end(), 0);
    std::ranges::sort(name, {},
                      [&](Vertex vertex) { return Random(vertex + (100 * seed)).next(); });
    std::vector<Edge> edges;
    for (Vertex high = 0; high < count; ++high) {
        for (Vertex low = 0; low < high; ++low) {
            if (low < shared || low % 2 == high % 2 ? random.next() % 10 > 0
                                                    : high == low + 1 && low < joins) {
                edges.push_back({name[low], name[high]});
            }
        }
    }
    return make_graph(EdgeList{count, edges});
}

TEST(Connectivity, FindsAPlantedCutAmongHighDegrees) {
    for (Vertex size = 2; size < 20; ++size) {
        EXPECT_EQ(vertex_connectivity(dense_halves(size, 0, size)).size, size);
        EXPECT_EQ(edge_connectivity(dense_halves(0, size, size)).size, size);
    }
}

TEST(Connectivity, OfARiderTakesLittleWork) {
    const Control little{.work_limit = 400'000'000};
    EXPECT_EQ(vertex_connectivity(graph_of("50x50", "queen"), {}, little).lower_bound, 147U);
    EXPECT_EQ(edge_connectivity(graph_of("50x50", "rook"), {}, little).lower_bound, 98U);
}

}  // namespace
}  // namespace knightgraph::test
