#include "analysis/counting/kinds/set_count.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/matching.hpp>
#include <knightgraph/symmetry.hpp>

#include "analysis/counting/engine/forecast.hpp"
#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/kinds/kinds.hpp"
#include "src/core/flood.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::counting {
namespace {

// A strip this long takes hours, since a count's digits, like its steps, grow with the length.
constexpr Vertex most_set_vertices = 2'000'000;
constexpr double most_set_arcs = 20e6;
constexpr std::size_t most_folds = 64;

std::string spoken(CountKind kind) {
    std::string name = to_string(kind);
    std::ranges::replace(name, '-', ' ');
    return name;
}

std::string work_on(const Graph& graph, CountKind kind) {
    return fmt::format("counting the {} of {}", spoken(kind),
                       graph.has_piece() ? graph.board().description() : graph.description());
}

std::string narrower(const Graph& graph) {
    return graph.has_board() ? "use a narrower board" : "use a narrower graph";
}

[[noreturn]] void refuse_frontier(const Graph& graph, CountKind kind) {
    throw TooLargeError(fmt::format("{} needs more than {} bits for each state of its frontier; {}",
                                    work_on(graph, kind), most_flags, narrower(graph)));
}

struct Recipe {
    KindFactory kind;
    bool can_meet = false;  ///< In the middle. For sets, the band would cost more than it saves.
};

Recipe recipe_for(const Graph& graph, CountKind kind, Budget& budget) {
    const auto variant = [kind](auto make, CountKind special) -> KindFactory {
        return [=](const Course& course) { return make(course, kind == special); };
    };
    switch (kind) {
        case CountKind::independent_sets:
        case CountKind::maximal_independent_sets:
            return {variant(independent_sets, CountKind::maximal_independent_sets)};
        case CountKind::dominating_sets:
        case CountKind::total_dominating_sets:
            return {variant(dominating_sets, CountKind::total_dominating_sets)};
        case CountKind::minimal_dominating_sets:
            return {minimal_dominating_sets};
        case CountKind::perfect_matchings:
            return {[](const Course& course) { return largest_matchings(course, 0, {}); }, true};
        case CountKind::maximum_matchings: {
            const Matching best = maximum_matching(graph, {}, budget.remaining());
            if (best.stop != StopReason::none) {
                throw StoppedError(best.stop);
            }
            const std::uint64_t spare = graph.vertex_count() - (2ULL * best.size);
            return {
                [=](const Course& course) { return largest_matchings(course, spare, best.cover); },
                spare == 0};
        }
        default:
            return {variant(matchings, CountKind::maximal_matchings), kind == CountKind::matchings};
    }
}

/// Parts that have nothing to do with each other are swept one after another. In total domination
/// the two sides of a bipartite graph are such parts, since each dominates only the other.
void group_by_parts(std::vector<Vertex>& order, const CompactGraph& moves, bool by_sides) {
    const Forest forest =
        search_forest(moves.vertex_count(), [&](Vertex vertex) { return moves.neighbors(vertex); });
    std::vector<std::uint32_t> part(order.size());
    for (std::uint32_t component = 0; component < forest.components.size(); ++component) {
        for (const Vertex vertex : forest.components[component]) {
            part[vertex] =
                (2 * component) + (by_sides && forest.bipartite ? forest.side[vertex] : 0);
        }
    }
    std::ranges::stable_sort(order, {}, [&](Vertex vertex) { return part[vertex]; });
}

/// Swaps the vertices in pairs within each run, which keeps the frontier about as narrow.
void swap_pairs(std::vector<Vertex>& order, std::size_t run) {
    for (std::size_t first = 0; first < order.size(); first += run) {
        for (std::size_t index = first; index + 1 < first + run; index += 2) {
            std::swap(order[index], order[index + 1]);
        }
    }
}

Course course_of(std::span<const Graph> graphs, const CountOptions& options, Budget& budget) {
    const Graph& graph = graphs.back();
    const CompactGraph moves(graph, budget);
    std::vector<Vertex> order;
    std::size_t run = graph.vertex_count();
    if (const auto axis = strip_axis(graphs)) {
        order = order_along(graph, *axis);
        run /= graph.board().sizes()[*axis];
    } else {
        auto orders = sweep_orders(graph, moves, most_flags, budget);
        if (orders.empty()) {
            refuse_frontier(graph, options.kind);
        }
        order = std::move(orders.front());
        group_by_parts(order, moves, options.kind == CountKind::total_dominating_sets);
    }
    std::vector<std::vector<Vertex>> motions;
    if (options.order == CountOrder::alternate) {
        swap_pairs(order, run);
    } else {
        const SymmetryGroup group = graph_symmetries(
            graph, {.translations = true, .max_order = most_folds}, budget.remaining());
        for (const Symmetry& symmetry : group.elements) {
            budget.check(order.size());
            motions.push_back(vertex_permutation(symmetry, graph));
        }
    }
    std::vector<Vertex> stops;
    stops.reserve(graphs.size());
    for (const Graph& each : graphs) {
        stops.push_back(each.vertex_count());
    }
    return {moves, std::move(order), std::move(stops), motions};
}

/// Edges from the swept vertices to the rest, found greedily, that share no vertex; with `apart`,
/// no other edge joins two of them either.
std::size_t crossing_edges(const Course& course, Vertex last, bool apart) {
    std::vector<bool> used(course.order.size());
    std::size_t edges = 0;
    for (Vertex vertex = 0; vertex <= last; ++vertex) {
        const auto ahead = course.ahead(vertex, last);
        const auto mate = std::ranges::find_if(ahead, [&](Vertex other) { return !used[other]; });
        if (used[vertex] || mate == ahead.end()) {
            continue;
        }
        ++edges;
        used[*mate] = true;
        for (const Vertex end : {vertex, *mate}) {
            for (const Vertex neighbor : course.graph.neighbors(end)) {
                used[neighbor] = used[neighbor] || apart;
            }
        }
    }
    return edges;
}

/// A low estimate of the states after a vertex: edges that cross the frontier, and do not
/// interfere, each multiply them by the number of things that the past can do to the future along
/// one edge.
double least_states(const Course& course, Vertex last, CountKind kind) {
    const auto power = [&](double base, bool apart) {
        return std::pow(base, static_cast<double>(crossing_edges(course, last, apart)));
    };
    switch (kind) {
        case CountKind::independent_sets:
        case CountKind::total_dominating_sets:
            return power(2, true);
        case CountKind::maximal_independent_sets:
        case CountKind::dominating_sets:
            return power(3, true);
        case CountKind::minimal_dominating_sets:
            return power(5, true);
        case CountKind::matchings:
            return power(2, false);
        case CountKind::maximal_matchings:
            return power(2.5, false);
        default:
            return power(1.8, false);
    }
}

/// The furthest that a move passes in the order, if the lengths are evenly spaced.
std::optional<std::uint64_t> strip_reach(std::span<const Graph> graphs) {
    const auto axis = strip_axis(graphs);
    const auto gap = [&](std::size_t index) {
        return graphs[index].vertex_count() - graphs[index - 1].vertex_count();
    };
    for (std::size_t index = 1; axis && index < graphs.size(); ++index) {
        if (gap(index) != gap(1)) {
            return std::nullopt;
        }
    }
    if (!axis) {
        return std::nullopt;
    }
    const Graph& graph = graphs.back();
    std::uint64_t longest = 0;
    for (const Offset& leap : graph.piece().leap_vectors(graph.board().dimension())) {
        longest = std::max(longest, static_cast<std::uint64_t>(std::abs(leap[*axis])));
    }
    return longest * (graph.vertex_count() / graph.board().sizes()[*axis]);
}

}  // namespace

std::optional<std::size_t> strip_axis(std::span<const Graph> graphs) {
    const auto is_open_leaper = [](const Graph& graph) {
        return facts(graph).leaper && facts(graph).unobstructed;
    };
    if (graphs.size() < 2 || !std::ranges::all_of(graphs, is_open_leaper)) {
        return std::nullopt;
    }
    const Board& longest = graphs.back().board();
    const auto axis = static_cast<std::size_t>(
        std::ranges::mismatch(longest.sizes(), graphs.front().board().sizes()).in1 -
        longest.sizes().begin());
    if (axis == longest.dimension() || longest.wraps(axis) ||
        longest.sizes()[axis] < std::ranges::max(longest.sizes())) {
        return std::nullopt;
    }
    Coordinate length = 0;
    for (const Graph& graph : graphs) {
        std::vector<Coordinate> sizes = graph.board().sizes();
        if (sizes.size() != longest.dimension() || sizes[axis] <= length) {
            return std::nullopt;
        }
        length = std::exchange(sizes[axis], longest.sizes()[axis]);
        if (sizes != longest.sizes() || graph.board().wrapped_axes() != longest.wrapped_axes() ||
            graph.piece() != graphs.back().piece()) {
            return std::nullopt;
        }
    }
    return axis;
}

void count_sets(std::span<const Graph> graphs, const CountOptions& options, Resources& resources,
                Findings& findings, FlagSweepOptions tuning) {
    const Graph& graph = graphs.back();
    Budget& budget = resources.budget;
    if (graph.vertex_count() == 0) {
        findings.counts = {{{1}}};
        return;
    }
    if (graph.vertex_count() > most_set_vertices || arc_bound(graph) > most_set_arcs) {
        throw TooLargeError(fmt::format("{} means too many vertices and edges; use a smaller one",
                                        work_on(graph, options.kind)));
    }
    Course course = course_of(graphs, options, budget);
    const auto [kind, can_meet] = recipe_for(graph, options.kind, budget);
    if (can_meet && graphs.size() == 1 && !options.by_size) {
        course.meet_in_the_middle();
    }

    FlagPlanner rehearsal(course, kind);
    Meter meter(budget);
    std::pair<std::size_t, Vertex> widest;
    try {
        for (Vertex vertex = 0; vertex < course.steps(); ++vertex) {
            rehearsal.next();
            const std::size_t flags = rehearsal.flags().bits().size();
            widest = std::max(widest, {flags, vertex});
            meter.check(64 + (flags * flags));
        }
    } catch (const Flags::Exhausted&) {
        refuse_frontier(graph, options.kind);
    }
    const Forecast forecast(resources, [&] {
        const auto sweep = [&](const Graph& smaller, Resources& its_resources) {
            Findings unused;
            count_sets({&smaller, 1}, {options.kind}, its_resources, unused);
        };
        const double expected = std::max(least_states(course, widest.second, options.kind),
                                         states_by_narrower_boards(graph, budget, sweep));
        require_states(expected, budget, work_on(graph, options.kind), narrower(graph));
    });
    tuning.task = "counting " + spoken(options.kind);
    tuning.by_size = options.by_size;
    tuning.reach = strip_reach(graphs);
    sweep_flags(course, kind, rehearsal.flags().width(), tuning, resources, findings);
}

}  // namespace knightgraph::counting
