#pragma once

#include "exporters/graph/writers.hpp"
#include "exporters/picture/scene/scene.hpp"

namespace knightgraph {
namespace exporting {

/// Streams the whole graph with its data, as DOT that plain `dot` draws on the board, if there is
/// one. The first vertex attribute of the options is also the heat map.
Writer write_dot;

}  // namespace exporting

namespace drawing {

/// DOT with only what is seen, for rendering. `dots_an_inch` sets the size of a bitmap.
void write_scene(Output& output, const Scene& scene, int dots_an_inch, Budget& budget);

}  // namespace drawing
}  // namespace knightgraph
