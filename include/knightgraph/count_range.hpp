#pragma once

// Counts over a range of boards, as a table and as a sequence.

#include <optional>
#include <string>
#include <vector>

#include <knightgraph/count.hpp>
#include <knightgraph/recurrence.hpp>
#include <knightgraph/survey.hpp>

namespace knightgraph {

struct CountRangeOptions {
    std::optional<CountOptions> objects = {};  ///< What to count. If empty, tours.
    bool closed = false;                       ///< Closed tours, and not open ones.
    std::optional<Square> start = {};          ///< Of the tours, on every board.
    std::optional<Square> end = {};
    bool up_to_symmetry = false;  ///< Whether to count the classes of tours too.
    bool recurrence = false;      ///< Whether to find that of `count`, or of `undirected`.
    GraphOptions graph = {};
    /// As in `CountOptions`, for tours too. The boards must be a sequence.
    std::string checkpoint = {};
    CountExecutor executor = {};  ///< As in `CountOptions`, for tours too.
};

struct CountRange : Extensible {
    /// A JSON object of `count` for each board, up to the last that is known. Its `stop` is set if
    /// any count is unknown.
    Survey survey = {};
    /// `count`, `undirected` or, if they were asked for, the classes; up to the first unknown one.
    std::vector<BigInteger> terms = {};
    std::optional<Coordinate> first_index = {};  ///< As `sequence_index` gives it.
    std::optional<Recurrence> recurrence = {};   ///< Empty if the rows are too few.
    bool wants_recurrence = false;               ///< The option `recurrence`.
    /// Set if a limit ended the search for the recurrence.
    StopReason recurrence_stop = StopReason::none;
    std::string reason = {};  ///< Why the first unknown count is unknown.
};

/// The index n of the first board, if the boards are a sequence: one size, or all alike, grows in
/// equal steps. It is that size divided by the step and rounded down, so that the indices run on by
/// one: 3x4..40:2 is 3 x 2n from n = 2. Linear in the boards.
[[nodiscard]] std::optional<Coordinate> sequence_index(const std::vector<Board>& boards);

/// Counts on every board. The lengths of one strip come from one sweep, at about the cost of the
/// longest. Throws `TooLargeError` if the first board is too large, and `InputError` for the
/// recurrence of boards that are no sequence.
[[nodiscard]] CountRange count_range(const std::vector<Board>& boards, const Piece& piece,
                                     const CountRangeOptions& options = {},
                                     const Control& control = {});

/// The keys of a survey, and `recurrence` if it was asked for. Linear in the digits.
[[nodiscard]] Record to_record(const CountRange& range);

}  // namespace knightgraph
