#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/flood.hpp"
#include "src/core/limits/budget.hpp"
#include "src/core/random.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::tours {

using Path = std::vector<Vertex>;

/// What is asked of a tour. An end that is `no_vertex` is free; an end is given only together with
/// a start. A closed tour has no ends, but a longest cycle may have a start to pass through.
struct Ends {
    bool closed = false;
    Vertex start = no_vertex;
    Vertex end = no_vertex;

    [[nodiscard]] bool includes(Vertex vertex) const { return vertex == start || vertex == end; }
    /// How many ends the tour may put where it likes.
    [[nodiscard]] std::size_t free_count() const {
        return closed ? 0 : (start == no_vertex ? 1U : 0U) + (end == no_vertex ? 1U : 0U);
    }
};

/// The graph as `flood` and `search_forest` take it.
[[nodiscard]] inline auto moves_in(const CompactGraph& graph) {
    return [&graph](Vertex vertex) { return graph.neighbors(vertex); };
}

[[nodiscard]] inline Forest forest_of(const CompactGraph& graph) {
    return search_forest(graph.vertex_count(), moves_in(graph));
}

/// A colour, 0 or 1, for each vertex, such that every move changes colour.
using Colors = std::vector<std::uint8_t>;

/// The colouring in which the first vertex of each component is 0, if the graph is bipartite.
[[nodiscard]] std::optional<Colors> two_coloring(const CompactGraph& graph);

using EndColors = std::array<std::uint8_t, 2>;

/// Turns the search for an open tour into the search for a closed one.
///
/// Adds a chain of vertices whose first is adjacent to every allowed start and whose last to every
/// allowed end. A bipartite graph stays bipartite. The new vertices follow the old ones.
///
/// In a bipartite graph, `end_colors` are those of the start and the end; by default, a tour's.
[[nodiscard]] CompactGraph with_return_chain(const CompactGraph& graph, const Ends& ends,
                                             Meter& meter,
                                             std::optional<EndColors> end_colors = {});

/// Lists a cycle from `start` or up to `end`. If both are given and differ, they are neighbours on
/// it.
void turn_cycle(Path& cycle, std::optional<Vertex> start, std::optional<Vertex> end);

/// The open tour left of a cycle of `with_return_chain` when the chain is taken out.
[[nodiscard]] Path without_return_chain(Path cycle, Vertex squares);

}  // namespace knightgraph::tours
