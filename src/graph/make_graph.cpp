#include <algorithm>
#include <cassert>
#include <numeric>

#include <fmt/format.h>

#include <knightgraph/graph.hpp>
#include <knightgraph/text.hpp>

#include "src/core/limits/budget.hpp"
#include "src/graph/graph_data.hpp"

namespace knightgraph {
namespace {

// An adjacency list of this many edges takes milliseconds to build.
constexpr std::uint64_t most_stored_edges = 100'000;
// One square's neighbours are listed in many places, at once and outside the memory limit.
constexpr std::uint64_t most_neighbors = 1'000'000;

void check_edge_list(const EdgeList& list) {
    if (list.vertex_count == 0) {
        throw InputError("the graph has no vertices; give it at least one");
    }
    if (list.vertex_count > Graph::max_cells) {
        throw TooLargeError(fmt::format("the graph has {} vertices; use one of at most {}",
                                        list.vertex_count, Graph::max_cells));
    }
    const auto require_one_each = [&](std::uint64_t count, std::string_view noun) {
        if (count != list.vertex_count) {
            throw InputError(fmt::format("the graph has {} and {}; give one for each vertex",
                                         counted(list.vertex_count, "vertex", "vertices"),
                                         counted(count, noun)));
        }
    };
    if (!list.ids.empty()) {
        require_one_each(list.ids.size(), "id");
    }
    if (list.board) {
        require_one_each(list.board->square_count(), "square");
    }
    for (const Edge edge : list.edges) {
        if (std::max(edge.source, edge.target) >= list.vertex_count) {
            throw InputError(fmt::format("the edge {}-{} leaves the graph; use vertices 0 to {}",
                                         edge.source, edge.target, list.vertex_count - 1));
        }
    }
}

void check_ids_differ(const std::vector<std::string>& ids) {
    // Sorting hashes is several times faster than sorting the text.
    std::vector<std::pair<std::size_t, const std::string*>> hashed;
    hashed.reserve(ids.size());
    for (const std::string& id : ids) {
        hashed.emplace_back(std::hash<std::string>{}(id), &id);
    }
    std::ranges::sort(hashed, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : *a.second < *b.second;
    });
    const auto twice = std::ranges::adjacent_find(hashed, [](const auto& a, const auto& b) {
        return a.first == b.first && *a.second == *b.second;
    });
    if (twice != hashed.end()) {
        throw InputError(
            fmt::format("two vertices have the id {}; give each its own", quote(*twice->second)));
    }
}

Graph finish(std::shared_ptr<detail::GraphData> data, Storage wanted, const Control& control) {
    Graph graph(std::move(data));
    if (wanted == Storage::adjacency_list) {
        detail::stored_list(graph, control);  // It may be large, so the limits must apply.
    }
    return graph;
}

}  // namespace

void detail::GraphData::set_board(Board squares) {
    if (squares.cell_count() > Graph::max_cells) {
        throw TooLargeError(fmt::format("the board {} has {} squares; use one of at most {}",
                                        squares.sizes_text(), squares.cell_count(),
                                        Graph::max_cells));
    }
    vertex_count = static_cast<Vertex>(squares.square_count());
    numbering.emplace(board.emplace(std::move(squares)));
}

void detail::GraphData::set_piece(const Piece& moves, Storage wanted) {
    assert(board);
    degree_bound = board->has_twist()
                       ? adjacency.emplace<TwistedRules>(*board, moves).degree_bound()
                       : adjacency.emplace<MoveRules>(*board, moves).degree_bound();
    if (degree_bound > most_neighbors) {
        throw TooLargeError(fmt::format(
            "on the board {} the piece has up to {} moves from one square, and the limit is {}; "
            "use a shorter board",
            board->sizes_text(), degree_bound, most_neighbors));
    }
    piece = moves;
    facts = facts_of(*board, moves, std::get_if<MoveRules>(&adjacency));
    const std::uint64_t edge_bound = vertex_count * std::max<std::uint64_t>(degree_bound, 2) / 2;
    const bool stores = wanted == Storage::automatic ? edge_bound <= most_stored_edges
                                                     : wanted == Storage::adjacency_list;
    storage = stores ? Storage::adjacency_list : Storage::implicit;
}

Graph make_graph(const Board& board, const Piece& piece, const GraphOptions& options,
                 const Control& control) {
    auto data = std::make_shared<detail::GraphData>();
    data->set_board(board);
    data->set_piece(piece, options.storage);
    return finish(std::move(data), options.storage, control);
}

Graph make_graph(EdgeList list, const GraphOptions& options, const Control& control) {
    check_edge_list(list);
    Budget budget(control);
    budget.require_memory(
        8.0 * static_cast<double>(list.vertex_count + 2 * (list.edges.size() + list.ids.size())),
        "holding the edges of this graph", "use a smaller graph");
    check_ids_differ(list.ids);
    auto data = std::make_shared<detail::GraphData>();
    data->vertex_count = static_cast<Vertex>(list.vertex_count);
    data->ids = std::move(list.ids);
    data->first_id = list.first_id;
    data->attributes = std::move(list.attributes);

    CompactGraph edges(data->vertex_count, list.edges, budget);
    list.edges = std::vector<Edge>();
    data->edge_count = edges.edge_count();
    if (list.board) {
        data->set_board(*list.board);
        if (const auto piece = detail::recognize_piece(edges, *list.board, list.piece, budget)) {
            data->set_piece(*piece, options.storage);
            return finish(std::move(data), options.storage, control);
        }
    }
    if (options.storage == Storage::implicit) {
        throw InputError(
            "the edges of this graph follow no rule of movement, so its storage cannot be "
            "implicit; choose another");
    }
    for (Vertex vertex = 0; vertex < edges.vertex_count(); ++vertex) {
        data->degree_bound = std::max<std::uint64_t>(data->degree_bound, edges.degree(vertex));
    }
    data->adjacency = std::move(edges);
    if (options.storage == Storage::adjacency_list) {
        data->storage = options.storage;
    }
    return finish(std::move(data), options.storage, control);
}

}  // namespace knightgraph
