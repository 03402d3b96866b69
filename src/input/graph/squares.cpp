#include "src/input/graph/squares.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/input/graph/columns.hpp"
#include "src/input/recorded.hpp"

namespace knightgraph::graph_input {
namespace {

// Each is negative for what is no coordinate. igraph writes every number as a real, and what has
// passed through DOT may be text.
Coordinate coordinate_of(std::int64_t value) { return value; }
Coordinate coordinate_of(bool /*value*/) { return -1; }
Coordinate coordinate_of(double value) {
    return value == std::floor(value) && std::abs(value) < 1e18 ? std::llround(value) : -1;
}
Coordinate coordinate_of(const std::string& value) { return parse_integer(value).value_or(-1); }

/// The coordinates of every node, for each axis up to the first that some node lacks.
std::vector<std::vector<Coordinate>> find_axes(const std::vector<Attribute>& columns) {
    std::vector<std::vector<Coordinate>> axes;
    while (axes.size() < Board::max_dimension) {
        const auto column = std::ranges::find(columns, axis_name(axes.size()), &Attribute::name);
        if (column == columns.end()) {
            break;
        }
        std::vector<Coordinate> axis;
        std::visit(
            [&](const auto& values) {
                axis.reserve(values.size());
                for (const auto& value : values) {
                    axis.push_back(coordinate_of(value));
                }
            },
            column->values);
        if (std::ranges::min(axis) < 0) {
            break;
        }
        axes.push_back(std::move(axis));
    }
    return axes;
}

/// A recorded seam holds unless the board has shrunk along it.
Board glued(const Board& board, const Record& record) {
    std::vector<Coordinate> sizes = recorded_numbers(record, "board");
    sizes = sizes.size() == board.dimension() ? sizes : board.sizes();
    const std::vector<std::int64_t> wrap = recorded_numbers(record, "wrap");
    std::vector<std::size_t> axes;
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        if (std::ranges::count(wrap, std::int64_t(axis)) > 0 &&
            sizes[axis] == board.sizes()[axis]) {
            axes.push_back(axis);
        }
    }
    if (recorded_numbers(record, "twist") != std::vector<std::int64_t>{1}) {
        return board.with_wrap(axes);
    }
    return sizes != board.sizes() || sizes.size() != 2
               ? board
               : board.with_topology(axes.size() == 2 ? Topology::klein : Topology::mobius);
}

void use_up(GraphParts& parts, const Board& board, const std::vector<Cell>& cells) {
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        std::erase_if(parts.attributes.vertices, [name = axis_name(axis)](const Attribute& each) {
            return each.name == name;
        });
    }
    const std::vector<std::string_view> of_the_board = split("board piece wrap twist holes", " ");
    Record rest;
    for (const Field& field : parts.attributes.graph.fields()) {
        if (std::ranges::count(of_the_board, field.key) == 0) {
            rest.append(field.key, field.value);
        }
    }
    parts.attributes.graph = std::move(rest);
    const auto is_name = [&](const std::string& id, Cell cell) {
        return id == board.square_at(cell).name();
    };
    if (std::ranges::equal(parts.ids, cells, is_name)) {
        parts.ids = std::vector<std::string>();
    }
}

}  // namespace

std::optional<Squares> take_squares(GraphParts& parts, Budget& budget) {
    const std::vector<std::vector<Coordinate>> axes = find_axes(parts.attributes.vertices);
    if (axes.size() < 2) {
        return std::nullopt;
    }
    double box = 1;
    for (const std::vector<Coordinate>& axis : axes) {
        box *= static_cast<double>(std::ranges::max(axis)) + 1;
    }
    // A board lists its holes, so a few far squares would cost far more than their graph.
    const auto nodes = static_cast<double>(parts.node_count);
    if (box > std::min(2e7 + 64 * nodes, static_cast<double>(Graph::max_cells))) {
        budget.warn("the nodes' rows and columns lie too far apart for a board, so it has none");
        return std::nullopt;
    }
    budget.require_memory(16 * box, "the board of these rows and columns", "use smaller ones");
    std::vector<Coordinate> sizes;
    std::vector<Cell> cells(parts.node_count);
    for (const std::vector<Coordinate>& axis : axes) {
        const auto size = static_cast<Cell>(sizes.emplace_back(std::ranges::max(axis) + 1));
        for (std::size_t node = 0; node < cells.size(); ++node) {
            cells[node] = cells[node] * size + static_cast<Cell>(axis[node]);
        }
    }
    const Board whole(sizes);
    budget.check(whole.cell_count());
    std::vector<Vertex> node_at(whole.cell_count(), no_vertex);
    for (Vertex node = 0; node < cells.size(); ++node) {
        if (std::exchange(node_at[cells[node]], node) != no_vertex) {
            budget.warn(fmt::format("two nodes are on the square {}, so the graph has no board",
                                    whole.square_at(cells[node]).to_string()));
            return std::nullopt;
        }
    }
    std::vector<Cell> holes;
    holes.reserve(node_at.size() - cells.size());
    std::vector<Vertex> vertex_of_node(cells.size());
    for (Cell cell = 0; cell < node_at.size(); ++cell) {
        if (node_at[cell] == no_vertex) {
            holes.push_back(cell);
        } else {
            vertex_of_node[node_at[cell]] = static_cast<Vertex>(cell - holes.size());
        }
    }
    Squares squares{glued(whole, parts.attributes.graph).without_cells(std::move(holes)),
                    recorded_piece(parts.attributes.graph), std::move(vertex_of_node)};
    use_up(parts, whole, cells);
    return squares;
}

}  // namespace knightgraph::graph_input
