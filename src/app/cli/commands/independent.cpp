#include <fmt/format.h>

#include <knightgraph/independence.hpp>
#include <knightgraph/text.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/printing/placement_output.hpp"

namespace knightgraph::cli {
namespace {

void print_text(Invocation& call, const Independence& found) {
    call.print_heading();
    call.out() << "independence number: " << found.size
               << (found.optimal ? " (proven)\n"
                                 : fmt::format(" to {} (unproven: {}; the best set found has {})\n",
                                               found.upper_bound, to_string(found.stop),
                                               counted(found.size, "piece")));
    print_placement(call, found.squares);
    print_optimal_sets(call, found.maximum_sets, "maximum", found.stop);
}

ExitStatus run_independent(Invocation& call) {
    const IndependenceOptions options{.seed = call.count("--seed", 0).value_or(0),
                                      .count = call.has("--count"),
                                      .list = call.has("--list"),
                                      .checkpoint = call.text("--checkpoint").value_or("")};
    if (write_requested_model(call, [&](Output& output, ModelFormat format) {
            write_independence_model(output, call.graph(), format, {}, call.control());
        })) {
        return ExitStatus::answered;
    }
    const Graph& graph = call.graph();
    const Independence found = maximum_independent_set(graph, options, call.control());
    if (call.json()) {
        call.print_json(to_record(graph, found));
    } else {
        print_text(call, found);
    }
    return status_for(found.stop);
}

}  // namespace

Command independent_command() {
    return {
        .name = "independent",
        .summary = "find the most pieces of which none attacks another",
        .options = placement_options({}, "maximum"),
        .examples = {{"independent 8x8", "32 knights, proven and drawn"},
                     {"independent 8x8 --piece queen --count", "the 92 ways to place eight queens"},
                     {"independent 7x7 --topology torus -o model.wcnf", "for an outside solver"}},
        .details =
            "A bipartite graph is solved by a matching, at any size; others by search.\n"
            "--time-limit or Ctrl-C prints the best set and the proven bound.\n",
        .run = run_independent,
    };
}

}  // namespace knightgraph::cli
