#include "analysis/set_cover/solver.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "analysis/set_cover/certificate/prover.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/model/allowance.hpp"
#include "analysis/set_cover/model/decomposition.hpp"

namespace knightgraph::set_cover {
namespace {

constexpr Index tiny_columns = 24;  ///< a sweep settles so few faster than any search starts
constexpr Index small_packing = 128;
constexpr std::size_t dense_conflicts = 100;  ///< a column; a window would leave none free to move
constexpr Ticks first_turn = 20'000'000;

}  // namespace

Control with_memory_limit(Control control) {
    if (!control.memory_limit) {
        control.memory_limit = default_memory_limit();
    }
    return control;
}

double sweep_memory(const Budget& budget) {
    constexpr double most = 1e9;
    return std::min(most, static_cast<double>(budget.memory_limit()) / 2);
}

PartSolver::PartSolver(const Problem& problem, Bounds bounds, std::uint64_t seed, Budget& budget)
    : problem_(problem), bounds_(std::move(bounds)) {
    bounds_.bound = std::max(bounds_.bound, quick_bound(problem_));
    if (bounds_.solved() || budget.exhausted()) {
        return;
    }
    pareto_ = ParetoSweep::start(problem_);
    sweep_ = pareto_ ? nullptr : Sweep::start(problem_);
    const bool is_timed = budget.remaining().time_limit.has_value();
    if (TreeSearch::suits(problem_, budget)) {
        tree_ = std::make_unique<TreeSearch>(problem_);
    }
    // The tree of a cover has the relaxation already, and a small packing's soon ends without it.
    if (!tree_ || (problem_.goal == Goal::packing && problem_.columns() > small_packing)) {
        dual_ = make_first_order_bound(problem_);
    }
    const Persistence persistence = is_timed ? Persistence::endless : Persistence::brief;
    if (problem_.columns() <= TreeSearch::max_columns(problem_.goal) && (tree_ || is_timed)) {
        primal_ = make_restarts(problem_, seed, Persistence::endless);
    } else if (problem_.goal == Goal::packing &&
               problem_.entries() > dense_conflicts * problem_.columns()) {
        primal_ = make_restarts(problem_, seed, persistence);
    } else if (bounds_.incumbent && problem_.goal != Goal::connected_cover) {
        primal_ = make_windows(problem_, *bounds_.incumbent, seed, persistence);
    }
}

Ticks PartSolver::advance(double sweep_bytes, Budget& budget) {
    const auto turn = [](bool is_at_work, Ticks work, double share) {
        return is_at_work ? static_cast<double>(work) / share
                          : std::numeric_limits<double>::infinity();
    };
    const double gap_share = tree_ ? primal_share(bounds_.cost - bounds_.bound) : 1;
    const double primal_turn = turn(primal_ != nullptr, primal_work_, gap_share);
    const double tree_turn = turn(tree_ || dual_, tree_work_ + dual_work_, 1);
    const Ticks before = work();
    if (is_turn_of_sweep()) {
        sweep_work_ += advance_sweep(sweep_bytes, budget);
    } else if (tree_turn < primal_turn && dual_ && (!tree_ || dual_work_ <= tree_work_)) {
        dual_work_ += advance_heuristic(dual_, budget);
    } else if (tree_turn < primal_turn) {
        tree_work_ += advance_tree(budget);
    } else if (primal_) {
        primal_work_ += advance_heuristic(primal_, budget);
    }
    return work() - before;
}

void PartSolver::save(PartRecord& record) const {
    record.work = {primal_work_, tree_work_, sweep_work_};
    record.note(primal_.get(), tree_.get());
}

void PartSolver::resume(const PartRecord& record, const Executor& executor) {
    primal_work_ = record.work[0];
    tree_work_ = record.work[1];
    sweep_work_ = record.work[2];
    record.restore(primal_.get(), tree_.get());
    executor_ = executor;
    if (primal_) {
        primal_->use(executor);
    }
}

Ticks PartSolver::advance_heuristic(std::unique_ptr<Heuristic>& heuristic, Budget& budget) {
    const Ticks work = heuristic->advance(bounds_, budget);
    if (heuristic->finished()) {
        heuristic.reset();
    }
    return work;
}

/// Asks for a solution that meets the bound. Each refusal lifts the bound by one, and costs several
/// times as much as all before it, so the steps on the way are nearly free.
Ticks PartSolver::advance_tree(Budget& budget) {
    if (tree_->finished() || tree_->target().limit < bounds_.bound) {
        tree_->begin({bounds_.bound});
    }
    const Ticks work = tree_->advance(budget, executor_);
    if (!tree_->solutions().empty()) {
        bounds_.offer(problem_, tree_->solutions().front());
    } else if (tree_->finished()) {
        ++bounds_.bound;
    }
    bounds_.bound = std::max(bounds_.bound, tree_->root_bound().value_or(bounds_.bound));
    return work;
}

/// A sweep yields nothing until its end, so it waits until the others have had a share of what it
/// is expected to take. The share is small where they are unlikely to settle the matter: without a
/// tree, or while the gap is wide.
bool PartSolver::is_turn_of_sweep() const {
    if (!pareto_ && !sweep_) {
        return false;
    }
    const double expected = pareto_ ? pareto_->forecast() : 2 * static_cast<double>(sweep_work_);
    const auto gap = static_cast<double>(bounds_.cost - bounds_.bound);
    const double rivals_share = std::max(0.05, tree_ ? 0.5 / (gap * gap) : 0);
    return problem_.columns() <= tiny_columns || (!primal_ && !tree_ && !dual_) ||
           rivals_share * expected < static_cast<double>(work() - sweep_work_);
}

Ticks PartSolver::advance_sweep(double sweep_bytes, Budget& budget) {
    if (pareto_) {
        const Ticks work = pareto_->advance(bounds_, sweep_bytes, budget);
        if (pareto_->finished()) {
            pareto_.reset();
        }
        return work;
    }
    const Ticks work = sweep_->advance(bounds_.cost - 1, sweep_bytes);
    if (sweep_->status() == Sweep::Status::complete) {
        for (Selection& solution : sweep_->diagram().solutions(1)) {
            bounds_.offer(problem_, std::move(solution));
        }
        bounds_.bound = bounds_.cost;
    }
    if (sweep_->status() != Sweep::Status::running) {
        sweep_.reset();
    }
    return work;
}

namespace {

/// Shares the time among the parts of a problem, and keeps the totals.
class WholeSolver {
public:
    WholeSolver(const Problem& problem, Bounds& bounds, const SolveOptions& options, Budget& budget)
        : bounds_(bounds),
          options_(options),
          budget_(budget),
          parts_(problem, budget),
          solutions_(parts_.divide(bounds.incumbent.value_or(Selection{}))) {
        for (Index column = 0; column < problem.columns(); ++column) {
            bound_ += std::min<Weight>(0, problem.cost(column));
        }
    }

    void run() {
        for (Index part = 0; part < parts_.size() && !is_over(); ++part) {
            Active active = open(part);
            work_on(active, first_turn);
            keep_if_unfinished(std::move(active));
        }
        for (Ticks turn = first_turn; !active_.empty() && !is_over(); turn += turn / 4) {
            for (Active& active : std::exchange(active_, {})) {
                work_on(active, turn);
                keep_if_unfinished(std::move(active));
            }
        }
        Selection whole;
        for (Index part = 0; part < parts_.size(); ++part) {
            parts_.append(part, solutions_[part], whole);
        }
        bounds_.incumbent = std::move(whole);
    }

    [[nodiscard]] bool lacked_memory() const { return lacked_memory_; }

private:
    struct Active {
        Index part = 0;
        std::shared_ptr<const Problem> problem;
        std::unique_ptr<PartSearch> solver;
        Weight cost = 0;  ///< as counted in the totals
        Weight bound = 0;
        std::optional<Ticks> noted = {};  ///< the solver's work when its record was last written
    };

    [[nodiscard]] bool is_over() const {
        return bounds_.solved() || budget_.reason() != StopReason::none;
    }

    Active open(Index part) {
        const std::shared_ptr<const Problem> extracted = parts_.extract(part);
        const Problem& piece = *extracted;
        lacked_memory_ =
            lacked_memory_ || (piece.columns() <= TreeSearch::max_columns(piece.goal) &&
                               !TreeSearch::suits(piece, budget_));
        Active active{part, extracted, nullptr, piece.cost(solutions_[part]), 0};
        for (Index column = 0; column < piece.columns(); ++column) {
            active.bound += std::min<Weight>(0, piece.cost(column));
        }
        const Ticks work = 100 + 10 * piece.entries();
        // A bound on the whole holds for this part, less what the others are known to cost at most.
        const Bounds known{solutions_[part], active.cost,
                           bounds_.bound - bounds_.cost + active.cost};
        active.solver = options_.journal != nullptr && options_.journal->is_wanted()
                            ? resume(active, known, *options_.journal)
                            : std::make_unique<PartSolver>(piece, known, options_.seed, budget_);
        ++unfinished_;
        account(active, work);
        return active;
    }

    std::unique_ptr<PartSearch> resume(const Active& active, Bounds known, Journal& journal) {
        if (active.part == journal.parts.size()) {
            journal.parts.push_back({.solution = solutions_[active.part], .bound = active.bound});
        }
        PartRecord& record = journal.parts[active.part];
        known.offer(*active.problem, record.solution);
        known.bound = std::max(known.bound, record.bound);
        std::unique_ptr<PartSearch> solver =
            journal.certifies
                ? make_prover(*active.problem, known, record.evidence, options_.seed, budget_)
                : std::make_unique<PartSolver>(*active.problem, known, options_.seed, budget_);
        solver->resume(record, journal.executor);
        return solver;
    }

    /// Brings the part's record up to date, and saves the checkpoint if that is due.
    void note(Active& active) const {
        Journal* journal = options_.journal;
        if (journal == nullptr || !journal->checkpoint || active.noted == active.solver->work()) {
            return;
        }
        active.noted = active.solver->work();
        PartRecord& record = journal->parts[active.part];
        const Bounds& latest = active.solver->bounds();
        record.solution = latest.incumbent.value_or(Selection{});
        record.bound = active.bound;
        if (latest.solved()) {
            record.tree = {};
        } else {
            active.solver->save(record);
        }
        if (journal->is_due()) {
            journal->save();
        }
    }

    void work_on(Active& active, Ticks until) {
        while (!active.solver->finished() && active.solver->work() < until && !is_over()) {
            account(active, active.solver->advance(sweep_memory(budget_) / unfinished_, budget_));
            if (options_.journal != nullptr && options_.journal->is_due()) {
                note(active);
            }
        }
    }

    void account(Active& active, Ticks work) {
        const Bounds& latest = active.solver->bounds();
        const Weight bound = std::min(latest.bound, latest.cost);
        bounds_.cost += latest.cost - std::exchange(active.cost, latest.cost);
        bound_ += bound - std::exchange(active.bound, bound);
        bounds_.bound = std::max(bounds_.bound, bound_);
        if (options_.on_change) {
            options_.on_change(bounds_.cost, bounds_.bound);
        }
        if (!bounds_.solved()) {
            static_cast<void>(charge(budget_, work));
        }
    }

    void keep_if_unfinished(Active active) {
        note(active);
        solutions_[active.part] = active.solver->bounds().incumbent.value_or(Selection{});
        if (active.solver->finished()) {
            --unfinished_;
        } else {
            active_.push_back(std::move(active));
        }
    }

    Bounds& bounds_;
    const SolveOptions& options_;
    Budget& budget_;
    Decomposition parts_;
    std::vector<Selection> solutions_;
    std::vector<Active> active_;
    Weight bound_ = 0;  ///< the sum over the parts
    Index unfinished_ = 0;
    bool lacked_memory_ = false;
};

}  // namespace

void solve(const Problem& problem, Bounds& bounds, const SolveOptions& options, Budget& budget) {
    WholeSolver solver(problem, bounds, options, budget);
    solver.run();
    if (!bounds.solved()) {
        budget.stop(solver.lacked_memory() ? StopReason::memory_limit : StopReason::gave_up);
    }
}

std::string run_task(std::string_view task, Budget& budget) {
    return answer_task(task, [&](JobKind kind, const Problem& problem, auto& jobs, auto& outcomes) {
        (kind == JobKind::slice ? run_slices : run_restarts)(problem, jobs, outcomes, budget);
    });
}

}  // namespace knightgraph::set_cover
