#include <knightgraph/table.hpp>

#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/core/text/escape.hpp"

namespace knightgraph {
namespace {

using Row = std::vector<TableCell>;

Row heading_of(const Table& table) {
    Row heading;
    for (const std::string& column : table.columns) {
        heading.push_back({column});
    }
    return heading;
}

bool holds_numbers(const Table& table, std::size_t column) {
    return std::any_of(table.rows.begin(), table.rows.end(),
                       [&](const Row& row) { return row.at(column).is_number; });
}

/// What `text` makes of each column, joined.
template <typename Text>
std::string line_of(const Table& table, std::string_view separator, Text text) {
    std::vector<std::string> parts;
    parts.reserve(table.columns.size());
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        parts.emplace_back(text(column));
    }
    return join(parts, separator);
}

std::string escaped_line(const Table& table, const Row& row, std::string_view separator,
                         std::string (*escape)(std::string_view)) {
    return line_of(table, separator, [&](std::size_t column) {
        return row.at(column).is_number ? row[column].text : escape(row[column].text);
    });
}

void write_text(Output& output, const Table& table) {
    // Set flush with a number of a thousand digits, the short ones would be off the screen.
    constexpr std::size_t widest_aligned_number = 50;
    std::vector<std::size_t> widths;
    std::vector<bool> numeric;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        widths.push_back(table.columns[column].size());
        numeric.push_back(holds_numbers(table, column));
        for (const Row& row : table.rows) {
            const TableCell& cell = row.at(column);
            if (!cell.is_number || cell.text.size() <= widest_aligned_number) {
                widths.back() = std::max(widths.back(), cell.text.size());
            }
        }
    }
    const auto write_row = [&](const Row& row) {
        std::string line = line_of(table, "  ", [&](std::size_t column) {
            return numeric[column] ? fmt::format("{:>{}}", row[column].text, widths[column])
                                   : fmt::format("{:<{}}", row[column].text, widths[column]);
        });
        output << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    };
    write_row(heading_of(table));
    std::for_each(table.rows.begin(), table.rows.end(), write_row);
}

void write_csv(Output& output, const Table& table) {
    output << escaped_line(table, heading_of(table), ",", csv_field) << '\n';
    for (const Row& row : table.rows) {
        output << escaped_line(table, row, ",", csv_field) << '\n';
    }
}

void write_markdown(Output& output, const Table& table) {
    output << "| " << escaped_line(table, heading_of(table), " | ", escape_markdown) << " |\n| "
           << line_of(
                  table, " | ",
                  [&](std::size_t column) { return holds_numbers(table, column) ? "---:" : "---"; })
           << " |\n";
    for (const Row& row : table.rows) {
        output << "| " << escaped_line(table, row, " | ", escape_markdown) << " |\n";
    }
}

void write_latex(Output& output, const Table& table) {
    output << "\\begin{tabular}{"
           << line_of(table, "",
                      [&](std::size_t column) { return holds_numbers(table, column) ? "r" : "l"; })
           << "}\n\\hline\n"
           << escaped_line(table, heading_of(table), " & ", escape_latex) << " \\\\\n\\hline\n";
    for (const Row& row : table.rows) {
        output << escaped_line(table, row, " & ", escape_latex) << " \\\\\n";
    }
    output << "\\hline\n\\end{tabular}\n";
}

/// The escaped title, with `sizes` for its "m x n".
std::string typeset_title(const Grid& grid, std::string (*escape)(std::string_view),
                          std::string_view sizes) {
    constexpr std::string_view plain = "m x n";
    std::string title = escape(grid.title);
    const std::size_t at = title.find(plain);
    return at == std::string::npos ? title : title.replace(at, plain.size(), sizes);
}

void write_markdown_grid(Output& output, const Grid& grid) {
    const Table& table = grid.table;
    const auto write_row = [&](const std::string& first, const Row& row) {
        output << "| " << line_of(table, " | ", [&](std::size_t column) {
            return column == 0 ? first : escape_markdown(row.at(column).text);
        }) << " |\n";
    };
    output << typeset_title(grid, escape_markdown, "*m* × *n*") << "\n\n";
    write_row(R"(*m* \\ *n*)", heading_of(table));
    output << "| " << line_of(table, " | ", [](std::size_t) { return "---:"; }) << " |\n";
    for (const Row& row : table.rows) {
        write_row("**" + escape_markdown(row.at(0).text) + "**", row);
    }
}

void write_latex_grid(Output& output, const Grid& grid) {
    const Table& table = grid.table;
    const auto write_row = [&](const Row& row, bool is_heading) {
        output << line_of(table, " & ", [&](std::size_t column) -> std::string {
            const TableCell& cell = row.at(column);
            if (is_heading && column == 0) {
                return R"($m \backslash n$)";
            }
            return cell.text == "-" ? "--" : escape_latex(cell.text);
        }) << " \\\\\n";
    };
    // The title is a row of an outer table, so that a long one stretches no column.
    output << "\\begin{tabular}{@{}c@{}}\n"
           << typeset_title(grid, escape_latex, R"($m \times n$)")
           << " \\\\[1ex]\n\\begin{tabular}{"
           << line_of(table, "", [](std::size_t column) { return column == 0 ? "c|" : "r"; })
           << "}\n";
    write_row(heading_of(table), true);
    output << "\\hline\n";
    for (const Row& row : table.rows) {
        write_row(row, false);
    }
    output << "\\end{tabular}\n\\end{tabular}\n";
}

}  // namespace

void write_grid(Output& output, const Grid& grid, TableFormat format) {
    if (format == TableFormat::markdown) {
        write_markdown_grid(output, grid);
    } else if (format == TableFormat::latex) {
        write_latex_grid(output, grid);
    } else {
        output << (format == TableFormat::text ? grid.title + "\n" : "");
        write_table(output, grid.table, format);
    }
}

void write_b_file(Output& output, std::span<const BigInteger> terms, std::int64_t first_index) {
    for (const BigInteger& term : terms) {
        output << fmt::format("{} {}\n", first_index++, term.to_string());
    }
}

TableFormat parse_table_format(std::string_view text) {
    return static_cast<TableFormat>(choose(text, {"txt", "csv", "md", "tex"}, "table format"));
}

void write_table(Output& output, const Table& table, TableFormat format) {
    switch (format) {
        case TableFormat::text:
            write_text(output, table);
            break;
        case TableFormat::csv:
            write_csv(output, table);
            break;
        case TableFormat::markdown:
            write_markdown(output, table);
            break;
        case TableFormat::latex:
            write_latex(output, table);
            break;
    }
}

}  // namespace knightgraph
