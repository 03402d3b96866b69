#pragma once

// What the commands `dominate` and `independent` share.

#include <functional>
#include <string_view>
#include <vector>

#include <knightgraph/placement.hpp>

#include "src/app/cli/invocation.hpp"

namespace knightgraph::cli {

/// `own`, then the options to count, list and write a model. `extreme` is "minimum" or "maximum".
[[nodiscard]] std::vector<Option> placement_options(std::vector<Option> own,
                                                    const std::string& extreme);

/// If the command line asks for a model, has `write` write it. True if it asks for no more.
bool write_requested_model(Invocation& call,
                           const std::function<void(Output&, ModelFormat)>& write);

/// Draws the pieces on the board and names their squares, unless that would flood a terminal.
void print_placement(Invocation& call, const std::vector<Vertex>& squares);

/// Prints the counts and the list, if they were asked for.
void print_optimal_sets(Invocation& call, const OptimalSets& optimal, std::string_view extreme,
                        StopReason stop);

}  // namespace knightgraph::cli
