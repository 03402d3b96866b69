// Given ends, classes under symmetry, strips, cycles and paths, against plain enumeration.

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <knightgraph/symmetry.hpp>
#include <knightgraph/tour_count.hpp>

#include "analysis/counting/tours/cycle_count.hpp"
#include "src/core/random.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/published.hpp"

namespace knightgraph {
namespace {

using test::describe;
using test::graph_of;
using Route = std::vector<Vertex>;
using MoveSet = std::vector<std::pair<Vertex, Vertex>>;

/// Visits every directed path. Gives up, and returns false, after `most` of them.
bool for_each_path(const Graph& graph, std::size_t most,
                   const std::function<void(const Route&)>& visit) {
    std::vector<Route> neighbors;
    neighbors.reserve(graph.vertex_count());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        neighbors.push_back(graph.neighbors(vertex));
    }
    Route path;
    std::vector<char> used(graph.vertex_count());
    const std::function<void(Vertex)> extend = [&](Vertex vertex) {
        if (used[vertex] == 0 && most > 0) {
            --most;
            used[vertex] = 1;
            path.push_back(vertex);
            visit(path);
            std::ranges::for_each(neighbors[vertex], std::cref(extend));
            path.pop_back();
            used[vertex] = 0;
        }
    };
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        extend(vertex);
    }
    return most > 0;
}

MoveSet moves_of(const Route& tour, bool closed, const Route& map) {
    MoveSet moves;
    for (std::size_t index = closed ? 0 : 1; index < tour.size(); ++index) {
        moves.emplace_back(
            std::minmax(map[tour[(index + tour.size() - 1) % tour.size()]], map[tour[index]]));
    }
    std::ranges::sort(moves);
    return moves;
}

/// Expects the numbers of those directed `tours` that fit the options.
void expect_classes(const Graph& graph, const std::vector<Route>& tours, bool closed,
                    const TourCountOptions& options) {
    const std::set<std::optional<Vertex>> ends{options.start, options.end};
    std::vector<Route> maps;
    for (const Symmetry& symmetry : graph_symmetries(graph, {.translations = true}).elements) {
        Route map = vertex_permutation(symmetry, graph);
        if (std::ranges::all_of(ends, [&](auto end) { return !end || ends.contains(map[*end]); })) {
            maps.push_back(std::move(map));
        }
    }
    std::set<MoveSet> seen;
    std::uint64_t classes = 0;
    for (const Route& tour : tours) {
        const bool fits = closed ? tour.size() > 2 && graph.adjacent(tour.front(), tour.back())
                                 : options.start.value_or(tour.front()) == tour.front() &&
                                       options.end.value_or(tour.back()) == tour.back();
        if (fits && !seen.contains(moves_of(tour, closed, maps.front()))) {
            ++classes;
            for (const Route& map : maps) {
                seen.insert(moves_of(tour, closed, map));
            }
        }
    }
    const TourCount count = (closed ? count_closed_tours : count_open_tours)(graph, options, {});
    EXPECT_EQ(count.undirected, BigInteger(seen.size())) << describe(graph) << closed;
    if (options.up_to_symmetry) {
        EXPECT_EQ(count.up_to_symmetry, BigInteger(classes)) << describe(graph) << closed;
    }
}

TEST(TourVariants, EndsAndClassesMatchEnumeration) {
    std::vector<Graph> graphs = test::random_graphs_of_every_kind(81, 200, 10);
    graphs.insert(graphs.end(),
                  {graph_of("4x4", "wazir"), graph_of("3x3", "king"), graph_of("2x2x3", "wazir"),
                   graph_of("3x4", "wazir", "torus"), graph_of("3x4", "wazir", "klein"),
                   graph_of("2x6", "wazir", "mobius"), graph_of("3x3", "knight", "torus"),
                   graph_of("3x4", "knight", "mobius"), graph_of("3x7"), graph_of("3x5", "wazir"),
                   graph_of("3x3", "king", "plane", "b2")});
    Random random(82);
    int telling = 0;
    for (const Graph& graph : graphs) {
        std::vector<Route> tours;
        const bool complete = for_each_path(graph, graph.vertex_count() > 10 ? 400'000 : 30'000,
                                            [&](const Route& path) {
                                                if (path.size() == graph.vertex_count()) {
                                                    tours.push_back(path);
                                                }
                                            });
        if (!complete) {
            continue;
        }
        const Route some = tours.empty() ? Route{0} : tours[random.below(tours.size())];
        const bool classes = graph.has_board();
        expect_classes(graph, tours, true, {.up_to_symmetry = classes});
        expect_classes(graph, tours, false, {.up_to_symmetry = classes});
        expect_classes(graph, tours, false, {{}, some.back(), classes});
        expect_classes(graph, tours, false, {some.front(), some.back(), classes});
        expect_classes(graph, tours, false, {0, graph.vertex_count() - 1, classes});
        telling += tours.size() > 10 ? 1 : 0;
    }
    EXPECT_GT(telling, 30);
}

TEST(TourVariants, TheEndsOfOneStartAddUp) {
    const Graph graph = graph_of("5x6");
    std::uint64_t sum = 0;
    for (Vertex end = 0; end < graph.vertex_count(); ++end) {
        sum += std::stoull(count_open_tours(graph, {7, end}).directed->to_string());
    }
    EXPECT_EQ(count_open_tours(graph, {.start = 7}).directed, BigInteger(sum));
}

TEST(TourVariants, MatchesPublishedClasses) {
    for (const test::Published& row : test::published("closed_tours_up_to_symmetry")) {
        if (row.board != "8x8") {
            EXPECT_EQ(count_closed_tours(row.graph(), {.up_to_symmetry = true}).up_to_symmetry,
                      BigInteger::parse(row.value))
                << row.describe();
        }
    }
}

TEST(TourVariantsHeavy, MatchesThePublishedToursThatTheHalfTurnFixes) {
    for (const test::Published& row : test::published("closed_tours_fixed_by_half_turn")) {
        const Graph graph = row.graph();
        Budget budget({});
        counting::Resources resources(budget);
        const CompactGraph squares(graph, budget);
        std::vector<Route> orders{Route(graph.vertex_count())};
        std::iota(orders[0].begin(), orders[0].end(), 0);
        const Route half_turn(orders[0].rbegin(), orders[0].rend());
        EXPECT_EQ(counting::count_fixed_by(half_turn, {squares}, orders, resources),
                  counting::Limbs{std::stoull(row.value)});
    }
}

TEST(TourVariants, RefusesClassesThatItCannotCount) {
    EXPECT_THROW(
        (void)count_closed_tours(test::without_board(graph_of("5x6")), {.up_to_symmetry = true}),
        InputError);
    EXPECT_THROW(
        (void)count_closed_tours(graph_of("2x100", "wazir", "cylinder"), {.up_to_symmetry = true}),
        TooLargeError);
}

std::vector<Graph> strip(const char* sizes, const char* piece, int first, int last, int step = 1) {
    std::vector<Graph> graphs;
    for (int length = first; length <= last; length += step) {
        graphs.push_back(graph_of(fmt::format(fmt::runtime(sizes), length), piece));
    }
    return graphs;
}

void expect_same_one_by_one(const std::vector<Graph>& graphs, const TourSeriesOptions& options) {
    const TourCountSeries series = count_tour_series(graphs, options);
    ASSERT_EQ(series.counts.size(), graphs.size());
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const TourCount alone = count_tour_series({&graphs[index], 1}, options).counts.front();
        EXPECT_EQ(series.counts[index].directed, alone.directed) << describe(graphs[index]);
        EXPECT_EQ(series.counts[index].up_to_symmetry, alone.up_to_symmetry);
    }
}

TEST(TourSeries, OneSweepMatchesEachLengthAlone) {
    const std::vector<std::pair<const char*, const char*>> strips{
        {"3x{}", "knight"}, {"{}x4", "knight"},       {"1x{}", "wazir+dabbaba"},
        {"3x{}", "king"},   {"2x{}x2", "wazir"},      {"3x{}", "wazir"},
        {"1x{}", "wazir"},  {"2x{}", "knight+wazir"}, {"2x{}", "camel+wazir"},
        {"2x{}", "knight"}};
    for (const auto& [sizes, piece] : strips) {
        const std::vector<Graph> graphs = strip(sizes, piece, 1, 11);
        expect_same_one_by_one(graphs, {.up_to_symmetry = true});
        expect_same_one_by_one(graphs, {.closed = false});
        const std::vector<Graph> some = strip(sizes, piece, 3, 12, 3);
        const Square last = some.front().square(some.front().vertex_count() - 1);
        expect_same_one_by_one(some, {.closed = false, .end = last});
        expect_same_one_by_one(some, {false, some.front().square(0), last});
    }
    std::vector<Graph> tubes;
    for (int length = 1; length <= 9; ++length) {
        tubes.push_back(graph_of(fmt::format("{}x3", length), "knight", "cylinder"));
    }
    expect_same_one_by_one(tubes, {.closed = false});
    EXPECT_EQ(count_tour_series(tubes).counts.back().reason,
              "counted by one sweep along the strip");
}

/// The order of the shortest recurrence that the counts obey modulo a prime, by their Hankel rank.
std::size_t hankel_rank(std::span<const TourCount> counts) {
    constexpr std::uint64_t prime = 1'000'000'007;
    std::vector<std::uint64_t> terms;
    for (const TourCount& count : counts) {
        std::uint64_t& term = terms.emplace_back();
        for (const char digit : count.undirected.value().to_string()) {
            term = ((10 * term) + static_cast<std::uint64_t>(digit - '0')) % prime;
        }
    }
    const std::size_t size = terms.size() / 2;
    std::vector<std::pair<std::size_t, std::vector<std::uint64_t>>> basis;
    for (std::size_t first = 0; first < size; ++first) {
        const auto window = std::span(terms).subspan(first, size);
        std::vector<std::uint64_t> row(window.begin(), window.end());
        for (const auto& [pivot, other] : basis) {
            const std::uint64_t factor = prime - row[pivot];
            for (std::size_t index = 0; index < size; ++index) {
                row[index] = ((row[index] * other[pivot]) + (factor * other[index])) % prime;
            }
        }
        const auto pivot = std::ranges::find_if(row, std::identity()) - row.begin();
        if (std::cmp_less(pivot, size)) {
            basis.emplace_back(pivot, row);
        }
    }
    return basis.size();
}

TEST(TourSeries, TheTransferBoundHolds) {
    for (const auto& [sizes, piece, closed, step] : {std::tuple{"3x{}", "knight", true, 2},
                                                     {"3x{}", "knight", true, 1},
                                                     {"3x{}", "wazir", false, 1},
                                                     {"2x{}", "king", false, 1},
                                                     {"2x{}", "wazir", true, 1}}) {
        const auto series = count_tour_series(strip(sizes, piece, 4, 130, step), {closed});
        ASSERT_TRUE(series.transfer) << piece;
        const std::size_t order =
            hankel_rank(std::span(series.counts).subspan(series.transfer->from));
        EXPECT_GT(order, 0U);
        EXPECT_LE(order, series.transfer->states) << piece;
        EXPECT_LT(series.transfer->states, 400U) << piece;
    }
}

TEST(TourSeries, ALimitKeepsTheLengthsThatAreFinished) {
    const auto series =
        count_tour_series(strip("5x{}", "knight", 6, 60, 2), {}, {.work_limit = 2'000'000});
    EXPECT_EQ(series.counts.front().undirected, BigInteger(8));
    EXPECT_EQ(series.counts.back().stop, StopReason::work_limit);
    EXPECT_FALSE(series.counts.back().undirected);
}

TEST(CyclesAndPaths, MatchEnumeration) {
    int telling = 0;
    for (const Graph& graph : test::random_graphs_of_every_kind(83, 120, 12)) {
        std::vector<std::uint64_t> paths;
        std::vector<std::uint64_t> cycles;
        const auto add = [](std::vector<std::uint64_t>& sums, std::size_t size) {
            sums.resize(std::max(sums.size(), size + 1));
            ++sums[size];
        };
        const bool complete = for_each_path(graph, 20'000, [&](const Route& path) {
            if (path.front() < path.back()) {
                add(paths, path.size() - 1);
            }
            if (path.size() > 2 && path[1] < path.back() && path[0] == std::ranges::min(path) &&
                graph.adjacent(path.front(), path.back())) {
                add(cycles, path.size());
            }
        });
        for (const auto& [kind, sums] :
             {std::pair{CountKind::paths, paths}, {CountKind::cycles, cycles}}) {
            if (complete) {
                EXPECT_EQ(count_objects(graph, {kind, true}).by_size,
                          std::vector<BigInteger>(sums.begin(), sums.end()))
                    << describe(graph);
                EXPECT_EQ(count_objects(graph, {kind, false, CountOrder::alternate}).count,
                          BigInteger(std::accumulate(sums.begin(), sums.end(), std::uint64_t{0})));
            }
        }
        telling += complete && !cycles.empty() ? 1 : 0;
    }
    EXPECT_GT(telling, 20);
}

TEST(CyclesAndPaths, MatchPublishedCounts) {
    for (const auto& [quantity, cells] : {std::pair{"cycles", 36U}, {"paths", 25U}}) {
        for (const test::Published& row : test::published(quantity, cells)) {
            EXPECT_EQ(count_objects(row.graph(), {parse_count_kind(quantity)}).count,
                      BigInteger::parse(row.value))
                << row.describe();
        }
    }
    EXPECT_EQ(count_objects(graph_of("5x6"), {CountKind::cycles, true}).by_size->back(),
              BigInteger(8));
}

/// Expects that runs which a limit keeps ending reach the same answer through their checkpoint.
/// `answer` gives JSON.
void expect_resumed(std::uint64_t work,
                    const std::function<std::string(const std::string&, const Control&)>& answer) {
    const std::string path = testing::TempDir() + "tour_count.checkpoint";
    std::filesystem::remove(path);
    const auto is_cut_short = [&](const std::string& file) {
        return answer(file, {.work_limit = work}).find("unresolved") != std::string::npos;
    };
    while (is_cut_short(path)) {
        work += work / 4;
    }
    EXPECT_TRUE(is_cut_short(""));
    EXPECT_EQ(answer(path, {}), answer("", {}));
    std::filesystem::remove(path);
}

TEST(TourCheckpoint, GoesOnWhereALimitEndedIt) {
    for (const char* holes : {"", "a1,b3"}) {
        const Graph graph = graph_of("6x7", "knight", "plane", holes);
        expect_resumed(50'000, [&](const std::string& path, const Control& control) {
            return to_json(
                to_record(graph, count_open_tours(graph, {{}, {}, true, path}, control)));
        });
    }
    const std::vector<Graph> graphs = strip("5x{}", "knight", 6, 14, 2);
    expect_resumed(100'000, [&](const std::string& path, const Control& control) {
        std::string text;
        for (const TourCount& count :
             count_tour_series(graphs, {.checkpoint = path}, control).counts) {
            text += to_json(to_record(graphs.back(), count));
        }
        return text;
    });
    expect_resumed(20'000, [](const std::string& path, const Control& control) {
        return to_json(to_record(count_objects(
            graph_of("5x6"), {.kind = CountKind::cycles, .by_size = true, .checkpoint = path},
            control)));
    });
}

}  // namespace
}  // namespace knightgraph
