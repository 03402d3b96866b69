// The sweep for every kind of object whose state is a set of flags.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/flags/flag_plan.hpp"
#include "analysis/counting/engine/limbs.hpp"
#include "analysis/counting/engine/memory_share.hpp"

namespace knightgraph::counting {

/// A count for each size, or one for all.
using Terms = std::vector<Limbs>;

/// What a sweep has found so far.
struct Findings {
    std::vector<Terms> counts;  ///< One for each stop.
    std::optional<TransferBound> transfer;
};

struct FlagSweepOptions {
    std::string task = {};  ///< For progress reports.
    bool by_size = false;
    /// If the graphs are evenly spaced lengths of one strip: the most vertices that a move can pass
    /// in the order, however long the strip is.
    std::optional<std::uint64_t> reach = {};
    /// About how many states take their steps together, within the processor's cache.
    std::size_t part_states = 2048;
};

/// Adds the counts that `findings` lacks. `flags` is the width of the planner's flags at its end.
/// Throws `StoppedError` at a limit.
void sweep_flags(const Course& course, const KindFactory& kind, std::size_t flags,
                 const FlagSweepOptions& options, Resources& resources, Findings& findings);

/// Does a task of the kind `TaskKind::flag_stage`.
void run_flag_task(PayloadReader& task, PayloadWriter& result, Resources& resources);

}  // namespace knightgraph::counting
