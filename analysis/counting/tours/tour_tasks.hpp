// The tasks that a count of tours hands to an executor.
#pragma once

#include <optional>

#include "analysis/counting/engine/remote.hpp"
#include "analysis/counting/tours/halves.hpp"

namespace knightgraph::counting {

/// Whether there is an executor, and the join is long enough to share.
bool is_worth_meeting_remotely(const Halves& halves, const Resources& resources);

/// `count_by_meeting` as a few tasks. The tables are too large to send, so each task sweeps the
/// halves for itself, and then does its share of the join, which is most of the work.
std::optional<Limbs> meet_remotely(const Network& network, const Halves& halves,
                                   Resources& resources);

/// Does a task of the kind `tour_step` or `tour_join`.
void run_tour_task(TaskKind kind, PayloadReader& task, PayloadWriter& result, Resources& resources);

}  // namespace knightgraph::counting
