#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include <knightgraph/symmetry.hpp>
#include <knightgraph/tour_count.hpp>

#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "src/core/random.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/published.hpp"

namespace knightgraph {
namespace {

using test::describe;
using test::graph_of;

/// Directed paths from `start` through every vertex, by their last vertex (Held and Karp).
std::vector<std::uint64_t> paths_from(const Graph& graph, Vertex start) {
    const std::size_t size = graph.vertex_count();
    std::vector<std::vector<Vertex>> neighbors(size);
    for (Vertex vertex = 0; vertex < size; ++vertex) {
        neighbors[vertex] = graph.neighbors(vertex);
    }
    std::vector<std::uint64_t> paths(size << size);
    paths[(size << start) + start] = 1;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (paths[index] == 0) {
            continue;
        }
        const std::size_t visited = index / size;
        for (const Vertex next : neighbors[index % size]) {
            if (((visited >> next) & 1U) == 0) {
                paths[((visited | (std::size_t{1} << next)) * size) + next] += paths[index];
            }
        }
    }
    return {paths.end() - static_cast<std::ptrdiff_t>(size), paths.end()};
}

void expect_brute_force_counts(const Graph& graph) {
    SCOPED_TRACE(describe(graph));
    std::uint64_t open = 0;
    std::uint64_t closed = 0;
    for (Vertex start = 0; start < graph.vertex_count(); ++start) {
        const std::vector<std::uint64_t> paths = paths_from(graph, start);
        const std::uint64_t total = std::accumulate(paths.begin(), paths.end(), std::uint64_t{0});
        if (start % 4 == 0) {
            EXPECT_EQ(count_open_tours(graph, {.start = start}).directed, BigInteger(total))
                << start;
        }
        open += total;
        for (const Vertex last : graph.neighbors(start)) {
            closed += start == 0 && graph.vertex_count() >= 3 ? paths[last] : 0;
        }
    }
    EXPECT_EQ(count_open_tours(graph).directed, BigInteger(open));
    EXPECT_EQ(count_closed_tours(graph).directed, BigInteger(closed));
    EXPECT_EQ(count_closed_tours(graph).undirected, BigInteger(closed / 2));
}

void expect_published(std::string_view quantity, std::uint64_t least_width,
                      std::uint64_t most_width, std::uint64_t most_cells) {
    std::size_t checked = 0;
    for (const test::Published& row : test::published(quantity, most_cells)) {
        Board board = row.graph().board();
        const auto width = static_cast<std::uint64_t>(std::min(board.rows(), board.columns()));
        if (width < least_width || width > most_width) {
            continue;
        }
        const Graph graph = row.graph();
        const TourCount count =
            quantity == "closed_tours" ? count_closed_tours(graph) : count_open_tours(graph);
        EXPECT_EQ(quantity == "open_tours_directed" ? count.directed : count.undirected,
                  BigInteger::parse(row.value))
            << row.describe();
        ++checked;
    }
    EXPECT_GT(checked, 0U);
}

std::uint64_t low_limb(const counting::Limbs& limbs) { return limbs.empty() ? 0 : limbs.front(); }

/// Counts in row-major order by one sweep, and by meeting with and without symmetry, in many small
/// tasks. Returns whether the board could be cut in half and has a tour.
bool expect_methods_agree(const Graph& graph, bool open, std::optional<Vertex> start) {
    SCOPED_TRACE(describe(graph) + (open ? " --open" : " --closed") +
                 (start ? " --start " + graph.name(*start) : ""));
    Budget budget({.threads = 2});
    const CompactGraph squares(graph, budget);
    const counting::Network network{squares, open, start};
    std::vector<Vertex> order(graph.vertex_count());
    std::iota(order.begin(), order.end(), 0);
    if (std::any_of(order.begin(), order.end(),
                    [&](Vertex square) { return squares.degree(square) < 2; })) {
        return false;
    }
    counting::Schedule schedule;
    schedule.add_squares(network, order);
    counting::Resources resources(budget);
    const std::uint64_t expected = low_limb(count_by_sweep(network, schedule, resources));
    std::vector<counting::Permutation> group;
    for (const Symmetry& symmetry :
         board_symmetries(graph.board(), {.translations = true}).elements) {
        group.push_back(vertex_permutation(symmetry, graph));
    }
    bool met = false;
    for (const std::size_t symmetries : {std::size_t{1}, group.size()}) {
        const auto halves = cut_in_half(network, order, std::span(group).first(symmetries));
        if (const auto count =
                halves ? count_by_meeting(network, *halves, resources, 2048) : std::nullopt) {
            EXPECT_EQ(low_limb(*count), expected) << symmetries << " symmetries";
            met = true;
        }
    }
    EXPECT_EQ(resources.memory_held, 0U);
    return met && expected > 0;
}

/// Compares the methods with no hole, one hole and two opposite holes. Returns how often that told.
std::size_t compare_methods(const Graph& whole, Random& random) {
    std::size_t telling = 0;
    const Cell hole = random.below(whole.vertex_count());
    for (const std::vector<Cell>& holes :
         {std::vector<Cell>{}, {hole}, {hole, whole.vertex_count() - 1 - hole}}) {
        const Graph graph = make_graph(whole.board().without_cells(holes), whole.piece());
        const auto anywhere = static_cast<Vertex>(random.below(graph.vertex_count()));
        telling += expect_methods_agree(graph, false, {}) ? 1 : 0;
        for (const std::optional<Vertex>& start :
             {std::optional<Vertex>(), {graph.vertex_count() / 2}, {anywhere}}) {
            telling += expect_methods_agree(graph, true, start) ? 1 : 0;
        }
    }
    return telling;
}

TEST(TourCount, MatchesBruteForceOnRandomBoards) {
    for (const Graph& graph : test::random_graphs_of_every_kind(61, 250, 12)) {
        expect_brute_force_counts(graph);
    }
}

TEST(TourCount, MatchesBruteForceOnDenseAndWrappedBoards) {
    expect_brute_force_counts(graph_of("3x4", "queen"));
    expect_brute_force_counts(graph_of("4x4", "king", "plane", "b2"));
    expect_brute_force_counts(graph_of("3x5", "knight", "torus"));
    expect_brute_force_counts(graph_of("3x5", "knight", "cylinder"));
    expect_brute_force_counts(graph_of("2x2x4", "wazir"));
    expect_brute_force_counts(graph_of("4x4", "queen", "plane", "a1,b3"));
    expect_brute_force_counts(graph_of("3x4", "knight", "klein"));
    expect_brute_force_counts(graph_of("3x5", "knight", "mobius"));
}

TEST(TourCount, MeetingInTheMiddleMatchesOneSweep) {
    Random random(62);
    std::size_t telling = 0;
    for (const char* piece : {"knight", "king", "wazir", "knight+wazir", "ferz+dabbaba+wazir"}) {
        for (const char* sizes : {"7x3", "8x3", "6x4", "7x2x2"}) {
            for (const char* topology : {"plane", "cylinder"}) {
                const Graph whole = graph_of(sizes, piece, topology);
                telling += whole.edge_count() <= 75 ? compare_methods(whole, random) : 0;
            }
        }
    }
    EXPECT_GT(telling, 100U);
}

TEST(TourCount, SubsetsMatchTheSweep) {
    Budget budget({});
    int telling = 0;
    for (const Graph& graph : test::random_graphs_of_every_kind(63, 100, 11)) {
        const CompactGraph squares(graph, budget);
        if (graph.vertex_count() < 3) {
            continue;
        }
        const auto by_subsets = [&](bool open, std::optional<Vertex> start) {
            return BigInteger(
                low_limb(*counting::count_by_subsets({squares, open, start}, budget)));
        };
        EXPECT_EQ(count_closed_tours(graph).undirected, by_subsets(false, {})) << describe(graph);
        EXPECT_EQ(count_open_tours(graph).undirected, by_subsets(true, {})) << describe(graph);
        EXPECT_EQ(count_open_tours(graph, {.start = 1}).undirected, by_subsets(true, 1))
            << describe(graph);
        telling += by_subsets(false, {}) != BigInteger(0) ? 1 : 0;
    }
    EXPECT_GT(telling, 10);
}

TEST(TourCount, TheMotionsOfATwistedBoardKeepTheCount) {
    for (const Graph& graph :
         {graph_of("3x8", "knight", "mobius"), graph_of("8x3", "knight", "mobius"),
          graph_of("4x7", "wazir", "klein"), graph_of("8x4", "wazir", "mobius")}) {
        const auto count = count_closed_tours(graph).undirected;
        EXPECT_NE(count, BigInteger(0));
        EXPECT_EQ(count, count_closed_tours(test::without_board(graph)).undirected)
            << describe(graph);
    }
}

TEST(TourCount, FindsANarrowOrderWithoutCoordinates) {
    const Graph strip = graph_of("3x40");
    EdgeList list{120, test::edges_of(strip)};
    for (Edge& edge : list.edges) {
        edge = {(edge.source * 7 + 20) % 120, (edge.target * 7 + 20) % 120};
    }
    EXPECT_EQ(count_closed_tours(make_graph(list), {}, {.work_limit = 100'000'000}).undirected,
              count_closed_tours(strip).undirected);
}

TEST(TourCount, AWideFrontierGivesTheSameCount) {
    const Graph graph = graph_of("12x5");
    Budget budget({});
    const CompactGraph squares(graph, budget);
    const counting::Network network{squares, false, {}};
    std::vector<Vertex> order(graph.vertex_count());
    std::iota(order.begin(), order.end(), 0);
    counting::Schedule schedule;
    schedule.add_squares(network, order);
    // Lending every square its slot at once brings all 60 into use.
    counting::Planner planner(network);
    for (const Vertex square : order) {
        ASSERT_EQ(planner.slot_of(square), square);
    }
    counting::Resources resources(budget);
    const auto last = counting::Sweeper<counting::WideFrontier>(resources, 2048)
                          .run(schedule.size(),
                               counting::steps_of<counting::WideFrontier>(schedule, planner), "");
    ASSERT_EQ(last.states, 1U);
    EXPECT_EQ(count_closed_tours(graph).undirected, BigInteger(last.chunks[0].counts[0]));
}

TEST(TourCount, FreeingALayerAsItIsReadKeepsTheCount) {
    const Graph graph = graph_of("10x5");
    Budget budget({.threads = 2});
    const CompactGraph squares(graph, budget);
    const counting::Network network{squares};
    std::vector<Vertex> order(graph.vertex_count());
    std::iota(order.begin(), order.end(), 0);
    counting::Schedule schedule;
    schedule.add_squares(network, order);
    counting::Resources resources(budget);
    // With tasks this small, the layers count as large.
    EXPECT_EQ(BigInteger(low_limb(count_by_sweep(network, schedule, resources, 128))),
              count_closed_tours(graph).undirected);
    EXPECT_EQ(resources.memory_held, 0U);
}

TEST(TourCount, MatchesPublishedClosedTours) {
    expect_published("closed_tours", 1, 5, 200);
    expect_published("closed_tours", 6, 7, 56);
}

TEST(TourCount, MatchesPublishedOpenTours) {
    expect_published("open_tours_undirected", 1, 4, 100);
    expect_published("open_tours_undirected", 5, 6, 42);
    expect_published("open_tours_directed", 1, 6, 90);
}

TEST(TourCount, MatchesPublishedPartialBoards) {
    for (const test::Published& row : test::published("closed_tours_partial_board", 48)) {
        // The first `at` squares of a board with 8 rows, taken column by column.
        const Board board = Board::parse(row.board);
        std::vector<Square> holes;
        for (auto index = std::stoll(row.at); index < 8 * board.columns(); ++index) {
            holes.push_back({index % 8, index / 8});
        }
        const Graph graph = make_graph(board.without(holes), Piece::knight());
        EXPECT_EQ(count_closed_tours(graph).undirected, BigInteger::parse(row.value))
            << row.describe();
    }
}

TEST(TourCountHeavy, MatchesLargerPublishedCounts) {
    expect_published("closed_tours", 6, 6, 96);
    expect_published("open_tours_directed", 7, 7, 49);
}

TEST(TourCount, CountsTheSmallestBoards) {
    EXPECT_EQ(count_open_tours(graph_of("1x1")).undirected, BigInteger(1));
    EXPECT_EQ(count_open_tours(graph_of("1x1")).directed, BigInteger(1));
    EXPECT_EQ(count_closed_tours(graph_of("1x1")).undirected, BigInteger(0));
    EXPECT_EQ(count_closed_tours(graph_of("1x2", "king")).undirected, BigInteger(0));
    EXPECT_EQ(count_open_tours(graph_of("1x2", "king")).directed, BigInteger(2));
    EXPECT_EQ(count_closed_tours(graph_of("3x3", "knight", "plane", "b2")).undirected,
              BigInteger(1));
}

TEST(TourCount, AStartLeavesClosedToursAlone) {
    const TourCount count = count_closed_tours(graph_of("6x6"), {.start = 7});
    EXPECT_EQ(count.undirected, BigInteger(9862));
    EXPECT_EQ(count.directed, BigInteger(19724));
    EXPECT_THROW((void)count_closed_tours(graph_of("6x6"), {.start = 36}), InputError);
}

TEST(TourCount, AnswersWideBoardsThatPlainlyHaveNoTour) {
    EXPECT_EQ(count_closed_tours(graph_of("101x101")).undirected, BigInteger(0));
    EXPECT_EQ(count_open_tours(graph_of("101x101"), {.start = 1}).undirected, BigInteger(0));
    EXPECT_EQ(count_open_tours(graph_of("50x50", "bishop")).undirected, BigInteger(0));
    EXPECT_EQ(count_open_tours(graph_of("1x100000")).undirected, BigInteger(0));
}

TEST(TourCount, RefusesWideAndHugeBoards) {
    EXPECT_THROW((void)count_closed_tours(graph_of("100x100")), TooLargeError);
    EXPECT_THROW((void)count_open_tours(graph_of("10000x10000")), TooLargeError);
    EXPECT_THROW((void)count_closed_tours(graph_of("1000x1000", "queen")), TooLargeError);
}

TEST(TourCount, StopsAtEachLimitWithNoNumber) {
    const std::vector<std::pair<Control, StopReason>> cases{
        {{.memory_limit = 4'000'000}, StopReason::memory_limit},
        {{.work_limit = 500'000}, StopReason::work_limit},
        {{.should_stop = [] { return true; }}, StopReason::interrupted},
    };
    for (const auto& [control, reason] : cases) {
        for (const char* sizes : {"8x8", "8x40"}) {
            const TourCount count = count_closed_tours(graph_of(sizes), {}, control);
            EXPECT_EQ(count.stop, reason);
            EXPECT_FALSE(count.undirected || count.directed);
        }
    }
}

}  // namespace
}  // namespace knightgraph
