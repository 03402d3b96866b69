#pragma once

// Where nearly all squares have the same eccentricity, as for a rider or on a torus with a hole,
// bounds settle little.

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/distance/eccentricity/orbit_bounds.hpp"

namespace knightgraph::eccentricity {

/// Foresees the end of a run of searches from how many candidates the latest ones struck off.
class Forecast {
public:
    /// How many more searches it will take, or 0 while it is too early to tell.
    [[nodiscard]] double searches_left(std::size_t searches_made, std::size_t candidates);

private:
    std::size_t searches_before_ = 0;
    std::size_t candidates_before_ = 0;
};

/// For a piece with the rook's move in two dimensions: the candidates that share a rank or file
/// with a hole. Any two other squares are two moves apart at most, by way of the square where the
/// rank of one meets the file of the other. Empty for other pieces, or if it would keep most.
[[nodiscard]] std::optional<std::vector<Candidate>> candidates_in_line_with_holes(
    const Graph& graph, const std::vector<Candidate>& candidates);

}  // namespace knightgraph::eccentricity
