#pragma once

#include "exporters/picture/paint/canvas.hpp"
#include "exporters/picture/scene/scene.hpp"

namespace knightgraph::drawing {

/// A column to the right of `beside`.
void paint_legend(Canvas& canvas, const Scene& scene, double beside);

}  // namespace knightgraph::drawing
