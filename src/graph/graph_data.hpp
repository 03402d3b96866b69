#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/graph/facts.hpp"
#include "src/graph/move_rules.hpp"
#include "src/graph/storage/compact_graph.hpp"
#include "src/graph/twisted_rules.hpp"

namespace knightgraph::detail {

struct StoredList;

struct GraphData {
    /// Where the edges come from: a list, or rules of movement.
    std::variant<CompactGraph, MoveRules, TwistedRules> adjacency;
    Vertex vertex_count = 0;
    std::uint64_t degree_bound = 0;
    Storage storage = Storage::compressed_rows;
    Facts facts;

    std::optional<Board> board;
    std::optional<Numbering> numbering;  ///< With a board.
    std::optional<Piece> piece;

    std::vector<std::string> ids;  ///< By vertex; empty if the user gave none.
    std::uint32_t first_id = 0;
    std::shared_ptr<const Attributes> attributes;

    static constexpr std::uint64_t unknown = ~std::uint64_t{0};
    mutable std::atomic<std::uint64_t> edge_count = unknown;

    // Built on first use, so that a fast path that needs no edges does not pay for them.
    mutable std::once_flag list_built;
    mutable std::shared_ptr<const StoredList> list;

    void set_board(Board squares);
    /// Makes the edges those of the piece on the board.
    void set_piece(const Piece& moves, Storage wanted);
    /// Replaces `neighbors` with those of the vertex, ascending, without the adjacency list.
    void list_neighbors(Vertex vertex, std::vector<Vertex>& neighbors) const;
};

/// Builds the adjacency list unless that is done.
const StoredList& stored_list(const Graph& graph, const Control& control = {});

void list_stored_neighbors(const Graph& graph, Vertex vertex, std::vector<Vertex>& neighbors);

/// The piece whose moves on the board are exactly these edges, if there is one. Of several, it is
/// `likely`, or else the first that has a name.
[[nodiscard]] std::optional<Piece> recognize_piece(const CompactGraph& edges, const Board& board,
                                                   const std::optional<Piece>& likely,
                                                   Budget& budget);

/// Returns `use(rules)`, for the rules of a graph that has a piece.
template <typename Use>
decltype(auto) with_rules(const Graph& graph, Use use) {
    const auto* twisted = std::get_if<TwistedRules>(&graph.data().adjacency);
    return twisted != nullptr ? use(*twisted) : use(move_rules(graph));
}

/// The facts of a piece's graph, from its rules of movement; null on a twisted board.
[[nodiscard]] Facts facts_of(const Board& board, const Piece& piece, const MoveRules* rules);

}  // namespace knightgraph::detail
