#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <knightgraph/tour_check.hpp>

#include "src/core/limits/budget.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace {

constexpr std::size_t most_motions = 1U << 18U;
constexpr double most_crossing_tests = 2e9;

/// A tour with the place of each vertex in it. Move i leaves place i.
struct NumberedTour {
    std::span<const Vertex> squares;
    bool closed;
    std::vector<Vertex> place = std::vector<Vertex>(squares.size(), no_vertex);

    [[nodiscard]] std::size_t moves() const { return squares.size() - (closed ? 0 : 1); }
    [[nodiscard]] Vertex end_of(std::size_t move) const {
        return squares[move + 1 == squares.size() ? 0 : move + 1];
    }
    [[nodiscard]] bool has_move(Vertex from, Vertex to) const {
        return (place[from] < moves() && end_of(place[from]) == to) ||
               (place[to] < moves() && end_of(place[to]) == from);
    }
};

bool keeps_moves(const Symmetry& motion, const Graph& graph, const NumberedTour& tour,
                 Meter& meter) {
    Vertex from = image(motion, graph, tour.squares.front());
    for (std::size_t move = 0; move < tour.moves(); ++move) {
        meter.check(4);
        const Vertex to = image(motion, graph, tour.end_of(move));
        if (!tour.has_move(from, to)) {
            return false;
        }
        from = to;
    }
    return true;
}

struct Segment {
    Coordinate row, column;
    Coordinate rows, columns;  ///< From there to the other end.

    [[nodiscard]] bool parts_ends_of(const Segment& other) const {
        const Coordinate first = (rows * (other.column - column)) - (columns * (other.row - row));
        const Coordinate second = first + (rows * other.columns) - (columns * other.rows);
        return (first < 0 && second > 0) || (first > 0 && second < 0);
    }
};

/// Each move is tried against those that come later in the order of their first squares, and begin
/// near enough to meet it.
std::optional<std::uint64_t> count_crossings(const Graph& graph, const NumberedTour& tour,
                                             Meter& meter) {
    const Coordinate width = graph.board().columns();
    std::vector<Segment> moves;
    Coordinate height = 0;
    Coordinate reach = 0;
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const std::size_t place = tour.place[vertex];
        const Vertex before = tour.squares[(place == 0 ? tour.squares.size() : place) - 1];
        for (const Vertex other : {before, tour.end_of(place)}) {
            if (other > vertex && tour.has_move(vertex, other)) {
                const auto from = static_cast<Coordinate>(graph.cell(vertex));
                const auto to = static_cast<Coordinate>(graph.cell(other));
                moves.push_back({from / width, from % width, (to / width) - (from / width),
                                 (to % width) - (from % width)});
                height = std::max(height, moves.back().rows);
                reach = std::max(reach, std::abs(moves.back().columns));
            }
        }
    }
    const auto count = static_cast<double>(moves.size());
    if (count * std::min(count, 3.0 * (height + 1) * (reach + 1)) > most_crossing_tests) {
        return std::nullopt;
    }
    const auto start_of = [&](const Segment& move) { return (move.row * width) + move.column; };
    std::uint64_t crossings = 0;
    // For each number of rows ahead, the first move there that is not too far behind.
    std::vector<std::size_t> firsts(height + 1);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Segment& move = moves[index];
        for (Coordinate ahead = 0; ahead < std::max<Coordinate>(move.rows, 1); ++ahead) {
            const Coordinate row_start = (move.row + ahead) * width;
            const Coordinate low = row_start + std::max<Coordinate>(move.column - (2 * reach), 0);
            const Coordinate high = row_start + std::min(move.column + (2 * reach), width - 1);
            std::size_t& first = firsts[ahead];
            for (; first < moves.size() && start_of(moves[first]) < low; ++first) {
            }
            std::size_t other = std::max(first, index + 1);
            for (; other < moves.size() && start_of(moves[other]) <= high; ++other) {
                crossings += move.parts_ends_of(moves[other]) && moves[other].parts_ends_of(move);
            }
            meter.check(other - first + 1);
        }
    }
    return crossings;
}

}  // namespace

TourTraits tour_traits(const Graph& graph, std::span<const Vertex> tour,
                       const TourTraitOptions& options, const Control& control) {
    const Board& board = graph.board();
    Budget budget(control);
    Meter meter(budget);
    budget.require_memory((4.0 + (2 * sizeof(Segment))) * tour.size(), "describing the tour");
    NumberedTour numbered{tour, options.closed};
    bool is_whole = tour.size() == graph.vertex_count();
    for (Vertex place = 0; is_whole && place < tour.size(); ++place) {
        is_whole = tour[place] < tour.size() &&
                   std::exchange(numbered.place[tour[place]], place) == no_vertex;
    }
    if (!is_whole) {
        throw InputError("the list is no tour; give every square once");
    }
    const SymmetryGroup group = graph_symmetries(
        graph, {.translations = true, .max_order = most_motions}, budget.remaining());
    TourTraits traits;
    traits.all_symmetries = group.complete;
    for (const Symmetry& motion : std::span(group.elements).subspan(1)) {
        if (keeps_moves(motion, graph, numbered, meter)) {
            traits.symmetries.push_back(motion);
        }
    }
    if (board.dimension() != 2) {
        return traits;
    }
    if (facts(graph).flat || (!graph.has_piece() && board.wrapped_axes().empty())) {
        traits.crossings = count_crossings(graph, numbered, meter);
    }
    traits.row_sums.resize(board.rows());
    traits.column_sums.resize(board.columns());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        traits.row_sums[graph.cell(vertex) / board.columns()] += numbered.place[vertex] + 1;
        traits.column_sums[graph.cell(vertex) % board.columns()] += numbered.place[vertex] + 1;
    }
    return traits;
}

std::string motion_name(const Symmetry& motion, const Board& board) {
    constexpr std::array plain{"identity",           "left-right mirror",  "top-bottom mirror",
                               "half turn",          "diagonal mirror",    "quarter turn",
                               "three-quarter turn", "antidiagonal mirror"};
    const auto is_zero = [](Coordinate shift) { return shift == 0; };
    if (board.dimension() == 2 && std::ranges::all_of(motion.shift, is_zero)) {
        return plain.at((4 * motion.axis[0]) + (motion.mirror[0] ? 2 : 0) +
                        (motion.mirror[1] ? 1 : 0));
    }
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        const std::string name = axis_name(motion.axis[axis]);
        const Coordinate shift = motion.shift[axis];
        parts.push_back(motion.mirror[axis]
                            ? fmt::format("{} - {}", board.sizes()[axis] - 1 + shift, name)
                        : shift == 0 ? name
                                     : fmt::format("{} + {}", name, shift));
    }
    return fmt::format("({})", fmt::join(parts, ", "));
}

}  // namespace knightgraph
