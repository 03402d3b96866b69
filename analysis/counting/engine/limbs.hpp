// Counts of any size, as the tables of a sweep hold them.
#pragma once

#include <cstdint>
#include <vector>

namespace knightgraph::counting {

__extension__ using Uint128 = unsigned __int128;

using Limb = std::uint64_t;
/// A count in base 2^64, least significant limb first.
using Limbs = std::vector<Limb>;

}  // namespace knightgraph::counting
