#include "exporters/picture/paint/pieces.hpp"

#include <initializer_list>
#include <utility>
#include <vector>

namespace knightgraph::drawing {
namespace {

// A piece stands in a square from -50 to 50 across, and from 0 to 100 upwards.

/// One point to go straight to, or the three of a Bézier arc.
using Stride = std::initializer_list<Point>;

std::vector<Point> traced(Point start, std::initializer_list<Stride> strides) {
    std::vector<Point> points = {start};
    for (const Stride stride : strides) {
        if (stride.size() == 1) {
            const Point from = points.back();
            points.insert(points.end(), {from, *stride.begin()});
        }
        points.insert(points.end(), stride);
    }
    return points;
}

/// Collects the parts of a piece, in white on black.
class Carver {
public:
    void body(Point start, std::initializer_list<Stride> strides) {
        parts.push_back({Form::blob, traced(start, strides), black});
    }
    /// From the right half of its outline, which begins and ends on the axis.
    void turned_body(Point start, std::initializer_list<Stride> strides) {
        const std::vector<Point> half = traced(start, strides);
        Shape& shape = parts.emplace_back(Shape{Form::blob, half, black});
        for (auto point = half.rbegin() + 1; point != half.rend(); ++point) {
            shape.points.push_back({-point->x, point->y});
        }
    }
    void ball(Point center, double radius, Color color = black) {
        parts.push_back({Form::disc, {center}, color, {}, radius});
    }
    void groove(Point start, std::initializer_list<Stride> strides) {
        parts.push_back({Form::curve, traced(start, strides), {}, Pen{white, 2.8}});
    }
    /// A groove across the axis, which rises in the middle.
    void band(double height, double reach, double rise) {
        groove({-reach, height},
               {{{-reach / 3, height + rise}, {reach / 3, height + rise}, {reach, height}}});
    }

    std::vector<Shape> parts;
};

// clang-format off
void carve_knight(Carver& carver) {
    carver.body({-20, 10}, {{{34, 10}}, {{37, 46}, {31, 76}, {3, 80}}, {{-1, 91}}, {{-8, 80}},
        {{-17, 88}}, {{-18, 75}}, {{-25, 68}, {-27, 60}, {-37, 46}},
        {{-41, 40}, {-36, 33}, {-31, 35}}, {{-26, 40}}, {{-26, 33}},
        {{-19, 31}, {-15, 43}, {-2, 49}}, {{-1, 34}, {-20, 29}, {-20, 10}}});
    carver.ball({-15, 66}, 3, white);
    carver.groove({6, 73}, {{{24, 67}, {29, 44}, {27.5, 15}}});
}

void carve_king(Carver& carver) {
    carver.turned_body({0, 93}, {{{2.5, 93}}, {{2.5, 87}}, {{8, 87}}, {{8, 82}}, {{2.5, 82}},
        {{2.5, 75}}, {{8, 73}, {10, 68}, {9, 61}}, {{18, 70}, {33, 69}, {37, 58}},
        {{41, 47}, {31, 40}, {24, 33}}, {{24, 14}}, {{19, 10}, {9, 9}, {0, 9}}});
    for (const double side : {-1, 1}) {
        carver.groove({0, 39}, {{{3 * side, 50}, {11 * side, 62}, {23 * side, 61}},
                                {{35 * side, 59}, {33 * side, 47}, {21 * side, 38}}});
    }
    carver.band(30, 22, 6);
    carver.band(18, 22, 6);
}

void carve_queen(Carver& carver) {
    carver.turned_body({0, 84}, {{{6.5, 50}}, {{19, 80}}, {{19, 48}}, {{37, 72}}, {{27, 37}},
        {{25, 32}, {22, 30}, {22, 26}}, {{22, 21}, {27, 18}, {27, 13}},
        {{20, 10}, {9, 9}, {0, 9}}});
    for (const Point tip : {Point{-37, 73}, {-19, 81}, {0, 85}, {19, 81}, {37, 73}}) {
        carver.ball(tip, 5.3);
    }
    carver.band(32, 22, 6);
    carver.band(19, 21.5, 5);
}

void carve_rook(Carver& carver) {
    carver.turned_body({0, 87}, {{{6, 87}}, {{6, 79}}, {{15, 79}}, {{15, 87}}, {{26, 87}},
        {{26, 70}}, {{18, 62}}, {{18, 33}}, {{24, 26}}, {{24, 19}}, {{31, 19}}, {{31, 10}},
        {{0, 10}}});
    carver.band(70.5, 23, 0);
    carver.band(61, 15.5, 0);
    carver.band(33.5, 15.5, 0);
    carver.band(20, 21.5, 0);
}

void carve_bishop(Carver& carver) {
    carver.turned_body({0, 82}, {{{10, 74}, {21, 65}, {21, 54}}, {{21, 47}, {17, 42}, {13, 39}},
        {{17, 27}}, {{14, 25}, {10, 24}, {6, 23.5}}, {{12, 16}, {27, 23}, {37, 14}}, {{33, 8}},
        {{24, 13}, {9, 6}, {0, 15}}});
    carver.ball({0, 85}, 6);
    carver.groove({0, 66}, {{{0, 48}}});
    carver.band(58, 8, 0);
    carver.band(39, 11, 3);
    carver.band(30.5, 13, 3);
}
// clang-format on

std::vector<Shape> carved(std::string_view name) {
    Carver carver;
    for (const auto& [known, carve] :
         {std::pair{"knight", &carve_knight}, std::pair{"king", &carve_king},
          std::pair{"queen", &carve_queen}, std::pair{"rook", &carve_rook},
          std::pair{"bishop", &carve_bishop}}) {
        if (name == known) {
            carve(carver);
            return carver.parts;
        }
    }
    carver.ball({0, 50}, 33);
    carver.parts.push_back({Form::disc, {{0, 50}}, {}, Pen{white, 2.8}, 23});
    return carver.parts;
}

}  // namespace

void paint_piece(Figure& figure, std::string_view name, Point center, double side, Color body,
                 Color detail) {
    const double scale = side / 100;
    for (Shape& part : carved(name)) {
        for (Point& point : part.points) {
            point = {center.x + point.x * scale, center.y + (point.y - 50) * scale};
        }
        part.radius *= scale;
        if (part.fill) {
            part.fill = part.fill == black ? body : detail;
        }
        if (part.pen) {
            part.pen = Pen{detail, part.pen->width * scale};
        }
        figure.shapes.push_back(std::move(part));
    }
}

}  // namespace knightgraph::drawing
