#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/output.hpp>

namespace knightgraph {

struct TableCell {
    std::string text = {};
    bool is_number = false;  ///< Numbers are set to the right, and never quoted.
};

/// Plain data with a heading for each column. Every row has one cell a column.
struct Table {
    std::vector<std::string> columns = {};
    std::vector<std::vector<TableCell>> rows = {};
};

/// One quantity by the sizes m and n of a board.
struct Grid {
    std::string title = {};  ///< Its words "m x n" are typeset where the format allows.
    /// The first column holds each m, and the headings after the first are each n.
    Table table = {};
};

enum class TableFormat { text, csv, markdown, latex };

/// Reads "txt", "csv", "md" or "tex".
[[nodiscard]] TableFormat parse_table_format(std::string_view text);

/// Writes the table with its text escaped. LaTeX gets a `tabular` that needs no package.
void write_table(Output& output, const Table& table, TableFormat format);

/// Likewise, under its title and with its sizes set apart. CSV has no title. Linear in the cells.
void write_grid(Output& output, const Grid& grid, TableFormat format);

/// Writes a sequence as the OEIS takes it: a line "n a(n)" for each term. Linear in the digits.
void write_b_file(Output& output, std::span<const BigInteger> terms, std::int64_t first_index);

}  // namespace knightgraph
