#pragma once

// Chessmen as shapes, so that they depend on no font.

#include <string_view>

#include "exporters/picture/figure/figure.hpp"

namespace knightgraph::drawing {

/// Adds the "knight", "king", "queen", "rook" or "bishop", filling a square of the given side, or a
/// draughtsman for any other name. Its inner lines have the colour `detail`.
void paint_piece(Figure& figure, std::string_view name, Point center, double side, Color body,
                 Color detail);

}  // namespace knightgraph::drawing
