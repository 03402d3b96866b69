#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/distance/all_pairs/sources.hpp"
#include "analysis/distance/wide_integer.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::distances {

/// What searches have found, each counted as often as the weight of its source.
struct Tally {
    std::vector<std::uint64_t> by_distance;  ///< The ordered pairs so far apart.
    /// By vertex, the sum of its distances from the sources. Left alone if it is empty.
    std::vector<Wide> by_vertex;

    void add_pairs(std::size_t distance, std::uint64_t pairs) {
        by_distance.resize(std::max(by_distance.size(), distance + 1));
        by_distance[distance] += pairs;
    }
};

/// Reorders the sources, and cuts them into batches of near neighbours for a `BatchSearch`.
[[nodiscard]] std::vector<std::span<const Source>> make_batches(const Graph& graph,
                                                                std::span<Source> sources,
                                                                Budget& budget);

/// What a batch spreads along. Its first vertices are the graph's. Each line of a rider is one
/// more, joined to the squares on it, and stands for all the edges among them.
[[nodiscard]] CompactGraph make_links(const Graph& graph, Budget& budget);

/// A bound on the mean number of links of a square.
[[nodiscard]] double links_per_vertex(const Graph& graph);

/// Breadth-first search from hundreds of sources at once. Use one a thread.
class BatchSearch {
public:
    static constexpr std::size_t words = 4;
    static constexpr std::size_t word_bits = 64;

    /// One bit a source. The sources of one word have the same weight.
    struct alignas(32) Lanes {
        std::array<std::uint64_t, words> word;
    };

    struct State {
        std::array<std::uint64_t, words> weights{};
        std::vector<Lanes> seen;         ///< By vertex, the sources that have reached it.
        std::vector<Lanes> fresh;        ///< By place in `frontier`, those that come now.
        std::vector<Vertex> frontier;    ///< The vertices that some source has just reached.
        std::vector<Vertex> candidates;  ///< Their neighbours.
        std::vector<std::uint32_t>
            listed;  ///< By vertex, the last distance it was a candidate for.
        std::vector<Vertex> visited;
        std::span<const Vertex> within;
        bool visited_all = false;  ///< Then `visited` is not complete.
        Vertex squares = 0;        ///< The vertices from here on are lines.
        /// By distance from 1, the sources that have a vertex so far from them.
        std::vector<Lanes> arrivals;
    };

    /// The most memory that a search takes, for each vertex.
    static constexpr std::size_t bytes_per_vertex = 3 * sizeof(Lanes) + 5 * sizeof(Vertex);

    /// The most memory that the links and the making of batches take.
    [[nodiscard]] static double shared_bytes(const Graph& graph);

    /// `within` holds the components of all sources, ascending, and must outlive the search.
    BatchSearch(const CompactGraph& links, Vertex squares, std::span<const Vertex> within,
                Budget& budget);

    /// Throws `StoppedError` when the budget ends.
    void run(std::span<const Source> batch, Tally& tally);

    /// The eccentricity of a source of the last batch, if all had the same weight.
    [[nodiscard]] std::uint32_t depth(std::size_t index) const;

private:
    void start(std::span<const Source> batch);

    const CompactGraph* graph_;
    Meter meter_;
    State state_;
};

}  // namespace knightgraph::distances
