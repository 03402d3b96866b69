#pragma once

// Tours: paths that visit every square once. A closed tour ends a move away from its start.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

enum class TourMethod {
    automatic,   ///< Theorems, construction, heuristics, then an exact search.
    warnsdorff,  ///< The textbook rule alone. It may stall.
    backtrack,   ///< Plain depth-first search. It may take for ever.
    construct,   ///< The linear construction for rectangles alone.
};

/// Reads "auto", "warnsdorff", "backtrack" or "construct". Throws `InputError` for any other text.
[[nodiscard]] TourMethod parse_tour_method(std::string_view text);
/// The names that `parse_tour_method` reads, in the order of the enumeration.
[[nodiscard]] std::vector<std::string> tour_method_names();

struct TourOptions {
    bool closed = false;  ///< Otherwise any tour will do, closed or not.
    std::optional<Vertex> start = {};
    std::optional<Vertex> end = {};  ///< The last square listed, also of a closed tour.
    TourMethod method = TourMethod::automatic;
    /// Where no tour is found, look for a longest path with these ends, and if `closed` a cycle.
    bool longest = false;
    std::uint64_t seed = 0;
    bool keep_formula = false;  ///< Fill `TourObstacle::formula` if the SAT solver says no.
    /// Only a tour that the half turn of the rows and columns maps to itself will do. It needs a
    /// board and the automatic method, and does not go with `longest` or `keep_formula`.
    bool symmetric = false;
};

/// The argument against a tour, and what the squares of a `TourObstacle` then are.
enum class TourObstacleKind {
    size,          ///< All the squares: they are too few.
    ends,          ///< The given ends: they are one square, or no move closes the tour.
    disconnected,  ///< A part of the board that no move leaves.
    colors,        ///< The colour with too many squares, where every move changes colour.
    four_lines,    ///< The outer lines of a board four squares wide (Pósa's argument).
    dead_ends,     ///< Squares with one move: more than the tour has free ends.
    pockets,       ///< Parts with one way in: more than the tour has free ends.
    cut,           ///< Squares whose removal leaves too many parts.
    shortage,      ///< Squares whose neighbours cannot give them the moves that they need.
    separation,    ///< A part that no choice of two moves a square joins to the rest.
    search,        ///< None: an exhaustive search found no tour.
    symmetry,      ///< Squares that the half turn takes to a hole, or else those that it fixes.
};

/// The name of the enumerator, which is the key `kind`.
[[nodiscard]] std::string_view to_string(TourObstacleKind kind);

/// Why there is no tour, as data.
struct TourObstacle : Extensible {
    /// A rule decides a board of any size at once, and lists its squares up to this many cells.
    static constexpr std::uint64_t most_listed_cells = 1U << 20U;

    TourObstacleKind kind = TourObstacleKind::search;
    std::vector<Vertex> vertices = {};  ///< All that the argument is about, ascending.
    /// With `keep_formula`: the clauses that the SAT solver refuted, as a DIMACS CNF file.
    std::string formula = {};
};

/// The longest cycle found through the given ends, listed as a closed tour would be.
struct LongestCycle : Extensible {
    std::vector<Vertex> vertices = {};  ///< Three or more, each once; empty if none was found.
    std::uint64_t upper_bound = 0;      ///< No such cycle has more; 0 if there is none.
};

struct Tour : Extensible {
    std::optional<bool> exists = {};  ///< Empty if undecided; true only with a tour in `vertices`.
    std::string reason = {};  ///< Why there is no tour, how it was found, or what stopped the work.
    bool closed = false;      ///< Whether `vertices` is a closed tour.
    std::vector<Vertex> vertices = {};  ///< The tour, each square once; empty if none was found.
    std::vector<Vertex> partial = {};   ///< Where a heuristic stalled, or the longest path found.
    /// With `longest` and no tour: no path with the given ends has more squares.
    std::optional<std::uint64_t> upper_bound = {};
    StopReason stop = StopReason::none;
    std::optional<LongestCycle> longest_cycle = {};  ///< With `closed`, `longest` and no tour.
    std::optional<TourObstacle> obstacle = {};       ///< Whenever `exists` is false.
    /// For a tour from `random_tour`: whether every tour was equally likely.
    std::optional<bool> uniform = {};
};

/// Finds a Hamiltonian path or cycle, or the reason that there is none.
///
/// A knight's tour of a rectangle takes linear time and at most seven bytes a square. Any other
/// graph goes to heuristics that are close to linear, and then to a SAT solver, which is
/// exponential in the worst case. One square has an open tour; a closed one needs three. Check the
/// result with `verify_tour`.
[[nodiscard]] Tour find_tour(const Graph& graph, const TourOptions& options = {},
                             const Control& control = {});

struct TourExistenceOptions {
    bool closed = false;
    std::optional<Square> start = {};
    std::optional<Square> end = {};
    std::uint64_t seed = 0;
    /// List the obstacle's squares also where a rule decides, at the cost of a pass over the board.
    bool list_obstacle = false;
};

struct TourExistence : Extensible {
    std::optional<bool> exists = {};  ///< Empty if undecided.
    std::string reason = {};
    bool closed = false;  ///< Whether a closed tour was asked for, and exists.
    StopReason stop = StopReason::none;
    std::optional<TourObstacle> obstacle = {};  ///< Whenever `exists` is false.
};

/// Decides whether a tour exists. For the knight on a rectangle this takes constant time at any
/// size, unless both ends are given and a side is below 6. Where no rule decides, it costs as much
/// as `find_tour`. Throws `InputError` for an end off the board.
[[nodiscard]] TourExistence tour_exists(const Board& board, const Piece& piece,
                                        const TourExistenceOptions& options = {},
                                        const Control& control = {});

/// The keys `exists`, `reason`, `closed`, `tour`, `partial` and `obstacle`; with `longest` also
/// `upper_bound` and `optimal`, and with `closed` too `longest_cycle`; `uniform` if it is set.
/// Squares are made only as they are read.
[[nodiscard]] Record to_record(const Graph& graph, Tour tour);
/// The same first six keys, with no squares but the obstacle's.
[[nodiscard]] Record to_record(const Graph& graph, const TourExistence& existence);
/// Likewise for a board too large for a graph: the obstacle's `squares` are null.
[[nodiscard]] Record to_record(const TourExistence& existence);

}  // namespace knightgraph
