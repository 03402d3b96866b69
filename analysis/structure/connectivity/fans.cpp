#include "analysis/structure/connectivity/fans.hpp"

#include <algorithm>
#include <utility>

namespace knightgraph::structure {
namespace {

void forget(std::vector<Vertex>& marked, std::vector<Vertex>& marks) {
    for (const Vertex vertex : marked) {
        marks[vertex] = no_vertex;
    }
    marked.clear();
}

}  // namespace

Fan::Fan(const CompactGraph& its_graph, Budget& budget)
    : graph(its_graph),
      meter(budget),
      parent(graph.vertex_count(), no_vertex),
      is_target_(graph.vertex_count()) {}

Vertex Fan::far_vertex() const {
    constexpr std::size_t long_path = 16;
    return path.size() < long_path ? no_vertex : path[path.size() / 2];
}

std::uint32_t Fan::count(Vertex source, std::uint32_t wanted) {
    std::uint32_t found = restart(source);
    const auto add = [&](std::span<const Vertex> firsts, std::size_t effort) {
        forget(queue, parent);
        path.clear();
        queue.push_back(source);
        parent[source] = source;
        const bool is_added = add_path(source, firsts, effort);
        found += is_added ? 1 : 0;
        return is_added;
    };
    // Where degrees are high, a search through one neighbour is far cheaper than one through all.
    constexpr std::size_t low_degree = 16;
    constexpr std::size_t short_search = 16;
    const auto around = graph.neighbors(source);
    path.clear();
    for (const Vertex first : around) {
        if (found < wanted && is_target(first) && add_edge(source, first)) {
            ++found;
        }
    }
    for (const Vertex& first : around) {
        if (found < wanted && around.size() > low_degree && !is_target(first) && !is_taken(first)) {
            add({&first, 1}, short_search);
        }
    }
    while (found < wanted && add(around, std::size_t{graph.vertex_count()} + 1)) {
    }
    return found;
}

EdgeFan::EdgeFan(const CompactGraph& its_graph, Budget& budget)
    : Fan(its_graph, budget), flow_(2 * graph.edge_count()) {}

std::uint32_t EdgeFan::restart(Vertex /*source*/) {
    for (const std::size_t arc : used_arcs_) {
        flow_[arc] = 0;
    }
    used_arcs_.clear();
    return 0;
}

bool EdgeFan::add_edge(Vertex source, Vertex target) {
    meter.check();
    add_flow(source, target, 1);
    add_flow(target, source, -1);
    return true;
}

bool EdgeFan::add_path(Vertex source, std::span<const Vertex> firsts, std::size_t effort) {
    Vertex target = search(source, firsts);
    for (std::size_t head = 1; target == no_vertex && head < std::min(queue.size(), effort);
         ++head) {
        target = search(queue[head], graph.neighbors(queue[head]));
    }
    for (Vertex vertex = target; vertex != no_vertex && vertex != source; vertex = parent[vertex]) {
        path.push_back(vertex);
        add_flow(parent[vertex], vertex, 1);
        add_flow(vertex, parent[vertex], -1);
    }
    return target != no_vertex;
}

/// Queues the neighbours that the flow leaves open, up to the first target, which it returns.
Vertex EdgeFan::search(Vertex from, std::span<const Vertex> neighbors) {
    meter.check(neighbors.size() + 1);
    std::size_t arc = neighbors.data() - graph.rows().items().data();
    for (const Vertex neighbor : neighbors) {
        if (flow_[arc++] < 1 && parent[neighbor] == no_vertex) {
            parent[neighbor] = from;
            queue.push_back(neighbor);
            if (is_target(neighbor)) {
                return neighbor;
            }
        }
    }
    return no_vertex;
}

void EdgeFan::add_flow(Vertex from, Vertex to, int amount) {
    used_arcs_.push_back(graph.arc(from, to));
    flow_[used_arcs_.back()] += amount;
}

std::vector<Edge> EdgeFan::cut() const {
    std::vector<Edge> edges;
    for (const Vertex vertex : queue) {
        for (const Vertex neighbor : graph.neighbors(vertex)) {
            if (parent[neighbor] == no_vertex) {
                edges.push_back({std::min(vertex, neighbor), std::max(vertex, neighbor)});
            }
        }
    }
    std::sort(edges.begin(), edges.end());
    return edges;
}

VertexFan::VertexFan(const CompactGraph& its_graph, Budget& budget)
    : Fan(its_graph, budget),
      previous_(graph.vertex_count(), no_vertex),
      entered_from_(graph.vertex_count(), no_vertex) {}

/// From the same source as before, each path is kept as far as its first target. Here and below,
/// GCC would leave `push_back` a call, which costs a quarter of the time.
[[gnu::flatten]] std::uint32_t VertexFan::restart(Vertex source) {
    ends_.resize(std::exchange(source_, source) == source ? ends_.size() : 0);
    std::vector<Edge> kept;
    kept.reserve(ends_.empty() ? 0 : used_.size());
    for (Vertex& end : ends_) {
        Vertex first_target = no_vertex;
        for (Vertex vertex = end; vertex != source; vertex = previous_[vertex]) {
            first_target = is_target(vertex) ? vertex : first_target;
        }
        end = first_target;
        for (Vertex vertex = end; vertex != no_vertex && vertex != source;
             vertex = previous_[vertex]) {
            kept.push_back({previous_[vertex], vertex});
        }
    }
    meter.check(used_.size());
    std::erase(ends_, no_vertex);
    forget(used_, previous_);
    for (const auto [from, to] : kept) {
        previous_[to] = from;
        used_.push_back(to);
    }
    return static_cast<std::uint32_t>(ends_.size());
}

[[gnu::flatten]] bool VertexFan::add_edge(Vertex source, Vertex target) {
    meter.check();
    if (is_taken(target)) {
        return false;
    }
    previous_[target] = source;
    used_.push_back(target);
    ends_.push_back(target);
    return true;
}

[[gnu::flatten]] bool VertexFan::add_path(Vertex source, std::span<const Vertex> firsts,
                                          std::size_t effort) {
    forget(entered_, entered_from_);
    Vertex entrance = search(source, firsts, effort);
    for (std::size_t head = 1; entrance == no_vertex && head < std::min(queue.size(), effort);
         ++head) {
        entrance = search(queue[head], graph.neighbors(queue[head]), effort);
    }
    if (entrance == no_vertex) {
        return false;
    }
    ends_.push_back(entrance);
    for (Vertex exit = no_vertex; exit != source; entrance = parent[exit]) {
        exit = entered_from_[entrance];
        // Going back from a vertex's exit to its entrance frees the vertex.
        previous_[entrance] = exit == entrance ? no_vertex : exit;
        used_.push_back(entrance);
        path.push_back(entrance);
    }
    return true;
}

/// Returns a neighbour that is a target with no path yet, or else queues what lies beyond them.
Vertex VertexFan::search(Vertex from, std::span<const Vertex> neighbors, std::size_t effort) {
    // Free targets gather in the same part of each list, so look first where the last one was.
    std::size_t place = lucky_place_ < neighbors.size() ? lucky_place_ : 0;
    for (std::size_t tried = 1; tried <= neighbors.size(); ++tried) {
        if (const Vertex each = neighbors[place]; is_target(each) && previous_[each] == no_vertex) {
            meter.check(tried);
            lucky_place_ = neighbors.size() > 1 ? place : lucky_place_;
            enter(each, from);
            return each;
        }
        place = place + 1 < neighbors.size() ? place + 1 : 0;
    }
    meter.check(neighbors.size() + 1);
    for (auto next = neighbors.begin(); next != neighbors.end() && queue.size() < effort; ++next) {
        enter(*next, from);
    }
    if (previous_[from] != no_vertex) {
        enter(from, from);
    }
    return no_vertex;
}

void VertexFan::enter(Vertex vertex, Vertex from) {
    if (entered_from_[vertex] != no_vertex) {
        return;
    }
    entered_from_[vertex] = from;
    entered_.push_back(vertex);
    const Vertex exit = previous_[vertex] == no_vertex ? vertex : previous_[vertex];
    if (parent[exit] == no_vertex) {
        parent[exit] = vertex;
        queue.push_back(exit);
    }
}

std::vector<Vertex> VertexFan::cut() const {
    std::vector<Vertex> vertices = entered_;
    std::erase_if(vertices, [&](Vertex vertex) { return parent[vertex] != no_vertex; });
    std::sort(vertices.begin(), vertices.end());
    return vertices;
}

}  // namespace knightgraph::structure
