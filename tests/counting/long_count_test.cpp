// Checkpoints, executors, limits and refusals.

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <unistd.h>

#include <knightgraph/count.hpp>
#include <knightgraph/tour_count.hpp>

#include "analysis/counting/kinds/set_count.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using test::graph_of;

class LongCount : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path_); }

    [[nodiscard]] const std::string& path() const { return path_; }

    /// Runs again and again with too little work for the whole, until the count is done. The
    /// work grows, since a run that cannot finish one stage has nothing to save.
    CountSeries in_instalments(std::span<const Graph> graphs, CountOptions options,
                               std::uint64_t work) {
        std::filesystem::remove(path_);
        options.checkpoint = path_;
        for (int run = 0; run < 200; ++run, work += work / 16) {
            CountSeries series = count_series(graphs, options, {.work_limit = work, .threads = 2});
            if (series.counts.back().count) {
                EXPECT_GT(run, 1);
                return series;
            }
            EXPECT_EQ(series.counts.back().stop, StopReason::work_limit);
        }
        throw std::runtime_error("the count makes no progress");
    }

private:
    std::string path_ =
        std::filesystem::temp_directory_path() / ("knightgraph-count-" + std::to_string(getpid()));
};

TEST_F(LongCount, GoesOnFromItsCheckpoint) {
    const std::vector<std::pair<std::vector<Graph>, CountOptions>> jobs{
        {{graph_of("12x12")}, {}},
        {{graph_of("8x8")}, {CountKind::matchings}},
        {{graph_of("9x9")}, {CountKind::independent_sets, true}},
        {{graph_of("7x7"), graph_of("7x8"), graph_of("7x10")}, {CountKind::dominating_sets}},
        {{graph_of("10x10"), graph_of("11x11"), graph_of("12x12")}, {}}};
    for (const auto& [graphs, options] : jobs) {
        const CountSeries whole = count_series(graphs, options);
        const CountSeries pieced = in_instalments(graphs, options, 1'000'000);
        // The finished checkpoint holds the answer.
        CountOptions saved = options;
        saved.checkpoint = path();
        const CountSeries again = count_series(graphs, saved, {.work_limit = 100'000});
        for (std::size_t index = 0; index < graphs.size(); ++index) {
            EXPECT_EQ(to_json(to_record(pieced.counts[index])),
                      to_json(to_record(whole.counts[index])));
            EXPECT_EQ(again.counts[index].count, whole.counts[index].count);
        }
    }
}

TEST_F(LongCount, RefusesAnotherCountsCheckpointAndADamagedOne) {
    const Graph graph = graph_of("6x6");
    ASSERT_TRUE(count_objects(graph, {.checkpoint = path()}).count);
    const auto refuses = [&](const Graph& other, CountOptions options) {
        options.checkpoint = path();
        EXPECT_THROW((void)count_objects(other, options), InputError);
    };
    refuses(graph, {CountKind::matchings});
    refuses(graph, {.by_size = true});
    refuses(graph, {.order = CountOrder::alternate});
    refuses(graph_of("6x6", "king"), {});
    refuses(graph_of("6x6", "knight", "plane", "a1"), {});
    refuses(graph_of("6x6", "knight", "torus"), {});
    std::fstream(path()).seekp(60).put('?');
    refuses(graph, {});
}

/// Runs each task here, and counts them.
CountExecutor counting_executor(std::size_t& count) {
    return [&count](const std::vector<std::string>& tasks, const auto& /*should_stop*/) {
        std::vector<std::string> results;
        results.reserve(tasks.size());
        for (const std::string& task : tasks) {
            results.push_back(run_count_task(task));
        }
        count += tasks.size();
        return results;
    };
}

TEST(CountExecutor, GivesTheSameSetsAndMatchings) {
    for (const CountKind kind :
         {CountKind::dominating_sets, CountKind::matchings, CountKind::minimal_dominating_sets}) {
        // The counts of the first two outgrow a limb, and the states of the last a word.
        const Graph graph = graph_of(kind == CountKind::minimal_dominating_sets ? "5x5" : "4x24");
        std::size_t tasks = 0;
        const auto terms = [&](const CountExecutor& executor) {
            Budget budget({});
            counting::Resources resources(budget);
            resources.executor = executor;
            resources.remote_states = 100;
            counting::Findings findings;
            counting::count_sets({&graph, 1}, {kind, kind == CountKind::dominating_sets}, resources,
                                 findings, {.part_states = 20});
            return findings.counts;
        };
        EXPECT_EQ(terms(counting_executor(tasks)), terms({}));
        EXPECT_GT(tasks, 10);
    }
}

TEST(CountExecutorHeavy, GivesTheSameToursAndCycles) {
    std::size_t tasks = 0;
    const CountExecutor executor = counting_executor(tasks);
    EXPECT_EQ(count_closed_tours(graph_of("7x8"), {.executor = executor}).undirected,
              BigInteger(34'524'432'316));
    EXPECT_EQ(std::exchange(tasks, 0), 4);
    EXPECT_EQ(
        count_objects(graph_of("6x7"), {.kind = CountKind::cycles, .executor = executor}).count,
        BigInteger(175'883'898'156));
    EXPECT_GT(tasks, 4);
}

TEST(CountExecutor, MustAnswerEveryTask) {
    const CountExecutor lazy = [](const auto& tasks, const auto& /*should_stop*/) {
        return std::vector<std::string>(tasks.size());
    };
    EXPECT_THROW(
        (void)count_objects(graph_of("10x10"), {.kind = CountKind::matchings, .executor = lazy}),
        InputError);
    EXPECT_THROW((void)run_count_task("no task of a count"), InputError);
}

TEST(CountLimits, RefusesWhatClearlyCannotFit) {
    const Control brief{.work_limit = 100'000'000, .memory_limit = std::uint64_t{16} << 30U};
    EXPECT_THROW((void)count_objects(graph_of("20x20"), {CountKind::matchings}, brief),
                 TooLargeError);
    EXPECT_THROW((void)count_objects(graph_of("16x16"), {CountKind::dominating_sets}, brief),
                 TooLargeError);
    EXPECT_THROW((void)count_objects(graph_of("30x30"), {}, brief), TooLargeError);
    EXPECT_THROW((void)count_objects(graph_of("1000x1000"), {}, brief), TooLargeError);
    const std::vector graphs{graph_of("4x4"), graph_of("30x30")};
    const CountSeries series = count_series(graphs, {}, brief);
    EXPECT_EQ(series.counts[0].count, BigInteger(1365));
    EXPECT_EQ(series.counts[1].stop, StopReason::memory_limit);
}

TEST(CountLimits, ForeseesThatToursCyclesAndPathsCannotFit) {
    const Control brief{.work_limit = 1'000'000'000, .memory_limit = std::uint64_t{16} << 30U};
    EXPECT_EQ(count_closed_tours(graph_of("12x12"), {}, brief).stop, StopReason::memory_limit);
    for (const CountKind kind : {CountKind::cycles, CountKind::paths}) {
        EXPECT_THROW((void)count_objects(graph_of("10x10"), {kind}, brief), TooLargeError);
    }
}

TEST(CountLimits, AForecastSparesACountThatFits) {
    // The wazir's sweep changes its order at a width of 13, which looks like sudden growth.
    const Control brief{.work_limit = 200'000'000, .memory_limit = std::uint64_t{8} << 30U};
    EXPECT_EQ(count_closed_tours(graph_of("18x18", "wazir"), {}, brief).stop,
              StopReason::work_limit);
}

TEST(CountLimits, StopsAtTheMemoryLimit) {
    const Count count =
        count_objects(graph_of("10x10"), {CountKind::dominating_sets}, {.memory_limit = 4 << 20});
    EXPECT_EQ(count.stop, StopReason::memory_limit);
    EXPECT_FALSE(count.count);
}

TEST(CountLimits, WideButSparseFrontiersAreWithinReach) {
    // The sum over k of C(10, k)^2 k!.
    EXPECT_EQ(count_objects(graph_of("10x10", "rook")).count, BigInteger(234'662'231));
    // A star has the subsets of its leaves and the centre alone.
    EdgeList star{61};
    for (Vertex leaf = 1; leaf <= 60; ++leaf) {
        star.edges.push_back({0, leaf});
    }
    EXPECT_EQ(count_objects(make_graph(star)).count, BigInteger((std::uint64_t{1} << 60U) + 1));
}

}  // namespace
}  // namespace knightgraph
