#pragma once

// From the options of `export` and `render` to those of the library. What can be refused is
// refused before the attributes are computed, which may take long.

#include <functional>
#include <string>
#include <vector>

#include <knightgraph/export.hpp>
#include <knightgraph/render.hpp>

#include "src/app/requests/countdown.hpp"
#include "src/app/requests/formats.hpp"

namespace knightgraph::requests {

struct Decoration {
    std::vector<std::string> attributes = {};  ///< Names for `vertex_attributes`.
    Vertex source = 0;
    std::function<Highlight(const Control&)> read_highlight = {};
    Word weight = {};           ///< For the attribute `distance`, and for a matrix.
    bool names_source = false;  ///< Whether the user chose `source`.
    Attributes given = {};      ///< Columns that the caller has at hand.

    [[nodiscard]] bool has_columns() const {
        return !attributes.empty() || !given.vertices.empty();
    }
};

/// The names in lists such as "degree,distance". Commas and blanks part them, except within the
/// name of one of the graph's own attributes, such as "Modularity Class".
[[nodiscard]] std::vector<std::string> attribute_names(const Graph& graph,
                                                       const std::vector<std::string>& lists);

struct ExportRequest {
    Decoration decoration = {};
    Word matrix = {};
};

/// Writes the graph, and warns of the vertices that the format leaves out.
void write_export(Output& output, const Graph& graph, const Format& format,
                  const ExportRequest& request, const Countdown& left);

/// The options for print, as the user spelt them.
struct PrintRequest {
    bool monochrome = false;
    Word title = {};
    Word width = {};
};

struct PictureRequest {
    Word layout = {};
    Word edges = {};
    Word style = {};
    bool arrows = false;
    PrintRequest print = {};
};

/// With no heat map or highlight yet.
[[nodiscard]] PictureOptions picture_options(const PictureRequest& request);
[[nodiscard]] PlotOptions plot_options(const PrintRequest& request);

/// `plain` with its heat map and highlight.
[[nodiscard]] PictureOptions decorated(PictureOptions plain, const Graph& graph,
                                       const Decoration& decoration, const Countdown& left);

}  // namespace knightgraph::requests
