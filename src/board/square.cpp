#include <knightgraph/square.hpp>

#include <algorithm>
#include <array>
#include <optional>

#include <knightgraph/error.hpp>
#include <knightgraph/text.hpp>

#include "src/board/square_text.hpp"

namespace knightgraph {
namespace {

constexpr Coordinate alphabet = 26;

bool is_letter(char character) { return character >= 'a' && character <= 'z'; }

std::optional<Square> from_numbers(std::string_view text, char separator) {
    std::vector<Coordinate> coordinates;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        const auto number = parse_integer(trim(text.substr(start, end - start)));
        if (!number) {
            return std::nullopt;
        }
        coordinates.push_back(*number);
        start = end + 1;
    }
    return coordinates.size() < 2 ? std::nullopt : std::optional(Square(std::move(coordinates)));
}

std::optional<Square> from_algebraic(std::string_view text) {
    std::size_t letters = 0;
    Coordinate file = 0;
    for (; letters < text.size() && is_letter(text[letters]); ++letters) {
        if (__builtin_mul_overflow(file, alphabet, &file) ||
            __builtin_add_overflow(file, text[letters] - 'a' + 1, &file)) {
            return std::nullopt;
        }
    }
    const auto rank = parse_integer(text.substr(letters));
    if (!rank || text[letters] == '-' || text[letters] == '+') {
        return std::nullopt;
    }
    return Square{*rank - 1, file - 1};
}

/// Blanks beside a comma separate nothing, and brackets separate like blanks.
std::string normalize_list(std::string_view text) {
    std::string result;
    for (const std::string_view word : split(text, " \t\r\n")) {
        if (!result.empty() && result.back() != ',' && word.front() != ',') {
            result += ' ';
        }
        result += word;
    }
    return to_lower(result);
}

}  // namespace

std::optional<Square> try_parse_square(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    text = lower;
    if ((text.starts_with('(') && text.ends_with(')')) ||
        (text.starts_with('[') && text.ends_with(']'))) {
        text = text.substr(1, text.size() - 2);
    }
    if (text.starts_with('s') && text.find('_') != std::string_view::npos) {
        return from_numbers(text.substr(1), '_');
    }
    return !text.empty() && is_letter(text.front()) ? from_algebraic(text)
                                                    : from_numbers(text, ',');
}

Square Square::parse(std::string_view text) {
    if (auto square = try_parse_square(text)) {
        return std::move(*square);
    }
    throw InputError(
        quote(text) +
        " is not a square; write a name such as b3, or row,column such as 2,1 (in a box, 2,1,0)");
}

std::vector<Square> Square::parse_list(std::string_view text) {
    const std::string list = normalize_list(text);
    std::vector<Square> squares;
    for (const std::string_view item : split(list, " ;()[]")) {
        const auto first = item.find_first_not_of(',');
        if (first == std::string_view::npos) {
            continue;
        }
        if (!is_letter(item[first])) {
            squares.push_back(parse(item.substr(first, item.find_last_not_of(',') - first + 1)));
            continue;
        }
        for (const std::string_view name : split(item, ",")) {
            squares.push_back(parse(name));
        }
    }
    if (squares.empty()) {
        throw InputError(quote(text) +
                         " names no square; write a list such as a1,h8 or \"0,0 7,7\"");
    }
    return squares;
}

std::string Square::to_string() const {
    std::string text;
    for (const Coordinate coordinate : coordinates_) {
        text += text.empty() ? "" : ",";
        text += std::to_string(coordinate);
    }
    return text;
}

std::string Square::name() const {
    if (std::any_of(coordinates_.begin(), coordinates_.end(), [](auto part) { return part < 0; })) {
        return to_string();
    }
    if (dimension() == 2) {
        return file_name(column()) + std::to_string(static_cast<std::uint64_t>(row()) + 1);
    }
    std::string text = 's' + to_string();
    std::replace(text.begin(), text.end(), ',', '_');
    return text;
}

std::string file_name(Coordinate column) {
    std::string letters;
    for (; column >= 0; column = column / alphabet - 1) {
        letters += static_cast<char>('a' + column % alphabet);
    }
    std::reverse(letters.begin(), letters.end());
    return letters;
}

std::string axis_name(std::size_t axis) {
    constexpr std::array names{"row", "column", "layer"};
    return axis < names.size() ? names[axis] : std::string("axis") + std::to_string(axis);
}

}  // namespace knightgraph
