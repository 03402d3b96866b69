#pragma once

#include <knightgraph/tour.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph::tours {

/// A tour that the half turn maps to itself, or the reason that there is none. The graph has a
/// board of two squares or more, and some tour with these options.
[[nodiscard]] Tour find_symmetric_tour(const Graph& graph, const TourOptions& options,
                                       Budget& budget);

}  // namespace knightgraph::tours
