#include "exporters/picture/paint/legend.hpp"

#include <array>
#include <vector>

namespace knightgraph::drawing {
namespace {

void paint_symbol(Canvas& canvas, const LegendEntry& entry, const Box& box, bool monochrome) {
    const double width = box.right - box.left;
    const Point center{box.left + width / 2, (box.bottom + box.top) / 2};
    canvas.set_pen_width(width / (entry.shape == LegendShape::band ? 32 : 10));
    canvas.set_colors(entry.shape == LegendShape::ring ? paper : entry.color, entry.color);
    if (entry.shape == LegendShape::band) {
        canvas.fill_box(box);
    } else if (entry.shape == LegendShape::square) {
        if (monochrome) {
            canvas.set_pen_width(width / 24);
            canvas.set_colors(entry.color, ink);
        }
        canvas.fill_box(box_around(center, width));
    } else if (entry.shape == LegendShape::line || entry.shape == LegendShape::thin_line) {
        if (entry.shape == LegendShape::thin_line) {
            canvas.set_pen_width(width / 18);
        }
        canvas.draw_line({box.left, center.y}, {box.right, center.y});
    } else if (entry.shape == LegendShape::arrow || entry.shape == LegendShape::double_arrow) {
        canvas.draw_line({box.left, center.y}, {box.right, center.y});
        const int heads = entry.shape == LegendShape::arrow ? 1 : 2;
        for (int head = 0; head < heads; ++head) {
            const double base = center.x + (head - heads / 2.0) * width / 2;
            canvas.fill_polygon(std::array{Point{base, center.y + width / 5},
                                           Point{base + width / 2, center.y},
                                           Point{base, center.y - width / 5}});
        }
    } else if (entry.shape == LegendShape::cross) {
        const std::vector<Point> ends = box_around(center, width / 2).corners();
        canvas.draw_line(ends[0], ends[2]);
        canvas.draw_line(ends[1], ends[3]);
    } else {
        canvas.fill_disc(center, width * (entry.shape == LegendShape::dot ? 0.2 : 0.4));
    }
}

}  // namespace

void paint_legend(Canvas& canvas, const Scene& scene, double beside) {
    const double unit = scene.sheet.unit();
    const double left = beside + 16 * unit;
    const double symbol_width = 16 * unit;
    double top = scene.sheet.bounds().top;
    bool in_bar = false;
    for (const LegendEntry& entry : scene.legend()) {
        if (in_bar != (entry.shape == LegendShape::band)) {
            in_bar = !in_bar;
            top -= 8 * unit;
        }
        const double height = (in_bar ? 5 : 22) * unit;
        double text_left = left;
        if (entry.shape != LegendShape::none) {
            paint_symbol(canvas, entry, {left, top - height, left + symbol_width, top},
                         scene.monochrome);
            text_left += symbol_width + 7 * unit;
        }
        if (!entry.text.empty()) {
            canvas.add_text_from({text_left, top - height / 2}, entry.text);
        }
        top -= height;
    }
}

}  // namespace knightgraph::drawing
