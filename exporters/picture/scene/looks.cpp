#include "exporters/picture/scene/looks.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "exporters/graph/stream.hpp"
#include "exporters/picture/scene/spots.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::drawing {
namespace {

/// `exporting::dot_paints`, as numbers.
constexpr std::array<Color, 2> plain_node_colors = {0x5c4526, 0xa8854c};

// Widths of nodes, in inches; a square is 0.75.
constexpr double speck = 0.08;
constexpr double dot_width = 0.2;
constexpr double piece_width = 0.52;
constexpr double end_width = 0.7;

/// An edge that goes round the back of the board.
Detour round_the_back(const Sheet& sheet, Vertex source, const std::vector<BoardPoint>& exits,
                      Vertex target) {
    Detour detour{{sheet.seen_center(source)}, true};
    for (const BoardPoint& exit : exits) {
        const std::uint64_t panel = sheet.panel_of(&exit == exits.data() ? source : target);
        detour.points.push_back(sheet.slanted(sheet.point_on(panel, exit)));
    }
    detour.points.push_back(sheet.seen_center(target));
    return detour;
}

/// An arc that swerves to the left, or if negative to the right. Its control points lie `share`
/// of the way from each end.
Detour curve(Point from, Point to, double share, double swerve) {
    const Point way{to.x - from.x, to.y - from.y};
    const double length = std::hypot(way.x, way.y);
    const Point aside{-way.y / length * swerve, way.x / length * swerve};
    const Point along{way.x * share, way.y * share};
    return {{from,
             {from.x + along.x + aside.x, from.y + along.y + aside.y},
             {to.x - along.x + aside.x, to.y - along.y + aside.y},
             to}};
}

/// A curve round the squares whose centres lie between two others; empty if there are none.
Detour round_squares(Point from, Point to) {
    const auto steps = static_cast<double>(std::gcd(std::llround((to.x - from.x) / square_width),
                                                    std::llround((to.y - from.y) / square_width)));
    return steps < 2 ? Detour{} : curve(from, to, 0.5 / steps, 0.52 * square_width);
}

/// A curve round the node that the edge would seem to end at; empty if there is none.
Detour round_nodes(const Scene& scene, Vertex source, Vertex target) {
    constexpr double clearance = 0.45 * square_width;
    const Point from = scene.sheet.center(source);
    const Point to = scene.sheet.center(target);
    const Point way{to.x - from.x, to.y - from.y};
    const double length = std::hypot(way.x, way.y);
    double nearest = 0.8 * clearance;
    double swerve = 0;
    for (Vertex other = 0; length > 2 * clearance && other < scene.graph.vertex_count(); ++other) {
        const Point at = scene.sheet.center(other);
        const double ahead = ((at.x - from.x) * way.x + (at.y - from.y) * way.y) / length;
        const double left = ((at.y - from.y) * way.x - (at.x - from.x) * way.y) / length;
        if (ahead > clearance && ahead < length - clearance && std::abs(left) < nearest) {
            nearest = std::abs(left);
            // At a share t of its way, the spline has made 3 t (1 - t) of its swerve.
            const double share = 3 * ahead * (length - ahead) / (length * length);
            swerve = std::copysign(std::min(square_width, (clearance - nearest) / share), -left);
        }
    }
    return swerve == 0 ? Detour{} : curve(from, to, 1.0 / 3, swerve);
}

/// Whether edges may pass over the centre of a square, as the dabbaba's leaps do. A rider's lie on
/// top of each other instead, which without a piece would hide the ones that are missing.
bool has_leaps_to_bend(const Scene& scene) {
    const Graph& graph = scene.graph;
    if (!scene.sheet.has_board() || graph.board().cell_count() > most_painted_cells) {
        return false;
    }
    if (!graph.has_piece()) {
        return true;
    }
    const auto fits_and_passes = [&](const Offset& leap) {
        return std::gcd(leap[0], leap[1]) > 1 && std::abs(leap[0]) < graph.board().rows() &&
               std::abs(leap[1]) < graph.board().columns();
    };
    return graph.piece().is_leaper() &&
           std::ranges::any_of(graph.piece().leap_vectors(graph.board().dimension()),
                               fits_and_passes);
}

/// Wide enough for the longest name or number of a step.
double labelled_width(const Scene& scene) {
    if (scene.has_route()) {
        return scene.highlight->vertices.size() < 100 ? 0.34 : 0.42;
    }
    if (!scene.graph.has_board()) {
        return scene.has_names_below() ? 0.34 : 0.46;
    }
    const Board& board = scene.graph.board();
    if (!scene.sheet.has_board() && board.dimension() > 2) {
        return end_width;
    }
    return board.rows() < 10 && board.columns() <= 26 ? 0.34 : 0.42;
}

}  // namespace

Looks::Looks(const Scene& scene)
    : scene_(&scene),
      seams_(scene.graph),
      bends_leaps_(has_leaps_to_bend(scene)),
      node_width_(scene.sheet.has_labels() ? labelled_width(scene) : dot_width) {}

NodeLook Looks::usual_node() const {
    return {.fill = white,
            .width = node_width_,
            .rim_width = 1.3,
            .text_size = node_width_ < 0.4 ? 11 : 12};
}

Pen Looks::usual_edge() const {
    const Scene& scene = *scene_;
    // The more edges cross a square, the fainter each one is.
    const double crowding = std::max(1.0, arc_bound(scene.graph) / scene.graph.vertex_count() / 8);
    const bool is_sharp = scene.sheet.has_labels() && !scene.has_names_below();
    // Where no board shows the shape of the graph, its edges must.
    const double under_highlight = scene.graph.has_board() ? 0.22 : 0.4;
    const double full = scene.highlight ? under_highlight : (is_sharp ? 0.7 : 0.5);
    const double opacity = std::max(0.06, full / std::sqrt(crowding));
    const double on_board = scene.highlight ? 0.7 : std::max(1.0, scene.sheet.unit() / 4);
    const double width = std::max(on_board, scene.graph.has_board() ? 0 : 0.7 * scene.sheet.unit());
    if (scene.style == PictureStyle::graph && !scene.highlight && crowding <= 1) {
        return {ink, std::max(width, 1.1)};
    }
    return {ink, width, static_cast<std::uint8_t>(std::lround(255 * opacity))};
}

bool Looks::has_plain_nodes() const {
    const Sheet& sheet = scene_->sheet;
    return !scene_->heat && !scene_->highlight && sheet.has_board() &&
           (!sheet.has_labels() ||
            (scene_->graph.board().dimension() == 2 && exporting::ids_name_squares(scene_->graph)));
}

bool Looks::has_plain_edges() const {
    return !scene_->highlight && !bends_leaps_ && scene_->colors.edges.empty() &&
           scene_->graph.has_board() && scene_->shows_edges && scene_->sheet.panel_count() == 1 &&
           !(scene_->sheet.has_board() && scene_->graph.board().has_wrap());
}

bool Looks::is_needless(Vertex vertex) const {
    const Scene& scene = *scene_;
    return scene.has_squares() && !scene.sheet.has_labels() && !scene.shows_edges &&
           !scene.has_own_node_colors() && !scene.has_set() && scene.role(vertex) == Role::none;
}

NodeLook Looks::labelled(NodeLook look, std::string text, Color color) const {
    if (scene_->sheet.has_labels()) {
        look.label = std::move(text);
        look.label_color = color;
    }
    return look;
}

NodeLook Looks::route_node(Vertex vertex) const {
    const Scene& scene = *scene_;
    const bool is_first = scene.step(vertex) == 1;
    const bool changes_layer = scene.role(vertex) == Role::changes_layer;
    const Color pen = changes_layer ? second_accent : accent;
    if (scene.has_matching()) {
        return labelled({pen, pen, std::min(2 * dot_width, node_width_)});
    }
    if (scene.sheet.has_labels()) {
        return labelled({.rim = pen,
                         .fill = is_first ? accent : white,
                         .width = node_width_,
                         .rim_width = changes_layer ? std::optional(2.2) : std::nullopt},
                        std::to_string(scene.number(vertex)), is_first ? white : accent);
    }
    if (scene.is_end(vertex)) {
        const bool is_last = scene.highlight->kind == HighlightKind::path &&
                             scene.step(vertex) == scene.highlight->vertices.size();
        const double width = std::max(end_width, scene.sheet.unit() / 8);
        return {.rim = accent,
                .fill = is_last ? white : accent,
                .width = width,
                .rim_width = 10 * width};
    }
    return changes_layer
               ? NodeLook{.rim = pen, .fill = white, .width = 2 * dot_width, .rim_width = 6}
               : NodeLook{pen, pen, node_width_};
}

NodeLook Looks::set_node(Vertex vertex) const {
    const Scene& scene = *scene_;
    const Role role = scene.role(vertex);
    if (role == Role::member && scene.sheet.has_labels()) {
        return labelled({.rim = accent,
                         .fill = accent,
                         .width = piece_width,
                         .text_size = 27,
                         .mark = scene.chessman.empty() ? Mark::disc : Mark::piece_on_disc},
                        {}, white);
    }
    if (role == Role::member) {
        return {accent, accent, end_width};
    }
    if (role == Role::attacked) {
        return labelled(scene.monochrome ? NodeLook{.width = dot_width, .mark = Mark::cross}
                                         : NodeLook{second_accent, second_accent, dot_width});
    }
    return labelled({ink, white, dot_width});
}

NodeLook Looks::heat_node(Vertex vertex) const {
    const Scene& scene = *scene_;
    const Color color = scene.heat->color(vertex);
    const std::size_t most_characters = scene.graph.has_board() ? 10 : 6;
    const std::size_t longest = scene.heat->longest_label();
    const bool fits = scene.sheet.has_labels() && longest <= most_characters;
    const std::string text = fits ? scene.heat->label(vertex) : "";
    // DejaVu's digits are two thirds as wide as the font is high.
    const double room = scene.graph.has_board() ? 80 : 58;
    const double size = std::min(17.0, room / static_cast<double>(longest + 1));
    return labelled({.rim = scene.monochrome && !scene.has_squares() ? ink : color,
                     .fill = color,
                     .width = scene.sheet.has_labels() ? piece_width : node_width_,
                     .text_size = text.empty() ? std::nullopt : std::optional(size)},
                    text, ink_on(color));
}

NodeLook Looks::plain_node(Vertex vertex) const {
    const Graph& graph = scene_->graph;
    if (!graph.has_board()) {
        const Color pen = plain_node_colors[0];
        const bool is_named = scene_->sheet.has_labels() && !scene_->has_names_below();
        return labelled({pen, scene_->sheet.has_labels() ? 0xf4ecd8 : pen,
                         scene_->highlight ? std::min(dot_width, node_width_ / 2) : node_width_},
                        is_named ? shown_name(graph, vertex) : "");
    }
    const Square square = graph.square(vertex);
    const auto coordinates = square.coordinates();
    const Color color = plain_node_colors[static_cast<std::size_t>(
        std::accumulate(coordinates.begin(), coordinates.end(), Coordinate{0}) % 2)];
    if (scene_->highlight) {
        return labelled({color, color, speck});
    }
    if (!scene_->sheet.has_board()) {
        const Color fill = color == plain_node_colors[0] ? 0xcdb891 : 0xfaf6ea;
        return labelled({color, scene_->sheet.has_labels() ? fill : color, node_width_},
                        graph.has_ids() ? square.name() : graph.id(vertex));
    }
    return labelled({.rim = color, .width = node_width_},
                    Square{square.row(), square.column()}.name());
}

NodeLook Looks::node(Vertex vertex) const {
    const Scene& scene = *scene_;
    if (scene.style != PictureStyle::board) {
        return scene.style == PictureStyle::diagram ? diagram_node(vertex) : dot_node(vertex);
    }
    // Away from the board, only the nodes can show a heat map.
    const bool must_show_heat = scene.heat && !scene.sheet.has_board();
    if (scene.has_set() && (!must_show_heat || scene.role(vertex) == Role::member)) {
        return set_node(vertex);
    }
    if (scene.has_route() && scene.role(vertex) != Role::none) {
        NodeLook look = route_node(vertex);
        look.heat = must_show_heat ? std::optional(scene.heat->color(vertex)) : std::nullopt;
        return look;
    }
    NodeLook look = scene.heat ? heat_node(vertex) : plain_node(vertex);
    if (const auto own = scene.own_node_color(vertex)) {
        look.fill = own;
        look.label_color = ink_on(*own);
    }
    return look;
}

Detour Looks::detour(Vertex source, Vertex target, bool is_move) {
    const Scene& scene = *scene_;
    const Sheet& sheet = scene.sheet;
    if (!sheet.has_board()) {
        const bool is_bent = !scene.graph.has_board() || scene.style != PictureStyle::board;
        return is_bent && sheet.has_labels() ? round_nodes(scene, source, target) : Detour{};
    }
    if (const auto exits = seams_.exits(source, target); !exits.empty()) {
        return round_the_back(sheet, source, exits, target);
    }
    const Point from = sheet.center(source);
    const Point to = sheet.center(target);
    if (sheet.panel_of(source) != sheet.panel_of(target)) {
        // Side by side, moves to the same rank would lie on top of each other.
        return sheet.is_stacked() ? Detour{}
                                  : curve(from, to, 1.0 / 3, distance_between(from, to) / 8);
    }
    // A short route in a figure has no nodes on its way to be mistaken for its stops.
    const bool has_stops_between =
        is_move && (scene.style == PictureStyle::board || scene.style == PictureStyle::graph ||
                    2 * scene.highlight->vertices.size() > scene.graph.vertex_count());
    Detour bend = (is_move ? has_stops_between : bends_leaps_) ? round_squares(from, to) : Detour{};
    for (Point& point : bend.points) {
        point = sheet.slanted(point);
    }
    return bend;
}

Pen Looks::move_pen(bool wraps, bool changes_layer) const {
    const Scene& scene = *scene_;
    if (scene.style == PictureStyle::diagram && !scene.has_matching()) {
        return {accent, 2};
    }
    const bool is_board = scene.style == PictureStyle::board;
    const bool is_sparse = 8 * scene.highlight->vertices.size() < scene.graph.vertex_count();
    const double width = !is_board ? line_width()
                         : scene.sheet.has_labels()
                             ? 2.6
                             : std::max(5.0, (is_sparse ? 2 : 0.8) * scene.sheet.unit());
    return changes_layer ? Pen{second_accent, width / 2}
                         : Pen{wraps && is_board ? second_accent : accent, width};
}

EdgeLook Looks::edge(Vertex source, Vertex target, std::uint64_t index) {
    const Scene& scene = *scene_;
    const bool changes_layer = scene.sheet.panel_of(source) != scene.sheet.panel_of(target);
    const bool is_marked = scene.is_marked(source, target);
    const bool is_move = is_marked && scene.has_route();
    const bool may_join = scene.joins_layers() && (is_move || scene.style != PictureStyle::board);
    if (changes_layer && !may_join) {
        return {.is_hidden = true};
    }
    EdgeLook look{.detour = detour(source, target, is_move)};
    if (is_move) {
        look.pen = move_pen(look.detour.wraps, changes_layer);
    } else if (is_marked) {
        look.pen = Pen{accent, 1.3 * (scene.graph.has_board() ? 1 : scene.sheet.unit()), 0xb0};
    } else if (!scene.colors.edges.empty()) {
        look.pen = scene.colors.edges[index];
        if (look.pen) {
            look.pen->width = usual_edge().width;
        }
    }
    return look;
}

}  // namespace knightgraph::drawing
