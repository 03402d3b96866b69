// Every method against a look at all subsets, on small seeded boards.
#include <algorithm>
#include <bit>
#include <set>

#include <gtest/gtest.h>

#include <knightgraph/domination.hpp>
#include <knightgraph/independence.hpp>
#include <knightgraph/symmetry.hpp>

#include "analysis/placement/board_problem.hpp"
#include "analysis/set_cover/census.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/model/orbits.hpp"
#include "analysis/set_cover/solver.hpp"
#include "src/core/random.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph::set_cover {
namespace {

using placement::domination_problem;
using placement::independence_problem;
using test::describe;
using test::graph_of;
using Sets = std::vector<std::vector<Vertex>>;
using Subset = std::uint32_t;

constexpr std::array variants{DominationVariant::plain, DominationVariant::total,
                              DominationVariant::independent, DominationVariant::connected};

class AllSubsets {
public:
    explicit AllSubsets(const Graph& graph) : attacks_(Subset{1} << graph.vertex_count()) {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            Subset neighbors = 0;
            for (const Vertex neighbor : graph.neighbors(vertex)) {
                neighbors |= Subset{1} << neighbor;
            }
            for (Subset below = 0; below < Subset{1} << vertex; ++below) {
                attacks_[below | Subset{1} << vertex] = attacks_[below] | neighbors;
            }
        }
    }

    [[nodiscard]] Sets minimum_dominating(DominationVariant variant) const {
        return best(1, [&](Subset set) {
            const Subset covered = attacks_[set] | (variant == DominationVariant::total ? 0 : set);
            return covered == attacks_.size() - 1 &&
                   (variant != DominationVariant::independent || (attacks_[set] & set) == 0) &&
                   (variant != DominationVariant::connected || is_connected(set));
        });
    }

    [[nodiscard]] Sets maximum_independent() const {
        return best(-1, [&](Subset set) { return (attacks_[set] & set) == 0; });
    }

private:
    [[nodiscard]] bool is_connected(Subset set) const {
        Subset reached = set & -set;
        while ((attacks_[reached] & set & ~reached) != 0) {
            reached |= attacks_[reached] & set;
        }
        return reached == set;
    }

    template <class Accepts>
    [[nodiscard]] Sets best(int sign, Accepts accepts) const {
        Sets sets;
        int lowest = 100;
        for (Subset set = 1; set < attacks_.size(); ++set) {
            const int cost = sign * std::popcount(set);
            if (cost <= lowest && accepts(set)) {
                sets.resize(cost < lowest ? 1 : sets.size() + 1);
                sets.back().clear();
                lowest = cost;
                for (Subset rest = set; rest != 0; rest &= rest - 1) {
                    sets.back().push_back(static_cast<Vertex>(std::countr_zero(rest)));
                }
            }
        }
        std::sort(sets.begin(), sets.end());
        return sets;
    }

    std::vector<Subset> attacks_;
};

Sets sorted(Sets sets) {
    for (auto& set : sets) {
        std::sort(set.begin(), set.end());
    }
    std::sort(sets.begin(), sets.end());
    return sets;
}

std::size_t orbit_count(const Graph& graph, const Sets& sets) {
    const SymmetryGroup group = graph_symmetries(graph, {.translations = true});
    std::set<std::vector<Vertex>> unseen(sets.begin(), sets.end());
    std::size_t orbits = 0;
    for (; !unseen.empty(); ++orbits) {
        const std::vector<Vertex> first = *unseen.begin();
        for (const Symmetry& symmetry : group.elements) {
            std::vector<Vertex> moved = first;
            for (Vertex& vertex : moved) {
                vertex = image(symmetry, graph, vertex);
            }
            std::sort(moved.begin(), moved.end());
            unseen.erase(moved);
        }
    }
    return orbits;
}

void expect_census(const Graph& graph, const OptimalSets& found, const Sets& expected) {
    EXPECT_EQ(found.sets, expected);
    EXPECT_EQ(found.count, BigInteger(expected.size()));
    EXPECT_EQ(found.count_up_to_symmetry, BigInteger(orbit_count(graph, expected)));
}

/// What the tree search finds, with all its images.
Sets tree_solutions(const Problem& problem, const Target& target) {
    Budget budget({.threads = 1});
    TreeSearch tree(problem);
    Orbits orbits(problem);
    for (tree.begin(target); !tree.finished();) {
        tree.advance(budget);
        orbits.add(tree.solutions(), budget);
    }
    EXPECT_EQ(orbits.total(), orbits.members().size());
    return sorted(orbits.members());
}

/// What the Pareto sweep finds by itself, unless it does not take the problem.
std::optional<Selection> pareto_solution(const Problem& problem) {
    Budget budget({.threads = 1});
    Bounds bounds{.cost = 1'000'000, .bound = -1'000'000};
    for (const auto sweep = ParetoSweep::start(problem); sweep && !sweep->finished();) {
        sweep->advance(bounds, 1e9, budget);
    }
    EXPECT_EQ(bounds.solved(), bounds.incumbent.has_value());
    return bounds.incumbent;
}

/// On so small a board the public call never needs more than the sweep, so each method is also run
/// by itself.
void expect_each_method_agrees(const Problem& problem, const Sets& expected) {
    const Weight cost = problem.cost(expected.front());
    EXPECT_LE(quick_bound(problem), cost);
    EXPECT_TRUE(tree_solutions(problem, {cost - 1}).empty());
    EXPECT_FALSE(tree_solutions(problem, {cost}).empty());
    EXPECT_EQ(tree_solutions(problem, {cost, true}), expected);

    const std::unique_ptr<Sweep> sweep = Sweep::start(problem);
    while (sweep->status() == Sweep::Status::running) {
        sweep->advance(cost + 1, 1e9);
    }
    EXPECT_EQ(sorted(sweep->diagram().solutions(expected.size() + 1)), expected);

    if (problem.goal != Goal::connected_cover) {
        EXPECT_TRUE(std::ranges::binary_search(
            expected, sorted({pareto_solution(problem).value_or(Selection{})})[0]));
    }

    Budget budget({.threads = 1});
    Bounds relaxed{.bound = -100};
    for (const auto dual = make_first_order_bound(problem); !dual->finished();) {
        dual->advance(relaxed, budget);
    }
    EXPECT_GT(relaxed.bound, problem.goal == Goal::packing ? -Weight{problem.columns()} - 1 : 0);
    EXPECT_LE(relaxed.bound, cost);

    Bounds bounds{{}, 100, cost};
    const std::unique_ptr<Heuristic> restarts = make_restarts(problem, 1, Persistence::endless);
    for (int batch = 0; batch < 3 || (batch < 20 && !bounds.solved()); ++batch) {
        restarts->advance(bounds, budget);
    }
    ASSERT_TRUE(bounds.incumbent);
    EXPECT_TRUE(
        std::binary_search(expected.begin(), expected.end(), sorted({*bounds.incumbent})[0]));
}

/// Burnside's lemma on quotients, which the public call uses only when the sets are many.
void expect_quotients_agree(const Graph& graph, const Problem& problem, const Sets& expected) {
    const SymmetryGroup group = graph_symmetries(graph, {.translations = true});
    Budget budget({.threads = 1});
    const auto permutation = [&](std::size_t element) {
        return vertex_permutation(group.elements[element], graph);
    };
    EXPECT_EQ(count_orbits(problem, problem.cost(expected.front()),
                           take_census(problem, expected.front(), 0, budget), group.elements.size(),
                           permutation, budget),
              orbit_count(graph, expected));
}

void check_domination(const Graph& graph, DominationVariant variant, const Sets& expected) {
    SCOPED_TRACE(describe(graph) + " --variant " + to_string(variant));
    const Domination found = minimum_dominating_set(graph, {.variant = variant, .list = true});
    ASSERT_EQ(found.impossible, expected.empty());
    expect_census(graph, found.minimum_sets, expected);
    if (expected.empty()) {
        EXPECT_FALSE(found.size);
        return;
    }
    EXPECT_TRUE(found.optimal);
    EXPECT_EQ(found.lower_bound, expected.front().size());
    EXPECT_TRUE(std::binary_search(expected.begin(), expected.end(), found.squares));
    EXPECT_TRUE(is_dominating_set(graph, found.squares, {variant}));
    EXPECT_FALSE(
        is_dominating_set(graph, {found.squares.begin() + 1, found.squares.end()}, {variant}));

    Budget budget({});
    const Problem problem = domination_problem(graph, variant, budget);
    expect_each_method_agrees(problem, expected);
    if (variant != DominationVariant::connected) {
        expect_quotients_agree(graph, problem, expected);
    }
}

void check_independence(const Graph& graph, const Sets& expected) {
    SCOPED_TRACE(describe(graph));
    const Independence found = maximum_independent_set(graph, {.list = true});
    EXPECT_TRUE(found.optimal);
    EXPECT_EQ(found.upper_bound, expected.front().size());
    EXPECT_TRUE(std::binary_search(expected.begin(), expected.end(), found.squares));
    EXPECT_TRUE(is_independent_set(graph, found.squares));
    expect_census(graph, found.maximum_sets, expected);

    Budget budget({});
    const Problem problem = independence_problem(graph, budget);
    expect_each_method_agrees(problem, expected);
    expect_quotients_agree(graph, problem, expected);
}

void check_all(const std::vector<Graph>& graphs) {
    for (const Graph& graph : graphs) {
        const AllSubsets subsets(graph);
        for (const DominationVariant variant : variants) {
            check_domination(graph, variant, subsets.minimum_dominating(variant));
        }
        check_independence(graph, subsets.maximum_independent());
    }
}

TEST(BruteForce, RandomBoards) { check_all(test::random_graphs_of_every_kind(7, 150, 16)); }

TEST(BruteForceHeavy, LargerRandomBoards) {
    check_all(test::random_graphs_of_every_kind(8, 150, 21));
}

TEST(BruteForce, BoardsThatTheoremsBound) {
    std::vector<Graph> graphs;
    for (const char* piece : {"rook", "bishop", "queen"}) {
        for (const char* sizes : {"1x1", "2x2", "3x3", "4x4", "2x5", "5x3"}) {
            for (const char* topology : {"plane", "torus", "mobius", "klein"}) {
                graphs.push_back(graph_of(sizes, piece, topology));
            }
        }
        for (const char* holes : {"b2", "b2,c3", "a1,a2,b1,b2", "a2,b2,c2,d2"}) {
            graphs.push_back(graph_of("4x4", piece, "plane", holes));
            graphs.push_back(graph_of("4x4", piece, "torus", holes));
        }
    }
    check_all(graphs);
}

/// Beyond brute force, the whole solver is held against a tree search that knows no symmetry.
TEST(Methods, PlainTreeSearchAgreesOnLargerBoards) {
    for (const Graph& graph : test::random_graphs_of_every_kind(9, 60, 36)) {
        for (const DominationVariant variant : variants) {
            SCOPED_TRACE(describe(graph) + " --variant " + to_string(variant));
            const Domination found =
                minimum_dominating_set(graph, {.variant = variant, .count = true});
            if (found.impossible || found.minimum_sets.count->to_uint64() > 5000U) {
                continue;
            }
            Budget budget({});
            Problem problem = domination_problem(graph, variant, budget);
            EXPECT_TRUE(tree_solutions(problem, {Weight{*found.size} - 1}).empty());
            problem.symmetries.clear();
            EXPECT_EQ(BigInteger(tree_solutions(problem, {*found.size, true}).size()),
                      found.minimum_sets.count);
        }
    }
}

/// The cost of a cheapest solution, by the sweep that keeps every state and skips nothing.
std::optional<Weight> plain_sweep_cost(const Problem& problem, Weight limit) {
    const std::unique_ptr<Sweep> sweep = Sweep::start(problem);
    while (sweep && sweep->status() == Sweep::Status::running) {
        sweep->advance(limit, 1e7);
    }
    if (!sweep || sweep->status() == Sweep::Status::abandoned) {
        return std::nullopt;
    }
    return problem.cost(sweep->diagram().solutions(1).at(0));
}

/// Long enough for the front to repeat, before and after the holes.
Graph random_strip(Random& random) {
    constexpr std::array pieces{"knight", "king", "wazir", "ferz", "wazir+dabbaba"};
    constexpr std::array topologies{"plane", "cylinder", "mobius", "torus", "klein"};
    const std::uint64_t width = 2 + random.below(2);
    const std::uint64_t length = 60 + random.below(120);
    const std::string sizes = std::to_string(width) + "x" + std::to_string(length);
    const char* piece = pieces[random.below(pieces.size())];
    const Graph whole = graph_of(sizes, piece, topologies[random.below(topologies.size())]);
    std::set<Cell> holes;
    for (std::uint64_t count = random.below(3); count > 0; --count) {
        holes.insert(random.below(width * length));
    }
    return make_graph(whole.board().without_cells({holes.begin(), holes.end()}),
                      Piece::parse(piece));
}

/// Tells whether the plain sweep could take the problem.
bool expect_sweeps_agree(const Problem& problem, const Selection& found) {
    const std::optional<Weight> cost = plain_sweep_cost(problem, problem.cost(found));
    EXPECT_EQ(cost.value_or(problem.cost(found)), problem.cost(found));
    return cost.has_value();
}

TEST(Methods, ParetoSweepAgreesWithThePlainOneOnLongStrips) {
    Random random(11);
    Budget budget({});
    int compared = 0;
    for (int round = 0; round < 40; ++round) {
        const Graph graph = random_strip(random);
        SCOPED_TRACE(describe(graph));
        for (const DominationVariant variant : {variants[0], variants[1], variants[2]}) {
            if (minimum_dominating_set(graph, {variant}, {.work_limit = 100'000}).impossible) {
                continue;
            }
            const Problem problem = domination_problem(graph, variant, budget);
            const Selection found = pareto_solution(problem).value_or(Selection{});
            ASSERT_TRUE(is_dominating_set(graph, found, {variant})) << to_string(variant);
            compared += expect_sweeps_agree(problem, found) ? 1 : 0;
        }
        const Problem problem = independence_problem(graph, budget);
        const Selection found = pareto_solution(problem).value_or(Selection{});
        ASSERT_TRUE(is_independent_set(graph, found));
        compared += expect_sweeps_agree(problem, found) ? 1 : 0;
    }
    EXPECT_GT(compared, 120);
}

/// Here the fronts have thousands of states, so their index has several levels.
TEST(Methods, ParetoSweepAgreesWithTheTreeSearch) {
    Budget budget({});
    for (const Graph& graph : {graph_of("9x13"), graph_of("8x12", "knight", "plane", "c3,f5"),
                               graph_of("5x16", "knight", "mobius"), graph_of("7x7", "queen")}) {
        SCOPED_TRACE(describe(graph));
        const Problem problem = domination_problem(graph, DominationVariant::plain, budget);
        const Selection found = pareto_solution(problem).value_or(Selection{});
        ASSERT_TRUE(is_dominating_set(graph, found));
        EXPECT_TRUE(tree_solutions(problem, {problem.cost(found) - 1}).empty());
    }
}

}  // namespace
}  // namespace knightgraph::set_cover
