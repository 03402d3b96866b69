// A node differs from its parent by a few columns, so some twenty dual pivots solve it. At a few
// hundred columns a dense tableau that stays in cache beats any sparse factorisation, and single
// precision is enough because every bound is derived again in integers.
//
// A pivot needs one line and one column of the tableau, so the update of the rest is put off. Most
// nodes and all trial branches end before it is needed; for the others it is one matrix product.
// The lengths of the lines of the inverse basis, which steepest-edge pricing asks for, are
// estimated from a few random right-hand sides that are solved along with the true one.
#include "analysis/set_cover/branch_and_bound/tableau.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <utility>

#include "analysis/set_cover/branch_and_bound/tableau_kernels.hpp"
#include "src/core/random.hpp"

namespace knightgraph::set_cover {
namespace {

constexpr float feasibility_tolerance = 1e-3F;
constexpr float never_violated = 1e30F;
constexpr Index most_pending = 40;

/// Slightly unequal costs keep the simplex from stalling on ties.
float perturbed(Weight weight, Index column) {
    const auto noise = static_cast<float>((column * 2654435761U) >> 22U) / 1024;
    return static_cast<float>(weight) * (1 - 4e-4F * noise);
}

/// The last pivots, which mend small violations, hardly lift the objective. What is small depends
/// on the columns that share a row.
float loose_tolerance(const Problem& problem) {
    constexpr float loosest = 0.25F;
    const auto entries = static_cast<float>(problem.row_lists.items().size() + 1);
    return std::clamp(2 * static_cast<float>(problem.rows()) / entries, feasibility_tolerance,
                      loosest);
}

void grow(std::vector<Block>& blocks, std::size_t size) {
    blocks.resize(std::max(blocks.size(), size));
}

}  // namespace

double Tableau::bytes(const Problem& problem) {
    constexpr double margin = 2 * Block::width;
    return (problem.rows() + margin + most_pending) *
           (problem.columns() + margin + most_pending + random_sides) * sizeof(float);
}

void Tableau::reserve() {
    pending_ = 0;
    grow(lines_, std::size_t{most_pending} * stride_);
    grow(factors_, std::size_t{most_pending} * height_);
}

void Tableau::rebuild(const PartialCover& node) {
    const Problem& problem = node.problem();
    columns_ = problem.columns();
    followed_ = node.trail().size();
    objective_ = static_cast<float>(node.weight());
    basic_.clear();
    nonbasic_.clear();
    ByRow<Index> line_of(problem.rows(), no_index);
    for (const Row row : problem.all_rows()) {
        if (!node.is_covered(row)) {
            line_of[row] = static_cast<Index>(basic_.size());
            basic_.push_back(columns_ + index_of(row));
        }
    }
    for (Index column = 0; column < columns_; ++column) {
        if (node.is_free(column)) {
            nonbasic_.push_back(column);
        }
    }
    // An odd distance spreads a column over the sets of the cache.
    stride_ = line_blocks() | 1U;
    height_ = column_blocks() | 1U;
    reserve();
    cells_.assign(std::size_t{height_} * Block::width * stride_, Block{});
    base_ = cells_.data();
    costs_.assign(stride_, Block{});
    in_use_.assign(stride_, Block{});
    for (Index place = 0; place < nonbasic_.size(); ++place) {
        const Index column = nonbasic_[place];
        entry(costs_.data(), place) = perturbed(problem.weights[column], column);
        entry(in_use_.data(), place) = 1;
        for (const Row row : problem.rows_of(column)) {
            if (line_of[row] != no_index) {
                entry(own_line(line_of[row]), place) = 1;
            }
        }
    }
    sides_.assign(std::size_t{lengths_side + 1} * height_, Block{});
    Random random(0);
    for (Index line = 0; line < basic_.size(); ++line) {
        const std::uint64_t signs = random.next() << 1U;
        for (Index which = 0; which <= random_sides; ++which) {
            entry(side(which), line) = (signs >> which & 1U) != 0 ? 1 : -1;
        }
        entry(side(lengths_side), line) = random_sides;
    }
    work_ += cells_.size();
}

void Tableau::assign(const Tableau& other) {
    assert(other.pending_ == 0);
    base_ = other.base_;
    sides_ = other.sides_;
    costs_ = other.costs_;
    in_use_ = other.in_use_;
    basic_ = other.basic_;
    nonbasic_ = other.nonbasic_;
    stride_ = other.stride_;
    height_ = other.height_;
    columns_ = other.columns_;
    followed_ = other.followed_;
    objective_ = other.objective_;
    reserve();
    work_ += sides_.size();
}

void Tableau::apply_pending() {
    grow(cells_, std::size_t{column_blocks()} * Block::width * stride_);
    for (Index first = 0; first < basic_.size(); first += tile_lines) {
        add_products(cells_.data(), {base_, stride_}, first, line_blocks(),
                     {factors_.data(), height_}, {lines_.data(), stride_}, pending_);
    }
    work_ += basic_.size() * line_blocks() * (pending_ + 8) / 4;
    base_ = cells_.data();
    pending_ = 0;
}

void Tableau::settle() {
    apply_pending();
    for (auto line = static_cast<Index>(basic_.size()); line-- > 0;) {
        if (basic_[line] == no_index) {
            remove_line(line);
        }
    }
    for (auto place = static_cast<Index>(nonbasic_.size()); place-- > 0;) {
        if (nonbasic_[place] == no_index) {
            remove_place(place);
        }
    }
}

/// Puts the line of the tableau at `next_line()`.
void Tableau::fetch_line(Index line) {
    if (pending_ == most_pending) {
        apply_pending();
    }
    std::copy_n(Strided{base_, stride_}[line], line_blocks(), next_line());
    add_combination(next_line(), line_blocks(), {lines_.data(), stride_},
                    {factors_.data(), height_}, line, pending_);
    scale(next_line(), 1, in_use_.data(), line_blocks());
}

/// Puts the column of the tableau at `next_column()`.
void Tableau::fetch_column(Index place) {
    if (pending_ == most_pending) {
        apply_pending();
    }
    Block* column = next_column();
    const Strided base{base_, stride_};
    for (Index block = 0; block < column_blocks(); ++block) {
        for (Index lane = 0; lane < Block::width; ++lane) {
            column[block].lanes[lane] = base.at(block * Block::width + lane, place);
        }
    }
    for (auto line = static_cast<Index>(basic_.size()); line % Block::width != 0; ++line) {
        entry(column, line) = 0;
    }
    add_combination(column, column_blocks(), {factors_.data(), height_}, {lines_.data(), stride_},
                    place, pending_);
}

void Tableau::follow(const PartialCover& node) {
    assert(followed_ <= node.trail().size());
    if (std::exchange(followed_, node.trail().size()) == node.trail().size()) {
        return;
    }
    for (Index place = 0; place < nonbasic_.size(); ++place) {
        if (const Index column = nonbasic_[place]; column < columns_ && !node.is_free(column)) {
            fix_place(place, node.is_chosen(column) ? 1 : 0);
        }
    }
    for (Index line = 0; line < basic_.size(); ++line) {
        if (const Index column = basic_[line]; column < columns_ && !node.is_free(column)) {
            fix_line(line, node.is_chosen(column) ? 1 : 0);
        }
        if (is_spare(basic_[line], node)) {
            drop_line(line);
        }
    }
    work_ += 2 * (basic_.size() + nonbasic_.size());
}

void Tableau::fix_place(Index place, float value) {
    if (value != 0) {
        fetch_column(place);
        add_multiple(sides_.data(), next_column(), value, column_blocks());
        objective_ += value * entry(costs_.data(), place);
    }
    drop_place(place);
}

void Tableau::fix_line(Index line, float value) {
    const float excess = entry(sides_.data(), line) -= value;
    fetch_line(line);
    const Index place =
        entering_place(next_line(), excess > 0 ? -1 : 1, costs_.data(), line_blocks());
    if (place == no_index) {
        drop_line(line);
    } else {
        pivot(line, place);
        drop_place(place);
    }
}

bool Tableau::optimize(const PartialCover& node, float cutoff, Index max_pivots) {
    const float tolerance =
        cutoff == no_cutoff ? feasibility_tolerance : loose_tolerance(node.problem());
    for (Index pivots = 0; objective_ <= cutoff; ++pivots) {
        if (pivots == max_pivots) {
            return false;
        }
        const Index line = leaving_line(side(0), side(lengths_side), column_blocks(), tolerance);
        if (line == no_index) {
            break;
        }
        fetch_line(line);
        const Index place = entering_place(next_line(), 1, costs_.data(), line_blocks());
        if (place != no_index) {
            pivot(line, place);
        }
        // Without a pivot the line is rounding noise: a node that has not failed is feasible.
        if (place == no_index || is_spare(basic_[line], node)) {
            drop_line(line);
        }
    }
    return true;
}

/// The line must have been fetched.
void Tableau::pivot(Index line, Index place) {
    assert(line < basic_.size() && place < nonbasic_.size() && pending_ < most_pending);
    const float element = entry(next_line(), place);
    assert(std::abs(element) > pivot_tolerance);
    const float inverse = 1 / element;
    fetch_column(place);
    scale(next_line(), -inverse, in_use_.data(), line_blocks());
    // With these two entries the one product also rewrites the pivot's own line and column.
    entry(next_line(), place) = inverse - 1;
    entry(next_column(), line) = element + 1;
    const float cost = entry(costs_.data(), place);
    objective_ -= cost * inverse * entry(sides_.data(), line);
    add_multiple(costs_.data(), next_line(), cost, line_blocks());
    move_sides(sides_.data(), height_, next_column(), column_blocks(), line, -inverse);
    std::swap(basic_[line], nonbasic_[place]);
    work_ += 100 + Ticks{column_blocks() + line_blocks()} * (48 + pending_) / 2;
    ++pending_;
}

void Tableau::drop_line(Index line) {
    basic_[line] = no_index;
    entry(sides_.data(), line) = never_violated;
}

void Tableau::drop_place(Index place) {
    nonbasic_[place] = no_index;
    entry(in_use_.data(), place) = 0;
}

void Tableau::remove_line(Index line) {
    const auto last = static_cast<Index>(basic_.size() - 1);
    if (line != last) {
        std::copy_n(own_line(last), line_blocks(), own_line(line));
    }
    for (Index which = 0; which <= lengths_side; ++which) {
        Block* values = side(which);
        entry(values, line) = entry(values, last);
        entry(values, last) = 0;
    }
    basic_[line] = basic_[last];
    basic_.pop_back();
}

void Tableau::remove_place(Index place) {
    const auto last = static_cast<Index>(nonbasic_.size() - 1);
    const auto move_last = [place, last](Block* line) {
        entry(line, place) = entry(line, last);
        entry(line, last) = 0;
    };
    for (Index line = 0; line < basic_.size(); ++line) {
        move_last(own_line(line));
    }
    move_last(costs_.data());
    move_last(in_use_.data());
    nonbasic_[place] = nonbasic_[last];
    nonbasic_.pop_back();
    work_ += basic_.size();
}

Ticks Tableau::take_work() { return std::exchange(work_, 0); }

}  // namespace knightgraph::set_cover
