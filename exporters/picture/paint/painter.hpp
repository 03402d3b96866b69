#pragma once

#include "exporters/picture/figure/figure.hpp"
#include "exporters/picture/scene/scene.hpp"

namespace knightgraph::drawing {

/// The whole scene, in the lengths of its sheet, on a page that just holds it.
[[nodiscard]] Figure paint_figure(const Scene& scene, Budget& budget);

}  // namespace knightgraph::drawing
