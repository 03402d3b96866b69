// The forms that are cut by fields: a table with a heading, and a TSPLIB tour.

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
        for (const std::string_view& each : heading) {
            if (to_lower(unquoted(each.substr(each.find_last_of(":=#") + 1))) == title) {
                return static_cast<std::size_t>(&each - heading.data());
            }
        }
    }
    return npos;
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
    const bool has_squares = columns.size() > 2 || (columns[1] != npos && !is_spaced);
    return has_squares && !is_prose ? columns : std::vector<std::size_t>();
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
    const std::size_t dimension = target.board != nullptr ? target.board->dimension() : 0;
    std::multimap<std::pair<int, std::int64_t>, std::string> entries;  // By table and step.
    std::pair<int, std::int64_t> place;
    std::vector<std::size_t> columns;
    std::string_view heading;
    for (const Line& line : split_lines(text)) {
        if (columns.empty() && (line.number > 30 || line.text.size() > 1000)) {
            break;
        }
        target.hold(line.text.size() + 100);
        heading = columns.empty() ? line.text : heading;
        const std::size_t border = heading.find_first_of(",;\t|");
        const Words fields =
            border == npos ? split(line.text, " ") : split_fields(line.text, heading[border]);
        if (line.text == heading) {
            columns = find_columns(fields, dimension, border == npos);
            entries.emplace(place = {place.first + 1, -far}, "");
            continue;
        }
        Words cells;
        for (const std::size_t column : columns) {
            cells.push_back(column < fields.size() ? unquoted(fields[column]) : "");
        }
        place.second = whole_number(cells[0]).value_or(place.second);
        entries.emplace(
            place, dimension > 0 ? plain_entry(cells, line, *target.board) : std::string(cells[1]));
    }
    return columns.empty() ? "" : fmt::format("{}", fmt::join(entries | std::views::values, "\n"));
}

Tours read_tsplib(std::string_view text, const Target& target) {
    constexpr std::string_view keyword = "tour_section";
    const std::size_t section = to_lower(text.substr(0, 10'000)).find(keyword);
    Tours tours;
    Words words = split(section == npos ? "" : text.substr(section + keyword.size()), " \t\n,;:\"");
    const int base = std::ranges::count(words, "0") > 0 ? 0 : 1;
    Reading reading{&target, base == 0 ? "a TSPLIB tour, numbered from 0" : "a TSPLIB tour"};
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

}  // namespace knightgraph::rows::tour_input
