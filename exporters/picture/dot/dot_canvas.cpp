#include "exporters/picture/dot/dot_canvas.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

namespace knightgraph::drawing {

DotCanvas::DotCanvas(Output& output, const Sheet& sheet, Budget& budget)
    : output_(&output), xdot_(output, budget), unit_(sheet.unit()), page_(sheet.bounds()) {
    output << "  graph [_background=\"";
}

void DotCanvas::write(std::string_view operation, std::span<const Point> points) {
    xdot_.write(operation);
    for (const Point point : points) {
        xdot_.write(fmt::format("{} {} ", dot_number(point.x), dot_number(point.y)));
    }
}

void DotCanvas::set_colors(Color fill, Color pen) {
    xdot_.write(fmt::format("c 7 -{} C 7 -{} ", hex(pen), hex(fill)));
}

void DotCanvas::set_fill(Color fill) {
    xdot_.write(fmt::format("c 9 -#ffffff00 C 7 -{} ", hex(fill)));
}

void DotCanvas::set_pen_width(double width) {
    const std::string style = fmt::format("setlinewidth({})", dot_number(width));
    xdot_.write(fmt::format("S {} -{} ", style.size(), style));
}

void DotCanvas::fill_polygon(std::span<const Point> corners) {
    write(fmt::format("P {} ", corners.size()), corners);
}

void DotCanvas::fill_box(const Box& box) {
    page_.include(box);
    fill_polygon(box.corners());
}

void DotCanvas::fill_disc(Point center, double radius) {
    write("E ", std::array{center, Point{radius, radius}});
}

void DotCanvas::draw_line(Point from, Point to) { write("L 2 ", std::array{from, to}); }

double DotCanvas::width_of(const std::string& text) const {
    constexpr double digit = 0.636;
    constexpr double narrow = 0.33;
    double width = 0;
    for (const char character : text) {
        width += std::string_view(" .,-fijlrt").find(character) == std::string_view::npos ? digit
                                                                                          : narrow;
    }
    return width * text_size * unit_;
}

void DotCanvas::add_text(Point center, std::string text) {
    const double half_width = width_of(text) / 2;
    const double half_height = text_size * unit_ / 2;
    page_.include({center.x - half_width, center.y - half_height, center.x + half_width,
                   center.y + half_height});
    captions_.push_back({center, std::move(text)});
}

void DotCanvas::finish() {
    // An unseen outline sets the size of the page.
    const double margin = 10 * unit_;
    const Box page{page_.left - margin, page_.bottom - margin, page_.right + margin,
                   page_.top + margin};
    write("c 9 -#ffffff00 p 4 ", page.corners());
    *output_ << "\"];\n";
    if (unit_ > 1) {
        const double inch = 72 * unit_;
        *output_ << fmt::format("  graph [size=\"{:.3f},{:.3f}\"];\n", page.width() / inch,
                                page.height() / inch);
    }
    std::size_t count = 0;
    for (const auto& [center, text] : captions_) {
        *output_ << dot_caption(++count, center, text);
    }
}

}  // namespace knightgraph::drawing
