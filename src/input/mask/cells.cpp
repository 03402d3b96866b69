// Splits the lines of a drawing into cells of one character each.

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

/// The comma comes late because it may be a decimal comma; a tab at either end may be spacing.
char find_delimiter(const std::vector<Line>& lines, const MaskText& text) {
    constexpr std::string_view delimiters = ";|\t,\t";
    for (const char& delimiter : delimiters) {
        const auto has_fields = [&](const Line& line) {
            const std::string_view inner =
                &delimiter == &delimiters.back() ? line.text : trim(line.text);
            return is_among(delimiter, inner) &&
                   (delimiter == '|' || split_fields(inner, delimiter).size() > 1);
        };
        if (!is_among(delimiter, text.named) && std::ranges::any_of(lines, has_fields)) {
            return delimiter;
        }
    }
    return '\0';
}

/// Takes the lines out of their quotes, or their one filled field, if each is a whole row in one
/// field: what a spreadsheet makes of a drawing that it did not split.
bool unwrap(std::vector<Line>& lines, char delimiter) {
    std::vector<Line> inner;
    bool has_row = false;
    std::size_t filled = npos;
    for (const Line& line : lines) {
        const auto fields = split_fields(line.text, delimiter);
        const auto is_full = [](std::string_view field) { return !unquoted(field).empty(); };
        const std::size_t column = std::ranges::find_if(fields, is_full) - fields.begin();
        filled = filled == npos && column < fields.size() ? column : filled;
        if (std::ranges::count_if(fields, is_full) > (column == filled ? 1 : 0)) {
            return false;
        }
        std::string_view content = column < fields.size() ? fields[column] : "";
        const std::string_view bare = trim(content);
        if (bare.starts_with('"') && bare.find('"', 1) == bare.size() - 1) {
            content = bare.substr(1, bare.size() - 2);
        }
        has_row = has_row || (unquoted(content).size() > 1 && content.size() < line.text.size());
        inner.push_back({line.number, content});
    }
    lines.swap(has_row ? inner : lines);
    return has_row;
}

/// Whether the cells are numbers or truth values between spaces. "011" and "0." may be several
/// cells, so a number needs more than those characters.
bool are_words(const std::vector<Line>& lines) {
    bool has_long_word = false;
    const auto is_value = [&](std::string_view word) {
        has_long_word = has_long_word || word.size() > 1;
        return word.size() > 1 ? word == "-1" || (!has_only(word, "01-") && binary_value(word))
                               : is_among(word[0], "01skneght");
    };
    const auto has_values = [&](const Line& line) {
        return std::ranges::all_of(split(line.text, " \"'"), is_value);
    };
    return std::ranges::all_of(lines, has_values) && has_long_word;
}

char mark_of(std::string_view cell, std::size_t number, const MaskText& text) {
    const auto mark = cell.size() > 1 ? binary_value(cell) : cell.empty() ? blank : cell[0];
    if (!mark) {
        refuse_line(number, "has " + text.show(cell) + " in one cell",
                    "write one mark a cell, such as 1 for a square and 0 for a hole");
    }
    return *mark;
}

/// The cells of a line that has no delimiter. A pair such as "__" keeps only its last character.
std::string touching_cells(std::string_view line, bool has_pairs) {
    std::string cells(line);
    std::erase_if(cells, [](char each) { return each == '"' || each == '\''; });
    cells.resize(trim_end(cells).size());
    for (std::size_t at = 1; has_pairs && at < cells.size(); ++at) {
        cells[at - 1] = cells[at] == cells[at - 1] ? blank : cells[at - 1];
    }
    return cells;
}

}  // namespace

void split_cells(Layer& layer, const MaskText& text) {
    char delimiter = layer.is_own ? '\0' : find_delimiter(layer.lines, text);
    while (unwrap(layer.lines, delimiter)) {
        delimiter = find_delimiter(layer.lines, text);
        text.budget.check();
    }
    layer.delimiter =
        delimiter == 0 && (layer.is_own || are_words(layer.lines)) ? blank : delimiter;
    const bool has_pairs = text.text.find("__ __") != npos && text.text.find("___") == npos;
    for (const auto& [number, line] : layer.lines) {
        text.budget.check(line.size());
        std::string& cells = layer.rows.emplace_back(Row{number, {}}).cells;
        if (layer.delimiter == 0 || line.empty()) {
            cells = touching_cells(line, has_pairs);
            continue;
        }
        for (const auto field :
             delimiter != '\0' ? split_fields(line, delimiter) : split(line, " \"'")) {
            const std::string_view cell =
                layer.is_own ? (field == "#" ? "#" : ".") : unquoted(field);
            cells += mark_of(cell, number, text);
        }
    }
}

}  // namespace knightgraph::rows::masks
