#include "exporters/picture/paint/backdrop.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "exporters/picture/scene/looks.hpp"
#include "exporters/picture/scene/spots.hpp"

namespace knightgraph::drawing {
namespace {

constexpr Color light_square = 0xf4ecd8;
constexpr Color dark_square = 0xcdb891;
/// Tiny squares in full contrast would shimmer.
constexpr Color soft_dark_square = 0xe4d7ba;

/// Light and dark. A figure's light squares are the paper, unless holes must be told from them.
std::pair<Color, Color> square_colors(const Scene& scene) {
    const bool has_holes = scene.graph.board().has_holes();
    if (scene.style == PictureStyle::line) {
        return has_holes ? std::pair{0xf7f3e9U, 0xe9e0cbU} : std::pair{paper, 0xf1ebddU};
    }
    if (scene.style == PictureStyle::diagram && scene.monochrome && !has_holes) {
        return {paper, 0xc8c8c8};
    }
    return {light_square, scene.sheet.has_labels() ? dark_square : soft_dark_square};
}

/// Paints the squares of a panel, with two polygons whatever its size. The second runs round
/// every other rank one way and round every other file the other way, so it winds round just the
/// squares that lie in one of the two.
void paint_chequers(Canvas& canvas, const Scene& scene, std::uint64_t panel) {
    const Board& board = scene.graph.board();
    const Box box = scene.sheet.panel_box(panel);
    const Square corner = board.square_at(panel);
    const auto coordinates = corner.coordinates();
    const bool corner_is_dark =
        std::accumulate(coordinates.begin(), coordinates.end(), Coordinate{0}) % 2 == 0;
    const auto [light, dark] = square_colors(scene);

    canvas.set_fill(corner_is_dark ? dark : light);
    canvas.fill_box(box);
    canvas.set_fill(corner_is_dark ? light : dark);
    std::vector<Point> corners = {{box.left, box.bottom}};
    for (Coordinate row = 1; row < board.rows(); row += 2) {
        const double y = box.bottom + static_cast<double>(row) * square_width;
        corners.insert(corners.end(), {{box.left, y},
                                       {box.right, y},
                                       {box.right, y + square_width},
                                       {box.left, y + square_width}});
    }
    corners.push_back({box.left, box.bottom});
    for (Coordinate column = 1; column < board.columns(); column += 2) {
        const double x = box.left + static_cast<double>(column) * square_width;
        corners.insert(corners.end(), {{x, box.bottom},
                                       {x, box.top},
                                       {x + square_width, box.top},
                                       {x + square_width, box.bottom}});
    }
    corners.push_back({box.left, box.bottom});
    canvas.fill_polygon(corners);
}

void paint_heat(Canvas& canvas, const Scene& scene) {
    // An outline in its own colour closes the seams between squares.
    canvas.set_pen_width(scene.sheet.unit() / 2);
    for (Vertex vertex = 0; vertex < scene.graph.vertex_count(); ++vertex) {
        const Color color = scene.heat->color(vertex);
        canvas.set_colors(color, scene.sheet.has_labels() ? paper : color);
        canvas.fill_box(box_around(scene.sheet.center(vertex), square_width));
    }
}

void paint_holes(Canvas& canvas, const Scene& scene) {
    canvas.set_pen_width(scene.sheet.unit());
    canvas.set_colors(paper, paper);
    for (const Cell hole : scene.graph.board().holes()) {
        canvas.fill_box(box_around(scene.sheet.center_of_cell(hole), square_width));
    }
}

/// Draws the line between the squares and all else: the border, and the rims of the holes.
class Outline {
public:
    Outline(Canvas& canvas, const Scene& scene)
        : canvas_(&canvas),
          scene_(&scene),
          width_((scene.style == PictureStyle::diagram ? 1.8 : 1) * scene.sheet.unit()) {}

    void draw() {
        const Board& board = scene_->graph.board();
        const Sheet& sheet = scene_->sheet;
        canvas_->set_pen_width(width_);
        canvas_->set_colors(ink, ink);
        for (std::uint64_t panel = 0; panel < sheet.panel_count(); ++panel) {
            draw_border(panel, {0, 0}, {0, 1}, {-1, 0});
            draw_border(panel, {board.rows() - 1, 0}, {0, 1}, {1, 0});
            draw_border(panel, {0, 0}, {1, 0}, {0, -1});
            draw_border(panel, {0, board.columns() - 1}, {1, 0}, {0, 1});
        }
        for (const Cell hole : board.holes()) {
            const std::uint64_t panel = hole % sheet.panel_count();
            const Square square = board.square_at(hole);
            const Place place{square.row(), square.column()};
            for (const Place toward : {Place{1, 0}, Place{-1, 0}, Place{0, 1}, Place{0, -1}}) {
                if (is_square(panel, place + toward)) {
                    draw_side(panel, place, place, toward);
                }
            }
        }
    }

private:
    struct Place {
        Coordinate row;
        Coordinate column;
        Place operator+(Place step) const { return {row + step.row, column + step.column}; }
    };

    [[nodiscard]] bool in_panel(Place place) const {
        const Board& board = scene_->graph.board();
        return place.row >= 0 && place.row < board.rows() && place.column >= 0 &&
               place.column < board.columns();
    }

    [[nodiscard]] bool is_square(std::uint64_t panel, Place place) const {
        return in_panel(place) && !scene_->graph.board().is_hole(
                                      scene_->sheet.cell_at(panel, place.row, place.column));
    }

    void draw_border(std::uint64_t panel, Place place, Place along, Place outward) {
        for (; in_panel(place); place = place + along) {
            if (is_square(panel, place)) {
                const Place first = place;
                while (is_square(panel, place + along)) {
                    place = place + along;
                }
                draw_side(panel, first, place, outward);
            }
        }
    }

    /// One side of the run of cells from `first` to `last`.
    void draw_side(std::uint64_t panel, Place first, Place last, Place toward) {
        const Sheet& sheet = scene_->sheet;
        const auto end = [&](Place place, double sign) {
            const Point center =
                sheet.center_of_cell(sheet.cell_at(panel, place.row, place.column));
            const double overhang = sign * (square_width + width_) / 2;
            const auto shift = [&](Coordinate part) {
                return part == 0 ? overhang : static_cast<double>(part) * square_width / 2;
            };
            return Point{center.x + shift(toward.column), center.y + shift(toward.row)};
        };
        canvas_->draw_line(end(first, -1), end(last, 1));
    }

    Canvas* canvas_;
    const Scene* scene_;
    double width_;
};

/// The least of 1, 2, 5, 10, 20 and so on, of squares that are together at least this long.
Coordinate label_interval(double length) {
    for (Coordinate power = 1;; power *= 10) {
        for (const Coordinate interval : {power, 2 * power, 5 * power}) {
            if (static_cast<double>(interval) * square_width >= length) {
                return interval;
            }
        }
    }
}

void write_coordinates(Canvas& canvas, const Scene& scene, std::uint64_t panel) {
    const Board& board = scene.graph.board();
    const Box box = scene.sheet.panel_box(panel);
    const double line = Canvas::text_size * scene.sheet.unit();
    const Coordinate interval =
        label_interval((scene.sheet.has_labels() && board.columns() <= 26 ? 1.1 : 2) * line);
    const Coordinate rank_interval =
        scene.sheet.is_stacked() ? label_interval(line / scene.sheet.foreshortening()) : interval;
    // In a stack the layers share their coordinates, which lines would cross higher up.
    const bool is_labelled = panel == 0 || !scene.sheet.is_stacked();
    for (Coordinate index = interval - 1; is_labelled && index < board.columns();
         index += interval) {
        canvas.add_text({box.left + (static_cast<double>(index) + 0.5) * square_width,
                         box.bottom - line / scene.sheet.foreshortening()},
                        file_name(index));
    }
    for (Coordinate index = rank_interval - 1; is_labelled && index < board.rows();
         index += rank_interval) {
        const std::string rank = std::to_string(index + 1);
        const double aside = (line + canvas.width_of(rank)) / 2;
        canvas.add_text({scene.sheet.is_stacked() ? box.right + aside : box.left - aside,
                         box.bottom + (static_cast<double>(index) + 0.5) * square_width},
                        rank);
    }
    if (board.dimension() > 2) {
        const Square corner = board.square_at(panel);
        std::string title = fmt::format("layer {}", corner[2]);
        for (std::size_t axis = 3; axis < board.dimension(); ++axis) {
            title += fmt::format(",{}", corner[axis]);
        }
        if (scene.sheet.is_stacked()) {
            canvas.add_text(
                {box.left - 0.36 * (line + canvas.width_of(title)), box.bottom + square_width / 2},
                title);
        } else if (canvas.width_of(title) < box.right - box.left + square_width) {
            canvas.add_text({(box.left + box.right) / 2, box.top + line}, title);
        }
    }
}

/// A side of the board, with arrowheads that point from one end to the other.
void paint_seam(Canvas& canvas, Point from, Point to, int heads, Color color, const Scene& scene) {
    const double length = distance_between(from, to);
    constexpr double head_length = 18;
    // The arrows must fit on a short side.
    const double unit = std::min(scene.sheet.unit(), length / (head_length * heads));
    const auto at = [&](double ahead, double aside) {
        const Point along{(to.x - from.x) / length * unit, (to.y - from.y) / length * unit};
        return Point{(from.x + to.x) / 2 + ahead * along.x - aside * along.y,
                     (from.y + to.y) / 2 + ahead * along.y + aside * along.x};
    };
    constexpr double half_width = 7;
    canvas.set_colors(color, color);
    canvas.set_pen_width((scene.style == PictureStyle::board ? 3 : 1.8) * unit);
    canvas.draw_line(from, to);
    canvas.set_colors(color, paper);  // A rim sets the arrows off from a heat map.
    canvas.set_pen_width(unit);
    for (int head = 0; head < heads; ++head) {
        const double base = (head - heads / 2.0) * head_length;
        canvas.fill_polygon(
            std::array{at(base, half_width), at(base + head_length, 0), at(base, -half_width)});
    }
}

/// The topologist's sign: sides with like arrows are glued so that the arrows agree.
void paint_gluing(Canvas& canvas, const Scene& scene, std::uint64_t panel) {
    const Board& board = scene.graph.board();
    const auto [left, bottom, right, top] = scene.sheet.panel_box(panel);
    if (board.wraps(0)) {
        paint_seam(canvas, {left, bottom}, {right, bottom}, 2, plain_seam, scene);
        paint_seam(canvas, {left, top}, {right, top}, 2, plain_seam, scene);
    }
    if (board.has_twist()) {
        paint_seam(canvas, {left, bottom}, {left, top}, 1, twisted_seam, scene);
        paint_seam(canvas, {right, top}, {right, bottom}, 1, twisted_seam, scene);
    } else if (board.wraps(1)) {
        paint_seam(canvas, {left, bottom}, {left, top}, 1, plain_seam, scene);
        paint_seam(canvas, {right, bottom}, {right, top}, 1, plain_seam, scene);
    }
}

/// Of eight directions from a node, the one that is farthest from its edges; down if that will do.
Point free_direction(const Scene& scene, Vertex vertex) {
    const Point center = scene.sheet.center(vertex);
    const std::vector<Vertex> neighbors = scene.graph.neighbors(vertex);
    Point best;
    double least_cosine = 2;
    for (const int eighth : {6, 2, 0, 4, 7, 5, 1, 3}) {
        const double angle = eighth * std::numbers::pi / 4;
        const Point way{std::cos(angle), std::sin(angle)};
        double cosine = 0;
        for (const Vertex other : neighbors) {
            const Point end = scene.sheet.center(other);
            cosine = std::max(cosine, ((end.x - center.x) * way.x + (end.y - center.y) * way.y) /
                                          std::max(1.0, distance_between(center, end)));
        }
        if (cosine < least_cosine - 0.01) {
            least_cosine = cosine;
            best = way;
        }
    }
    return best;
}

void write_names(Canvas& canvas, const Scene& scene) {
    const double half_height = Canvas::text_size * scene.sheet.unit() / 2;
    const Looks looks(scene);
    for (Vertex vertex = 0; vertex < scene.graph.vertex_count(); ++vertex) {
        const Point center = scene.sheet.center(vertex);
        const std::string name = shown_name(scene.graph, vertex);
        if (scene.style == PictureStyle::board) {
            canvas.add_text({center.x, center.y - (0.36 * square_width + half_height)}, name);
            continue;
        }
        const Point way = free_direction(scene, vertex);
        const double gap = 36 * looks.node(vertex).width + 5;
        canvas.add_text({center.x + way.x * gap + std::round(way.x) * canvas.width_of(name) / 2,
                         center.y + way.y * gap + std::round(way.y) * half_height},
                        name);
    }
}

void paint_squares(Canvas& canvas, const Scene& scene) {
    const Sheet& sheet = scene.sheet;
    const bool is_small = scene.graph.board().cell_count() <= most_painted_cells;
    if (scene.heat && is_small) {
        paint_heat(canvas, scene);
    } else {
        for (std::uint64_t panel = 0; panel < sheet.panel_count(); ++panel) {
            paint_chequers(canvas, scene, panel);
        }
        paint_holes(canvas, scene);
    }
    Outline(canvas, scene).draw();
}

void paint_board(Canvas& canvas, const Scene& scene) {
    const Sheet& sheet = scene.sheet;
    if (scene.has_squares()) {
        paint_squares(canvas, scene);
    }
    for (std::uint64_t panel = 0; panel < sheet.panel_count(); ++panel) {
        if (!scene.has_squares() && sheet.panel_count() > 1) {
            canvas.set_fill(0xf2f2f2);
            canvas.fill_box(sheet.panel_box(panel));
        }
        paint_gluing(canvas, scene, panel);
    }

    constexpr double widest_captioned = 1000;
    if (sheet.panel_count() <= Sheet::most_captioned_panels && sheet.extent() <= widest_captioned) {
        for (std::uint64_t panel = 0; panel < sheet.panel_count(); ++panel) {
            write_coordinates(canvas, scene, panel);
        }
    }
}

}  // namespace

void paint_ground(Canvas& canvas, const Scene& scene) {
    // Painting costs a few bytes for each rank and file of each layer.
    constexpr double most_ranks_and_files = 200'000;
    if (scene.sheet.has_board()) {
        const Board& board = scene.graph.board();
        const double ranks_and_files = static_cast<double>(board.rows() + board.columns()) *
                                       static_cast<double>(scene.sheet.panel_count());
        if (ranks_and_files <= most_ranks_and_files) {
            paint_board(canvas, scene);
        }
    } else if (scene.has_names_below()) {
        write_names(canvas, scene);
    }
}

}  // namespace knightgraph::drawing
