// Cuts, cliques, colourings, perfection and automorphisms, against their definitions.

#include <algorithm>
#include <bit>
#include <numeric>

#include <gtest/gtest.h>

#include <knightgraph/automorphisms.hpp>
#include <knightgraph/clique.hpp>
#include <knightgraph/coloring.hpp>
#include <knightgraph/connectivity.hpp>

#include "analysis/structure/coloring/linear_coloring.hpp"
#include "analysis/structure/coloring/odd_holes.hpp"
#include "analysis/symmetry/automorphisms_nauty.hpp"
#include "analysis/symmetry/root_graph.hpp"
#include "tests/structure/holed_graph.hpp"
#include "tests/support/published.hpp"

namespace knightgraph::test {
namespace {

using Subset = std::uint32_t;

/// The invariants of every induced subgraph of a tiny graph, from those of smaller ones.
struct Subgraphs {
    explicit Subgraphs(const Graph& graph)
        : all((Subset{1} << graph.vertex_count()) - 1),
          around(graph.vertex_count()),
          clique(all + 1),
          independent(all + 1, true),
          colors(all + 1) {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            for (const Vertex neighbor : graph.neighbors(vertex)) {
                around[vertex] |= Subset{1} << neighbor;
            }
        }
        for (Subset set = 1; set <= all; ++set) {
            const Subset rest = set & (set - 1);
            const Subset attacked = set & around[std::countr_zero(set)];
            clique[set] = std::max(clique[rest], clique[attacked] + 1);
            independent[set] = independent[rest] && attacked == 0;
            colors[set] = colors[rest] + 1;
            const Subset others = rest & ~attacked;
            for (Subset same = others; same != 0; same = (same - 1) & others) {
                if (independent[same]) {
                    colors[set] = std::min(colors[set], colors[rest & ~same] + 1);
                }
            }
        }
    }

    [[nodiscard]] bool is_split(Subset set) const {
        Subset reached = set & -set;
        for (Subset before = 0; before != reached;) {
            before = reached;
            for (Subset left = before; left != 0; left &= left - 1) {
                reached |= set & around[std::countr_zero(left)];
            }
        }
        return reached != set;
    }

    Subset all;
    std::vector<Subset> around;
    std::vector<std::uint32_t> clique;
    std::vector<bool> independent;
    std::vector<std::uint32_t> colors;
};

template <typename Color>
void expect_proper(const Graph& graph, std::uint32_t colors, Color color) {
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        ASSERT_LT(color(vertex), colors);
        for (const Vertex neighbor : graph.neighbors(vertex)) {
            ASSERT_NE(color(vertex), color(neighbor));
        }
    }
}

std::uint32_t checked_chromatic_number(const Graph& graph) {
    const Coloring coloring = minimum_coloring(graph);
    EXPECT_EQ(coloring.lower_bound, coloring.colors);
    expect_proper(graph, coloring.colors, [&](Vertex vertex) { return coloring.color.at(vertex); });
    return coloring.colors;
}

TEST(Invariants, AgreeWithTheirDefinitionsOnTinyBoards) {
    std::vector<Graph> graphs = random_graphs_of_every_kind(4, 400, 14);
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        graphs.push_back(holed_graph("4x5", seed % 2 == 0 ? "queen" : "knight+king", 0.45, seed));
    }
    std::erase_if(graphs, [](const Graph& graph) { return graph.vertex_count() > 14; });
    for (const Graph& graph : graphs) {
        SCOPED_TRACE(describe(graph));
        const Subgraphs truth(graph);
        EXPECT_EQ(maximum_clique(graph).size, truth.clique.back());
        EXPECT_EQ(checked_chromatic_number(graph), truth.colors.back());
        EXPECT_EQ(perfection(graph).perfect, truth.clique == truth.colors);
        std::uint32_t smallest_cut = graph.vertex_count() - 1;
        for (Subset cut = 0; cut < truth.all; ++cut) {
            if (truth.is_split(truth.all & ~cut)) {
                smallest_cut = std::min<std::uint32_t>(smallest_cut, std::popcount(cut));
            }
        }
        EXPECT_EQ(vertex_connectivity(graph).size, smallest_cut);
    }
}

TEST(Connectivity, FindsANeckNarrowerThanTheLeastDegree) {
    const Graph king = graph_of("7x7", "king", "plane", "a4,b4,c4,f4,g4");
    EXPECT_EQ(vertex_connectivity(king).cut,
              (std::vector{king.parse_vertex("d4"), king.parse_vertex("e4")}));
    EXPECT_EQ(edge_connectivity(king).size, 3U);
    const Graph wazir = graph_of("7x6", "wazir", "cylinder", "b4,c4,e4,f4");
    EXPECT_EQ(edge_connectivity(wazir).size, 2U);
    const Graph ring = graph_of("2000x2", "wazir", "torus");
    EXPECT_EQ(vertex_connectivity(ring, {}, {.work_limit = 2'000'000}).lower_bound, 3U);
}

TEST(Clique, ARidersLargestIsItsLongestLine) {
    const Clique large =
        maximum_clique(graph_of("300x300", "queen"), {}, {.work_limit = 9'000'000});
    EXPECT_EQ(large.size, 300U);
    EXPECT_EQ(large.stop, StopReason::none);
    EXPECT_EQ(maximum_clique(graph_of("3x3", "queen")).size, 5U);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Graph graph = holed_graph("14x14", "queen", 0.02 * seed, seed);
        // The far leap adds no edge to the board's first 14 columns, but it rules out the theorem.
        const Board wide = Board::parse("14x40");
        std::vector<Cell> holes;
        for (Cell cell = 0; cell < wide.cell_count(); ++cell) {
            if (!graph.board().contains(wide.square_at(cell))) {
                holes.push_back(cell);
            }
        }
        const Graph same = make_graph(wide.without_cells(holes), Piece::parse("queen+1,30"));
        EXPECT_EQ(maximum_clique(graph).size, maximum_clique(same).size);
    }
}

TEST(Coloring, LinearColoringsAreProper) {
    Budget budget({});
    for (const Graph& graph : random_graphs_of_every_kind(5, 300, 150)) {
        SCOPED_TRACE(describe(graph));
        if (const auto linear = structure::find_linear_coloring(graph, 1, budget)) {
            expect_proper(graph, linear->colors,
                          [&](Vertex vertex) { return linear->color(graph, vertex); });
        }
    }
}

TEST(Coloring, MatchesThePublishedQueens) {
    for (const Published& row : published("chromatic_number")) {
        const Coordinate side = row.graph().board().rows();
        if (side <= 8 || std::gcd(side, 6) == 1) {
            EXPECT_EQ(std::to_string(checked_chromatic_number(row.graph())), row.value) << side;
        } else if (side <= 16) {
            const Coloring bounds = minimum_coloring(row.graph(), {}, {.work_limit = 3'000'000});
            EXPECT_LE(bounds.lower_bound, std::stoul(row.value));
            EXPECT_GE(bounds.colors, std::stoul(row.value));
        }
    }
}

TEST(Perfection, TheRookAndBishopTheoremAgreesWithTheSearch) {
    Budget budget({});
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Graph flat = holed_graph("5x5", seed % 2 == 0 ? "rook" : "bishop", 0.2, seed);
        const Graph graph =
            make_graph(flat.board().with_topology(static_cast<Topology>(seed % 3)), flat.piece());
        const auto edges = structure::whole_graph(graph, 0, budget);
        EXPECT_EQ(perfection(graph).perfect, true);
        EXPECT_TRUE(structure::find_odd_hole(edges, budget).empty());
        EXPECT_TRUE(structure::find_odd_antihole(edges, budget).empty());
    }
}

TEST(Perfection, FindsAnAntiholeWhereThereIsNoHole) {
    const Graph graph = graph_of("1x7", "wazir+dabbaba", "torus");
    const Perfection result = perfection(graph);
    EXPECT_EQ(result.perfect, false);
    EXPECT_TRUE(result.odd_hole.empty());
    ASSERT_EQ(result.odd_antihole.size(), 7U);
    for (std::size_t place = 0; place < 7; ++place) {
        EXPECT_FALSE(
            graph.adjacent(result.odd_antihole[place], result.odd_antihole[(place + 1) % 7]));
    }
}

TEST(Perfection, AKingNeedsFourRowsForAnOddHole) {
    EXPECT_EQ(perfection(graph_of("2x5000", "king"), {}, {.work_limit = 50'000'000}).perfect, true);
    EXPECT_EQ(perfection(graph_of("3x1000", "king"), {}, {.work_limit = 200'000'000}).perfect,
              true);
    EXPECT_EQ(perfection(graph_of("4x4", "king")).odd_hole.size(), 7U);
}

TEST(Perfection, TheSweepAgreesWithTheSearch) {
    Budget budget({});
    std::vector<Graph> graphs = random_graphs_of_every_kind(9, 200, 18);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        graphs.push_back(holed_graph("9x4", "king", 0.1, seed));
    }
    std::size_t holes = 0;
    for (const Graph& graph : graphs) {
        SCOPED_TRACE(describe(graph));
        const auto edges = structure::whole_graph(graph, 0, budget);
        const std::vector<Vertex> hole = structure::sweep_for_odd_hole(edges, budget).value();
        ASSERT_EQ(hole.empty(), structure::find_odd_hole(edges, budget).empty());
        EXPECT_TRUE(hole.empty() || (hole.size() >= 5 && hole.size() % 2 == 1));
        for (std::size_t last = 0; last < hole.size(); ++last) {
            for (std::size_t first = 0; first < last; ++first) {
                EXPECT_EQ(graph.adjacent(hole[first], hole[last]),
                          last - first == 1 || last - first == hole.size() - 1);
            }
        }
        holes += hole.empty() ? 0 : 1;
    }
    EXPECT_GT(holes, 50U);
}

TEST(Automorphisms, OfALineGraphAreThoseOfItsRoot) {
    Budget budget({});
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Graph graph =
            holed_graph("5x6", seed % 2 == 0 ? "rook" : "bishop", seed % 5 / 8.0, seed);
        const CompactGraph edges(graph, budget);
        ASSERT_TRUE(symmetry::root_graph(edges, budget)) << describe(graph);
        symmetry::ColoredGraph plain;
        for (Vertex vertex = 0; vertex < edges.vertex_count(); ++vertex) {
            plain.colors.push_back(0);
            plain.starts.push_back(edges.first_arc(vertex));
            plain.degrees.push_back(static_cast<int>(edges.degree(vertex)));
        }
        plain.targets.assign(edges.rows().items().begin(), edges.rows().items().end());
        const auto factors = symmetry::run_nauty(plain, symmetry::Labelling::none, budget).factors;
        const auto order = std::accumulate(factors.begin(), factors.end(), 1ULL, std::multiplies());
        EXPECT_EQ(automorphisms(graph).order.to_string(), std::to_string(order)) << describe(graph);
    }
    EXPECT_FALSE(symmetry::root_graph(CompactGraph(graph_of("3x3", "queen"), budget), budget));
}

TEST(Automorphisms, CountsKnownGroups) {
    const auto order = [](const Graph& graph) { return automorphisms(graph).order.to_string(); };
    EXPECT_EQ(order(graph_of("1x1")), "1");
    EXPECT_EQ(order(graph_of("3x3")), "16");
    EXPECT_EQ(order(graph_of("200x200")), "8");
    EXPECT_EQ(order(graph_of("4x4", "knight", "torus")), "384");       // The 4-cube.
    EXPECT_EQ(order(graph_of("2x1000")), "384");                       // Four paths: 2^4 4!.
    EXPECT_EQ(order(graph_of("1x25")), "15511210043330985984000000");  // 25!
    EXPECT_EQ(order(graph_of("1x25", "rook")), "15511210043330985984000000");
    EXPECT_EQ(order(graph_of("8x8", "rook")), "3251404800");  // 2 (8!)^2
    EXPECT_THROW(order(graph_of("1x100000")), TooLargeError);
}

TEST(Automorphisms, NautyCanBeLeftAtAnyPointAndRunAgain) {
    const Graph graph = graph_of("7x7x7", "rook");
    const BigInteger order = automorphisms(graph).order;
    for (std::uint64_t limit = 1; limit < 100'000; limit += 10'000) {
        EXPECT_THROW(std::ignore = automorphisms(graph, {}, {.work_limit = limit}), StoppedError);
        EXPECT_EQ(automorphisms(graph).order, order);
    }
}

TEST(Invariants, EachHeedsAnInterruption) {
    const Graph graph = graph_of("40x40", "queen", "plane", "c3");
    const Control interrupt{.should_stop = [] { return true; }};
    EXPECT_EQ(vertex_connectivity(graph, {}, interrupt).stop, StopReason::interrupted);
    EXPECT_EQ(edge_connectivity(graph, {}, interrupt).stop, StopReason::interrupted);
    EXPECT_EQ(maximum_clique(graph, {}, interrupt).stop, StopReason::interrupted);
    EXPECT_EQ(minimum_coloring(graph, {}, interrupt).stop, StopReason::interrupted);
    EXPECT_EQ(perfection(graph, {}, interrupt).stop, StopReason::interrupted);
    EXPECT_THROW(std::ignore = articulations(graph, {}, interrupt), StoppedError);
}

}  // namespace
}  // namespace knightgraph::test
