#pragma once

// The slices of a tree search as bytes, for checkpoints and for other processes.

#include <span>
#include <string>
#include <vector>

#include "analysis/set_cover/branch_and_bound/subtree_search.hpp"
#include "analysis/set_cover/model/round.hpp"

namespace knightgraph::set_cover {

/// Searches a slice by the method that suits its problem.
[[nodiscard]] SubtreeResult search_subtree(const Subproblem& subproblem);

/// What `search_subtree` gives for each of the slices, which differ in their starts alone.
[[nodiscard]] std::vector<SubtreeResult> search_elsewhere(std::span<const Subproblem> slices,
                                                          const Executor& executor);
/// The other end of `search_elsewhere`.
void run_slices(const Problem& problem, PayloadReader& jobs, PayloadWriter& outcomes,
                Budget& budget);

void put_target(PayloadWriter& payload, const Target& target);
[[nodiscard]] Target get_target(PayloadReader& payload);
void put_paths(PayloadWriter& payload, std::span<const Decisions> paths);
[[nodiscard]] std::vector<Decisions> get_paths(PayloadReader& payload, Index columns);
void put_pseudocosts(PayloadWriter& payload, const Pseudocosts& pseudocosts);
[[nodiscard]] Pseudocosts get_pseudocosts(PayloadReader& payload, Index columns);
/// Reads what `put_all` wrote of a string.
[[nodiscard]] std::string get_text(PayloadReader& payload);

}  // namespace knightgraph::set_cover
