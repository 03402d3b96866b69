#pragma once

#include <knightgraph/output.hpp>
#include <knightgraph/plot.hpp>

namespace knightgraph::plotting {

/// Draws each panel as a `picture` as wide as the line, so that its text is in the document's own
/// type. It needs the packages graphicx and color.
void write_latex(Output& output, const Plot& plot, bool monochrome);

}  // namespace knightgraph::plotting
