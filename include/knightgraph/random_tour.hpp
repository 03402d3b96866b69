#pragma once

#include <knightgraph/tour.hpp>

namespace knightgraph {

/// A tour drawn by `options.seed`, among all that fit `closed`, `start` and `end`. If there is
/// none, or a limit comes first, the answer is as from `find_tour`.
///
/// Every tour is equally likely, and `uniform` is true, where tables of some 40 million states
/// suffice: for the knight's closed tours up to 8x8, and strips such as 6x50. Elsewhere one tour is
/// changed at random in close to linear time. Throws `InputError` for `method`, `longest` or
/// `symmetric`.
[[nodiscard]] Tour random_tour(const Graph& graph, const TourOptions& options = {},
                               const Control& control = {});

}  // namespace knightgraph
