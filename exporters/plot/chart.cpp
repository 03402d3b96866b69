#include "exporters/plot/chart.hpp"

namespace knightgraph::plotting {
namespace {

class PanelLayout {
public:
    PanelLayout(ChartPen& pen, const PlotPanel& panel, const DataBox& data, Frame frame)
        : pen_(pen),
          panel_(panel),
          frame_(frame),
          x_(data.x, panel.x_axis, frame.left, frame.right),
          y_(data.y, panel.y_axis, frame.bottom, frame.top) {}

    void draw(Meter& meter) {
        draw_axes();
        for (std::size_t number = 0; number < panel_.series.size(); ++number) {
            meter.check(64 * panel_.series[number].x.size());
            pen_.trace(trace_of(number));
        }
        draw_legend();
    }

private:
    void text(ChartText kind, double x, double y, std::string_view content) {
        if (!content.empty()) {
            pen_.text(kind, x, y, content);
        }
    }

    void draw_axes() {
        std::vector<double> across;
        std::vector<double> up;
        for (const double tick : x_.ticks()) {
            text(ChartText::x_tick, across.emplace_back(x_(tick)), frame_.bottom + 17,
                 x_.label(tick));
        }
        for (const double tick : y_.ticks()) {
            text(ChartText::y_tick, frame_.left - 7, up.emplace_back(y_(tick)) + 4, y_.label(tick));
        }
        pen_.grid(frame_, across, up);
        text(ChartText::panel_title, frame_.left, frame_.top - 10, panel_.title);
        text(ChartText::x_label, (frame_.left + frame_.right) / 2, frame_.bottom + 37,
             panel_.x_axis.label);
        text(ChartText::y_label, 16, (frame_.top + frame_.bottom) / 2, panel_.y_axis.label);
    }

    [[nodiscard]] Trace trace_of(std::size_t number) const {
        const PlotSeries& series = panel_.series[number];
        const double step = series.style == SeriesStyle::bars ? x_(bar_width(series)) - x_(0) : 0;
        Trace trace{series.style, number, {}, {}, step > 4 ? step - 1 : step, y_(0)};
        for (std::size_t at = 0; at < series.x.size(); ++at) {
            trace.x.push_back(x_(series.x[at]));
            trace.y.push_back(y_(series.y[at]));
        }
        return trace;
    }

    /// Above the axes and from the right, where it hides no data.
    void draw_legend() {
        constexpr double letter_width = 6.6;
        double right = frame_.right;
        for (std::size_t number = panel_.series.size(); number-- > 0;) {
            const PlotSeries& series = panel_.series[number];
            if (series.name.empty()) {
                continue;
            }
            const double left = right - letter_width * static_cast<double>(series.name.size());
            text(ChartText::series_name, left, frame_.top - 10, series.name);
            pen_.key(series.style, number, left - 20, frame_.top - 14);
            right = left - 32;
        }
    }

    ChartPen& pen_;
    const PlotPanel& panel_;
    Frame frame_;
    AxisScale x_;
    AxisScale y_;
};

}  // namespace

void draw_panels(ChartPen& pen, const Plot& plot, double width, double panel_height, double top,
                 double gap, Budget& budget) {
    Meter meter(budget);
    for (const PlotPanel& panel : plot.panels) {
        PanelLayout(pen, panel, measure(panel), frame_within(width, top, panel_height)).draw(meter);
        top += panel_height + gap;
    }
}

}  // namespace knightgraph::plotting
