// Counts of any size, as the tables of a sweep hold them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace knightgraph::counting {

__extension__ using Uint128 = unsigned __int128;

using Limb = std::uint64_t;
/// A count in base 2^64, least significant limb first.
using Limbs = std::vector<Limb>;

/// What a table holds for each state: a count for each size from 0, or one for all sizes.
struct CountShape {
    std::size_t terms = 1;
    std::size_t limbs = 1;  ///< Of each term.

    [[nodiscard]] std::size_t stride() const { return terms * limbs; }
    friend bool operator==(const CountShape&, const CountShape&) = default;
};

/// Calls `work(length)`, with a constant if the length is small, so that its loops unroll.
template <class Work>
void with_known_length(std::size_t length, const Work& work) {
    switch (length) {
        case 1:
            return work(std::integral_constant<std::size_t, 1>{});
        case 2:
            return work(std::integral_constant<std::size_t, 2>{});
        case 3:
            return work(std::integral_constant<std::size_t, 3>{});
        case 4:
            return work(std::integral_constant<std::size_t, 4>{});
        default:
            return work(length);
    }
}

/// Returns the carry.
template <class Length>
Limb add_limbs(Limb* sum, const Limb* term, Length limbs) {
    Limb carry = 0;
    for (std::size_t limb = 0; limb < limbs; ++limb) {
        const Uint128 wide = Uint128{sum[limb]} + term[limb] + carry;
        sum[limb] = static_cast<Limb>(wide);
        carry = static_cast<Limb>(wide >> 64U);
    }
    return carry;
}

/// Copies the counts of so many states. The target has no fewer limbs, and any terms that it lacks
/// must be zero.
inline void reshape(const Limb* source, CountShape from, Limb* target, CountShape to,
                    std::size_t states) {
    if (from == to) {
        std::copy_n(source, states * to.stride(), target);
        return;
    }
    std::fill_n(target, states * to.stride(), 0);
    const std::size_t terms = std::min(from.terms, to.terms);
    const std::size_t run = from.limbs == to.limbs ? terms : 1;
    for (std::size_t state = 0; state < states; ++state) {
        for (std::size_t term = 0; term < terms; term += run) {
            std::copy_n(source + (state * from.stride()) + (term * from.limbs), run * from.limbs,
                        target + (state * to.stride()) + (term * to.limbs));
        }
    }
}

}  // namespace knightgraph::counting
