#pragma once

// The explorer's data in parts, so that a server need not keep the quick ones waiting for the slow.

#include <knightgraph/explorer.hpp>

namespace knightgraph {

enum class ExplorerPart {
    all,
    board,  ///< The moves, the searches and Warnsdorff's walks.
    tours,  ///< Full tours, or the reasons against them, where the rule stalls.
    domination,
};

/// Throws unless the explorer can show a board of these sizes.
void require_explorable(const Board& board);

/// Some of the keys that `explore` gives.
[[nodiscard]] Exploration explore_part(const Graph& graph, ExplorerPart part,
                                       const ExploreOptions& options, const Control& control);
[[nodiscard]] Exploration explore_part(const InfiniteBoard& board, ExplorerPart part,
                                       const ExploreOptions& options, const Control& control);

}  // namespace knightgraph
