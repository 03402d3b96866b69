#include <knightgraph/render.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/decoration.hpp"
#include "src/app/cli/printing/written_file.hpp"

namespace knightgraph::cli {
namespace {

ExitStatus run_render(Invocation& call) {
    const std::string path = result_path(call);
    const std::string format = requests::picture_format(path, call.text("--format"));
    PictureOptions options = requests::picture_options({call.text("--layout"), call.text("--edges"),
                                                        call.text("--style"), call.has("--arrows"),
                                                        print_request(call)});
    const Graph& graph = call.graph();
    FileOutput output(path, call.output_control());
    options = requests::decorated(std::move(options), graph, decoration_of(call), call.countdown());
    end_process_on_interrupt();
    if (const auto time_left = call.control().time_limit) {
        end_process_after(*time_left + std::chrono::milliseconds(200));
    }
    write_picture(output, graph, parse_picture_format(format), options, call.control());
    output.commit();
    announce_file(call, path, format);
    return ExitStatus::answered;
}

}  // namespace

Command render_command() {
    return {
        .name = "render",
        .summary = "draw the graph on its board, as SVG, PNG, PDF or TikZ",
        .options = with_decoration_options(with_print_options(
            {{"--output", "FILE", "the picture; - is standard output"},
             {"--format", "F", "the format (default: by the file's extension)",
              picture_format_names()},
             {"--style", "S", "how to draw (default: board)", picture_style_names()},
             {"--layout", "L", "the board (default), or an engine of Graphviz", layout_names()},
             {"--edges", "E",
              "whether to draw the edges outside a highlight (default: where they help)",
              edge_display_names()},
             {"--arrows", "", "show the direction of each move of a tour or path"}})),
        .examples = {{"render 8x8 -o board.svg", "the knight's graph on the chessboard"},
                     {"render 30x30 --with distance --from a1 -o distance.png", "a heat map"},
                     {"render 4x4 --topology torus --layout neato -o cube.pdf", "the hypercube"},
                     {"render 6x6 --style graph --monochrome --width 6cm -o graph.tex",
                      "a figure for LaTeX"}},
        .details =
            "The style diagram shows the pieces alone, as in a chess book; line shows a tour or\n"
            "path as one line; graph shows nodes and edges with no squares.\n"
            "--with draws one attribute as a heat map.\n\n" +
            attribute_help(),
        .run = run_render,
    };
}

}  // namespace knightgraph::cli
