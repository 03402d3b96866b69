// DOT that needs no layout: every node has its position, and the engine nop2 keeps it there.
//
// Other readers shape the file too. Gephi skips from a `graph`, `node` or `edge` statement to the
// next brace, so an empty subgraph ends the header. pydot invents a node if a semicolon and a line
// end come before the last brace, so semicolons stand between statements rather than after them.

#include "exporters/picture/dot/dot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "exporters/graph/columns.hpp"
#include "exporters/graph/stream.hpp"
#include "exporters/picture/dot/dot_canvas.hpp"
#include "exporters/picture/dot/dot_text.hpp"
#include "exporters/picture/figure/lettering.hpp"
#include "exporters/picture/paint/backdrop.hpp"
#include "exporters/picture/paint/legend.hpp"
#include "exporters/picture/scene/looks.hpp"
#include "exporters/picture/scene/spots.hpp"

namespace knightgraph {
namespace drawing {
namespace {

using exporting::Columns;
using exporting::put;
using exporting::put_number;
using exporting::Snippet;

std::string dot_font() { return fmt::format("fontname=\"{}\"", font_names); }

std::string glyph_of(std::string_view chessman) {
    for (const auto& [name, glyph] :
         {std::pair{"knight", "♞"}, std::pair{"king", "♚"}, std::pair{"queen", "♛"},
          std::pair{"rook", "♜"}, std::pair{"bishop", "♝"}}) {
        if (chessman == name) {
            return glyph;
        }
    }
    return {};
}

/// There is always a `color`, which is what Gephi reads.
std::string node_attributes(const NodeLook& look, double usual_width, std::string_view chessman) {
    std::string text = fmt::format("color=\"{}\"", hex(look.rim));
    text += look.fill ? fmt::format(", fillcolor=\"{}\"", hex(*look.fill)) : "";
    text += look.width == usual_width ? "" : fmt::format(", width={:.2f}", look.width);
    if (look.label) {
        const std::string label =
            look.mark == Mark::piece_on_disc ? glyph_of(chessman) : *look.label;
        text += ", label=" + dot_label(label);
        text += label.empty() ? "" : fmt::format(", fontcolor=\"{}\"", hex(look.label_color));
    }
    text += look.rim_width ? ", penwidth=" + dot_number(*look.rim_width) : "";
    text += look.text_size ? ", fontsize=" + dot_number(*look.text_size) : "";
    text += look.heat ? fmt::format(", fillcolor=\"{}\", fontcolor=black", hex(*look.heat)) : "";
    return text;
}

std::string pen_attributes(const Pen& pen) {
    return fmt::format("color=\"{}{}\", penwidth={}", hex(pen.color),
                       pen.alpha == Pen::opaque ? "" : fmt::format("{:02x}", pen.alpha),
                       dot_number(pen.width));
}

/// Empty for an edge that has the defaults.
std::string edge_attributes(const EdgeLook& look) {
    if (look.is_hidden) {
        return "style=invis";
    }
    // Each straight stretch of an edge that wraps is a spline of its own.
    std::string text;
    for (std::size_t at = 0; at < look.detour.points.size(); ++at) {
        const Point point = look.detour.points[at];
        const std::string place = dot_number(point.x) + ',' + dot_number(point.y);
        text += at == 0 ? "pos=\"" : look.detour.wraps && at % 2 == 0 ? ";" : " ";
        text += look.detour.wraps ? fmt::format("{0} {0}", place) : place;
    }
    text += text.empty() ? "" : look.pen ? "\", " : "\"";
    return look.pen ? text + pen_attributes(*look.pen) : text;
}

/// An id as a picture has it, in the tooltip of a node. Control characters are made visible, so
/// that ids stay different.
std::string dot_title(std::string_view id) {
    std::string text;
    for (const char byte : id) {
        const auto code = static_cast<unsigned char>(byte);
        text += code < ' ' ? fmt::format("\u200b^{}", static_cast<char>('@' + code))
                           : std::string{byte};
    }
    return dot_label(text);
}

class DotWriter {
public:
    /// Without `columns`, the file holds only what is seen.
    DotWriter(Output& output, const Scene& scene, const Columns* columns, Budget& budget)
        : output_(&output),
          scene_(&scene),
          columns_(columns),
          budget_(&budget),
          looks_(scene),
          names_(output, scene.graph, columns != nullptr ? dot_string : dot_title) {
        for (std::size_t axis = 0; axis < exporting::axis_count(scene.graph); ++axis) {
            axis_keys_.emplace_back(fmt::format(", {}=", axis_name(axis)));
        }
        if (scene.sheet.has_board() && axis_keys_.size() == 2) {
            tabulate_places();
        }
    }

    /// All that follows the opening brace.
    void write() {
        write_header();
        write_nodes();
        write_edges();
        *output_ << "\n}\n";
    }

private:
    using Key = Snippet<24>;

    struct FileText {
        Snippet<16> x;
        Snippet<8> number;
    };

    void write_header() {
        Output& output = *output_;
        output << "  graph [layout=nop2, notranslate=true, splines=false, outputorder=edgesfirst, "
               << "pad=0];\n"
               << fmt::format("  graph [{}, fontsize={}, fontcolor=\"{}\"];\n", dot_font(),
                              dot_number(Canvas::text_size * scene_->sheet.unit()), hex(ink));
        if (columns_ != nullptr) {
            output << "  graph [";
            write_dot_data(output, columns_->whole, 0, "");
            output << "];\n";
        }
        const NodeLook node = looks_.usual_node();
        output << fmt::format(
            "  node [{}, shape=circle, fixedsize=true, width={}, style=filled, penwidth={}, "
            "fontsize={}, {}];\n",
            dot_font(), node.width, node.rim_width.value_or(1), node.text_size.value_or(0),
            scene_->sheet.has_labels() ? fmt::format("fillcolor=white, fontcolor=\"{}\"", hex(ink))
                                       : "label=\"\"");
        // Nodes cover the ends of edges, so clipping them would be wasted work.
        output << "  edge [headclip=false, tailclip=false, " << pen_attributes(looks_.usual_edge())
               << "];\n";
        DotCanvas canvas(output, scene_->sheet, *budget_);
        paint_ground(canvas, *scene_);
        paint_legend(canvas, *scene_, scene_->sheet.bounds().right);
        canvas.finish();
        output << "  subgraph end_of_header { }";
    }

    /// The position and the coordinates of a node.
    char* put_place(char* at, Vertex vertex, const Position& place) const {
        const auto row = static_cast<std::size_t>(place[0]);
        const auto column = static_cast<std::size_t>(place[1]);
        if (row < ranks_.size() && column < files_.size()) {
            at = ranks_[row].put(files_[column].x.put(at));
            return files_[column].number.put(at);
        }
        const Point center = scene_->sheet.center(vertex);
        at = put_number(put(at, " [pos=\""), std::llround(center.x));
        at = put(put_number(put(at, ","), std::llround(center.y)), "\"");
        for (std::size_t axis = 0; axis < axis_keys_.size(); ++axis) {
            at = put_number(axis_keys_[axis].put(at), place[axis]);
        }
        return at;
    }

    /// On a flat board, each part of `put_place` depends on the row or on the column alone.
    void tabulate_places() {
        constexpr Coordinate most_tabled = 1 << 15;
        const Board& board = scene_->graph.board();
        for (Coordinate row = 0; row < std::min(board.rows(), most_tabled); ++row) {
            ranks_.emplace_back(fmt::format("{}\", row={}, column=", row * square_side, row));
        }
        for (Coordinate column = 0; column < std::min(board.columns(), most_tabled); ++column) {
            files_.push_back({Snippet<16>(fmt::format(" [pos=\"{},", column * square_side)),
                              Snippet<8>(std::to_string(column))});
        }
    }

    void write_nodes() {
        constexpr std::size_t room = 256 + 48 * Board::max_dimension;
        static_assert(room <= exporting::NodeNames::most_reserved);
        const std::array plain_colors = {
            Key(fmt::format(", color=\"{}\"]", exporting::dot_paints[0])),
            Key(fmt::format(", color=\"{}\"]", exporting::dot_paints[1]))};
        const bool is_plain = looks_.has_plain_nodes() && columns_ && columns_->vertices.empty();
        const std::size_t axes = axis_keys_.size();
        bool is_first = true;
        const auto write_node = [&](Vertex vertex, const Position& place) {
            if (columns_ == nullptr && looks_.is_needless(vertex)) {
                return;
            }
            char* at = output_->reserve(room);
            at = is_first ? put(at, "\n  ") : put(at, ";\n  ");
            is_first = false;
            at = put_place(names_.put(at, vertex, place), vertex, place);
            if (is_plain) {
                const Coordinate sum =
                    std::accumulate(place.data(), place.data() + axes, Coordinate{0});
                output_->advance_to(plain_colors[sum & 1].put(at));
                return;
            }
            output_->advance_to(at);
            *output_ << ", "
                     << node_attributes(looks_.node(vertex), looks_.usual_node().width,
                                        scene_->chessman);
            if (columns_ != nullptr) {
                write_dot_data(*output_, columns_->vertices, vertex, ", ");
            }
            *output_ << ']';
        };
        exporting::for_each_node(scene_->graph, *budget_, write_node);
    }

    void write_edges() {
        const Scene& scene = *scene_;
        const bool has_data = columns_ != nullptr && !columns_->edges.empty();
        if (looks_.has_plain_edges() && !has_data) {
            exporting::write_edges(*output_, scene.graph, names_, {";\n  ", " -- ", ""}, *budget_);
            return;
        }
        if (!scene.shows_edges && !scene.highlight) {
            return;
        }
        exporting::for_each_edge(
            scene.graph, *budget_, [&](Vertex source, Vertex target, std::uint64_t index) {
                if (columns_ == nullptr && !is_seen(source, target)) {
                    return;
                }
                char* at = output_->reserve(3 * exporting::NodeNames::room);
                at = names_.put(put(at, ";\n  "), source);
                output_->advance_to(names_.put(put(at, " -- "), target));
                const std::string look = edge_attributes(looks_.edge(source, target, index));
                if (has_data || !look.empty()) {
                    *output_ << " [" << look;
                    if (has_data) {
                        write_dot_data(*output_, columns_->edges, index, look.empty() ? "" : ", ");
                    }
                    *output_ << ']';
                }
            });
    }

    [[nodiscard]] bool is_seen(Vertex source, Vertex target) const {
        return (scene_->shows_edges || scene_->is_marked(source, target)) &&
               scene_->sheet.panel_of(source) == scene_->sheet.panel_of(target);
    }

    Output* output_;
    const Scene* scene_;
    const Columns* columns_;
    Budget* budget_;
    Looks looks_;
    exporting::NodeNames names_;
    std::vector<Key> axis_keys_;
    std::vector<Snippet<32>> ranks_;
    std::vector<FileText> files_;
};

/// Data alone, with any positions of the user's, for Graphviz to draw in its own way.
void write_plain_dot(Output& output, const Graph& graph, const ExportOptions& options,
                     Budget& budget) {
    const Columns columns(graph, options, budget);
    const exporting::NodeNames names(output, graph, dot_string);
    const std::vector<Point> spots = exporting::find_column(columns.vertices, "pos") == nullptr
                                         ? own_spots(graph)
                                         : std::vector<Point>{};
    std::optional<HeatMap> heat;
    if (!options.attributes.vertices.empty()) {
        heat.emplace(options.attributes.vertices.front(), 0.5, budget);
    }
    // Of two values for one name, Graphviz keeps the later: the user's.
    const auto write_list = [&](std::vector<std::string> ours, const exporting::ColumnList& theirs,
                                std::uint64_t index) {
        if (!ours.empty() || !theirs.empty()) {
            output << " [" << join(ours, ", ");
            write_dot_data(output, theirs, index, ours.empty() ? "" : ", ");
            output << ']';
        }
    };
    const auto paint = [](const exporting::Paint& color) {
        return fmt::format("color=\"{}\", penwidth={}", color.hex,
                           &color == &exporting::highlight_paint ? 3 : 1);
    };
    if (!spots.empty() || !columns.whole.empty()) {
        output << "  graph";
        write_list(std::vector<std::string>(spots.empty() ? 0 : 1, "layout=nop2"), columns.whole,
                   0);
        output << ";\n";
    }
    output << "  subgraph end_of_header { }";
    exporting::for_each_node(graph, budget, [&](Vertex vertex, const Position&) {
        output << (vertex == 0 ? "\n  " : ";\n  ");
        names.write(vertex);
        std::vector<std::string> ours;
        if (!spots.empty()) {
            ours.push_back(fmt::format("pos=\"{},{}\"", spots[vertex].x, spots[vertex].y));
        }
        if (heat) {
            ours.push_back(fmt::format("style=filled, fillcolor=\"{}\"", hex(heat->color(vertex))));
        }
        if (columns.adds.color) {
            ours.push_back(paint(columns.node_paint(vertex, &exporting::faint_paint)));
        }
        write_list(std::move(ours), columns.vertices, vertex);
    });
    exporting::write_edges(output, graph, names, {";\n  ", " -- ", ""}, budget,
                           [&](Vertex, Vertex, std::uint64_t edge) {
                               write_list(columns.paints_edges()
                                              ? std::vector{paint(columns.edge_paint(edge))}
                                              : std::vector<std::string>{},
                                          columns.edges, edge);
                           });
    output << "\n}\n";
}

}  // namespace

void write_scene(Output& output, const Scene& scene, int dots_an_inch, Budget& budget) {
    output << "graph knightgraph {\n  graph [dpi=" << dots_an_inch << "];\n";
    DotWriter(output, scene, nullptr, budget).write();
}

}  // namespace drawing

void exporting::write_dot(Output& output, const Graph& graph, const ExportOptions& options,
                          const Control& control) {
    Budget budget(control);
    output << "graph knightgraph {\n";
    if (!graph.has_board()) {
        drawing::write_plain_dot(output, graph, options, budget);
        return;
    }
    // These would move the nodes off the painted board.
    const Columns columns(graph, options, budget,
                          {.vertices = "pos",
                           .edges = "pos",
                           .whole = "_background bb layout notranslate outputorder splines"});
    const std::vector<Attribute>& attributes = options.attributes.vertices;
    const drawing::Scene scene(graph, drawing::Sheet(graph),
                               attributes.empty() ? nullptr : attributes.data(),
                               options.highlight ? &*options.highlight : nullptr, budget);
    drawing::DotWriter(output, scene, &columns, budget).write();
}

}  // namespace knightgraph
