// Breadth-first search over 8x8 tiles, each one machine word. A few shifts move a tile's whole
// frontier at once. No distance is written for each square: the search keeps only its patches,
// the squares of one tile in one layer, and answers from those. The few squares beside the seam of
// a wrapped board make their moves one by one as well.

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "src/core/limits/growth.hpp"
#include "src/core/vectorize.hpp"
#include "src/graph/graph_data.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {
namespace {

using Bits = std::uint64_t;

constexpr std::uint32_t side = 8;
constexpr Bits first_file = 0x0101010101010101U;
constexpr std::uint32_t no_patch = no_vertex;
/// A wave crosses an open tile in about this many layers.
constexpr std::size_t usual_patches_per_tile = 8;

/// A leap of `rows` and `columns`, each with either sign.
struct TileLeap {
    unsigned rows;
    unsigned columns;
    Bits staying_west;  ///< The squares that stay in the tile when they go west.
    Bits staying_east;
};

constexpr TileLeap tile_leap(unsigned rows, unsigned columns) {
    return {rows, columns, first_file * ((0xffU << columns) & 0xffU),
            first_file * (0xffU >> columns)};
}

constexpr std::array knight_leaps{tile_leap(1, 2), tile_leap(2, 1)};

/// Where the squares go: into the tile and the eight round it, south to north and west to east.
template <typename Leaps>
[[gnu::always_inline]] inline std::array<Bits, 9> spread(Bits squares, const Leaps& leaps) {
    std::array<Bits, 9> reached{};
    for (const TileLeap& leap : leaps) {
        const std::array<Bits, 3> across{(squares & ~leap.staying_west) << (side - leap.columns),
                                         ((squares & leap.staying_west) >> leap.columns) |
                                             ((squares & leap.staying_east) << leap.columns),
                                         (squares & ~leap.staying_east) >> (side - leap.columns)};
        const unsigned shift = side * leap.rows;
        for (std::size_t column = 0; column < 3; ++column) {
            // In two steps, because a shift by 64 is undefined.
            reached[column] |= across[column] << (63 - shift) << 1U;
            reached[3 + column] |= (across[column] << shift) | (across[column] >> shift);
            reached[6 + column] |= across[column] >> (63 - shift) >> 1U;
        }
    }
    return reached;
}

struct Patch {
    Bits squares;
    std::uint32_t tile;
    std::uint32_t earlier;  ///< The tile's previous patch.
};

struct Tile {
    Bits open = 0;     ///< Squares not reached yet.
    Bits arrived = 0;  ///< Squares reached in the layer being built.
};

/// Moves a layer on, and lists the tiles that it reaches. Returns their number.
template <typename Leaps>
[[gnu::always_inline]] inline std::size_t advance(std::span<const Patch> layer, const Leaps& leaps,
                                                  Tile* tiles, std::uint32_t width,
                                                  std::uint32_t* touched) {
    std::size_t count = 0;
    for (const Patch& patch : layer) {
        const auto reached = spread(patch.squares, leaps);
        const std::uint32_t south_west = patch.tile - width - 1;
#pragma GCC unroll 9
        for (std::uint32_t index = 0; index < reached.size(); ++index) {
            const std::uint32_t place = south_west + index / 3 * width + index % 3;
            const Bits fresh = reached[index] & tiles[place].open;
            const Bits before = tiles[place].arrived;
            touched[count] = place;
            count += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(fresh != 0);
            tiles[place].arrived = before | fresh;
        }
    }
    return count;
}

std::uint32_t count_squares(std::span<const Patch> layer) {
    return vectorized([&](auto /*width*/) {
        int count = 0;
        for (const Patch& patch : layer) {
            count += std::popcount(patch.squares);
        }
        return static_cast<std::uint32_t>(count);
    });
}

class TileSearch final : public Search {
public:
    TileSearch(Graph graph, std::vector<TileLeap> leaps, Budget& budget)
        : graph_(std::move(graph)),
          leaps_(std::move(leaps)),
          budget_(&budget),
          meter_(budget),
          columns_(static_cast<std::uint32_t>(graph_.board().columns())),
          width_((columns_ + side - 1) / side + 2) {
        // A ring of empty tiles round the board spares the inner loop all tests of the border.
        const auto rows = static_cast<std::uint32_t>(graph_.board().rows());
        const std::size_t inner = std::size_t{(rows + side - 1) / side} * (width_ - 2);
        const std::size_t count = std::size_t{(rows + side - 1) / side + 2} * width_;
        budget.require_memory(static_cast<double>((sizeof(Tile) + 8) * count +
                                                  sizeof(Patch) * usual_patches_per_tile * inner),
                              "a search of this board");
        tiles_.resize(count);
        latest_.resize(count, no_patch);
        touched_.resize(inner + 1);
        patches_.reserve(usual_patches_per_tile * inner);
        open_squares(rows);
        if (!facts(graph_).flat) {
            mark_seams(0, rows, seam_ranks_,
                       [](std::uint32_t at) { return Bits{0xff} << (side * at); });
            mark_seams(1, columns_, seam_files_, [](std::uint32_t at) { return first_file << at; });
        }
        for (Cell bit = 0; bit < offsets_.size(); ++bit) {
            offsets_[bit] = bit / side * columns_ + bit % side;
        }
    }

    void run(Vertex source) override {
        for (const Patch& patch : patches_) {
            tiles_[patch.tile].open |= patch.squares;
            latest_[patch.tile] = no_patch;
        }
        patches_.clear();
        layer_sizes_.clear();
        layer_starts_.assign(1, 0);
        const Patch start = locate(graph_.cell(source));
        tiles_[start.tile].arrived = start.squares;
        touched_[0] = start.tile;
        const bool knight = graph_.piece().is_knight();
        for (std::size_t count = 1; count > 0;) {
            const auto layer = close_layer(count);
            meter_.check(4 * count);
            count = knight ? advance(layer, knight_leaps, tiles_.data(), width_, touched_.data())
                           : advance(layer, leaps_, tiles_.data(), width_, touched_.data());
            if (!seam_files_.empty()) {
                count = detail::with_rules(
                    graph_, [&](const auto& rules) { return cross_seams(rules, layer, count); });
            }
        }
    }

    [[nodiscard]] std::uint32_t distance(Vertex vertex) const override {
        const Patch place = locate(graph_.cell(vertex));
        for (auto index = latest_[place.tile]; index != no_patch; index = patches_[index].earlier) {
            if ((patches_[index].squares & place.squares) != 0) {
                const auto next =
                    std::upper_bound(layer_starts_.begin(), layer_starts_.end(), index);
                return static_cast<std::uint32_t>(next - layer_starts_.begin() - 1);
            }
        }
        return unreached;
    }

    void append_layer(std::uint32_t level, std::vector<Vertex>& vertices) const override {
        for_each_in_layer(level, [&](Vertex vertex) { vertices.push_back(vertex); });
    }

    void write_distances(std::span<std::uint32_t> distances) const override {
        for (std::uint32_t level = 0; level <= depth(); ++level) {
            for_each_in_layer(level, [&](Vertex vertex) { distances[vertex] = level; });
        }
    }

    [[nodiscard]] double bytes() const noexcept override {
        return static_cast<double>((sizeof(Tile) + 8) * tiles_.size() +
                                   sizeof(Patch) * patches_.size());
    }

private:
    [[nodiscard]] Patch locate(Cell cell) const {
        const auto row = static_cast<std::uint32_t>(cell) / columns_;
        const auto column = static_cast<std::uint32_t>(cell) % columns_;
        return {Bits{1} << (row % side * side + column % side),
                (row / side + 1) * width_ + column / side + 1, no_patch};
    }

    void open_squares(std::uint32_t rows) {
        for (std::uint32_t row = 0; row < rows; row += side) {
            const Bits ranks = ~Bits{0} >> (side * (side - std::min(side, rows - row)));
            for (std::uint32_t column = 0; column < columns_; column += side) {
                const Bits files =
                    first_file * (0xffU >> (side - std::min(side, columns_ - column)));
                tiles_[(row / side + 1) * width_ + column / side + 1].open = ranks & files;
            }
        }
        for (const Cell hole : graph_.board().holes()) {
            const Patch place = locate(hole);
            tiles_[place.tile].open &= ~place.squares;
        }
    }

    /// Marks, by place of a tile along the axis, the squares from which a leap may pass its wrap.
    template <typename Line>
    void mark_seams(std::size_t axis, std::uint32_t size, std::vector<Bits>& seams, Line line) {
        seams.resize((size + side - 1) / side + 2);
        for (const TileLeap& leap : leaps_) {
            const std::uint32_t reach = axis == 0 ? leap.rows : leap.columns;
            for (std::uint32_t at = 0; graph_.board().wraps(axis) && at < std::min(reach, size);
                 ++at) {
                for (const std::uint32_t place : {at, size - 1 - at}) {
                    seams[place / side + 1] |= line(place % side);
                }
            }
        }
    }

    /// Makes the moves of the layer's squares beside a seam. Returns the new count of tiles
    /// touched.
    template <typename Rules>
    std::size_t cross_seams(const Rules& rules, std::span<const Patch> layer, std::size_t count) {
        for (const Patch& patch : layer) {
            const Bits seam = seam_ranks_[patch.tile / width_] | seam_files_[patch.tile % width_];
            for_each_cell(patch.tile, patch.squares & seam, [&](Cell origin) {
                rules.for_each_leap(origin, [&](Cell cell) {
                    const Patch place = locate(cell);
                    Tile& tile = tiles_[place.tile];
                    if (tile.arrived == 0 && (place.squares & tile.open) != 0) {
                        touched_[count++] = place.tile;
                    }
                    tile.arrived |= place.squares & tile.open;
                });
            });
        }
        return count;
    }

    /// Turns the squares that have arrived into the patches of a new layer.
    std::span<const Patch> close_layer(std::size_t count) {
        const std::size_t first = patches_.size();
        if (first + count > patches_.capacity() &&
            !budget_->fits(bytes() + 2.0 * sizeof(Patch) * static_cast<double>(first + count))) {
            budget_->stop(StopReason::memory_limit);
            budget_->check();
        }
        for (const std::uint32_t place : std::span(touched_).first(count)) {
            Tile& tile = tiles_[place];
            patches_.push_back({tile.arrived, place, latest_[place]});
            latest_[place] = static_cast<std::uint32_t>(patches_.size() - 1);
            tile = {tile.open & ~tile.arrived, 0};
        }
        const auto layer = std::span<const Patch>(patches_).subspan(first);
        layer_starts_.push_back(static_cast<std::uint32_t>(patches_.size()));
        append_or_stop(layer_sizes_, count_squares(layer),
                       bytes() + 8.0 * static_cast<double>(layer_starts_.size()), *budget_);
        return layer;
    }

    template <typename Visit>
    void for_each_cell(std::uint32_t tile, Bits squares, Visit visit) const {
        const Cell corner = side * (Cell{tile / width_ - 1} * columns_ + tile % width_ - 1);
        for (; squares != 0; squares &= squares - 1) {
            visit(corner + offsets_[std::countr_zero(squares)]);
        }
    }

    template <typename Visit>
    void for_each_in_layer(std::uint32_t level, Visit visit) const {
        const Numbering& numbering = *graph_.data().numbering;
        const std::uint32_t first = layer_starts_[level];
        for (const Patch& patch :
             std::span(patches_).subspan(first, layer_starts_[level + 1] - first)) {
            for_each_cell(patch.tile, patch.squares,
                          [&](Cell cell) { visit(numbering.vertex_at(cell)); });
        }
    }

    Graph graph_;
    std::vector<TileLeap> leaps_;
    Budget* budget_;
    Meter meter_;
    std::uint32_t columns_;
    std::uint32_t width_;  ///< Tiles in a row, with the ring.
    std::array<Cell, std::size_t{side} * side>
        offsets_{};  ///< From a tile's corner to each of its squares.
    std::vector<Tile> tiles_;
    std::vector<Bits> seam_ranks_;       ///< By row of tiles; empty on a flat board.
    std::vector<Bits> seam_files_;       ///< By column of tiles, likewise.
    std::vector<std::uint32_t> latest_;  ///< Each tile's last patch.
    std::vector<std::uint32_t> touched_;
    std::vector<Patch> patches_;
    std::vector<std::uint32_t> layer_starts_;
};

/// The leaps of a piece that suits tiles.
std::optional<std::vector<TileLeap>> tile_leaps(const Graph& graph) {
    if (!graph.has_piece() || graph.board().dimension() != 2 ||
        !detail::with_rules(graph, [](const auto& rules) { return rules.rides().empty(); })) {
        return std::nullopt;
    }
    const Board& board = graph.board();
    std::vector<TileLeap> leaps;
    for (const Offset& leap : graph.piece().leap_vectors(2)) {
        const bool has_room = (board.wraps(0) || leap[0] < board.rows()) &&
                              (board.wraps(1) || leap[1] < board.columns());
        if (leap[0] < 0 || leap[1] < 0 || !has_room) {
            continue;
        }
        if (leap[0] >= side || leap[1] >= side) {
            return std::nullopt;
        }
        leaps.push_back(tile_leap(static_cast<unsigned>(leap[0]), static_cast<unsigned>(leap[1])));
    }
    return leaps;
}

}  // namespace

bool suits_tiles(const Graph& graph) { return tile_leaps(graph).has_value(); }

std::unique_ptr<Search> make_tile_search(const Graph& graph, Budget& budget) {
    auto leaps = tile_leaps(graph);
    return leaps ? std::make_unique<TileSearch>(graph, std::move(*leaps), budget) : nullptr;
}

}  // namespace knightgraph
