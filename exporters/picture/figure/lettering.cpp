#include "exporters/picture/figure/lettering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/core/text/utf8.hpp"

namespace knightgraph::drawing {
namespace {

/// The advances of DejaVu Sans from the blank to the tilde, in hundredths of its size.
constexpr std::array<std::uint8_t, 95> advances = {
    32, 40, 46, 84, 64, 95, 78, 27, 39,  39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75, 79,
    60, 79, 69, 63, 61, 73, 68, 99, 69,  61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63,
    63, 28, 28, 58, 28, 97, 63, 61, 63,  63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84};

double advance_of(char byte) {
    const std::size_t code = static_cast<unsigned char>(byte);
    if (code < 0x7f) {
        return advances[code < ' ' ? 0 : code - ' '] / 100.0;
    }
    // The longer sequences are mostly signs and East Asian characters, which are square.
    return !starts_character(byte) ? 0 : code < 0xe0 ? 0.66 : 1;
}

}  // namespace

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; }

std::size_t count_characters(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::string shortened(std::string_view text) {
    constexpr std::size_t most_characters = 32;
    std::string whole = valid_utf8(text);
    std::size_t count = 0;
    const auto cut = std::ranges::find_if(
        whole, [&](char byte) { return starts_character(byte) && ++count > most_characters; });
    return cut == whole.end() ? whole : std::string(whole.begin(), cut) + "…";
}

double text_width(std::string_view text) {
    double width = 0;
    for (const char byte : text) {
        width += advance_of(byte);
    }
    return width;
}

std::vector<std::string> wrapped(std::string_view text, double width) {
    const std::string whole = valid_utf8(text);
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(whole, "\r\n")) {
        for (std::string_view rest = trim(paragraph); !rest.empty();) {
            std::size_t end = 1;
            for (double used = advance_of(rest[0]); end < rest.size(); ++end) {
                used += advance_of(rest[end]);
                if (used > width && starts_character(rest[end])) {
                    end = std::min(end, rest.rfind(' ', end));
                    break;
                }
            }
            lines.emplace_back(rest.substr(0, end));
            rest = trim(rest.substr(end));
        }
    }
    return lines;
}

std::string length_text(double value) {
    return fmt::format("{}", static_cast<double>(std::llround(100 * value)) / 100);
}

}  // namespace knightgraph::drawing
