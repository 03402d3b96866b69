#include "exporters/plot/axes.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include <knightgraph/error.hpp>
#include <knightgraph/text.hpp>

namespace knightgraph::plotting {

std::string_view series_color(SeriesStyle style, std::size_t number, bool monochrome) {
    // These stay apart for colour-blind readers.
    constexpr std::array<std::string_view, 4> colors{"#1f4e8c", "#d55e00", "#009e73", "#7a5195"};
    // Bars are drawn paler, so that a black line shows on them.
    constexpr std::array<std::string_view, 4> greys{"#000000", "#484848", "#808080", "#b0b0b0"};
    if (monochrome && style == SeriesStyle::bars) {
        return "#808080";
    }
    return (monochrome ? greys : colors)[number % colors.size()];
}

AxisScale::AxisScale(Extent data, const PlotAxis& axis, double from, double to)
    : data_(data), from_(from), to_(to) {
    if (data_.low > data_.high) {
        data_ = {0, 1};
    } else if (data_.high - data_.low <= 1e-13 * std::abs(data_.high)) {
        const double margin = std::max(1.0, std::abs(data_.high) / 10);
        data_ = {data_.low - margin, data_.high + margin};
    }
    const double span = data_.high - data_.low;
    data_.high += span / 40;
    data_.low -= data_.low == 0 ? 0 : span / 40;
    // Labels side by side need more pixels than labels one above another.
    const double least_step = std::max(span * (to > from ? 55 : 30) / std::abs(to - from),
                                       axis.whole_numbers ? 1.0 : 0.0);
    const double power = std::pow(10.0, std::floor(std::log10(least_step)));
    const double ratio = least_step / power;
    step_ = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}

std::vector<double> AxisScale::ticks() const {
    std::vector<double> values;
    for (auto count = std::llround(std::ceil(data_.low / step_));
         static_cast<double>(count) * step_ <= data_.high; ++count) {
        values.push_back(static_cast<double>(count) * step_);
    }
    return values;
}

std::string AxisScale::label(double tick) const {
    const double largest = std::max(std::abs(data_.low), std::abs(data_.high));
    if (largest >= 1e7 || largest < 1e-4) {
        return fmt::format("{:.10g}", tick);
    }
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step_) - 1e-9)));
    return fmt::format("{:.{}f}", tick, decimals);
}

double bar_width(const PlotSeries& series) {
    std::vector<double> sorted = series.x;
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    Extent steps;
    for (std::size_t at = 1; at < sorted.size(); ++at) {
        steps.include(sorted[at] - sorted[at - 1]);
    }
    return sorted.size() > 1 ? steps.low : 1;
}

DataBox measure(const PlotPanel& panel) {
    DataBox box;
    const auto drawable = [](double value) { return std::abs(value) < 1e300; };
    for (const PlotSeries& series : panel.series) {
        if (series.x.size() != series.y.size() ||
            !std::all_of(series.x.begin(), series.x.end(), drawable) ||
            !std::all_of(series.y.begin(), series.y.end(), drawable)) {
            throw InputError(
                fmt::format("the series {} cannot be drawn; give it one finite y for each finite x",
                            quote(series.name)));
        }
        const bool bars = series.style == SeriesStyle::bars;
        const double overhang = bars ? bar_width(series) / 2 : 0;
        for (std::size_t at = 0; at < series.x.size(); ++at) {
            box.x.include(series.x[at] - overhang);
            box.x.include(series.x[at] + overhang);
            box.y.include(series.y[at]);
            box.y.include(bars ? 0 : series.y[at]);
        }
    }
    return box;
}

Frame frame_within(double width, double top, double height) {
    return {.left = 84, .right = width - 28, .top = top + 34, .bottom = top + height - 50};
}

}  // namespace knightgraph::plotting
