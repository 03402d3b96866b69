#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/graph.hpp>

namespace knightgraph {

enum class HighlightKind {
    path,   ///< Each vertex is a move from the one before it.
    cycle,  ///< A path whose last vertex is also a move from its first.
    set,
    matching,  ///< The two ends of one edge after another.
};

/// Squares to mark in a picture or an export. No vertex occurs twice.
struct Highlight {
    HighlightKind kind = HighlightKind::set;
    std::vector<Vertex> vertices = {};
    /// Pictures number a route from 1, as a tour is written, or from 0 to count its moves.
    bool counts_moves = false;
    /// The set is the obstacle to a tour, so pictures show no pieces on it and no attacks.
    bool is_obstacle = false;
};

/// Throws `InputError` unless the vertices are the graph's, differ, and follow the piece's moves
/// where the kind says so.
void check_highlight(const Graph& graph, const Highlight& highlight, const Control& control = {});

struct HighlightInputOptions {};

/// Reads what `tour`, `distance`, `dominate` or `independent` printed as JSON: the first of the
/// keys `tour`, `path`, `partial` and `squares` that holds a list, or else the squares of the
/// `obstacle` to a tour. Any other text is read as a
/// tour, or the start of one, by `parse_tour`. Throws `InputError` if it
/// names another board or piece, or fails `check_highlight`.
[[nodiscard]] Highlight parse_highlight(std::string_view text, const Graph& graph,
                                        const HighlightInputOptions& options = {},
                                        const Control& control = {});

/// `parse_highlight` on a file, or on standard input for "-".
[[nodiscard]] Highlight read_highlight(const std::string& path, const Graph& graph,
                                       const HighlightInputOptions& options = {},
                                       const Control& control = {});

}  // namespace knightgraph
