#pragma once

// Checking tours. This shares no code with what builds them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>
#include <knightgraph/symmetry.hpp>
#include <knightgraph/tour_input.hpp>

namespace knightgraph {

/// What counts as a tour.
struct TourCheckOptions {
    bool closed = false;  ///< Accept only a closed tour.
};

/// Why something is no tour.
enum class TourFault {
    none,
    illegal_move,
    repeated_square,
    missed_square,
    not_closed,
    bad_entry,  ///< A square off the board, a hole, or a number that a grid lacks or has twice.
};

/// The name of the enumerator, such as "illegal_move".
[[nodiscard]] std::string to_string(TourFault fault);

/// What can be said of a valid tour on a board. What has no meaning there is empty.
struct TourTraits : Extensible {
    /// The motions of the board, the identity aside, that take the tour's moves to its moves.
    std::vector<Symmetry> symmetries = {};
    /// False if the board has too many motions to try them all.
    bool all_symmetries = true;
    /// The pairs of moves that cross, on a flat board of two dimensions. Moves that only touch, or
    /// run along each other, do not. Empty too for long moves on a very large board.
    std::optional<std::uint64_t> crossings = {};
    /// In two dimensions, the sums of the move numbers, counted from 1, from row 0 and column 0.
    std::vector<std::uint64_t> row_sums = {};
    std::vector<std::uint64_t> column_sums = {};
};

struct TourTraitOptions {
    bool closed = false;  ///< The tour also has the move from its last square to its first.
};

/// The traits of a valid tour, in linear time for a leaper. Throws
/// `InputError` without a board, or unless the list holds every vertex once.
[[nodiscard]] TourTraits tour_traits(const Graph& graph, std::span<const Vertex> tour,
                                     const TourTraitOptions& options = {},
                                     const Control& control = {});

/// Such as "half turn" or "left-right mirror". Any other motion is written as a map of coordinates.
[[nodiscard]] std::string motion_name(const Symmetry& motion, const Board& board);

/// The most squares for which `verify_tour` finds the traits by itself.
inline constexpr Vertex most_squares_for_traits = 4'000'000;

/// The verdict on a tour. For a file of several, it is that on the first invalid one, or else
/// on the first open one.
struct TourCheck : Extensible {
    bool valid = false;
    bool closed = false;  ///< Valid, with three squares or more, and its ends are a move apart.
    std::string reason = {};
    TourFault fault = TourFault::none;  ///< The first one.
    /// The move at fault. Move 1 leads from the first square to the second.
    std::optional<std::size_t> move = {};
    /// Where that move lands, or the first square that was missed.
    std::optional<Square> square = {};
    std::string form = {};              ///< As in the `WrittenTour`, if one was checked.
    std::optional<Vertex> vertex = {};  ///< The vertex of `square`, also where there is no board.
    std::size_t line = 0;               ///< As in the `WrittenTour`.
    std::string made_for = {};          ///< As in the `WrittenTour`.
    std::vector<TourCheck> tours = {};  ///< The verdict on each tour of a file that has several.
    std::optional<TourTraits> traits = {};  ///< Of a valid written tour on a board.
};

/// Checks that the moves are legal and visit every square once. A closed tour may repeat its first
/// square at the end. Takes linear time, and a bit a square.
[[nodiscard]] TourCheck verify_tour(const Graph& graph, std::span<const Vertex> tour,
                                    const TourCheckOptions& options = {},
                                    const Control& control = {});

/// The same for a tour that was read for this graph, and for the others of its file. Warns if
/// it was made for another board or piece.
[[nodiscard]] TourCheck verify_tour(const Graph& graph, const WrittenTour& tour,
                                    const TourCheckOptions& options = {},
                                    const Control& control = {});

/// The keys of the `verify` command: `valid`, `closed`, `reason`, `fault`, `move`, `square`
/// and, for a written tour, `form`; `made_for` and `tours` where there are any; and with traits,
/// `symmetry`, `crossings`, `row_sums` and `column_sums`.
[[nodiscard]] Record to_record(const Graph& graph, const TourCheck& check);

}  // namespace knightgraph
