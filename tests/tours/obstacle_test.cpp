// Checks each obstacle as a referee would: from its kind and its squares alone.

#include <algorithm>
#include <cstddef>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <knightgraph/highlight.hpp>

#include "analysis/sat/sat_solver.hpp"
#include "src/core/random.hpp"
#include "tests/tours/tour_support.hpp"

namespace knightgraph {
namespace {

class Referee {
public:
    Referee(const Graph& graph, const TourOptions& options, const TourObstacle& obstacle)
        : graph_(graph), options_(options), kind_(obstacle.kind), squares_(obstacle.vertices) {}

    [[nodiscard]] bool accepts() const {
        switch (kind_) {
            case TourObstacleKind::size:
                return options_.closed && squares_.size() == graph_.vertex_count() &&
                       squares_.size() < 3;
            case TourObstacleKind::ends:
                return ends_in(squares_) == 2 && !graph_.adjacent(*options_.start, *options_.end);
            case TourObstacleKind::disconnected:
                return !squares_.empty() && squares_.size() < graph_.vertex_count() &&
                       moves_on_offer() == moves_within();
            case TourObstacleKind::colors:
            case TourObstacleKind::shortage:
                return 2 * squares_.size() > moves_on_offer() + ends_in(squares_) + free_ends();
            case TourObstacleKind::four_lines:
                return 2 * squares_.size() == graph_.vertex_count() && moves_within() == 0;
            case TourObstacleKind::dead_ends:
                return squares_.size() > free_ends() &&
                       std::ranges::all_of(squares_, [&](Vertex square) {
                           return graph_.neighbors(square).size() == 1;
                       });
            case TourObstacleKind::pockets:
                return ends_in(squares_) == 0 && parts(true) > free_ends();
            case TourObstacleKind::cut:
                return parts(false) + ends_in(squares_) >
                           squares_.size() + (options_.closed ? 0 : 1) ||
                       (options_.closed && parts(false) > squares_.size());
            case TourObstacleKind::separation:
                return !squares_.empty() && squares_.size() < graph_.vertex_count();
            default:
                return squares_.empty();
        }
    }

private:
    [[nodiscard]] bool blamed(Vertex square) const {
        return std::ranges::binary_search(squares_, square);
    }

    /// A closed tour has ends only if both are given.
    [[nodiscard]] std::size_t ends_in(const std::vector<Vertex>& squares) const {
        if (options_.closed && !(options_.start && options_.end)) {
            return 0;
        }
        return static_cast<std::size_t>(std::ranges::count(squares, options_.start) +
                                        std::ranges::count(squares, options_.end));
    }

    [[nodiscard]] std::size_t free_ends() const {
        return options_.closed ? 0 : (options_.start ? 0U : 1U) + (options_.end ? 0U : 1U);
    }

    [[nodiscard]] std::size_t offer_of(Vertex square) const {
        const auto moves = std::ranges::count_if(graph_.neighbors(square),
                                                 [&](Vertex next) { return blamed(next); });
        return std::min(static_cast<std::size_t>(moves), 2 - ends_in({square}));
    }

    [[nodiscard]] std::size_t moves_on_offer() const {
        std::size_t moves = 0;
        for (Vertex square = 0; square < graph_.vertex_count(); ++square) {
            moves += offer_of(square);
        }
        return moves;
    }

    [[nodiscard]] std::size_t moves_within() const {
        std::size_t moves = 0;
        for (const Vertex square : squares_) {
            moves += offer_of(square);
        }
        return moves;
    }

    /// The connected parts of the obstacle, or of the rest.
    [[nodiscard]] std::size_t parts(bool inside) const {
        std::vector<bool> seen(graph_.vertex_count());
        std::size_t count = 0;
        for (Vertex first = 0; first < graph_.vertex_count(); ++first) {
            count += !seen[first] && blamed(first) == inside ? 1U : 0U;
            for (std::vector<Vertex> open{first}; !open.empty();) {
                const Vertex square = open.back();
                open.pop_back();
                if (!seen[square] && blamed(square) == inside) {
                    seen[square] = true;
                    std::ranges::copy(graph_.neighbors(square), std::back_inserter(open));
                }
            }
        }
        return count;
    }

    const Graph& graph_;
    const TourOptions& options_;
    TourObstacleKind kind_;
    std::vector<Vertex> squares_;
};

TEST(TourObstacle, ProvesEveryNo) {
    std::vector<Graph> graphs = test::random_graphs_of_every_kind(71, 400, 36);
    for (const char* sizes : {"1x5", "2x7", "7x2", "3x7", "4x4", "4x9", "9x4", "7x7"}) {
        graphs.push_back(test::graph_of(sizes));
    }
    graphs.push_back(test::graph_of("8x8", "zebra"));
    graphs.push_back(test::graph_of("4x6", "knight", "plane", "a1,b1"));
    graphs.push_back(test::without_board(test::graph_of("4x8")));
    Random random(72);
    std::set<TourObstacleKind> kinds;
    for (const Graph& graph : graphs) {
        const auto anywhere = [&] {
            return static_cast<Vertex>(random.below(graph.vertex_count()));
        };
        for (const TourOptions& options : {TourOptions{},
                                           {.closed = true},
                                           {.start = anywhere()},
                                           {.start = anywhere(), .end = anywhere()}}) {
            const Tour tour = find_tour(graph, options);
            ASSERT_EQ(tour.exists == false, tour.obstacle.has_value());
            if (tour.obstacle) {
                kinds.insert(tour.obstacle->kind);
                EXPECT_TRUE(Referee(graph, options, *tour.obstacle).accepts())
                    << test::describe(graph, options) << ": " << tour.reason;
            }
        }
    }
    EXPECT_GE(kinds.size(), 10U);
}

TEST(TourObstacle, IsWholeWhereTheReasonIsCutShort) {
    const Graph graph = test::without_board(test::graph_of("4x60"));
    const Tour tour = find_tour(graph, {.closed = true});
    EXPECT_NE(tour.reason.find("and 112 more"), std::string::npos) << tour.reason;
    EXPECT_EQ(tour.obstacle->vertices.size(), 120U);
    EXPECT_EQ(parse_highlight(to_json(to_record(graph, tour)), graph).vertices,
              tour.obstacle->vertices);
}

TEST(TourObstacle, ARuleNamesItOnABoardOfAnySize) {
    const TourExistenceOptions options{.closed = true, .list_obstacle = true};
    EXPECT_EQ(tour_exists(Board({7, 7}), Piece::knight(), options).obstacle->vertices.size(), 25U);
    EXPECT_EQ(to_json(to_record(tour_exists(Board({4, 1'000'000'000}), Piece::knight(), options))
                          .at("obstacle")),
              R"({"kind": "four_lines", "squares": null})");
}

/// Gives a fresh solver the first `share` of the clauses of a DIMACS file.
SatOutcome solve_dimacs(const std::string& text, double share) {
    Budget budget({});
    SatSolver solver(budget);
    std::istringstream words(text.substr(text.find("\np cnf ") + 7));
    int variables = 0;
    int clauses = 0;
    words >> variables >> clauses;
    int read = 0;
    std::vector<Literal> clause;
    for (Literal literal = 0; words >> literal;) {
        EXPECT_LE(std::max(literal, -literal), variables);
        if (literal != 0) {
            clause.push_back(literal);
            continue;
        }
        if (read++ < share * clauses) {
            solver.add_clause(clause);
        }
        clause.clear();
    }
    EXPECT_EQ(read, clauses);
    return solver.solve();
}

TEST(TourObstacle, AnotherSolverRefutesTheFormula) {
    const Tour tour = find_tour(test::graph_of("8x8", "giraffe"), {.keep_formula = true});
    ASSERT_EQ(tour.obstacle->kind, TourObstacleKind::search);
    EXPECT_EQ(solve_dimacs(tour.obstacle->formula, 1), SatOutcome::unsatisfiable);
    EXPECT_EQ(solve_dimacs(tour.obstacle->formula, 0.5), SatOutcome::satisfiable);
}

}  // namespace
}  // namespace knightgraph
