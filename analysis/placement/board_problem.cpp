#include "analysis/placement/board_problem.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <knightgraph/symmetry.hpp>

#include "analysis/set_cover/census.hpp"
#include "analysis/set_cover/solver.hpp"
#include "src/core/row_algorithms.hpp"
#include "src/graph/facts.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::placement {
namespace {

using set_cover::Goal;
using set_cover::Permutation;

/// Numbers the squares with the longest axis slowest. If that axis wraps it is folded: its two
/// ends take turns, so that no move is long. That doubles the frontier, so such an axis counts
/// half.
std::vector<std::uint64_t> board_positions(const Graph& graph, Budget& budget) {
    Meter meter(budget);
    const Board& board = graph.board();
    std::vector<std::size_t> axes(board.dimension());
    std::iota(axes.begin(), axes.end(), 0);
    const auto length = [&board](std::size_t axis) {
        return board.sizes()[axis] * (board.wraps(axis) ? 1 : 2);
    };
    std::ranges::stable_sort(axes, std::greater<>(), length);
    std::vector<std::uint64_t> positions(graph.vertex_count());
    std::vector<Coordinate> coordinates(board.dimension());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        meter.check(4);
        board.coordinates_at(graph.cell(vertex), coordinates);
        if (Coordinate& along = coordinates[axes[0]]; board.wraps(axes[0])) {
            along = std::min(2 * along, 2 * (board.sizes()[axes[0]] - along) - 1);
        }
        Coordinate position = 0;
        for (const std::size_t axis : axes) {
            position = position * board.sizes()[axis] + coordinates[axis];
        }
        positions[vertex] = static_cast<std::uint64_t>(position);
    }
    return positions;
}

std::vector<std::uint64_t> sweep_positions(const Graph& graph, Budget& budget) {
    if (graph.has_board()) {
        return board_positions(graph, budget);
    }
    Meter meter(budget);
    const std::vector<Vertex> order =
        cuthill_mckee_order(CompactGraph(graph, budget).rows(), meter);
    std::vector<std::uint64_t> positions(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        positions[order[place]] = place;
    }
    return positions;
}

/// As many symmetries as a tree search can afford to look at in every node.
std::vector<Permutation> search_symmetries(const Graph& graph, Budget& budget) {
    constexpr Vertex most_vertices = 20'000;
    constexpr double most_entries = 2e6;
    if (graph.vertex_count() > most_vertices) {
        return {};
    }
    const double entries = std::min(most_entries, static_cast<double>(budget.memory_limit()) / 64);
    SymmetryOptions options{.translations = true};
    options.max_order = std::clamp<std::size_t>(
        static_cast<std::size_t>(entries / graph.vertex_count()), 1, options.max_order);
    const SymmetryGroup group = graph_symmetries(graph, options, budget.remaining());
    std::vector<Permutation> permutations;
    for (std::size_t element = 1; element < group.elements.size(); ++element) {
        budget.check(graph.vertex_count());
        permutations.push_back(vertex_permutation(group.elements[element], graph));
    }
    return permutations;
}

enum class Neighborhood : std::uint8_t { open, closed };

CompressedRows neighborhoods(const Graph& graph, Neighborhood kind, Budget& budget) {
    Meter meter(budget);
    NeighborCursor cursor(graph);
    CompressedRows lists;
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const auto neighbors = cursor(vertex);
        meter.check(neighbors.size() + 1);
        const auto later = std::ranges::upper_bound(neighbors, vertex);
        lists.add({neighbors.begin(), later});
        if (kind == Neighborhood::closed) {
            lists.add(vertex);
        }
        lists.add({later, neighbors.end()});
        lists.close();
    }
    return lists;
}

[[noreturn]] void refuse_list(const std::string& count, std::size_t most) {
    constexpr std::size_t longest_number = 30;
    throw TooLargeError(fmt::format(
        "there are {} optimal sets, and at most {} can be listed; count them instead",
        count.size() <= longest_number ? count : fmt::format("over 10^{}", count.size() - 1),
        most));
}

/// Throws `StoppedError` unless the graph is small enough to be stored as a problem.
void require_storable(const Graph& graph, Budget& budget) {
    // Beyond this a single pass of the search would take minutes.
    constexpr double most_entries = 40e6;
    constexpr double bytes_per_vertex = 150;
    constexpr double bytes_per_entry = 28;
    const double vertices = graph.vertex_count();
    const double entries = vertices * (mean_degree_bound(graph) + 1);
    if (std::max(entries, 8 * vertices) > most_entries) {
        budget.stop(StopReason::gave_up);
    } else if (!budget.fits(bytes_per_vertex * vertices + bytes_per_entry * entries)) {
        budget.stop(StopReason::memory_limit);
    }
    budget.check();
}

/// The columns, with no rows and no conflicts yet.
Problem bare_problem(const Graph& graph, Goal goal, Budget& budget) {
    require_storable(graph, budget);
    Problem problem;
    problem.goal = goal;
    problem.weights.assign(graph.vertex_count(), 1);
    problem.positions = sweep_positions(graph, budget);
    problem.row_lists = problem.conflicts = CompressedRows{}.transposed(graph.vertex_count());
    problem.symmetries = search_symmetries(graph, budget);
    return problem;
}

}  // namespace

Problem domination_problem(const Graph& graph, DominationVariant variant, Budget& budget) {
    const bool connected = variant == DominationVariant::connected;
    Problem problem = bare_problem(graph, connected ? Goal::connected_cover : Goal::cover, budget);
    if (connected) {
        problem.links = neighborhoods(graph, Neighborhood::open, budget);
    } else if (variant == DominationVariant::independent) {
        problem.conflicts = neighborhoods(graph, Neighborhood::open, budget);
    }
    bool has_universal_vertex = false;
    for (Vertex vertex = 0; vertex < problem.links.size(); ++vertex) {
        has_universal_vertex |= problem.links[vertex].size() + 1 == problem.links.size();
    }
    // In a connected set of two or more pieces, each is attacked by another.
    const bool is_total =
        variant == DominationVariant::total || (connected && !has_universal_vertex);
    problem.column_lists =
        neighborhoods(graph, is_total ? Neighborhood::open : Neighborhood::closed, budget);
    problem.row_lists = problem.column_lists;
    return problem;
}

Problem independence_problem(const Graph& graph, Budget& budget) {
    Problem problem = bare_problem(graph, Goal::packing, budget);
    problem.conflicts = neighborhoods(graph, Neighborhood::open, budget);
    return problem;
}

Weight bound_without_holes(const Graph& graph, Budget& budget) {
    // With more holes the bound is of no use, and the whole board might not fit.
    constexpr std::size_t squares_per_hole = 16;
    if (!facts(graph).leaper || facts(graph).unobstructed ||
        graph.board().holes().size() * squares_per_hole > graph.vertex_count()) {
        return -Weight{graph.vertex_count()};
    }
    const Graph whole = make_graph(graph.board().without_holes(), graph.piece());
    Problem problem;
    problem.goal = Goal::packing;
    problem.weights.assign(whole.vertex_count(), 1);
    problem.conflicts = neighborhoods(whole, Neighborhood::open, budget);
    return quick_bound(problem);
}

void count_optimal_sets(const Graph& graph, const Problem& whole, const Selection& optimal,
                        const ListingOptions& options, OptimalSets& result, Budget& budget) {
    const set_cover::Aggregation* reduced = options.reduced;
    const Problem& problem = reduced != nullptr ? reduced->problem : whole;
    const Weight cost = whole.cost(optimal);
    // With the sets at hand, those that a symmetry leaves unchanged are found by looking.
    constexpr double few_sets = 20'000;
    constexpr double many_sets = 10'000'000;
    const bool needs_sets = options.list || problem.goal == Goal::connected_cover;
    const double bytes_per_set = 400 + 32.0 * static_cast<double>(std::abs(cost));
    const auto most_kept = static_cast<std::size_t>(std::min(
        needs_sets ? many_sets : few_sets, 2 * set_cover::sweep_memory(budget) / bytes_per_set));

    budget.report(Progress{"counting"});
    set_cover::Census census = take_census(
        problem, reduced != nullptr ? reduced->project(optimal) : optimal, most_kept, budget);
    result.count = to_big_integer(census.count);
    if (census.members.empty() && options.list) {
        refuse_list(result.count->to_string(), most_kept);
    }
    if (census.members.empty() && needs_sets) {
        throw StoppedError(StopReason::memory_limit);
    }

    constexpr std::size_t largest_group = 65'536;
    const SymmetryGroup group = graph_symmetries(
        graph, {.translations = true, .max_order = largest_group}, budget.remaining());
    const auto permutation = [&](std::size_t element) {
        Permutation images = vertex_permutation(group.elements[element], graph);
        return reduced != nullptr ? reduced->induced(images) : images;
    };
    if (group.complete) {
        result.count_up_to_symmetry = to_big_integer(
            count_orbits(problem, cost, census, group.elements.size(), permutation, budget));
    }
    if (options.list) {
        for (Selection& set : census.members) {
            set = reduced != nullptr ? reduced->lift(set) : set;
            std::ranges::sort(set);
        }
        std::ranges::sort(census.members);
        result.sets = std::move(census.members);
    }
}

}  // namespace knightgraph::placement
