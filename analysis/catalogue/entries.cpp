#include "analysis/catalogue/entries.hpp"

#include <algorithm>

#include <knightgraph/text.hpp>

#include "src/board/square_text.hpp"

namespace knightgraph {

Entries all_entries() {
    Entries entries;
    add_basic_entries(entries);
    add_planarity_entries(entries);
    add_distance_entries(entries);
    add_structure_entries(entries);
    add_placement_entries(entries);
    add_spectral_entries(entries);
    add_tour_entries(entries);
    return entries;
}

Finding exact(Value value, std::string note) {
    Finding finding;
    finding.value = std::move(value);
    finding.note = std::move(note);
    return finding;
}

Finding unresolved(StopReason stop, Value lower, Value upper) {
    Finding finding;
    finding.stop = stop;
    finding.lower = std::move(lower);
    finding.upper = std::move(upper);
    return finding;
}

std::string vertex_name(const Graph& graph, Vertex vertex) {
    if (graph.has_board()) {
        return square_text(graph.square(vertex));
    }
    std::string id = graph.id(vertex);
    const auto is_blank_or_control = [](unsigned char byte) { return byte <= ' ' || byte == 0x7f; };
    return id.empty() || std::any_of(id.begin(), id.end(), is_blank_or_control) ? quote(id) : id;
}

std::string square_names(const Graph& graph, const std::vector<Vertex>& vertices) {
    constexpr std::size_t most_shown = 12;
    std::string names;
    for (std::size_t index = 0; index < std::min(vertices.size(), most_shown); ++index) {
        names += index > 0 ? " " : "";
        names += vertex_name(graph, vertices[index]);
    }
    return vertices.size() > most_shown ? names + " ..." : names;
}

Attribute::Column integer_column(const std::vector<std::uint32_t>& values) {
    std::vector<std::int64_t> column(values.size());
    std::transform(values.begin(), values.end(), column.begin(), [](std::uint32_t value) {
        return value == undefined_entry ? undefined_integer : std::int64_t{value};
    });
    return column;
}

}  // namespace knightgraph
