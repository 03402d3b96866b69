#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/spectra/kernels/kernel.hpp"
#include "src/core/compressed_rows.hpp"
#include "src/core/flood.hpp"

namespace knightgraph::spectra {

using Row = std::uint32_t;

struct Entry {
    Row column;
    double value;
};

/// A symmetric matrix by rows, with both triangles, and its diagonal apart.
class SparseMatrix {
public:
    [[nodiscard]] static double bytes_needed(double rows, double entries) {
        return 16 * (rows + entries);
    }

    void reserve(std::size_t rows, std::size_t entries) {
        diagonal_.reserve(rows);
        entries_.reserve(rows, entries);
    }
    /// Adds an entry off the diagonal to the row in the making.
    void add(Row column, double value) { entries_.add(Entry{column, value}); }
    void finish_row(double diagonal) {
        diagonal_.push_back(diagonal);
        entries_.close();
    }

    [[nodiscard]] Row size() const { return static_cast<Row>(diagonal_.size()); }
    [[nodiscard]] std::size_t entry_count() const { return entries_.items().size(); }
    [[nodiscard]] double diagonal(Row row) const { return diagonal_[row]; }
    [[nodiscard]] std::span<const Entry> row(Row row) const { return entries_[row]; }

    /// The rows and columns listed, in that order. `place` inverts the list, and every entry of a
    /// listed row must be in a listed column.
    [[nodiscard]] SparseMatrix gather(std::span<const Row> rows, std::span<const Row> place) const;

    /// The largest distance of an entry from the diagonal.
    [[nodiscard]] Index bandwidth() const;

private:
    std::vector<double> diagonal_;
    CompressedRowsOf<Entry> entries_;
};

/// The components of the entries, and their two colours.
[[nodiscard]] Forest traverse(const SparseMatrix& matrix);

/// Where on the board each row of a matrix lies. Without a board the dimension is 0.
struct Positions {
    std::size_t dimension = 0;
    std::vector<std::int32_t> coordinates;  ///< `dimension` of them for each row.

    void append(const Positions& from, Row row) {
        const auto first = from.coordinates.begin() + static_cast<Index>(row * dimension);
        coordinates.insert(coordinates.end(), first, first + static_cast<Index>(dimension));
    }
};

struct Ordering {
    std::vector<Row> rows;
    std::vector<Row> place;  ///< The inverse of `rows`.
    Index bandwidth = 0;
};

/// An order of the rows that keeps the entries near the diagonal.
[[nodiscard]] Ordering narrow_ordering(const SparseMatrix& matrix, const Positions& positions,
                                       const Checkpoint& checkpoint);

/// An order of the rows of one colour, such that the entries of each other row lie close together.
/// The bandwidth is the widest such span.
[[nodiscard]] Ordering narrow_ordering_of_color(const SparseMatrix& matrix,
                                                const Positions& positions,
                                                std::span<const std::uint8_t> colors,
                                                std::uint8_t color, const Checkpoint& checkpoint);

}  // namespace knightgraph::spectra
