#pragma once

// Vertices in text for people: as squares, or by their ids.

#include <string>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/graph.hpp>

namespace knightgraph::cli {

/// `vertex_name`, but in any dimension a square by its name, so that a list of them reads back.
[[nodiscard]] std::string listed_name(const Graph& graph, Vertex vertex);

/// "3 squares", or without a board "3 vertices".
[[nodiscard]] std::string counted_vertices(const Graph& graph, std::uint64_t count);

/// "squares" or "vertices".
[[nodiscard]] const char* vertices_word(const Graph& graph);

}  // namespace knightgraph::cli
