#include <knightgraph/render.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "exporters/graph/values.hpp"
#include "exporters/picture/dot/dot.hpp"
#include "exporters/picture/dot/graphviz.hpp"
#include "exporters/picture/paint/canvas.hpp"
#include "exporters/picture/paint/painter.hpp"
#include "exporters/picture/picture.hpp"
#include "exporters/picture/print.hpp"
#include "exporters/picture/scene/spots.hpp"

namespace knightgraph {
namespace {

using drawing::Sheet;

constexpr std::uint64_t most_edges = 100'000;
constexpr double widest = 1000;

/// An engine, and the largest graph that it lays out in some seconds.
struct Engine {
    const char* name;
    std::uint64_t vertices;
    std::uint64_t edges;
};

// In the order of `Layout`. The engine fdp is left out: its result varies from call to call.
constexpr std::array<Engine, 6> engines = {{{"board", 0, 0},
                                            {"neato", 1'000, 20'000},
                                            {"sfdp", 10'000, 50'000},
                                            {"circo", 100, 400},
                                            {"twopi", 10'000, 50'000},
                                            {"dot", 400, 1'500}}};

const Engine& engine_of(Layout layout) { return engines.at(static_cast<std::size_t>(layout)); }

bool is_on_board(const Graph& graph, const PictureOptions& options) {
    return options.layout == Layout::board && graph.has_board();
}

bool fits(const Graph& graph, const Engine& engine, const Budget& budget) {
    return graph.vertex_count() <= engine.vertices &&
           graph.edge_count(budget.remaining()) <= engine.edges;
}

/// The layout that is asked for, or one that stands in for a board and positions that are missing.
Layout layout_of(const Graph& graph, const PictureOptions& options, const Budget& budget) {
    if (options.layout != Layout::board || graph.has_board() ||
        !drawing::own_spots(graph).empty()) {
        return options.layout;
    }
    return fits(graph, engine_of(Layout::neato), budget) ? Layout::neato : Layout::sfdp;
}

bool shows_edges(const Graph& graph, const PictureOptions& options) {
    if (options.edges != EdgeDisplay::automatic) {
        return options.edges == EdgeDisplay::show;
    }
    if (!is_on_board(graph, options)) {
        return true;
    }
    if (options.style != PictureStyle::board) {
        return options.style == PictureStyle::graph &&
               ((!options.highlight && !options.heat_map) || Sheet(graph).has_labels());
    }
    if (options.highlight) {
        return !options.heat_map && Sheet(graph).has_labels() &&
               options.highlight->kind != HighlightKind::set;
    }
    return !options.heat_map;
}

void check_board(const Graph& graph) {
    if (graph.board().cell_count() > drawing::most_painted_cells ||
        Sheet(graph).extent() > widest) {
        throw TooLargeError(fmt::format(
            "the {} board is too large to draw: the limit is {} squares, and {} along a side of "
            "the picture; use a smaller board, or export it for Gephi",
            graph.board().sizes_text(), drawing::most_painted_cells, widest));
    }
}

void check_layout(const Graph& graph, Layout layout, const Budget& budget) {
    const Engine& engine = engine_of(layout);
    if (layout == Layout::board && graph.has_board()) {
        check_board(graph);
    } else if (layout == Layout::board && graph.vertex_count() > drawing::most_painted_cells) {
        throw TooLargeError(fmt::format(
            "the graph is too large to draw: the limit is {} vertices; export it for Gephi",
            drawing::most_painted_cells));
    } else if (layout != Layout::board && !fits(graph, engine, budget)) {
        const bool is_widest = layout == Layout::sfdp;
        throw TooLargeError(fmt::format(
            "the graph is too large for the layout {}: the limit is {} vertices and {} edges; {}",
            engine.name, engine.vertices, engine.edges,
            graph.has_board()
                ? fmt::format("use a smaller board, or the layout {}", is_widest ? "board" : "sfdp")
            : is_widest ? "give each node an x and a y, or export it for Gephi"
                        : "use the layout sfdp"));
    }
}

bool has_steps(const PictureOptions& options) {
    return options.highlight && (options.highlight->kind == HighlightKind::path ||
                                 options.highlight->kind == HighlightKind::cycle);
}

void check_style(const Graph& graph, const PictureOptions& options) {
    if (options.style == PictureStyle::diagram && !is_on_board(graph, options)) {
        throw InputError(fmt::format("a diagram is drawn on the squares of a board; {}use {}",
                                     graph.has_board() ? "drop " + mention("layout") + ", or " : "",
                                     mention("style", "graph")));
    }
    if (options.style == PictureStyle::diagram && has_steps(options) &&
        !Sheet(graph).has_labels()) {
        throw TooLargeError(fmt::format(
            "a diagram has room for the numbers of a route on {} squares, {} across; use {}",
            Sheet::most_labels, Sheet::widest_with_labels, mention("style", "line")));
    }
    if (options.style == PictureStyle::line && !options.highlight) {
        throw InputError(fmt::format("the style line draws a tour or a path; give one with {}",
                                     mention("highlight")));
    }
    // An empty highlight may stand for one that has yet to be read.
    if (options.style == PictureStyle::line && options.highlight &&
        options.highlight->kind == HighlightKind::set && !options.highlight->vertices.empty()) {
        throw InputError(
            fmt::format("the style line draws a tour or a path; for a set use {}",
                        mention("style", is_on_board(graph, options) ? "diagram" : "graph")));
    }
}

/// Whether Graphviz draws the nodes and edges itself, which gives an SVG their names.
bool is_plain(PictureFormat format, const PictureOptions& options) {
    return format != PictureFormat::tex && options.style == PictureStyle::board &&
           !options.monochrome && !options.arrows && options.title.empty() && !options.width;
}

/// The unit that keeps captions legible at a width in points, as far as there is room for them.
double unit_for(const Sheet& sheet, const drawing::Figure& figure, double width) {
    // The page is the board and the captions, which grow with the unit.
    const double board = sheet.bounds().width();
    const double captions = (figure.page.width() - board) / sheet.unit();
    const double points_a_unit = drawing::small_print / drawing::Canvas::text_size;
    const double wanted = points_a_unit * board / std::max(1e-9, width - points_a_unit * captions);
    // Captions between nodes or layers have less room to grow than those round one board.
    const double most = !sheet.has_board() ? 1.5 * sheet.unit()
                        : sheet.panel_count() > 1
                            ? std::max(2.0, sheet.unit())
                            : std::max(board, 2 * drawing::square_width) / (1.5 * captions);
    return std::max(sheet.unit(), std::min(wanted, most));
}

void print_scene(Output& output, drawing::Scene& scene, PictureFormat format,
                 const PictureOptions& options, Budget& budget) {
    drawing::Figure figure = paint_figure(scene, budget);
    double width = figure.page.width() / scene.sheet.unit();
    if (options.width) {
        width = *options.width * drawing::points_a_millimetre;
    } else if (format == PictureFormat::tex) {
        width = std::min({0.6 * width, drawing::latex_width,
                          drawing::latex_height * figure.page.width() / figure.page.height()});
    }
    if (const double unit = unit_for(scene.sheet, figure, width); unit > scene.sheet.unit()) {
        scene.sheet.set_unit(unit);
        figure = paint_figure(scene, budget);
    }
    figure.add_title(options.title, 1.25 * drawing::Canvas::text_size * scene.sheet.unit(),
                     drawing::black);
    print_figure(output, std::move(figure), width, format, options.width.has_value(), budget);
}

}  // namespace

std::vector<std::string> picture_format_names() { return {"svg", "png", "pdf", "tex"}; }

std::vector<std::string> picture_style_names() { return {"board", "diagram", "line", "graph"}; }

PictureStyle parse_picture_style(std::string_view text) {
    return static_cast<PictureStyle>(choose(text, picture_style_names(), "style"));
}

PictureFormat parse_picture_format(std::string_view text) {
    return static_cast<PictureFormat>(choose(text, picture_format_names(), "picture format"));
}

std::vector<std::string> layout_names() {
    std::vector<std::string> names;
    names.reserve(engines.size());
    for (const Engine& engine : engines) {
        names.emplace_back(engine.name);
    }
    return names;
}

Layout parse_layout(std::string_view text) {
    return static_cast<Layout>(choose(text, layout_names(), "layout"));
}

std::vector<std::string> edge_display_names() { return {"auto", "show", "hide"}; }

EdgeDisplay parse_edge_display(std::string_view text) {
    return static_cast<EdgeDisplay>(choose(text, edge_display_names(), "choice of edges"));
}

void check_picture(const Graph& graph, const PictureOptions& options, const Control& control) {
    const Budget budget(control);
    drawing::check_width(options.width);
    check_layout(graph, layout_of(graph, options, budget), budget);
    check_style(graph, options);
    const std::uint64_t edges =
        shows_edges(graph, options) ? graph.edge_count(budget.remaining()) : 0;
    if (edges > most_edges) {
        throw TooLargeError(fmt::format(
            "{} edges are too many to draw: the limit is {}; {}hide the edges", edges, most_edges,
            graph.has_board() ? "use a smaller board, a heat map or a highlight, or " : ""));
    }
    // Graphviz takes about this for each node, edge and square, and the rest for fonts and pixels.
    constexpr double bytes_an_item = 1500;
    constexpr double fixed_bytes = 30e6;
    const double items = (options.highlight ? 2.0 : 1.0) * graph.vertex_count();
    budget.require_memory(fixed_bytes + bytes_an_item * (items + static_cast<double>(edges)),
                          "drawing the picture");
}

void drawing::draw_picture(Output& output, const Graph& graph, PictureFormat format,
                           const PictureOptions& options, std::vector<Point>& spots,
                           const Control& control) {
    Budget budget(control);
    check_picture(graph, options, budget.remaining());
    if (options.heat_map) {
        exporting::require_length(*options.heat_map, graph.vertex_count(), "vertex");
    }
    if (options.highlight) {
        check_highlight(graph, *options.highlight, budget.remaining());
    }
    budget.report({.task = "drawing"});
    if (spots.empty() && !is_on_board(graph, options)) {
        const Layout layout = layout_of(graph, options, budget);
        if (layout != options.layout &&
            exporting::find_column(exporting::list_of(own_attributes(graph).vertices), "x") !=
                nullptr) {
            budget.warn(fmt::format("x and y do not give every node a place, so the layout is {}",
                                    engine_of(layout).name));
        }
        spots = layout == Layout::board ? own_spots(graph)
                                        : graphviz_layout(graph, engine_of(layout).name, budget);
    }
    const bool may_stack =
        options.style == PictureStyle::line || options.style == PictureStyle::graph;
    Scene scene(graph, Sheet(graph, spots, may_stack),
                options.heat_map ? &*options.heat_map : nullptr,
                options.highlight ? &*options.highlight : nullptr, budget, options.style,
                options.monochrome);
    scene.shows_edges = shows_edges(graph, options);
    scene.shows_attacks = options.edges == EdgeDisplay::automatic
                              ? options.style != PictureStyle::diagram
                              : options.edges == EdgeDisplay::show;
    scene.has_arrows = options.arrows && has_steps(options);
    if (options.arrows && !scene.has_arrows) {
        budget.warn(mention("arrows") + " has no effect without a tour or a path to highlight");
    }
    scene.colors = own_colors(graph, options, scene.shows_edges, budget);
    if (!is_plain(format, options)) {
        print_scene(output, scene, format, options, budget);
        return;
    }
    StringOutput dot;
    write_scene(dot, scene, format == PictureFormat::png ? 144 : 72, budget);
    graphviz_render(output, dot.take(), picture_format_names()[static_cast<std::size_t>(format)],
                    budget);
}

void drawing::adopt_manner(PictureOptions& options, const Graph& graph,
                           const PictureOptions& manner) {
    options.monochrome = manner.monochrome;
    options.arrows = manner.arrows && has_steps(options);
    const bool suits_diagram = options.highlight && graph.has_board() &&
                               (!has_steps(options) || Sheet(graph).has_labels());
    if (manner.style == PictureStyle::graph ||
        (manner.style == PictureStyle::line && has_steps(options)) ||
        (manner.style == PictureStyle::diagram && suits_diagram)) {
        options.style = manner.style;
    }
}

void write_picture(Output& output, const Graph& graph, PictureFormat format,
                   const PictureOptions& options, const Control& control) {
    std::vector<drawing::Point> spots;
    drawing::draw_picture(output, graph, format, options, spots, control);
}

std::string render_picture(const Graph& graph, PictureFormat format, const PictureOptions& options,
                           const Control& control) {
    StringOutput output;
    write_picture(output, graph, format, options, control);
    return output.take();
}

}  // namespace knightgraph
