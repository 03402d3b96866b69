#include "exporters/picture/figure/figure.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "exporters/picture/figure/lettering.hpp"

namespace knightgraph::drawing {
namespace {

double channel(Color color, unsigned shift) { return (color >> shift) & 0xffU; }

double luma(Color color) {
    return 0.299 * channel(color, 16) + 0.587 * channel(color, 8) + 0.114 * channel(color, 0);
}

}  // namespace

std::vector<Point> Box::corners() const {
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

void Box::include(const Box& other) {
    *this = {std::min(left, other.left), std::min(bottom, other.bottom),
             std::max(right, other.right), std::max(top, other.top)};
}

Box box_around(Point center, double side) {
    const double half = side / 2;
    return {center.x - half, center.y - half, center.x + half, center.y + half};
}

double distance_between(Point from, Point to) { return std::hypot(to.x - from.x, to.y - from.y); }

Point between(Point from, Point to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

std::string hex(Color color) { return fmt::format("#{:06x}", color); }

Color mix(Color first, Color second, double share) {
    Color mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double value = std::lerp(channel(first, shift), channel(second, shift), share);
        mixed |= static_cast<Color>(std::lround(value)) << shift;
    }
    return mixed;
}

Color grey_of(Color color) { return static_cast<Color>(std::lround(luma(color))) * 0x010101U; }

Color ink_on(Color color) { return luma(color) > 135 ? black : white; }

Box Label::bounds() const {
    const double length = text_width(text) * size;
    const double before = anchor == Anchor::left    ? 0
                          : anchor == Anchor::right ? length
                                                    : length / 2;
    return is_turned ? Box{at.x - size / 2, at.y - before, at.x + size / 2, at.y - before + length}
                     : Box{at.x - before, at.y - size / 2, at.x - before + length, at.y + size / 2};
}

void Figure::enclose(double margin) {
    for (const Shape& shape : shapes) {
        const double reach = 2 * shape.radius + (shape.pen ? shape.pen->width : 0);
        for (const Point point : shape.points) {
            page.include(box_around(point, reach));
        }
    }
    for (const Label& label : labels) {
        page.include(label.bounds());
    }
    page = {page.left - margin, page.bottom - margin, page.right + margin, page.top + margin};
}

void Figure::add_title(const std::string& text, double size, Color color) {
    title = text;
    const std::vector<std::string> lines = wrapped(text, page.width() / size - 1);
    const double line_height = 1.3 * size;
    page.top += static_cast<double>(lines.size()) * line_height + (lines.empty() ? 0 : size / 2);
    Point at{(page.left + page.right) / 2, page.top - 0.9 * size};
    for (const std::string& line : lines) {
        labels.push_back({at, line, size, color});
        at.y -= line_height;
    }
}

void Figure::scale_to_width(double width) {
    const double scale = width / page.width();
    const auto move = [&](Point& point) {
        point = {(point.x - page.left) * scale, (point.y - page.bottom) * scale};
    };
    for (Shape& shape : shapes) {
        std::ranges::for_each(shape.points, move);
        shape.radius *= scale;
        if (shape.pen) {
            shape.pen->width *= scale;
        }
    }
    for (Label& label : labels) {
        move(label.at);
        label.size *= scale;
    }
    page = {0, 0, width, page.height() * scale};
}

void Figure::recolor(Color (*change)(Color)) {
    for (Shape& shape : shapes) {
        if (shape.fill) {
            shape.fill = change(*shape.fill);
        }
        if (shape.pen) {
            shape.pen->color = change(shape.pen->color);
        }
    }
    for (Label& label : labels) {
        label.color = change(label.color);
    }
}

}  // namespace knightgraph::drawing
