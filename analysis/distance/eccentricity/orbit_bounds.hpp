#pragma once

// A search from s bounds the eccentricity of any vertex v of its component:
//   max(d(s, v), ecc(s) - d(s, v)) <= ecc(v) <= ecc(s) + d(s, v).
// Symmetric vertices share their eccentricity, so the best bounds over an orbit hold for all of it.

#include <cstdint>
#include <vector>

#include <knightgraph/symmetry.hpp>

#include "src/graph/traversal/search.hpp"

namespace knightgraph::eccentricity {

/// A vertex that stands for its orbit, with bounds on its eccentricity.
struct Candidate {
    Vertex vertex = 0;
    std::uint32_t lower = 0;
    std::uint32_t upper = unreached;
};

class OrbitBounds {
public:
    OrbitBounds(Graph graph, Budget& budget);

    /// Motions that generate every orbit; empty if there are too many to list.
    [[nodiscard]] const std::vector<Symmetry>& motions() const noexcept { return motions_; }

    /// One candidate for each orbit that lies wholly in the layers `first` to `last` of the search,
    /// and perhaps some more.
    [[nodiscard]] std::vector<Candidate> candidates(const Search& search, std::uint32_t first,
                                                    std::uint32_t last);

    /// Applies the search to candidates of its component.
    void tighten(const Search& search, std::vector<Candidate>& candidates);

    /// About how many nanoseconds the last `tighten` of so many candidates took.
    [[nodiscard]] double cost(const Search& search, std::size_t candidates) const;

    /// What the rules of movement alone show of any eccentricity in a component of this size.
    [[nodiscard]] Candidate known_bounds(std::uint32_t component_size) const;

private:
    /// How the part of an orbit that a search reached lies in it.
    struct Spread {
        Vertex leader = no_vertex;
        std::uint32_t nearest = unreached;
        std::uint32_t farthest = 0;
        void add(Vertex vertex, std::uint32_t distance);
    };

    /// Readies `spread` for this many questions about the search.
    void prepare(const Search& search, std::size_t questions);
    [[nodiscard]] Spread spread(const Search& search, Vertex vertex);
    static void apply(const Spread& spread, std::uint32_t depth, Candidate& candidate);

    Graph graph_;
    Budget* budget_;
    Meter meter_;
    std::vector<Symmetry> motions_;
    std::uint32_t most_moves_;
    bool swept_ = false;
    std::vector<Vertex> orbits_;
    std::vector<Spread> spreads_;  ///< By orbit, after a sweep.
};

}  // namespace knightgraph::eccentricity
