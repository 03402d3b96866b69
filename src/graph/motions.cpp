// The motions of the empty box are listed, and those that keep the holes are kept.

#include <algorithm>
#include <numeric>

#include <knightgraph/symmetry.hpp>

#include "src/core/limits/budget.hpp"
#include "src/graph/gluing.hpp"
#include "src/graph/move_rules.hpp"

namespace knightgraph {
namespace {

bool interchangeable(const Board& board, std::size_t first, std::size_t second) {
    return board.sizes()[first] == board.sizes()[second] &&
           board.wraps(first) == board.wraps(second) && board.twists(first) == board.twists(second);
}

/// The group of mirrors and swaps of axes, grown one axis at a time while it fits `max_order`.
SymmetryGroup box_symmetries(const Board& board, std::size_t max_order) {
    Symmetry identity{std::vector<std::size_t>(board.dimension()),
                      std::vector<bool>(board.dimension()), Offset(board.dimension())};
    std::iota(identity.axis.begin(), identity.axis.end(), std::size_t{0});
    SymmetryGroup group;
    group.elements.push_back(std::move(identity));
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        if (board.sizes()[axis] == 1) {
            continue;
        }
        std::vector<std::size_t> partners{axis};
        for (std::size_t earlier = 0; earlier < axis; ++earlier) {
            if (interchangeable(board, earlier, axis)) {
                partners.push_back(earlier);
            }
        }
        if (2 * partners.size() * group.elements.size() > max_order) {
            group.complete = false;
            break;
        }
        std::vector<Symmetry> grown;
        for (const std::size_t partner : partners) {
            for (Symmetry motion : group.elements) {
                std::swap(motion.axis[axis], motion.axis[partner]);
                grown.push_back(motion);
                motion.mirror[axis] = true;
                grown.push_back(std::move(motion));
            }
        }
        group.elements = std::move(grown);
    }
    return group;
}

bool keeps_holes(const Symmetry& motion, const Board& board, Meter& meter) {
    return std::all_of(board.holes().begin(), board.holes().end(), [&](Cell hole) {
        meter.check(8);
        return board.is_hole(image(motion, board, hole));
    });
}

bool keeps_edges(const Symmetry& motion, const Graph& graph, Meter& meter) {
    NeighborCursor neighbors(graph);
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const Vertex moved = image(motion, graph, vertex);
        for (const Vertex neighbor : neighbors(vertex)) {
            meter.check(8);
            if (neighbor > vertex && !graph.adjacent(moved, image(motion, graph, neighbor))) {
                return false;
            }
        }
    }
    return true;
}

/// The motion followed by the slide that brings `from` to `to` along the wrapped axes.
Symmetry with_slide(Symmetry motion, const Board& board, const Square& from, const Square& to) {
    for (const std::size_t axis : board.wrapped_axes()) {
        const Coordinate size = board.sizes()[axis];
        motion.shift[axis] = (to[axis] - from[axis] + size) % size;
    }
    return motion;
}

/// The motion followed by the slide at place `index` among all slides.
Symmetry with_slide(Symmetry motion, const Board& board, std::uint64_t index) {
    for (const std::size_t axis : board.wrapped_axes()) {
        const Coordinate slides = slides_along(board, axis);
        motion.shift[axis] =
            static_cast<Coordinate>(index) % slides * (board.sizes()[axis] / slides);
        index /= static_cast<std::uint64_t>(slides);
    }
    return motion;
}

/// Round a wrap of two squares the mirror is a slide, which would be listed twice.
bool repeats_a_slide(const Symmetry& motion, const Board& board) {
    const auto axes = board.wrapped_axes();
    return std::any_of(axes.begin(), axes.end(), [&](std::size_t axis) {
        return board.sizes()[axis] == 2 && motion.mirror[axis] &&
               (!board.twists(axis) || board.rows() == 1);
    });
}

/// Every motion combined with every slide that keeps the holes; empty if they are too many.
std::vector<Symmetry> with_slides(const std::vector<Symmetry>& motions, const Board& board,
                                  std::size_t max_order, Meter& meter) {
    std::uint64_t slides = 1;
    for (const std::size_t axis : board.wrapped_axes()) {
        slides *= static_cast<std::uint64_t>(slides_along(board, axis));
    }
    // The first hole must land on a hole, which leaves few slides to try.
    const auto holes = board.holes();
    const bool by_holes = !holes.empty() && !board.has_twist();
    std::vector<Symmetry> kept;
    for (const Symmetry& motion : motions) {
        if (repeats_a_slide(motion, board)) {
            continue;
        }
        for (std::uint64_t index = 0; index < (by_holes ? holes.size() : slides); ++index) {
            Symmetry moved = by_holes
                                 ? with_slide(motion, board,
                                              board.square_at(image(motion, board, holes.front())),
                                              board.square_at(holes[index]))
                                 : with_slide(motion, board, index);
            meter.check(32);
            if ((!by_holes || image(moved, board, holes.front()) == holes[index]) &&
                keeps_holes(moved, board, meter)) {
                kept.push_back(std::move(moved));
            }
            if (kept.size() > max_order) {
                return {};
            }
        }
    }
    return kept;
}

/// The first cell to which the motions of the box can take this one, without listing them: slide
/// back, mirror into the lower half of what is left, and sort the coordinates of like axes.
Cell first_in_orbit(const Board& board, Cell cell) {
    const auto& sizes = board.sizes();
    Position position;
    board.coordinates_at(cell, position);
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        const Coordinate period = sizes[axis] / (board.wraps(axis) ? slides_along(board, axis) : 1);
        const Coordinate at = position[axis] % period;
        position[axis] = std::min(at, period - 1 - at);
    }
    Coordinate first = 0;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        for (std::size_t later = axis + 1; later < sizes.size(); ++later) {
            if (position[later] < position[axis] && interchangeable(board, axis, later)) {
                std::swap(position[later], position[axis]);
            }
        }
        first = first * sizes[axis] + position[axis];
    }
    return static_cast<Cell>(first);
}

}  // namespace

SymmetryGroup board_symmetries(const Board& board, const SymmetryOptions& options,
                               const Control& control) {
    Budget budget(control);
    Meter meter(budget);
    SymmetryGroup group = box_symmetries(board, options.max_order);
    if (options.translations && board.has_wrap()) {
        auto all = with_slides(group.elements, board, options.max_order, meter);
        if (!all.empty()) {
            group.elements = std::move(all);
            return group;
        }
        group.complete = false;
    }
    group.elements.erase(
        std::remove_if(group.elements.begin() + 1, group.elements.end(),
                       [&](const Symmetry& motion) { return !keeps_holes(motion, board, meter); }),
        group.elements.end());
    return group;
}

SymmetryGroup graph_symmetries(const Graph& graph, const SymmetryOptions& options,
                               const Control& control) {
    SymmetryGroup group;
    if (!graph.has_board()) {
        group.elements.emplace_back();
        return group;
    }
    group = board_symmetries(graph.board(), options, control);
    if (facts(graph).has_board_motions) {
        return group;
    }
    Budget budget(control);
    Meter meter(budget);
    group.elements.erase(
        std::remove_if(group.elements.begin() + 1, group.elements.end(),
                       [&](const Symmetry& motion) { return !keeps_edges(motion, graph, meter); }),
        group.elements.end());
    return group;
}

Cell image(const Symmetry& symmetry, const Board& board, Cell cell) {
    Position position;
    board.coordinates_at(cell, position);
    Coordinate result = 0;
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        const Coordinate size = board.sizes()[axis];
        const Coordinate source = position[symmetry.axis[axis]];
        const Coordinate moved =
            (symmetry.mirror[axis] ? size - 1 - source : source) + symmetry.shift[axis];
        if (moved >= size && board.twists(axis)) {
            result = board.rows() - 1 - result;
        }
        result = result * size + (moved >= size ? moved - size : moved);
    }
    return static_cast<Cell>(result);
}

Vertex image(const Symmetry& symmetry, const Graph& graph, Vertex vertex) {
    return graph.has_board() ? graph.vertex_at(image(symmetry, graph.board(), graph.cell(vertex)))
                             : vertex;
}

std::vector<Vertex> orbit_representatives(const Graph& graph, const OrbitOptions& /*options*/,
                                          const Control& control) {
    Budget budget(control);
    budget.require_memory(4.0 * graph.vertex_count(), "listing the orbits");
    Meter meter(budget);
    const bool by_rule = facts(graph).has_board_motions && facts(graph).has_box_moves;
    const SymmetryGroup group =
        by_rule ? SymmetryGroup{} : graph_symmetries(graph, {.translations = true}, control);
    std::vector<Vertex> first(graph.vertex_count(), no_vertex);
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        meter.check(4);
        if (by_rule) {
            first[vertex] = static_cast<Vertex>(first_in_orbit(graph.board(), vertex));
        } else if (first[vertex] == no_vertex) {
            for (const Symmetry& motion : group.elements) {
                first[image(motion, graph, vertex)] = vertex;
            }
        }
    }
    return first;
}

std::vector<Vertex> vertex_permutation(const Symmetry& symmetry, const Graph& graph) {
    std::vector<Vertex> images(graph.vertex_count());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        images[vertex] = image(symmetry, graph, vertex);
    }
    return images;
}

}  // namespace knightgraph
