#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "exporters/graph/appearance.hpp"
#include "exporters/picture/figure/figure.hpp"
#include "src/data/seams.hpp"

namespace knightgraph::drawing {

/// The side of a square in points, before the picture is shrunk to its page.
inline constexpr std::int64_t square_side = exporting::dot_spacing;
inline constexpr double square_width = square_side;

/// The most cells whose squares a picture paints one by one.
inline constexpr std::uint64_t most_painted_cells = 300 * 300;

/// Where things lie in a picture, with y pointing up. Each layer of the board is a panel; the
/// panels stand side by side, in rows from the top, or else they are stacked.
class Sheet {
public:
    /// Three digits fit in a node, and a page of this many can still be read.
    static constexpr std::uint64_t most_labels = 26 * 26;
    /// Beyond this many squares across, text would be too small.
    static constexpr double widest_with_labels = 60;
    static constexpr std::uint64_t most_captioned_panels = 100;

    /// With `spots`, one a vertex, the vertices lie there and no board is drawn. A graph that has
    /// no board needs them. If it `may_stack`, a few layers lie one above another, seen at a slant.
    explicit Sheet(const Graph& graph, std::vector<Point> spots = {}, bool may_stack = false);

    [[nodiscard]] bool has_board() const noexcept { return spots_.empty(); }
    /// The squares or the spots, without any caption.
    [[nodiscard]] const Box& bounds() const noexcept { return bounds_; }
    /// The longer side of `bounds`, in squares.
    [[nodiscard]] double extent() const noexcept;
    /// Whether there is room for text in each square.
    [[nodiscard]] bool has_labels() const noexcept { return has_labels_; }
    /// The length that becomes one point when the picture is shrunk to its page.
    [[nodiscard]] double unit() const noexcept { return unit_; }
    /// Makes captions larger, for a small page.
    void set_unit(double unit) noexcept { unit_ = unit; }

    [[nodiscard]] bool is_stacked() const noexcept { return is_stacked_; }
    /// What the slant leaves of a height.
    [[nodiscard]] double foreshortening() const noexcept { return is_stacked_ ? 0.5 : 1; }
    /// Where a point on or near a panel is seen. All else but `bounds` is as if panels were flat.
    [[nodiscard]] Point slanted(Point flat) const noexcept;
    [[nodiscard]] Point seen_center(Vertex vertex) const noexcept {
        return slanted(center(vertex));
    }

    [[nodiscard]] std::uint64_t panel_count() const noexcept { return panel_count_; }
    [[nodiscard]] std::uint64_t panel_of(Vertex vertex) const noexcept;
    [[nodiscard]] Box panel_box(std::uint64_t panel) const noexcept;
    [[nodiscard]] Cell cell_at(std::uint64_t panel, Coordinate row, Coordinate column) const;

    [[nodiscard]] Point center_of_cell(Cell cell) const noexcept;
    [[nodiscard]] Point center(Vertex vertex) const noexcept;
    [[nodiscard]] Point point_on(std::uint64_t panel, BoardPoint place) const noexcept;

private:
    void arrange_panels();
    void stack_panels();

    Graph graph_;
    std::vector<Point> spots_;
    std::uint64_t panel_count_ = 1;
    std::uint64_t panels_across_ = 1;
    Point panel_step_;
    Box bounds_;
    bool is_stacked_ = false;
    bool has_labels_ = false;
    double unit_ = 1;
};

}  // namespace knightgraph::drawing
