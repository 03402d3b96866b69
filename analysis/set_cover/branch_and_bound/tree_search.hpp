#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/set_cover/branch_and_bound/tasks.hpp"

namespace knightgraph::set_cover {

/// An exact search that proceeds in rounds. Each round searches a batch of open nodes, each for a
/// fixed amount of work, and merges the outcomes in order. Neither the batch nor the amount depends
/// on the threads or the clock, so the answer does not either.
class TreeSearch {
public:
    /// Whether the problem is small enough for this search, given the memory.
    [[nodiscard]] static bool suits(const Problem& problem, const Budget& budget);
    [[nodiscard]] static Index max_columns(Goal goal) {
        return goal == Goal::packing ? 4096 : 1300;
    }

    explicit TreeSearch(const Problem& problem);

    /// Starts again from the root. The pseudocosts are kept.
    void begin(const Target& target);
    /// Runs one round, through the executor if there is one, and returns its work.
    Ticks advance(Budget& budget, const Executor& executor = {});

    /// All that is needed to go on, for `load` on the same problem.
    [[nodiscard]] std::string save() const;
    void load(std::string_view saved);
    /// The `TreeStep`s of a logged search that has finished without a solution.
    [[nodiscard]] std::string take_log();
    [[nodiscard]] std::size_t log_bytes() const { return log_bytes_; }

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] bool finished() const { return open_.empty(); }
    /// Those of the last round.
    [[nodiscard]] const std::vector<Selection>& solutions() const { return solutions_; }
    [[nodiscard]] std::optional<Weight> root_bound() const { return root_bound_; }

private:
    struct Log {
        Decisions start;
        std::string steps;
    };

    void merge(SubtreeResult& outcome);

    const Problem* problem_;
    Target target_;
    Pseudocosts pseudocosts_;
    std::vector<Decisions> open_;  ///< a stack
    std::vector<Selection> solutions_;
    std::optional<Weight> root_bound_;
    Ticks work_ = 0;
    std::vector<Log> logs_;  ///< of the slices so far
    std::size_t log_bytes_ = 0;
};

}  // namespace knightgraph::set_cover
