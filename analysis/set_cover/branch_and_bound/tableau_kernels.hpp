// The vector loops of the dual simplex. Sums run lane by lane in a fixed order, so every
// instruction set takes the same pivots.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "analysis/set_cover/branch_and_bound/tableau.hpp"
#include "src/core/vectorize.hpp"

namespace knightgraph::set_cover {

inline constexpr float pivot_tolerance = 2e-3F;
inline constexpr float cost_tolerance = 2e-5F;
inline constexpr float negligible = 1e-5F;
inline constexpr Index random_sides = 24;
inline constexpr Index lengths_side =
    random_sides + 1;  ///< the sum of their squares comes after them

/// Vectors of blocks at equal distances.
struct Strided {
    const Block* first;
    Index stride;

    [[nodiscard]] const Block* operator[](Index index) const {
        return first + std::size_t{index} * stride;
    }
    [[nodiscard]] float at(Index index, Index place) const {
        return (*this)[index][place / Block::width].lanes[place % Block::width];
    }
};

/// The floats of one register, for the kernels whose sums must stay in registers.
template <int Doubles>
struct Register {
    // NOLINTNEXTLINE(modernize-use-using): GCC ignores the attribute on an alias.
    typedef float Floats __attribute__((vector_size(8 * Doubles), may_alias));
    static constexpr Index per_block = Block::width / (2 * Doubles);

    static Floats* in(Block* blocks) { return reinterpret_cast<Floats*>(blocks); }
    static const Floats* in(const Block* blocks) { return reinterpret_cast<const Floats*>(blocks); }
};

/// Adds to `target` each of `count` vectors, times the entry at `place` of its own `weights`.
inline void add_combination(Block* target, Index blocks, Strided vectors, Strided weights,
                            Index place, Index count) {
    vectorized([=](auto width) {
        using Lanes = Register<width()>;
        constexpr Index together = 4;
        for (Index first = 0; first < count; first += together) {
            std::array<float, together> factors{};
            std::array<const Block*, together> sources{};
            for (Index term = 0; term < together; ++term) {
                const Index index = std::min(first + term, count - 1);
                factors[term] = index == first + term ? weights.at(index, place) : 0;
                sources[term] = vectors[index];
            }
            for (Index part = 0; part < blocks * Lanes::per_block; ++part) {
                Lanes::in(target)[part] += (factors[0] * Lanes::in(sources[0])[part] +
                                            factors[1] * Lanes::in(sources[1])[part]) +
                                           (factors[2] * Lanes::in(sources[2])[part] +
                                            factors[3] * Lanes::in(sources[3])[part]);
            }
        }
        // Rounding noise would otherwise dwindle into subnormal numbers, which are slow.
        for (Index block = 0; block < blocks; ++block) {
#pragma omp simd
            for (Index lane = 0; lane < Block::width; ++lane) {
                const float sum = target[block].lanes[lane];
                target[block].lanes[lane] = std::abs(sum) > negligible ? sum : 0;
            }
        }
    });
}

inline constexpr Index tile_lines = 8;

/// For `tile_lines` lines from `first`: target = base + the sum of `count` factors times lines.
inline void add_products(Block* target, Strided base, Index first, Index blocks, Strided factors,
                         Strided lines, Index count) {
    vectorized([=](auto width) {
        using Lanes = Register<width()>;
        for (Index part = 0; part < blocks * Lanes::per_block; ++part) {
            // NOLINTNEXTLINE(*-avoid-c-arrays): a template argument would lose the attributes.
            typename Lanes::Floats sums[tile_lines];
#pragma GCC unroll 8
            for (Index line = 0; line < tile_lines; ++line) {
                sums[line] = Lanes::in(base[first + line])[part];
            }
            for (Index term = 0; term < count; ++term) {
                const auto source = Lanes::in(lines[term])[part];
                const float* factor =
                    &factors[term][first / Block::width].lanes[first % Block::width];
#pragma GCC unroll 8
                for (Index line = 0; line < tile_lines; ++line) {
                    sums[line] += factor[line] * source;
                }
            }
#pragma GCC unroll 8
            for (Index line = 0; line < tile_lines; ++line) {
                Lanes::in(target + std::size_t{first + line} * base.stride)[part] = sums[line];
            }
        }
    });
}

inline void add_multiple(Block* target, const Block* source, float factor, Index blocks) {
    vectorized([=](auto width) {
        using Lanes = Register<width()>;
        for (Index part = 0; part < blocks * Lanes::per_block; ++part) {
            Lanes::in(target)[part] += factor * Lanes::in(source)[part];
        }
    });
}

/// The highest score of each lane, and the first block that has it.
struct Leaders {
    Block scores{};
    std::array<Index, Block::width> blocks{};

    [[gnu::always_inline]] void offer(Index block, Index lane, float score) {
        const bool is_better = score > scores.lanes[lane];
        blocks[lane] = is_better ? block : blocks[lane];
        scores.lanes[lane] = is_better ? score : scores.lanes[lane];
    }

    [[nodiscard, gnu::always_inline]] float best_score() const {
        // Floats that are not negative sort as their bits.
        std::int32_t best = 0;
#pragma omp simd reduction(max : best)
        for (Index lane = 0; lane < Block::width; ++lane) {
            const auto bits = std::bit_cast<std::int32_t>(scores.lanes[lane]);
            best = best > bits ? best : bits;
        }
        return std::bit_cast<float>(best);
    }

    /// `no_index` unless its score is above `floor`.
    [[nodiscard, gnu::always_inline]] Index winner(float floor) const {
        const float best = best_score();
        Index first = no_index;
#pragma omp simd reduction(min : first)
        for (Index lane = 0; lane < Block::width; ++lane) {
            const Index place = blocks[lane] * Block::width + lane;
            const Index tied = place | (scores.lanes[lane] == best ? 0 : no_index);
            first = first < tied ? first : tied;
        }
        return best > floor ? first : no_index;
    }
};

/// Steepest edge: the line whose violation is largest for its length, among those beyond
/// `tolerance`.
inline Index leaving_line(const Block* values, const Block* squared_lengths, Index blocks,
                          float tolerance) {
    return vectorized([=](auto /*width*/) {
        Leaders leaders;
        for (Index block = 0; block < blocks; ++block) {
#pragma omp simd
            for (Index lane = 0; lane < Block::width; ++lane) {
                const float value = values[block].lanes[lane];
                const float violation = value < -tolerance ? value : 0;
                const float length = squared_lengths[block].lanes[lane] + negligible;
                leaders.offer(block, lane, violation * violation / length);
            }
        }
        return leaders.winner(0);
    });
}

/// Harris's ratio test: the largest pivot among those that keep the costs almost non-negative.
/// The entries of `line` count `sign` times.
inline Index entering_place(const Block* line, float sign, const Block* costs, Index blocks) {
    return vectorized([=](auto /*width*/) {
        Leaders rates;
        for (Index block = 0; block < blocks; ++block) {
#pragma omp simd
            for (Index lane = 0; lane < Block::width; ++lane) {
                const float pivot = sign * line[block].lanes[lane];
                const float rate = pivot / (std::abs(costs[block].lanes[lane]) + cost_tolerance);
                rates.offer(block, lane, pivot > pivot_tolerance ? rate : 0);
            }
        }
        const float rate = rates.best_score();
        Leaders pivots;
        for (Index block = 0; block < blocks; ++block) {
#pragma omp simd
            for (Index lane = 0; lane < Block::width; ++lane) {
                const float pivot = sign * line[block].lanes[lane];
                pivots.offer(block, lane,
                             pivot >= rate * std::abs(costs[block].lanes[lane]) ? pivot : 0);
            }
        }
        return pivots.winner(pivot_tolerance);
    });
}

/// Multiplies each entry of `line` by `factor` and by that of `mask`.
inline void scale(Block* line, float factor, const Block* mask, Index blocks) {
    vectorized([=](auto width) {
        using Lanes = Register<width()>;
        for (Index part = 0; part < blocks * Lanes::per_block; ++part) {
            Lanes::in(line)[part] *= factor * Lanes::in(mask)[part];
        }
    });
}

/// Adds to each side its own multiple of `factors`: its entry at `line`, times `rate`.
inline void move_sides(Block* sides, Index height, const Block* factors, Index blocks, Index line,
                       float rate) {
    vectorized([=](auto width) {
        using Lanes = Register<width()>;
        std::array<float, random_sides + 1> steps{};
        for (Index side = 0; side <= random_sides; ++side) {
            steps[side] = rate * Strided{sides, height}.at(side, line);
        }
        for (Index part = 0; part < blocks * Lanes::per_block; ++part) {
            const auto factor = Lanes::in(factors)[part];
            Lanes::in(sides)[part] += steps[0] * factor;
            typename Lanes::Floats squares{};
            for (Index side = 1; side <= random_sides; ++side) {
                const auto moved = Lanes::in(sides + std::size_t{side} * height)[part] +=
                    steps[side] * factor;
                squares += moved * moved;
            }
            Lanes::in(sides + std::size_t{lengths_side} * height)[part] = squares;
        }
    });
}

}  // namespace knightgraph::set_cover
