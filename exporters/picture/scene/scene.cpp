#include "exporters/picture/scene/scene.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "exporters/picture/scene/spots.hpp"

namespace knightgraph::drawing {

namespace {

std::string_view chessman_of(const Graph& graph) {
    for (const char* name : {"knight", "king", "queen", "rook", "bishop"}) {
        if (graph.has_piece() && graph.piece() == Piece::parse(name)) {
            return name;
        }
    }
    return {};
}

}  // namespace

Scene::Scene(const Graph& drawn, Sheet places, const Attribute* attribute, const Highlight* marked,
             Budget& budget, PictureStyle chosen, bool in_grey)
    : graph(drawn),
      sheet(std::move(places)),
      highlight(marked),
      style(chosen),
      monochrome(in_grey),
      chessman(has_obstacle() ? "" : chessman_of(drawn)) {
    if (attribute != nullptr) {
        constexpr double paleness_under_highlight = 0.5;
        heat.emplace(*attribute, highlight ? paleness_under_highlight : 0, budget, monochrome);
    }
    constexpr std::size_t most_within_a_node = 3;
    has_names_below_ =
        !sheet.has_board() && sheet.has_labels() &&
        (style != PictureStyle::board ||
         (!graph.has_board() && (heat || highlight || longest_name(graph) > most_within_a_node)));
    if (highlight == nullptr) {
        return;
    }
    budget.require_memory(5.0 * graph.vertex_count(), "drawing the highlight");
    steps_.resize(graph.vertex_count());
    roles_.resize(graph.vertex_count());
    std::uint32_t count = 0;
    for (const Vertex vertex : highlight->vertices) {
        steps_[vertex] = ++count;
        roles_[vertex] = Role::member;
    }
    if (has_route()) {
        mark_moves();
    } else if (!has_obstacle()) {
        mark_attacks(budget);
    }
}

void Scene::mark_attacks(Budget& budget) {
    NeighborCursor neighbors(graph);
    Meter meter(budget);
    for (const Vertex member : highlight->vertices) {
        for (const Vertex target : neighbors(member)) {
            meter.check();
            roles_[target] = std::max(roles_[target], Role::attacked);
        }
    }
}

std::vector<Move> Scene::moves() const {
    const std::vector<Vertex>& route = highlight->vertices;
    const std::size_t end = route.size() + (highlight->kind == HighlightKind::cycle ? 1 : 0);
    std::vector<Move> all;
    for (std::size_t next = 1; next < end; next += has_matching() ? 2 : 1) {
        all.emplace_back(route[next - 1], route[next % route.size()]);
    }
    return all;
}

bool Scene::is_end(Vertex vertex) const {
    return has_route() && !has_matching() && steps_[vertex] != 0 &&
           (steps_[vertex] == 1 || (highlight->kind == HighlightKind::path &&
                                    steps_[vertex] == highlight->vertices.size()));
}

std::optional<Color> Scene::own_node_color(Vertex vertex) const {
    const std::optional<Pen> own = has_own_node_colors() ? colors.vertices[vertex] : std::nullopt;
    return own ? std::optional(mix(white, own->color, own->alpha / 255.0)) : std::nullopt;
}

void Scene::mark_moves() {
    Seams seams(graph);
    for (const auto& [from, to] : moves()) {
        if (sheet.panel_of(from) != sheet.panel_of(to)) {
            roles_[from] = roles_[to] = Role::changes_layer;
        } else if (sheet.has_board()) {
            route_wraps_ = route_wraps_ || !seams.exits(from, to).empty();
        }
    }
}

bool Scene::is_marked(Vertex source, Vertex target) const {
    if (highlight == nullptr) {
        return false;
    }
    const auto [earlier, later] = std::minmax(steps_[source], steps_[target]);
    if (has_set()) {
        return later != 0 && sheet.has_labels() && shows_attacks && !has_obstacle();
    }
    const bool closes = highlight->kind == HighlightKind::cycle && earlier == 1 &&
                        later == highlight->vertices.size();
    return closes || (earlier != 0 && later == earlier + 1 && (!has_matching() || later % 2 == 0));
}

std::vector<LegendEntry> Scene::legend() const {
    std::vector<LegendEntry> entries = heat ? heat->legend() : std::vector<LegendEntry>{};
    const auto add_if = [&](Role wanted, const LegendEntry& entry) {
        if (std::ranges::find(roles_, wanted) != roles_.end()) {
            entries.push_back(entry);
        }
    };
    const bool is_board = style == PictureStyle::board;
    if (has_obstacle()) {
        add_if(Role::member, {LegendShape::disc, style == PictureStyle::diagram ? black : accent,
                              "obstacle to a tour"});
    } else if (has_set() && style != PictureStyle::diagram) {
        const bool has_crosses = monochrome && (!heat || has_squares());
        const LegendShape mark = has_crosses               ? LegendShape::cross
                                 : is_board && !monochrome ? LegendShape::disc
                                                           : LegendShape::dot;
        add_if(Role::member, {LegendShape::disc, accent, "in the set"});
        add_if(Role::attacked, {mark, has_crosses ? ink : second_accent,
                                graph.has_board() ? "attacked" : "adjacent"});
        add_if(Role::none, {LegendShape::ring, ink, "free"});
    }
    if (is_board) {
        add_if(Role::changes_layer, {LegendShape::ring, second_accent, "changes layer"});
    } else if (style != PictureStyle::diagram && !sheet.is_stacked()) {
        add_if(Role::changes_layer, {LegendShape::line, accent, "in a layer"});
        add_if(Role::changes_layer, {LegendShape::thin_line, second_accent, "between layers"});
    }
    if (sheet.panel_count() > 1 && shows_edges && highlight == nullptr && !joins_layers()) {
        entries.push_back({LegendShape::none, ink, "moves between layers"});
        entries.push_back({LegendShape::none, ink, "are not drawn"});
    }
    if (route_wraps_ && is_board) {
        entries.push_back({LegendShape::line, second_accent, "wraps"});
    }
    if (sheet.has_board()) {
        explain_gluing(entries);
    }
    return entries;
}

void Scene::explain_gluing(std::vector<LegendEntry>& entries) const {
    const Board& board = graph.board();
    // In grey, only their arrowheads tell the sides from each other and from moves.
    const LegendShape one_head = monochrome ? LegendShape::arrow : LegendShape::line;
    const LegendShape two_heads = monochrome ? LegendShape::double_arrow : LegendShape::line;
    // In a figure for print, the arrows on the sides speak for themselves.
    if (style == PictureStyle::board && board.has_twist()) {
        entries.push_back({one_head, twisted_seam, "glued with a twist"});
        if (board.wraps(0)) {
            entries.push_back({two_heads, plain_seam, "glued plainly"});
        }
    } else if (style == PictureStyle::board && (board.wraps(0) || board.wraps(1))) {
        entries.push_back({board.wraps(1) ? one_head : two_heads, plain_seam, "glued plainly"});
    }
    for (std::size_t axis = 2; axis < board.dimension(); ++axis) {
        if (board.wraps(axis)) {
            entries.push_back({LegendShape::none, ink,
                               board.dimension() == 3
                                   ? "the last layer is"
                                   : fmt::format("the end of axis {} is", axis)});
            entries.push_back(
                {LegendShape::none, ink,
                 board.dimension() == 3 ? "glued to the first" : "glued to its start"});
        }
    }
}

}  // namespace knightgraph::drawing
