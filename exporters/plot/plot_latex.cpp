#include "exporters/plot/plot_latex.hpp"

#include <cmath>

#include <fmt/format.h>

#include "exporters/plot/axes.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph::plotting {
namespace {

constexpr double width = 640;
constexpr double height = 270;

/// The `color` package reads no hexadecimal.
std::string color_command(std::string_view hex, double whiteness = 0) {
    const auto channel = [&](std::size_t at) {
        const double full = std::stoi(std::string(hex.substr(at, 2)), nullptr, 16) / 255.0;
        return full + (1 - full) * whiteness;
    };
    return fmt::format("\\color[rgb]{{{:.2f},{:.2f},{:.2f}}}", channel(1), channel(3), channel(5));
}

class LatexPanel {
public:
    LatexPanel(Output& output, const PlotPanel& panel, const DataBox& data, bool monochrome)
        : output_(output),
          panel_(panel),
          monochrome_(monochrome),
          x_(data.x, panel.x_axis, frame_.left, frame_.right),
          y_(data.y, panel.y_axis, frame_.bottom, frame_.top) {}

    void write() {
        output_ << fmt::format("\\begin{{picture}}({},{})\n", width, height);
        write_grid();
        write_labels();
        for (std::size_t number = 0; number < panel_.series.size(); ++number) {
            output_ << color_of(number) << "%\n";
            write_series(panel_.series[number]);
        }
        output_ << "\\end{picture}\\par\n";
    }

private:
    [[nodiscard]] std::string color_of(std::size_t series) const {
        const SeriesStyle style = panel_.series[series].style;
        return color_command(series_color(style, series, monochrome_),
                             style == SeriesStyle::bars ? 0.4 : 0);
    }

    static std::string place(double x, double y) {
        return fmt::format("({:.2f},{:.2f})", x, height - y);
    }

    void put(double x, double y, std::string_view object) {
        output_ << "\\put" << place(x, y) << '{' << object << "}\n";
    }

    void text(double x, double y, std::string_view anchor, std::string_view content) {
        put(x, y, fmt::format("\\makebox(0,0){}{{{}}}", anchor, content));
    }

    void box(double left, double bottom, double across, double up) {
        put(left, bottom,
            fmt::format(R"(\rule{{{:.2f}\unitlength}}{{{:.2f}\unitlength}})", across, up));
    }

    void write_grid() {
        const double across = frame_.right - frame_.left;
        const double up = frame_.bottom - frame_.top;
        output_ << "\\color[gray]{0.88}%\n";
        for (const double tick : x_.ticks()) {
            box(x_(tick) - 0.3, frame_.bottom, 0.6, up);
        }
        for (const double tick : y_.ticks()) {
            box(frame_.left, y_(tick) + 0.3, across, 0.6);
        }
        output_ << "\\color{black}%\n";
        box(frame_.left, frame_.bottom, across, 0.6);
        box(frame_.left, frame_.bottom, 0.6, up);
    }

    void write_labels() {
        for (const double tick : x_.ticks()) {
            text(x_(tick), frame_.bottom + 7, "[t]", '$' + x_.label(tick) + '$');
        }
        for (const double tick : y_.ticks()) {
            text(frame_.left - 7, y_(tick), "[r]", '$' + y_.label(tick) + '$');
        }
        text((frame_.left + frame_.right) / 2, frame_.bottom + 33, "",
             escape_latex(panel_.x_axis.label));
        text(12, (frame_.top + frame_.bottom) / 2, "",
             "\\rotatebox{90}{" + escape_latex(panel_.y_axis.label) + '}');
        text(frame_.left, frame_.top - 14, "[l]", "\\bfseries " + escape_latex(panel_.title));
        text(frame_.right, frame_.top - 14, "[r]", legend());
    }

    [[nodiscard]] std::string legend() const {
        std::string entries;
        for (std::size_t number = 0; number < panel_.series.size(); ++number) {
            const PlotSeries& series = panel_.series[number];
            if (!series.name.empty()) {
                entries += fmt::format(
                    "\\quad{{{}\\rule{}}} {}", color_of(number),
                    series.style == SeriesStyle::line ? "[2pt]{10pt}{1pt}" : "{6pt}{6pt}",
                    escape_latex(series.name));
            }
        }
        return entries;
    }

    void write_series(const PlotSeries& series) {
        const double step = series.style == SeriesStyle::bars ? x_(bar_width(series)) - x_(0) : 0;
        const double bar = step > 4 ? step - 1 : step;
        output_ << "\\linethickness{1pt}%\n";
        for (std::size_t at = 0; at < series.x.size(); ++at) {
            const double x = x_(series.x[at]);
            const double y = y_(series.y[at]);
            if (series.style == SeriesStyle::bars) {
                box(x - bar / 2, std::max(y, y_(0)), bar, std::abs(y_(0) - y));
            } else if (series.style == SeriesStyle::points) {
                put(x, y, "\\circle*{4}");
            } else if (at > 0) {
                segment(x_(series.x[at - 1]), y_(series.y[at - 1]), x, y);
            }
        }
    }

    /// Plain LaTeX has lines of few slopes, but sets a curve as a row of dots.
    void segment(double from_x, double from_y, double to_x, double to_y) {
        const double dots = std::floor(2 * std::hypot(to_x - from_x, to_y - from_y)) + 1;
        output_ << fmt::format("\\qbezier[{:.0f}]", dots) << place(from_x, from_y)
                << place((from_x + to_x) / 2, (from_y + to_y) / 2) << place(to_x, to_y) << '\n';
    }

    Output& output_;
    const PlotPanel& panel_;
    bool monochrome_;
    Frame frame_ = frame_within(width, 0, height);
    AxisScale x_;
    AxisScale y_;
};

}  // namespace

void write_latex(Output& output, const Plot& plot, bool monochrome) {
    output << fmt::format("{{\\small\\setlength{{\\unitlength}}{{{:.5f}\\linewidth}}%\n",
                          0.99 / width);
    for (const PlotPanel& panel : plot.panels) {
        LatexPanel(output, panel, measure(panel), monochrome).write();
    }
    output << "}\n";
}

}  // namespace knightgraph::plotting
