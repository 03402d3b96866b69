#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/export.hpp>
#include <knightgraph/text.hpp>

#include "exporters/graph/writers.hpp"
#include "exporters/matrix/writers.hpp"
#include "exporters/picture/dot/dot.hpp"
#include "src/core/io/gzip.hpp"

namespace knightgraph {
namespace exporting {
namespace {

std::vector<Format> own_formats() {
    constexpr FormatFeatures all_data{
        .vertex_attributes = true, .edge_attributes = true, .highlight = true};
    constexpr FormatFeatures edge_data{.edge_attributes = true,
                                       .highlight = true,
                                       .isolated_vertices = false,
                                       .graph_attributes = false};
    constexpr FormatFeatures node_data{
        .vertex_attributes = true, .highlight = true, .graph_attributes = false};
    constexpr FormatFeatures sparse{.matrix = true, .ids = false};
    constexpr FormatFeatures dense{.matrix = true, .ids = false, .graph_attributes = false};
    constexpr FormatFeatures bare{.ids = false, .graph_attributes = false};
    constexpr FormatFeatures commented{.ids = false};
    return {
        {"dot", {"dot", "gv"}, "Graphviz DOT, drawn on its board", all_data, write_dot},
        {"graphml",
         {"graphml"},
         "GraphML, for Gephi, NetworkX and igraph",
         all_data,
         write_graphml},
        {"gexf", {"gexf"}, "GEXF 1.2, for Gephi and NetworkX", all_data, write_gexf},
        {"gml", {"gml"}, "GML, for NetworkX and igraph", all_data, write_gml},
        {"json", {"json"}, "node-link JSON, for NetworkX and D3", all_data, write_node_link},
        {"csv", {"csv"}, "a table of edges", edge_data, write_edge_csv, check_edge_csv},
        {"nodes-csv", {}, "a table of nodes", node_data, write_node_csv},
        {"mtx",
         {"mtx"},
         "a sparse matrix in Matrix Market",
         sparse,
         write_matrix_market,
         check_sparse},
        {"npz",
         {"npz"},
         "a sparse matrix for scipy.sparse.load_npz",
         sparse,
         write_npz,
         check_sparse},
        {"octave", {}, "a sparse matrix for Octave's load", sparse, write_octave, check_sparse},
        {"npy", {"npy"}, "a dense matrix for numpy.load", dense, write_npy, check_dense},
        {"dense-csv", {}, "a dense matrix as a table", dense, write_dense_csv, check_dense},
        {"g6", {"g6"}, "graph6, for nauty", bare, write_graph6, check_graph6},
        {"s6", {"s6"}, "sparse6, for nauty", bare, write_sparse6},
        {"col", {"col"}, "DIMACS, for colouring and clique solvers", commented, write_dimacs},
        {"hcp", {"hcp"}, "TSPLIB, for Hamiltonian cycle solvers", commented, write_hcp},
    };
}

}  // namespace
}  // namespace exporting

namespace {

/// The names by which people know some formats.
std::string canonical_name(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> aliases{{
        {"graph6", "g6"},
        {"sparse6", "s6"},
        {"dimacs", "col"},
        {"tsplib", "hcp"},
        {"matrix-market", "mtx"},
    }};
    for (const auto& [alias, canonical] : aliases) {
        if (name == alias) {
            return std::string(canonical);
        }
    }
    return name;
}

bool has_extension(const Format& format, const std::string& extension) {
    return std::find(format.extensions.begin(), format.extensions.end(), extension) !=
           format.extensions.end();
}

const Format* find_format(const std::vector<Format>& formats, const std::string& word) {
    const auto found = std::find_if(formats.begin(), formats.end(), [&](const Format& format) {
        return format.name == word || has_extension(format, word);
    });
    return found == formats.end() ? nullptr : &*found;
}

class GzipOutput final : public Output {
public:
    explicit GzipOutput(Output& target)
        : stream_([&target](std::string_view bytes) { target << bytes; }) {}

    void finish() {
        flush();
        stream_.finish();
    }

private:
    void consume(std::string_view bytes) override { stream_.write(bytes); }

    GzipStream stream_;
};

Format compressed(Format format) {
    format.write = [plain = std::move(format.write)](Output& output, const Graph& graph,
                                                     const ExportOptions& options,
                                                     const Control& control) {
        GzipOutput packer(output);
        plain(packer, graph, options, control);
        packer.finish();
    };
    return format;
}

}  // namespace

FormatRegistry::FormatRegistry() : formats_(exporting::own_formats()) {}

void FormatRegistry::add(Format format) {
    if (format.name.empty() || !format.write) {
        throw InputError("a format has no name or no writer; set both `name` and `write`");
    }
    const auto claim = [this](std::string& word) {
        word = to_lower(std::string_view(word).substr(word.starts_with('.') ? 1 : 0));
        if (const Format* owner = find_format(formats_, word)) {
            throw InputError(fmt::format("{} belongs to the format {}; choose another word",
                                         quote(word), owner->name));
        }
    };
    claim(format.name);
    std::for_each(format.extensions.begin(), format.extensions.end(), claim);
    formats_.push_back(std::move(format));
}

Format FormatRegistry::named(std::string_view name) const {
    std::string word = to_lower(name.substr(name.starts_with('.') ? 1 : 0));
    const bool is_packed = word.ends_with(".gz");
    word.resize(word.size() - (is_packed ? 3 : 0));
    const Format* format = find_format(formats_, word);
    if (format == nullptr) {
        std::vector<std::string> names(formats_.size());
        std::transform(formats_.begin(), formats_.end(), names.begin(),
                       [](const Format& each) { return each.name; });
        format = &formats_[choose(canonical_name(word), names, "format")];
    }
    return is_packed ? compressed(*format) : *format;
}

Format FormatRegistry::for_path(std::string_view path) const {
    const std::string extension = format_extension(path);
    std::vector<std::string> known;
    for (const Format& format : formats_) {
        if (has_extension(format, extension)) {
            return format;
        }
        known.insert(known.end(), format.extensions.begin(), format.extensions.end());
    }
    if (extension == "svg" || extension == "png" || extension == "pdf" || extension == "tex") {
        throw InputError(fmt::format("{} is a picture; use render for it", quote(path)));
    }
    const auto nearest = extension.empty() ? std::nullopt : nearest_name(extension, known);
    throw InputError(fmt::format("the extension of {} names no format; use .{}, or add {}",
                                 quote(path), nearest.value_or(join(known, " .")),
                                 mention("format")));
}

void export_graph(const Graph& graph, const std::string& path, const ExportOptions& options,
                  const Control& control) {
    const Format format = FormatRegistry().for_path(path);
    FileOutput output(path, control);
    write_graph(output, graph, format, options, control);
    output.commit();
}

}  // namespace knightgraph
