#include "exporters/picture/dot/figure_dot.hpp"

#include <array>
#include <span>

#include <fmt/format.h>

#include "exporters/picture/dot/dot_text.hpp"
#include "exporters/picture/figure/lettering.hpp"

namespace knightgraph::drawing {
namespace {

/// Graphviz rounds the sizes of text, so it gets the figure enlarged, and shrinks it again.
constexpr double enlargement = 8;

class XdotShapes {
public:
    XdotShapes(Output& output, Budget& budget) : xdot_(output, budget) {}

    void write(const Shape& shape) {
        const Pen pen = shape.pen.value_or(Pen{white, 0, 0});
        set_paint(shape.fill.value_or(pen.color), pen);
        if (shape.form == Form::disc) {
            write_disc(shape.fill ? "E " : "e ", shape.points[0], shape.radius);
        } else if (pen.is_round && shape.form == Form::line) {
            write_round_line(shape.points, pen);
        } else {
            // In the order of `Form`. Graphviz fills a curve for the small letter.
            const std::string_view letters = shape.fill ? "LPBb" : "LpBB";
            write_points(letters[static_cast<std::size_t>(shape.form)], shape.points);
        }
    }

private:
    void set_paint(Color fill, const Pen& pen) {
        const std::string style = fmt::format("setlinewidth({})", place(pen.width));
        std::string paint = fmt::format("c 9 -{}{:02x} C 7 -{} S {} -{} ", hex(pen.color),
                                        pen.alpha, hex(fill), style.size(), style);
        if (paint != paint_) {
            xdot_.write(paint);
            paint_.swap(paint);
        }
    }

    /// Graphviz has only sharp corners, whose points would reach far out.
    void write_round_line(std::span<const Point> points, const Pen& pen) {
        for (std::size_t index = 0; index + 1 < points.size(); ++index) {
            write_points('L', points.subspan(index, 2));
        }
        set_paint(pen.color, {white, 0, 0});
        for (const Point point : points) {
            write_disc("E ", point, pen.width / 2);
        }
    }

    void write_disc(std::string_view operation, Point center, double radius) {
        xdot_.write(fmt::format("{0}{1} {2} {3} {3} ", operation, place(center.x), place(center.y),
                                place(radius)));
    }

    void write_points(char operation, std::span<const Point> points) {
        xdot_.write(fmt::format("{} {} ", operation, points.size()));
        for (const Point point : points) {
            xdot_.write(fmt::format("{} {} ", place(point.x), place(point.y)));
        }
    }

    static std::string place(double length) { return length_text(enlargement * length); }

    XdotText xdot_;
    std::string paint_;
};

}  // namespace

std::string figure_dot(const Figure& figure, int dots_an_inch, Budget& budget) {
    StringOutput output;
    output << fmt::format(
        "graph knightgraph {{\n  graph [dpi={}, notranslate=true, pad=0, margin=0, "
        "fontname=\"{}\", "
        "size=\"{:.4f},{:.4f}\"];\n  graph [_background=\"",
        dots_an_inch, font_names, figure.page.right / 72, figure.page.top / 72);
    XdotShapes shapes(output, budget);
    shapes.write({Form::polygon, figure.page.corners(), white});
    for (const Shape& shape : figure.shapes) {
        shapes.write(shape);
    }
    output << "\"];\n";
    std::size_t count = 0;
    for (const Label& label : figure.labels) {
        const Box box = label.bounds();
        output << dot_caption(++count,
                              {enlargement * (box.left + box.right) / 2, enlargement * label.at.y},
                              label.text,
                              fmt::format(", fontsize={}, fontcolor=\"{}\"",
                                          dot_number(enlargement * label.size), hex(label.color)));
    }
    output << "}\n";
    return output.take();
}

}  // namespace knightgraph::drawing
