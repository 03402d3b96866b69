#pragma once

// Lays a plot out once, for any pen. Pixels count from the top left.

#include <string_view>
#include <vector>

#include "exporters/plot/axes.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::plotting {

/// What a piece of text is, which decides how it is set.
enum class ChartText { x_tick, y_tick, panel_title, x_label, y_label, series_name };

/// A series in pixels.
struct Trace {
    SeriesStyle style = SeriesStyle::line;
    std::size_t number = 0;  ///< In its panel.
    std::vector<double> x = {};
    std::vector<double> y = {};
    double bar_width = 0;
    double baseline = 0;  ///< Where bars begin.
};

class ChartPen {
public:
    ChartPen() = default;
    ChartPen(const ChartPen&) = delete;
    ChartPen& operator=(const ChartPen&) = delete;
    virtual ~ChartPen() = default;

    /// At a point of its baseline. The text is never empty.
    virtual void text(ChartText kind, double x, double y, std::string_view text) = 0;
    /// The two axes, and a line through each tick.
    virtual void grid(const Frame& frame, const std::vector<double>& across,
                      const std::vector<double>& up) = 0;
    virtual void trace(const Trace& trace) = 0;
    /// The sample in the legend, 14 pixels wide from the point.
    virtual void key(SeriesStyle style, std::size_t number, double x, double y) = 0;
};

/// Draws the panels one below another, from `top` down, with a `gap` between them.
void draw_panels(ChartPen& pen, const Plot& plot, double width, double panel_height, double top,
                 double gap, Budget& budget);

}  // namespace knightgraph::plotting
