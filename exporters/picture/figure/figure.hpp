#pragma once

// A finished drawing as plain shapes and text, which every format can be written from.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace knightgraph::drawing {

/// With y pointing up.
struct Point {
    double x = 0;
    double y = 0;
    friend bool operator==(const Point&, const Point&) = default;
};

struct Box {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;

    [[nodiscard]] double width() const { return right - left; }
    [[nodiscard]] double height() const { return top - bottom; }
    [[nodiscard]] std::vector<Point> corners() const;
    void include(const Box& other);
};

/// The square of the given side round a point.
[[nodiscard]] Box box_around(Point center, double side);
[[nodiscard]] double distance_between(Point from, Point to);
/// The point at a share of the way.
[[nodiscard]] Point between(Point from, Point to, double share);

/// Red, green and blue, as in 0xrrggbb.
using Color = std::uint32_t;

inline constexpr Color white = 0xffffff;
inline constexpr Color black = 0;

/// "#rrggbb".
[[nodiscard]] std::string hex(Color color);
/// From `first` at a share of 0 to `second` at 1.
[[nodiscard]] Color mix(Color first, Color second, double share);
/// The grey that is as bright.
[[nodiscard]] Color grey_of(Color color);
/// Black or white, whichever reads better on the colour.
[[nodiscard]] Color ink_on(Color color);

struct Pen {
    static constexpr std::uint8_t opaque = 255;

    Color color = black;
    double width = 1;
    std::uint8_t alpha = opaque;
    bool is_round = false;  ///< At its ends and corners.
    friend bool operator==(const Pen&, const Pen&) = default;
};

enum class Form : std::uint8_t {
    line,     ///< Through its points.
    polygon,  ///< Filled where it winds round a point.
    curve,    ///< A start, and then three points for each cubic Bézier arc.
    blob,     ///< A closed `curve`.
    disc,     ///< Round its one point.
};

struct Shape {
    Form form = Form::line;
    std::vector<Point> points = {};
    std::optional<Color> fill = {};
    std::optional<Pen> pen = {};
    double radius = 0;
};

/// The part of a label that lies at its point. Its height is always centred.
enum class Anchor : std::uint8_t { left, center, right };

struct Label {
    Point at;
    std::string text;
    double size = 0;
    Color color = black;
    Anchor anchor = Anchor::center;
    bool is_turned = false;  ///< To read upwards. Graphviz cannot do that.

    [[nodiscard]] Box bounds() const;
};

struct Figure {
    std::vector<Shape> shapes = {};  ///< From back to front.
    std::vector<Label> labels = {};  ///< In front of the shapes.
    std::string title = {};          ///< For a file's description.
    Box page = {};

    /// Widens the page to hold all that is drawn, with a margin.
    void enclose(double margin);
    /// Centres the title above the page, in as many lines as it needs, and raises the page's top.
    void add_title(const std::string& text, double size, Color color);
    /// Scales the figure, and moves the lower left corner of its page to the origin.
    void scale_to_width(double width);
    void recolor(Color (*change)(Color));
};

}  // namespace knightgraph::drawing
