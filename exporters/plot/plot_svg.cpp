#include <knightgraph/plot_svg.hpp>

#include <array>
#include <string>

#include <fmt/format.h>

#include "exporters/plot/chart.hpp"
#include "src/core/limits/budget.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph {
namespace {

using plotting::ChartText;
using plotting::Frame;

constexpr double title_height = 34;
constexpr int least_size = 200;

void write_text(Output& output, double x, double y, std::string_view attributes,
                std::string_view text) {
    if (!text.empty()) {
        output << fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes,
                              escape_xml(text));
    }
}

class SvgPen final : public plotting::ChartPen {
public:
    SvgPen(Output& output, bool monochrome) : output_(output), monochrome_(monochrome) {}

    void text(ChartText kind, double x, double y, std::string_view text) override {
        // In the order of `ChartText`.
        constexpr std::array<std::string_view, 6> attributes = {
            R"(text-anchor="middle")",
            R"(text-anchor="end")",
            R"(font-weight="bold")",
            R"(text-anchor="middle")",
            R"svg(text-anchor="middle" transform="rotate(-90)")svg",
            R"(text-anchor="start")"};
        const bool is_turned = kind == ChartText::y_label;
        write_text(output_, is_turned ? -y : x, is_turned ? x : y,
                   attributes[static_cast<std::size_t>(kind)], text);
    }

    void grid(const Frame& frame, const std::vector<double>& across,
              const std::vector<double>& up) override {
        output_ << R"(<path stroke="#e4e4e4" fill="none" d=")";
        for (const double x : across) {
            output_ << fmt::format("M{:.1f} {:.1f}V{:.1f}", x, frame.top, frame.bottom);
        }
        for (const double y : up) {
            output_ << fmt::format("M{:.1f} {:.1f}H{:.1f}", frame.left, y, frame.right);
        }
        output_ << fmt::format(
            "\"/>\n<path stroke=\"#555\" fill=\"none\" d=\"M{:.1f} {:.1f}V{:.1f}H{:.1f}\"/>\n",
            frame.left, frame.top, frame.bottom, frame.right);
    }

    void trace(const plotting::Trace& trace) override {
        output_ << "<path " << paint(trace.style, trace.number) << " d=\"";
        for (std::size_t at = 0; at < trace.x.size(); ++at) {
            const double x = trace.x[at];
            const double y = trace.y[at];
            if (trace.style == SeriesStyle::bars) {
                output_ << fmt::format("M{:.2f} {:.1f}V{:.1f}h{:.2f}V{:.1f}z",
                                       x - trace.bar_width / 2, trace.baseline, y, trace.bar_width,
                                       trace.baseline);
            } else if (trace.style == SeriesStyle::points) {
                output_ << fmt::format("M{:.1f} {:.1f}h0.01", x, y);
            } else {
                output_ << fmt::format("{}{:.1f} {:.1f}", at == 0 ? 'M' : 'L', x, y);
            }
        }
        output_ << "\"/>\n";
    }

    void key(SeriesStyle style, std::size_t number, double x, double y) override {
        const std::string_view shape = style == SeriesStyle::bars     ? "m0 -5h14v10h-14z"
                                       : style == SeriesStyle::points ? "m10 0h0.01"
                                                                      : "h14";
        output_ << fmt::format("<path {} d=\"M{:.1f} {:.1f}{}\"/>\n", paint(style, number), x, y,
                               shape);
    }

private:
    [[nodiscard]] std::string paint(SeriesStyle style, std::size_t number) const {
        const std::string_view color = plotting::series_color(style, number, monochrome_);
        if (style == SeriesStyle::bars) {
            return fmt::format(R"(fill="{}" fill-opacity="0.6")", color);
        }
        return fmt::format(
            R"(fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round")",
            color, style == SeriesStyle::points ? 5 : 2);
    }

    Output& output_;
    bool monochrome_;
};

}  // namespace

void write_svg(Output& output, const Plot& plot, const PlotSvgOptions& options,
               const Control& control) {
    if (options.width < least_size || options.panel_height < least_size) {
        throw InputError(fmt::format(
            "a plot has no room for its axes; make it at least {} pixels each way", least_size));
    }
    Budget budget(control);
    const double top = plot.title.empty() ? 0 : title_height;
    const double height = top + static_cast<double>(plot.panels.size()) * options.panel_height;
    output << fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1:.0f}\" viewBox=\"0 0 "
        "{0} {1:.0f}\" "
        "role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" "
        "fill=\"#222\">\n"
        "<title>{2}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
        options.width, height, escape_xml(plot.title));
    write_text(output, options.width / 2.0, 24, R"(text-anchor="middle" font-size="16")",
               plot.title);
    SvgPen pen(output, options.monochrome);
    plotting::draw_panels(pen, plot, options.width, options.panel_height, top, 0, budget);
    output << "</svg>\n";
}

}  // namespace knightgraph
