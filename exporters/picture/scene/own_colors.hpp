#pragma once

// The attribute `color` of a user's graph.

#include <optional>
#include <vector>

#include <knightgraph/render.hpp>

#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

/// Each list has an entry for each vertex or edge, or is empty. The pens' widths mean nothing.
struct OwnColors {
    std::vector<std::optional<Pen>> vertices = {};
    std::vector<std::optional<Pen>> edges = {};
};

/// Reads "#rgb", "#rrggbb", "#rrggbbaa" and the common names. It warns of an attribute that holds
/// anything else, or that gives way to a heat map, a highlight or a diagram.
[[nodiscard]] OwnColors own_colors(const Graph& graph, const PictureOptions& options,
                                   bool shows_edges, Budget& budget);

}  // namespace knightgraph::drawing
