#pragma once

#include "exporters/picture/paint/canvas.hpp"
#include "exporters/picture/scene/scene.hpp"

namespace knightgraph::drawing {

/// All that lies behind the graph: the squares, their coordinates and their gluing, or else the
/// names of the vertices. Stacked layers are painted flat, and have yet to be slanted.
void paint_ground(Canvas& canvas, const Scene& scene);

}  // namespace knightgraph::drawing
