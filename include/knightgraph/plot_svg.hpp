#pragma once

#include <knightgraph/control.hpp>
#include <knightgraph/output.hpp>
#include <knightgraph/plot.hpp>

namespace knightgraph {

struct PlotSvgOptions {
    int width = 720;  ///< Pixels.
    int panel_height = 320;
    bool monochrome = false;
};

/// Writes one `svg` element, with no XML declaration, ids or style sheet, so that it serves as a
/// file and inside HTML alike. Throws `InputError` for a series whose x and y differ in length or
/// are not finite.
void write_svg(Output& output, const Plot& plot, const PlotSvgOptions& options = {},
               const Control& control = {});

}  // namespace knightgraph
