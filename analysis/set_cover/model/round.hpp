#pragma once

// A round of jobs as tasks for other processes. A task holds the whole problem, so any worker can
// run it, and can run it again.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/set_cover/model/problem.hpp"
#include "src/core/io/checkpoint.hpp"

namespace knightgraph::set_cover {

/// Has `run_task` applied to each task. Once `should_stop`, it may leave results empty.
using Executor = std::function<std::vector<std::string>(const std::vector<std::string>& tasks,
                                                        const std::function<bool()>& should_stop)>;

enum class JobKind : std::uint8_t { slice, restart };

/// Jobs on one problem that do not depend on each other.
struct Round {
    JobKind kind;
    const Problem& problem;
    std::size_t jobs;
    Ticks quota;  ///< of each job
    /// Writes what a worker needs for these jobs.
    std::function<void(PayloadWriter&, std::span<const std::size_t> jobs)> put_jobs;
    /// Called for each job that was run, in the order in which its task had them.
    std::function<void(PayloadReader&, std::size_t job)> get_outcome;
};

/// Only a spent budget leaves jobs unrun. Throws `InputError` for a lost or damaged result.
void run_elsewhere(const Round& round, const Executor& executor, Budget& budget);

/// The other end: `run_jobs` reads the jobs and writes their outcomes. Throws `InputError` for
/// bytes that are no task.
[[nodiscard]] std::string answer_task(
    std::string_view task,
    const std::function<void(JobKind, const Problem&, PayloadReader&, PayloadWriter&)>& run_jobs);

template <class Lists>
void put_lists(PayloadWriter& payload, const Lists& lists) {
    payload.put(std::uint64_t{lists.size()});
    for (std::size_t list = 0; list < lists.size(); ++list) {
        payload.put_all(lists[list]);
    }
}

[[nodiscard]] std::vector<Selection> get_lists(PayloadReader& payload);

}  // namespace knightgraph::set_cover
