#pragma once

// Pictures of a graph, and charts, for the screen and for print. Graphviz runs within the process.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/attributes.hpp>
#include <knightgraph/graph.hpp>
#include <knightgraph/highlight.hpp>
#include <knightgraph/output.hpp>
#include <knightgraph/plot.hpp>

namespace knightgraph {

/// The kind of file that a picture is. `tex` is one TikZ picture, for LaTeX to input.
enum class PictureFormat { svg, png, pdf, tex };

/// Reads one of `picture_format_names`, in either case. Throws `InputError` for any other text.
[[nodiscard]] PictureFormat parse_picture_format(std::string_view text);
/// "svg", "png", "pdf" and "tex".
[[nodiscard]] std::vector<std::string> picture_format_names();

/// Where the vertices go: on their squares, or where one of Graphviz's engines puts them.
/// Without a board, `board` takes the graph's own attributes `x` and `y`, or else neato or sfdp.
enum class Layout { board, neato, sfdp, circo, twopi, dot };

/// Reads one of `layout_names`, in either case. Throws `InputError` for any other text.
[[nodiscard]] Layout parse_layout(std::string_view text);
/// In the order of `Layout`.
[[nodiscard]] std::vector<std::string> layout_names();

/// Whether to draw the edges that are no part of a highlight. `hide` also hides a set's attacks.
enum class EdgeDisplay {
    automatic,  ///< Not over a heat map, nor where they would drown a highlight.
    show,
    hide,
};

/// Reads one of `edge_display_names`, in either case. Throws `InputError` for any other text.
[[nodiscard]] EdgeDisplay parse_edge_display(std::string_view text);
/// "auto", "show" and "hide".
[[nodiscard]] std::vector<std::string> edge_display_names();

/// How a picture is drawn.
enum class PictureStyle {
    board,    ///< Named nodes and their edges on the squares.
    diagram,  ///< As in a chess book: a set as pieces, a route as numbers. It needs a board.
    line,     ///< A route or a matching as a line, with a disc at its start and a ring at its end.
    graph,    ///< Dots and edges, with no squares.
};

/// Reads one of `picture_style_names`, in either case. Throws `InputError` for any other text.
[[nodiscard]] PictureStyle parse_picture_style(std::string_view text);
/// In the order of `PictureStyle`.
[[nodiscard]] std::vector<std::string> picture_style_names();

/// The millimetres in a length such as "8.5cm", "85mm", "3.4in" or "240pt", with 72 points to the
/// inch. Throws `InputError` for any other text, and for less than 1 cm or more than 1 m.
[[nodiscard]] double parse_width(std::string_view text);

/// What a picture shows.
struct PictureOptions {
    /// A column of any type with one entry a vertex, such as one of `vertex_attributes`.
    std::optional<Attribute> heat_map = {};
    std::optional<Highlight> highlight = {};
    Layout layout = Layout::board;
    EdgeDisplay edges = EdgeDisplay::automatic;
    PictureStyle style = PictureStyle::board;
    bool monochrome = false;  ///< Greys alone, with shapes for what colours would tell.
    bool arrows = false;      ///< On each move of a route.
    std::string title = {};   ///< Plain text, above the picture.
    /// Of the whole picture in print, in millimetres. A PNG then has 300 pixels an inch.
    std::optional<double> width = {};
};

/// Throws `TooLargeError`, naming the limit, for a picture that `write_picture` would refuse, and
/// `InputError` for a style that cannot show it.
/// The heat map and the highlight may still be empty, so this can run before they are computed.
void check_picture(const Graph& graph, const PictureOptions& options = {},
                   const Control& control = {});

/// Draws the graph. Detail gives way as the board grows: first labels, then faint edges.
/// It takes about 1.5 kB for each vertex and edge, and time in proportion unless it is laid out.
///
/// Graphviz is not reentrant, so calls take turns. `control` is heeded between its steps.
void write_picture(Output& output, const Graph& graph, PictureFormat format,
                   const PictureOptions& options = {}, const Control& control = {});

/// The bytes that `write_picture` writes.
[[nodiscard]] std::string render_picture(const Graph& graph, PictureFormat format,
                                         const PictureOptions& options = {},
                                         const Control& control = {});

/// How a chart is drawn.
struct PlotOptions {
    bool monochrome = false;
    std::optional<std::string> title = {};  ///< In place of the plot's own; empty for none.
    std::optional<double> width = {};       ///< As in `PictureOptions`.
};

/// Draws a chart in any format of a picture, in time proportional to its points. Throws
/// `InputError` for a series whose x and y differ in length or are not finite.
void write_plot(Output& output, const Plot& plot, PictureFormat format,
                const PlotOptions& options = {}, const Control& control = {});

}  // namespace knightgraph
