#include <array>
#include <set>

#include <gtest/gtest.h>

#include <knightgraph/domination.hpp>
#include <knightgraph/independence.hpp>

#include "src/core/random.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/published.hpp"

namespace knightgraph::test {
namespace {

using enum DominationVariant;

/// The rows of a quantity with more than `above` cells, and at most `knight_cells` for the knight
/// in two dimensions or `other_cells` otherwise.
std::vector<Published> rows(const char* quantity, std::uint64_t above, std::uint64_t knight_cells,
                            std::uint64_t other_cells) {
    std::vector<Published> found = published(quantity);
    std::erase_if(found, [&](const Published& row) {
        const bool flat_knight = row.piece == "knight" && row.graph().board().dimension() == 2;
        const std::uint64_t most = row.topology == "torus" && flat_knight
                                       ? std::min<std::uint64_t>(knight_cells, 144)
                                       : (flat_knight ? knight_cells : other_cells);
        return row.cells() <= above || row.cells() > most;
    });
    EXPECT_FALSE(found.empty()) << quantity;
    return found;
}

void expect_domination(const std::vector<Published>& table, DominationVariant variant) {
    for (const Published& row : table) {
        const Domination found = minimum_dominating_set(row.graph(), {.variant = variant});
        EXPECT_TRUE(found.optimal) << row.describe();
        EXPECT_EQ(std::to_string(found.squares.size()), row.value) << row.describe();
        EXPECT_TRUE(is_dominating_set(row.graph(), found.squares, {variant})) << row.describe();
    }
}

void expect_domination_counts(const std::vector<Published>& table) {
    for (const Published& row : table) {
        EXPECT_EQ(minimum_dominating_set(row.graph(), {.count = true}).minimum_sets.count,
                  BigInteger::parse(row.value))
            << row.describe();
    }
}

Graph with_random_holes(const char* sizes, const char* piece, std::size_t holes) {
    const Board board = Board::parse(sizes);
    Random random(5);
    std::set<Cell> cells;
    while (cells.size() < holes) {
        cells.insert(random.below(board.cell_count()));
    }
    return make_graph(board.without_cells({cells.begin(), cells.end()}), Piece::parse(piece));
}

TEST(Published, Domination) {
    expect_domination(rows("domination_number", 0, 196, 81), plain);
    expect_domination(rows("total_domination_number", 0, 196, 64), total);
    expect_domination(rows("independent_domination_number", 0, 121, 64), independent);
    expect_domination(rows("connected_domination_number", 0, 49, 64), connected);
}

TEST(PublishedHeavy, Domination) {
    expect_domination(rows("domination_number", 196, 256, 100), plain);
    expect_domination(rows("total_domination_number", 196, 324, 64), total);
    expect_domination(rows("independent_domination_number", 121, 196, 64), independent);
    expect_domination(rows("connected_domination_number", 49, 81, 64), connected);
}

TEST(Published, Counts) {
    expect_domination_counts(rows("minimum_dominating_sets", 0, 121, 49));
    for (const Published& row : published("maximum_independent_sets", 100)) {
        EXPECT_EQ(maximum_independent_set(row.graph(), {.count = true}).maximum_sets.count,
                  BigInteger::parse(row.value))
            << row.describe();
    }
}

TEST(PublishedHeavy, Counts) {
    expect_domination_counts(rows("minimum_dominating_sets", 49, 196, 64));
}

TEST(Published, Independence) {
    for (const Published& row : rows("independence_number", 0, 900, 100)) {
        const Independence found = maximum_independent_set(row.graph());
        EXPECT_TRUE(found.optimal) << row.describe();
        EXPECT_EQ(std::to_string(found.size), row.value) << row.describe();
        EXPECT_TRUE(is_independent_set(row.graph(), found.squares)) << row.describe();
    }
}

TEST(PublishedHeavy, BestKnownCovers) {
    for (const Published& row : published("domination_upper_bound", 26 * 26)) {
        const Domination found =
            minimum_dominating_set(row.graph(), {}, {.work_limit = 400'000'000});
        EXPECT_LE(found.squares.size(), std::stoul(row.value)) << row.describe();
        EXPECT_TRUE(is_dominating_set(row.graph(), found.squares)) << row.describe();
    }
}

TEST(Counting, EightQueensHaveTwelveEssentiallyDifferentPlacements) {
    const OptimalSets found =
        maximum_independent_set(graph_of("8x8", "queen"), {.count = true}).maximum_sets;
    EXPECT_EQ(found.count_up_to_symmetry, BigInteger(12));
    EXPECT_FALSE(found.sets);
}

TEST(Counting, KnightCoversUpToSymmetry) {
    // OEIS A006076
    constexpr std::array<std::uint64_t, 13> counts{1, 1, 2, 3, 8, 23, 3, 1, 1, 2, 100, 1, 20};
    for (std::size_t side = 1; side <= counts.size(); ++side) {
        const Domination found =
            minimum_dominating_set(graph_of(std::to_string(side)), {.count = true});
        EXPECT_EQ(found.minimum_sets.count_up_to_symmetry, BigInteger(counts[side - 1])) << side;
    }
}

TEST(Counting, CountsOutgrowSixtyFourBitsAndAreNotListed) {
    // Each column of 2 x n is an edge of its own for this piece.
    const Graph graph = make_graph(Board::parse("2x140").without_cells([] {
        std::vector<Cell> odd;
        for (Cell cell = 1; cell < 280; cell += 2) {
            odd.push_back(cell);
        }
        return odd;
    }()),
                                   Piece::parse("wazir"));
    const BigInteger two_to_the_70 = BigInteger::parse("1180591620717411303424");
    EXPECT_EQ(minimum_dominating_set(graph, {.count = true}).minimum_sets.count, two_to_the_70);
    EXPECT_EQ(maximum_independent_set(graph, {.count = true}).maximum_sets.count, two_to_the_70);
    EXPECT_THROW(static_cast<void>(minimum_dominating_set(graph, {.list = true})), TooLargeError);
}

TEST(Counting, LargeBipartiteBoardsHaveTheirTwoColors) {
    const OptimalSets found =
        maximum_independent_set(graph_of("100x100"), {.count = true}).maximum_sets;
    EXPECT_EQ(found.count, BigInteger(2));
    EXPECT_EQ(found.count_up_to_symmetry, BigInteger(1));
}

TEST(LargeBoards, NarrowOnesAreProven) {
    EXPECT_EQ(minimum_dominating_set(graph_of("1x30000", "wazir")).lower_bound, 10'000U);
    // floor((n + 2) / 2) on 2 x n and floor((3n + 4) / 4) on 3 x n (Jacobson and Kinch).
    EXPECT_EQ(minimum_dominating_set(graph_of("2000x2", "wazir")).lower_bound, 1001U);
    const Domination found = minimum_dominating_set(graph_of("3x1000", "wazir"));
    EXPECT_TRUE(found.optimal);
    EXPECT_EQ(found.size, 751U);
}

TEST(LargeBoards, StripsAreProvenRoundAWrap) {
    for (const auto& [graph, size] : {std::pair{graph_of("3x1000", "knight", "cylinder"), 668U},
                                      {graph_of("3x1000", "knight", "cylinder", "c3"), 667U},
                                      {graph_of("4x1000", "knight", "cylinder"), 668U},
                                      // n - floor(n / 4) on the 3 x n torus (Klavžar and Seifter).
                                      {graph_of("3x1001", "wazir", "torus"), 751U},
                                      {graph_of("7x50"), 62U},
                                      {graph_of("8x40"), 54U}}) {
        const Domination found = minimum_dominating_set(graph, {}, {.work_limit = 500'000'000});
        EXPECT_TRUE(found.optimal && is_dominating_set(graph, found.squares)) << describe(graph);
        EXPECT_EQ(found.size, size) << describe(graph);
    }
}

TEST(LargeBoards, EveryVariantGivesAValidSetAndABound) {
    for (const Graph& graph : {graph_of("60x70"), graph_of("45x45", "knight", "torus"),
                               with_random_holes("50x50", "king", 100), graph_of("12x12x12"),
                               graph_of("300x300", "queen")}) {
        for (const DominationVariant variant : {plain, total, independent, connected}) {
            SCOPED_TRACE(describe(graph) + " --variant " + to_string(variant));
            const Domination found =
                minimum_dominating_set(graph, {.variant = variant}, {.work_limit = 30'000'000});
            EXPECT_TRUE(is_dominating_set(graph, found.squares, {variant}));
            EXPECT_LE(found.lower_bound, found.squares.size());
            EXPECT_LE(found.squares.size(), 3 * found.lower_bound);
            EXPECT_EQ(found.optimal, found.stop == StopReason::none);
        }
    }
}

TEST(LargeBoards, KnightsFallIntoAPeriodicPattern) {
    const Graph graph = graph_of("400x400");
    const Domination found = minimum_dominating_set(graph, {}, {.work_limit = 40'000'000});
    EXPECT_TRUE(is_dominating_set(graph, found.squares));
    EXPECT_LT(found.squares.size(), 160'000 * 0.131);
    EXPECT_GE(found.lower_bound, 160'000 / 9);
}

TEST(LargeBoards, IndependentSets) {
    const std::vector<std::pair<Graph, std::uint32_t>> cases{
        {graph_of("201x201", "king"), 101 * 101},
        {graph_of("200x300", "queen"), 200},
        {graph_of("99x99", "queen"), 99},
        {graph_of("100x100", "bishop"), 198},
        {graph_of("101x101"), 5101}};
    for (const auto& [graph, size] : cases) {
        const Independence found = maximum_independent_set(graph);
        EXPECT_TRUE(found.optimal && is_independent_set(graph, found.squares)) << describe(graph);
        EXPECT_EQ(found.size, size) << describe(graph);
    }
    const Graph holed = with_random_holes("200x200", "knight", 8000);
    const Independence exact = maximum_independent_set(holed);
    EXPECT_TRUE(exact.optimal && is_independent_set(holed, exact.squares));

    for (const char* piece : {"rook", "bishop"}) {
        const Graph riders = with_random_holes("200x200", piece, 4000);
        const Independence matched = maximum_independent_set(riders);
        EXPECT_TRUE(matched.optimal && is_independent_set(riders, matched.squares)) << piece;
    }

    const Graph kings = with_random_holes("80x80", "king", 600);
    const Independence best = maximum_independent_set(kings, {}, {.work_limit = 20'000'000});
    EXPECT_TRUE(is_independent_set(kings, best.squares));
    EXPECT_GT(best.size, best.upper_bound * 0.9);
}

TEST(LargeBoards, BoundsSurviveAHole) {
    const Control control{.work_limit = 500'000'000};
    for (const auto& [graph, size] : {std::pair{graph_of("30x30", "king", "plane", "c3"), 225U},
                                      {graph_of("31x31", "king", "plane", "c3"), 255U},
                                      {graph_of("70x70", "queen", "plane", "c3"), 71U}}) {
        const Independence found = maximum_independent_set(graph, {}, control);
        EXPECT_TRUE(found.optimal && is_independent_set(graph, found.squares)) << describe(graph);
        EXPECT_EQ(found.size, size) << describe(graph);
    }
    for (const auto& [graph, size] : {std::pair{graph_of("200", "king", "plane", "c3"), 10'000U},
                                      {graph_of("200", "king", "torus", "c3"), 10'000U},
                                      {graph_of("200", "king", "cylinder", "d4"), 10'000U},
                                      {graph_of("20x20x20", "king", "plane", "2,2,2"), 2000U}}) {
        const Independence found = maximum_independent_set(graph, {}, {.work_limit = 20'000'000});
        EXPECT_TRUE(found.optimal && is_independent_set(graph, found.squares)) << describe(graph);
        EXPECT_EQ(found.size, size) << describe(graph);
    }
    const Domination rooks =
        minimum_dominating_set(graph_of("12x12", "rook", "plane", "c3"), {}, control);
    EXPECT_TRUE(rooks.optimal);
    EXPECT_EQ(rooks.size, 11U);
}

TEST(AnyGraph, ALongStripIsSweptWithoutItsCoordinates) {
    // Multiplying by 7 scatters the numbers of the 900 squares.
    EdgeList list{900, edges_of(graph_of("3x300", "wazir"))};
    for (Edge& edge : list.edges) {
        edge = {edge.source * 7 % 900, edge.target * 7 % 900};
    }
    const Domination found =
        minimum_dominating_set(make_graph(list), {}, {.work_limit = 200'000'000});
    EXPECT_TRUE(found.optimal);
    EXPECT_EQ(found.size, 226U);
}

TEST(AnyGraph, AHubDoesNotMakeASparseGraphTooLarge) {
    EdgeList star{20'000};
    for (Vertex leaf = 1; leaf < star.vertex_count; ++leaf) {
        star.edges.push_back({0, leaf});
    }
    const Graph graph = make_graph(star);
    EXPECT_EQ(maximum_independent_set(graph, {.count = true}).maximum_sets.count, BigInteger(1));
    EXPECT_EQ(minimum_dominating_set(graph, {total}).size, 2U);
}

TEST(AnyGraph, ResultsNameVerticesById) {
    const Graph graph = make_graph(EdgeList{4, {{0, 1}, {1, 2}}, {"left", "hub", "right", "lone"}});
    const Record record = to_record(graph, minimum_dominating_set(graph, {.list = true}));
    EXPECT_EQ(to_json(record.at("squares")), R"(["hub", "lone"])");
    EXPECT_EQ(to_json(record.at("sets")), R"([["hub", "lone"]])");
    EXPECT_EQ(minimum_dominating_set(graph, {total}).reason, "no vertex is next to lone");
}

TEST(Limits, TheBoundsHoldWhereverTheSearchStops) {
    const Graph graph = graph_of("14x14");
    for (std::uint64_t work = 1; work < 10'000'000; work *= 5) {
        const Domination found =
            minimum_dominating_set(graph, {.count = true}, {.work_limit = work});
        EXPECT_EQ(found.stop, StopReason::work_limit);
        EXPECT_LE(found.lower_bound, 32U);
        EXPECT_FALSE(found.minimum_sets.count);
        EXPECT_TRUE(!found.size || is_dominating_set(graph, found.squares));
    }
}

TEST(Limits, ProgressShowsBoundsThatOnlyImprove) {
    std::vector<Progress> seen;
    const Domination found = minimum_dominating_set(
        graph_of("13x13"), {},
        {.on_progress = [&](const Progress& each) { seen.push_back(each); }});
    ASSERT_GT(seen.size(), 2U);
    for (std::size_t place = 1; place < seen.size(); ++place) {
        EXPECT_GE(seen[place].lower, seen[place - 1].lower);
        EXPECT_LE(seen[place].upper, seen[place - 1].upper);
    }
    EXPECT_EQ(seen.back().lower, found.size);
}

TEST(Limits, LittleMemoryLeavesAValidSet) {
    const Graph graph = graph_of("20x20");
    const Domination found = minimum_dominating_set(graph, {}, {.memory_limit = 1'000'000});
    EXPECT_EQ(found.stop, StopReason::memory_limit);
    EXPECT_TRUE(is_dominating_set(graph, found.squares));
}

TEST(Limits, ThreadsDoNotChangeTheAnswer) {
    for (const char* sizes : {"17x17", "50x50"}) {
        const auto run = [&](unsigned threads) {
            return minimum_dominating_set(graph_of(sizes), {.seed = 3},
                                          {.work_limit = 60'000'000, .threads = threads});
        };
        const Domination alone = run(1);
        const Domination together = run(3);
        EXPECT_EQ(alone.squares, together.squares);
        EXPECT_EQ(alone.lower_bound, together.lower_bound);
    }
}

TEST(Verifiers, TellTheVariantsApart) {
    const Graph path = graph_of("1x6", "wazir");
    EXPECT_TRUE(is_dominating_set(path, {1, 4}, {independent}));
    EXPECT_FALSE(is_dominating_set(path, {1, 4}, {total}));
    EXPECT_TRUE(is_dominating_set(path, {0, 1, 4, 5}, {total}));
    EXPECT_FALSE(is_dominating_set(path, {0, 1, 4, 5}, {connected}));
    EXPECT_FALSE(is_dominating_set(path, {0, 1, 4}, {independent}));
    EXPECT_FALSE(is_dominating_set(path, {1, 4, 4}));
    EXPECT_FALSE(is_independent_set(path, {0, 2, 3}));
    EXPECT_THROW(static_cast<void>(is_independent_set(path, {6})), InputError);
}

}  // namespace
}  // namespace knightgraph::test
