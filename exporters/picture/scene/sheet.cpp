#include "exporters/picture/scene/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace knightgraph::drawing {
namespace {

// A picture shrinks to this page until its squares reach their least size; then the page grows.
constexpr double page_side = 720;
constexpr double least_labelled_square = 32;
constexpr double least_square = 4;

}  // namespace

Sheet::Sheet(const Graph& graph, std::vector<Point> spots, bool may_stack)
    : graph_(graph), spots_(std::move(spots)) {
    if (has_board()) {
        arrange_panels();
        constexpr std::uint64_t most_stacked = 8;
        if (may_stack && graph.board().dimension() == 3 && panel_count_ > 1 &&
            panel_count_ <= most_stacked) {
            stack_panels();
        }
    } else {
        bounds_ = box_around(spots_.front(), square_width);
        for (const Point spot : spots_) {
            bounds_.include(box_around(spot, square_width));
        }
    }
    const std::uint64_t places = has_board() ? graph.board().cell_count() : spots_.size();
    has_labels_ = places <= most_labels && extent() <= widest_with_labels;
    unit_ =
        square_width / std::clamp(page_side / extent(),
                                  has_labels_ ? least_labelled_square : least_square, square_width);
}

void Sheet::arrange_panels() {
    const Board& board = graph_.board();
    const auto rows = static_cast<double>(board.rows());
    const auto columns = static_cast<double>(board.columns());
    panel_count_ = board.cell_count() / static_cast<Cell>(board.rows() * board.columns());
    const auto count = static_cast<double>(panel_count_);

    // The gaps hold captions, which keep their size on the page as the squares shrink.
    const double gap = panel_count_ > most_captioned_panels
                           ? 1
                           : std::ceil(std::sqrt(rows * columns * count) / 16);
    panel_step_ = {(columns + gap) * square_width, (rows + gap + 0.5) * square_width};

    constexpr double longest_row = 24 * square_width;
    constexpr double landscape = 1.5;
    const double best_across = std::sqrt(landscape * count * panel_step_.y / panel_step_.x);
    if (count * panel_step_.x <= longest_row && board.dimension() <= 3) {
        panels_across_ = panel_count_;
    } else {
        panels_across_ = static_cast<std::uint64_t>(std::min(count, std::ceil(best_across)));
    }
    // Where it keeps the picture in shape, a row runs through the last axes exactly.
    double run = 1;
    for (std::size_t axis = board.dimension() - 1; axis > 2; --axis) {
        run *= static_cast<double>(board.sizes()[axis]);
        if (run >= best_across / 2 && run <= best_across * 2) {
            panels_across_ = static_cast<std::uint64_t>(run);
            break;
        }
    }
    const Box first = panel_box(0);
    bounds_ = {first.left, panel_box(panel_count_ - 1).bottom, panel_box(panels_across_ - 1).right,
               first.top};
}

void Sheet::stack_panels() {
    is_stacked_ = true;
    panels_across_ = 1;
    // The gap is no whole number of squares, so that few moves between layers line up.
    const auto rows = static_cast<double>(graph_.board().rows());
    panel_step_.y = -(rows + 0.9 + rows / 8) * square_width;
    const Box first = panel_box(0);
    const Box last = panel_box(panel_count_ - 1);
    const Point low = slanted({first.left, first.bottom});
    const Point high = slanted({last.right, last.top});
    bounds_ = {low.x, low.y, high.x, high.y};
}

Point Sheet::slanted(Point flat) const noexcept {
    if (!is_stacked_) {
        return flat;
    }
    const double middle = static_cast<double>(graph_.board().rows() - 1) * square_width / 2;
    const double step = -panel_step_.y;
    const double panel = std::clamp(std::round((flat.y - middle) / step), 0.0,
                                    static_cast<double>(panel_count_ - 1));
    const double depth = flat.y - middle - panel * step;
    return {1.7 * flat.x + 0.42 * depth, foreshortening() * flat.y};
}

double Sheet::extent() const noexcept {
    return std::max(bounds_.right - bounds_.left, bounds_.top - bounds_.bottom) / square_width;
}

std::uint64_t Sheet::panel_of(Vertex vertex) const noexcept {
    return panel_count_ == 1 ? 0 : graph_.cell(vertex) % panel_count_;
}

Box Sheet::panel_box(std::uint64_t panel) const noexcept {
    const std::uint64_t line = panel / panels_across_;
    const double left =
        static_cast<double>(panel % panels_across_) * panel_step_.x - square_width / 2;
    const double bottom = -static_cast<double>(line) * panel_step_.y - square_width / 2;
    return {left, bottom, left + static_cast<double>(graph_.board().columns()) * square_width,
            bottom + static_cast<double>(graph_.board().rows()) * square_width};
}

Cell Sheet::cell_at(std::uint64_t panel, Coordinate row, Coordinate column) const {
    return static_cast<Cell>(row * graph_.board().columns() + column) * panel_count_ + panel;
}

Point Sheet::point_on(std::uint64_t panel, BoardPoint place) const noexcept {
    const Box box = panel_box(panel);
    return {box.left + (place.column + 0.5) * square_width,
            box.bottom + (place.row + 0.5) * square_width};
}

Point Sheet::center_of_cell(Cell cell) const noexcept {
    const auto columns = static_cast<Cell>(graph_.board().columns());
    const Cell row = cell / panel_count_ / columns;
    const Cell column = cell / panel_count_ % columns;
    return point_on(cell % panel_count_, {static_cast<double>(row), static_cast<double>(column)});
}

Point Sheet::center(Vertex vertex) const noexcept {
    return has_board() ? center_of_cell(graph_.cell(vertex)) : spots_[vertex];
}

}  // namespace knightgraph::drawing
