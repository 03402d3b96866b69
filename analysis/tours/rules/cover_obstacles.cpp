// A tour gives every square two moves. On a bipartite graph, matching theory tells exactly whether
// that can be done and which moves can take part: those in one cover, and those on a cycle that
// alternates with it (Dulmage and Mendelsohn). Any other graph is replaced by its bipartite double,
// which has a cover whenever the graph has. This finds Pósa's argument against four rows, on
// cylinders and holed boards too.

#include <fmt/format.h>

#include "analysis/tours/cycle_covers/cycle_cover.hpp"
#include "analysis/tours/rules/obstacles.hpp"
#include "src/core/row_algorithms.hpp"

namespace knightgraph::tours {

namespace {

CompactGraph bipartite_double(const CompactGraph& graph) {
    CompactGraph doubled;
    doubled.reserve(2 * std::size_t{graph.vertex_count()}, 2 * graph.arc_count());
    for (const Vertex other_side : {graph.vertex_count(), Vertex{0}}) {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            for (const Vertex next : graph.neighbors(vertex)) {
                doubled.add_neighbor(next + other_side);
            }
            doubled.finish_vertex();
        }
    }
    return doubled;
}

/// A small set of vertices that together have too few moves, given that the cover cannot be filled.
std::vector<Vertex> starved_vertices(CycleCover& cover, Meter& meter) {
    for (std::size_t reach = 8;; reach *= 4) {
        meter.check(cover.graph().vertex_count());
        for (Vertex vertex = 0; vertex < cover.graph().vertex_count(); ++vertex) {
            if (!cover.full(vertex) && !cover.augment(vertex, reach) &&
                cover.stuck().size() <= reach) {
                return cover.stuck();
            }
        }
    }
}

Objection shortage(const TourProblem& problem, std::vector<Vertex> squares, Vertex cycle_length) {
    for (Vertex& square : squares) {
        square %= cycle_length;
    }
    std::erase_if(squares, [&](Vertex square) { return square >= problem.graph.vertex_count(); });
    std::size_t needed = 0;
    for (const Vertex square : squares) {
        needed += problem.ends.includes(square) ? 1U : 2U;
    }
    const std::size_t offered = moves_on_offer(problem.graph, squares, problem.ends);
    const std::string rule =
        problem.ends.closed
            ? say(problem.on_board(), "A closed tour makes two moves at every square")
            : say(problem.on_board(),
                  "A tour makes two moves at every square, and one at each end");
    if (needed <= offered + problem.ends.free_count()) {
        return {
            TourObstacleKind::search,
            {},
            rule +
                ", and a search for such a choice of moves (a matching) shows that there is none."};
    }
    return {
        TourObstacleKind::shortage, squares,
        say(problem.on_board(),
            "{}. So it needs at least {} moves at {}, but the squares next to them have only {} "
            "to give.",
            rule, needed - problem.ends.free_count(), problem.list(squares), offered)};
}

/// Numbers the strong components of the graph in which links lead from colour 1 to 0, and other
/// moves from 0 to 1. A move lies on an alternating cycle if its ends share one.
std::vector<Vertex> alternating_components(const CycleCover& cover, const Colors& colors,
                                           Meter& meter) {
    CompressedRows arcs;
    arcs.reserve(colors.size(), cover.graph().edge_count());
    for (Vertex vertex = 0; vertex < colors.size(); ++vertex) {
        for (const Vertex next : cover.graph().neighbors(vertex)) {
            if (cover.linked(vertex, next) == (colors[vertex] == 1)) {
                arcs.add(next);
            }
        }
        arcs.close();
    }
    return strong_components(arcs, meter);
}

Obstacle separation(const TourProblem& problem, const CompactGraph& usable) {
    const CompressedRows parts = forest_of(usable).components;
    std::vector<Vertex> smallest;
    for (Vertex number = 0; number < parts.size(); ++number) {
        std::vector<Vertex> part(parts[number].begin(), parts[number].end());
        std::erase_if(part, [&](Vertex vertex) { return vertex >= problem.graph.vertex_count(); });
        if (smallest.empty() || (!part.empty() && part.size() < smallest.size())) {
            smallest = std::move(part);
        }
    }
    if (smallest.size() == problem.graph.vertex_count()) {
        return std::nullopt;
    }
    return Objection{
        TourObstacleKind::separation, smallest,
        say(problem.on_board(),
            "However the moves are chosen so that every square has two{}, none leads from the "
            "squares {} to the rest of the board.",
            problem.ends.closed ? "" : " and each end has one", problem.list(smallest))};
}

}  // namespace

CoverAnalysis analyze_covers(const TourProblem& problem, const CompactGraph& cycle_graph,
                             Meter& meter) {
    std::optional<Colors> colors = two_coloring(cycle_graph);
    const Vertex other_side = colors ? 0 : cycle_graph.vertex_count();
    const CompactGraph doubled = colors ? CompactGraph{} : bipartite_double(cycle_graph);
    const CompactGraph& bipartite = colors ? cycle_graph : doubled;
    if (!colors) {
        colors = two_coloring(doubled);
    }

    Random random(0);
    CycleCover cover(bipartite, random, meter);
    CoverAnalysis analysis;
    if (!cover.fill()) {
        analysis.obstacle =
            shortage(problem, starved_vertices(cover, meter), cycle_graph.vertex_count());
        return analysis;
    }
    analysis.usable.reserve(cycle_graph.vertex_count(), cycle_graph.arc_count());
    const std::vector<Vertex> component = alternating_components(cover, *colors, meter);
    for (Vertex vertex = 0; vertex < cycle_graph.vertex_count(); ++vertex) {
        for (const Vertex next : cycle_graph.neighbors(vertex)) {
            if (cover.linked(vertex, next + other_side) ||
                component[vertex] == component[next + other_side]) {
                analysis.usable.add_neighbor(next);
            }
        }
        analysis.usable.finish_vertex();
    }
    analysis.obstacle = separation(problem, analysis.usable);
    return analysis;
}

}  // namespace knightgraph::tours
