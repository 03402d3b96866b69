// Rules that decide a tour at any size, from the colours of the squares.

#include "analysis/tours/rules/tour_rules.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "analysis/tours/wording.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::tours {
namespace {

using Kind = TourObstacleKind;

bool has_odd_sum(std::span<const Coordinate> parts) {
    return std::accumulate(parts.begin(), parts.end(), false,
                           [](bool odd, Coordinate part) { return odd != (part % 2 != 0); });
}

bool is_dark(const Square& square) { return !has_odd_sum(square.coordinates()); }

/// Every offset has an even sum, and so has every way round a wrap.
bool keeps_color(const Board& board, const Piece& piece, const Facts& known) {
    return known.moves_by_offsets && std::ranges::none_of(piece.leaps(), has_odd_sum) &&
           std::ranges::none_of(piece.rides(), has_odd_sum) &&
           std::ranges::all_of(board.wrapped_axes(),
                               [&](std::size_t axis) { return board.sizes()[axis] % 2 == 0; });
}

std::uint64_t count_dark(const Board& board) {
    std::uint64_t dark = board.cell_count() - board.cell_count() / 2;
    for (const Cell hole : board.holes()) {
        dark -= is_dark(board.square_at(hole)) ? 1U : 0U;
    }
    return dark;
}

/// `both_ends` names the vertex that is given as both the start and the end.
Ruling by_size(std::uint64_t size, bool closed, const std::optional<std::string>& both_ends,
               bool on_board) {
    if (closed && size < 3) {
        return no(Kind::size, say(on_board, "A closed tour needs three squares."));
    }
    if (size == 1) {
        return yes(say(on_board, "A single square is a tour of no moves."));
    }
    if (!closed && both_ends) {
        return no(
            Kind::ends,
            fmt::format("A tour visits {} only once, so it cannot both start and end there; a "
                        "closed tour returns to it.",
                        *both_ends));
    }
    return std::nullopt;
}

Ruling by_one_color(const Board& board) {
    const std::uint64_t dark = count_dark(board);
    if (dark == 0 || dark == board.square_count()) {
        return std::nullopt;
    }
    return no(
        Kind::disconnected,
        "No move of this piece changes colour, and the board has both dark and light squares.",
        is_dark);
}

Ruling by_colors(const Board& board, const TourExistenceOptions& wanted) {
    std::vector<ColoredEnd> ends;
    for (const Square& end : given_ends(wanted)) {
        ends.push_back({end.name(), is_dark(end)});
    }
    const std::uint64_t dark = count_dark(board);
    const std::uint64_t light = board.square_count() - dark;
    Ruling ruling = decide_by_colors(dark, light, wanted.closed, ends, true);
    if (ruling) {
        ruling->blames = [surplus = dark_is_surplus(dark, light, ends)](const Square& square) {
            return is_dark(square) == surplus;
        };
    }
    return ruling;
}

// Pósa's argument. It holds on a cylinder too, if the colours do.
Ruling by_four_lines(const Board& board, const TourExistenceOptions& wanted) {
    for (const std::size_t axis : {0U, 1U}) {
        if (board.sizes()[axis] != 4 || board.wraps(axis) || board.sizes()[1 - axis] < 3) {
            continue;
        }
        const std::string opening = fmt::format(
            "Half the squares lie in the two outer {0}s, and every move from there goes to an "
            "inner {0}",
            axis_name(axis));
        const std::string_view closing =
            "would alternate between outer and inner squares. It also alternates in colour, so all "
            "outer squares would have one colour, and they do not.";
        const auto is_outer = [axis](const Square& square) { return square[axis] % 3 == 0; };
        if (wanted.closed) {
            return no(Kind::four_lines, fmt::format("{}, so a closed tour {}", opening, closing),
                      is_outer);
        }
        for (const Square& end : given_ends(wanted)) {
            if (!is_outer(end)) {
                return no(Kind::four_lines,
                          fmt::format("{}, so a tour with an end on the inner square {} {}",
                                      opening, end.name(), closing),
                          is_outer);
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Ruling decide_by_colors(std::uint64_t dark, std::uint64_t light, bool closed,
                        const std::vector<ColoredEnd>& ends, bool on_board) {
    const std::string counts = say(on_board, "there are {} dark and {} light squares", dark, light);
    const std::uint64_t surplus = std::max(dark, light) - std::min(dark, light);
    if (surplus > (closed ? 0 : 1)) {
        return no(
            Kind::colors,
            fmt::format(
                "Every move changes colour, so {}, but {}.",
                closed ? say(on_board, "a closed tour needs equally many squares of each")
                       : say(on_board,
                             "a tour has at most one more square of one colour than of the other"),
                counts));
    }
    for (const ColoredEnd& end : ends) {
        if (surplus == 1 && end.dark != (dark > light)) {
            return no(Kind::colors,
                      say(on_board,
                          "Every move changes colour and {}, so a tour starts and ends on a {} "
                          "square, which {} is not.",
                          counts, dark > light ? "dark" : "light", end.name));
        }
    }
    if (surplus == 0 && ends.size() == 2 && ends[0].dark == ends[1].dark) {
        return no(
            Kind::colors,
            fmt::format("Every move changes colour and {}, so the ends of a tour differ in colour, "
                        "but {} and {} are both {}.",
                        counts, ends[0].name, ends[1].name, ends[0].dark ? "dark" : "light"));
    }
    return std::nullopt;
}

std::vector<Square> given_ends(const TourExistenceOptions& wanted) {
    std::vector<Square> ends;
    for (const std::optional<Square>& end : {wanted.start, wanted.end}) {
        if (end) {
            ends.push_back(*end);
        }
    }
    return ends;
}

Record tour_record(const std::optional<bool>& exists, const std::string& reason) {
    Record record;
    record.set("exists", exists)
        .set("reason", reason)
        .set("closed", false)
        .set("tour", {})
        .set("partial", {})
        .set("obstacle", {});
    return record;
}

TourObstacle obstacle_of(const Verdict& verdict, const Graph& graph, const TourOptions& wanted) {
    TourObstacle obstacle{{}, verdict.kind};
    std::vector<Vertex>& squares = obstacle.vertices;
    if (verdict.kind == Kind::ends) {
        squares = {wanted.start.value_or(0), wanted.end.value_or(0)};
        std::ranges::sort(squares);
        squares.resize(squares[0] == squares[1] ? 1 : 2);
    } else if (verdict.kind == Kind::size ||
               (verdict.blames && graph.board().cell_count() <= TourObstacle::most_listed_cells)) {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            if (!verdict.blames || verdict.blames(graph.square(vertex))) {
                squares.push_back(vertex);
            }
        }
    }
    return obstacle;
}

Verdict ends_apart(const std::string& start, const std::string& end) {
    return no(Kind::ends,
              fmt::format(
                  "A closed tour ends a move away from its start, but no move leads from {} to {}.",
                  end, start));
}

Ruling decide_by_rule(const Board& board, const Piece& piece, const TourExistenceOptions& wanted) {
    if (wanted.closed && wanted.start && wanted.start == wanted.end) {
        return decide_by_rule(board, piece, {.closed = true, .start = wanted.start});
    }
    const Facts known = facts_of(board, piece);
    const bool knight_in_plane = piece.is_knight() && board.dimension() == 2;
    const bool same_ends = wanted.start && wanted.start == wanted.end;
    Ruling ruling = by_size(board.square_count(), wanted.closed,
                            same_ends ? std::optional(wanted.start->name()) : std::nullopt, true);
    if (!ruling && keeps_color(board, piece, known)) {
        ruling = by_one_color(board);
    }
    if (!ruling && known.changes_color) {
        ruling = by_colors(board, wanted);
    }
    if (!ruling && known.changes_color && known.unobstructed && knight_in_plane) {
        ruling = by_four_lines(board, wanted);
    }
    if (ruling || !knight_in_plane || !known.has_box_moves) {
        return ruling;
    }
    if (known.plain_box) {
        return decide_rectangle(board, wanted);
    }
    ruling = decide_by_rule(Board(board.sizes()), piece, wanted);
    return ruling && ruling->exists
               ? Ruling(yes("The board has a tour even without wrapping. " + ruling->reason))
               : std::nullopt;
}

Ruling decide_by_rule(const Graph& graph, const TourOptions& wanted) {
    if (graph.has_piece()) {
        const auto square = [&](const std::optional<Vertex>& vertex) {
            return vertex ? std::optional(graph.square(*vertex)) : std::nullopt;
        };
        return decide_by_rule(graph.board(), graph.piece(),
                              {wanted.closed, square(wanted.start), square(wanted.end)});
    }
    const bool same_ends = wanted.start && wanted.start == wanted.end;
    return by_size(graph.vertex_count(), wanted.closed,
                   same_ends ? std::optional(graph.name(*wanted.start)) : std::nullopt,
                   graph.has_board());
}

}  // namespace knightgraph::tours
