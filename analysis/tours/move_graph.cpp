#include "analysis/tours/move_graph.hpp"

#include <algorithm>

namespace knightgraph::tours {

namespace {

// A tour changes colour at every move, so its length settles the colours of its ends.
EndColors tour_end_colors(const Colors& colors, const Ends& ends) {
    const auto ones = static_cast<std::size_t>(std::ranges::count(colors, 1));
    const std::uint8_t commoner = 2 * ones > colors.size() ? 1 : 0;
    const std::uint8_t start = ends.start == no_vertex ? commoner : colors[ends.start];
    return {start, static_cast<std::uint8_t>(colors.size() % 2 == 0 ? 1 - start : start)};
}

}  // namespace

std::optional<Colors> two_coloring(const CompactGraph& graph) {
    Forest forest = forest_of(graph);
    return forest.bipartite ? std::optional(std::move(forest.side)) : std::nullopt;
}

CompactGraph with_return_chain(const CompactGraph& graph, const Ends& ends, Meter& meter,
                               std::optional<EndColors> end_colors) {
    const Vertex squares = graph.vertex_count();
    const std::optional<Colors> colors = two_coloring(graph);
    const EndColors wanted =
        end_colors.value_or(tour_end_colors(colors.value_or(Colors(squares)), ends));
    const Vertex first = squares;
    const Vertex last = squares + (wanted[0] != wanted[1] ? 3 : 2);
    const auto may_be = [&](Vertex square, Vertex given, std::uint8_t color) {
        return (given == no_vertex || given == square) && (!colors || (*colors)[square] == color);
    };

    CompactGraph result;
    result.reserve(last + 1, graph.arc_count() + 4 * std::size_t{squares} + 6);
    for (Vertex square = 0; square < squares; ++square) {
        meter.check();
        for (const Vertex next : graph.neighbors(square)) {
            result.add_neighbor(next);
        }
        if (may_be(square, ends.start, wanted[0])) {
            result.add_neighbor(first);
        }
        if (may_be(square, ends.end, wanted[1])) {
            result.add_neighbor(last);
        }
        result.finish_vertex();
    }
    for (Vertex link = first; link <= last; ++link) {
        meter.check(squares);
        for (Vertex square = 0; square < squares && (link == first || link == last); ++square) {
            if (result.adjacent(square, link)) {
                result.add_neighbor(square);
            }
        }
        if (link != first) {
            result.add_neighbor(link - 1);
        }
        if (link != last) {
            result.add_neighbor(link + 1);
        }
        result.finish_vertex();
    }
    return result;
}

void turn_cycle(Path& cycle, std::optional<Vertex> start, std::optional<Vertex> end) {
    if (start || end) {
        std::ranges::rotate(cycle, std::ranges::find(cycle, start ? start : end));
    }
    if (end && !start) {
        std::ranges::reverse(cycle);
    } else if (end == cycle[1]) {
        std::reverse(cycle.begin() + 1, cycle.end());
    }
}

Path without_return_chain(Path cycle, Vertex squares) {
    std::rotate(cycle.begin(), std::ranges::find(cycle, squares), cycle.end());
    if (cycle[1] > squares) {
        std::ranges::reverse(cycle);
    }
    std::erase_if(cycle, [squares](Vertex vertex) { return vertex >= squares; });
    return cycle;
}

}  // namespace knightgraph::tours
