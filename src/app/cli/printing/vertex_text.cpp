#include "src/app/cli/printing/vertex_text.hpp"

#include <knightgraph/text.hpp>

namespace knightgraph::cli {

std::string listed_name(const Graph& graph, Vertex vertex) {
    return graph.has_board() ? graph.name(vertex) : vertex_name(graph, vertex);
}

std::string counted_vertices(const Graph& graph, std::uint64_t count) {
    return counted(count, graph.has_board() ? "square" : "vertex", vertices_word(graph));
}

const char* vertices_word(const Graph& graph) { return graph.has_board() ? "squares" : "vertices"; }

}  // namespace knightgraph::cli
