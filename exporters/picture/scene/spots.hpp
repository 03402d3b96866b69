#pragma once

// Vertices that are no squares: where they lie, and what they are called.

#include <string>
#include <vector>

#include "exporters/picture/scene/sheet.hpp"

namespace knightgraph::drawing {

/// The graph's own attributes `x` and `y`, moved and scaled so that nodes stand apart on a page.
/// Empty unless every vertex has both as numbers, and not all lie at one point.
[[nodiscard]] std::vector<Point> own_spots(const Graph& graph);

/// The name of a square, or else the vertex's own `label` or its id, shortened if it is long.
[[nodiscard]] std::string shown_name(const Graph& graph, Vertex vertex);
/// The most characters in a `shown_name`.
[[nodiscard]] std::size_t longest_name(const Graph& graph);

}  // namespace knightgraph::drawing
