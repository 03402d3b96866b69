// The knight on a rectangle: Schwenk's theorem (1991), the classification of open tours, and where
// a tour may end.

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "analysis/tours/rules/tour_rules.hpp"

namespace knightgraph::tours {
namespace {

bool is_knight_move(const Square& from, const Square& to) {
    const Coordinate rows = std::abs(from.row() - to.row());
    const Coordinate columns = std::abs(from.column() - to.column());
    return std::min(rows, columns) == 1 && std::max(rows, columns) == 2;
}

class Rectangle {
public:
    Rectangle(const Board& board, const TourExistenceOptions& wanted)
        : board_(board),
          closed_(wanted.closed),
          ends_(given_ends(wanted)),
          width_(std::min(board.rows(), board.columns())),
          length_(std::max(board.rows(), board.columns())) {}

    [[nodiscard]] Ruling decide() const {
        if (width_ == 1) {
            return no(TourObstacleKind::disconnected,
                      "A knight has no move on a board one square wide.",
                      [](const Square& square) { return square == Square{0, 0}; });
        }
        if (width_ == 2) {
            return no(
                TourObstacleKind::disconnected,
                "On a board two squares wide every move goes two squares along it, so the knight "
                "never gets from a1 to the squares that touch it.",
                [along = board_.rows() == 2 ? 1U : 0U](const Square& square) {
                    return square[along] % 4 == 2 * square[1 - along];
                });
        }
        if (Ruling exception = closed_ ? closed_exception() : open_exception()) {
            return exception;
        }
        if (ends_.size() == 2) {
            return with_both_ends();
        }
        if (closed_ || (!ends_.empty() && has_closed_tour())) {
            return yes(
                "By Schwenk's theorem a rectangle has a closed tour, which passes through every "
                "square, unless both sides are odd, the shorter is 1, 2 or 4, or it is 3x6 or "
                "3x8.");
        }
        if (ends_.empty()) {
            return yes(
                "Every rectangle with both sides at least 3 has a tour, except 3x3, 3x5, 3x6 and "
                "4x4.");
        }
        return with_one_end();
    }

private:
    [[nodiscard]] bool is(Coordinate width, Coordinate length) const {
        return width_ == width && length_ == length;
    }
    [[nodiscard]] bool has_closed_tour() const {
        return board_.cell_count() % 2 == 0 && width_ != 4 && length_ != 4 && !closed_exception();
    }

    [[nodiscard]] Ruling closed_exception() const {
        return is(3, 6) || is(3, 8) ? Ruling({false,
                                              "Schwenk's theorem lists 3x6 and 3x8 among the "
                                              "rectangles with no closed tour.",
                                              true})
                                    : std::nullopt;
    }

    [[nodiscard]] Ruling open_exception() const {
        return is(3, 3) || is(3, 5) || is(3, 6) || is(4, 4)
                   ? Ruling({false,
                             "Of the rectangles with both sides at least 3, just 3x3, 3x5, 3x6 and "
                             "4x4 have no tour.",
                             true})
                   : std::nullopt;
    }

    // A tour grows by one block after another, so what holds for the first few lengths holds for
    // all.
    [[nodiscard]] Ruling with_one_end() const {
        constexpr Coordinate settled_length = 9;
        if (width_ < 6 && length_ < settled_length) {
            return std::nullopt;
        }
        return yes(width_ == 4
                       ? "On a long board four squares wide, a tour starts from every square of "
                         "the two outer lines."
                       : "On an odd rectangle of this size, a tour starts from every dark square.");
    }

    [[nodiscard]] Ruling with_both_ends() const {
        if (closed_ && !is_knight_move(ends_[0], ends_[1])) {
            return ends_apart(ends_[0].name(), ends_[1].name());
        }
        // Conrad, Hindrichs, Morsy and Wegener (1994) prove this for squares. Any other rectangle
        // is cut into blocks with sides from 6 to 11, on each of which it is checked by search.
        if (width_ >= 6) {
            return yes(
                "With both sides at least 6, a tour joins any two squares whose colours allow it.");
        }
        const Ruling start = between_corners(ends_[0], ends_[1]);
        return start ? start : between_corners(ends_[1], ends_[0]);
    }

    [[nodiscard]] Ruling between_corners(const Square& end, const Square& other_end) const {
        std::vector<Square> corners;
        for (const Coordinate row : {Coordinate{0}, board_.rows() - 1}) {
            for (const Coordinate column : {Coordinate{0}, board_.columns() - 1}) {
                if (const Square corner{row, column};
                    corner != other_end && is_knight_move(corner, end)) {
                    corners.push_back(corner);
                }
            }
        }
        if (corners.size() < 2) {
            return std::nullopt;
        }
        return no(
            TourObstacleKind::shortage,
            fmt::format("The corners {} and {} have two moves each and need them both. One of each "
                        "goes to {}, but a tour makes only one move at its end.",
                        corners[0].name(), corners[1].name(), end.name()),
            [corners](const Square& square) {
                return square == corners[0] || square == corners[1];
            });
    }

    const Board& board_;
    bool closed_;
    std::vector<Square> ends_;
    Coordinate width_;
    Coordinate length_;
};

}  // namespace

Ruling decide_rectangle(const Board& board, const TourExistenceOptions& wanted) {
    return Rectangle(board, wanted).decide();
}

}  // namespace knightgraph::tours
