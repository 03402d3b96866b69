#include <knightgraph/highlight.hpp>

#include <knightgraph/text_file.hpp>

#include "src/input/npy_input.hpp"
#include "src/input/tour/forms.hpp"

namespace knightgraph {
namespace {

using rows::refuse;

[[noreturn]] void refuse_highlight(std::string_view problem) {
    refuse("the highlight {}; give what tour, distance {}, dominate or independent prints with {}",
           problem, mention("target"), mention("json"));
}

std::string shown_name(const Graph& graph, Vertex vertex) {
    return graph.has_board() ? graph.name(vertex) : quote(graph.id(vertex));
}

void check_move(const Graph& graph, Vertex from, Vertex to) {
    if (!graph.adjacent(from, to)) {
        refuse("the highlight goes from {} to {}, which is no {}", shown_name(graph, from),
               shown_name(graph, to),
               graph.has_piece()
                   ? "move of the " + graph.piece().name() + "; check the piece and the board"
                   : "edge of the graph; check the graph");
    }
}

/// A route that ends on its first square is closed.
Highlight highlight_of(const std::vector<Cell>& cells, HighlightKind kind, const Graph& graph) {
    const bool returns =
        kind != HighlightKind::set && cells.size() > 1 && cells.front() == cells.back();
    Highlight highlight{returns ? HighlightKind::cycle : kind};
    for (const Cell cell : std::span(cells).first(cells.size() - (returns ? 1 : 0))) {
        highlight.vertices.push_back(graph.vertex_at(cell));
    }
    return highlight;
}

Highlight highlight_of_tour(std::string_view bytes, const Graph& graph, const Budget& budget) {
    WrittenTour tour;
    try {
        tour = parse_tour(std::string(bytes), graph, {}, budget.remaining());
    } catch (const InputError&) {
        refuse_highlight("is neither a JSON object nor a tour that verify reads");
    }
    if (!tour.fault.empty() || tour.cells.empty()) {
        refuse("the highlight, read as {}, is no route here; verify names its fault", tour.form);
    }
    if (!tour.others.empty()) {
        budget.warn("the highlight holds several tours, and only the first is marked");
    }
    const bool closed =
        tour.cells.size() == graph.vertex_count() && tour.cells.size() > 2 &&
        graph.adjacent(graph.vertex_at(tour.cells.back()), graph.vertex_at(tour.cells.front()));
    return highlight_of(tour.cells, closed ? HighlightKind::cycle : HighlightKind::path, graph);
}

Highlight highlight_of_result(std::string_view text, const Graph& graph, Budget& budget) {
    const rows::tour_input::Target target{budget, &graph};
    rows::tour_input::JsonResult result(text, "the highlight", target);
    if (!result.made_for.empty()) {
        refuse("the highlight was made for {}; give both commands the same board and options",
               result.made_for);
    }
    for (const std::string key : {"tour", "path", "partial", "squares", "obstacle/squares"}) {
        const auto& list = result.lists[key];
        if (!list.stray.empty()) {
            refuse_highlight("holds " + list.first_stray());
        }
        if (result.field<List>(key) != nullptr || !list.cells.empty()) {
            const bool* closed = result.field<bool>("closed");
            const auto route = closed != nullptr && *closed && key != "partial"
                                   ? HighlightKind::cycle
                                   : HighlightKind::path;
            Highlight highlight = highlight_of(
                list.cells, key.ends_with("squares") ? HighlightKind::set : route, graph);
            highlight.counts_moves = key == "path";
            highlight.is_obstacle = key.starts_with("obstacle");
            return highlight;
        }
    }
    const auto* reason = result.field<std::string>("reason");
    if (reason == nullptr && result.record.find("path") != nullptr) {
        refuse(
            "the highlight holds no path, since none was found; choose another target, or drop {}",
            mention("highlight"));
    }
    refuse_highlight("holds no tour, path or squares" +
                     (reason == nullptr ? "" : " (" + quote(*reason) + ')'));
}

}  // namespace

void check_highlight(const Graph& graph, const Highlight& highlight, const Control& control) {
    Budget budget(control);
    Meter meter(budget);
    const std::vector<Vertex>& vertices = highlight.vertices;
    for (const Vertex vertex : vertices) {
        graph.require(vertex);
    }
    std::vector<Vertex> sorted = vertices;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
        refuse("the highlight holds {} twice; list each once", shown_name(graph, *twice));
    }
    if (highlight.kind == HighlightKind::set) {
        return;
    }
    const std::size_t stride = highlight.kind == HighlightKind::matching ? 2 : 1;
    if (vertices.size() % stride != 0) {
        throw InputError(
            "the highlight is a matching with an odd number of ends; give whole edges");
    }
    for (std::size_t step = 1; step < vertices.size(); step += stride) {
        meter.check(graph.degree_bound());
        check_move(graph, vertices[step - 1], vertices[step]);
    }
    if (highlight.kind == HighlightKind::cycle) {
        if (vertices.size() < 3) {
            refuse("the highlight is closed, which takes three {}; make it a path",
                   graph.has_board() ? "squares" : "vertices");
        }
        check_move(graph, vertices.back(), vertices.front());
    }
}

Highlight parse_highlight(std::string_view text, const Graph& graph,
                          const HighlightInputOptions& /*options*/, const Control& control) {
    if (trim(text).empty()) {
        refuse_highlight("is empty");
    }
    Budget budget(control);
    Highlight highlight = rows::tour_input::is_json_object(text)
                              ? highlight_of_result(text, graph, budget)
                              : highlight_of_tour(text, graph, budget);
    check_highlight(graph, highlight, budget.remaining());
    return highlight;
}

Highlight read_highlight(const std::string& path, const Graph& graph,
                         const HighlightInputOptions& options, const Control& control) {
    const Budget budget(control);
    std::string bytes = read_file(path, control);
    const bool is_numpy = bytes.starts_with(NpyArray::magic);
    return parse_highlight(is_numpy ? bytes : decode_text(std::move(bytes)), graph, options,
                           budget.remaining());
}

}  // namespace knightgraph
