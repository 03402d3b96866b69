#include <algorithm>
#include <unordered_map>

#include <knightgraph/coloring.hpp>
#include <knightgraph/structure.hpp>

#include "analysis/structure/coloring/odd_holes.hpp"
#include "analysis/structure/limits.hpp"
#include "src/graph/lines.hpp"

namespace knightgraph {
namespace {

constexpr double hole_bytes_per_vertex = 128;
constexpr std::size_t hole_probes = 8;
constexpr std::size_t largest_hole_probe = 1024;
constexpr std::uint64_t probe_steps = 10'000'000;

/// With rides in two directions, as for the rook and the bishop, each square joins one line of
/// each. That is the line graph of a bipartite multigraph, which is perfect by König's theorem.
bool is_line_graph_of_rides(const Graph& graph) {
    if (!facts(graph).rider) {
        return false;
    }
    const MoveRules& rules = move_rules(graph);
    return rules.leaps().empty() && directions(rules, rules.rides()).size() <= 2;
}

/// Cuts along one chord, keeping the odd side. False if the cycle has no chord.
bool cut_chord(const Graph& graph, std::vector<Vertex>& cycle, Meter& meter) {
    std::unordered_map<Vertex, std::size_t> places;
    NeighborCursor neighbors(graph);
    for (std::size_t last = 0; last < cycle.size(); ++last) {
        for (const Vertex neighbor : neighbors(cycle[last])) {
            meter.check(4);
            const auto found = places.find(neighbor);
            const std::size_t span = found == places.end() ? 1 : last - found->second;
            if (span == 1 || span == cycle.size() - 1) {
                continue;
            }
            const auto first = cycle.begin() + found->second;
            if (span % 2 == 0) {
                cycle = std::vector(first, first + span + 1);
            } else {
                cycle.erase(first + 1, first + span);
            }
            return true;
        }
        places[cycle[last]] = last;
    }
    return false;
}

/// An odd cycle shrinks to an odd hole or to a triangle; always to a hole where there is none.
std::vector<Vertex> hole_within(const Graph& graph, std::vector<Vertex> cycle, Budget& budget) {
    Meter meter(budget);
    while (cut_chord(graph, cycle, meter)) {
    }
    return cycle.size() > 3 ? cycle : std::vector<Vertex>{};
}

/// Small patches come first, so that the hole is short and the search does not lose its way.
std::vector<Vertex> probe_for_hole(const Graph& graph, Budget& budget) {
    std::vector<Vertex> hole;
    for (const Vertex center : structure::sample_vertices(graph, hole_probes)) {
        structure::attempt(budget, probe_steps, [&](Budget& share) {
            structure::Patch patch(graph, center, share);
            for (std::size_t size = 16;
                 hole.empty() && size <= largest_hole_probe && patch.grow(size); size *= 2) {
                hole = structure::translate(structure::find_odd_hole(patch.subgraph(), share),
                                            patch.vertices());
            }
        });
    }
    return hole;
}

/// Breadth-first order keeps the searches short on a long strip: all that lies behind is gone.
void search_everywhere(const Graph& graph, Perfection& result, Budget& budget) {
    structure::any_component(graph, "perfection", budget, [&](structure::Patch& patch) {
        patch.grow(graph.vertex_count());
        budget.require_memory(hole_bytes_per_vertex * patch.vertices().size(),
                              "the search for an odd hole");
        const CompactGraph part = patch.subgraph();
        const auto swept = structure::sweep_for_odd_hole(part, budget);
        result.odd_hole = structure::translate(
            swept ? *swept : structure::find_odd_hole(part, budget), patch.vertices());
        if (result.odd_hole.empty()) {
            result.odd_antihole =
                structure::translate(structure::find_odd_antihole(part, budget), patch.vertices());
        }
        return !result.odd_hole.empty() || !result.odd_antihole.empty();
    });
}

void decide(const Graph& graph, Perfection& result, Budget& budget) {
    const auto conclude = [&](bool perfect, const char* reason) {
        result.perfect = perfect;
        result.reason = reason;
    };
    if (is_bipartite(graph, {}, budget.remaining())) {
        return conclude(true, "bipartite");
    }
    if (is_line_graph_of_rides(graph)) {
        return conclude(true, "the line graph of a bipartite multigraph");
    }
    result.odd_hole =
        hole_within(graph, bipartition(graph, {}, budget.remaining()).odd_cycle, budget);
    if (result.odd_hole.empty()) {
        result.odd_hole = probe_for_hole(graph, budget);
    }
    if (result.odd_hole.empty()) {
        search_everywhere(graph, result, budget);
    }
    if (!result.odd_hole.empty()) {
        return conclude(false, "an odd hole");
    }
    const bool perfect = result.odd_antihole.empty();
    conclude(perfect, perfect ? "a full search found no odd hole or antihole" : "an odd antihole");
}

}  // namespace

Perfection perfection(const Graph& graph, const PerfectionOptions& /*options*/,
                      const Control& control) {
    Budget budget(control);
    Perfection result;
    result.stop = structure::run_within_limits([&] { decide(graph, result, budget); });
    return result;
}

}  // namespace knightgraph
