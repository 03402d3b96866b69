#pragma once

#include <knightgraph/tour.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph::tours {

/// A tour that the half turn maps to itself, or the reason that there is none. The graph has a
/// board of rows and columns, and `any` is a tour with these options.
[[nodiscard]] Tour find_symmetric_tour(const Graph& graph, const TourOptions& options, Tour any,
                                       Budget& budget);

}  // namespace knightgraph::tours
