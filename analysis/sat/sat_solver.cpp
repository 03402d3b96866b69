#include "analysis/sat/sat_solver.hpp"

#include <cadical.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace knightgraph {

struct SatSolver::State : CaDiCaL::Terminator {
    explicit State(Budget& its_budget) : budget(&its_budget) {}

    // CaDiCaL asks once in every few conflicts or decisions.
    bool terminate() override { return budget->exhausted(4096); }

    Budget* budget;
    CaDiCaL::Solver solver;
};

SatSolver::SatSolver(Budget& budget) : state_(std::make_unique<State>(budget)) {
    state_->solver.set("quiet", 1);
    // With this on, CaDiCaL 3.0.0 aborts on a variable that it did not hand out itself. Releases
    // without the option ignore it.
    state_->solver.set("factor", 0);
    state_->solver.connect_terminator(state_.get());
}

SatSolver::~SatSolver() = default;

Literal SatSolver::new_variables(int count) {
    variables_ += count;
    return variables_ - count + 1;
}

void SatSolver::add_clause(std::span<const Literal> literals) {
    for (const Literal literal : literals) {
        state_->solver.add(literal);
    }
    state_->solver.add(0);
    if (keeps_clauses_) {
        kept_ += fmt::format("{} 0\n", fmt::join(literals, " "));
        ++kept_count_;
    }
}

std::string SatSolver::dimacs() const {
    return fmt::format("p cnf {} {}\n{}", variables_, kept_count_, kept_);
}

void SatSolver::add_at_most(std::span<const Literal> literals, int bound) {
    if (bound < 0) {
        add_clause({});
        return;
    }
    if (literals.size() <= static_cast<std::size_t>(bound)) {
        return;
    }
    // `counter + k` is true when more than k of the literals so far are.
    Literal previous = 0;
    for (const Literal literal : literals) {
        if (bound == 0) {
            add_clause({-literal});
            continue;
        }
        const Literal counter = new_variables(bound);
        add_clause({-literal, counter});
        for (int count = 0; previous != 0 && count < bound; ++count) {
            add_clause({-(previous + count), counter + count});
            if (count + 1 < bound) {
                add_clause({-literal, -(previous + count), counter + count + 1});
            } else {
                add_clause({-literal, -(previous + count)});
            }
        }
        previous = counter;
    }
}

SatOutcome SatSolver::solve(std::optional<int> max_conflicts) {
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    if (state_->budget->exhausted()) {
        return SatOutcome::unknown;
    }
    if (max_conflicts) {
        state_->solver.limit("conflicts", *max_conflicts);
    }
    switch (state_->solver.solve()) {
        case satisfiable:
            return SatOutcome::satisfiable;
        case unsatisfiable:
            return SatOutcome::unsatisfiable;
        default:
            return SatOutcome::unknown;
    }
}

bool SatSolver::value(Literal literal) const {
    // Releases differ in what they return for a negative literal.
    return (state_->solver.val(literal < 0 ? -literal : literal) > 0) == (literal > 0);
}

}  // namespace knightgraph
