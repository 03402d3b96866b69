#pragma once

// Exact searches. Both throw `StoppedError` at a limit.

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/tours/move_graph.hpp"

namespace knightgraph::tours {

struct RefutedFormula {
    std::string dimacs;
    std::vector<std::pair<int, Edge>> moves;  ///< Each with its variable.
};

/// A cycle through every vertex. If there is none: an empty path, and the formula in `refuted`.
[[nodiscard]] Path exact_cycle(const CompactGraph& graph, Random& random, Budget& budget,
                               RefutedFormula* refuted = nullptr);

/// Likewise for a cycle that an automorphism, given by the image of each vertex, maps to itself.
[[nodiscard]] Path exact_symmetric_cycle(const CompactGraph& graph,
                                         const std::vector<Vertex>& images, Random& random,
                                         Budget& budget);

/// Gives `keep` ever longer cycles of at least `length` vertices, through `required` unless that is
/// `no_vertex`, until one has `bound` vertices or none is longer.
void exact_longest_cycle(const CompactGraph& graph, Vertex required, std::size_t length,
                         std::size_t bound, const std::function<void(Path)>& keep, Random& random,
                         Budget& budget);

}  // namespace knightgraph::tours
