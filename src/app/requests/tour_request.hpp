#pragma once

#include <optional>
#include <string>

#include <knightgraph/tour.hpp>

namespace knightgraph::requests {

/// What the option `exists` answers: by `tour_exists` where that serves, else by a search.
[[nodiscard]] TourExistence decide_tour(const Graph& graph, const TourOptions& options,
                                        const Control& control);

/// Finds the tour, or draws one. If the SAT solver shows that there is none, writes its formula to
/// the path.
[[nodiscard]] Tour answer_tour(const Graph& graph, TourOptions options, bool random,
                               const std::optional<std::string>& formula_path,
                               const Control& control);

}  // namespace knightgraph::requests
