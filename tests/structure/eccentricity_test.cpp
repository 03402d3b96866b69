#include <algorithm>

#include <gtest/gtest.h>

#include <knightgraph/diameter.hpp>
#include <knightgraph/structure.hpp>

#include "analysis/distance/eccentricity/bulk.hpp"
#include "src/graph/traversal/search.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/published.hpp"

namespace knightgraph::test {
namespace {

std::vector<std::uint32_t> plain_eccentricities(const Graph& graph) {
    std::vector<std::uint32_t> result;
    Budget budget({});
    const auto search = make_queue_search(graph, budget);
    for (Vertex source = 0; source < graph.vertex_count(); ++source) {
        search->run(source);
        result.push_back(search->depth());
    }
    return result;
}

void expect_right_extremes(const Graph& graph) {
    SCOPED_TRACE(describe(graph));
    const auto expected = plain_eccentricities(graph);
    ASSERT_EQ(eccentricities(graph), expected);

    const Components parts = connected_components(graph);
    std::vector<std::uint32_t> diameters(parts.sizes.size());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        diameters[parts.component[vertex]] =
            std::max(diameters[parts.component[vertex]], expected[vertex]);
    }
    ASSERT_EQ(component_diameters(graph), diameters);

    const Diameter longest = diameter(graph);
    const Radius least = radius(graph);
    if (diameters.size() > 1) {
        ASSERT_FALSE(longest.length || least.length);
        return;
    }
    ASSERT_EQ(longest.length, diameters[0]);
    ASSERT_EQ(plain_distances(graph, longest.farthest_pair[0])[longest.farthest_pair[1]],
              longest.length);
    ASSERT_EQ(least.length, *std::min_element(expected.begin(), expected.end()));
    ASSERT_EQ(expected[*least.center], least.length);
}

void expect_right_in_bulk(const Graph& graph, eccentricity::BulkMethod method) {
    const auto expected = plain_eccentricities(graph);
    Budget budget({});
    const auto search = make_search(graph, budget);
    int components = 0;
    for_each_component(graph, *search, [&](Vertex /*first*/) {
        if (++components > 4) {
            return;
        }
        std::vector<eccentricity::Candidate> candidates;
        search->for_each_reached(
            [&](Vertex vertex, std::uint32_t /*level*/) { candidates.push_back({vertex}); });
        find_in_bulk(graph, *search, {method}, candidates, budget);
        for (const auto& [vertex, lower, upper] : candidates) {
            ASSERT_EQ(lower, expected[vertex]) << describe(graph) << " from " << vertex;
            ASSERT_EQ(upper, lower);
        }
    });
}

TEST(Eccentricity, EveryBulkMethodAgreesWithASearchFromEverySquare) {
    using enum eccentricity::BulkMethod;
    for (const Graph& graph : random_graphs_of_every_kind(4, 150, 300)) {
        expect_right_in_bulk(graph, one_by_one);
        expect_right_in_bulk(graph, batches);
        if (graph.has_piece()) {
            expect_right_in_bulk(graph, detours);
        }
    }
}

TEST(Eccentricity, DetoursRunOnAlongThinRings) {
    for (const char* piece : {"knight", "king", "bishop", "camel+wazir"}) {
        for (const char* topology : {"cylinder", "mobius", "klein"}) {
            for (const char* holes :
                 {"c2", "c3", "c2,z2,bb1", "a1,a2,b2,b3", "a1,a2,a3,b1,b2,b3"}) {
                for (const char* sizes : {"3x101", "4x56"}) {
                    expect_right_in_bulk(graph_of(sizes, piece, topology, holes),
                                         eccentricity::BulkMethod::detours);
                }
            }
        }
    }
}

TEST(Diameter, NeedsNoSearchFromEveryOrbitWhereAllAreAlike) {
    for (const Graph& graph :
         {graph_of("3x3000", "knight", "cylinder", "c2"), graph_of("95", "knight", "klein", "c3"),
          graph_of("95", "knight", "torus", "c3,g4"),
          graph_of("95", "nightrider", "plane", "c7")}) {
        const std::uint64_t squares = graph.vertex_count();
        EXPECT_TRUE(diameter(graph, {}, {.work_limit = squares * squares / 4}).length)
            << describe(graph);
    }
}

TEST(Search, BothKindsAgreeWithThePlainOne) {
    for (const Graph& graph : random_graphs_of_every_kind(1, 400, 900)) {
        Budget budget({});
        for (const auto& search : {make_search(graph, budget), make_queue_search(graph, budget)}) {
            for (const Vertex source : {Vertex{0}, graph.vertex_count() / 2}) {
                search->run(source);
                std::vector<std::uint32_t> written(graph.vertex_count(), unreached);
                search->write_distances(written);
                ASSERT_EQ(written, plain_distances(graph, source)) << describe(graph);
                for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
                    ASSERT_EQ(search->distance(vertex), written[vertex]) << describe(graph);
                }
            }
        }
    }
}

TEST(Eccentricity, AgreesWithASearchFromEverySquare) {
    for (const Graph& graph : random_graphs_of_every_kind(2, 500, 300)) {
        expect_right_extremes(graph);
    }
}

TEST(EccentricityHeavy, AgreesOnBoardsLargeEnoughForPairBounds) {
    for (const Graph& graph : random_graphs_of_every_kind(3, 40, 2000)) {
        expect_right_extremes(graph);
    }
    for (int columns = 57; columns <= 67; ++columns) {
        expect_right_extremes(graph_of("31x" + std::to_string(columns)));
        expect_right_extremes(
            graph_of("31x" + std::to_string(columns), "knight", "plane", "b3,ae16"));
    }
}

TEST(Eccentricity, RiderBoundsHoldOnEverySmallBoard) {
    for (const char* piece : {"rook", "bishop", "queen"}) {
        for (const char* sizes :
             {"1x1", "1x5", "2x2", "3x3", "4x4", "7x7", "8x8", "3x8", "3x3x3"}) {
            expect_right_extremes(graph_of(sizes, piece));
        }
    }
}

TEST(Diameter, OfARookOrQueenAmongHolesIsFoundBesideThem) {
    for (const char* piece : {"rook", "queen", "rook+knight"}) {
        for (const char* topology : {"plane", "cylinder", "torus"}) {
            for (const char* holes : {"b1", "g6", "a2,b1", "c3,h9", "e5,f5,e6"}) {
                expect_right_extremes(graph_of("11x14", piece, topology, holes));
            }
        }
    }
    // The ends of the middle rank are an odd number of files apart, too far for a diagonal.
    EXPECT_EQ(diameter(graph_of("100", "queen", "plane", "50,40")).length, 3U);
}

TEST(Diameter, MatchesThePublishedValues) {
    for (const Published& row : published("diameter")) {
        const auto length = diameter(row.graph()).length;
        EXPECT_EQ(length ? std::to_string(*length) : "null", row.value) << row.describe();
    }
}

TEST(Diameter, OfALargeSquareIsTwoThirdsOfItsSide) {
    for (std::uint32_t side = 1000; side <= 1003; ++side) {
        EXPECT_EQ(diameter(graph_of(std::to_string(side))).length, (2 * side + 2) / 3);
    }
    EXPECT_EQ(radius(graph_of("1000")).length, 334U);
}

TEST(Diameter, NeedsFewSearchesWhereAWholeSideIsPeripheral) {
    for (const char* sizes : {"503x1003", "501x1001", "707x1411", "100x3001"}) {
        const Graph graph = graph_of(sizes);
        // A search costs about half a step a square, so this allows a few dozen.
        EXPECT_TRUE(diameter(graph, {}, {.work_limit = 20 * graph.vertex_count()}).length) << sizes;
    }
}

TEST(Diameter, GivesTrueBoundsWhenCutShort) {
    const Graph graph = graph_of("40x40", "knight", "torus", "a1,c7");
    const std::uint32_t truth = *diameter(graph).length;
    for (const std::uint64_t limit : {0U, 20'000U, 200'000U}) {
        const Diameter partial = diameter(graph, {}, {.work_limit = limit});
        EXPECT_EQ(partial.stop, StopReason::work_limit);
        EXPECT_FALSE(partial.length);
        EXPECT_LE(partial.lower_bound, truth);
        EXPECT_GE(partial.upper_bound, truth);
    }
}

}  // namespace
}  // namespace knightgraph::test
