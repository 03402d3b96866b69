#include "analysis/set_cover/model/round.hpp"

#include <algorithm>

#include <knightgraph/version.hpp>

namespace knightgraph::set_cover {
namespace {

/// The work that makes a task worth sending. Most slices end long before their quota.
constexpr Ticks least_task_quota = 500'000'000;

/// Guards against a worker of another release, and against bytes that were changed on the way.
std::uint64_t seal_of(std::string_view bytes) {
    return Fingerprint().add(version()).add(bytes).value();
}

std::string sealed(StringOutput& output) {
    std::string bytes = output.take();
    PayloadWriter(output).put(seal_of(bytes));
    return bytes += output.take();
}

PayloadReader unsealed(std::string_view bytes) {
    const std::size_t size = bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t));
    PayloadReader seal(bytes.substr(size));
    seal.require(seal.get<std::uint64_t>() == seal_of(bytes.substr(0, size)));
    return PayloadReader(bytes.substr(0, size));
}

void put_problem(PayloadWriter& payload, const Problem& problem) {
    payload.put(problem.goal);
    payload.put_all(problem.weights);
    payload.put_all(problem.positions);
    for (const auto* rows : {&problem.column_lists, &problem.conflicts, &problem.links}) {
        put_lists(payload, *rows);
    }
    put_lists(payload, problem.symmetries);
}

Problem get_problem(PayloadReader& payload) {
    Problem problem;
    problem.goal = payload.get<Goal>();
    problem.weights = payload.get_all<Weight>();
    problem.positions = payload.get_all<std::uint64_t>();
    for (auto* rows : {&problem.column_lists, &problem.conflicts, &problem.links}) {
        for (const Selection& list : get_lists(payload)) {
            rows->add(list);
            rows->close();
        }
    }
    problem.row_lists = problem.column_lists.transposed(problem.columns());
    problem.symmetries = get_lists(payload);
    return problem;
}

}  // namespace

void run_elsewhere(const Round& round, const Executor& executor, Budget& budget) {
    // An even number of tasks keeps two workers busy to the end of a round.
    const std::size_t count =
        std::min<std::size_t>(round.jobs, 2 + round.jobs * round.quota / least_task_quota / 2 * 2);
    // A task has every `count`-th job, because neighbours are alike in size.
    std::vector<std::vector<std::size_t>> shares(count);
    for (std::size_t job = 0; job < round.jobs; ++job) {
        shares[job % count].push_back(job);
    }
    std::vector<std::string> tasks;
    for (const std::vector<std::size_t>& share : shares) {
        StringOutput output;
        PayloadWriter payload(output);
        payload.put(round.kind);
        put_problem(payload, round.problem);
        round.put_jobs(payload, share);
        tasks.push_back(sealed(output));
    }
    const std::vector<std::string> results = executor(tasks, [&] { return budget.exhausted(); });
    if (results.size() != count ||
        (std::ranges::any_of(results, &std::string::empty) && !budget.exhausted())) {
        throw InputError(mention("executor") + " lost a task; have it return a result for each");
    }
    for (std::size_t task = 0; task < count; ++task) {
        if (results[task].empty()) {
            continue;
        }
        PayloadReader payload = unsealed(results[task]);
        // The result of another task would prove something else.
        payload.require(payload.get<std::uint64_t>() == seal_of(tasks[task]));
        for (const std::size_t job : shares[task]) {
            round.get_outcome(payload, job);
        }
    }
}

std::string answer_task(
    std::string_view task,
    const std::function<void(JobKind, const Problem&, PayloadReader&, PayloadWriter&)>& run_jobs) {
    PayloadReader jobs = unsealed(task);
    const auto kind = jobs.get<JobKind>();
    const Problem problem = get_problem(jobs);
    StringOutput output;
    PayloadWriter outcomes(output);
    outcomes.put(seal_of(task));
    run_jobs(kind, problem, jobs, outcomes);
    return sealed(output);
}

std::vector<Selection> get_lists(PayloadReader& payload) {
    std::vector<Selection> lists(payload.get_length(sizeof(std::uint64_t)));
    for (Selection& list : lists) {
        list = payload.get_all<Index>();
    }
    return lists;
}

}  // namespace knightgraph::set_cover
