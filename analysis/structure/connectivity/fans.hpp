#pragma once

// A fan is a set of paths from one vertex to a set of targets. Each is found by a breadth-first
// search in the residual graph, at a cost in proportion to the part of the graph that it sees.

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/structure/subgraphs.hpp"

namespace knightgraph::structure {

/// What the two kinds of fan share: the targets, and the tree of the latest search.
class Fan {
public:
    virtual ~Fan() = default;

    /// Counts the paths, up to `wanted`. The source is no target.
    std::uint32_t count(Vertex source, std::uint32_t wanted);
    void set_target(Vertex vertex, bool is_target) { is_target_[vertex] = is_target ? 1 : 0; }
    [[nodiscard]] bool is_target(Vertex vertex) const { return is_target_[vertex] != 0; }
    /// The middle of the last path of the latest fan if that path was long, else `no_vertex`.
    [[nodiscard]] Vertex far_vertex() const;

protected:
    Fan(const CompactGraph& graph, Budget& budget);
    /// Drops the paths that are of no use to a fan from this source, and counts the others.
    virtual std::uint32_t restart(Vertex source) = 0;
    [[nodiscard]] virtual bool is_taken(Vertex /*vertex*/) const { return false; }
    /// Adds the path of one edge, if the target is free. These come before any longer path.
    virtual bool add_edge(Vertex source, Vertex target) = 0;
    /// Adds a path that leaves the source for one of `firsts`, a part of its neighbours, unless
    /// that takes a look at the neighbours of more than `effort` vertices.
    virtual bool add_path(Vertex source, std::span<const Vertex> firsts, std::size_t effort) = 0;

    const CompactGraph& graph;
    Meter meter;
    std::vector<Vertex> parent;  ///< `no_vertex` for a vertex that is not in the queue.
    std::vector<Vertex> queue;
    std::vector<Vertex> path;  ///< The latest, from its target back.

private:
    std::vector<std::uint8_t> is_target_;
};

/// Paths that share no edge.
class EdgeFan : public Fan {
public:
    EdgeFan(const CompactGraph& its_graph, Budget& budget);

    /// After a count below `wanted`: that many edges which part the source from the targets.
    [[nodiscard]] std::vector<Edge> cut() const;

private:
    std::uint32_t restart(Vertex source) override;
    bool add_edge(Vertex source, Vertex target) override;
    bool add_path(Vertex source, std::span<const Vertex> firsts, std::size_t effort) override;
    Vertex search(Vertex from, std::span<const Vertex> neighbors);
    void add_flow(Vertex from, Vertex to, int amount);

    std::vector<std::int8_t> flow_;  ///< By arc.
    std::vector<std::size_t> used_arcs_;
};

/// Paths that share no vertex but the source. A vertex has an entrance and an exit, with room for
/// one path between them; `parent` and `queue` speak of exits.
class VertexFan : public Fan {
public:
    VertexFan(const CompactGraph& its_graph, Budget& budget);

    /// After a count below `wanted`: that many vertices which part the source from the targets.
    [[nodiscard]] std::vector<Vertex> cut() const;

private:
    std::uint32_t restart(Vertex source) override;
    bool add_edge(Vertex source, Vertex target) override;
    bool add_path(Vertex source, std::span<const Vertex> firsts, std::size_t effort) override;
    Vertex search(Vertex from, std::span<const Vertex> neighbors, std::size_t effort);
    [[nodiscard]] bool is_taken(Vertex vertex) const override {
        return previous_[vertex] != no_vertex;
    }
    void enter(Vertex vertex, Vertex from);

    std::vector<Vertex> previous_;      ///< The vertex before this one on its path, if any.
    std::vector<Vertex> entered_from_;  ///< The exit from which the search reached this entrance.
    Vertex source_ = no_vertex;         ///< Of the paths.
    std::vector<Vertex> ends_;
    std::vector<Vertex> entered_;
    std::vector<Vertex> used_;
    std::size_t lucky_place_ = 0;
};

}  // namespace knightgraph::structure
