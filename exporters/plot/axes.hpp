#pragma once

// The geometry of a chart, whatever it is drawn in. Pixels count from the top left.

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/plot.hpp>

namespace knightgraph::plotting {

/// "#rrggbb" for the series with that place in its panel.
[[nodiscard]] std::string_view series_color(SeriesStyle style, std::size_t number, bool monochrome);

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// Maps data to pixels along one axis, and chooses round ticks.
class AxisScale {
public:
    AxisScale(Extent data, const PlotAxis& axis, double from, double to);

    double operator()(double value) const {
        return from_ + (to_ - from_) * (value - data_.low) / (data_.high - data_.low);
    }

    [[nodiscard]] std::vector<double> ticks() const;
    [[nodiscard]] std::string label(double tick) const;

private:
    Extent data_;
    double from_;
    double to_;
    double step_ = 1;
};

struct DataBox {
    Extent x;
    Extent y;
};

/// Throws `InputError` for a series that cannot be drawn.
[[nodiscard]] DataBox measure(const PlotPanel& panel);

[[nodiscard]] double bar_width(const PlotSeries& series);

struct Frame {
    double left;
    double right;
    double top;
    double bottom;
};

/// The place of the data in a panel, with margins for the labels.
[[nodiscard]] Frame frame_within(double width, double top, double height);

}  // namespace knightgraph::plotting
