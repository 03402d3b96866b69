#include "src/app/requests/decoration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/distance_rows.hpp>
#include <knightgraph/structure.hpp>
#include <knightgraph/text.hpp>

#include "src/app/requests/request.hpp"

namespace knightgraph::requests {
namespace {

bool is_own(const Graph& graph, std::string_view name) {
    const std::vector<Attribute>& own = own_attributes(graph).vertices;
    return std::any_of(own.begin(), own.end(),
                       [&](const Attribute& each) { return each.name == name; });
}

void warn_of_idle_options(const Graph& graph, const Decoration& decoration, bool is_matrix,
                          const Control& control) {
    const auto& names = decoration.attributes;
    const auto distance = std::find_if(names.begin(), names.end(), [](const std::string& name) {
        return to_lower(name) == "distance";
    });
    const bool is_stored = distance != names.end() && is_own(graph, *distance);
    if (is_stored && (decoration.names_source || decoration.weight)) {
        warn(
            control,
            fmt::format(
                "{} has no effect, as the graph has its own attribute {}; ask for {} to compute it",
                mention(decoration.weight ? "weight" : "source"), quote(*distance),
                *distance == "distance" ? "Distance" : "distance"));
    } else if (decoration.weight && !is_matrix && distance == names.end()) {
        warn(control, mention("weight") +
                          " has no effect without a matrix format or the attribute distance");
    }
}

Attributes columns_of(const Graph& graph, const Decoration& decoration, const Control& control) {
    Attributes columns = decoration.attributes.empty()
                             ? Attributes{}
                             : vertex_attributes(graph, decoration.attributes,
                                                 {decoration.source, decoration.weight}, control);
    const Attributes& given = decoration.given;
    columns.vertices.insert(columns.vertices.end(), given.vertices.begin(), given.vertices.end());
    columns.edges.insert(columns.edges.end(), given.edges.begin(), given.edges.end());
    return columns;
}

void warn_of_isolated_vertices(const Graph& graph, const Format& format, const Control& control) {
    const auto counts = degree_histogram(graph, {}, {.should_stop = control.should_stop}).counts;
    if (const auto isolated = counts.find(0); isolated != counts.end()) {
        const bool squares = graph.has_board();
        warn(
            control,
            fmt::format("the format {} lists only edges, so it leaves out {}; {} lists every {}",
                        format.name,
                        squares ? counted(isolated->second, "square") + " with no move"
                                : counted(isolated->second, "vertex", "vertices") + " with no edge",
                        mention("format", "nodes-csv"), squares ? "square" : "vertex"));
    }
}

}  // namespace

std::vector<std::string> attribute_names(const Graph& graph,
                                         const std::vector<std::string>& lists) {
    std::vector<std::string> names;
    for (const std::string& list : lists) {
        for (const std::string_view part : split(list, is_own(graph, list) ? "" : ",")) {
            const std::string_view name = is_own(graph, part) ? part : trim(part);
            const auto words = split(name, is_own(graph, name) ? "" : " ");
            names.insert(names.end(), words.begin(), words.end());
        }
    }
    return names;
}

void write_export(Output& output, const Graph& graph, const Format& format,
                  const ExportRequest& request, const Countdown& left) {
    const Decoration& decoration = request.decoration;
    ExportOptions options{.distances = distance_rows(graph, {}, left())};
    if (format.carries.matrix) {
        options.weight = decoration.weight;
    }
    if (request.matrix) {
        options.matrix = parse_matrix_kind(*request.matrix);
    }
    if (decoration.has_columns()) {
        options.attributes.vertices.push_back({.name = "wanted"});
    }
    if (decoration.read_highlight) {
        options.highlight = Highlight{.kind = HighlightKind::path};
    }
    check_export(graph, format, options, left());
    warn_of_idle_options(graph, decoration, format.carries.matrix, left());
    if (decoration.read_highlight) {
        options.highlight = decoration.read_highlight(left());
    }
    options.attributes = columns_of(graph, decoration, left());
    write_graph(output, graph, format, options, left());
    if (!format.carries.isolated_vertices) {
        output.flush();  // A failed write is then the only message.
        warn_of_isolated_vertices(graph, format, left());
    }
}

PlotOptions plot_options(const PrintRequest& request) {
    return {request.monochrome, request.title,
            request.width ? std::optional(parse_width(*request.width)) : std::nullopt};
}

PictureOptions picture_options(const PictureRequest& request) {
    const PlotOptions print = plot_options(request.print);
    return {.layout = parse_layout(request.layout.value_or("board")),
            .edges = parse_edge_display(request.edges.value_or("auto")),
            .style = parse_picture_style(request.style.value_or("board")),
            .monochrome = print.monochrome,
            .arrows = request.arrows,
            .title = print.title.value_or(""),
            .width = print.width};
}

PictureOptions decorated(PictureOptions plain, const Graph& graph, const Decoration& decoration,
                         const Countdown& left) {
    if (decoration.has_columns()) {
        plain.heat_map.emplace();
    }
    if (decoration.read_highlight) {
        plain.highlight.emplace();
    }
    if (decoration.attributes.size() > 1) {
        throw InputError("a picture shows one attribute; give " + mention("attributes") +
                         " one name");
    }
    check_picture(graph, plain, left());
    warn_of_idle_options(graph, decoration, false, left());
    if (decoration.read_highlight) {
        plain.highlight = decoration.read_highlight(left());
    }
    if (decoration.has_columns()) {
        plain.heat_map = std::move(columns_of(graph, decoration, left()).vertices.front());
    }
    return plain;
}

}  // namespace knightgraph::requests
