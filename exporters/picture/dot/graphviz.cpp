#include "exporters/picture/dot/graphviz.hpp"

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <mutex>

#include <fmt/format.h>

#include "exporters/graph/stream.hpp"
#include "exporters/picture/scene/spots.hpp"
#include "src/core/graphviz_mutex.hpp"

// Last, because it defines macros with common names.
#include <gvc.h>

#ifdef KNIGHTGRAPH_SELF_CONTAINED
#include <filesystem>

#include <dlfcn.h>
#include <fontconfig/fontconfig.h>

extern "C" gvplugin_library_t gvplugin_core_LTX_library, gvplugin_dot_layout_LTX_library,
    gvplugin_neato_layout_LTX_library, gvplugin_pango_LTX_library;
#endif

namespace knightgraph::drawing {
namespace {

/// Graphviz reads and writes numbers by the locale; this puts the thread in the plain one.
class PlainLocale {
public:
    PlainLocale() = default;
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() {
        uselocale(previous_);
        freelocale(plain_);
    }

private:
    locale_t plain_ = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t previous_ = uselocale(plain_);
};

#ifdef KNIGHTGRAPH_SELF_CONTAINED
/// A bundled Graphviz must not load the system's plugins, which would bring a second Graphviz with
/// them. So its plugins are linked in, and its font lies beside it.
GVC_t* new_context() {
    FcConfig* const fonts = FcConfigCreate();
    FcConfigParseAndLoad(fonts, nullptr, FcFalse);
    if (Dl_info library; dladdr(&gvplugin_core_LTX_library, &library) != 0) {
        const auto folder = std::filesystem::path(library.dli_fname).parent_path();
        for (const char* name : {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"}) {
            FcConfigAppFontAddFile(fonts,
                                   reinterpret_cast<const FcChar8*>((folder / name).c_str()));
        }
    }
    FcConfigSetCurrent(fonts);
    static const lt_symlist_t plugins[] = {
        {"gvplugin_core_LTX_library", &gvplugin_core_LTX_library},
        {"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
        {"gvplugin_neato_layout_LTX_library", &gvplugin_neato_layout_LTX_library},
        {"gvplugin_pango_LTX_library", &gvplugin_pango_LTX_library},
        {nullptr, nullptr}};
    return gvContextPlugins(plugins, 0);
}
#else
GVC_t* new_context() { return gvContext(); }
#endif

/// One graph in Graphviz, laid out.
class Drawing {
public:
    Drawing(const std::string& dot, const std::string& engine, Budget& budget) {
        budget.check();
        graph_ = std::unique_ptr<Agraph_t, decltype(&agclose)>(agmemread(dot.c_str()), agclose);
        budget.check();
        // The engine sfdp draws on the C library's random numbers before it seeds them itself.
        std::srand(1);  // NOLINT(bugprone-random-generator-seed): the same picture on every run.
        if (!graph_ || gvLayout(context(), graph_.get(), engine.c_str()) != 0) {
            throw Error(fmt::format(
                "Graphviz could not run its engine {}; install Graphviz with all its plugins",
                engine));
        }
        // The engine circo keeps pointers into the last graph in which it met an edge, and follows
        // them if the next has the same address. So that graph lives until another replaces it.
        if (engine == "circo" && agnedges(graph_.get()) > 0) {
            static auto* const last_circular = new std::shared_ptr<Agraph_t>;
            *last_circular = graph_;
        }
    }
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;
    ~Drawing() { gvFreeLayout(context(), graph_.get()); }

    [[nodiscard]] std::vector<Point> positions() const {
        std::vector<Point> points;
        for (Agnode_t* node = agfstnode(graph_.get()); node != nullptr;
             node = agnxtnode(graph_.get(), node)) {
            points.push_back({ND_coord(node).x, ND_coord(node).y});
        }
        return points;
    }

    void render(Output& output, const std::string& format) const {
        render_with(gvRenderData, output, format);
    }

private:
    /// The context is kept: Graphviz's text plugin does not survive being loaded twice.
    static GVC_t* context() {
        static GVC_t* const shared = new_context();
        return shared;
    }

    /// The type of the length differs between versions of Graphviz.
    template <typename Length>
    void render_with(int (*render_data)(GVC_t*, Agraph_t*, const char*, char**, Length*),
                     Output& output, const std::string& format) const {
        char* bytes = nullptr;
        Length length = 0;
        const int status = render_data(context(), graph_.get(), format.c_str(), &bytes, &length);
        const std::unique_ptr<char, decltype(&gvFreeRenderData)> owner(bytes, gvFreeRenderData);
        if (status != 0 || length == 0) {
            throw Error(fmt::format(
                "Graphviz could not write {}; install it with its Pango and Cairo plugin", format));
        }
        output << std::string_view(bytes, length);
    }

    /// Keeps Graphviz from printing its warnings.
    struct Silence {
        Silence() = default;
        Silence(const Silence&) = delete;
        Silence& operator=(const Silence&) = delete;
        ~Silence() { agseterr(previous); }
        agerrlevel_t previous = agseterr(AGMAX);
    };

    std::scoped_lock<std::mutex> turn_{graphviz_mutex};
    PlainLocale locale_;
    Silence silence_;
    // The context declares attributes, so it must exist before a graph does.
    [[maybe_unused]] GVC_t* context_ = context();
    std::shared_ptr<Agraph_t> graph_;
};

}  // namespace

std::vector<Point> graphviz_layout(const Graph& graph, const std::string& engine, Budget& budget) {
    // Nodes that carry labels are kept apart, and edges are long enough to be followed.
    const bool is_small = graph.vertex_count() <= Sheet::most_labels;
    const bool is_named = is_small && !graph.has_board();
    const double width =
        is_named ? std::clamp(0.1 * static_cast<double>(longest_name(graph)), 0.7, 1.6) : 0.55;
    StringOutput dot;
    dot << fmt::format(
        "graph {{ graph [splines=none, start=1, overlap=\"{}\", ranksep=1.2, mindist=0.15];\n"
        "node [label=\"\", shape=circle, width={}]; edge [len={}];\n",
        is_small && engine != "circo" ? "false" : "true", is_small ? width : 0.2,
        is_small ? 1.6 : 1.0);
    if (!graph.has_board()) {
        dot << "graph [pack=true];\n";  // Else small components drift far away.
    }
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        dot << vertex << '\n';
    }
    exporting::write_edges(dot, graph, exporting::NodeNumbers{}, {"", "--", "\n"}, budget);
    dot << "}\n";
    std::vector<Point> spots = Drawing(dot.take(), engine, budget).positions();

    // The engines differ widely in scale.
    const double span = Sheet(graph, spots).extent() - 1;
    const double wanted = is_small ? std::min(span, Sheet::widest_with_labels - 2)
                                   : 1.4 * std::sqrt(graph.vertex_count());
    const double scale = span > 0 ? wanted / span : 1;
    for (Point& spot : spots) {
        spot = {std::round(spot.x * scale), std::round(spot.y * scale)};
    }
    return spots;
}

void graphviz_render(Output& output, const std::string& dot, const std::string& format,
                     Budget& budget) {
    const Drawing drawing(dot, "nop2", budget);
    budget.check();
    drawing.render(output, format);
}

}  // namespace knightgraph::drawing
