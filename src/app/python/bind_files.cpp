// export, render, report and explore.

#include <memory>

#include <knightgraph/explorer.hpp>
#include <knightgraph/explorer_page.hpp>
#include <knightgraph/explorer_server.hpp>
#include <knightgraph/export.hpp>
#include <knightgraph/render.hpp>
#include <knightgraph/report.hpp>

#include "src/app/python/binding.hpp"
#include "src/app/requests/decoration.hpp"

namespace knightgraph::python {
namespace {

using requests::Countdown;
using requests::Decoration;
using requests::Word;

Decoration make_decoration(std::vector<std::string> names, std::vector<Attribute> of_nodes,
                           std::vector<Attribute> of_edges, Vertex source, bool names_source,
                           const Word& weight, const std::optional<Highlight>& highlight) {
    Decoration decoration{
        std::move(names), source,       {},
        weight,           names_source, {std::move(of_nodes), std::move(of_edges)}};
    if (highlight) {
        decoration.read_highlight = [highlight](const Control&) { return *highlight; };
    }
    return decoration;
}

void export_file(const Graph& graph, const std::string& path, const Word& format_name,
                 const Word& matrix, const Decoration& decoration, const Control& limits) {
    const Format format = requests::export_format(path, format_name);
    write_file(path, limits, [&](Output& output, const Control& control) {
        requests::write_export(output, graph, format, {decoration, matrix}, Countdown(control));
    });
}

nb::tuple render_file(const Graph& graph, const Word& path, const Word& format_name,
                      const std::string& layout, const std::string& edges, const std::string& style,
                      bool arrows, bool monochrome, const Word& title, const Word& width,
                      const Decoration& decoration, const Control& limits) {
    const std::string format = requests::picture_format(path.value_or("-"), format_name);
    const std::string picture = computed(limits, [&](const Control& control) {
        const Countdown left(control);
        OptionalFile file(path, control);
        const PictureOptions options = requests::decorated(
            requests::picture_options({layout, edges, style, arrows, {monochrome, title, width}}),
            graph, decoration, left);
        return file.save(render_picture(graph, parse_picture_format(format), options, left()));
    });
    return nb::make_tuple(format, nb::bytes(picture.data(), picture.size()));
}

ExploreOptions explore_options(const std::optional<Offset>& from, const std::optional<Offset>& to,
                               std::uint64_t window) {
    const auto square = [](const std::optional<Offset>& at) {
        return at ? std::optional(Square(*at)) : std::nullopt;
    };
    return {square(from), square(to), window};
}

template <typename Subject>
void write_explorer(const Subject& subject, const std::string& path, const ExploreOptions& opening,
                    const std::string& title, const Control& limits) {
    requests::require_page_name(path);
    write_file(path, limits, [&](Output& output, const Control& control) {
        const Exploration found = explore(subject, opening, control);
        if (found.stop == StopReason::interrupted) {
            throw StoppedError(found.stop);
        }
        write_explorer_page(output, found.data, {title});
    });
}

template <typename Subject>
void serve_explorer(const Subject& subject, std::optional<std::uint64_t> port,
                    const ExploreOptions& opening, const std::string& title,
                    const nb::callable& announce, const Control& limits) {
    const auto server = computed(limits, [&](const Control& control) {
        return std::make_unique<ExplorerServer>(
            subject, ExplorerServerOptions{port, opening, title}, control);
    });
    announce(server->address());
    run_interruptibly(limits, [&](const Control& control) { server->run(control); });
}

}  // namespace

void bind_files(nb::module_& module) {
    const nb::class_<Decoration> decoration_type(module, "Decoration");
    module.def("decoration", make_decoration);
    const nb::class_<Highlight> highlight_type(module, "Highlight");
    module.def("parse_highlight", [](const Graph& graph, const std::string& json) {
        return computed(no_limits(), [&](const Control& control) {
            return parse_highlight(json, graph, {}, control);
        });
    });
    module.def("matching_highlight", [](const Graph& graph, std::vector<Vertex> ends) {
        Highlight highlight{HighlightKind::matching, std::move(ends)};
        check_highlight(graph, highlight);
        return highlight;
    });
    module.def("export", export_file);
    module.def("render", render_file);
    module.def("report", [](const Graph& graph, const std::string& path, const std::string& title,
                            std::uint64_t effort, const std::string& style, bool monochrome,
                            bool arrows, const Control& limits) {
        return answer(limits, [&](const Control& control) {
            return to_record(
                write_report(path, graph, {title, effort, {}, style, monochrome, arrows}, control));
        });
    });
    const nb::class_<ExploreOptions> opening_type(module, "ExploreOptions");
    module.def("explore_options", explore_options);
    module.def("serve_explorer", serve_explorer<Graph>);
    module.def("serve_explorer", serve_explorer<InfiniteBoard>);
    module.def("explore", write_explorer<Graph>);
    module.def("explore", write_explorer<InfiniteBoard>);
}

}  // namespace knightgraph::python
