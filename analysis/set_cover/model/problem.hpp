#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <boost/iterator/transform_iterator.hpp>
#include <boost/range/irange.hpp>

#include "src/core/compressed_rows.hpp"

namespace knightgraph::set_cover {

using Index = std::uint32_t;
using Weight = std::int64_t;
using Ticks = std::uint64_t;             ///< work, in steps of about a nanosecond
using Selection = std::vector<Index>;    ///< columns, in no particular order
using Permutation = std::vector<Index>;  ///< the image of each column

inline constexpr Index no_index = ~Index{0};

/// A row by its number. Rows often equal columns in number and even in content, so a test would
/// not show that one was taken for the other; the type does.
enum class Row : Index {};

[[nodiscard]] constexpr Index index_of(Row row) { return static_cast<Index>(row); }

/// A range of indices, read as rows.
template <class Indices>
[[nodiscard]] auto as_rows(const Indices& indices) {
    const auto to_row = [](Index index) { return Row{index}; };
    return boost::make_iterator_range(boost::make_transform_iterator(indices.begin(), to_row),
                                      boost::make_transform_iterator(indices.end(), to_row));
}

/// A value for each row.
template <class Value>
struct ByRow : std::vector<Value> {
    using std::vector<Value>::vector;
    Value& operator[](Row row) { return this->data()[index_of(row)]; }
    const Value& operator[](Row row) const { return this->data()[index_of(row)]; }
};

/// Adds `items` to the open list under their new names, but none named `no_index`.
void add_renamed(CompressedRows& lists, std::span<const Index> items,
                 const std::vector<Index>& names);

enum class Goal : std::uint8_t {
    cover,            ///< the lightest columns that cover every row
    connected_cover,  ///< the same, and joined up by `links`
    packing,          ///< the heaviest columns; there are no rows
};

/// A weighted set cover or set packing. A solution is a selection of columns without conflicts;
/// a row is a demand that some chosen column must meet.
struct Problem {
    Goal goal = Goal::cover;
    std::vector<Weight> weights;
    /// By column: the order of a sweep, in which columns that interact should lie close together.
    std::vector<std::uint64_t> positions;
    CompressedRows row_lists;     ///< by column
    CompressedRows column_lists;  ///< by row
    CompressedRows conflicts;     ///< by column: those that cannot be chosen with it
    CompressedRows links;         ///< by column: its neighbours, for a connected cover
    /// With the identity, a group of permutations of the columns that map solutions to solutions.
    std::vector<Permutation> symmetries;

    [[nodiscard]] Index columns() const { return static_cast<Index>(weights.size()); }
    [[nodiscard]] Index rows() const { return column_lists.size(); }
    [[nodiscard]] auto all_rows() const { return as_rows(boost::irange(rows())); }
    [[nodiscard]] auto rows_of(Index column) const { return as_rows(row_lists[column]); }
    [[nodiscard]] std::span<const Index> columns_of(Row row) const {
        return column_lists[index_of(row)];
    }
    /// The entries of the matrix and of the conflicts: what a pass over the problem costs.
    [[nodiscard]] std::size_t entries() const {
        return row_lists.items().size() + conflicts.items().size();
    }
    /// Every search minimises the cost: the weight of a cover, or minus that of a packing.
    [[nodiscard]] Weight cost(Index column) const {
        return goal == Goal::packing ? -weights[column] : weights[column];
    }
    [[nodiscard]] Weight cost(const Selection& selection) const;
    [[nodiscard]] Selection columns_by_position() const;
};

/// A problem made from another, whose columns each stand for one or more of the other's.
struct Aggregation {
    Problem problem;
    CompressedRows members;
    /// For each column of the original, the one that stands for it, or `no_index`.
    std::vector<Index> owners;

    /// The columns of the original that `selection` stands for.
    [[nodiscard]] Selection lift(const Selection& selection) const;
    /// The reverse of `lift`.
    [[nodiscard]] Selection project(const Selection& original) const;
    /// What a symmetry of the original, which must keep the classes whole, does to them.
    [[nodiscard]] Permutation induced(const Permutation& symmetry) const;
};

/// Ties the columns of each list of `classes` together, and forbids those in no list.
/// A class that conflicts with itself is dropped; rows that become equal are merged.
[[nodiscard]] Aggregation merge_columns(const Problem& problem, const CompressedRows& classes);

/// The problem of the solutions that `symmetry` maps to themselves.
[[nodiscard]] Aggregation quotient(const Problem& problem, const Permutation& symmetry);

}  // namespace knightgraph::set_cover
