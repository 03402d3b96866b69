#pragma once

// What the mask and tour readers share: plain characters, and a text cut into lines and fields.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <knightgraph/text.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph::rows {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view row_ends = "[](){};";
inline constexpr std::string_view digits = "0123456789";

constexpr bool is_among(char mark, std::string_view set) { return set.find(mark) != npos; }
constexpr bool is_digit(char mark) { return mark >= '0' && mark <= '9'; }
constexpr bool is_letter(char mark) { return (mark | 0x20) >= 'a' && (mark | 0x20) <= 'z'; }
constexpr bool has_any(std::string_view text, std::string_view set) {
    return text.find_first_of(set) != npos;
}
constexpr bool has_only(std::string_view text, std::string_view set) {
    return text.find_first_not_of(set) == npos;
}
constexpr std::string_view trim_end(std::string_view text, std::string_view set = " ") {
    return text.substr(0, text.find_last_not_of(set) + 1);
}

/// Whether the word stands between blanks in the list, in either letter case.
inline bool is_listed(std::string_view word, std::string_view list) {
    return list.find(' ' + to_lower(word) + ' ') != npos;
}

/// Moves the run of characters from `set` off the front of the text, and returns it.
constexpr std::string_view take(std::string_view& text, std::string_view set) {
    const std::string_view run = text.substr(0, text.find_first_not_of(set));
    text.remove_prefix(run.size());
    return run;
}

template <class Item>
void append_if(bool wanted, std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    items.insert(items.end(), wanted ? 1 : 0, item);
}

template <class... Parts>
[[noreturn]] void refuse(fmt::format_string<Parts...> message, Parts&&... parts) {
    throw InputError(fmt::format(message, std::forward<Parts>(parts)...));
}

/// `decode_text`, with ASCII for typographic, full-width and box characters, and no colour codes.
[[nodiscard]] std::string plain_text(std::string bytes);

struct Line {
    std::size_t number = 0;  ///< From 1.
    std::string_view text;
};

/// With `whole_brackets`, an innermost bracket that is folded over lines stays one line.
[[nodiscard]] std::vector<Line> split_lines(std::string_view text, bool whole_brackets = false);
/// The text between the delimiters that are outside double quotes. Bars also close a line's sides.
[[nodiscard]] std::vector<std::string_view> split_fields(std::string_view line, char delimiter);
[[nodiscard]] std::string_view unquoted(std::string_view field);
/// A whole number, also as a spreadsheet or NumPy writes one: "07", "7.0", "7.000e+00".
[[nodiscard]] std::optional<std::int64_t> whole_number(std::string_view text);

}  // namespace knightgraph::rows
