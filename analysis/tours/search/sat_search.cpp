// The SAT solver chooses two moves at every square, which gives a cover by cycles. If they cannot
// be joined into one, each is forbidden by demanding two moves out of its squares, and the solver
// goes on. Every tour meets all those demands, so a formula with no solution proves that there is
// no tour. In the search for a longest cycle, a bounded number of squares may be skipped.

#include "analysis/tours/search/sat_search.hpp"

#include "analysis/sat/sat_solver.hpp"
#include "analysis/tours/cycle_covers/cycle_cover.hpp"

namespace knightgraph::tours {
namespace {

class CoverFormula {
public:
    CoverFormula(const CompactGraph& graph, bool may_skip, Budget& budget, bool keep = false)
        : graph_(graph),
          budget_(budget),
          solver_(budget),
          moves_(graph.arc_count()),
          never_(solver_.new_variables()) {
        solver_.keep_clauses(keep);
        solver_.add_clause({-never_});
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            skipped_.push_back(may_skip ? solver_.new_variables() : never_);
            std::vector<Literal> literals;
            for (const Vertex next : graph.neighbors(vertex)) {
                literals.push_back(moves_[graph.arc(vertex, next)] = next < vertex
                                                                         ? move(next, vertex)
                                                                         : solver_.new_variables());
                solver_.add_clause({-skipped_[vertex], -literals.back()});
            }
            solver_.add_at_most(literals, 2);
            demand_two(literals, skipped_[vertex]);
        }
    }

    void require(Vertex vertex) { solver_.add_clause({-skipped_[vertex]}); }

    /// Makes each move bring its image with it.
    void tie(const std::vector<Vertex>& images) {
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            for (const Vertex next : graph_.neighbors(vertex)) {
                if (vertex < next) {
                    solver_.add_clause({-move(vertex, next), move(images[vertex], images[next])});
                }
            }
        }
    }

    /// In a bipartite graph a cycle takes half its length from each side.
    void require_length(std::size_t length, const std::optional<Colors>& colors) {
        std::array<std::vector<Literal>, 2> sides;
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            sides.at(colors ? (*colors)[vertex] : 0).push_back(skipped_[vertex]);
        }
        const std::size_t each = colors ? (length + 1) / 2 : length;
        reserve(graph_.vertex_count() * (graph_.vertex_count() - length) / 4);
        for (const std::vector<Literal>& side : std::span(sides).first(colors ? 2 : 1)) {
            solver_.add_at_most(side, static_cast<int>(side.size()) - static_cast<int>(each));
        }
    }

    /// Puts a solution into an empty cover, if there is one.
    bool solve(CycleCover& cover) {
        const SatOutcome outcome = solver_.solve();
        if (outcome == SatOutcome::unknown) {
            throw StoppedError(budget_.reason());
        }
        for (Vertex vertex = 0;
             vertex < graph_.vertex_count() && outcome == SatOutcome::satisfiable; ++vertex) {
            if (solver_.value(skipped_[vertex])) {
                cover.exclude(vertex);
            }
            for (const Vertex next : graph_.neighbors(vertex)) {
                if (vertex < next && solver_.value(move(vertex, next))) {
                    cover.link(vertex, next);
                }
            }
        }
        return outcome == SatOutcome::satisfiable;
    }

    /// Forbids cycles that cannot hold the one sought. The longest is implied, nearly, by the
    /// others.
    void forbid(std::vector<Path> cycles) {
        cycles.erase(std::ranges::max_element(cycles, {}, &Path::size));
        for (Path& cycle : cycles) {
            std::ranges::sort(cycle);
            std::vector<Literal> exits;
            const Literal avoided = skipped_[0] == never_ ? never_ : solver_.new_variables();
            for (const Vertex vertex : cycle) {
                solver_.add_clause({-avoided, skipped_[vertex]});
                for (const Vertex next : graph_.neighbors(vertex)) {
                    if (!std::ranges::binary_search(cycle, next)) {
                        exits.push_back(move(vertex, next));
                    }
                }
            }
            demand_two(exits, avoided);
        }
    }

    [[nodiscard]] RefutedFormula written() const {
        RefutedFormula formula{solver_.dimacs(), {}};
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            for (const Vertex next : graph_.neighbors(vertex)) {
                if (vertex < next) {
                    formula.moves.emplace_back(move(vertex, next), Edge{vertex, next});
                }
            }
        }
        return formula;
    }

private:
    [[nodiscard]] Literal move(Vertex from, Vertex to) const {
        return moves_[graph_.arc(from, to)];
    }

    void reserve(std::size_t literals) {
        constexpr double written_per_literal = 24;
        bytes_ +=
            written_per_literal * SatSolver::bytes_per_literal * static_cast<double>(literals);
        if (!budget_.fits(bytes_)) {
            budget_.stop(StopReason::memory_limit);
        }
        budget_.check(10 * literals + 1);
    }

    void demand_two(std::vector<Literal> literals, Literal unless) {
        constexpr std::size_t few = 10;
        reserve(literals.size());
        if (literals.size() > few) {
            solver_.add_clause({count_to_two(literals), unless});
            return;
        }
        literals.push_back(unless);
        solver_.add_clause(literals);
        for (const Literal left_out : std::span(literals).first(literals.size() - 1)) {
            std::vector<Literal> others = literals;
            std::erase(others, left_out);
            solver_.add_clause(others);
        }
    }

    /// `one` and `two` may be true only if that many of the literals so far are.
    Literal count_to_two(const std::vector<Literal>& literals) {
        Literal one = never_;
        Literal two = never_;
        for (const Literal literal : literals) {
            const Literal next_one = solver_.new_variables();
            const Literal next_two = solver_.new_variables();
            solver_.add_clause({-next_one, one, literal});
            solver_.add_clause({-next_two, two, literal});
            solver_.add_clause({-next_two, one});
            one = next_one;
            two = next_two;
        }
        return two;
    }

    const CompactGraph& graph_;
    Budget& budget_;
    SatSolver solver_;
    std::vector<Literal> moves_;
    std::vector<Literal> skipped_;
    Literal never_;
    double bytes_ = 0;
};

/// A cycle of at least `length` vertices that the formula allows, or an empty path.
Path solve_for_cycle(CoverFormula& formula, const CompactGraph& graph, Vertex required,
                     std::size_t length, Random& random, Budget& budget) {
    constexpr std::size_t patience = 4;
    Meter meter(budget);
    while (true) {
        budget.report(Progress{.task = "exact search for a tour"});
        CycleCover cover(graph, random, meter);
        if (!formula.solve(cover)) {
            return {};
        }
        std::vector<Path> cycles = cover.cycles();
        if (cover.longest_cycle(required).size() < length) {
            join_cycles(cover, patience, random, meter);
        }
        if (Path cycle = cover.longest_cycle(required); cycle.size() >= length) {
            return cycle;
        }
        formula.forbid(std::move(cycles));
        formula.forbid(cover.cycles());
    }
}

}  // namespace

Path exact_cycle(const CompactGraph& graph, Random& random, Budget& budget,
                 RefutedFormula* refuted) {
    CoverFormula formula(graph, false, budget, refuted != nullptr);
    Path cycle = solve_for_cycle(formula, graph, 0, graph.vertex_count(), random, budget);
    if (cycle.empty() && refuted != nullptr) {
        *refuted = formula.written();
    }
    return cycle;
}

Path exact_symmetric_cycle(const CompactGraph& graph, const std::vector<Vertex>& images,
                           Random& random, Budget& budget) {
    CoverFormula formula(graph, false, budget);
    formula.tie(images);
    Meter meter(budget);
    // The cycles of a cover are not joined here, since that would break the symmetry.
    while (true) {
        budget.report(Progress{.task = "exact search for a tour"});
        CycleCover cover(graph, random, meter);
        if (!formula.solve(cover)) {
            return {};
        }
        std::vector<Path> cycles = cover.cycles();
        if (cycles.size() == 1) {
            return std::move(cycles.front());
        }
        formula.forbid(std::move(cycles));
    }
}

void exact_longest_cycle(const CompactGraph& graph, Vertex required, std::size_t length,
                         std::size_t bound, const std::function<void(Path)>& keep, Random& random,
                         Budget& budget) {
    CoverFormula formula(graph, true, budget);
    if (required != no_vertex) {
        formula.require(required);
    }
    const std::optional<Colors> colors = two_coloring(graph);
    while (length <= bound) {
        formula.require_length(length, colors);
        Path cycle = solve_for_cycle(formula, graph, required, length, random, budget);
        if (cycle.empty()) {
            return;
        }
        length = cycle.size() + 1;
        keep(std::move(cycle));
    }
}

}  // namespace knightgraph::tours
