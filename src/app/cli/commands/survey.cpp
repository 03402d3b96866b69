#include <knightgraph/survey.hpp>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/requests/formats.hpp"
#include "src/app/requests/survey_request.hpp"

namespace knightgraph::cli {
namespace {

ExitStatus run_survey(Invocation& call) {
    call.exclude("--json", "--format");
    const std::vector<Board> boards = call.range();

    const std::string path = call.destination("--output").value_or("-");
    const std::string format =
        call.json() && path == "-" ? "json" : requests::survey_format(path, call.text("--format"));
    SurveyOptions options{.analysis = {.only = call.list("--only"), .all = call.has("--all")},
                          .graph = call.graph_options(),
                          .journal = requests::journal_for(path),
                          .resume = call.has("--resume"),
                          .witnesses = call.json() || format == "json"};
    if (const auto limit = call.seconds("--time-limit")) {
        options.board_time_limit = std::chrono::duration<double>(*limit);
    }
    Control control = call.control();
    control.time_limit.reset();

    std::optional<FileOutput> file;
    if (path != "-") {
        file.emplace(path, call.output_control());
    }
    const std::vector<Piece> pieces = requests::survey_pieces(
        call.has("--piece") ? call.all("--piece") : std::vector<std::string>{"knight"});
    const bool grid = call.has("--grid");
    if (grid) {
        requests::check_grid(boards, pieces, options.analysis.only, format);
    }
    const Survey result = survey(boards, pieces, options, control);
    if (!file || call.json()) {
        requests::write_survey(call.out(), result, file ? "json" : format, grid);
    }
    if (result.stop != StopReason::none) {
        call.warn(fmt::format(
            "{} after {}{}{}", to_string(result.stop), counted(result.rows.size(), "row"),
            result.stop == StopReason::memory_limit ? "; raise --memory-limit" : "",
            options.journal.empty() ? "" : "; carry on with --resume"));
        return status_for(result.stop);
    }
    if (file) {
        requests::write_survey(*file, result, format, grid);
        file->commit();
        remove_journal(options.journal);
        if (!call.json()) {
            call.out() << "wrote " << path << ": " << counted(result.rows.size(), "row") << '\n';
        }
    }
    return result.all_proven ? ExitStatus::answered : ExitStatus::unproven;
}

}  // namespace

Command survey_command() {
    return {
        .name = "survey",
        .summary = "tabulate invariants over a range of boards",
        .options = {{"--only", "KEYS", "just these keys; see knightgraph analyze --help", {}, true},
                    {"--all", "", "every key but the counts"},
                    {"--piece", "P", "repeat it to survey several pieces", {}, true},
                    {"--output", "FILE",
                     "write the table there; rows are saved in FILE.journal until it is whole"},
                    {"--format", "F", "the format (default: by the file's extension, else txt)",
                     requests::survey_format_names()},
                    {"--grid", "", "set one key out with a row for each m and a column for each n"},
                    {"--resume", "", "keep the rows that a stopped run saved"},
                    {"--time-limit", "SECONDS",
                     "for each board; an unproven cell shows its bounds, as 3..4"}},
        .examples = {{"survey 1..12 --only edges,diameter,domination_number",
                      "three published sequences"},
                     {"survey 3x4..40 --only girth,radius -o strips.tex",
                      "a LaTeX table of thin boards"},
                     {"survey 3..8x3..8 --piece knight --piece zebra --only components -o both.csv",
                      "two pieces"},
                     {"survey 3..8x3..8 --only domination_number --grid -o grid.tex",
                      "an m-by-n table for a paper"}},
        .details =
            "Here BOARD is a range: 3..20 (squares), 3x4..40, 3x4..40:2 (every second) or "
            "3..8x3..8.\n",
        .run = run_survey,
    };
}

}  // namespace knightgraph::cli
