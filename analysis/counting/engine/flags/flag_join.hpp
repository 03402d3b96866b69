// Where two sweeps over flags meet in the middle: the sum, over the states that both tables have,
// of the product of their counts.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/counting/engine/flags/flag_stage.hpp"

namespace knightgraph::counting {

/// Scratch space for joins, and the sum so far. Use one a thread. Neither table repeats a state.
template <std::size_t Words>
class FlagJoin {
public:
    using Buckets = std::vector<Bucket<FlagFrontier<Words>>>;

    FlagJoin(std::size_t first_limbs, std::size_t second_limbs)
        : first_limbs_(first_limbs),
          second_limbs_(second_limbs),
          sum_(first_limbs + second_limbs + 1) {}

    /// Joins one part of each table.
    void add(const Buckets& first, const Buckets& second) {
        std::size_t states = 1;
        for (const auto& bucket : first) {
            states += bucket.size;
        }
        cells_.assign(std::bit_ceil(3 * states), {});
        for (const auto& bucket : first) {
            for (std::size_t index = 0; index < bucket.size; ++index) {
                cell_of(bucket.keys[index]) = {bucket.keys[index],
                                               bucket.counts + (index * first_limbs_)};
            }
        }
        for (const auto& bucket : second) {
            for (std::size_t index = 0; index < bucket.size; ++index) {
                if (const Limb* count = cell_of(bucket.keys[index]).count) {
                    add_product(count, bucket.counts + (index * second_limbs_));
                }
            }
        }
    }

    [[nodiscard]] const Limbs& sum() const { return sum_; }

private:
    struct Cell {
        FlagBits<Words> key;
        const Limb* count = nullptr;
    };

    Cell& cell_of(const FlagBits<Words>& key) {
        const std::size_t mask = cells_.size() - 1;
        std::size_t cell = key.hash() >> std::countl_zero(mask);
        while (cells_[cell].count != nullptr && cells_[cell].key != key) {
            cell = (cell + 1) & mask;
        }
        return cells_[cell];
    }

    void add_product(const Limb* first, const Limb* second) {
        for (std::size_t row = 0; row < first_limbs_; ++row) {
            Uint128 carry = 0;
            for (std::size_t limb = 0; limb < second_limbs_ || carry != 0; ++limb) {
                carry += limb < second_limbs_ ? Uint128{first[row]} * second[limb] : 0;
                carry += sum_[row + limb];
                sum_[row + limb] = static_cast<Limb>(carry);
                carry >>= 64U;
            }
        }
    }

    std::size_t first_limbs_;
    std::size_t second_limbs_;
    Limbs sum_;
    std::vector<Cell> cells_;
};

}  // namespace knightgraph::counting
