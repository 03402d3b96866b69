#include "exporters/picture/scene/spots.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "exporters/graph/values.hpp"
#include "exporters/picture/figure/lettering.hpp"

namespace knightgraph::drawing {
namespace {

const Attribute* own_column(const Graph& graph, std::string_view name) {
    return exporting::find_column(exporting::list_of(own_attributes(graph).vertices), name);
}

/// The length in squares of the picture's longer side, given spots within the unit square.
double side_for(const std::vector<Point>& spots) {
    const double even = 1.4 * std::sqrt(spots.size());
    if (spots.size() > Sheet::most_labels) {
        return even;
    }
    // Large enough to part the two closest, within reason.
    double closest = 1;
    for (const Point& spot : spots) {
        for (const Point* other = spots.data(); other != &spot; ++other) {
            const double gap = std::hypot(spot.x - other->x, spot.y - other->y);
            closest = gap > 0 ? std::min(closest, gap) : closest;
        }
    }
    return std::min({std::max(even, 1.2 / closest), 2.5 * even, Sheet::widest_with_labels - 2});
}

}  // namespace

std::vector<Point> own_spots(const Graph& graph) {
    const Attribute* across = own_column(graph, "x");
    const Attribute* up = own_column(graph, "y");
    if (across == nullptr || up == nullptr || !exporting::is_numeric(*across) ||
        !exporting::is_numeric(*up)) {
        return {};
    }
    std::vector<Point> spots;
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (!exporting::is_defined(*across, vertex) || !exporting::is_defined(*up, vertex)) {
            return {};
        }
        // Halved, so that the difference of two finite numbers is finite.
        spots.push_back(
            {exporting::number_at(*across, vertex) / 2, exporting::number_at(*up, vertex) / 2});
    }
    const auto [left, right] = std::ranges::minmax(spots, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(spots, {}, &Point::y);
    const double span = std::max(right.x - left.x, top.y - bottom.y);
    if (span == 0) {
        return {};
    }
    for (Point& spot : spots) {
        spot = {(spot.x - left.x) / span, (spot.y - bottom.y) / span};
    }
    const double side = side_for(spots) * square_width;
    for (Point& spot : spots) {
        spot = {std::round(spot.x * side), std::round(spot.y * side)};
    }
    return spots;
}

std::string shown_name(const Graph& graph, Vertex vertex) {
    if (graph.has_board()) {
        return graph.square(vertex).name();
    }
    const Attribute* label = own_column(graph, "label");
    if (label == nullptr || !exporting::is_defined(*label, vertex)) {
        return shortened(graph.id(vertex));
    }
    StringOutput text;
    exporting::write_value(text, *label, vertex, exporting::as_it_is);
    return shortened(text.take());
}

std::size_t longest_name(const Graph& graph) {
    std::size_t longest = 0;
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        longest = std::max(longest, count_characters(shown_name(graph, vertex)));
    }
    return longest;
}

}  // namespace knightgraph::drawing
