// A task holds the whole problem, so any worker can run it, and can run it again.
#include "analysis/set_cover/branch_and_bound/tasks.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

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

template <class Lists>
void put_lists(PayloadWriter& payload, const Lists& lists) {
    payload.put(std::uint64_t{lists.size()});
    for (std::size_t list = 0; list < lists.size(); ++list) {
        payload.put_all(lists[list]);
    }
}

std::vector<Selection> get_lists(PayloadReader& payload) {
    std::vector<Selection> lists(payload.get_length(sizeof(std::uint64_t)));
    for (Selection& list : lists) {
        list = payload.get_all<Index>();
    }
    return lists;
}

/// The positions are left out, since only a sweep reads them.
void put_problem(PayloadWriter& payload, const Problem& problem) {
    payload.put(problem.goal);
    payload.put_all(problem.weights);
    for (const auto* rows : {&problem.column_lists, &problem.conflicts, &problem.links}) {
        put_lists(payload, *rows);
    }
    put_lists(payload, problem.symmetries);
}

Problem get_problem(PayloadReader& payload) {
    Problem problem;
    problem.goal = payload.get<Goal>();
    problem.weights = payload.get_all<Weight>();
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

void put_outcome(PayloadWriter& payload, const SubtreeResult& outcome) {
    put_lists(payload, outcome.solutions);
    put_paths(payload, outcome.open);
    payload.put(outcome.root_bound.has_value());
    payload.put(outcome.root_bound.value_or(0));
    put_pseudocosts(payload, outcome.observed);
    payload.put(outcome.work);
    payload.put_all(outcome.log);
}

SubtreeResult get_outcome(PayloadReader& payload, Index columns) {
    SubtreeResult outcome;
    outcome.solutions = get_lists(payload);
    outcome.open = get_paths(payload, columns);
    const bool has_bound = payload.get<std::uint8_t>() != 0;
    if (const auto bound = payload.get<Weight>(); has_bound) {
        outcome.root_bound = bound;
    }
    outcome.observed = get_pseudocosts(payload, columns);
    outcome.work = payload.get<Ticks>();
    outcome.log = get_text(payload);
    return outcome;
}

/// Task `task` of `count` has every `count`-th slice, because neighbours are alike in size.
std::string make_task(std::span<const Subproblem> slices, std::size_t task, std::size_t count) {
    StringOutput output;
    PayloadWriter payload(output);
    put_problem(payload, slices[0].problem);
    put_target(payload, slices[0].target);
    put_pseudocosts(payload, slices[0].pseudocosts);
    payload.put(slices[0].quota);
    std::vector<Decisions> starts;
    for (std::size_t slice = task; slice < slices.size(); slice += count) {
        starts.push_back(slices[slice].start);
    }
    put_paths(payload, starts);
    return sealed(output);
}

}  // namespace

SubtreeResult search_subtree(const Subproblem& subproblem) {
    return subproblem.problem.goal == Goal::packing ? search_packing_subtree(subproblem)
                                                    : search_cover_subtree(subproblem);
}

std::vector<SubtreeResult> search_elsewhere(std::span<const Subproblem> slices,
                                            const Executor& executor) {
    // An even number of tasks keeps two workers busy to the end of a round.
    const std::size_t count = std::min<std::size_t>(
        slices.size(), 2 + slices.size() * slices[0].quota / least_task_quota / 2 * 2);
    std::vector<std::string> tasks;
    tasks.reserve(count);
    for (std::size_t task = 0; task < count; ++task) {
        tasks.push_back(make_task(slices, task, count));
    }
    Budget& budget = slices[0].budget;
    const std::vector<std::string> results = executor(tasks, [&] { return budget.exhausted(); });
    if (results.size() != count ||
        (std::ranges::any_of(results, &std::string::empty) && !budget.exhausted())) {
        throw InputError(mention("executor") + " lost a task; have it return a result for each");
    }
    std::vector<SubtreeResult> outcomes(slices.size());
    for (std::size_t task = 0; task < count; ++task) {
        const bool was_run = !results[task].empty();
        PayloadReader payload = was_run ? unsealed(results[task]) : PayloadReader({});
        // The result of another task would prove something else.
        payload.require(!was_run || payload.get<std::uint64_t>() == seal_of(tasks[task]));
        for (std::size_t slice = task; slice < slices.size(); slice += count) {
            if (was_run) {
                outcomes[slice] = get_outcome(payload, slices[0].problem.columns());
            } else {
                outcomes[slice].open.push_back(slices[slice].start);
            }
        }
    }
    return outcomes;
}

std::string run_task(std::string_view task, Budget& budget) {
    PayloadReader payload = unsealed(task);
    const Problem problem = get_problem(payload);
    const Target target = get_target(payload);
    const Pseudocosts pseudocosts = get_pseudocosts(payload, problem.columns());
    const auto quota = payload.get<Ticks>();
    StringOutput output;
    PayloadWriter result(output);
    result.put(seal_of(task));
    for (const Decisions& start : get_paths(payload, problem.columns())) {
        put_outcome(result, search_subtree({problem, target, pseudocosts, start, quota, budget}));
    }
    return sealed(output);
}

void put_target(PayloadWriter& payload, const Target& target) {
    payload.put(target.limit);
    payload.put(target.every_orbit);
    payload.put(target.logged);
}

Target get_target(PayloadReader& payload) {
    return {payload.get<Weight>(), payload.get<std::uint8_t>() != 0,
            payload.get<std::uint8_t>() != 0};
}

void put_paths(PayloadWriter& payload, std::span<const Decisions> paths) {
    payload.put(std::uint64_t{paths.size()});
    for (const Decisions& path : paths) {
        payload.put(std::uint64_t{path.size()});
        for (const Decision& decision : path) {
            payload.put(Index{2 * decision.column + (decision.chosen ? 1 : 0)});
        }
    }
}

std::vector<Decisions> get_paths(PayloadReader& payload, Index columns) {
    std::vector<Decisions> paths;
    for (const Selection& codes : get_lists(payload)) {
        Decisions& path = paths.emplace_back();
        for (const Index code : codes) {
            payload.require(code / 2 < columns);
            path.push_back({code / 2, code % 2 == 1});
        }
    }
    return paths;
}

void put_pseudocosts(PayloadWriter& payload, const Pseudocosts& pseudocosts) {
    payload.put_all(pseudocosts.trials);
    for (const auto& [if_excluded, if_chosen] : pseudocosts.gains) {
        payload.put(if_excluded);
        payload.put(if_chosen);
    }
}

Pseudocosts get_pseudocosts(PayloadReader& payload, Index columns) {
    Pseudocosts pseudocosts;
    pseudocosts.trials = payload.get_all<std::array<Index, 2>>();
    payload.require(pseudocosts.trials.empty() || pseudocosts.trials.size() == columns);
    while (pseudocosts.gains.size() < pseudocosts.trials.size()) {
        pseudocosts.gains.push_back({payload.get<float>(), payload.get<float>()});
    }
    return pseudocosts;
}

std::string get_text(PayloadReader& payload) {
    std::string text(payload.get_length(1), '\0');
    payload.get_bytes(text.data(), text.size());
    return text;
}

}  // namespace knightgraph::set_cover
