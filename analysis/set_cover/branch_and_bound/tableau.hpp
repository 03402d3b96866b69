#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <vector>

#include "analysis/set_cover/model/partial_cover.hpp"

namespace knightgraph::set_cover {

/// Sixteen entries of a line, aligned for the widest vector registers.
struct alignas(64) Block {
    static constexpr Index width = 16;
    std::array<float, width> lanes;
};

/// The linear relaxation of a partial cover, as a dense dual-simplex tableau.
///
/// Nothing here is trusted: it only suggests prices for `DualBound` and columns to branch on.
class Tableau {
public:
    /// The most memory that a tableau of this problem takes.
    [[nodiscard]] static double bytes(const Problem& problem);

    /// Starts again from the basis of all slacks.
    void rebuild(const PartialCover& node);
    /// Applies the pivots that were put off, and shrinks.
    void settle();
    /// Goes on from `other`, which is settled. It shares the cells of `other`, which must therefore
    /// stay as it is while this tableau is in use.
    void assign(const Tableau& other);
    /// Takes in what `node` has settled since the last call.
    void follow(const PartialCover& node);
    /// Pivots until the objective is above `cutoff`, or unlikely to get there; with `no_cutoff`,
    /// until it is optimal. False if `max_pivots` came first.
    bool optimize(const PartialCover& node, float cutoff, Index max_pivots);
    static constexpr float no_cutoff = std::numeric_limits<float>::max();

    [[nodiscard]] float objective() const { return objective_; }
    /// Calls `visit(column, value)` for each basic column.
    template <class Visit>
    void for_each_value(Visit visit) const {
        for (Index line = 0; line < basic_.size(); ++line) {
            if (basic_[line] < columns_) {
                visit(basic_[line], entry(sides_.data(), line));
            }
        }
    }
    /// Calls `visit(row, price)` for each row that may have a price.
    template <class Visit>
    void for_each_price(Visit visit) const {
        for (Index place = 0; place < nonbasic_.size(); ++place) {
            if (nonbasic_[place] >= columns_ && nonbasic_[place] != no_index) {
                visit(Row{nonbasic_[place] - columns_}, entry(costs_.data(), place));
            }
        }
    }
    /// The work done since the last call.
    [[nodiscard]] Ticks take_work();

private:
    static float& entry(Block* line, Index place) {
        return line[place / Block::width].lanes[place % Block::width];
    }
    static float entry(const Block* line, Index place) {
        return line[place / Block::width].lanes[place % Block::width];
    }
    static Index blocks_for(std::size_t entries) {
        return static_cast<Index>((entries + Block::width - 1) / Block::width);
    }
    [[nodiscard]] Index line_blocks() const { return blocks_for(nonbasic_.size()); }
    [[nodiscard]] Index column_blocks() const { return blocks_for(basic_.size()); }
    [[nodiscard]] Block* own_line(Index line) {
        return cells_.data() + std::size_t{line} * stride_;
    }
    [[nodiscard]] Block* side(Index which) { return sides_.data() + std::size_t{which} * height_; }
    [[nodiscard]] Block* next_line() { return lines_.data() + std::size_t{pending_} * stride_; }
    [[nodiscard]] Block* next_column() { return factors_.data() + std::size_t{pending_} * height_; }
    /// Whether the variable is the slack of a row that needs no more cover.
    [[nodiscard]] bool is_spare(Index variable, const PartialCover& node) const {
        return variable >= columns_ && variable != no_index &&
               node.is_covered(Row{variable - columns_});
    }
    void reserve();
    void apply_pending();
    void fetch_line(Index line);
    void fetch_column(Index place);
    void fix_line(Index line, float value);
    void fix_place(Index place, float value);
    void pivot(Index line, Index place);
    void drop_line(Index line);
    void drop_place(Index place);
    void remove_line(Index line);
    void remove_place(Index place);

    // Line i reads: basic_[i] = value i + sum of T(i, j) * nonbasic_[j]. Variables below columns_
    // are columns, and the others the slacks of rows; what was dropped is `no_index`.
    // T is base_ plus, for each pending pivot, the product of its factors and its line.
    const Block* base_ = nullptr;  ///< these cells, or another tableau's
    std::vector<Block> cells_;
    std::vector<Block> lines_;
    std::vector<Block> factors_;
    std::vector<Block> sides_;  ///< the values, the random right-hand sides, and the lengths
    std::vector<Block> costs_;
    std::vector<Block> in_use_;  ///< by place: 1, or 0 if it was dropped
    std::vector<Index> basic_;
    std::vector<Index> nonbasic_;
    Index stride_ = 0;  ///< the blocks from one line to the next
    Index height_ = 0;  ///< the same for `factors_` and `sides_`
    Index pending_ = 0;
    Index columns_ = 0;
    std::size_t followed_ = 0;
    float objective_ = 0;
    Ticks work_ = 0;
};

}  // namespace knightgraph::set_cover
