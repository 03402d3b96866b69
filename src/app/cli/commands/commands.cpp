#include "src/app/cli/commands/commands.hpp"

#include <algorithm>

#include <knightgraph/graph_input.hpp>
#include <knightgraph/piece.hpp>

namespace knightgraph::cli {

std::vector<Command> all_commands() {
    return {
        analyze_command(),
        distance_command(),
        reach_command(),
        //
        tour_command(),
        //
        verify_command(),
        count_command(),
        //
        dominate_command(),
        independent_command(),
        //
        spectrum_command(),
        //
        export_command(),
        //
        render_command(),
        //
        survey_command(),
        //
        report_command(),
        //
        explore_command(),
    };
}

std::vector<Option> board_options() {
    return {
        {"--piece", "P",
         "a leap such as 1,4, a ride such as rider:1,3, a union such as knight+rook, or a name "
         "(default: knight)",
         Piece::names()},
        {"--topology",
         "T",
         "what wraps: nothing (default), the columns, every axis, the columns with a twist, or "
         "those and the rows",
         {"plane", "cylinder", "torus", "mobius", "klein"}},
        {"--wrap", "AXES", "wrap just these axes, such as 0,2"},
        {"--remove", "SQUARES", "holes, such as a1,h8 or \"0,0 7,7\"; may be repeated", {}, true},
        {"--hole-marks", "CHARS", "the characters of a mask that are holes"},
        {"--square-marks", "CHARS", "the characters of a mask that are squares"},
        {"--input-format", "F", "the format of the file BOARD (default: by its extension)",
         input_formats(), true},
        {"--storage",
         "S",
         "how the graph is held (default: by size)",
         {"adjacency-list", "implicit"}},
    };
}

std::vector<Option> general_options() {
    return {
        {"--json", "", "print one JSON object"},
        {"--time-limit", "SECONDS", "stop then, and print what is known"},
        {"--memory-limit", "SIZE", "such as 500M or 4G (default: 3/4 of what the process may use)"},
        {"--threads", "N", "the most threads to use (default: every core)"},
        {"--help", "", "show this help"},
    };
}

Option checkpoint_option() {
    return {"--checkpoint", "FILE", "save progress in FILE, and go on from it if it exists"};
}

std::vector<Option> options_of(const Command& command) {
    std::vector<Option> options = command.options;
    for (const auto& group : {board_options(), general_options()}) {
        for (const Option& common : group) {
            const auto same = [&](const Option& own) { return own.name == common.name; };
            if (std::none_of(command.options.begin(), command.options.end(), same)) {
                options.push_back(common);
            }
        }
    }
    return options;
}

ExitStatus status_for(StopReason stop) {
    if (stop == StopReason::none) {
        return ExitStatus::answered;
    }
    return stop == StopReason::interrupted ? ExitStatus::interrupted : ExitStatus::unproven;
}

}  // namespace knightgraph::cli
