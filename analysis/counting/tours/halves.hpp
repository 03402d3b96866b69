// Cuts a board in two for meeting in the middle.
//
// The separator is a band of squares that no move jumps over. Each half owns the moves of the
// squares on its side and a share of the moves within the band, so every move belongs to exactly
// one half.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/counting/tours/network.hpp"

namespace knightgraph::counting {

struct Half {
    Schedule stored;  ///< Swept into a table.
    std::vector<Move>
        on_demand;  ///< Applied to one pattern at a time, since they multiply the states.
    std::vector<Vertex> separator;  ///< Entry i is the same square in both halves.
};

/// A symmetry that keeps the cut, and so maps a pattern to one with as many tours.
struct CutSymmetry {
    std::vector<std::size_t> image;  ///< By position in the separator.
    bool swaps_halves = false;
};

struct Halves {
    std::array<Half, 2> half;
    /// The second half is written as its mirror image, and reads the table of the first.
    bool share_table = false;
    std::vector<CutSymmetry> symmetries;  ///< A group, identity included.
    Permutation flip;  ///< With `share_table`: takes the mirror image to the second half.

    /// The most slots that the sweep of either half needs.
    [[nodiscard]] std::size_t width(const Network& network) const;
};

/// Cuts `order` in the middle. `symmetries` is a group of automorphisms of the squares' graph.
/// Returns nothing if the board is too short to have two sides.
std::optional<Halves> cut_in_half(const Network& network, std::span<const Vertex> order,
                                  std::span<const Permutation> symmetries);

/// The most promising cut of one of the orders, unless one sweep of `sweep_width` slots promises
/// more.
std::optional<Halves> best_cut(const Graph& graph, const Network& network,
                               std::span<const std::vector<Vertex>> orders, std::size_t sweep_width,
                               Budget& budget);

}  // namespace knightgraph::counting
