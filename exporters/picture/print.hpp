#pragma once

// From a figure to a file of a physical size.

#include <optional>

#include <knightgraph/render.hpp>

#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

inline constexpr double points_a_millimetre = 72 / 25.4;
/// The size in points that captions are given on a narrow page, as far as there is room.
inline constexpr double small_print = 7.5;
/// In points: a little less than an indented line of LaTeX's class article.
inline constexpr double latex_width = 325;
inline constexpr double latex_height = 500;

/// Throws `InputError` for a width in millimetres that is out of range.
void check_width(std::optional<double> width);

/// Writes the figure `width` points wide. A PNG `for_print` has 300 pixels an inch and says so;
/// any other has 144.
void print_figure(Output& output, Figure figure, double width, PictureFormat format, bool for_print,
                  Budget& budget);

}  // namespace knightgraph::drawing
