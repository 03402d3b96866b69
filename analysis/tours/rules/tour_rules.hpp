#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <knightgraph/tour.hpp>

namespace knightgraph::tours {

using SquareTest = std::function<bool(const Square&)>;

struct Verdict {
    bool exists = false;
    std::string reason;
    /// The reason only cites a list of small exceptions; an argument about the board would say
    /// more.
    bool by_exception = false;
    TourObstacleKind kind = TourObstacleKind::search;
    /// Whether a square belongs to the obstacle. The board may be too large to list them.
    SquareTest blames = {};
};

/// Empty where a rule says nothing.
using Ruling = std::optional<Verdict>;

[[nodiscard]] inline Verdict yes(std::string reason) { return {true, std::move(reason)}; }
[[nodiscard]] inline Verdict no(TourObstacleKind kind, std::string reason, SquareTest blames = {}) {
    return {false, std::move(reason), false, kind, std::move(blames)};
}

/// The obstacle of a verdict against a tour with these options.
[[nodiscard]] TourObstacle obstacle_of(const Verdict& verdict, const Graph& graph,
                                       const TourOptions& wanted);

/// What theorems and the colours of the squares say, without looking at the squares one by one.
[[nodiscard]] Ruling decide_by_rule(const Board& board, const Piece& piece,
                                    const TourExistenceOptions& wanted);

/// Likewise for any graph.
[[nodiscard]] Ruling decide_by_rule(const Graph& graph, const TourOptions& wanted);

struct ColoredEnd {
    std::string name;
    bool dark = false;
};

/// Whether dark is the colour with too many squares, once `decide_by_colors` has said no.
[[nodiscard]] inline bool dark_is_surplus(std::uint64_t dark, std::uint64_t light,
                                          const std::vector<ColoredEnd>& ends) {
    return dark == light ? !ends.front().dark : dark > light;
}

/// Where every move changes colour: what the counts of the colours and the given ends rule out.
[[nodiscard]] Ruling decide_by_colors(std::uint64_t dark, std::uint64_t light, bool closed,
                                      const std::vector<ColoredEnd>& ends, bool on_board);

/// The knight on a plain rectangle, once the colours and the argument against four lines have no
/// objection.
[[nodiscard]] Ruling decide_rectangle(const Board& board, const TourExistenceOptions& wanted);

[[nodiscard]] std::vector<Square> given_ends(const TourExistenceOptions& wanted);

/// The keys of every answer about a tour, with no squares.
[[nodiscard]] Record tour_record(const std::optional<bool>& exists, const std::string& reason);

/// The verdict against a closed tour with these ends.
[[nodiscard]] Verdict ends_apart(const std::string& start, const std::string& end);

}  // namespace knightgraph::tours
