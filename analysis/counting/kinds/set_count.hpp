// Counts sets and matchings: chooses the order and the kind, and refuses what cannot fit.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/flags/flag_sweep.hpp"

namespace knightgraph::counting {

/// The axis along which the graphs grow, if they are lengths of one leaper's strip, each a prefix
/// of the next, and one sweep along it is the way to count them.
std::optional<std::size_t> strip_axis(std::span<const Graph> graphs);

/// Adds the counts that `findings` lacks, for one graph or for those that have a `strip_axis`.
/// Throws `StoppedError` at a limit, and `TooLargeError`. `tuning` is for tests.
void count_sets(std::span<const Graph> graphs, const CountOptions& options, Resources& resources,
                Findings& findings, FlagSweepOptions tuning = {});

}  // namespace knightgraph::counting
