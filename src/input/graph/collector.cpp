#include "src/input/graph/collector.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

namespace knightgraph::graph_input {
namespace {

// At the peak, which comes while the graph is assembled.
constexpr double bytes_an_edge = 20;
constexpr double bytes_a_node = 24;
constexpr double bytes_an_id = sizeof(std::string) + 24;

}  // namespace

Collector::Collector(Reading& reading)
    : node_columns(reading),
      edge_columns(reading),
      graph_columns(reading),
      reading_(&reading),
      slots_(64) {}

Vertex Collector::name_of(std::string_view id) {
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(id));
    Slot& recent = recent_[hash & (recent_.size() - 1)];
    if (recent.hash != hash || recent.name == no_vertex || !same(parts.ids[recent.name], id)) {
        recent = {hash, find_or_add(id, hash)};
    }
    return recent.name;
}

// Open addressing, since a node-based map would double the time and the memory of a large file.
Vertex Collector::find_or_add(std::string_view id, std::uint32_t hash) {
    std::size_t at = hash & (slots_.size() - 1);
    for (; slots_[at].name != no_vertex; at = (at + 1) & (slots_.size() - 1)) {
        if (slots_[at].hash == hash && parts.ids[slots_[at].name] == id) {
            return slots_[at].name;
        }
    }
    reading_->charge(bytes_a_node + bytes_an_id + heap_bytes(id));
    reading_->require_room(bytes_an_id * static_cast<double>(parts.ids.size()));  // To grow.
    const auto name = static_cast<Vertex>(parts.ids.size());
    slots_[at] = {hash, name};
    parts.ids.emplace_back(id);
    node_of_name_.push_back(no_vertex);
    if (2 * parts.ids.size() > slots_.size()) {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            at = slot.hash & (slots_.size() - 1);
            while (slot.name != no_vertex && slots_[at].name != no_vertex) {
                at = (at + 1) & (slots_.size() - 1);
            }
            slots_[at] = slot.name != no_vertex ? slot : slots_[at];
        }
    }
    return name;
}

std::size_t Collector::add_node(std::string_view id) {
    const Vertex name = name_of(id);
    if (node_of_name_[name] != no_vertex) {
        throw InputError(fmt::format("a second node has the id {}; give each its own", quote(id)));
    }
    node_of_name_[name] = static_cast<Vertex>(parts.node_count);
    return parts.node_count++;
}

std::size_t Collector::add_edge(std::string_view source, std::string_view target) {
    const auto known = static_cast<Vertex>(parts.ids.size());
    const Edge edge{name_of(source), name_of(target)};
    for (Vertex name = known; name < parts.ids.size(); ++name) {
        reading_->charge(2.0 * sizeof(early_names_[0]));
        early_names_.emplace_back(name, reading_->place);
    }
    return add_edge(edge);
}

std::size_t Collector::add_edge_and_ends(std::string_view source, std::string_view target) {
    const Edge edge{name_of(source), name_of(target)};
    for (; parts.node_count < parts.ids.size(); ++parts.node_count) {
        node_of_name_[parts.node_count] = static_cast<Vertex>(parts.node_count);
    }
    return add_edge(edge);
}

void Collector::set_edge_id(std::size_t edge, std::string_view id) {
    has_edge_ids_ = has_edge_ids_ || !parse_integer(id.substr(id.starts_with('e') ? 1 : 0));
    if (has_edge_ids_ && !edge_columns["id"].has(edge)) {
        edge_columns["id"].set(edge, id);
    }
}

void Collector::add_numbered_nodes(std::uint64_t count, std::uint32_t first_id,
                                   std::uint64_t edges) {
    if (count > Graph::max_cells || edges > Graph::max_cells) {
        throw TooLargeError(fmt::format(
            "it promises {} {}, and the limit is {}; correct the number, or use a smaller graph",
            std::max(count, edges), count > edges ? "vertices" : "edges", Graph::max_cells));
    }
    reading_->charge(bytes_a_node * static_cast<double>(count));
    reading_->require_room(bytes_an_edge * static_cast<double>(edges));
    parts.node_count = count;
    parts.first_id = first_id;
    parts.edges.reserve(edges);
}

Vertex Collector::numbered_node(std::string_view word) const {
    // Calling `parse_integer`, which allows a sign, for every end would slow reading by a tenth.
    std::uint64_t number = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), number);
    if (read.ec != std::errc{} || read.ptr != word.data() + word.size()) {
        number = static_cast<std::uint64_t>(parse_integer(word).value_or(-1));
    }
    if (number - parts.first_id >= parts.node_count) {
        throw InputError(fmt::format("{} is no vertex; the header allows {}, numbered from {}",
                                     quote(word), parts.node_count, parts.first_id));
    }
    return static_cast<Vertex>(number - parts.first_id);
}

std::size_t Collector::add_edge(Edge edge) {
    reading_->charge(bytes_an_edge);
    parts.edges.push_back(edge);
    return parts.edges.size() - 1;
}

void Collector::add_entry(Edge edge, const Scalar& value) {
    const double number = to_real(value);
    if (!std::isfinite(number)) {
        throw InputError(fmt::format("an entry is {}; write 0 where there is no edge", number));
    }
    if (number == 0) {
        return;
    }
    const std::size_t index = add_edge(edge);
    if (weights_ == nullptr && number != 1) {
        weights_ = &edge_columns["weight"];
        weights_->set_default("1", Declared::integer);
    }
    if (weights_ != nullptr) {
        weights_->set(index, value);
    }
}

void Collector::leave_out(std::string_view what) {
    constexpr std::size_t most_named = 8;
    if (left_out_.size() <= most_named && std::ranges::find(left_out_, what) == left_out_.end()) {
        left_out_.emplace_back(left_out_.size() < most_named ? what : "more");
    }
}

void Collector::put_in_order_of_nodes() {
    for (const auto& [name, place] : early_names_) {
        if (node_of_name_[name] == no_vertex) {
            reading_->place = place;
            throw InputError(
                fmt::format("an edge names the unknown node {}; add the node, or remove the edge",
                            quote(parts.ids[name])));
        }
    }
    std::vector<std::string> ids(parts.ids.size());
    for (std::size_t name = 0; name < ids.size(); ++name) {
        ids[node_of_name_[name]] = std::move(parts.ids[name]);
    }
    parts.ids = std::move(ids);
    for (Edge& edge : parts.edges) {
        edge = {node_of_name_[edge.source], node_of_name_[edge.target]};
    }
}

GraphParts Collector::finish() {
    reading_->place = {};
    if (!early_names_.empty()) {
        put_in_order_of_nodes();
    }
    if (parts.node_count == 0) {
        throw InputError("it holds no nodes; give a graph with at least one");
    }
    parts.attributes.vertices = node_columns.finish(parts.node_count);
    parts.attributes.edges = edge_columns.finish(parts.edges.size());
    for (const Attribute& column : graph_columns.finish(1)) {
        parts.attributes.graph.append(
            column.name,
            std::visit([](const auto& values) { return Value(values[0]); }, column.values));
    }
    if (!left_out_.empty()) {
        reading_->budget().warn("left out of the graph: " + join(left_out_, ", "));
    }
    return std::move(parts);
}

}  // namespace knightgraph::graph_input
