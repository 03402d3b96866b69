#pragma once

#include <span>
#include <string>
#include <vector>

#include <knightgraph/output.hpp>

#include "exporters/picture/dot/dot_text.hpp"
#include "exporters/picture/paint/canvas.hpp"
#include "exporters/picture/scene/sheet.hpp"

namespace knightgraph::drawing {

/// Paints behind the graph without adding a node to it: shapes go into the `_background`
/// attribute as xdot operations, and text into empty clusters.
class DotCanvas final : public Canvas {
public:
    /// Opens the attribute.
    DotCanvas(Output& output, const Sheet& sheet, Budget& budget);

    void set_colors(Color fill, Color pen) override;
    void set_fill(Color fill) override;
    void set_pen_width(double width) override;

    void fill_polygon(std::span<const Point> corners) override;
    void fill_box(const Box& box) override;
    void fill_disc(Point center, double radius) override;
    void draw_line(Point from, Point to) override;

    /// An estimate for digits and lower-case letters.
    [[nodiscard]] double width_of(const std::string& text) const override;
    void add_text(Point center, std::string text) override;

    /// Closes the attribute, and writes the captions and the size of the page.
    void finish();

private:
    struct Caption {
        Point center;
        std::string text;
    };

    void write(std::string_view operation, std::span<const Point> points);

    Output* output_;
    XdotText xdot_;
    double unit_;
    Box page_;
    std::vector<Caption> captions_;
};

}  // namespace knightgraph::drawing
