#pragma once

// Covering and packing problems on a graph, for outside solvers. Each is streamed from the graph.

#include <span>
#include <string>

#include <knightgraph/graph.hpp>
#include <knightgraph/output.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph::modeling {

/// The conditions on a set of vertices, whose size is to be the least or the greatest.
struct Rules {
    std::string title;  ///< One line.
    bool maximize = false;
    bool cover = false;
    bool covers_itself = false;
    bool independent = false;
    bool connected = false;
};

/// An integer program in the CPLEX LP format.
void write_lp(Output& output, const Graph& graph, const Rules& rules, Budget& budget);
/// Weighted MaxSAT.
void write_wcnf(Output& output, const Graph& graph, const Rules& rules, Budget& budget);
/// Pseudo-Boolean, with the constraints of the cover first. It minimises, so a greatest size is
/// negated.
void write_opb(Output& output, const Graph& graph, const Rules& rules, Budget& budget);

using Neighbors = std::span<const Vertex>;

/// Visits each vertex with its neighbours.
template <class Visit>
void for_each_vertex(const Graph& graph, Budget& budget, Visit visit) {
    Meter meter(budget);
    NeighborCursor cursor(graph);
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const auto neighbors = cursor(vertex);
        meter.check(10 * (neighbors.size() + 1));
        visit(vertex, neighbors);
    }
}

}  // namespace knightgraph::modeling
