#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "analysis/set_cover/local_search/heuristic.hpp"

namespace knightgraph::set_cover {
namespace {

/// A multiple of every small number, so that equal shares of a weight are exact.
constexpr Weight share_unit = Weight{720720} * 17 * 19;

/// Prices on the rows such that no column pays more than its weight: their sum bounds every cover.
class Prices {
public:
    explicit Prices(const Problem& problem) : problem_(problem) {
        for (const Weight weight : problem.weights) {
            slack_.push_back(weight * share_unit);
        }
    }

    /// Gives each row the least of the equal shares that its columns can afford.
    Prices& share_equally() {
        return raise([this](Index column) {
            return problem_.weights[column] * share_unit /
                   static_cast<Weight>(problem_.row_lists[column].size());
        });
    }

    /// Gives each row in turn all that its columns have left.
    Prices& fill() {
        return raise([this](Index column) { return slack_[column]; });
    }

    [[nodiscard]] RowPrices take() { return std::move(priced_); }

private:
    template <class Offer>
    Prices& raise(Offer offer) {
        for (const Row row : problem_.all_rows()) {
            Weight price = std::numeric_limits<Weight>::max();
            for (const Index column : problem_.columns_of(row)) {
                price = std::min(price, offer(column));
            }
            for (const Index column : problem_.columns_of(row)) {
                slack_[column] -= price;
            }
            priced_.prices[row] += price;
        }
        return *this;
    }

    const Problem& problem_;
    std::vector<Weight> slack_;
    RowPrices priced_{share_unit, ByRow<Weight>(problem_.rows())};
};

/// k connected vertices have k - 1 edges among them, so they dominate at most
/// 2 + the sum of (degree - 1) vertices.
Weight spanning_tree_bound(const CompressedRows& links) {
    std::vector<Weight> degrees;
    degrees.reserve(links.size());
    for (Index column = 0; column < links.size(); ++column) {
        degrees.push_back(static_cast<Weight>(links[column].size()));
    }
    std::ranges::sort(degrees, std::greater<>{});
    std::size_t count = 0;
    for (Weight reached = 2; reached < links.size() && count < degrees.size(); ++count) {
        reached += degrees[count] - 1;
    }
    return static_cast<Weight>(count);
}

/// Covers the columns greedily by cliques of conflicts; a packing takes one column of each at most.
Weight clique_cover_weight(const Problem& problem) {
    std::vector<bool> taken(problem.columns());
    std::vector<Index> clique_conflicts(problem.columns());
    Weight total = 0;
    for (Index first = 0; first < problem.columns(); ++first) {
        if (taken[first]) {
            continue;
        }
        for (const Index column : problem.conflicts[first]) {
            clique_conflicts[column] = 1;
        }
        Index size = 1;
        Weight heaviest = problem.weights[first];
        for (const Index column : problem.conflicts[first]) {
            if (column > first && !taken[column] && clique_conflicts[column] == size) {
                taken[column] = true;
                heaviest = std::max(heaviest, problem.weights[column]);
                ++size;
                for (const Index other : problem.conflicts[column]) {
                    ++clique_conflicts[other];
                }
            }
        }
        total += heaviest;
    }
    return total;
}

}  // namespace

RowPrices quick_prices(const Problem& problem) {
    RowPrices shared = Prices(problem).share_equally().fill().take();
    RowPrices filled = Prices(problem).fill().take();
    return shared.total() < filled.total() ? std::move(filled) : std::move(shared);
}

Weight quick_bound(const Problem& problem) {
    if (problem.goal == Goal::packing) {
        return -clique_cover_weight(problem);
    }
    const Weight bound = quick_prices(problem).total();
    return problem.goal == Goal::cover ? bound
                                       : std::max(bound, spanning_tree_bound(problem.links));
}

}  // namespace knightgraph::set_cover
