#pragma once

// The checkpoint and the executor of a search for a placement.

#include <cstdint>
#include <string>
#include <string_view>

#include <knightgraph/placement.hpp>

#include "analysis/set_cover/progress/journal.hpp"

namespace knightgraph::placement {

struct LongRun {
    std::string question;  ///< All but the graph and the seed that a checkpoint depends on.
    std::uint64_t seed = 0;
    bool counts = false;
    std::string checkpoint;
    SubproblemExecutor executor;
};

/// The journal of a search, with the progress in its checkpoint. Throws `StoppedError` at a limit.
[[nodiscard]] set_cover::Journal open_journal(const Graph& graph, const LongRun& run,
                                              Budget& budget);

}  // namespace knightgraph::placement
