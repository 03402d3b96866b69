#pragma once

#include <functional>

#include "analysis/set_cover/branch_and_bound/tree_search.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/progress/journal.hpp"
#include "analysis/set_cover/sweep/pareto_sweep.hpp"
#include "analysis/set_cover/sweep/sweep.hpp"

namespace knightgraph::set_cover {

/// Looks up the default memory limit once, for a search that asks for it in every part.
[[nodiscard]] Control with_memory_limit(Control control);

/// The most memory that the sweeps of one call may take together.
[[nodiscard]] double sweep_memory(const Budget& budget);

/// Closes the gap on one part of a problem from both sides. A local search, a tree search and a
/// sweep take turns, by the work that each has had; the first to settle the matter ends it.
/// Work is counted and not timed, so the answer is the same for any number of threads.
class PartSolver final : public PartSearch {
public:
    /// `problem` must outlive this.
    PartSolver(const Problem& problem, Bounds bounds, std::uint64_t seed, Budget& budget);
    PartSolver(const PartSolver&) = delete;
    PartSolver& operator=(const PartSolver&) = delete;

    Ticks advance(double sweep_bytes, Budget& budget) override;
    void save(PartRecord& record) const override;
    void resume(const PartRecord& record, const Executor& executor) override;

    [[nodiscard]] const Bounds& bounds() const override { return bounds_; }
    [[nodiscard]] bool finished() const override {
        return bounds_.solved() || (!primal_ && !tree_ && !dual_ && !pareto_ && !sweep_);
    }
    [[nodiscard]] Ticks work() const override {
        return primal_work_ + dual_work_ + tree_work_ + sweep_work_;
    }

private:
    Ticks advance_heuristic(std::unique_ptr<Heuristic>& heuristic, Budget& budget);
    Ticks advance_tree(Budget& budget);
    [[nodiscard]] bool is_turn_of_sweep() const;
    Ticks advance_sweep(double sweep_bytes, Budget& budget);

    const Problem& problem_;
    Bounds bounds_;
    Executor executor_;
    std::unique_ptr<Heuristic> primal_;
    std::unique_ptr<TreeSearch> tree_;
    std::unique_ptr<Heuristic> dual_;  ///< shares the turns of the tree
    std::unique_ptr<ParetoSweep> pareto_;
    std::unique_ptr<Sweep> sweep_;  ///< for a problem that `pareto_` cannot take
    Ticks primal_work_ = 0;
    Ticks dual_work_ = 0;
    Ticks tree_work_ = 0;
    Ticks sweep_work_ = 0;
};

struct SolveOptions {
    std::uint64_t seed = 0;
    /// Told the cost and the bound of the whole problem as they improve.
    std::function<void(Weight cost, Weight bound)> on_change = {};
    /// If set, the search goes on from it and keeps it up to date.
    Journal* journal = nullptr;
};

/// Improves on `bounds`, which has a solution, until it is settled or the budget is spent.
/// If every method gives up first, it stops the budget and says why.
void solve(const Problem& problem, Bounds& bounds, const SolveOptions& options, Budget& budget);

/// What a worker does with a task of an `Executor`. Throws `InputError` for bytes that are no task.
[[nodiscard]] std::string run_task(std::string_view task, Budget& budget);

}  // namespace knightgraph::set_cover
