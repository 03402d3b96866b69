#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <knightgraph/random_tour.hpp>

#include "src/core/random.hpp"
#include "tests/tours/tour_support.hpp"

namespace knightgraph {
namespace {

using Listing = std::vector<Vertex>;

Tour valid_draw(const Graph& graph, TourOptions options, std::uint64_t seed) {
    options.seed = seed;
    Tour tour = random_tour(graph, options, {.threads = 1});
    const TourCheck check = verify_tour(graph, tour.vertices, {.closed = options.closed});
    EXPECT_TRUE(check.valid && check.closed == tour.closed &&
                options.start.value_or(tour.vertices.front()) == tour.vertices.front() &&
                options.end.value_or(tour.vertices.back()) == tour.vertices.back())
        << test::describe(graph, options) << ": " << tour.reason;
    return tour;
}

/// Pearson's test, five standard deviations wide, on the `count` listings that fit the options.
void expect_uniform(const Graph& graph, const TourOptions& options, std::size_t count) {
    constexpr std::size_t each = 12;
    std::map<Listing, double> seen;
    for (std::uint64_t seed = 0; seed < each * count; ++seed) {
        const Tour tour = valid_draw(graph, options, seed);
        ASSERT_EQ(tour.uniform, true);
        ++seen[tour.vertices];
    }
    ASSERT_EQ(seen.size(), count) << test::describe(graph, options);
    double chi_square = 0;
    for (const auto& [tour, times] : seen) {
        chi_square += (times - each) * (times - each) / each;
    }
    const auto freedom = static_cast<double>(count - 1);
    EXPECT_LT(chi_square, freedom + (5 * std::sqrt(2 * freedom))) << test::describe(graph, options);
}

TEST(RandomTour, IsUniformByChiSquare) {
    expect_uniform(test::graph_of("3x10"), {.closed = true}, 32);
    expect_uniform(test::graph_of("5x6"), {.closed = true, .end = 8}, 16);
    expect_uniform(test::graph_of("4x6", "wazir"), {.closed = true}, 74);
    expect_uniform(test::graph_of("3x7"), {}, 104);
    const Graph king = test::without_board(test::graph_of("2x4", "king"));
    const std::vector<Listing> tours = test::all_tours(king);
    const auto from = [&](Vertex start, Vertex end) {
        return static_cast<std::size_t>(std::ranges::count_if(tours, [&](const Listing& tour) {
            return (start == no_vertex || tour.front() == start) && tour.back() == end;
        }));
    };
    expect_uniform(king, {.end = 1}, from(no_vertex, 1));
    expect_uniform(king, {.start = 0, .end = 7}, from(0, 7));
    expect_uniform(king, {true, 0, 5}, from(0, 5));
}

TEST(RandomTour, FitsItsOptionsOnEveryGraph) {
    Random random(95);
    for (const Graph& graph : test::random_graphs_of_every_kind(94, 80, 11)) {
        const auto anywhere = static_cast<Vertex>(random.below(graph.vertex_count()));
        for (const TourOptions& options :
             {TourOptions{}, {.closed = true, .start = anywhere}, {.start = 0, .end = anywhere}}) {
            if (find_tour(graph, options).exists == true) {
                EXPECT_EQ(valid_draw(graph, options, 1).uniform, true);
            } else {
                EXPECT_TRUE(random_tour(graph, options).obstacle);
            }
        }
    }
}

// Next to none of the covers of so long a strip is a single cycle.
TEST(RandomTour, IsUniformOnALongStrip) {
    const Graph graph = test::graph_of("3x150");
    const Tour tour = valid_draw(graph, {.closed = true}, 1);
    EXPECT_EQ(tour.uniform, true);
    EXPECT_NE(tour.vertices, valid_draw(graph, {.closed = true}, 2).vertices);
}

TEST(RandomTour, IsWellMixedWhereItIsNotUniform) {
    const Graph graph = test::graph_of("20x20");
    for (const TourOptions& options : {TourOptions{.closed = true}, {}, {.start = 0, .end = 1}}) {
        std::map<std::pair<Vertex, Vertex>, int> uses;
        std::set<Vertex> starts;
        Coordinate rows_apart = 0;
        constexpr int draws = 40;
        for (std::uint64_t seed = 0; seed < draws; ++seed) {
            const Tour tour = valid_draw(graph, options, seed);
            ASSERT_EQ(tour.uniform, false);
            starts.insert(tour.vertices.front());
            rows_apart += std::abs(graph.square(tour.vertices.front()).row() -
                                   graph.square(tour.vertices.back()).row());
            for (std::size_t index = 1; index < tour.vertices.size(); ++index) {
                ++uses[std::minmax(tour.vertices[index - 1], tour.vertices[index])];
            }
        }
        // Only the moves of the corners are forced, and a few beside them are rare.
        EXPECT_LE(std::ranges::count_if(uses, [](const auto& use) { return use.second == draws; }),
                  8);
        EXPECT_GT(100 * uses.size(), 96 * graph.edge_count());
        EXPECT_GE(starts.size(), options.closed || options.start ? 1U : 30U);
        EXPECT_GE(rows_apart, options.closed || options.start ? 0 : 4 * draws);
    }
}

}  // namespace
}  // namespace knightgraph
