#pragma once

#include <cstddef>
#include <cstdlib>
#include <span>

#include <knightgraph/board.hpp>

namespace knightgraph {

/// Replaces the coordinates in `to` with the step that leads there from `from`, going the shorter
/// way round each wrap, however the board is glued.
inline void subtract_on_board(const Board& board, std::span<const Coordinate> from,
                              std::span<Coordinate> to) {
    if (board.has_twist() && 2 * std::abs(to[1] - from[1]) > board.columns()) {
        to[0] = board.rows() - 1 - to[0];
    }
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        to[axis] -= from[axis];
        if (const Coordinate size = board.sizes()[axis]; board.wraps(axis)) {
            to[axis] = (to[axis] + size) % size;
            to[axis] -= 2 * to[axis] > size ? size : 0;
        }
    }
}

}  // namespace knightgraph
