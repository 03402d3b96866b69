// Charts in the formats of pictures.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <knightgraph/plot_svg.hpp>
#include <knightgraph/render.hpp>

#include "exporters/picture/print.hpp"
#include "exporters/plot/chart.hpp"

namespace knightgraph {
namespace drawing {
namespace {

using plotting::ChartText;

constexpr double chart_text_size = 12;

/// A chart's y points down, and a figure's up.
class FigurePen final : public plotting::ChartPen {
public:
    FigurePen(Figure& figure, bool monochrome, bool turns_text)
        : figure_(&figure), monochrome_(monochrome), turns_text_(turns_text) {}

    void text(ChartText kind, double x, double y, std::string_view text) override {
        Label label{{x, 4 - y}, std::string(text), chart_text_size};
        if (kind == ChartText::y_tick) {
            label.anchor = Anchor::right;
        } else if (kind == ChartText::series_name) {
            label.anchor = Anchor::left;
        } else if (kind == ChartText::panel_title) {
            // A line higher, which leaves room for the legend on a narrow page.
            label.at = {(frame_.left + frame_.right) / 2, 22 - y};
            label.size += 1;
        } else if (kind == ChartText::y_label && turns_text_) {
            label.at = {x + 12, -y};
            label.is_turned = true;
        } else if (kind == ChartText::y_label) {
            label.at = {frame_.left - 50, 14 - frame_.top};
            label.anchor = Anchor::left;
        }
        figure_->labels.push_back(std::move(label));
    }

    void grid(const plotting::Frame& frame, const std::vector<double>& across,
              const std::vector<double>& up) override {
        frame_ = frame;
        const Pen faint{0xe4e4e4, 0.7};
        for (const double x : across) {
            add_line({{x, -frame.top}, {x, -frame.bottom}}, faint);
        }
        for (const double y : up) {
            add_line({{frame.left, -y}, {frame.right, -y}}, faint);
        }
        add_line(
            {{frame.left, -frame.top}, {frame.left, -frame.bottom}, {frame.right, -frame.bottom}},
            {black, 0.8});
    }

    void trace(const plotting::Trace& trace) override {
        const Color color = color_of(trace.style, trace.number);
        std::vector<Point> line;
        for (std::size_t at = 0; at < trace.x.size(); ++at) {
            const Point point{trace.x[at], -trace.y[at]};
            if (trace.style == SeriesStyle::bars) {
                const double half = trace.bar_width / 2;
                const Box bar{point.x - half, -trace.baseline, point.x + half, point.y};
                figure_->shapes.push_back({Form::polygon, bar.corners(), color});
            } else if (trace.style == SeriesStyle::points) {
                figure_->shapes.push_back({Form::disc, {point}, color, {}, 2.5});
            } else {
                line.push_back(point);
            }
        }
        if (line.size() > 1) {
            add_line(std::move(line), {.color = color, .width = 1.6, .is_round = true});
        }
    }

    void key(SeriesStyle style, std::size_t number, double x, double y) override {
        trace(
            style == SeriesStyle::line
                ? plotting::Trace{style, number, {x, x + 14}, {y, y}}
                : plotting::Trace{
                      style, number, {x + 7}, {style == SeriesStyle::bars ? y - 5 : y}, 14, y + 5});
    }

private:
    void add_line(std::vector<Point> points, const Pen& pen) {
        figure_->shapes.push_back({Form::line, std::move(points), {}, pen});
    }

    [[nodiscard]] Color color_of(SeriesStyle style, std::size_t number) const {
        const std::string code(plotting::series_color(style, number, monochrome_).substr(1));
        return mix(static_cast<Color>(std::stoul(code, nullptr, 16)), white,
                   style == SeriesStyle::bars ? 0.4 : 0);
    }

    Figure* figure_;
    bool monochrome_;
    bool turns_text_;
    plotting::Frame frame_{};
};

}  // namespace
}  // namespace drawing

void write_plot(Output& output, const Plot& plot, PictureFormat format, const PlotOptions& options,
                const Control& control) {
    drawing::check_width(options.width);
    const std::string title = options.title.value_or(plot.title);
    if (format == PictureFormat::svg && !options.width) {
        write_svg(output, {title, plot.panels}, {.monochrome = options.monochrome}, control);
        return;
    }
    Budget budget(control);
    const double width = options.width ? *options.width * drawing::points_a_millimetre
                         : format == PictureFormat::tex ? drawing::latex_width
                                                        : 540;
    // The layout is as wide as gives its text the size of small print, within reason.
    const double pixels =
        std::clamp(width * drawing::chart_text_size / drawing::small_print, 400.0, 720.0);
    drawing::Figure figure;
    drawing::FigurePen pen(figure, options.monochrome,
                           format == PictureFormat::svg || format == PictureFormat::tex);
    plotting::draw_panels(pen, plot, pixels, std::max(230.0, 0.44 * pixels), 0, 22, budget);
    figure.page = {pixels / 2, -20, pixels / 2 + 1, -19};
    figure.enclose(6);
    figure.add_title(title, drawing::chart_text_size + 2, drawing::black);
    drawing::print_figure(output, std::move(figure), width, format, options.width.has_value(),
                          budget);
}

}  // namespace knightgraph
