#include <knightgraph/report.hpp>

#include <fmt/format.h>

#include <knightgraph/render.hpp>
#include <knightgraph/text.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/cli/printing/written_file.hpp"

namespace knightgraph::cli {
namespace {

/// The file and the options that shape it; nothing for sizes or for standard input.
std::vector<std::string> mask_arguments(const Invocation& call) {
    const std::string board = call.required("BOARD");
    if (Board::looks_like_sizes(board) || board == "-") {
        return {};
    }
    std::vector<std::string> words{board};
    for (const char* option :
         {"--input-format", "--hole-marks", "--square-marks", "--topology", "--wrap", "--remove"}) {
        for (const std::string& value : call.all(option)) {
            words.insert(words.end(), {option, value});
        }
    }
    return words;
}

void print_summary(Invocation& call, const ReportSummary& summary) {
    call.print_heading();
    call.out() << "wrote " << summary.file;
    if (!summary.figures.empty()) {
        call.out() << " and " << counted(summary.figures.size(), "figure") << " beside it";
    }
    call.out() << '\n';
    if (!summary.unproven.empty()) {
        call.out() << "unproven: " << join(summary.unproven, ", ") << '\n';
    }
    if (!summary.left_out.empty()) {
        call.out() << "left out: " << join(summary.left_out, ", ") << '\n';
    }
}

ExitStatus run_report(Invocation& call) {
    const std::string path = result_path(call);
    const ReportOptions options{.title = call.text("--title").value_or(""),
                                .effort = call.count("--effort").value_or(1),
                                .board_arguments = mask_arguments(call),
                                .style = call.text("--style").value_or("board"),
                                .monochrome = call.has("--monochrome"),
                                .arrows = call.has("--arrows")};
    const Graph& graph = call.graph();
    const ReportSummary summary = write_report(path, graph, options, call.control());
    if (summary.stop != StopReason::none) {
        call.warn(fmt::format("the {} came first; the report marks what is missing or unproven",
                              to_string(summary.stop)));
    }
    if (call.json()) {
        call.print_json(to_record(summary));
    } else if (path != "-") {
        print_summary(call, summary);
    }
    return status_for(summary.stop);
}

}  // namespace

Command report_command() {
    return {
        .name = "report",
        .summary = "write one document with the invariants, pictures, spectrum and a tour",
        .options = {{"--output", "FILE", "FILE.html, FILE.md or FILE.tex; - prints HTML"},
                    {"--title", "TEXT", "the heading (default: the piece and the board)"},
                    {"--effort", "N", "allow each part N times the size and work (default: 1)"},
                    {"--style", "S", "how to draw the pictures that it suits (default: board)",
                     picture_style_names()},
                    {"--monochrome", "", "draw in black, white and grey"},
                    {"--arrows", "", "show the direction of each move of the tour"}},
        .examples = {{"report 8x8 -o chessboard.html", "one file that needs no other"},
                     {"report 6x6 --piece camel --topology torus -o camel.tex",
                      "LaTeX, with its figures beside it"},
                     {"report 12x12 --effort 10 --title Twelve -o twelve.md",
                      "Markdown, with more work on the hard parts"}},
        .run = run_report,
    };
}

}  // namespace knightgraph::cli
