#pragma once

// Exact numbers of tours.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/count.hpp>
#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

struct TourCountOptions {
    /// Count only the tours that start here. A closed tour may start anywhere, so that changes
    /// only the number of open tours.
    std::optional<Vertex> start = {};
    std::optional<Vertex> end = {};  ///< Likewise for the last square, with or without a start.
    /// Also count the classes of undirected tours under the board's motions, slides round a wrap
    /// included. With given ends, those are the motions that keep or swap them.
    bool up_to_symmetry = false;
    /// A file in which to save progress, and from which to go on if it exists. Empty for none.
    std::string checkpoint = {};
    CountExecutor executor = {};  ///< If empty, the count runs on this process's threads.
};

/// The counts are empty if a limit came first; `stop` then says which.
struct TourCount : Extensible {
    std::optional<BigInteger> undirected = {};  ///< A tour and its reverse count once.
    std::optional<BigInteger> directed = {};  ///< They count twice, unless a given end forbids it.
    std::string reason = {};                  ///< How the count was found, or why it was not.
    std::optional<Vertex> start = {};         ///< As in the options.
    StopReason stop = StopReason::none;
    std::optional<Vertex> end = {};                 ///< As in the options.
    bool wants_classes = false;                     ///< The option `up_to_symmetry`.
    std::optional<BigInteger> up_to_symmetry = {};  ///< The number of classes, if asked for.
};

/// Counts Hamiltonian cycles. A cycle needs three vertices, and has no first one.
///
/// Sweeps across the board, or from both ends to the middle. The cost is exponential in the width
/// of the frontier (about twice the board's width, for a knight) and quadratic in the length.
/// A dense graph of N <= 20 vertices takes N^2 2^N steps instead, over the subsets.
/// Throws `TooLargeError` if the frontier would hold more than 60 squares.
///
/// Classes come from Burnside's lemma, with one cheaper sweep for each kind of motion. They need a
/// board: without one, `InputError` is thrown.
[[nodiscard]] TourCount count_closed_tours(const Graph& graph, const TourCountOptions& options = {},
                                           const Control& control = {});

/// Counts Hamiltonian paths, whether or not their ends are a move apart. A board of one square has
/// one, which is its own reverse. Costs ten to thirty times as much as `count_closed_tours`.
[[nodiscard]] TourCount count_open_tours(const Graph& graph, const TourCountOptions& options = {},
                                         const Control& control = {});

struct TourSeriesOptions {
    bool closed = true;
    /// As in `TourCountOptions`, but as squares, which every board must have.
    std::optional<Square> start = {};
    std::optional<Square> end = {};
    bool up_to_symmetry = false;
    std::string checkpoint = {};
    CountExecutor executor = {};
};

struct TourCountSeries : Extensible {
    std::vector<TourCount> counts =
        {};  ///< One for each graph. After a limit the rest are stopped.
    /// For `undirected`, under the conditions of `CountSeries::transfer`.
    std::optional<TransferBound> transfer = {};
};

/// Counts the tours of each graph. If they are the growing lengths of one leaper's strip, one sweep
/// serves them all, at about the cost of the longest. Otherwise they are counted one by one.
///
/// Throws `TooLargeError` only for the first graph: a later one that is too large is stopped at the
/// memory limit, with the cause in its `reason`.
[[nodiscard]] TourCountSeries count_tour_series(std::span<const Graph> graphs,
                                                const TourSeriesOptions& options = {},
                                                const Control& control = {});

/// The keys of the `count` command: `undirected`, `directed`, `count_up_to_symmetry` if it was
/// asked for, `start`, `end`, `reason` and perhaps `unresolved`. Linear in the digits.
[[nodiscard]] Record to_record(const Graph& graph, const TourCount& count);

}  // namespace knightgraph
