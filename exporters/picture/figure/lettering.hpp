#pragma once

// The room that text takes in a picture.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace knightgraph::drawing {

/// The font of every picture but TikZ's, and those that stand in for it.
inline constexpr std::string_view font_names = "DejaVu Sans,Verdana,Helvetica,sans-serif";

/// The user's text at a length that a picture has room for.
[[nodiscard]] std::string shortened(std::string_view text);
/// Of valid UTF-8.
[[nodiscard]] std::size_t count_characters(std::string_view text);
[[nodiscard]] bool starts_character(char byte);

/// As a multiple of the font's size: right for ASCII in DejaVu Sans, and else an estimate.
[[nodiscard]] double text_width(std::string_view text);
/// The text in lines no wider than that. They break at line ends, at blanks, or within a word that
/// is too long.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, double width);

/// A length to a hundredth, with no needless zero.
[[nodiscard]] std::string length_text(double value);

}  // namespace knightgraph::drawing
