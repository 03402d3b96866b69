// The nodes of the styles diagram, line and graph.

#include <algorithm>
#include <string>

#include "exporters/picture/scene/looks.hpp"

namespace knightgraph::drawing {

double Looks::line_width() const {
    const Scene& scene = *scene_;
    // A tour needs white between its lines; a short path on a large board must be found.
    const bool is_sparse = 8 * scene.highlight->vertices.size() < scene.graph.vertex_count();
    const double unit = scene.sheet.unit();
    return is_sparse ? std::max(3.2, 2.2 * unit) : std::clamp(1.5 * unit, 2.8, 7.0);
}

NodeLook Looks::diagram_node(Vertex vertex) const {
    const Scene& scene = *scene_;
    if (scene.role(vertex) < Role::member) {
        NodeLook look = scene.heat && !scene.highlight ? heat_node(vertex) : labelled({});
        look.mark = Mark::none;
        return look;
    }
    if (scene.has_matching()) {
        return dot_node(vertex);
    }
    if (scene.has_set() || scene.step(vertex) == 1) {
        constexpr double widest_with_shapes = 100;
        return labelled(scene.sheet.extent() <= widest_with_shapes
                            ? NodeLook{.fill = black, .width = 0.72, .mark = Mark::piece}
                            : NodeLook{black, black, 0.6});
    }
    const bool is_long = scene.highlight->vertices.size() >= 100;
    return labelled(
        {.width = is_long ? 0.56 : 0.48, .text_size = is_long ? 20 : 23, .mark = Mark::none},
        std::to_string(scene.number(vertex)), black);
}

NodeLook Looks::dot_node(Vertex vertex) const {
    const Scene& scene = *scene_;
    const bool is_graph = scene.style == PictureStyle::graph;
    const Role role = scene.role(vertex);
    const bool shows_heat = scene.heat && !scene.has_squares();
    const double dot = shows_heat || scene.has_own_node_colors() ? 0.34 : 0.17;
    NodeLook look{.fill = ink, .width = dot};
    if (scene.has_set()) {
        look = role == Role::member     ? NodeLook{accent, accent, 0.44}
               : role == Role::attacked ? NodeLook{second_accent, second_accent, dot}
                                        : NodeLook{ink, white, dot};
        if (role == Role::attacked && scene.monochrome && !shows_heat) {
            look = {.width = 0.22, .mark = Mark::cross};
        }
    } else if (scene.is_end(vertex)) {
        const double width = line_width();
        look = {.rim = accent,
                .fill = scene.step(vertex) == 1 ? accent : white,
                .width = std::max({dot, 0.27, 4.5 * width / 72, 9 * scene.sheet.unit() / 72}),
                .rim_width = width};
    } else if (role != Role::none) {
        // Among layers, a line passes over many squares that it does not stop on.
        const bool is_shown = is_graph || scene.has_matching() || !scene.has_squares() ||
                              scene.sheet.panel_count() > 1;
        look = {accent, accent, scene.has_squares() && !scene.has_matching() ? 0.11 : dot};
        look.mark = is_shown ? Mark::disc : Mark::none;
    } else if (scene.highlight) {
        look.fill = white;
        look.mark = scene.has_squares() ? Mark::none : Mark::disc;
    }
    const bool is_solid =
        scene.has_set() ? role == Role::member : scene.is_end(vertex) && scene.step(vertex) == 1;
    if (shows_heat && !is_solid) {
        look.fill = scene.heat->color(vertex);
    }
    look.fill = scene.own_node_color(vertex).value_or(look.fill.value_or(white));
    return labelled(look);
}

}  // namespace knightgraph::drawing
