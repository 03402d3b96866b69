// A tour's symmetry, crossings and sums, against their definitions.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include <knightgraph/tour.hpp>
#include <knightgraph/tour_check.hpp>

#include "src/core/random.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

std::uint64_t crossings_of_all_pairs(const Graph& graph, const std::vector<Vertex>& walk) {
    const auto side = [&](Vertex from, Vertex to, Vertex point) {
        const Square a = graph.square(from);
        const Square b = graph.square(to);
        const Square c = graph.square(point);
        return ((b[0] - a[0]) * (c[1] - a[1])) - ((b[1] - a[1]) * (c[0] - a[0]));
    };
    const auto parts = [&](std::size_t one, std::size_t other) {
        return side(walk[one - 1], walk[one], walk[other - 1]) *
                   side(walk[one - 1], walk[one], walk[other]) <
               0;
    };
    std::uint64_t count = 0;
    for (std::size_t last = 1; last < walk.size(); ++last) {
        for (std::size_t first = 1; first < last; ++first) {
            count += parts(first, last) && parts(last, first) ? 1 : 0;
        }
    }
    return count;
}

TEST(TourTraits, CrossingsAgreeWithATestOfAllPairs) {
    for (const char* piece : {"knight", "king", "queen", "nightrider", "knight+wazir"}) {
        for (const char* sizes : {"6x6", "3x14", "12x5"}) {
            const Graph graph = test::graph_of(sizes, piece);
            std::vector<Vertex> walk = find_tour(graph, {.closed = true}).vertices;
            const auto closed = tour_traits(graph, walk, {.closed = true}).crossings;
            EXPECT_EQ(tour_traits(graph, walk).crossings, crossings_of_all_pairs(graph, walk));
            walk.push_back(walk.front());
            EXPECT_EQ(closed, crossings_of_all_pairs(graph, walk)) << piece << sizes;
        }
    }
    const Graph holed = test::graph_of("7x9", "queen", "plane", "c3,a1");
    std::vector<Vertex> order(holed.vertex_count());
    std::ranges::generate(order, [next = 0U]() mutable { return next++; });
    std::ranges::sort(order, {}, [](Vertex vertex) { return Random(vertex).next(); });
    EXPECT_EQ(tour_traits(holed, order).crossings, crossings_of_all_pairs(holed, order));
}

std::set<std::string> symmetry_of(const Graph& graph, const std::string& text) {
    const TourCheck check = verify_tour(graph, parse_tour(text, graph));
    std::set<std::string> names;
    for (const Symmetry& motion : check.traits.value().symmetries) {
        names.insert(motion_name(motion, graph.board()));
    }
    return names;
}

TEST(TourTraits, NamesTheMotionsThatKeepTheMoves) {
    using Names = std::set<std::string>;
    const Graph kings = test::graph_of("3x3", "king");
    EXPECT_EQ(symmetry_of(kings, "1 2 3\n6 5 4\n7 8 9\n"), Names{"half turn"});
    EXPECT_EQ(symmetry_of(kings, "1 2 3\n8 9 4\n7 6 5\n"), Names{});
    EXPECT_EQ(symmetry_of(test::graph_of("3x2", "wazir"), "a1 a2 a3 b3 b2 b1"),
              (Names{"half turn", "left-right mirror", "top-bottom mirror"}));
    EXPECT_EQ(symmetry_of(test::graph_of("3x3", "knight", "plane", "b2"), "a1 c2 a3 b1 c3 a2 c1 b3")
                  .size(),
              7U);
    EXPECT_EQ(symmetry_of(test::graph_of("1x5", "wazir", "cylinder"), "a1 b1 c1 d1 e1")
                  .count("(row, column + 2)"),
              1U);
}

TEST(TourTraits, SumsTheMoveNumbersFromTheFirstRank) {
    const Graph graph = test::graph_of("3x4");
    const TourTraits traits =
        verify_tour(graph, parse_tour("10 7 2 5\n1 4 9 12\n8 11 6 3\n", graph)).traits.value();
    EXPECT_EQ(traits.row_sums, (std::vector<std::uint64_t>{28, 26, 24}));
    EXPECT_EQ(traits.column_sums, (std::vector<std::uint64_t>{19, 22, 17, 20}));
    EXPECT_THROW((void)tour_traits(graph, std::vector<Vertex>(12, 3)), InputError);
}

}  // namespace
}  // namespace knightgraph
