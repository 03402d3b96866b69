#pragma once

#include <string>
#include <variant>

#include <knightgraph/set_check.hpp>
#include <knightgraph/tour_check.hpp>

namespace knightgraph::requests {

using Verdict = std::variant<TourCheck, SetCheck>;

/// Checks what the bytes of a file hold: a set of pieces, or else tours.
[[nodiscard]] Verdict verify(const Graph& graph, std::string bytes, const std::string& form,
                             bool closed, const Control& control);

[[nodiscard]] Record verdict_record(const Graph& graph, const Verdict& verdict);

}  // namespace knightgraph::requests
