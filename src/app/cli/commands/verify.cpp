#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <knightgraph/text.hpp>
#include <knightgraph/text_file.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/requests/verify_request.hpp"

namespace knightgraph::cli {
namespace {

std::string_view verdict(const TourCheck& check) {
    if (!check.valid) {
        return "invalid";
    }
    return check.closed ? "valid closed tour" : "valid open tour";
}

std::string sums_text(const std::vector<std::uint64_t>& sums) {
    constexpr std::size_t most_shown = 26;
    const auto [least, most] = std::ranges::minmax(sums);
    if (least == most) {
        return fmt::format("all {}", least);
    }
    return sums.size() > most_shown ? fmt::format("between {} and {}", least, most)
                                    : fmt::format("{}", fmt::join(sums, " "));
}

void print_traits(Output& output, const Board& board, const TourTraits& traits) {
    std::vector<std::string> names;
    names.reserve(traits.symmetries.size());
    for (const Symmetry& motion : traits.symmetries) {
        names.push_back(motion_name(motion, board));
    }
    output << fmt::format("symmetry: {}{}\n", names.empty() ? "none" : join(names, ", "),
                          traits.all_symmetries ? "" : " among the motions tried");
    if (traits.crossings) {
        output << fmt::format("crossings: {}\n", *traits.crossings);
    }
    if (!traits.row_sums.empty()) {
        output << fmt::format("row sums: {}\ncolumn sums: {}\n", sums_text(traits.row_sums),
                              sums_text(traits.column_sums));
    }
}

void print_verdicts(Output& output, const Graph& graph, const TourCheck& check) {
    for (const TourCheck& each : check.tours.empty() ? std::span(&check, 1) : check.tours) {
        if (!check.tours.empty()) {
            output << fmt::format("tour {} of {}{}, ", &each - check.tours.data() + 1,
                                  check.tours.size(),
                                  each.line > 0 ? fmt::format(", from line {}", each.line) : "");
        }
        output << fmt::format("read as {}\n{}: {}\n", each.form, verdict(each), each.reason);
        if (each.traits) {
            print_traits(output, graph.board(), *each.traits);
        }
    }
}

ExitStatus run_verify(Invocation& call) {
    const std::string path = call.required("FILE");
    const Graph& graph = call.graph();
    const auto verdict =
        requests::verify(graph, read_file(path, call.control()), call.input_format(true),
                         call.has("--closed"), call.control());
    if (call.json()) {
        call.print_json(requests::verdict_record(graph, verdict));
    } else if (const auto* set = std::get_if<SetCheck>(&verdict)) {
        call.print_heading();
        call.out() << fmt::format("{} {}: {}\n", set->valid ? "valid" : "invalid", set->kind,
                                  set->reason);
    } else {
        call.print_heading();
        print_verdicts(call.out(), graph, std::get<TourCheck>(verdict));
    }
    const bool is_valid = std::visit([](const auto& check) { return check.valid; }, verdict);
    return is_valid ? ExitStatus::answered : ExitStatus::answered_no;
}

}  // namespace

Command verify_command() {
    return {
        .name = "verify",
        .summary = "check a tour or a set of pieces, and name its first fault",
        .operands = {"BOARD", "FILE"},
        .options = {{"--closed", "", "accept only a closed tour"}},
        .examples = {{"verify 3x4 data/tours/3x4-grid.txt", "check a numbered grid"},
                     {"verify 3x4 data/tours/3x4-names.txt --json", "check a list of squares"}},
        .details =
            "FILE is a numbered grid, a list of names, coordinates, vertex numbers or ids, a "
            "TSPLIB\n"
            "tour, or anything that `tour` prints or writes. With \"-\", it is read from standard\n"
            "input. Every tour in it is checked. --input-format forces one of the forms\n" +
            join(tour_form_names(), ", ") +
            ".\nFILE may also be what `dominate` or `independent` prints with --json.\n",
        .run = run_verify,
    };
}

}  // namespace knightgraph::cli
