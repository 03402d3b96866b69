#include "analysis/placement/long_run.hpp"

#include <fmt/format.h>

#include "analysis/set_cover/solver.hpp"

namespace knightgraph {
namespace placement {

set_cover::Journal open_journal(const Graph& graph, const LongRun& run, Budget& budget) {
    if (run.counts && (run.executor || !run.checkpoint.empty())) {
        throw InputError(fmt::format("{} serves the proof, and not {} or {}; drop one of them",
                                     mention(run.executor ? "executor" : "checkpoint"),
                                     mention("count"), mention("list")));
    }
    set_cover::Journal journal{.executor = run.executor};
    if (run.checkpoint.empty()) {
        return journal;
    }
    Meter meter(budget);
    Fingerprint question = Fingerprint().add(run.question).add(run.seed);
    NeighborCursor cursor(graph);
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const auto neighbors = cursor(vertex);
        meter.check(neighbors.size() + 1);
        question.add_all(neighbors);
    }
    journal.checkpoint.emplace(run.checkpoint, question);
    journal.load(budget);
    return journal;
}

}  // namespace placement

std::string solve_subproblem(std::string_view task, const SubproblemOptions& /*options*/,
                             const Control& control) {
    Budget budget(control);
    return set_cover::run_task(task, budget);
}

}  // namespace knightgraph
