#pragma once

#include <span>
#include <string>

#include "exporters/picture/figure/figure.hpp"

namespace knightgraph::drawing {

/// What the board and the legend are painted on: a DOT file as it is streamed, or a `Figure`.
class Canvas {
public:
    /// The height of a caption on the page, in points.
    static constexpr double text_size = 13;

    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    virtual void set_colors(Color fill, Color pen) = 0;
    /// A fill with no outline.
    virtual void set_fill(Color fill) = 0;
    virtual void set_pen_width(double width) = 0;

    virtual void fill_polygon(std::span<const Point> corners) = 0;
    virtual void fill_box(const Box& box) { fill_polygon(box.corners()); }
    virtual void fill_disc(Point center, double radius) = 0;
    virtual void draw_line(Point from, Point to) = 0;

    [[nodiscard]] virtual double width_of(const std::string& text) const = 0;
    virtual void add_text(Point center, std::string text) = 0;
    /// Text that begins at the point.
    virtual void add_text_from(Point start, const std::string& text) {
        add_text({start.x + width_of(text) / 2, start.y}, text);
    }
};

}  // namespace knightgraph::drawing
