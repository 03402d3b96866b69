#pragma once

// The fewest moves from one square of a finite board, and the steps of the search that finds them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

struct DistanceMapOptions {
    /// The edge attribute, of `own_attributes`, that is the length of each edge.
    std::optional<std::string> weight = {};
};

struct DistanceMap : Extensible {
    Vertex from = 0;
    /// By vertex; `undefined_entry` for a square that cannot be reached.
    std::vector<std::uint32_t> distances = {};
    /// With a weight, in place of `distances`: by vertex, and NaN for one that cannot be reached.
    std::vector<double> lengths = {};
};

/// The fewest moves from one square to every square, in time linear in the squares; with a
/// weight, the least total lengths, by Boost's Dijkstra. A length must be finite and not negative.
[[nodiscard]] DistanceMap distance_map(const Graph& graph, Vertex from,
                                       const DistanceMapOptions& options = {},
                                       const Control& control = {});

/// The keys `from` and `distances`.
[[nodiscard]] Record to_record(const Graph& graph, DistanceMap map);

struct ShortestPathOptions {
    bool path = true;    ///< Whether to list the squares of one shortest path.
    bool count = false;  ///< Whether to count the shortest paths.
    /// As in `DistanceMapOptions`. It excludes `count`, since ties between sums of reals are
    /// unsafe.
    std::optional<std::string> weight = {};
};

struct ShortestPath : Extensible {
    Vertex from = 0;
    Vertex to = 0;
    std::optional<std::uint32_t> distance = {};  ///< Empty if `to` cannot be reached.
    std::vector<Vertex> path = {};               ///< With both ends, if asked for.
    std::optional<BigInteger> count = {};        ///< If asked for, and `stop` is not set.
    StopReason stop = StopReason::none;          ///< Set if a limit cut the count short.
    /// With a weight, the least total length; `distance` then counts the edges of that path.
    std::optional<double> length = {};
};

/// The fewest moves between two squares. A leaper's search stays near them, however large the
/// board. Throws `StoppedError` if a limit comes before the distance is known.
[[nodiscard]] ShortestPath shortest_path(const Graph& graph, Vertex from, Vertex to,
                                         const ShortestPathOptions& options = {},
                                         const Control& control = {});

/// The keys `from`, `to`, `distance` and `path`, and `shortest_paths` if they were counted.
/// With a weight, `distance` is the length.
[[nodiscard]] Record to_record(const Graph& graph, const ShortestPath& result);

struct ReachOptions {
    /// The last number of moves, at most `Reach::max_moves`. On a finite board the default is the
    /// distance of the farthest square.
    std::optional<std::uint64_t> moves = {};
    bool walks = false;  ///< Whether to count the walks too.
};

/// The sizes of the spheres and balls round a square, by number of moves from 0.
struct Reach : Extensible {
    static constexpr std::uint64_t max_moves = 1'000'000;

    std::vector<std::uint64_t> exactly = {};  ///< The squares that need just so many moves.
    std::vector<std::uint64_t> within = {};   ///< The squares that need at most so many.
    StopReason stop = StopReason::none;       ///< If set, the lists are right but end early.
    /// If asked for, the walks of so many moves, which may visit a square again.
    std::vector<BigInteger> walks = {};
    /// With `walks`, the chance that so many leaps, each drawn evenly from all of the piece's, stay
    /// on the board and out of its holes: "1", "5/128". Empty unless the piece is a leaper.
    std::vector<std::string> stay_probability = {};
};

/// Counts the vertices at each distance from one, by one search. A leaper's stays within reach.
/// Walks cost an addition for each move and each edge within reach.
[[nodiscard]] Reach reach(const Graph& graph, Vertex from, const ReachOptions& options = {},
                          const Control& control = {});

/// The keys `exactly` and `within`; with walks, `walks` and `stay_probability`, which may be null.
[[nodiscard]] Record to_record(const Reach& result);

struct TraceOptions {
    /// The search ends with the step that adds this square.
    std::optional<Square> to = {};
    /// The search ends when every square within so many moves has been added.
    std::optional<std::uint64_t> moves = {};
    /// On the infinite board, the search ends when it has added every square that it ever will
    /// within so many rows and columns of its start. It is free to pass outside that window.
    std::optional<std::uint32_t> window = {};
    /// A search that adds more squares is refused.
    std::size_t max_squares = 20'000;
};

/// A square that the search has found.
struct TracedSquare : Extensible {
    Square square = {};
    std::uint32_t depth = 0;
    std::uint32_t parent = 0;  ///< The step that added it; 0 for the start too.
};

/// Step i takes `squares[i]` from the queue and adds `squares[added_begin, added_end)`.
/// The queue is then `squares[i + 1, added_end)`.
struct TraceStep : Extensible {
    std::uint32_t added_begin = 0;
    std::uint32_t added_end = 0;
};

struct SearchTrace : Extensible {
    std::vector<TracedSquare> squares = {};  ///< In the order in which they join the queue.
    std::vector<TraceStep> steps = {};
};

/// Breadth-first search step by step. Each step adds its new neighbours in ascending order.
/// From any square the parents lead back along a shortest path. The graph must have a board.
[[nodiscard]] SearchTrace trace_search(const Graph& graph, Vertex from,
                                       const TraceOptions& options = {},
                                       const Control& control = {});

/// The key `trace`: for each step its `square`, `depth`, `added` and `queue`.
[[nodiscard]] Record to_record(const SearchTrace& trace);

}  // namespace knightgraph
