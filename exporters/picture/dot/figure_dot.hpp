#pragma once

#include <string>

#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

/// A graph with no nodes and the figure as its background, for Graphviz to make a PNG or a PDF of.
/// The figure's page begins at the origin, and is measured in points.
[[nodiscard]] std::string figure_dot(const Figure& figure, int dots_an_inch, Budget& budget);

}  // namespace knightgraph::drawing
