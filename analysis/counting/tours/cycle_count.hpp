// The ways to count the Hamiltonian cycles of a network. All throw `StoppedError` at a limit.
#pragma once

#include <cstddef>
#include <optional>

#include "analysis/counting/engine/limbs.hpp"
#include "analysis/counting/engine/memory_share.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/halves.hpp"
#include "analysis/counting/tours/network.hpp"

namespace knightgraph::counting {

/// Large enough to outweigh a task's searches, and small enough for its output to stay in the
/// cache.
inline constexpr std::size_t default_task_states = std::size_t{1} << 15U;

inline constexpr std::size_t most_sweep_slots = WideFrontier::Key::slots;
inline constexpr std::size_t most_meeting_slots = NarrowFrontier::Key::slots;

/// `schedule` holds every move, and is at most `most_sweep_slots` wide.
/// Every vertex must have two moves or more.
Limbs count_by_sweep(const Network& network, const Schedule& schedule, Resources& resources,
                     std::size_t task_states = default_task_states);

/// Returns nothing if a half is wider than `most_meeting_slots`, or its counts outgrow one limb.
std::optional<Limbs> count_by_meeting(const Network& network, const Halves& halves,
                                      Resources& resources,
                                      std::size_t task_states = default_task_states);

/// For a small graph, however wide. Returns nothing if it is too large.
std::optional<Limbs> count_by_subsets(const Network& network, Budget& budget);

}  // namespace knightgraph::counting
