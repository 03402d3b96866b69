// The kinds of object that are counted over flags. Each file says what its flags mean.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/counting/engine/flags/flag_plan.hpp"

namespace knightgraph::counting {

std::unique_ptr<Kind> independent_sets(const Course& course, bool maximal);
std::unique_ptr<Kind> dominating_sets(const Course& course, bool total);
std::unique_ptr<Kind> minimal_dominating_sets(const Course& course);
std::unique_ptr<Kind> matchings(const Course& course, bool maximal);
/// The matchings that leave `spare` vertices unmatched, if none leaves fewer. `cover`, ascending
/// and numbered as before the course, is empty or is a vertex cover as small as they are.
std::unique_ptr<Kind> largest_matchings(const Course& course, std::uint64_t spare,
                                        const std::vector<Vertex>& cover);

/// The vertex and its neighbours, ascending.
inline std::vector<Vertex> closed_neighborhood(const Course& course, Vertex vertex) {
    const auto neighbors = course.graph.neighbors(vertex);
    std::vector<Vertex> result(neighbors.begin(), neighbors.end());
    result.insert(result.end() - std::ssize(course.ahead(vertex, vertex)), vertex);
    return result;
}

/// Rules that reject a state in which any flag of that role is on.
inline Rules reject_any(unsigned role, const Flags& flags) {
    Rules rules;
    for (const auto& [name, bit] : flags.bits()) {
        if (name.role == role) {
            rules.push_back({.on = FlagSet::only(bit), .raise = rejected});
        }
    }
    return rules;
}

}  // namespace knightgraph::counting
