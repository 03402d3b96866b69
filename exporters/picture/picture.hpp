#pragma once

#include <vector>

#include <knightgraph/render.hpp>

#include "exporters/picture/scene/sheet.hpp"

namespace knightgraph::drawing {

/// `write_picture`, for a series of pictures of one graph in one layout. `spots` starts empty, and
/// keeps the work of laying it out.
void draw_picture(Output& output, const Graph& graph, PictureFormat format,
                  const PictureOptions& options, std::vector<Point>& spots, const Control& control);

/// Takes over `monochrome`, and the style and the arrows if they suit what the picture shows.
void adopt_manner(PictureOptions& options, const Graph& graph, const PictureOptions& manner);

}  // namespace knightgraph::drawing
