#pragma once

#include <cstdint>
#include <memory>

#include "analysis/set_cover/progress/journal.hpp"

namespace knightgraph::set_cover {

/// A search for a cover without conflicts, whose bound rises only with its `evidence`. It starts
/// from the solution of `bounds`. `problem` and `evidence` must outlive it.
[[nodiscard]] std::unique_ptr<PartSearch> make_prover(const Problem& problem, Bounds bounds,
                                                      Evidence& evidence, std::uint64_t seed,
                                                      Budget& budget);

}  // namespace knightgraph::set_cover
