// Certificates, checkpoints and executors.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <knightgraph/domination.hpp>
#include <knightgraph/independence.hpp>

#include "analysis/placement/board_problem.hpp"
#include "analysis/set_cover/certificate/cut_sweep.hpp"
#include "analysis/set_cover/certificate/line_bound.hpp"
#include "analysis/set_cover/certificate/veripb.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/model/decomposition.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph::set_cover {
namespace {

class WithFiles : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::string folder = fmt::format("{}evidence-{}", testing::TempDir(), getpid());
    std::string proof = folder + "/proof.pbp";
    std::string checkpoint = folder + "/progress";
};

using LongRuns = WithFiles;

/// Runs each task twice, as after the loss of a worker.
SubproblemExecutor executor_that_counts(std::size_t& count) {
    return [&count](const std::vector<std::string>& tasks, const auto& /*should_stop*/) {
        std::vector<std::string> results;
        for (const std::string& task : tasks) {
            results.push_back(solve_subproblem(task));
            if (++count == 1) {
                EXPECT_EQ(solve_subproblem(task), results.back());
            }
        }
        return results;
    };
}

/// Repeats a search under a work limit until it ends, and counts the runs.
template <class Search>
auto in_stretches(Search search, std::uint64_t work, int& runs) {
    auto found = search(Control{.work_limit = work});
    for (runs = 1; found.stop != StopReason::none && runs < 500; ++runs) {
        found = search(Control{.work_limit = work});
    }
    return found;
}

TEST_F(LongRuns, ACheckpointCarriesEveryVariantThroughShortRuns) {
    using enum DominationVariant;
    for (const auto& [sizes, variant] :
         {std::pair{"14x14", plain}, std::pair{"15x15", total}, std::pair{"12x12", independent},
          std::pair{"8x8", connected}}) {
        std::filesystem::remove(checkpoint);
        const Graph graph = test::graph_of(sizes);
        const DominationOptions options{.variant = variant, .checkpoint = checkpoint};
        const auto search = [&](const Control& control) {
            return minimum_dominating_set(graph, options, control);
        };
        int runs = 0;
        const Domination found = in_stretches(search, 1'000'000, runs);
        EXPECT_GT(runs, 1) << sizes;
        EXPECT_TRUE(found.optimal) << sizes;
        EXPECT_EQ(found.size, minimum_dominating_set(graph, {variant}).size) << sizes;
        EXPECT_TRUE(is_dominating_set(graph, found.squares, {variant})) << sizes;
        EXPECT_EQ(search({}).squares, found.squares) << sizes;
    }
}

TEST_F(LongRuns, ACheckpointKeepsTheAnswerOnRandomGraphs) {
    for (const Graph& graph : test::random_graphs_of_every_kind(41, 30, 60)) {
        std::filesystem::remove(checkpoint);
        for (const std::uint64_t work : {0, 20'000, 200'000}) {
            static_cast<void>(
                maximum_independent_set(graph, {.checkpoint = checkpoint}, {.work_limit = work}));
        }
        const Independence found = maximum_independent_set(graph, {.checkpoint = checkpoint});
        EXPECT_TRUE(found.optimal) << test::describe(graph);
        EXPECT_EQ(found.size, maximum_independent_set(graph).size) << test::describe(graph);
        EXPECT_TRUE(is_independent_set(graph, found.squares)) << test::describe(graph);
    }
}

TEST_F(LongRuns, AnExecutorChangesNothing) {
    std::size_t tasks = 0;
    const SubproblemExecutor executor = executor_that_counts(tasks);
    const Graph graph = test::graph_of("15x15");
    const Domination there = minimum_dominating_set(graph, {.executor = executor});
    EXPECT_GT(tasks, 0U);
    EXPECT_TRUE(there.optimal);
    EXPECT_EQ(there.squares, minimum_dominating_set(graph).squares);
}

TEST_F(LongRuns, ALocalSearchGoesTheSameWayOnAnExecutor) {
    Budget budget({.threads = 1});
    const Graph graph = test::graph_of("19x19");
    for (const Problem& problem :
         {placement::domination_problem(graph, DominationVariant::plain, budget),
          placement::independence_problem(graph, budget)}) {
        std::size_t tasks = 0;
        const auto here = make_restarts(problem, 1, Persistence::endless);
        const auto there = make_restarts(problem, 1, Persistence::endless);
        there->use(executor_that_counts(tasks));
        for (int batch = 0; batch < 16; ++batch) {
            Bounds local{.cost = 1000, .bound = -1000};
            Bounds remote = local;
            EXPECT_EQ(here->advance(local, budget), there->advance(remote, budget));
            EXPECT_EQ(local.incumbent, remote.incumbent);
        }
        EXPECT_GT(tasks, 0U);
    }
}

TEST_F(LongRuns, ResultsThatAreLostSwappedOrDamagedAreRefused) {
    using Results = std::vector<std::string>;
    const std::vector<void (*)(Results&)> mishaps = {
        [](Results& results) { results.pop_back(); }, [](Results& results) { results[0].clear(); },
        [](Results& results) { results[0].swap(results[1]); },
        [](Results& results) { results[0][20] ^= 1; }};
    for (const auto mishap : mishaps) {
        std::size_t count = 0;
        const auto executor = [&](const Results& tasks, const std::function<bool()>& should_stop) {
            Results results = executor_that_counts(count)(tasks, should_stop);
            mishap(results);
            return results;
        };
        EXPECT_THROW(static_cast<void>(
                         minimum_dominating_set(test::graph_of("16x16"), {.executor = executor})),
                     InputError);
    }
    EXPECT_THROW(static_cast<void>(solve_subproblem("no task")), InputError);
}

/// Asks the VeriPB that `scripts/test --all` installs.
class CertificatesHeavy : public WithFiles {
protected:
    void SetUp() override {
        WithFiles::SetUp();
        // NOLINTNEXTLINE(concurrency-mt-unsafe): no thread is running.
        const char* build = std::getenv("KNIGHTGRAPH_BUILD");
        veripb = fmt::format("{}/veripb/bin/veripb", build != nullptr ? build : "build");
        if (!std::filesystem::exists(veripb)) {
            GTEST_SKIP() << veripb << " is missing";
        }
    }

    void expect_verified(const Graph& graph, DominationVariant variant, const std::string& lower,
                         const std::string& upper) const {
        FileOutput model(folder + "/model.opb");
        write_domination_model(model, graph, ModelFormat::opb, {variant});
        model.commit();
        const std::string command =
            fmt::format("'{}' '{}/model.opb' '{}' 2>&1", veripb, folder, proof);
        // NOLINTNEXTLINE(bugprone-command-processor): the words are the test's own.
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(popen(command.c_str(), "r"),
                                                                   pclose);
        std::string said(4096, ' ');
        said.resize(std::fread(said.data(), 1, said.size(), pipe.get()));
        EXPECT_TRUE(
            said.ends_with(fmt::format("s VERIFIED BOUNDS {} <= obj <= {}\n", lower, upper)))
            << test::describe(graph) << ' ' << to_string(variant) << '\n'
            << said;
    }

    void expect_verified(const Graph& graph, const Domination& found) const {
        expect_verified(graph, found.variant,
                        found.impossible ? "INF" : std::to_string(found.lower_bound),
                        found.size ? std::to_string(*found.size) : "INF");
    }

    /// Has `method` prove every part, whichever method the search would take, and returns the
    /// bound.
    template <class Method>
    Weight expect_verified_by(Method method, const Graph& graph, const Domination& least) {
        const Problem problem = placement::domination_problem(graph, least.variant, budget);
        const Decomposition parts(problem, budget);
        const std::vector<Selection> shares = parts.divide(least.squares);
        Journal journal;
        for (Index part = 0; part < parts.size(); ++part) {
            journal.parts.push_back(
                {.evidence = method(*parts.extract(part), std::ssize(shares[part]))});
        }
        FileOutput output(proof);
        const Weight bound = write_bounds_proof(
            output, {problem.rows(), problem.rows(), least.squares}, &problem, journal);
        output.commit();
        expect_verified(graph, least.variant, std::to_string(bound),
                        std::to_string(least.squares.size()));
        return bound;
    }

    std::string veripb;
    Budget budget{Control{}};
};

TEST_F(CertificatesHeavy, EachMethodIsAcceptedOnRandomGraphs) {
    const auto by_tree = [this](const Problem& part, Weight least) {
        TreeSearch tree(part);
        for (tree.begin({.limit = least - 1, .logged = true}); !tree.finished();) {
            tree.advance(budget);
        }
        return Evidence{Evidence::Kind::tree, least, tree.take_log()};
    };
    const auto by_sweep = [this](const Problem& part, Weight /*least*/) {
        const auto sweep = CutSweep::start(part);
        while (!sweep->finished()) {
            sweep->advance(1e9, budget);
        }
        return sweep->optimum().value_or(CutSweep::Optimum{}).evidence;
    };
    const auto by_lines = [](const Problem& part, Weight /*least*/) { return line_bound(part, 0); };
    for (const Graph& graph : test::random_graphs_of_every_kind(43, 24, 42)) {
        for (const auto variant : {DominationVariant::plain, DominationVariant::total}) {
            const Domination least = minimum_dominating_set(graph, {variant});
            const Domination found =
                minimum_dominating_set(graph, {.variant = variant, .certificate = proof});
            EXPECT_EQ(found.size, least.size) << test::describe(graph);
            EXPECT_EQ(found.optimal, least.optimal) << test::describe(graph);
            expect_verified(graph, found);
            if (!least.impossible) {
                EXPECT_EQ(expect_verified_by(by_tree, graph, least), std::ssize(least.squares));
                EXPECT_EQ(expect_verified_by(by_sweep, graph, least), std::ssize(least.squares));
                expect_verified_by(by_lines, graph, least);
            }
        }
    }
}

TEST_F(CertificatesHeavy, ARunCutShortProvesTheBoundsThatItReports) {
    for (const char* sizes : {"2x60", "14x14", "40x40"}) {
        const Graph graph = test::graph_of(sizes);
        for (const std::uint64_t work : {0, 30'000, 1'000'000, 10'000'000}) {
            expect_verified(
                graph, minimum_dominating_set(graph, {.certificate = proof}, {.work_limit = work}));
        }
    }
}

TEST_F(CertificatesHeavy, OneProofSpansRunsAndWorkers) {
    const Graph graph = test::graph_of("15x15");
    std::size_t tasks = 0;
    const auto search = [&](const Control& control) {
        return minimum_dominating_set(graph,
                                      {.checkpoint = checkpoint,
                                       .executor = executor_that_counts(tasks),
                                       .certificate = proof},
                                      control);
    };
    int runs = 0;
    const Domination found = in_stretches(search, 1'000'000, runs);
    EXPECT_GT(runs, 2);
    EXPECT_GT(tasks, 0U);
    EXPECT_TRUE(found.optimal);
    expect_verified(graph, found);
}

}  // namespace
}  // namespace knightgraph::set_cover
