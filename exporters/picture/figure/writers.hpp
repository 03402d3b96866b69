#pragma once

// Each takes a figure whose page begins at the origin and is measured in points, 72 to the inch.

#include <knightgraph/output.hpp>

#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

void write_figure_svg(Output& output, const Figure& figure, Budget& budget);

/// One `tikzpicture`, which needs no library of TikZ and sets its text in the document's font.
/// Throws `TooLargeError` for more than pdfLaTeX has memory for.
void write_figure_tikz(Output& output, const Figure& figure, Budget& budget);

}  // namespace knightgraph::drawing
