// Counts the pairs of perfect matchings, one from each of two weighted sets, whose union is one
// cycle.
//
// If the first matching pairs the lowest point with point j, contracting that pair in the second
// leaves the same question on two points fewer. Contracting the whole second set at once merges its
// duplicates, which is far cheaper than trying every pair.
//
// A set is a dense array of weights, indexed by rank. A matching's rank is a mixed-radix number
// whose digits say, again and again, which of the remaining points the lowest remaining one is
// paired with. So the matchings that share a first pair are a slice of the array, ranked like those
// of two points fewer.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "analysis/counting/tours/frontier.hpp"

namespace knightgraph::counting {

/// Twelve points have 10,395 matchings; the tables for fourteen would not stay in the cache.
inline constexpr unsigned most_dense_points = 12;

/// (points - 1)!!, for an even number of points.
constexpr std::size_t matching_count(unsigned points) {
    std::size_t count = 1;
    for (unsigned factor = 3; factor < points; factor += 2) {
        count *= factor;
    }
    return count;
}

/// The rank of the matching that pairs each point with `mate_of(point)`.
template <class MateOf>
std::size_t matching_rank(unsigned points, const MateOf& mate_of) {
    // A default build may not assume an instruction that counts bits.
    static constexpr auto bits_set = [] {
        std::array<std::uint8_t, 1U << most_dense_points> table{};
        for (unsigned mask = 0; mask < table.size(); ++mask) {
            table[mask] = static_cast<std::uint8_t>(std::popcount(mask));
        }
        return table;
    }();
    std::size_t rank = 0;
    unsigned remaining = (1U << points) - 1;
    for (; points > 2; points -= 2) {
        const unsigned mate = 1U << mate_of(static_cast<unsigned>(std::countr_zero(remaining)));
        remaining &= remaining - 1;
        rank = (rank * (points - 1)) + bits_set[remaining & (mate - 1)];
        remaining ^= mate;
    }
    return rank;
}

/// What each contraction does to each rank. Threads share one.
class Contractions {
public:
    explicit Contractions(unsigned most_points);

    /// By rank: the rank after joining point 0 to `partner`, or matching_count(points - 2) if they
    /// were mates.
    [[nodiscard]] const std::uint16_t* row(unsigned points, unsigned partner) const {
        return &tables_[points / 2][(partner - 1) * matching_count(points)];
    }

private:
    std::array<std::vector<std::uint16_t>, (most_dense_points / 2) + 1> tables_;
};

/// The sum of first[a] * second[b] over the ranks a and b that make one cycle.
/// The weights of each set must add up to less than 2^64.
Uint128 count_single_cycles(const Contractions& contractions, unsigned points,
                            const std::uint64_t* first, const std::uint64_t* second);

}  // namespace knightgraph::counting
