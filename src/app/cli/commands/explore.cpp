#include <fmt/format.h>

#include <knightgraph/explorer.hpp>
#include <knightgraph/explorer_page.hpp>
#include <knightgraph/explorer_server.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/cli/printing/written_file.hpp"
#include "src/app/requests/formats.hpp"

namespace knightgraph::cli {
namespace {

ExploreOptions opening_squares(Invocation& call) {
    ExploreOptions options;
    options.window = call.count("--window").value_or(options.window);
    if (call.is_infinite()) {
        if (const auto from = call.text("--from")) {
            options.from = InfiniteBoard::parse_square(*from);
        }
        if (const auto to = call.text("--to")) {
            options.to = InfiniteBoard::parse_square(*to);
        }
    } else if (const Graph& graph = call.graph(); graph.has_board()) {
        if (const auto from = call.start_vertex("--from")) {
            options.from = graph.square(*from);
        }
        if (const auto to = call.goal_vertex("--to")) {
            options.to = graph.square(*to);
        }
    }
    return options;
}

ExitStatus serve_explorer(Invocation& call) {
    const ExplorerServerOptions options{call.count("--port", 0), opening_squares(call),
                                        call.text("--title").value_or("")};
    ExplorerServer server = call.is_infinite()
                                ? ExplorerServer(call.infinite_board(), options, call.control())
                                : ExplorerServer(call.graph(), options, call.control());
    if (call.json()) {
        call.print_json(Record().set("address", server.address()).set("port", server.port()));
    } else {
        call.print_heading();
        call.out() << "serving " << server.address() << " until Ctrl-C\n";
    }
    call.out().flush();
    Control control = call.control();
    control.should_stop = interrupt_requested;  // With no warning that the work is slow.
    server.run(control);
    return ExitStatus::answered;
}

ExitStatus run_explore(Invocation& call) {
    if (call.has("--serve")) {
        return serve_explorer(call);
    }
    const std::string path = result_path(call);
    requests::require_page_name(path);
    FileOutput output(path, call.output_control());
    const ExploreOptions options = opening_squares(call);
    const Exploration found = call.is_infinite()
                                  ? explore(call.infinite_board(), options, call.control())
                                  : explore(call.graph(), options, call.control());
    write_explorer_page(output, found.data, {.title = call.text("--title").value_or("")},
                        call.printing_control());
    output.commit();
    if (found.stop != StopReason::none) {
        call.warn(fmt::format("the {} came first; the page marks what is unproven",
                              to_string(found.stop)));
    }
    announce_file(call, path, "html");
    return status_for(found.stop);
}

}  // namespace

Command explore_command() {
    return {
        .name = "explore",
        .summary = "write or serve a web page that plays searches and tours step by step",
        .options =
            {{"--output", "FILE", "the page, FILE.html; - is standard output"},
             {"--serve", "",
              "serve a page whose board can be edited, on 127.0.0.1, until Ctrl-C or --time-limit"},
             {"--port", "N", "the server's port; 0 picks a free one (default: 8064 if it is free)"},
             {"--title", "TEXT", "the heading (default: the piece and the board)"},
             {"--from", "SQUARE", "the start when the page opens"},
             {"--to", "SQUARE", "the target when the page opens"},
             {"--window", "N",
              "on the infinite board, the squares each side of the origin (default: 8)"}},
        .examples = {{"explore 8x8 -o chessboard.html", "fewest moves, tours and the graph"},
                     {"explore 8x8 --serve --port 0",
                      "change the size, the piece and the holes in the page"},
                     {"explore infinite --to 5,5 -o plane.html", "a window round the origin"},
                     {"explore 7x7 --piece camel --topology torus --title Camels -o camel.html",
                      "another piece and board"}},
        .run = run_explore,
    };
}

}  // namespace knightgraph::cli
