// The invariants that `analyze` reports by default, and the attributes that go with them.

#include <numeric>

#include <fmt/format.h>

#include <knightgraph/structure.hpp>

#include "analysis/catalogue/entries.hpp"
#include "analysis/distance/eccentricity/extremes.hpp"
#include "src/core/limits/growth.hpp"
#include "src/graph/facts.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {
namespace {

const DegreeHistogram& shared_degrees(Workspace& work) {
    return work.shared([&] { return degree_histogram(work.graph(), {}, work.control()); });
}

struct ComponentSizes {
    SharedArray<std::uint32_t> sizes;
};

/// Unlike `connected_components`, this keeps no label for each square.
const SharedArray<std::uint32_t>& component_sizes(Workspace& work) {
    return work
        .shared([&] {
            Budget budget(work.control());
            const auto search = make_search(work.graph(), budget);
            std::vector<std::uint32_t> sizes;
            for_each_component(work.graph(), *search, [&](Vertex) {
                append_or_stop(sizes, search->reached(), search->bytes(), budget);
            });
            return ComponentSizes{shared_array(std::move(sizes))};
        })
        .sizes;
}

eccentricity::Extremes& shared_extremes(Workspace& work) {
    return work.shared([&] {
        return eccentricity::find_extremes(work.graph(),
                                           {.diameter = work.wants("diameter"),
                                            .radius = work.wants("radius"),
                                            .component_diameters = work.wants("diameter")},
                                           work.control());
    });
}

std::string as_note(Value value) { return to_text(exact(std::move(value))); }

Finding vertices(Workspace& work) { return exact(work.graph().vertex_count()); }

Finding edges(Workspace& work) { return exact(shared_degrees(work).edges); }

Finding degree_counts(Workspace& work) {
    Record counts;
    for (const auto& [degree, count] : shared_degrees(work).counts) {
        counts.append(std::to_string(degree), count);
    }
    return exact(std::move(counts));
}

Finding average_degree(Workspace& work) {
    return exact(2.0 * static_cast<double>(shared_degrees(work).edges) /
                 work.graph().vertex_count());
}

Finding components(Workspace& work) {
    const auto& sizes = component_sizes(work);
    Finding finding = exact(sizes->size(), sizes->size() > 1 ? "sizes " + as_note(sizes) : "");
    finding.witness.set("component_sizes", sizes);
    return finding;
}

Finding connected(Workspace& work) { return exact(component_sizes(work)->size() == 1); }

Finding bipartite(Workspace& work) {
    const Graph& graph = work.graph();
    const bool by_color = facts(graph).changes_color;
    const std::vector<Vertex> cycle =
        by_color ? std::vector<Vertex>{} : bipartition(graph, {}, work.control()).odd_cycle;
    Finding finding = exact(cycle.empty(), by_color ? "every move changes colour" : "");
    finding.witness.set("odd_cycle", cycle.empty() ? Value() : vertex_list(graph, cycle));
    if (!cycle.empty()) {
        finding.note = "odd cycle " + square_names(graph, cycle);
    }
    return finding;
}

Finding shortest_cycle(Workspace& work) {
    const Girth found = girth(work.graph(), {}, work.control());
    Finding finding =
        exact(found.length, found.length ? "cycle " + square_names(work.graph(), found.cycle)
                                         : "there is no cycle");
    finding.witness.set("shortest_cycle",
                        found.length ? vertex_list(work.graph(), found.cycle) : Value());
    return finding;
}

std::string too_slow() {
    return "a proof may take hours, which " + mention("time_limit") + " allows";
}

template <typename Extreme>
Finding extreme_finding(const Extreme& extreme) {
    if (extreme.stop == StopReason::none) {
        return exact(extreme.length, extreme.length ? "" : "disconnected");
    }
    Finding finding = extreme.upper_bound == no_bound
                          ? unresolved(extreme.stop)
                          : unresolved(extreme.stop, extreme.lower_bound, extreme.upper_bound);
    if (extreme.stop == StopReason::gave_up) {
        finding.note = too_slow();
    }
    return finding;
}

Finding longest_distance(Workspace& work) {
    const Graph& graph = work.graph();
    auto& extremes = shared_extremes(work);
    const std::vector<Vertex>& pair = extremes.diameter.farthest_pair;
    Finding finding = extreme_finding(extremes.diameter);
    finding.witness.set("farthest_pair",
                        extremes.diameter.length ? vertex_list(graph, pair) : Value());
    if (extremes.diameter.length) {
        finding.note =
            fmt::format("{} to {}", vertex_name(graph, pair[0]), vertex_name(graph, pair[1]));
    } else if (extremes.component_stop != StopReason::none) {
        finding.stop = extremes.component_stop;
        finding.note = "disconnected, but the components' diameters are not known";
        if (finding.stop == StopReason::gave_up) {
            finding.note += fmt::format("; {}", too_slow());
        }
    } else if (!extremes.component_diameters.empty()) {
        const auto diameters = shared_array(std::move(extremes.component_diameters));
        finding.witness.set("component_diameters", diameters);
        finding.note = "disconnected; by component " + as_note(diameters);
    }
    return finding;
}

Finding least_eccentricity(Workspace& work) {
    const Radius& found = shared_extremes(work).radius;
    Finding finding = extreme_finding(found);
    finding.witness.set("central_square",
                        found.length ? vertex_value(work.graph(), *found.center) : Value());
    if (found.length) {
        finding.note = "from " + vertex_name(work.graph(), *found.center);
    }
    return finding;
}

Attribute::Column degree_column(Workspace& work, const AttributeOptions& /*options*/) {
    return integer_column(degrees(work.graph(), {}, work.control()));
}

Attribute::Column shade_column(Workspace& work, const AttributeOptions& /*options*/) {
    std::vector<std::int64_t> shades(work.graph().vertex_count());
    const Board& board = work.graph().board();
    Offset square(board.dimension());
    for (Vertex vertex = 0; vertex < shades.size(); ++vertex) {
        board.coordinates_at(work.graph().cell(vertex), square);
        shades[vertex] = std::reduce(square.begin(), square.end()) % 2;
    }
    return shades;
}

Attribute::Column component_column(Workspace& work, const AttributeOptions& /*options*/) {
    return integer_column(connected_components(work.graph(), {}, work.control()).component);
}

}  // namespace

void add_basic_entries(Entries& entries) {
    entries.invariants.insert(
        entries.invariants.end(),
        {
            {"vertices", "vertices", "The number of squares.", Cost::basic, vertices},
            {"edges", "edges", "The number of pairs of squares one move apart.", Cost::basic,
             edges},
            {"degree_histogram", "degrees", "How many squares have each number of moves.",
             Cost::basic, degree_counts},
            {"average_degree", "average degree", "The mean number of moves from a square.",
             Cost::basic, average_degree},
            {"components", "components", "The number of parts between which no move leads.",
             Cost::basic, components},
            {"connected", "connected", "Whether every square can reach every other.", Cost::basic,
             connected},
            {"bipartite", "bipartite",
             "Whether two colours suffice for every move to change colour.", Cost::basic,
             bipartite},
            {"girth", "girth", "The length of a shortest cycle.", Cost::basic, shortest_cycle},
            {"diameter", "diameter", "The most moves that any two squares need.", Cost::basic,
             longest_distance},
            {"radius", "radius", "The fewest moves within which one square reaches all.",
             Cost::basic, least_eccentricity},
        });
    entries.attributes.insert(
        entries.attributes.end(),
        {
            {"degree", "The number of moves from the square.", Scale::sequential, degree_column},
            {"shade", "0 for a dark square, such as a1, and 1 for a light one.", Scale::categorical,
             shade_column},
            {"component", "The number of the square's component, from 0.", Scale::categorical,
             component_column},
        });
}

}  // namespace knightgraph
