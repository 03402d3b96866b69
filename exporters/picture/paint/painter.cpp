#include "exporters/picture/paint/painter.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "exporters/graph/stream.hpp"
#include "exporters/picture/figure/lettering.hpp"
#include "exporters/picture/paint/backdrop.hpp"
#include "exporters/picture/paint/legend.hpp"
#include "exporters/picture/paint/pieces.hpp"
#include "exporters/picture/scene/looks.hpp"

namespace knightgraph::drawing {
namespace {

class FigureCanvas final : public Canvas {
public:
    FigureCanvas(Figure& figure, double unit) : figure_(&figure), size_(text_size * unit) {}

    void set_colors(Color fill, Color pen) override {
        fill_ = fill;
        pen_ = pen;
    }
    void set_fill(Color fill) override {
        fill_ = fill;
        pen_.reset();
    }
    void set_pen_width(double width) override { pen_width_ = width; }

    void fill_polygon(std::span<const Point> corners) override {
        figure_->shapes.push_back({Form::polygon, {corners.begin(), corners.end()}, fill_, pen()});
    }
    void fill_disc(Point center, double radius) override {
        figure_->shapes.push_back({Form::disc, {center}, fill_, pen(), radius});
    }
    void draw_line(Point from, Point to) override {
        figure_->shapes.push_back({Form::line, {from, to}, {}, pen()});
    }

    [[nodiscard]] double width_of(const std::string& text) const override {
        return text_width(text) * size_;
    }
    void add_text(Point center, std::string text) override {
        figure_->labels.push_back({center, std::move(text), size_, ink});
    }
    void add_text_from(Point start, const std::string& text) override {
        figure_->labels.push_back({start, text, size_, ink, Anchor::left});
    }

private:
    [[nodiscard]] std::optional<Pen> pen() const {
        return pen_ ? std::optional(Pen{*pen_, pen_width_}) : std::nullopt;
    }

    Figure* figure_;
    double size_;
    Color fill_ = white;
    std::optional<Color> pen_;
    double pen_width_ = 1;
};

using Polyline = std::vector<Point>;

Polyline flattened(std::span<const Point> arc) {
    constexpr int steps = 16;
    Polyline line;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const Point middle = between(arc[1], arc[2], share);
        line.push_back(between(between(between(arc[0], arc[1], share), middle, share),
                               between(middle, between(arc[2], arc[3], share), share), share));
    }
    return line;
}

double length_of(const Polyline& line) {
    double length = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        length += distance_between(line[at - 1], line[at]);
    }
    return length;
}

/// Takes a length off the end, but leaves a little.
void cut_short(Polyline& line, double length) {
    for (;; line.pop_back()) {
        const Point before = line[line.size() - 2];
        const double last = distance_between(before, line.back());
        if (last > length || line.size() == 2) {
            line.back() = between(line.back(), before, last > length ? length / last : 0.99);
            return;
        }
        length -= last;
    }
}

/// Colours that differ in hue alone are set apart in brightness.
Color grey_for(Color color) {
    if (color == ink || color == accent || color == twisted_seam) {
        return black;
    }
    return color == second_accent ? 0x787878 : color == plain_seam ? 0x505050 : grey_of(color);
}

class Painter {
public:
    Painter(const Scene& scene, Budget& budget)
        : scene_(&scene), budget_(&budget), meter_(budget), looks_(scene) {}

    Figure paint() && {
        const Sheet& sheet = scene_->sheet;
        FigureCanvas canvas(figure_, sheet.unit());
        paint_ground(canvas, *scene_);
        slant_ground();
        paint_edges();
        paint_route();
        for (Vertex vertex = 0; vertex < scene_->graph.vertex_count(); ++vertex) {
            meter_.check(64);
            if (!looks_.is_needless(vertex)) {
                paint_node(looks_.node(vertex), sheet.seen_center(vertex));
            }
        }
        figure_.page = sheet.bounds();
        figure_.enclose(0);
        paint_legend(canvas, *scene_, figure_.page.right);
        if (scene_->monochrome) {
            figure_.recolor(grey_for);
        }
        figure_.enclose(6 * sheet.unit());
        return std::move(figure_);
    }

private:
    void slant_ground() {
        for (Shape& shape : figure_.shapes) {
            for (Point& point : shape.points) {
                point = scene_->sheet.slanted(point);
            }
        }
        for (Label& label : figure_.labels) {
            label.at = scene_->sheet.slanted(label.at);
        }
    }

    /// The stretches that are seen of an edge.
    [[nodiscard]] std::vector<Polyline> stretches(Vertex source, Vertex target,
                                                  const Detour& detour) const {
        const std::vector<Point>& points = detour.points;
        if (points.empty()) {
            return {{scene_->sheet.seen_center(source), scene_->sheet.seen_center(target)}};
        }
        if (!detour.wraps) {
            return {flattened(points)};
        }
        std::vector<Polyline> lines;
        for (std::size_t at = 0; at < points.size(); at += 2) {
            lines.push_back({points[at], points[at + 1]});
        }
        return lines;
    }

    void paint_edges() {
        const Scene& scene = *scene_;
        if (!scene.shows_edges && !(scene.has_set() && scene.shows_attacks)) {
            return;
        }
        const Pen usual = looks_.usual_edge();
        exporting::for_each_edge(
            scene.graph, *budget_, [&](Vertex source, Vertex target, std::uint64_t index) {
                if (scene.is_marked(source, target) ? scene.has_route() : !scene.shows_edges) {
                    return;
                }
                const EdgeLook look = looks_.edge(source, target, index);
                if (look.is_hidden) {
                    return;
                }
                const Pen pen = look.pen.value_or(usual);
                if (!look.detour.points.empty() && !look.detour.wraps) {
                    figure_.shapes.push_back({Form::curve, look.detour.points, {}, pen});
                    return;
                }
                for (Polyline& line : stretches(source, target, look.detour)) {
                    figure_.shapes.push_back({Form::line, std::move(line), {}, pen});
                }
            });
    }

    void paint_route() {
        const Scene& scene = *scene_;
        if (!scene.has_route()) {
            return;
        }
        const bool has_lines =
            scene.style != PictureStyle::diagram || scene.has_arrows || scene.has_matching();
        std::vector<Shape> moves;
        std::vector<Shape> heads;
        for (const auto& [from, to] : has_lines ? scene.moves() : std::vector<Move>{}) {
            meter_.check(64);
            const EdgeLook look = looks_.edge(from, to, 0);
            if (look.is_hidden || !look.pen) {
                continue;
            }
            Pen pen = *look.pen;
            pen.is_round = true;
            std::vector<Polyline> lines = stretches(from, to, look.detour);
            if (scene.style == PictureStyle::diagram) {
                keep_clear(lines, from, to);
            }
            if (scene.has_arrows) {
                heads.push_back(arrowhead(lines, to, pen));
            }
            for (Polyline& line : lines) {
                add_stretch(moves, std::move(line), pen);
            }
        }
        // The thin lines, which change layer, go behind.
        std::ranges::stable_sort(
            moves, {}, [](const Shape& shape) { return shape.pen.value_or(Pen{}).width; });
        figure_.shapes.insert(figure_.shapes.end(), moves.begin(), moves.end());
        figure_.shapes.insert(figure_.shapes.end(), heads.begin(), heads.end());
    }

    /// A stretch goes on with the line before it if it can.
    static void add_stretch(std::vector<Shape>& moves, Polyline line, const Pen& pen) {
        if (!moves.empty() && moves.back().points.back() == line.front() &&
            moves.back().pen == pen) {
            moves.back().points.insert(moves.back().points.end(), line.begin() + 1, line.end());
        } else {
            moves.push_back({Form::line, std::move(line), {}, pen});
        }
    }

    [[nodiscard]] double radius_of(Vertex vertex) const { return 36 * looks_.node(vertex).width; }

    /// A diagram's numbers have no disc to cover the ends of a line.
    void keep_clear(std::vector<Polyline>& lines, Vertex from, Vertex to) const {
        if (scene_->has_matching()) {
            return;
        }
        std::ranges::reverse(lines.front());
        cut_short(lines.front(), scene_->step(from) == 1 ? 0 : radius_of(from));
        std::ranges::reverse(lines.front());
        cut_short(lines.back(), radius_of(to) + 4);
    }

    /// It touches a node that has a number. Elsewhere it keeps away from the corners and from the
    /// middle, where lines cross.
    [[nodiscard]] Shape arrowhead(const std::vector<Polyline>& lines, Vertex to,
                                  const Pen& pen) const {
        const Scene& scene = *scene_;
        const double length = 7 + 2.3 * pen.width;
        const bool is_on_node = scene.style == PictureStyle::board && scene.sheet.has_labels();
        Polyline line = lines.back();
        if (scene.style == PictureStyle::diagram) {
            line.back() = between(line.back(), line[line.size() - 2],
                                  -5 / distance_between(line.back(), line[line.size() - 2]));
        } else if (is_on_node) {
            cut_short(line, radius_of(to) - 1);
        } else {
            line = *std::ranges::max_element(lines, {}, length_of);
            cut_short(line, std::max(0.0, 0.38 * length_of(line) - length / 2));
        }
        const Point tip = line.back();
        const Point before = line[line.size() - 2];
        const Point base =
            between(tip, before, length / std::max(1e-9, distance_between(tip, before)));
        const Point aside{0.36 * (tip.y - base.y), 0.36 * (base.x - tip.x)};
        return {Form::polygon,
                {tip,
                 {base.x + aside.x, base.y + aside.y},
                 between(base, tip, 0.2),
                 {base.x - aside.x, base.y - aside.y}},
                pen.color};
    }

    void paint_node(const NodeLook& look, Point center) {
        const NodeLook usual = looks_.usual_node();
        const Color fill = look.heat.value_or(look.fill.value_or(white));
        const double radius = 36 * look.width;
        const Pen rim{look.rim, look.rim_width.value_or(usual.rim_width.value_or(1))};
        if (look.mark == Mark::disc || look.mark == Mark::piece_on_disc) {
            figure_.shapes.push_back({Form::disc, {center}, fill, rim, radius});
        }
        if (look.mark == Mark::cross) {
            const std::vector<Point> ends = box_around(center, 1.6 * radius).corners();
            for (const std::size_t end : {0U, 1U}) {
                figure_.shapes.push_back(
                    {Form::line, {ends[end], ends[end + 2]}, {}, Pen{look.rim, radius / 3}});
            }
        } else if (look.mark == Mark::piece) {
            paint_piece(figure_, piece_, center, 2 * radius, fill, white);
        } else if (look.mark == Mark::piece_on_disc) {
            paint_piece(figure_, piece_, center, 1.55 * radius, white, fill);
        } else if (look.label && !look.label->empty()) {
            figure_.labels.push_back({center, *look.label,
                                      look.text_size.value_or(usual.text_size.value_or(0)),
                                      look.heat ? black : look.label_color});
        }
    }

    const Scene* scene_;
    Budget* budget_;
    Meter meter_;
    Looks looks_;
    std::string_view piece_ = scene_->chessman;
    Figure figure_;
};

}  // namespace

Figure paint_figure(const Scene& scene, Budget& budget) { return Painter(scene, budget).paint(); }

}  // namespace knightgraph::drawing
