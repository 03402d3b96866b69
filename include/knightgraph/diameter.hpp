#pragma once

// Eccentricities, and the diameter and radius that are their extremes.

#include <cstdint>
#include <optional>
#include <vector>

#include <knightgraph/graph.hpp>

namespace knightgraph {

/// The upper bound while it is not even known whether the graph is connected.
inline constexpr std::uint32_t no_bound = no_vertex;

struct DiameterOptions {};

struct Diameter : Extensible {
    /// Empty if the graph is disconnected, or if `stop` is set.
    std::optional<std::uint32_t> length = {};
    std::vector<Vertex> farthest_pair = {};  ///< Two vertices `lower_bound` moves apart.
    std::uint32_t lower_bound = 0;
    std::uint32_t upper_bound = 0;
    StopReason stop = StopReason::none;
};

/// The most moves that any two squares need.
///
/// It bounds every eccentricity by a few breadth-first searches (Takes and Kosters), each of which
/// also serves for its mirror images. Where bounds settle little, it searches from hundreds
/// of orbits at once, or corrects the distances of the board without its holes.
/// One vertex has diameter 0.
[[nodiscard]] Diameter diameter(const Graph& graph, const DiameterOptions& options = {},
                                const Control& control = {});

struct ComponentDiameterOptions {};

/// The diameter of each component, numbered as by `connected_components`.
/// An isolated vertex has 0. The cost is that of `diameter`; a limit throws `StoppedError`.
[[nodiscard]] std::vector<std::uint32_t> component_diameters(
    const Graph& graph, const ComponentDiameterOptions& options = {}, const Control& control = {});

struct RadiusOptions {};

struct Radius : Extensible {
    /// Empty if the graph is disconnected, or if `stop` is set.
    std::optional<std::uint32_t> length = {};
    std::optional<Vertex> center = {};  ///< A vertex within `upper_bound` moves of all.
    std::uint32_t lower_bound = 0;
    std::uint32_t upper_bound = 0;
    StopReason stop = StopReason::none;
};

/// The least eccentricity, by the method of `diameter`.
/// One vertex has radius 0.
[[nodiscard]] Radius radius(const Graph& graph, const RadiusOptions& options = {},
                            const Control& control = {});

struct EccentricityOptions {};

/// For each vertex, the most moves that it needs to reach any square of its own component.
/// An isolated vertex has 0. Bounds settle most in a few searches; at worst it takes one an orbit.
[[nodiscard]] std::vector<std::uint32_t> eccentricities(const Graph& graph,
                                                        const EccentricityOptions& options = {},
                                                        const Control& control = {});

}  // namespace knightgraph
