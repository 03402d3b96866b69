#include <array>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "exporters/picture/figure/lettering.hpp"
#include "exporters/picture/figure/writers.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph::drawing {
namespace {

void write_svg_shape(Output& output, const Shape& shape, double top) {
    if (shape.form == Form::disc) {
        output << fmt::format(R"(<circle cx="{}" cy="{}" r="{}")", length_text(shape.points[0].x),
                              length_text(top - shape.points[0].y), length_text(shape.radius));
    } else {
        const char command = shape.form == Form::curve || shape.form == Form::blob ? 'C' : 'L';
        output << "<path d=\"";
        for (std::size_t index = 0; index < shape.points.size(); ++index) {
            const Point point = shape.points[index];
            output << (index == 0   ? 'M'
                       : index == 1 ? command
                                    : ' ')
                   << length_text(point.x) << ',' << length_text(top - point.y);
        }
        output << (shape.form == Form::polygon || shape.form == Form::blob ? "Z\"" : "\"");
    }
    output << " fill=\"" << (shape.fill ? hex(*shape.fill) : "none") << '"';
    if (const auto& pen = shape.pen) {
        output << fmt::format(R"( stroke="{}" stroke-width="{:.3g}")", hex(pen->color), pen->width);
        if (pen->alpha != Pen::opaque) {
            output << fmt::format(R"( stroke-opacity="{:.2f}")", pen->alpha / 255.0);
        }
        if (pen->is_round) {
            output << R"( stroke-linecap="round" stroke-linejoin="round")";
        }
    }
    output << "/>\n";
}

void write_svg_label(Output& output, const Label& label, double top) {
    constexpr std::array<std::string_view, 3> anchors = {"start", "middle", "end"};
    const double y = top - label.at.y;
    output << fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="{}")",
                          length_text(label.at.x), length_text(y + 0.36 * label.size),
                          length_text(label.size), hex(label.color),
                          anchors[static_cast<std::size_t>(label.anchor)]);
    if (label.is_turned) {
        output << fmt::format(" transform=\"rotate(-90 {} {})\"", length_text(label.at.x),
                              length_text(y));
    }
    output << '>' << escape_xml(label.text) << "</text>\n";
}

}  // namespace

void write_figure_svg(Output& output, const Figure& figure, Budget& budget) {
    Meter meter(budget);
    output << fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}pt\" height=\"{1}pt\" "
        "viewBox=\"0 0 {0} {1}\" role=\"img\" font-family=\"{2}\">\n",
        length_text(figure.page.right), length_text(figure.page.top), font_names);
    if (!figure.title.empty()) {
        output << "<title>" << escape_xml(figure.title) << "</title>\n";
    }
    output << "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n";
    for (const Shape& shape : figure.shapes) {
        meter.check(64 * shape.points.size());
        write_svg_shape(output, shape, figure.page.top);
    }
    for (const Label& label : figure.labels) {
        write_svg_label(output, label, figure.page.top);
    }
    output << "</svg>\n";
}

}  // namespace knightgraph::drawing
