#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <knightgraph/render.hpp>

#include "exporters/picture/scene/heat_map.hpp"
#include "exporters/picture/scene/own_colors.hpp"
#include "exporters/picture/scene/sheet.hpp"

namespace knightgraph::drawing {

inline constexpr Color ink = 0x3b3024;
inline constexpr Color accent = 0x1f4e8c;
/// For what leaves the panel, and for the squares that a set attacks.
inline constexpr Color second_accent = 0xc2410c;
inline constexpr Color paper = 0xffffff;
inline constexpr Color twisted_seam = 0x00875f;
inline constexpr Color plain_seam = 0xa8478a;

/// What a highlight makes of a vertex.
enum class Role : std::uint8_t { none, attacked, member, changes_layer };

/// From one vertex to another.
using Move = std::pair<Vertex, Vertex>;

/// All that one picture shows.
class Scene {
public:
    /// The attribute and the highlight may be null; they must fit the graph, and outlive this.
    Scene(const Graph& drawn, Sheet places, const Attribute* attribute, const Highlight* marked,
          Budget& budget, PictureStyle chosen = PictureStyle::board, bool in_grey = false);

    [[nodiscard]] bool has_set() const {
        return highlight && highlight->kind == HighlightKind::set;
    }
    [[nodiscard]] bool has_obstacle() const { return has_set() && highlight->is_obstacle; }
    [[nodiscard]] bool has_matching() const {
        return highlight && highlight->kind == HighlightKind::matching;
    }
    /// Whether edges are highlighted, as those of a matching are too.
    [[nodiscard]] bool has_route() const { return highlight && !has_set(); }
    [[nodiscard]] Role role(Vertex vertex) const { return highlight ? roles_[vertex] : Role::none; }
    /// The place in the highlight, from 1; 0 for a vertex outside it.
    [[nodiscard]] std::uint32_t step(Vertex vertex) const { return steps_[vertex]; }
    /// The step as it is shown.
    [[nodiscard]] std::uint32_t number(Vertex vertex) const {
        return steps_[vertex] - (highlight->counts_moves ? 1 : 0);
    }
    /// Whether a route begins at the vertex, or ends there without closing.
    [[nodiscard]] bool is_end(Vertex vertex) const;
    /// Those of the route, in its order.
    [[nodiscard]] std::vector<Move> moves() const;
    /// Whether the edge is a move of the route or, while there is room, an attack by the set.
    [[nodiscard]] bool is_marked(Vertex source, Vertex target) const;

    [[nodiscard]] bool has_squares() const {
        return sheet.has_board() && style != PictureStyle::graph;
    }
    /// Whether a move or an edge from one layer to another is a line.
    [[nodiscard]] bool joins_layers() const { return style != PictureStyle::board || has_arrows; }
    [[nodiscard]] bool has_own_node_colors() const { return !colors.vertices.empty(); }
    [[nodiscard]] std::optional<Color> own_node_color(Vertex vertex) const;

    /// Whether the names of vertices that are not on a board stand below the nodes, not in them.
    [[nodiscard]] bool has_names_below() const noexcept { return has_names_below_; }

    [[nodiscard]] std::vector<LegendEntry> legend() const;

    Graph graph;
    Sheet sheet;
    std::optional<HeatMap> heat;
    const Highlight* highlight;
    bool shows_edges = true;  ///< Those that are not marked.
    bool shows_attacks = true;
    bool has_arrows = false;
    PictureStyle style;
    bool monochrome;
    std::string_view chessman;  ///< The piece's name, if it has a shape and a character.
    OwnColors colors;

private:
    void mark_attacks(Budget& budget);
    void mark_moves();
    void explain_gluing(std::vector<LegendEntry>& entries) const;

    std::vector<std::uint32_t> steps_;
    std::vector<Role> roles_;
    bool route_wraps_ = false;
    bool has_names_below_ = false;
};

}  // namespace knightgraph::drawing
