#pragma once

// What follows from the way that a board's sides are glued, so that no analysis need ask.

#include <utility>

#include <knightgraph/graph.hpp>

namespace knightgraph {

/// Whether a slide of any length along the axis is a motion of the board without its holes.
[[nodiscard]] inline bool slides_freely(const Board& board, std::size_t axis) {
    return board.has_twist() ? board.twists(axis) : board.wraps(axis);
}

/// How many slides a wrapped axis has. Beside a twist, a slide must be its own reverse.
[[nodiscard]] inline Coordinate slides_along(const Board& board, std::size_t axis) {
    const Coordinate size = board.sizes()[axis];
    return board.has_twist() && !board.twists(axis) ? 2 - size % 2 : size;
}

/// The end of a leap; `no_vertex` for a hole or off the board.
[[nodiscard]] inline Vertex landing(const Graph& graph, Offset place, const Offset& leap) {
    const Board& board = graph.board();
    for (std::size_t axis = place.size(); axis-- > 0;) {
        const Coordinate size = board.sizes()[axis];
        const Coordinate unrolled = place[axis] + leap[axis];
        place[axis] = (unrolled % size + size) % size;
        if (place[axis] != unrolled && !board.wraps(axis)) {
            return no_vertex;
        }
        if (board.twists(axis) && (unrolled - place[axis]) / size % 2 != 0) {
            // Turned so that the rows' own part of the leap, still to come, is turned too.
            place[0] = board.rows() - 1 - place[0] - 2 * leap[0];
        }
    }
    return graph.vertex_at(board.cell_of(Square(std::move(place))));
}

}  // namespace knightgraph
