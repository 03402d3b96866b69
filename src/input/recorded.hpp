#pragma once

// Reads back what results and exported graphs say of their board and piece.

#include <knightgraph/record.hpp>

namespace knightgraph {

/// The numbers of a list, or of text such as "8x8", with -1 for whatever is no whole number.
[[nodiscard]] std::vector<std::int64_t> recorded_numbers(const Record& record,
                                                         std::string_view key);
/// None if "piece" is missing, or names no piece.
[[nodiscard]] std::optional<Piece> recorded_piece(const Record& record);

}  // namespace knightgraph
