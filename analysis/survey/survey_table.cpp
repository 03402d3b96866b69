// A survey as one record, as a table, and as a grid.

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <knightgraph/survey.hpp>
#include <knightgraph/text.hpp>
#include <knightgraph/version.hpp>

#include "analysis/catalogue/entries.hpp"
#include "src/board/square_text.hpp"

namespace knightgraph {
namespace {

/// The value under `key` if `value` is a record that has it; else null. Rows may come from a file.
Value member(const Value* value, std::string_view key) {
    const Record* record = value != nullptr ? value->get_if<Record>() : nullptr;
    const Value* found = record != nullptr ? record->find(key) : nullptr;
    return found != nullptr ? *found : Value();
}

std::string cell_in_words(const Value& value) {
    if (const auto* truth = value.get_if<bool>()) {
        return *truth ? "yes" : "no";
    }
    if (const auto* number = value.get_if<double>()) {
        return fmt::format("{:.10g}", *number);
    }
    const auto* record = value.get_if<Record>();
    if (record == nullptr) {
        return to_json(value);
    }
    std::vector<std::string> parts;
    parts.reserve(record->fields().size());
    for (const Field& field : record->fields()) {
        parts.push_back(field.key + ": " + to_json(field.value));
    }
    return join(parts, ", ");
}

TableCell cell_of(const Value& value, const SurveyTableOptions& options = {}) {
    if (const auto* text = value.get_if<std::string>()) {
        return {*text,
                !text->empty() && text->find_first_not_of("0123456789") == std::string::npos};
    }
    if (const auto* large = value.get_if<BigInteger>()) {
        return {large->to_string(), true};
    }
    if (const auto* list = value.get_if<List>();
        list != nullptr && !list->empty() && list->front().get_if<BigInteger>() != nullptr) {
        std::string text;
        for (const Value& item : *list) {
            text += (text.empty() ? "" : " ") + cell_of(item).text;
        }
        return {text};
    }
    const bool number =
        value.get_if<std::int64_t>() != nullptr || value.get_if<double>() != nullptr;
    if (value.is_null()) {
        return {};
    }
    return {options.in_words ? cell_in_words(value) : to_json(value), number};
}

TableCell cell_of(const Record& row, const std::string& key, const SurveyTableOptions& options) {
    const Value bounds = member(row.find("unresolved"), key);
    if (bounds.is_null()) {
        return cell_of(row.at(key), options);
    }
    const std::string range =
        cell_of(member(&bounds, "lower")).text + ".." + cell_of(member(&bounds, "upper")).text;
    return {range == ".." ? "?" : range};
}

std::vector<Coordinate> numbers_in(const Value& list) {
    std::vector<Coordinate> numbers;
    if (const auto* items = list.get_if<List>()) {
        for (const Value& item : *items) {
            numbers.push_back(item.get<std::int64_t>());
        }
    }
    return numbers;
}

std::vector<Coordinate> board_numbers(const Record& row, std::string_view key) {
    return numbers_in(member(row.find("board"), key));
}

std::string topology_of(const Record& row) {
    const std::vector<Coordinate> wrap = board_numbers(row, "wrap");
    const bool all_wrap = wrap.size() == board_numbers(row, "sizes").size();
    if (!board_numbers(row, "twist").empty()) {
        return all_wrap ? "klein" : "mobius";
    }
    if (wrap.empty() || all_wrap) {
        return all_wrap ? "torus" : "plane";
    }
    return wrap == std::vector<Coordinate>{1} ? "cylinder"
                                              : fmt::format("wrap {}", fmt::join(wrap, ","));
}

std::string holes_of(const Record& row) {
    std::vector<std::string> names;
    const Value holes = member(row.find("board"), "holes");
    if (const auto* list = holes.get_if<List>()) {  // A row that was read from JSON.
        for (const Value& hole : *list) {
            names.push_back(square_text(Square(numbers_in(hole))));
        }
    } else if (const auto* squares = holes.get_if<SquareList>()) {
        for (std::size_t index = 0; index < squares->size; ++index) {
            Offset place(squares->dimension);
            squares->get(index, place);
            names.push_back(square_text(Square(std::move(place))));
        }
    }
    return join(names, " ");
}

/// Adds a last column, unless every cell of it would be `usual`.
void add_unless(std::string_view usual, const std::string& heading,
                std::string (*text_of)(const Record&), const Survey& survey, Table& table) {
    if (std::any_of(survey.rows.begin(), survey.rows.end(),
                    [&](const Record& row) { return text_of(row) != usual; })) {
        table.columns.push_back(heading);
        for (std::size_t index = 0; index < survey.rows.size(); ++index) {
            table.rows[index].push_back({text_of(survey.rows[index])});
        }
    }
}

std::vector<std::string> pieces_of(const Survey& survey) {
    std::vector<std::string> pieces;
    for (const Record& row : survey.rows) {
        const auto& piece = row.at("piece").get<std::string>();
        if (std::find(pieces.begin(), pieces.end(), piece) == pieces.end()) {
            pieces.push_back(piece);
        }
    }
    return pieces;
}

Record opening_of(const Survey& survey) {
    const Value* first = survey.rows.empty() ? nullptr : survey.rows.front().find("board");
    Record board = first != nullptr ? first->get<Record>()
                                    : Record().set("sizes", {}).set("wrap", {}).set("holes", {});
    return Record()
        .set("format_version", format_version)
        .set("board", board.set("sizes", {}))
        .set("piece", join(pieces_of(survey), " "))
        .set("complete", survey.stop == StopReason::none);
}

/// How the board of a row differs from a plain one: " (torus, without a1)".
std::string shape_of(const Record& row) {
    std::vector<std::string> parts = {topology_of(row), "without " + holes_of(row)};
    std::erase(parts, "plane");
    std::erase(parts, "without ");
    return parts.empty() ? "" : " (" + join(parts, ", ") + ")";
}

std::string grid_title(const Survey& survey) {
    std::string title(select_invariants({.only = survey.keys}).front().label);
    title.front() = static_cast<char>(std::toupper(title.front()));
    return survey.rows.empty()
               ? title
               : fmt::format("{} for the {} on the m x n board{}", title, pieces_of(survey).front(),
                             shape_of(survey.rows.front()));
}

}  // namespace

Grid to_grid(const Survey& survey, const SurveyTableOptions& options) {
    if (survey.keys.size() != 1) {
        throw InputError(fmt::format("{} shows one quantity; name it, as in {}", mention("grid"),
                                     mention("only", "diameter")));
    }
    if (pieces_of(survey).size() > 1) {
        throw InputError(mention("grid") + " shows one piece; make a grid for each");
    }
    std::map<Coordinate, std::map<Coordinate, TableCell>> cells;
    std::set<Coordinate> widths;
    for (const Record& row : survey.rows) {
        const std::vector<Coordinate> sizes = board_numbers(row, "sizes");
        if (sizes.size() != 2 || shape_of(row) != shape_of(survey.rows.front())) {
            throw InputError(mention("grid") +
                             " is for boards that differ only in their two sizes; give a range "
                             "such as 3..8x3..8");
        }
        const TableCell cell = cell_of(row, survey.keys.front(), options);
        cells[sizes[0]][sizes[1]] = {cell.text.empty() && options.in_words ? "-" : cell.text,
                                     cell.is_number || options.in_words};
        widths.insert(sizes[1]);
    }
    Grid grid{grid_title(survey), {{"m \\ n"}}};
    for (const Coordinate width : widths) {
        grid.table.columns.push_back(std::to_string(width));
    }
    for (auto& [height, by_width] : cells) {
        grid.table.rows.push_back({{std::to_string(height), true}});
        for (const Coordinate width : widths) {
            grid.table.rows.back().push_back(by_width[width]);
        }
    }
    return grid;
}

Record to_record(const Survey& survey) {
    Record record = opening_of(survey);
    record.set("rows", Value::list_of(survey.rows));
    return record;
}

void write_survey_json(Output& output, const Survey& survey) {
    std::string opening = to_json(opening_of(survey));
    opening.pop_back();
    output << opening << ", \"rows\": [";
    for (const Record& row : survey.rows) {
        output << (&row == survey.rows.data() ? "" : ", ");
        write_json(output, row);
    }
    output << "]}";
}

Table to_table(const Survey& survey, const SurveyTableOptions& options) {
    Table table{{"board", "piece"}};
    table.columns.insert(table.columns.end(), survey.keys.begin(), survey.keys.end());
    for (const Record& row : survey.rows) {
        auto& cells = table.rows.emplace_back(
            std::vector<TableCell>{{fmt::format("{}", fmt::join(board_numbers(row, "sizes"), "x"))},
                                   {row.at("piece").get<std::string>()}});
        for (const std::string& key : survey.keys) {
            cells.push_back(cell_of(row, key, options));
        }
    }
    add_unless("plane", "topology", topology_of, survey, table);
    add_unless("", "holes", holes_of, survey, table);
    return table;
}

}  // namespace knightgraph
