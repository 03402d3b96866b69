#pragma once

#include "analysis/tours/move_graph.hpp"

namespace knightgraph::tours {

/// Another tour with such ends, after a few random changes for every square. Not every tour is
/// equally likely. Close to linear time; throws `StoppedError` at a limit.
[[nodiscard]] Path mixed_tour(const CompactGraph& moves, Ends ends, Path tour, Random& random,
                              Meter& meter);

}  // namespace knightgraph::tours
