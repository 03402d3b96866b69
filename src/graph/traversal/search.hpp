#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include <knightgraph/graph.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph {

/// The distance to a vertex of another component.
inline constexpr std::uint32_t unreached = no_vertex;

/// Breadth-first search that can be run again and again, each time at a cost in proportion to the
/// source's component. Layer k holds the vertices k moves from the source. Use one a thread.
class Search {
public:
    Search() = default;
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    /// Throws `StoppedError` when the budget ends.
    virtual void run(Vertex source) = 0;

    [[nodiscard]] virtual std::uint32_t distance(Vertex vertex) const = 0;
    /// Adds the vertices of one layer, in an order that depends on the kind of search.
    virtual void append_layer(std::uint32_t level, std::vector<Vertex>& vertices) const = 0;
    /// Writes the distance of each vertex reached, and leaves the other entries alone.
    virtual void write_distances(std::span<std::uint32_t> distances) const = 0;

    [[nodiscard]] const std::vector<std::uint32_t>& layer_sizes() const noexcept {
        return layer_sizes_;
    }
    /// The eccentricity of the source within its component.
    [[nodiscard]] std::uint32_t depth() const noexcept {
        return static_cast<std::uint32_t>(layer_sizes_.size() - 1);
    }
    /// The memory that the search holds, apart from its lists of layers.
    [[nodiscard]] virtual double bytes() const noexcept = 0;
    /// The size of the source's component.
    [[nodiscard]] std::uint32_t reached() const noexcept;
    /// The first vertex of the last layer.
    [[nodiscard]] Vertex farthest() const;

    /// Calls `visit(vertex, level)` for each vertex reached, layer by layer.
    template <typename Visit>
    void for_each_reached(Visit visit) const {
        std::vector<Vertex> layer;
        for (std::uint32_t level = 0; level <= depth(); ++level) {
            layer.clear();
            append_layer(level, layer);
            for (const Vertex vertex : layer) {
                visit(vertex, level);
            }
        }
    }

protected:
    std::vector<std::uint32_t> layer_sizes_;
};

/// The fastest search that suits the graph. Refuses one that does not fit the budget's memory.
[[nodiscard]] std::unique_ptr<Search> make_search(const Graph& graph, Budget& budget);

/// The general search, with a queue.
[[nodiscard]] std::unique_ptr<Search> make_queue_search(const Graph& graph, Budget& budget);

/// Whether the graph is a short leaper's in two dimensions.
[[nodiscard]] bool suits_tiles(const Graph& graph);

/// The search over bitboard tiles; null unless the graph suits it.
[[nodiscard]] std::unique_ptr<Search> make_tile_search(const Graph& graph, Budget& budget);

/// After a search, the neighbour of `vertex` one move nearer the source; the first, if several.
[[nodiscard]] Vertex step_back(const Search& search, NeighborCursor& neighbors, Vertex vertex);

/// Searches from the first vertex of each component in turn, and calls `visit(first)` after each.
/// `visit` may run the search again within that component.
void for_each_component(const Graph& graph, Search& search,
                        const std::function<void(Vertex)>& visit);

}  // namespace knightgraph
