// The forms that are cut by fields: a table with a heading, a TSPLIB tour, and a list of ids.

#include <array>
#include <ranges>
#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

using Words = std::vector<std::string_view>;

/// The place of the first of the titles that the heading has, or `npos`.
std::size_t find_title(const Words& heading, const std::string& titles) {
    for (const std::string_view title : split(titles, " ")) {
        const auto found =
            std::ranges::find(heading, title, [](auto each) { return to_lower(unquoted(each)); });
        if (found != heading.end()) {
            return static_cast<std::size_t>(found - heading.begin());
        }
    }
    return npos;
}

/// The line's ids, by the way of cutting it that leaves the fewest unknown. None in prose.
Words ids_on(std::string_view line, const Target& target) {
    const auto is_known = [&](std::string_view word) { return target.find_id(word) != no_cell; };
    Words best;
    std::ptrdiff_t most = 0;
    for (const char* separators : {"", ",;\t|[]{}", " ,;\t|[]{}()", "->", " ,;\t|[]{}()->"}) {
        Words words = split(*separators == 0 || is_known(line.substr(0, line.find(' ')))
                                ? line
                                : line.substr(line.find(": ") + 1),
                            separators);
        for (std::string_view& word : words) {
            word = is_known(word) ? word : unquoted(word);
        }
        std::erase_if(words, [&](auto word) { return !is_known(word) && has_only(word, "-<>→"); });
        const auto score = (2 * std::ranges::count_if(words, is_known)) - std::ssize(words);
        if (score > most &&
            (*separators == 0 || (words.size() > 2 && best.size() != 1) || !is_among(':', line))) {
            most = *separators == 0 ? std::ssize(line) : score;
            best = std::move(words);
        }
    }
    return best;
}

/// The places of the step, the name and the coordinates; none if the line is no heading.
std::vector<std::size_t> find_columns(const Words& fields, std::size_t dimension, bool is_spaced) {
    std::vector<std::size_t> columns{
        find_title(fields, "step move order position index"),
        find_title(fields, dimension > 0 ? "square name" : "id name vertex node")};
    for (std::size_t axis = 0; axis < dimension; ++axis) {
        columns.push_back(find_title(
            fields, axis_name(axis) + std::array{" y", " col x", " z", ""}[std::min(axis, 3UL)]));
    }
    columns.resize(std::count(columns.begin() + 2, columns.end(), npos) > 0 ? 2 : columns.size());
    // With spaces alone, a sentence could have these words.
    const bool is_prose =
        is_spaced && (fields.size() > dimension + 3 ||
                      std::ranges::any_of(fields, [](auto each) { return has_any(each, digits); }));
    columns.resize(!is_prose && (columns.size() > 2 || (columns[1] != npos && !is_spaced))
                       ? columns.size()
                       : 0);
    return columns;
}

/// The name or else the coordinates of a line whose cells are the step, the name and those.
std::string plain_entry(const Words& cells, const Line& line, const Board& board) {
    Numbers given;
    for (std::size_t at = 2; at < cells.size() && whole_number(cells[at]); ++at) {
        given.push_back(*whole_number(cells[at]));
    }
    Numbers named;
    if (std::string_view name = cells[1]; !take_name(name, board, named) || !name.empty()) {
        const std::string words =
            has_only(line.text, " ,;\t|\"-:=+") ? "" : "words: " + std::string(line.text);
        return given.empty() ? words : fmt::format("{}", fmt::join(given, " "));
    }
    const auto is_next = [](auto high, auto low) { return high > 0 && high - 1 == low; };
    if (given.size() == named.size() && given != named &&
        !std::ranges::equal(given, named, is_next)) {
        refuse("line {} of the tour names {} but has the coordinates {}; correct one of them",
               line.number, quote(cells[1]), fmt::join(given, ","));
    }
    return std::string(cells[1]);
}

}  // namespace

std::string plain_table(std::string_view text, const Target& target) {
    std::multimap<std::int64_t, std::string> lines;  // By step.
    std::int64_t step = std::numeric_limits<std::int64_t>::min();
    std::vector<std::size_t> columns;
    char delimiter = ' ';
    for (const Line& line : split_lines(text)) {
        if (columns.empty() && (line.number > 30 || line.text.size() > 1000)) {
            return "";
        }
        target.hold(line.text.size() + 100);
        const std::size_t first = line.text.find_first_of(",;\t|");
        delimiter = columns.empty() && first != npos ? line.text[first]
                    : columns.empty()                ? ' '
                                                     : delimiter;
        const Words fields =
            delimiter == ' ' ? split(line.text, " ") : split_fields(line.text, delimiter);
        Words cells;
        for (const std::size_t column : columns) {
            cells.push_back(column < fields.size() ? unquoted(fields[column]) : "");
        }
        if (columns.empty()) {
            columns = find_columns(fields, target.board != nullptr ? target.board->dimension() : 0,
                                   delimiter == ' ');
            lines.emplace(step, "");
        } else {
            step = whole_number(cells[0]).value_or(step);
            lines.emplace(step, target.board != nullptr ? plain_entry(cells, line, *target.board)
                                                        : std::string(cells[1]));
        }
    }
    return columns.empty() ? "" : fmt::format("{}", fmt::join(lines | std::views::values, "\n"));
}

Tours read_tsplib(std::string_view text, const Target& target) {
    constexpr std::string_view keyword = "tour_section";
    const std::size_t section = to_lower(text.substr(0, 10'000)).find(keyword);
    Tours tours;
    Reading reading{&target, "a TSPLIB tour"};
    Words words = split(section == npos ? "" : text.substr(section + keyword.size()), " \t\n,;:\"");
    const int base = std::ranges::count(words, "0") > 0 ? 0 : 1;
    reading.form += base == 0 ? ", numbered from 0" : "";
    words.emplace_back("EOF");
    for (const std::string_view word : words) {
        const auto number = whole_number(word);
        if (number && number != -1) {
            reading.add_vertex(*number, base);
        } else if (!reading.cells.empty() && !number && to_lower(word) != "eof") {
            refuse("{} does not belong in a TSPLIB tour; correct or remove it", quote(word));
        } else if (!reading.cells.empty()) {
            tours.emplace_back(Readings{&target})
                .offer(Trust::sure, std::exchange(reading, {&target, reading.form}));
        } else {
            break;
        }
    }
    return tours;
}

Tours read_ids(std::string_view text, const Target& target) {
    target.hold(16 * text.size());
    std::vector<Words> lines;
    Words strays;  // Lines that are entries only if more entries follow.
    std::size_t left = 0;
    for (const auto& [number, line] : split_lines(text)) {
        if (Words words = ids_on(line, target); !words.empty()) {
            words.insert(words.begin(), strays.begin(), strays.end());
            left += lines.emplace_back(std::move(words)).size();
            strays.clear();
        } else if (left % target.size != 0 && !unquoted(line).empty() && !line.starts_with('#')) {
            strays.push_back(trim(line));
        }
    }
    Words all;
    std::vector<std::size_t> ends;
    for (const Words& words : lines) {
        all.insert(all.end(), words.begin(), words.end());
        ends.push_back(all.size());
    }
    // Among numbers, a line with their count looks like one more id.
    const bool has_count = lines.size() > 1 && ends[0] == 1 &&
                           all[0] == std::to_string(target.size) &&
                           (left == target.size + 2 ||
                            (left == target.size + 1 && (all.back() != all[0] || ends[1] > 2)));
    Tours tours;
    Reading reading{&target, "a list of ids"};
    Reading whole{&target, has_count ? "a list of ids after their count" : reading.form};
    const bool is_joined = has_count || join_lines(all, ends, 1, target.size);
    std::for_each(all.begin() + (has_count ? 1 : 0), all.end(),
                  [&](auto word) { whole.add_id(word); });
    if (is_joined || whole.chain_moves()) {
        tours.emplace_back(Readings{&target}).offer(Trust::sure, std::move(whole));
        return tours;
    }
    for (const Words& words : lines) {
        std::ranges::for_each(words, [&](std::string_view word) { reading.add_id(word); });
        // Another tour starts on a new line, once there is enough for both.
        left -= words.size();
        if (left == 0 || std::min(left, reading.cells.size()) >= target.size) {
            tours.emplace_back(Readings{&target})
                .offer(Trust::sure, std::exchange(reading, {&target, reading.form}));
        }
    }
    return tours;
}

}  // namespace knightgraph::rows::tour_input
