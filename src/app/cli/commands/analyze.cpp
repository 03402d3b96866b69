#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/catalogue.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/help/help.hpp"
#include "src/app/cli/invocation.hpp"

namespace knightgraph::cli {
namespace {

std::string label_of(std::string key, const std::vector<InvariantInfo>& catalogue) {
    const auto info = std::find_if(catalogue.begin(), catalogue.end(),
                                   [&](const InvariantInfo& each) { return each.key == key; });
    std::replace(key.begin(), key.end(), '_', ' ');
    return info == catalogue.end() ? key : info->label;
}

void print_findings(Output& output, const Analysis& analysis) {
    const std::vector<InvariantInfo> catalogue = invariant_catalogue();
    std::size_t width = 0;
    for (const Finding& finding : analysis.findings) {
        width = std::max(width, label_of(finding.key, catalogue).size());
    }
    for (const Finding& finding : analysis.findings) {
        std::string note = finding.note;
        if (finding.stop != StopReason::none) {
            note = fmt::format("unproven: {}{}{}", to_string(finding.stop),
                               note.empty() ? "" : "; ", note);
        }
        output << fmt::format("{:<{}}  {}", label_of(finding.key, catalogue), width,
                              to_text(finding))
               << (note.empty() ? "" : fmt::format("  ({})", note)) << '\n';
    }
}

/// Takes the board first, so that the time spent reading it counts against the limit.
template <typename AnyBoard>
Analysis analyze_board(Invocation& call, const AnyBoard& board, const AnalyzeOptions& options) {
    return analyze(board, options, call.control());
}

ExitStatus run_analyze(Invocation& call) {
    const AnalyzeOptions options{.only = call.list("--only"), .all = call.has("--all")};
    const Analysis analysis = call.is_infinite()
                                  ? analyze_board(call, call.infinite_board(), options)
                                  : analyze_board(call, call.graph(), options);
    if (call.json()) {
        call.print_json(to_record(analysis));
    } else {
        call.print_heading();
        print_findings(call.out(), analysis);
    }
    return status_for(analysis.stop);
}

std::string key_help() {
    std::string by_default = "Keys reported by default:\n";
    std::string by_name = "\nKeys reported by name or with --all:\n";
    for (const InvariantInfo& info : invariant_catalogue()) {
        (info.by_default ? by_default : by_name) += help_row(info.key, info.definition);
    }
    std::string counts = "\nCounts, reported only by name:\n";
    for (const InvariantInfo& info : count_catalogue()) {
        counts += help_row(info.key, info.definition);
    }
    return by_default + by_name + counts;
}

}  // namespace

Command analyze_command() {
    return {
        .name = "analyze",
        .summary = "compute invariants of the graph, with their witnesses",
        .options =
            {{"--only", "KEYS", "just these keys, such as girth,diameter", {}, true},
             {"--all", "",
              "every key but the counts, each within 5 seconds unless --time-limit is given"}},
        .examples = {{"analyze 8x8", "the chessboard: 168 edges, girth 4, diameter 6"},
                     {"analyze 1000 --only diameter,radius --json",
                      "two keys of a million squares"},
                     {"analyze infinite --piece camel", "what is defined on the unbounded plane"},
                     {"analyze 6x6 --topology torus --piece camel --remove a1",
                      "another board and piece"}},
        .details = key_help(),
        .run = run_analyze,
    };
}

}  // namespace knightgraph::cli
