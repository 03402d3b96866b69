#include "src/graph/facts.hpp"

#include "src/graph/graph_data.hpp"

namespace knightgraph {

const Facts& facts(const Graph& graph) noexcept { return graph.data().facts; }

double mean_degree_bound(const Graph& graph) {
    const CompactGraph* edges = given_edges(graph);
    return edges != nullptr ? static_cast<double>(edges->arc_count()) / graph.vertex_count()
                            : static_cast<double>(graph.degree_bound());
}

Facts facts_of(const Board& board, const Piece& piece) {
    const MoveRules rules(board.without_holes(), piece);
    return detail::facts_of(board, piece, board.has_twist() ? nullptr : &rules);
}

Facts detail::facts_of(const Board& board, const Piece& piece, const MoveRules* rules) {
    Facts known{.has_board_motions = true};
    known.has_box_moves = !board.has_holes();  // Gluing only adds moves.
    if (rules == nullptr) {
        return known;
    }
    known.moves_by_offsets = true;
    known.leaper = piece.is_leaper();
    known.rider = !known.leaper;
    known.unobstructed = !board.has_holes();
    known.flat = !board.has_wrap();
    known.plain_box = known.unobstructed && known.flat;
    known.changes_color = rules->changes_color();
    for (const std::size_t axis : board.wrapped_axes()) {
        known.translation_axes |= known.unobstructed ? 1U << axis : 0U;
    }
    known.vertex_transitive = known.unobstructed && board.is_torus();
    return known;
}

}  // namespace knightgraph
