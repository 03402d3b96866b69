// The ways to count the Hamiltonian cycles of a network. All throw `StoppedError` at a limit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "analysis/counting/engine/limbs.hpp"
#include "analysis/counting/engine/memory_share.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/halves.hpp"
#include "analysis/counting/tours/network.hpp"

namespace knightgraph::counting {

/// Large enough to outweigh a task's searches, and small enough for its output to stay in the
/// cache.
inline constexpr std::size_t default_task_states = std::size_t{1} << 15U;

// Up to these, a wide board is told from a strip within a second. A strip this long takes many
// minutes, since a count's digits, like its steps, grow with the length.
inline constexpr Vertex most_counted_squares = 2'000'000;
inline constexpr double most_counted_arcs = 20e6;

inline constexpr std::size_t most_sweep_slots = WideFrontier::Key::slots;
inline constexpr std::size_t most_meeting_slots = NarrowFrontier::Key::slots;

/// `schedule` holds every move, and is at most `most_sweep_slots` wide.
/// Every vertex must have two moves or more.
Limbs count_by_sweep(const Network& network, const Schedule& schedule, Resources& resources,
                     std::size_t task_states = default_task_states);

/// One of so many parts of a meeting, whose counts add up to the whole.
struct JoinShare {
    std::uint64_t index = 0;
    std::uint64_t count = 1;
};

/// Returns nothing if a half is wider than `most_meeting_slots`, or its counts outgrow one limb.
std::optional<Limbs> count_by_meeting(const Network& network, const Halves& halves,
                                      Resources& resources,
                                      std::size_t task_states = default_task_states,
                                      JoinShare share = {});

/// For a small graph, however wide. Returns nothing if it is too large.
std::optional<Limbs> count_by_subsets(const Network& network, Budget& budget);

/// The number of cycles that a motion of the network fixes. `orders` are good orders of its
/// squares. Returns nothing if the sweep would be wider than `most_sweep_slots`.
std::optional<Limbs> count_fixed_by(const Permutation& motion, const Network& network,
                                    std::span<const std::vector<Vertex>> orders,
                                    Resources& resources);

/// Motions that fix equally many tours.
struct MotionClass {
    Permutation motion;
    std::size_t size = 0;
};

/// The conjugacy classes of a group of permutations, but for the identity's.
std::vector<MotionClass> conjugacy_classes(std::span<const Permutation> group, Meter& meter);

}  // namespace knightgraph::counting
