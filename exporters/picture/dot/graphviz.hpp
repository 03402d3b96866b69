#pragma once

// The library's only contact with Graphviz. Its global state makes these calls take turns.

#include <string>
#include <vector>

#include <knightgraph/output.hpp>

#include "exporters/picture/scene/sheet.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

/// Where the engine puts each vertex.
[[nodiscard]] std::vector<Point> graphviz_layout(const Graph& graph, const std::string& engine,
                                                 Budget& budget);

/// Draws DOT whose nodes have their positions.
void graphviz_render(Output& output, const std::string& dot, const std::string& format,
                     Budget& budget);

}  // namespace knightgraph::drawing
