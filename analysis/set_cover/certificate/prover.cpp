// The methods take turns as in `PartSolver`, but each is one that can show its reasons.
#include "analysis/set_cover/certificate/prover.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <utility>

#include "analysis/set_cover/certificate/cut_sweep.hpp"
#include "analysis/set_cover/certificate/line_bound.hpp"

namespace knightgraph::set_cover {
namespace {

class Prover final : public PartSearch {
public:
    Prover(const Problem& problem, Bounds bounds, Evidence& evidence, std::uint64_t seed,
           Budget& budget)
        : problem_(problem), bounds_(std::move(bounds)), evidence_(evidence) {
        bounds_.bound = evidence_.bound;
        const RowPrices quick = quick_prices(problem_);
        offer(quick, quick.total());
        if (!bounds_.solved() && !budget.exhausted()) {
            offer(line_bound(problem_, bounds_.bound));
        }
        if (bounds_.solved() || budget.exhausted()) {
            return;
        }
        sweep_ = CutSweep::start(problem_);
        if (TreeSearch::suits(problem_, budget)) {
            tree_ = std::make_unique<TreeSearch>(problem_);
            primal_ = make_restarts(problem_, seed, Persistence::endless);
        } else if (bounds_.incumbent) {
            dual_ = make_first_order_bound(problem_);
            primal_ = make_windows(
                problem_, *bounds_.incumbent, seed,
                budget.remaining().time_limit ? Persistence::endless : Persistence::brief);
        }
    }

    Ticks advance(double sweep_bytes, Budget& budget) override {
        const Ticks before = work();
        switch (next_method()) {
            case local:
                work_[local] += primal_->advance(bounds_, budget);
                primal_ = primal_->finished() ? nullptr : std::move(primal_);
                break;
            case exact:
                work_[exact] += tree_ ? advance_tree(budget) : advance_dual(budget);
                break;
            case sweep:
                work_[sweep] += advance_sweep(sweep_bytes, budget);
                break;
        }
        return work() - before;
    }

    [[nodiscard]] const Bounds& bounds() const override { return bounds_; }
    [[nodiscard]] bool finished() const override {
        return bounds_.solved() || (!primal_ && !tree_ && !dual_ && !sweep_);
    }
    [[nodiscard]] Ticks work() const override { return work_[local] + work_[exact] + work_[sweep]; }

    void save(PartRecord& record) const override {
        record.work = work_;
        record.note(primal_.get(), tree_.get());
    }
    void resume(const PartRecord& record, const Executor& executor) override {
        work_ = record.work;
        record.restore(primal_.get(), tree_.get());
        executor_ = executor;
        if (primal_) {
            primal_->use(executor);
        }
    }

private:
    enum Method : std::uint8_t { local, exact, sweep };

    /// The one that is furthest behind its share. A sweep yields nothing until its end, so it waits
    /// until the others have had a part of what it is expected to take.
    [[nodiscard]] Method next_method() const {
        constexpr double idle = std::numeric_limits<double>::infinity();
        const double share = tree_ ? primal_share(bounds_.cost - bounds_.bound) : 1;
        const double local_turn = primal_ ? static_cast<double>(work_[local]) / share : idle;
        const double exact_turn = tree_ || dual_ ? static_cast<double>(work_[exact]) : idle;
        const double patience = tree_ ? 0.5 : 0.05;
        if (sweep_ &&
            (std::min(local_turn, exact_turn) == idle ||
             patience * sweep_->forecast() < static_cast<double>(work_[local] + work_[exact]))) {
            return sweep;
        }
        return exact_turn < local_turn ? exact : local;
    }

    void offer(Evidence evidence) {
        if (evidence.bound > bounds_.bound) {
            bounds_.bound = evidence.bound;
            evidence_ = std::move(evidence);
        }
    }

    void offer(const RowPrices& priced, Weight bound) {
        Evidence evidence{Evidence::Kind::prices, bound};
        StepWriter(evidence.steps).put(priced);
        offer(std::move(evidence));
    }

    Ticks advance_dual(Budget& budget) {
        Bounds reached{.bound = bounds_.bound};
        const Ticks work = dual_->advance(reached, budget);
        if (reached.bound > bounds_.bound) {
            offer(dual_->prices(), reached.bound);
        }
        dual_ = dual_->finished() ? nullptr : std::move(dual_);
        return work;
    }

    /// Each tree lifts the bound by one, and replaces the evidence of the last.
    Ticks advance_tree(Budget& budget) {
        if (tree_->finished() || tree_->target().limit < bounds_.bound) {
            const Weight relaxed = std::min(tree_->root_bound().value_or(0), bounds_.cost);
            tree_->begin({.limit = std::max(bounds_.bound, relaxed - 1), .logged = true});
        }
        const Ticks work = tree_->advance(budget, executor_);
        if (!tree_->solutions().empty()) {
            bounds_.offer(problem_, tree_->solutions().front());
        } else if (tree_->finished()) {
            offer({Evidence::Kind::tree, tree_->target().limit + 1, tree_->take_log()});
        } else if (!budget.fits(3.0 * static_cast<double>(tree_->log_bytes()))) {
            budget.stop(StopReason::memory_limit);
        }
        return work;
    }

    Ticks advance_sweep(double sweep_bytes, Budget& budget) {
        const Ticks work = sweep_->advance(sweep_bytes, budget);
        if (sweep_->finished()) {
            if (std::optional<CutSweep::Optimum> optimum = sweep_->optimum()) {
                bounds_.offer(problem_, std::move(optimum->cover));
                offer(std::move(optimum->evidence));
            }
            sweep_.reset();
        }
        return work;
    }

    const Problem& problem_;
    Bounds bounds_;
    Evidence& evidence_;
    Executor executor_;
    std::unique_ptr<Heuristic> primal_;
    std::unique_ptr<TreeSearch> tree_;
    std::unique_ptr<Heuristic> dual_;  ///< in place of a tree
    std::unique_ptr<CutSweep> sweep_;
    std::array<Ticks, 3> work_{};  ///< by method
};

}  // namespace

std::unique_ptr<PartSearch> make_prover(const Problem& problem, Bounds bounds, Evidence& evidence,
                                        std::uint64_t seed, Budget& budget) {
    return std::make_unique<Prover>(problem, std::move(bounds), evidence, seed, budget);
}

}  // namespace knightgraph::set_cover
