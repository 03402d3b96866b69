#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "src/core/limits/budget.hpp"

namespace knightgraph {

/// A variable by its positive number, or its negation.
using Literal = int;

enum class SatOutcome { satisfiable, unsatisfiable, unknown };

/// An incremental SAT solver: the library's only view of CaDiCaL.
class SatSolver {
public:
    /// A rough figure for the memory that each literal of a formula costs.
    static constexpr double bytes_per_literal = 48;

    explicit SatSolver(Budget& budget);
    SatSolver(const SatSolver&) = delete;
    SatSolver& operator=(const SatSolver&) = delete;
    ~SatSolver();

    /// Makes `count` consecutive variables, and returns the first.
    Literal new_variables(int count = 1);

    void add_clause(std::span<const Literal> literals);
    void add_clause(std::initializer_list<Literal> literals) {
        add_clause(std::span(literals.begin(), literals.size()));
    }
    /// At most `bound` of the literals are true (Sinz's sequential counter).
    void add_at_most(std::span<const Literal> literals, int bound);

    /// Returns `unknown` when the budget ends, or after `max_conflicts`, which is repeatable.
    SatOutcome solve(std::optional<int> max_conflicts = {});

    /// The literal's value in the solution just found.
    [[nodiscard]] bool value(Literal literal) const;

    /// Whether to keep a copy of the clauses that are added from now on.
    void keep_clauses(bool keep) { keeps_clauses_ = keep; }
    /// The kept clauses in DIMACS CNF, as they were given: the solver's own are simplified.
    [[nodiscard]] std::string dimacs() const;

private:
    struct State;
    std::unique_ptr<State> state_;
    int variables_ = 0;
    bool keeps_clauses_ = false;
    std::uint64_t kept_count_ = 0;
    std::string kept_;
};

}  // namespace knightgraph
