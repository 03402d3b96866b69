// The time that a local search needs varies wildly from run to run, so runs are restarted on the
// schedule of Luby, Sinclair and Zuckerman. Many of the best covers are symmetric, and a search
// among those has half the columns or fewer, so every third run ties the columns by a symmetry.
#include <algorithm>
#include <bit>

#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/local_search/local_search.hpp"
#include "src/core/limits/parallel.hpp"
#include "src/core/random.hpp"

namespace knightgraph::set_cover {
namespace {

constexpr Ticks ticks_per_column = 25'000;
constexpr std::uint64_t most_runs_per_batch = 24;

/// 1, 1, 2, 1, 1, 2, 4, ... for `index` from 1.
std::uint64_t luby(std::uint64_t index) {
    while (!std::has_single_bit(index + 1)) {
        index -= std::bit_floor(index) - 1;
    }
    return (index + 1) / 2;
}

class Restarts final : public Heuristic {
public:
    Restarts(const Problem& problem, std::uint64_t seed, Persistence persistence)
        : problem_(problem), random_(seed), persistence_(persistence) {}

    Ticks advance(Bounds& bounds, Budget& budget) override {
        const std::vector<std::uint64_t> seeds = next_batch();
        const Ticks length = luby(batches_) * ticks_per_column;
        std::vector<AttemptOutcome> outcomes(seeds.size());
        parallel_for(seeds.size(), budget.threads(), [&](std::size_t index, unsigned /*worker*/) {
            const Attempt attempt{{}, bounds.bound, length * problem_.columns(), seeds[index]};
            const bool symmetric = (runs_ + index) % 3 == 2 && !problem_.symmetries.empty() &&
                                   problem_.goal != Goal::connected_cover;
            outcomes[index] = symmetric ? search_symmetric(attempt, budget)
                                        : search_locally(problem_, attempt, budget);
        });
        runs_ += seeds.size();
        Ticks work = 0;
        for (AttemptOutcome& outcome : outcomes) {
            work += outcome.work;
            if (outcome.best) {
                bounds.offer(problem_, std::move(*outcome.best));
            }
        }
        work_ += work;
        return work;
    }

    [[nodiscard]] bool finished() const override {
        return persistence_ == Persistence::brief && work_ >= brief_work;
    }

    [[nodiscard]] std::uint64_t turns() const override { return batches_; }
    void skip(std::uint64_t turns) override {
        while (batches_ < turns) {
            runs_ += next_batch().size();
        }
    }

private:
    /// The seeds of its runs.
    std::vector<std::uint64_t> next_batch() {
        ++batches_;
        std::vector<std::uint64_t> seeds(
            std::clamp<std::uint64_t>(runs_ / 4, 1, most_runs_per_batch));
        std::ranges::generate(seeds, [this] { return random_.next(); });
        return seeds;
    }

    AttemptOutcome search_symmetric(Attempt attempt, Budget& budget) const {
        const Aggregation tied =
            quotient(problem_, problem_.symmetries[attempt.seed % problem_.symmetries.size()]);
        AttemptOutcome outcome;
        if (tied.problem.columns() > 0) {
            attempt.quota = attempt.quota / problem_.columns() * tied.problem.columns();
            outcome = search_locally(tied.problem, attempt, budget);
        }
        if (outcome.best) {
            outcome.best = tied.lift(*outcome.best);
        }
        outcome.work += 20 * problem_.entries();
        return outcome;
    }

    const Problem& problem_;
    Random random_;
    Persistence persistence_;
    Ticks work_ = 0;
    std::uint64_t batches_ = 0;
    std::uint64_t runs_ = 0;
};

}  // namespace

std::unique_ptr<Heuristic> make_restarts(const Problem& problem, std::uint64_t seed,
                                         Persistence persistence) {
    return std::make_unique<Restarts>(problem, seed, persistence);
}

}  // namespace knightgraph::set_cover
