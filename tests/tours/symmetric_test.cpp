#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "src/core/random.hpp"
#include "tests/tours/tour_support.hpp"

namespace knightgraph {
namespace {

using Route = std::vector<Vertex>;

bool is_symmetric(const Graph& graph, const Route& tour, bool closed) {
    const auto image = [&](Vertex vertex) {
        const Square square = graph.square(vertex);
        Offset turned(square.coordinates().begin(), square.coordinates().end());
        turned[0] = graph.board().rows() - 1 - turned[0];
        turned[1] = graph.board().columns() - 1 - turned[1];
        return graph.vertex_at(graph.board().cell_of(Square(turned)));
    };
    std::set<std::pair<Vertex, Vertex>> moves;
    std::set<std::pair<Vertex, Vertex>> images;
    for (std::size_t index = closed ? 0 : 1; index < tour.size(); ++index) {
        const Vertex before = tour[(index + tour.size() - 1) % tour.size()];
        moves.insert(std::minmax(before, tour[index]));
        images.insert(std::minmax(image(before), image(tour[index])));
    }
    return moves == images;
}

bool fits(const Graph& graph, const Route& tour, const TourOptions& options) {
    const bool closes = tour.size() > 2 && graph.adjacent(tour.front(), tour.back());
    return options.start.value_or(tour.front()) == tour.front() &&
           options.end.value_or(tour.back()) == tour.back() &&
           ((closes && is_symmetric(graph, tour, true)) ||
            (!options.closed && is_symmetric(graph, tour, false)));
}

/// Whether a symmetric tour was found. It must be valid.
bool finds_symmetric(const Graph& graph, TourOptions options) {
    options.symmetric = true;
    const Tour tour = find_tour(graph, options);
    EXPECT_TRUE(tour.exists.has_value());
    EXPECT_EQ(tour.exists == false, tour.obstacle.has_value());
    if (tour.exists == true) {
        EXPECT_TRUE(verify_tour(graph, tour.vertices).valid && fits(graph, tour.vertices, options))
            << test::describe(graph, options);
    }
    return tour.exists == true;
}

TEST(SymmetricTour, ExistsJustWhereEnumerationFindsOne) {
    std::vector<Graph> graphs = test::random_graphs_of_every_kind(91, 250, 9);
    graphs.insert(graphs.end(), {test::graph_of("3x4"), test::graph_of("3x4", "wazir"),
                                 test::graph_of("2x5", "wazir"), test::graph_of("3x3", "wazir"),
                                 test::graph_of("3x3", "knight", "plane", "b2")});
    Random random(92);
    int found = 0;
    for (const Graph& graph : graphs) {
        if (!graph.has_board() || graph.edge_count() > 17) {
            continue;
        }
        const std::vector<Route> tours = test::all_tours(graph);
        const Route some = tours.empty() ? Route{0} : tours[random.below(tours.size())];
        for (const TourOptions& options : {TourOptions{},
                                           {.closed = true},
                                           {.start = some.front()},
                                           {.end = some.back()},
                                           {false, some.front(), some.back()},
                                           {.closed = true, .end = some.back()}}) {
            const bool exists = std::ranges::any_of(
                tours, [&](const Route& tour) { return fits(graph, tour, options); });
            EXPECT_EQ(finds_symmetric(graph, options), exists) << test::describe(graph, options);
            found += exists ? 1 : 0;
        }
    }
    EXPECT_GT(found, 100);
}

TEST(SymmetricTour, IsFoundOnLargerBoards) {
    for (const char* sizes : {"6x6", "8x8", "3x10", "3x16", "6x7", "40x40", "40x41", "42x41"}) {
        EXPECT_TRUE(finds_symmetric(test::graph_of(sizes), {.closed = true})) << sizes;
    }
    EXPECT_TRUE(finds_symmetric(test::graph_of("41x41"), {}));
    EXPECT_TRUE(finds_symmetric(test::graph_of("8x8"), {true, 27, 44}));
    // The 176 closed tours of 3x12 fall into 44 classes, so none has any symmetry.
    EXPECT_FALSE(finds_symmetric(test::graph_of("3x12"), {.closed = true}));
}

TEST(SymmetricTour, BlamesTheSquaresOppositeAHole) {
    const Graph graph = test::graph_of("7x7", "knight", "plane", "a1");
    const Tour tour = find_tour(graph, {.symmetric = true});
    EXPECT_EQ(tour.obstacle->vertices, Route{graph.parse_vertex("g7")});
    EXPECT_THROW((void)find_tour(test::without_board(graph), {.symmetric = true}), InputError);
}

}  // namespace
}  // namespace knightgraph
