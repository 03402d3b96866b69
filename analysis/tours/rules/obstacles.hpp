#pragma once

#include <string>

#include <knightgraph/tour.hpp>

#include "analysis/tours/move_graph.hpp"
#include "analysis/tours/wording.hpp"

namespace knightgraph::tours {

/// A proof that no tour exists: a sentence, and the squares that it is about.
struct Objection {
    TourObstacleKind kind;
    std::vector<Vertex> squares;
    std::string reason;
};

/// Empty if none was found.
using Obstacle = std::optional<Objection>;

/// A tour that is wanted, with the means to speak of it.
struct TourProblem {
    const CompactGraph& graph;
    Ends ends;
    const Graph& named;

    [[nodiscard]] std::string name(Vertex vertex) const { return named.name(vertex); }

    [[nodiscard]] bool on_board() const { return named.has_board(); }
    /// "a1, b2 and c3", or the first few and how many more there are.
    [[nodiscard]] std::string list(std::vector<Vertex> squares) const;
};

/// A part of the board whose only way in or out is one square, its gate.
struct Pocket {
    Vertex gate = no_vertex;
    std::vector<Vertex> squares;
};

/// The pockets that hold no gate themselves and none of the given ends, by their first squares.
[[nodiscard]] std::vector<Pocket> find_pockets(const CompactGraph& graph, const Ends& ends,
                                               Meter& meter);

/// The most moves that a path or cycle can make at `squares`, a move between two of them counting
/// twice. Every neighbour offers two, or one if it is among the given ends.
[[nodiscard]] std::size_t moves_on_offer(const CompactGraph& graph, std::span<const Vertex> squares,
                                         const Ends& ends);

[[nodiscard]] Obstacle disconnection(const TourProblem& problem);

/// Connectivity, the count of each colour, and dead ends. Linear time. The others assume that it
/// found none.
[[nodiscard]] Obstacle simple_obstacle(const TourProblem& problem, Meter& meter);

/// A tour must end in every pocket.
[[nodiscard]] Obstacle pocket_obstacle(const TourProblem& problem, Meter& meter);

/// Tries every set of up to four squares for one that cuts a board of up to 40 into too many parts.
[[nodiscard]] Obstacle small_cut_obstacle(const TourProblem& problem, Meter& meter);

/// What follows from the need for two moves at every square.
struct CoverAnalysis {
    Obstacle obstacle;
    /// If there is no obstacle: the graph of the cycle to find, less the moves that no cover can
    /// use.
    CompactGraph usable;
};

/// `cycle_graph` is the problem's graph, with its return chain if the tour is open.
[[nodiscard]] CoverAnalysis analyze_covers(const TourProblem& problem,
                                           const CompactGraph& cycle_graph, Meter& meter);

}  // namespace knightgraph::tours
