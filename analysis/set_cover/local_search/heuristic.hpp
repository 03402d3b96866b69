#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "analysis/set_cover/model/evidence.hpp"
#include "analysis/set_cover/model/round.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::set_cover {

/// What is known of a problem.
struct Bounds {
    std::optional<Selection> incumbent = {};
    Weight cost = 0;   ///< of `incumbent`; without one, the lowest cost that is of no interest
    Weight bound = 0;  ///< no solution costs less

    [[nodiscard]] bool solved() const { return bound >= cost; }

    void offer(const Problem& problem, Selection solution) {
        if (const Weight offered = problem.cost(solution); offered < cost) {
            cost = offered;
            incumbent = std::move(solution);
        }
    }
};

/// Looks for a better solution or a better bound, a little at a time.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    /// Returns the work done.
    virtual Ticks advance(Bounds& bounds, Budget& budget) = 0;
    [[nodiscard]] virtual bool finished() const = 0;

    /// The prices behind the bound on a cover that `advance` has just raised.
    [[nodiscard]] virtual RowPrices prices() const { return {}; }
    /// The calls of `advance` that a later process may `skip`, so as not to repeat them.
    [[nodiscard]] virtual std::uint64_t turns() const { return 0; }
    virtual void skip(std::uint64_t /*turns*/) {}
    /// Lets it send work out, which changes no outcome.
    virtual void use(const Executor& /*executor*/) {}
};

/// The local search's work for each unit of the tree's. While the gap is wide the proof is far off,
/// and a better solution is what can be had; once it is narrow the solution is probably optimal.
[[nodiscard]] inline double primal_share(Weight gap) {
    constexpr std::array shares{0.05, 0.15, 0.6, 4.0};
    return shares[static_cast<std::size_t>(std::clamp<Weight>(gap, 1, shares.size()) - 1)];
}

/// Whether a local search finishes by itself, after some seconds.
enum class Persistence : std::uint8_t { brief, endless };

/// Local search from scratch, in ever longer runs, some of them among symmetric solutions.
[[nodiscard]] std::unique_ptr<Heuristic> make_restarts(const Problem& problem, std::uint64_t seed,
                                                       Persistence persistence);
/// A worker's part in those runs.
void run_restarts(const Problem& problem, PayloadReader& jobs, PayloadWriter& outcomes,
                  Budget& budget);

/// Approaches the bound of the linear relaxation. Null if that would take too long.
[[nodiscard]] std::unique_ptr<Heuristic> make_first_order_bound(const Problem& problem);

/// For a large problem: local search in one window after another, with the rest held still.
[[nodiscard]] std::unique_ptr<Heuristic> make_windows(const Problem& problem,
                                                      const Selection& start, std::uint64_t seed,
                                                      Persistence persistence);

/// A lower bound on the cost of every solution, in a few passes over the problem and in integers.
[[nodiscard]] Weight quick_bound(const Problem& problem);
/// The prices behind that bound on a cover. No column pays more than its weight.
[[nodiscard]] RowPrices quick_prices(const Problem& problem);

}  // namespace knightgraph::set_cover
