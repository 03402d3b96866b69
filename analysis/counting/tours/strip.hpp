// The tours of every length of a strip, from one sweep along the longest.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/memory_share.hpp"
#include "analysis/counting/tours/network.hpp"
#include "src/core/big_arithmetic.hpp"

namespace knightgraph::counting {

/// Boards of one leaper that differ only in their growing length. A column is all the squares at
/// one place along the strip.
struct TourStrip {
    std::size_t axis = 0;
    std::size_t column_size = 0;
    std::size_t reach = 0;  ///< No move crosses more columns.
    std::vector<std::size_t> lengths;
};

/// The strip that the graphs are, if it is long enough for a sweep along it to be the best.
[[nodiscard]] std::optional<TourStrip> tour_strip_of(std::span<const Graph> graphs);

struct StripCounts {
    std::vector<BigNumber> counts;  ///< Of the lengths that are finished; 0 for a single square.
    std::optional<TransferBound> transfer;
};

/// `network` is that of the longest board, with no colours. Fills `result` as it goes, so a limit
/// loses nothing. Does nothing if the strip is too wide.
void count_along_strip(const TourStrip& strip, const Graph& longest, Network network,
                       Resources& resources, StripCounts& result);

}  // namespace knightgraph::counting
