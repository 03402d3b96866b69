// A sweep that lets cycles close on its way takes their counts out of the layer, so that they do
// not go on to begin a second cycle.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "analysis/counting/engine/layer.hpp"
#include "src/core/big_arithmetic.hpp"

namespace knightgraph::counting {

inline BigNumber number_of(std::span<const Limb> limbs) {
    BigNumber number;
    if (!limbs.empty()) {
        import_bits(number, limbs.begin(), limbs.end(), 0, false);
    }
    return number;
}

inline Limbs limbs_of(const BigNumber& number) {
    Limbs limbs;
    export_bits(number, std::back_inserter(limbs), 64, false);
    return limbs;
}

/// Keeps the numbers in the checkpoint while the entry is open.
inline Journal::Entry keep_numbers(Journal& journal, std::vector<BigNumber>& numbers) {
    return {journal, Fingerprint().add("numbers"),
            [&](PayloadReader& reader) {
                numbers.resize(reader.get_length(1));
                for (BigNumber& number : numbers) {
                    number = number_of(reader.get_all<Limb>());
                }
            },
            [&numbers](PayloadWriter& writer) {
                writer.put(std::uint64_t{numbers.size()});
                for (const BigNumber& number : numbers) {
                    writer.put_all(limbs_of(number));
                }
            }};
}

/// The count of a bucket with no open path, which holds one state. Leaves `rest` in its place.
template <class Frontier>
BigNumber harvest(Chunk<Frontier>& chunk, std::size_t bucket, std::size_t limbs, Limb rest = 0) {
    const auto count = std::span(chunk.counts).subspan(chunk.starts[bucket] * limbs, limbs);
    BigNumber number = number_of(count) - rest;
    std::ranges::fill(count, 0);
    count.front() = rest;
    return number;
}

}  // namespace knightgraph::counting
