#include <bit>
#include <utility>

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

constexpr unsigned first_wide = 0x80;

/// The brackets of "[.][ ][#]" hold cells and not rows. They become bars if a cell is empty.
std::string unboxed(std::string text, std::string_view named) {
    const std::size_t pair = std::min({text.find("]["), text.find("] ["), text.find("],[")});
    if (pair != npos && pair > 1 && text[pair - 2] == '[' && !has_any(named, "[]") &&
        text.find("[[") == npos) {
        const char bar = text.find("[ ]") != npos ? '|' : blank;
        for (char open = bar; char& each : text) {
            open = each == '\n' ? bar : open;
            each = each == '[' ? std::exchange(open, blank) : each == ']' ? bar : each;
        }
    }
    return text;
}

void require_one_matrix(std::string text) {
    std::erase_if(text, [](char each) { return !is_among(each, "[]{}"); });
    if (text.find("]][[") != npos || text.find("}}{{") != npos) {
        refuse("the mask holds several matrices; for a box, head them \"layer 0\" and so on");
    }
}

/// The copies of the text, what is kept for each row, and the words of one line.
double bytes_to_read(std::string_view plain) {
    double bytes = 4.0 * static_cast<double>(plain.size());
    for (std::size_t at = 0, start = 0, longest = 0; at < plain.size(); ++at) {
        start = plain[at] == '\n' ? at : start;
        bytes += (plain[at] == '\n' || plain[at] == '[' || plain[at] == '{' ? 160 : 0) +
                 (at - start > longest ? 32 : 0);
        longest = std::max(longest, at - start);
    }
    return bytes;
}

}  // namespace

MaskText::MaskText(std::string_view plain, const MaskOptions& options, Budget& limits)
    : budget(limits),
      hole_marks(narrowed(plain_text(options.hole_marks))),
      square_marks(narrowed(plain_text(options.square_marks))) {
    if (const auto both = hole_marks.find_first_of(square_marks); both != npos) {
        refuse("{} is among both {} and {}, in one letter case or the other; name it once",
               show(hole_marks.substr(both, 1)), mention("hole_marks"), mention("square_marks"));
    }
    if (plain.starts_with("PK\x03\x04") || is_among('\0', plain)) {
        refuse("the mask is not a text file; save it as plain text or CSV, in UTF-8");
    }
    budget.require_memory(bytes_to_read(plain), "reading the mask");
    text = unboxed(narrowed(plain), named);
    const std::size_t first = has_any(named, "[({})]") ? npos : text.find_first_of("[{");
    const std::size_t second = first == npos ? npos : text.find_first_not_of(" \t\n|", first + 1);
    const bool is_nested = second != npos && is_among(text[second], "[{(");
    require_one_matrix(is_nested ? text : "");
    for (auto [number, line] : split_lines(text, first != npos)) {
        const std::size_t open = first == npos ? npos : line.find_first_of("[{]}");
        const std::string_view label = trim(line.substr(0, open));
        if (open == npos || !(label.empty() || has_any(line, "=") ||
                              has_any(label.substr(label.size() - 1), "(:"))) {
            lines.push_back({number, trim_end(line)});
            continue;
        }
        // A nested row may be folded; a single bracket holds a row on each line, or in each string.
        line.remove_prefix(line.rfind('=', line.find_last_of("[{")) + 1);
        line.remove_prefix(std::min(line.find_first_of(row_ends), line.size()));
        const std::size_t quoted = line.find_first_of("\"'");
        const bool has_strings = line.find_first_of("\"'", quoted + 1) > quoted + 2;
        std::replace(&text[line.data() - text.data()], &text[line.end() - text.data()], '\n',
                     is_nested ? blank : '\n');
        const char* ends = has_strings ? "[]{}();\n\"'" : "[]{}();\n";
        for (const std::string_view row : split(line, is_nested ? "[]{}()|" : ends)) {
            append_if(!has_only(row, separators), lines, {number, trim(trim_end(row, ", "))});
        }
    }
}

std::string MaskText::narrowed(std::string_view plain) {
    std::string marks = to_lower(plain);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < plain.size(); ++at, ++kept) {
        marks[kept] = marks[at];
        if (const auto byte = static_cast<unsigned char>(plain[at]); byte >= first_wide) {
            const std::string character(plain.substr(at, std::countl_one(byte)));
            const std::size_t index =
                std::ranges::find(wide_characters, character) - wide_characters.begin();
            wide_characters.resize(std::clamp(index + 1, wide_characters.size(), 127UL), character);
            marks[kept] = static_cast<char>(first_wide + index);
            at += character.size() - 1;
            budget.check(index + 1);
        }
    }
    marks.resize(kept);
    return marks;
}

std::string MaskText::show(std::string_view marks) const {
    std::string written;
    for (const char mark : marks.substr(0, 100)) {
        const std::size_t index = static_cast<unsigned char>(mark) - first_wide;
        written += index < wide_characters.size() ? wide_characters[index] : std::string{mark};
    }
    return quote(written);
}

std::optional<char> binary_value(std::string_view word) {
    std::string number(word.starts_with('.') ? "" : word);
    std::ranges::replace(number, ',', '.');
    const auto value = !word.empty() && word[0] < 'a' ? whole_number(number).value_or(-1)
                       : is_listed(word, " true wahr vrai verdadero vero waar ") ? 1
                       : is_listed(word, " false falsch faux falso onwaar ")     ? 0
                                                                                 : -1;
    return value == 0 || value == 1 ? std::optional<char>('0' + value) : std::nullopt;
}

}  // namespace knightgraph::rows::masks
