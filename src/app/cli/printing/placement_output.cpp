#include "src/app/cli/printing/placement_output.hpp"

#include <fmt/format.h>

#include <knightgraph/diagram.hpp>

#include "src/app/cli/printing/vertex_text.hpp"
#include "src/app/cli/printing/written_file.hpp"
#include "src/app/requests/formats.hpp"

namespace knightgraph::cli {
namespace {

void print_names(Output& output, const Graph& graph, const std::vector<Vertex>& squares) {
    std::string_view separator;
    for (const Vertex square : squares) {
        output << separator << listed_name(graph, square);
        separator = " ";
    }
    output << '\n';
}

}  // namespace

std::vector<Option> placement_options(std::vector<Option> own, const std::string& extreme) {
    own.insert(own.end(),
               {{"--count", "", "count the " + extreme + " sets, in all and up to symmetry"},
                {"--list", "", "also print every " + extreme + " set"},
                {"--seed", "N", "for the local search (default: 0)"},
                checkpoint_option(),
                {"--output", "FILE", "do not solve, but write the model to FILE.lp, .wcnf or .opb"},
                {"--format",
                 "F",
                 "the model's format (default: by the file's extension)",
                 {"lp", "wcnf", "opb"}}});
    return own;
}

bool write_requested_model(Invocation& call,
                           const std::function<void(Output&, ModelFormat)>& write) {
    const std::optional<std::string> path = call.destination("--output");
    if (!path) {
        return false;
    }
    const std::string format = requests::model_format(*path, call.text("--format"));
    refuse_json_beside(call, *path);
    static_cast<void>(call.graph());
    FileOutput file(*path, call.output_control());
    write(file, parse_model_format(format));
    file.commit();
    if (call.has("--certificate")) {
        return false;
    }
    announce_file(call, *path, format);
    return true;
}

void print_placement(Invocation& call, const std::vector<Vertex>& squares) {
    constexpr Coordinate most_columns = 120;
    constexpr std::uint64_t most_cells = 15'000;
    constexpr std::size_t most_names = 2'000;
    const Graph& graph = call.graph();
    Output& output = call.out();
    output << '\n';
    if (graph.has_board() && graph.board().columns() <= most_columns &&
        graph.board().cell_count() <= most_cells) {
        write_diagram(output, graph, squares, graph.has_piece() ? piece_letter(graph.piece()) : 'X',
                      call.printing_control());
        output << '\n';
    }
    if (squares.size() <= most_names) {
        output << vertices_word(graph) << ": ";
        print_names(output, graph, squares);
    } else {
        output << "The " << vertices_word(graph)
               << " are too many to name here. --json lists them, for render "
                  "--highlight to draw.\n";
    }
}

void print_optimal_sets(Invocation& call, const OptimalSets& optimal, std::string_view extreme,
                        StopReason stop) {
    if (!optimal.requested) {
        return;
    }
    Output& output = call.out();
    const std::string unknown = fmt::format(
        "unknown ({})", stop == StopReason::none ? "too many symmetries" : to_string(stop));
    output << extreme << " sets: " << (optimal.count ? optimal.count->to_string() : unknown)
           << "\nup to symmetry: "
           << (optimal.count_up_to_symmetry ? optimal.count_up_to_symmetry->to_string() : unknown)
           << '\n';
    if (optimal.sets) {
        output << '\n';
        const Control control = call.printing_control();
        for (const std::vector<Vertex>& set : *optimal.sets) {
            if (control.should_stop && control.should_stop()) {
                throw StoppedError(StopReason::interrupted);
            }
            print_names(output, call.graph(), set);
        }
    }
}

}  // namespace knightgraph::cli
