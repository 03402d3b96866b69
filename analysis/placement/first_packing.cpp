#include "analysis/placement/first_packing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>

#include "src/graph/facts.hpp"
#include "src/graph/lines.hpp"

namespace knightgraph::placement {
namespace {

using Coordinates = std::span<const Coordinate>;
using Preference = std::function<bool(Coordinates)>;

/// Takes every square that is not yet attacked: first the preferred ones, if any, then the others.
Selection pack_greedily(const Graph& graph, const Preference& prefers, Budget& budget) {
    Meter meter(budget);
    NeighborCursor cursor(graph);
    std::vector<bool> blocked(graph.vertex_count());
    std::vector<Coordinate> coordinates(prefers ? graph.board().dimension() : 0);
    const auto is_preferred = [&](Vertex vertex) {
        graph.board().coordinates_at(graph.cell(vertex), coordinates);
        return prefers(coordinates);
    };
    Selection squares;
    squares.reserve(facts(graph).rider ? 0 : graph.vertex_count());  // Growing would copy.
    for (const bool choosy : {prefers != nullptr, false}) {
        for (Vertex vertex = 0; vertex < graph.vertex_count() && !meter.exhausted(4); ++vertex) {
            if (!blocked[vertex] && (!choosy || is_preferred(vertex))) {
                squares.push_back(vertex);
                blocked[vertex] = true;
                for (const Vertex neighbor : cursor(vertex)) {
                    blocked[neighbor] = true;
                }
            }
        }
    }
    return squares;
}

/// The column of the queen in each row, in the solution of Hoffman, Loessi and Moore to the problem
/// of `size` queens. Being only a preference, it needs no proof here.
Coordinate queen_column(Coordinate row, Coordinate size) {
    const Coordinate even = size - size % 2;
    const Coordinate half = even / 2;
    if (row >= even) {
        return row == even ? even : -1;
    }
    if (even % 6 != 2) {
        return row < half ? 2 * row + 1 : 2 * (row - half);
    }
    return row < half ? (2 * row + half - 1) % even
                      : even - 1 - (2 * (even - 1 - row) + half - 1) % even;
}

/// The dark squares and every other row suit leapers, and so does a lattice beside a hole.
/// The queens' solution suits riders.
std::vector<Preference> preferences(const Graph& graph) {
    if (!graph.has_board()) {
        return {nullptr};
    }
    const Coordinate side = std::min(graph.board().rows(), graph.board().columns());
    if (facts(graph).rider) {
        return {[side](Coordinates square) { return square[1] == queen_column(square[0], side); }};
    }
    std::vector<Preference> patterns{
        [](Coordinates square) {
            return std::accumulate(square.begin(), square.end(), Coordinate{0}) % 2 == 0;
        },
        [](Coordinates square) { return square[0] % 2 == 0; }};
    for (const auto hole : graph.board().holes() | std::views::take(1)) {
        std::vector<Coordinate> origin(graph.board().dimension());
        graph.board().coordinates_at(hole, origin);
        ++origin.back();
        patterns.emplace_back([origin](Coordinates square) {
            return std::ranges::equal(square, origin, [](Coordinate one, Coordinate other) {
                return (one + other) % 2 == 0;
            });
        });
    }
    return patterns;
}

/// The size of a greedy matching. A set leaves out one end of each of its edges.
Weight pair_greedily(const Graph& graph, Budget& budget) {
    Meter meter(budget);
    NeighborCursor cursor(graph);
    std::vector<bool> paired(graph.vertex_count());
    Weight pairs = 0;
    for (Vertex vertex = 0; vertex < graph.vertex_count() && !meter.exhausted(4); ++vertex) {
        if (paired[vertex]) {
            continue;
        }
        const auto neighbors = cursor(vertex);
        meter.check(neighbors.size() / 16);
        for (const Vertex neighbor : neighbors) {
            if (neighbor > vertex && !paired[neighbor]) {
                paired[neighbor] = true;
                ++pairs;
                break;
            }
        }
    }
    return pairs;
}

/// For a piece with two rides and no leap. A square joins its two lines, so an independent set is a
/// matching of lines.
Selection match_lines(const Graph& graph, std::span<const MoveRules::Step> rides, Budget& budget) {
    Meter meter(budget);
    std::vector<Edge> crossings(graph.vertex_count());
    Vertex lines = 0;
    for (const std::size_t ride : {0U, 1U}) {
        for_each_line(graph, rides[ride], meter, [&](const std::vector<Vertex>& line) {
            for (const Vertex square : line) {
                (ride == 0 ? crossings[square].source : crossings[square].target) = lines;
            }
            ++lines;
            return true;
        });
    }
    Matching matching =
        try_matching(make_graph(EdgeList{lines, crossings}, {}, budget.remaining()), budget);
    budget.check();
    Selection squares;
    for (Vertex square = 0; square < graph.vertex_count(); ++square) {
        if (Vertex& mate = matching.mate[crossings[square].source];
            mate == crossings[square].target) {
            mate = no_vertex;  // Round a wrap, two lines may cross again.
            squares.push_back(square);
        }
    }
    return squares;
}

/// Each line of a ride holds one piece at most.
void bound_by_lines(const Graph& graph, Bounds& bounds, Budget& budget) {
    constexpr std::size_t most_rides = 16;
    constexpr double bytes_per_crossing = 40;
    Meter meter(budget);
    const MoveRules& rules = move_rules(graph);
    const std::vector<MoveRules::Step> rides = directions(rules, rules.rides());
    for (std::size_t ride = 0; ride < std::min(rides.size(), most_rides) && !bounds.solved();
         ++ride) {
        Weight lines = 0;
        for_each_line(graph, rides[ride], meter, [&](const auto& /*line*/) { return ++lines > 0; });
        bounds.bound = std::max(bounds.bound, -lines);
    }
    if (!bounds.solved() && rides.size() == 2 && rules.leaps().empty()) {
        if (!budget.fits(bytes_per_crossing * graph.vertex_count())) {
            throw StoppedError(StopReason::memory_limit);
        }
        bounds.incumbent = match_lines(graph, rides, budget);
        bounds.bound = bounds.cost = -std::ssize(*bounds.incumbent);
    }
}

}  // namespace

Matching try_matching(const Graph& graph, Budget& budget) {
    try {
        Matching matching = maximum_matching(graph, {}, budget.remaining());
        if (matching.stop != StopReason::none) {
            budget.stop(matching.stop);
        }
        return matching;
    } catch (const TooLargeError&) {
        throw StoppedError(StopReason::memory_limit);
    }
}

void first_packing(const Graph& graph, Bounds& bounds, Budget& budget) {
    const bool is_rider = facts(graph).rider;
    budget.require_memory(graph.vertex_count() * (is_rider ? 1.0 : 8.0), "an independent set");
    for (const Preference& preference : preferences(graph)) {
        Selection squares = pack_greedily(graph, preference, budget);
        if (const auto size = static_cast<Weight>(squares.size()); -size < bounds.cost) {
            bounds.cost = -size;
            bounds.incumbent = std::move(squares);
        }
        budget.check();
    }
    if (is_rider) {
        bound_by_lines(graph, bounds, budget);
    } else {
        bounds.bound = pair_greedily(graph, budget) - graph.vertex_count();
    }
}

}  // namespace knightgraph::placement
