#pragma once

// How the nodes and edges of a scene look, whatever they are drawn in.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "exporters/picture/scene/scene.hpp"

namespace knightgraph::drawing {

enum class Mark : std::uint8_t {
    none,  ///< Its label alone.
    disc,
    cross,
    piece,          ///< The shape of the graph's piece, in the colour of `fill`.
    piece_on_disc,  ///< The same in white.
};

/// What is left out here is as in `Looks::usual_node`.
struct NodeLook {
    Color rim = ink;
    std::optional<Color> fill = {};
    double width = 0;  ///< In inches, of which a square has 0.75.
    std::optional<std::string> label = {};
    Color label_color = ink;
    std::optional<double> rim_width = {};
    std::optional<double> text_size = {};
    std::optional<Color> heat = {};  ///< A fill that overrides the other, under black text.
    Mark mark = Mark::disc;
};

/// The way of an edge that is no straight line.
struct Detour {
    /// A Bézier arc, or both ends of each stretch that is seen of an edge that wraps.
    std::vector<Point> points = {};
    bool wraps = false;
};

struct EdgeLook {
    bool is_hidden = false;
    Detour detour = {};
    std::optional<Pen> pen = {};  ///< If it is not `Looks::usual_edge`.
};

class Looks {
public:
    /// The scene must outlive this.
    explicit Looks(const Scene& scene);

    [[nodiscard]] NodeLook usual_node() const;
    [[nodiscard]] Pen usual_edge() const;

    /// Whether a node differs from the usual by its position and its plain colour alone.
    [[nodiscard]] bool has_plain_nodes() const;
    /// Whether no edge differs from the usual.
    [[nodiscard]] bool has_plain_edges() const;
    /// Whether the picture is the same without the node.
    [[nodiscard]] bool is_needless(Vertex vertex) const;

    [[nodiscard]] NodeLook node(Vertex vertex) const;
    /// `index` is the edge's place among all edges, and matters only if it is not marked.
    [[nodiscard]] EdgeLook edge(Vertex source, Vertex target, std::uint64_t index);

private:
    [[nodiscard]] NodeLook route_node(Vertex vertex) const;
    [[nodiscard]] NodeLook set_node(Vertex vertex) const;
    [[nodiscard]] NodeLook heat_node(Vertex vertex) const;
    [[nodiscard]] NodeLook plain_node(Vertex vertex) const;
    [[nodiscard]] NodeLook labelled(NodeLook look, std::string text = {}, Color color = ink) const;
    [[nodiscard]] Detour detour(Vertex source, Vertex target, bool is_move);
    [[nodiscard]] Pen move_pen(bool wraps, bool changes_layer) const;

    // The styles other than `board`, in print_looks.cpp.
    [[nodiscard]] NodeLook diagram_node(Vertex vertex) const;
    [[nodiscard]] NodeLook dot_node(Vertex vertex) const;
    [[nodiscard]] double line_width() const;

    const Scene* scene_;
    Seams seams_;
    bool bends_leaps_;
    double node_width_;
};

}  // namespace knightgraph::drawing
