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
/// A shorter batch is over before its tasks would come back.
constexpr Ticks least_work_to_send = 60'000'000;

/// 1, 1, 2, 1, 1, 2, 4, ... for `index` from 1.
std::uint64_t luby(std::uint64_t index) {
    while (!std::has_single_bit(index + 1)) {
        index -= std::bit_floor(index) - 1;
    }
    return (index + 1) / 2;
}

/// The runs of one batch differ in their numbers and seeds alone.
struct Batch {
    const Problem& problem;
    Weight bound = 0;
    Ticks length = 0;  ///< the work of a run for each column

    AttemptOutcome run(std::uint64_t number, std::uint64_t seed, Budget& budget) const {
        if (number % 3 != 2 || problem.symmetries.empty() ||
            problem.goal == Goal::connected_cover) {
            return search_locally(problem, {{}, bound, length * problem.columns(), seed}, budget);
        }
        const Aggregation tied =
            quotient(problem, problem.symmetries[seed % problem.symmetries.size()]);
        AttemptOutcome outcome;
        if (const Index columns = tied.problem.columns(); columns > 0) {
            outcome = search_locally(tied.problem, {{}, bound, length * columns, seed}, budget);
        }
        if (outcome.best) {
            outcome.best = tied.lift(*outcome.best);
        }
        outcome.work += 20 * problem.entries();
        return outcome;
    }
};

class Restarts final : public Heuristic {
public:
    Restarts(const Problem& problem, std::uint64_t seed, Persistence persistence)
        : problem_(problem), random_(seed), persistence_(persistence) {}

    Ticks advance(Bounds& bounds, Budget& budget) override {
        const std::vector<std::uint64_t> seeds = next_batch();
        const Batch batch{problem_, bounds.bound, luby(batches_) * ticks_per_column};
        std::vector<AttemptOutcome> outcomes = run_batch(batch, seeds, budget);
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
    void use(const Executor& executor) override { executor_ = executor; }

private:
    /// The seeds of its runs.
    std::vector<std::uint64_t> next_batch() {
        ++batches_;
        std::vector<std::uint64_t> seeds(
            std::clamp<std::uint64_t>(runs_ / 4, 1, most_runs_per_batch));
        std::ranges::generate(seeds, [this] { return random_.next(); });
        return seeds;
    }

    std::vector<AttemptOutcome> run_batch(const Batch& batch, std::span<const std::uint64_t> seeds,
                                          Budget& budget) const {
        const Ticks quota = batch.length * problem_.columns();
        std::vector<AttemptOutcome> outcomes(seeds.size());
        if (!executor_ || seeds.size() < 2 || seeds.size() * quota < least_work_to_send) {
            const auto run = [&](std::size_t index, unsigned /*worker*/) {
                outcomes[index] = batch.run(runs_ + index, seeds[index], budget);
            };
            parallel_for(seeds.size(), budget.threads(), run);
            return outcomes;
        }
        const auto put = [&](PayloadWriter& payload, std::span<const std::size_t> share) {
            payload.put(batch.bound);
            payload.put(batch.length);
            for (const std::size_t index : share) {
                payload.put(std::uint64_t{runs_ + index});
                payload.put(seeds[index]);
            }
        };
        const auto get = [&](PayloadReader& payload, std::size_t index) {
            for (Selection& best : get_lists(payload)) {
                outcomes[index].best = std::move(best);
            }
            outcomes[index].work = payload.get<Ticks>();
        };
        run_elsewhere({JobKind::restart, problem_, seeds.size(), quota, put, get}, executor_,
                      budget);
        return outcomes;
    }

    const Problem& problem_;
    Random random_;
    Persistence persistence_;
    Executor executor_;
    Ticks work_ = 0;
    std::uint64_t batches_ = 0;
    std::uint64_t runs_ = 0;
};

}  // namespace

std::unique_ptr<Heuristic> make_restarts(const Problem& problem, std::uint64_t seed,
                                         Persistence persistence) {
    return std::make_unique<Restarts>(problem, seed, persistence);
}

void run_restarts(const Problem& problem, PayloadReader& jobs, PayloadWriter& outcomes,
                  Budget& budget) {
    const Batch batch{problem, jobs.get<Weight>(), jobs.get<Ticks>()};
    while (jobs.bytes_left() > 0) {
        const auto number = jobs.get<std::uint64_t>();
        const AttemptOutcome outcome = batch.run(number, jobs.get<std::uint64_t>(), budget);
        put_lists(outcomes,
                  outcome.best ? std::span(&*outcome.best, 1) : std::span<const Selection>());
        outcomes.put(outcome.work);
    }
}

}  // namespace knightgraph::set_cover
