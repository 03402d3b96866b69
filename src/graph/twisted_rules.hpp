#pragma once

#include <cstdint>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/compressed_rows.hpp"
#include "src/core/limits/budget.hpp"
#include "src/graph/numbering.hpp"

namespace knightgraph {

/// How a piece moves on a Möbius strip or a Klein bottle: straight through the unrolled plane, in
/// which every second copy of the board lies upside down. The members are as in `MoveRules`, but
/// several moves may end on one square, and a leap may end where it began.
class TwistedRules {
public:
    TwistedRules(Board board, const Piece& piece);

    [[nodiscard]] const std::vector<Offset>& leaps() const noexcept { return leaps_; }
    [[nodiscard]] const std::vector<Offset>& rides() const noexcept { return rides_; }
    [[nodiscard]] const Numbering& numbering() const noexcept { return numbering_; }
    [[nodiscard]] std::uint64_t degree_bound() const;
    void list_neighbors(Vertex vertex, std::vector<Vertex>& neighbors) const;
    /// The squares on each line that the piece rides. A line may cross itself, and is a clique.
    [[nodiscard]] CompressedRows lines(Meter& meter) const;

    template <typename Visit>
    void for_each_leap(Cell origin, Visit visit) const {
        const Walker start = walker_at(origin);
        for (const Offset& leap : leaps_) {
            if (Walker walker = start; advance(walker, leap)) {
                visit(walker.cell);
            }
        }
    }

    /// A ride that comes back to its start would go on as one of the piece's other rides.
    template <typename Visit>
    void for_each_ride(Cell origin, Visit visit) const {
        for (const Offset& ride : rides_) {
            for (Walker walker = walker_at(origin);
                 advance(walker, ride) && walker.cell != origin;) {
                const Vertex vertex = numbering_.vertex_at(walker.cell);
                if (vertex == no_vertex || !visit(vertex)) {
                    break;
                }
            }
        }
    }

private:
    /// A point on the board or on its upside-down copy, which lies to the right of it.
    struct Walker {
        Coordinate row;
        Coordinate column;
        Cell cell;  ///< What lies under it.
    };

    [[nodiscard]] Walker walker_at(Cell cell) const noexcept {
        return {static_cast<Coordinate>(cell) / columns_, static_cast<Coordinate>(cell) % columns_,
                cell};
    }

    /// False if the step leaves the board.
    bool advance(Walker& walker, const Offset& step) const noexcept {
        const auto modulo = [](Coordinate at, Coordinate size) {
            return at >= 0 && at < size ? at : (at % size + size) % size;
        };
        const Coordinate unrolled_row = walker.row + step[0];
        const Coordinate row = walker.row = modulo(unrolled_row, rows_);
        const Coordinate column = walker.column = modulo(walker.column + step[1], 2 * columns_);
        walker.cell = static_cast<Cell>(column < columns_ ? row * columns_ + column
                                                          : (rows_ - 2 - row) * columns_ + column);
        return row == unrolled_row || board_.wraps(0);
    }

    Board board_;
    Coordinate rows_ = board_.rows();
    Coordinate columns_ = board_.columns();
    Numbering numbering_;
    std::vector<Offset> leaps_;
    std::vector<Offset> rides_;
};

}  // namespace knightgraph
