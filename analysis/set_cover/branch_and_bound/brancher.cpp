#include "analysis/set_cover/branch_and_bound/brancher.hpp"

#include <algorithm>

namespace knightgraph::set_cover {
namespace {

// Tuned on knights, 15x15 to 17x17.
constexpr Index reliable_trials = 5;
constexpr Index trial_pivots = 30;
constexpr Index look_ahead = 4;
constexpr float least_fraction = 0.02F;

/// Excluding a column gains little, so it decides the size of the tree and counts four times.
float product_score(float if_excluded, float if_chosen) {
    constexpr float least_gain = 1e-3F;
    const float squared = (if_excluded + least_gain) * (if_excluded + least_gain);
    return squared * squared * (if_chosen + least_gain);
}

float distance(const Branch& branch, bool chosen) {
    return std::max(least_fraction, chosen ? 1 - branch.value : branch.value);
}

struct Candidate {
    Branch branch;
    float score = -1;
};

}  // namespace

Brancher::Brancher(const Pseudocosts& pseudocosts, const PartialCover& root, float cutoff,
                   Budget& budget)
    : pseudocosts_(&pseudocosts),
      observed_(root.problem().columns()),
      trial_node_(root),
      cutoff_(cutoff),
      budget_(&budget) {}

Branch Brancher::select(const PartialCover& node, const Tableau& tableau,
                        const Selection& allowed) {
    std::vector<Candidate> candidates;
    tableau.for_each_value([&](Index column, float value) {
        if (value > least_fraction && value < 1 - least_fraction && node.is_free(column) &&
            (allowed.empty() || std::ranges::find(allowed, column) != allowed.end())) {
            const Branch branch{column, value, tableau.objective()};
            candidates.push_back({branch, product_score(estimated_gain(branch, false),
                                                        estimated_gain(branch, true))});
        }
    });
    Candidate best;
    for (Index failures = 0; failures < look_ahead && !candidates.empty(); ++failures) {
        const auto next = std::ranges::max_element(candidates, {}, &Candidate::score);
        Candidate candidate = *next;
        *next = candidates.back();
        candidates.pop_back();
        const Index column = candidate.branch.column;
        if (std::min(trials(column, false), trials(column, true)) < reliable_trials &&
            !budget_->exhausted()) {
            const float if_excluded = strong_branching_gain(node, tableau, candidate.branch, false);
            candidate.score = product_score(
                if_excluded, strong_branching_gain(node, tableau, candidate.branch, true));
        }
        if (candidate.score > best.score) {
            best = candidate;
            failures = 0;
        }
    }
    return best.branch;
}

float Brancher::observe(const Branch& branch, bool chosen, float objective) {
    const float change = std::min(cutoff_, objective) - branch.objective;
    const float gain = change > 0 ? change : 0;
    observed_.gains[branch.column][chosen ? 1 : 0] += gain / distance(branch, chosen);
    ++observed_.trials[branch.column][chosen ? 1 : 0];
    return gain;
}

Index Brancher::trials(Index column, bool chosen) const {
    const std::size_t side = chosen ? 1 : 0;
    return pseudocosts_->trials[column][side] + observed_.trials[column][side];
}

float Brancher::estimated_gain(const Branch& branch, bool chosen) const {
    constexpr float prior = 0.3F;
    const std::size_t side = chosen ? 1 : 0;
    const float total =
        pseudocosts_->gains[branch.column][side] + observed_.gains[branch.column][side];
    return (total + prior) / static_cast<float>(trials(branch.column, chosen) + 1) *
           distance(branch, chosen);
}

float Brancher::strong_branching_gain(const PartialCover& node, const Tableau& tableau,
                                      const Branch& branch, bool chosen) {
    trial_node_ = node;
    trial_node_.decide(branch.column, chosen);
    if (trial_node_.failed()) {
        return observe(branch, chosen, cutoff_);
    }
    trial_tableau_.assign(tableau);
    trial_tableau_.follow(trial_node_);
    trial_tableau_.optimize(trial_node_, cutoff_, trial_pivots);
    return observe(branch, chosen, trial_tableau_.objective());
}

}  // namespace knightgraph::set_cover
