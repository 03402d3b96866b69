#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <knightgraph/board.hpp>

namespace knightgraph {

inline constexpr std::size_t max_range_boards = 100'000;

/// The boards of "3..20" (squares), "3x4..40" or "3..8x3..8", the last size running fastest.
/// "3x4..40:2" takes every second size.
[[nodiscard]] std::vector<Board> parse_board_range(std::string_view text);

/// Whether the text has the look of a range, valid or not, rather than of one board or a path.
[[nodiscard]] bool looks_like_range(std::string_view text);

}  // namespace knightgraph
