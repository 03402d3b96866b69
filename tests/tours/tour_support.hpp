#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/tour.hpp>
#include <knightgraph/tour_check.hpp>

#include "tests/support/boards.hpp"

namespace knightgraph::test {

inline std::string describe(const Graph& graph, const TourOptions& options) {
    return describe(graph) + (options.closed ? " --closed" : "") +
           (options.start ? " --start " + graph.name(*options.start) : "") +
           (options.end ? " --end " + graph.name(*options.end) : "");
}

inline Graph rectangle(Coordinate rows, Coordinate columns) {
    return make_graph(Board({rows, columns}), Piece::knight(), {Storage::implicit});
}

/// Every directed open tour, by plain backtracking.
inline std::vector<std::vector<Vertex>> all_tours(const Graph& graph) {
    std::vector<std::vector<Vertex>> tours;
    std::vector<Vertex> path;
    const std::function<void(Vertex)> extend = [&](Vertex vertex) {
        if (std::ranges::find(path, vertex) == path.end()) {
            path.push_back(vertex);
            if (path.size() == graph.vertex_count()) {
                tours.push_back(path);
            }
            std::ranges::for_each(graph.neighbors(vertex), std::cref(extend));
            path.pop_back();
        }
    };
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        extend(vertex);
    }
    return tours;
}

/// Whether `find_tour` gives a tour that the verifier accepts, with the ends asked for.
inline testing::AssertionResult finds_tour(const Graph& graph, const TourOptions& options = {}) {
    const Tour tour = find_tour(graph, options);
    if (tour.exists != true || tour.stop != StopReason::none || !tour.partial.empty()) {
        return testing::AssertionFailure() << describe(graph, options) << ": " << tour.reason;
    }
    const TourCheck check = verify_tour(graph, tour.vertices, {.closed = options.closed});
    if (!check.valid || check.closed != tour.closed ||
        options.start.value_or(tour.vertices.front()) != tour.vertices.front() ||
        options.end.value_or(tour.vertices.back()) != tour.vertices.back()) {
        return testing::AssertionFailure()
               << describe(graph, options) << " is wrong: " << check.reason;
    }
    return testing::AssertionSuccess();
}

}  // namespace knightgraph::test
