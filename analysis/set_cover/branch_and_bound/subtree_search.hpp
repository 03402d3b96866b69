#pragma once

// One slice of a proof: a depth-first search below one node, for a bounded amount of work.

#include <array>
#include <optional>
#include <string>

#include "analysis/set_cover/model/problem.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::set_cover {

struct Decision {
    Index column = 0;
    bool chosen = false;
};

/// A node, by the decisions that lead to it. A column is excluded only as the second branch, so
/// each exclusion says that the choices before it, with that column, are searched elsewhere.
/// Checkpoints hold these, so what a search leaves out below one must stay the same.
using Decisions = std::vector<Decision>;

/// How much excluding [0] and choosing [1] a column has lifted the relaxation, per unit moved.
struct Pseudocosts {
    std::vector<std::array<float, 2>> gains;
    std::vector<std::array<Index, 2>> trials;

    explicit Pseudocosts(Index columns = 0) : gains(columns), trials(columns) {}
};

/// What to look for: solutions that cost at most `limit`.
struct Target {
    Weight limit = 0;
    /// Whether to find one of every orbit of solutions, or stop at the first solution.
    /// For every orbit, none may cost less than `limit`.
    bool every_orbit = false;
    /// Whether to note the `TreeStep`s of a certificate. Only for a cover without conflicts.
    bool logged = false;
};

struct SubtreeResult {
    std::vector<Selection> solutions;
    std::vector<Decisions> open;       ///< what is left to search, most urgent first
    std::optional<Weight> root_bound;  ///< a bound on every solution, if the root was solved
    Pseudocosts observed;
    Ticks work = 0;
    std::string log;  ///< the steps from the start to the first open node

    /// Records a solution, and tells whether the target is met.
    bool record(const Target& target, Selection solution) {
        solutions.push_back(std::move(solution));
        return !target.every_orbit;
    }

    /// Whether to pause, so that the solutions do not pile up.
    [[nodiscard]] bool is_full() const {
        constexpr std::size_t most_solutions = 4096;
        return solutions.size() >= most_solutions;
    }
};

struct Subproblem {
    const Problem& problem;
    const Target& target;
    const Pseudocosts& pseudocosts;
    const Decisions& start;
    Ticks quota;
    Budget& budget;
};

/// Branch and bound on the linear relaxation.
[[nodiscard]] SubtreeResult search_cover_subtree(const Subproblem& subproblem);
/// The most memory that one call of `search_cover_subtree` takes.
[[nodiscard]] double cover_subtree_bytes(const Problem& problem);

/// Branch and bound on covers by cliques.
[[nodiscard]] SubtreeResult search_packing_subtree(const Subproblem& subproblem);

}  // namespace knightgraph::set_cover
