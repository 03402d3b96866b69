#include <fmt/format.h>

#include <knightgraph/domination.hpp>
#include <knightgraph/text.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/printing/placement_output.hpp"

namespace knightgraph::cli {
namespace {

std::string verdict(const Domination& found) {
    if (found.impossible) {
        return fmt::format("undefined ({})", found.reason);
    }
    if (found.optimal) {
        return fmt::format("{} (proven)", found.lower_bound);
    }
    if (!found.size) {
        return fmt::format("at least {} (unproven: {}; no set was found yet)", found.lower_bound,
                           to_string(found.stop));
    }
    return fmt::format("{} to {} (unproven: {}; the best set found has {})", found.lower_bound,
                       *found.size, to_string(found.stop), counted(*found.size, "piece"));
}

void print_text(Invocation& call, const Domination& found) {
    call.print_heading();
    call.out() << (found.variant == DominationVariant::plain ? "" : to_string(found.variant) + " ")
               << "domination number: " << verdict(found) << '\n';
    if (found.size) {
        print_placement(call, found.squares);
        print_optimal_sets(call, found.minimum_sets, "minimum", found.stop);
    }
    for (const auto& path : {call.text("--output"), call.text("--certificate")}) {
        call.out() << (path ? "wrote " + *path + '\n' : "");
    }
}

ExitStatus run_dominate(Invocation& call) {
    const DominationOptions options{
        .variant = parse_domination_variant(call.text("--variant").value_or("plain")),
        .seed = call.count("--seed", 0).value_or(0),
        .count = call.has("--count"),
        .list = call.has("--list"),
        .checkpoint = call.text("--checkpoint").value_or(""),
        .certificate = call.text("--certificate").value_or("")};
    if (write_requested_model(call, [&](Output& output, ModelFormat format) {
            write_domination_model(output, call.graph(), format, {options.variant}, call.control());
        })) {
        return ExitStatus::answered;
    }
    const Graph& graph = call.graph();
    const Domination found = minimum_dominating_set(graph, options, call.control());
    if (call.json()) {
        call.print_json(to_record(graph, found));
    } else {
        print_text(call, found);
    }
    return found.impossible ? ExitStatus::answered_no : status_for(found.stop);
}

}  // namespace

Command dominate_command() {
    return {
        .name = "dominate",
        .summary = "find the fewest pieces that occupy or attack every square",
        .options =
            placement_options({{"--variant", "V", "what more the pieces must do (default: plain)",
                                domination_variant_names()},
                               {"--certificate", "FILE",
                                "also write a VeriPB proof; with -o FILE.opb, its model too"}},
                              "minimum"),
        .examples = {{"dominate 8x8", "12 knights, proven and drawn"},
                     {"dominate 8x8 --piece queen --count", "the 4860 ways to do it with 5 queens"},
                     {"dominate 20x20 --time-limit 1", "the best cover and bound within a second"},
                     {"dominate 12x12 --variant total -o model.lp", "for an outside solver"},
                     {"dominate 12x12 -o model.opb --certificate proof.pbp",
                      "for: veripb model.opb proof.pbp"}},
        .details =
            "Variants:\n"
            "  total        the occupied squares must be attacked too\n"
            "  independent  no piece may attack another\n"
            "  connected    the pieces must be joined up by their moves\n"
            "\n"
            "A proof takes exponential time: for knights it is quick up to 16x16, and slow "
            "beyond.\n"
            "--time-limit or Ctrl-C prints the best set and the proven bound.\n",
        .run = run_dominate,
    };
}

}  // namespace knightgraph::cli
