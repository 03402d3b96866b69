// A problem too large for a tableau still has a linear relaxation. The primal-dual iteration of
// Chambolle and Pock needs only products with the sparse matrix, and nearly optimal prices are
// enough, because any prices give a valid bound. It restarts from its mean at doubling intervals.
// The rows of a packing are cliques of conflicts, each of which holds one column at most.
#include <algorithm>
#include <utility>

#include "analysis/set_cover/branch_and_bound/dual_bound.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"

namespace knightgraph::set_cover {
namespace {

constexpr Ticks most_work = 3'000'000'000;

Ticks iteration_work(const Problem& problem) {
    return 2 * std::max(problem.row_lists.items().size(), problem.conflicts.items().size());
}

/// Cliques that hold every conflict: for each column, those grown greedily among the later ones.
CompressedRows conflict_cliques(const Problem& problem) {
    CompressedRows cliques;
    std::vector<Index> last_joined(problem.columns(), no_index);
    for (Index first = 0; first < problem.columns(); ++first) {
        const auto around = problem.conflicts[first];
        const auto later = std::ranges::upper_bound(around, first);
        for (const Index second : std::span(later, around.end())) {
            if (last_joined[second] == first) {
                continue;
            }
            cliques.add(first);
            Selection candidates(later, around.end());
            for (Index next = second; next != no_index;
                 next = candidates.empty() ? no_index : candidates.back()) {
                cliques.add(next);
                last_joined[next] = first;
                std::erase_if(candidates, [&](Index other) {
                    return !std::ranges::binary_search(problem.conflicts[next], other);
                });
            }
            cliques.close();
        }
    }
    return cliques;
}

/// One side of the iteration: the columns' values, or the rows' prices.
class Side {
public:
    /// Starts each entry at an equal share among those that it meets.
    explicit Side(const CompressedRows& meets) : meets_(meets), sums_(meets.size()) {
        for (Index item = 0; item < meets.size(); ++item) {
            steps_.push_back(1 / std::max(1.0F, static_cast<float>(meets[item].size())));
        }
        entries_ = ahead_ = steps_;
    }

    /// Moves each entry along `slope(item, sum of the other side's entries that it meets)`.
    template <class Slope>
    void move(const std::vector<float>& other, Slope slope) {
        for (Index item = 0; item < meets_.size(); ++item) {
            float load = 0;
            for (const Index met : meets_[item]) {
                load += other[met];
            }
            const float next = std::max(0.0F, entries_[item] + steps_[item] * slope(item, load));
            ahead_[item] = 2 * next - entries_[item];
            entries_[item] = next;
            sums_[item] += next;
        }
    }

    void restart_from_mean(Index iterations) {
        for (Index item = 0; item < meets_.size(); ++item) {
            entries_[item] = std::exchange(sums_[item], 0.0F) / static_cast<float>(iterations);
        }
    }

    [[nodiscard]] const std::vector<float>& entries() const { return entries_; }
    [[nodiscard]] const std::vector<float>& extrapolated() const { return ahead_; }

private:
    const CompressedRows& meets_;
    std::vector<float> steps_;
    std::vector<float> entries_;
    std::vector<float> ahead_;
    std::vector<float> sums_;
};

class FirstOrderBound final : public Heuristic {
public:
    explicit FirstOrderBound(const Problem& problem)
        : problem_(problem),
          packing_(problem.goal == Goal::packing),
          cliques_(packing_ ? conflict_cliques(problem) : CompressedRows{}),
          cliques_of_(cliques_.transposed(problem.columns())),
          values_(packing_ ? cliques_of_ : problem.row_lists),
          prices_(packing_ ? cliques_ : problem.column_lists) {}

    Ticks advance(Bounds& bounds, Budget& /*budget*/) override {
        const float sign = packing_ ? -1 : 1;
        values_.move(prices_.entries(), [&](Index column, float paid) {
            return sign * (paid - static_cast<float>(problem_.weights[column]));
        });
        prices_.move(values_.extrapolated(),
                     [&](Index /*row*/, float load) { return sign * (1 - load); });
        if (++iterations_ == interval_) {
            values_.restart_from_mean(iterations_);
            prices_.restart_from_mean(iterations_);
            bounds.bound = std::max(bounds.bound, exact_bound());
            iterations_ = 0;
            interval_ *= 2;
        }
        return iteration_work(problem_);
    }

    [[nodiscard]] bool finished() const override {
        constexpr Index longest_interval = 4096;
        return interval_ > longest_interval || interval_ * iteration_work(problem_) > most_work;
    }

    [[nodiscard]] RowPrices prices() const override {
        RowPrices priced{DualBound::unit};
        for (const float price : prices_.entries()) {
            priced.prices.push_back(DualBound::rounded(price));
        }
        return priced;
    }

private:
    /// The sum that `DualBound` describes. For a packing, the prices and weights change sign.
    [[nodiscard]] Weight exact_bound() const {
        constexpr Weight unit = DualBound::unit;
        const auto price = [this](Index row) {
            return (packing_ ? -1 : 1) * DualBound::rounded(prices_.entries()[row]);
        };
        Weight total = 0;
        for (Index row = 0; row < prices_.entries().size(); ++row) {
            total += price(row);
        }
        for (Index column = 0; column < problem_.columns(); ++column) {
            Weight reduced_cost = problem_.cost(column) * unit;
            for (const Index row : (packing_ ? cliques_of_ : problem_.row_lists)[column]) {
                reduced_cost -= price(row);
            }
            total += std::min<Weight>(reduced_cost, 0);
        }
        return total / unit + (total % unit > 0 ? 1 : 0);
    }

    const Problem& problem_;
    bool packing_;
    CompressedRows cliques_;
    CompressedRows cliques_of_;
    Side values_;
    Side prices_;
    Index iterations_ = 0;
    Index interval_ = 8;
};

}  // namespace

std::unique_ptr<Heuristic> make_first_order_bound(const Problem& problem) {
    // With fewer iterations the ripples from the border cost more than the border gains.
    constexpr Ticks least_interval = 512;
    // Among dense conflicts the cliques take long to list.
    constexpr std::size_t most_conflicts_each = 32;
    if (least_interval * iteration_work(problem) > most_work ||
        (problem.goal == Goal::packing &&
         problem.entries() > most_conflicts_each * problem.columns())) {
        return nullptr;
    }
    return std::make_unique<FirstOrderBound>(problem);
}

}  // namespace knightgraph::set_cover
