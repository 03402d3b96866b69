#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/infinite_distance.hpp>

#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using test::graph_of;

Reach walks_from(const Graph& graph, Vertex from, std::uint64_t moves) {
    return reach(graph, from, {.moves = moves, .walks = true});
}

std::uint64_t listed_walks(const Graph& graph, Vertex from, int moves) {
    std::uint64_t walks = moves == 0 ? 1 : 0;
    for (const Vertex next : moves == 0 ? std::vector<Vertex>() : graph.neighbors(from)) {
        walks += listed_walks(graph, next, moves - 1);
    }
    return walks;
}

/// The series of leaps that stay on the board, folding the board back one seam at a time.
std::uint64_t listed_leaps(const Board& board, const std::vector<Offset>& leaps, const Offset& from,
                           int moves) {
    if (moves == 0) {
        return 1;
    }
    std::uint64_t series = 0;
    for (Offset to : leaps) {
        std::transform(to.begin(), to.end(), from.begin(), to.begin(), std::plus());
        for (std::size_t axis = to.size(); axis-- > 0;) {
            while (board.wraps(axis) && (to[axis] < 0 || to[axis] >= board.sizes()[axis])) {
                to[axis] += to[axis] < 0 ? board.sizes()[axis] : -board.sizes()[axis];
                to[0] = board.twists(axis) ? board.rows() - 1 - to[0] : to[0];
            }
        }
        series += board.contains(Square(to)) ? listed_leaps(board, leaps, to, moves - 1) : 0;
    }
    return series;
}

TEST(Walks, AKnightDialsTheKeypad) {
    const Graph keypad = graph_of("4x3", "knight", "plane", "a1,c1");
    std::uint64_t numbers = 0;
    for (Vertex key = 0; key < keypad.vertex_count(); ++key) {
        numbers += *walks_from(keypad, key, 3).walks.back().to_uint64();
    }
    EXPECT_EQ(numbers, 104);
}

TEST(Walks, TheChanceOfStayingIsInLowestTerms) {
    using Chances = std::vector<std::string>;
    EXPECT_EQ(walks_from(graph_of("3"), 0, 2).stay_probability, (Chances{"1", "1/4", "1/16"}));
    EXPECT_EQ(walks_from(graph_of("3"), 4, 1).stay_probability, (Chances{"1", "0"}));
    // Here eight leaps make four edges.
    const Reach torus = walks_from(graph_of("4", "knight", "torus"), 0, 40);
    EXPECT_EQ(torus.stay_probability.back(), "1");
    EXPECT_EQ(torus.walks.back().to_string(), "1208925819614629174706176");
}

TEST(Walks, AgreeWithListingThem) {
    for (const Graph& graph : test::random_graphs_of_every_kind(19, 120, 40)) {
        SCOPED_TRACE(test::describe(graph));
        const Vertex from = graph.vertex_count() / 3;
        const Reach found = walks_from(graph, from, 3);
        EXPECT_EQ(found.walks.back().to_uint64(), listed_walks(graph, from, 3));
        if (!graph.has_piece() || !graph.piece().is_leaper()) {
            EXPECT_TRUE(found.stay_probability.empty());
            continue;
        }
        const auto leaps = graph.piece().leap_vectors(graph.board().dimension());
        const Square start = graph.square(from);
        const std::uint64_t staying = listed_leaps(
            graph.board(), leaps, {start.coordinates().begin(), start.coordinates().end()}, 2);
        const std::uint64_t all = leaps.size() * leaps.size();
        const std::uint64_t common = std::gcd(staying, all);
        EXPECT_EQ(found.stay_probability[2],
                  std::to_string(staying / common) +
                      (common == all ? "" : "/" + std::to_string(all / common)));
    }
}

TEST(Walks, StayNearTheirStartOnAHugeBoard) {
    const Graph graph = graph_of("60000");
    const Reach found = reach(graph, graph.vertex({500, 500}), {.moves = 20, .walks = true},
                              {.memory_limit = 20'000'000});
    const Reach plane = reach(InfiniteBoard(Piece::knight()), {.moves = 20, .walks = true});
    EXPECT_EQ(to_json(to_record(found)), to_json(to_record(plane)));
    EXPECT_EQ(plane.walks.back().to_uint64(), std::uint64_t{1} << 60U);
}

TEST(Walks, ALimitKeepsTheRowsThatAreKnown) {
    const Reach found =
        reach(graph_of("8"), 0, {.moves = 2000, .walks = true}, {.work_limit = 200'000});
    ASSERT_EQ(found.stop, StopReason::work_limit);
    ASSERT_GT(found.walks.size(), 5);
    const Reach whole = walks_from(graph_of("8"), 0, found.walks.size() - 1);
    EXPECT_EQ(found.walks, whole.walks);
    EXPECT_EQ(found.stay_probability, whole.stay_probability);
    EXPECT_EQ(found.within, whole.within);
    EXPECT_THROW(static_cast<void>(walks_from(graph_of("8"), 0, Reach::max_moves)), TooLargeError);
}

TEST(Walks, TheReturnTimeIsWithinAComponent) {
    const auto times = [](const Graph& graph) {
        return std::get<std::vector<double>>(
            vertex_attributes(graph, {"return_time"}).vertices.front().values);
    };
    EXPECT_EQ(times(graph_of("8"))[0], 168);
    EXPECT_EQ(times(graph_of("8", "bishop"))[0], 40);
    EXPECT_EQ(times(graph_of("3"))[0], 8);
    EXPECT_TRUE(std::isnan(times(graph_of("3"))[4]));
}

}  // namespace
}  // namespace knightgraph
