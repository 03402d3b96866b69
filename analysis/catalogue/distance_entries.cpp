// The invariants and attributes that follow from distances.

#include <algorithm>
#include <cmath>

#include <knightgraph/all_pairs.hpp>
#include <knightgraph/diameter.hpp>
#include <knightgraph/distance.hpp>
#include <knightgraph/structure.hpp>

#include "analysis/catalogue/entries.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {
namespace {

struct Connection {
    bool connected;
};

/// One search spares a disconnected graph all the others.
bool is_connected(Workspace& work) {
    return work
        .shared([&] {
            Budget budget(work.control());
            const auto search = make_search(work.graph(), budget);
            search->run(0);
            return Connection{search->reached() == work.graph().vertex_count()};
        })
        .connected;
}

const DistanceHistogram& shared_histogram(Workspace& work) {
    const auto& histogram =
        work.shared([&] { return distance_histogram(work.graph(), {}, work.control()); });
    if (histogram.stop != StopReason::none) {
        throw StoppedError(histogram.stop);
    }
    return histogram;
}

struct Eccentricities {
    std::vector<std::uint32_t> values;
};

const std::vector<std::uint32_t>& shared_eccentricities(Workspace& work) {
    return work
        .shared([&] { return Eccentricities{eccentricities(work.graph(), {}, work.control())}; })
        .values;
}

Finding disconnected() { return exact({}, "disconnected"); }

Finding wiener_index(Workspace& work) {
    return is_connected(work) ? exact(shared_histogram(work).wiener_index) : disconnected();
}

Finding mean_distance(Workspace& work) {
    return is_connected(work) ? exact(shared_histogram(work).mean_distance) : disconnected();
}

Finding pair_counts(Workspace& work) {
    const std::vector<std::uint64_t>& pairs = shared_histogram(work).pairs;
    // The list grows by doubling, and `to_record` copies it.
    Budget(work.control())
        .require_memory(3.0 * sizeof(Field) * static_cast<double>(pairs.size()), "the histogram");
    Record counts;
    for (std::size_t distance = 1; distance < pairs.size(); ++distance) {
        counts.append(std::to_string(distance), pairs[distance]);
    }
    return exact(std::move(counts));
}

/// The squares whose eccentricity comes first in this order.
template <typename Order>
Finding extreme_squares(Workspace& work) {
    if (!is_connected(work)) {
        return disconnected();
    }
    const std::vector<std::uint32_t>& values = shared_eccentricities(work);
    const std::uint32_t extreme = *std::min_element(values.begin(), values.end(), Order());
    std::vector<Vertex> squares;
    for (Vertex vertex = 0; vertex < values.size(); ++vertex) {
        if (values[vertex] == extreme) {
            squares.push_back(vertex);
        }
    }
    return exact(vertex_list(work.graph(), std::move(squares)),
                 "eccentricity " + std::to_string(extreme));
}

Attribute::Column distance_column(Workspace& work, const AttributeOptions& options) {
    DistanceMap map = distance_map(work.graph(), options.from, {options.weight}, work.control());
    return options.weight ? std::move(map.lengths) : integer_column(map.distances);
}

Attribute::Column eccentricity_column(Workspace& work, const AttributeOptions& /*options*/) {
    return integer_column(shared_eccentricities(work));
}

Attribute::Column closeness_column(Workspace& work, const AttributeOptions& /*options*/) {
    return closeness(work.graph(), {}, work.control());
}

Attribute::Column betweenness_column(Workspace& work, const AttributeOptions& /*options*/) {
    return betweenness(work.graph(), {}, work.control());
}

/// By Kac's lemma, the inverse of the square's share of the degrees in its component.
Attribute::Column return_time_column(Workspace& work, const AttributeOptions& /*options*/) {
    const Budget budget(work.control());
    const std::vector<std::uint32_t> degree = degrees(work.graph(), {}, budget.remaining());
    const Components parts = connected_components(work.graph(), {}, budget.remaining());
    budget.require_memory(16.0 * static_cast<double>(degree.size() + parts.sizes.size()),
                          "the return times");
    std::vector<double> sums(parts.sizes.size());
    for (Vertex vertex = 0; vertex < degree.size(); ++vertex) {
        sums[parts.component[vertex]] += degree[vertex];
    }
    std::vector<double> times(degree.size());
    for (Vertex vertex = 0; vertex < degree.size(); ++vertex) {
        times[vertex] =
            degree[vertex] == 0 ? std::nan("") : sums[parts.component[vertex]] / degree[vertex];
    }
    return times;
}

}  // namespace

void add_distance_entries(Entries& entries) {
    entries.invariants.insert(
        entries.invariants.end(),
        {
            {"wiener_index", "Wiener index", "The sum of the distances of all pairs of squares.",
             Cost::moderate, wiener_index},
            {"mean_distance", "mean distance", "The mean distance of two different squares.",
             Cost::moderate, mean_distance},
            {"distance_histogram", "distances", "How many pairs of squares lie at each distance.",
             Cost::moderate, pair_counts},
            {"center", "centre", "The squares that reach all others within the radius.",
             Cost::moderate, extreme_squares<std::less<>>},
            {"periphery", "periphery", "The squares that lie a diameter from some other.",
             Cost::moderate, extreme_squares<std::greater<>>},
        });
    entries.attributes.insert(
        entries.attributes.end(),
        {
            {"distance", "The fewest moves from the source square.", Scale::sequential,
             distance_column},
            {"eccentricity", "The most moves needed to reach a square of the same component.",
             Scale::sequential, eccentricity_column},
            {"closeness", "The inverse of the mean distance to the other squares.",
             Scale::sequential, closeness_column},
            {"betweenness", "The share of shortest paths between other squares that pass here.",
             Scale::sequential, betweenness_column},
            {"return_time", "The mean number of random moves until a piece is back on the square.",
             Scale::sequential, return_time_column},
        });
}

}  // namespace knightgraph
