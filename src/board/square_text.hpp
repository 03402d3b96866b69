#pragma once

#include <optional>
#include <string>

#include <knightgraph/square.hpp>

namespace knightgraph {

/// `Square::parse`, but empty for a text that is no square.
[[nodiscard]] std::optional<Square> try_parse_square(std::string_view text);

/// A square of a finite board for people: "b3", or beyond two dimensions "0,2,1".
[[nodiscard]] inline std::string square_text(const Square& square) {
    return square.dimension() == 2 ? square.name() : square.to_string();
}

}  // namespace knightgraph
