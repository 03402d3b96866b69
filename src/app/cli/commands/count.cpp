#include <knightgraph/count.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/text.hpp>
#include <knightgraph/tour_count.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/cli/printing/vertex_text.hpp"
#include "src/app/requests/count_request.hpp"
#include "src/app/requests/survey_request.hpp"

namespace knightgraph::cli {
namespace {

std::string unknown_count(StopReason stop) {
    return fmt::format("unknown (unproven: {})", to_string(stop));
}

std::string count_text(const std::optional<BigInteger>& count, StopReason stop) {
    return count ? count->to_string() : unknown_count(stop);
}

void print_tours(Invocation& call, const TourCount& count) {
    const auto square = [&](const char* word, std::optional<Vertex> vertex) {
        return vertex ? word + listed_name(call.graph(), *vertex) : "";
    };
    call.print_heading();
    call.out() << fmt::format(
        "{} tours{}{}: {}\n", call.has("--closed") ? "closed" : "open",
        square(" from ", count.start), square(" to ", count.end),
        count.undirected && count.directed
            ? fmt::format("{} undirected, {} directed", count.undirected->to_string(),
                          count.directed->to_string())
            : unknown_count(count.stop));
    if (count.wants_classes) {
        call.out() << "up to symmetry: " << count_text(count.up_to_symmetry, count.stop) << '\n';
    }
    call.out() << count.reason << '\n';
}

ExitStatus count_tours(Invocation& call) {
    const Graph& graph = call.graph();
    const TourCountOptions options{.start = call.start_vertex("--start"),
                                   .end = call.vertex("--end"),
                                   .up_to_symmetry = call.has("--up-to-symmetry"),
                                   .checkpoint = call.text("--checkpoint").value_or("")};
    const TourCount count = call.has("--closed")
                                ? count_closed_tours(graph, options, call.control())
                                : count_open_tours(graph, options, call.control());
    if (call.json()) {
        call.print_json(to_record(graph, count));
    } else {
        print_tours(call, count);
    }
    return status_for(count.stop);
}

void print_objects(Invocation& call, const Count& count) {
    std::string kind = to_string(count.kind);
    std::ranges::replace(kind, '-', ' ');
    call.print_heading();
    call.out() << kind << ": " << count_text(count.count, count.stop) << '\n';
    if (count.by_size && !count.by_size->empty()) {
        const char* moves = call.graph().has_piece() ? "moves" : "edges";
        Table table{{kind.ends_with("sets") ? vertices_word(call.graph()) : moves, "count"}};
        for (std::size_t size = 0; size < count.by_size->size(); ++size) {
            const std::string& number = (*count.by_size)[size].to_string();
            if (number != "0") {
                table.rows.push_back({{std::to_string(size), true}, {number, true}});
            }
        }
        write_table(call.out(), table, TableFormat::text);
    }
    call.out() << count.reason << '\n';
}

CountOptions object_options(const Invocation& call) {
    return {.kind = parse_count_kind(call.required("--of")),
            .by_size = call.has("--by-size"),
            .order = parse_count_order(call.text("--order").value_or("auto")),
            .checkpoint = call.text("--checkpoint").value_or("")};
}

ExitStatus count_kind(Invocation& call) {
    const CountOptions options = object_options(call);
    const Graph& graph = call.graph();
    const Count count = count_objects(graph, options, call.control());
    if (call.json()) {
        call.print_json(to_record(count));
    } else {
        print_objects(call, count);
    }
    return status_for(count.stop);
}

CountRangeOptions range_options(const Invocation& call) {
    const auto square = [&](const std::string& option) {
        return call.has(option) ? std::optional(Square::parse(call.required(option)))
                                : std::nullopt;
    };
    return {.objects = call.has("--of") ? std::optional(object_options(call)) : std::nullopt,
            .closed = call.has("--closed"),
            .start = square("--start"),
            .end = square("--end"),
            .up_to_symmetry = call.has("--up-to-symmetry"),
            .recurrence = call.has("--recurrence"),
            .graph = call.graph_options(),
            .checkpoint = call.text("--checkpoint").value_or("")};
}

ExitStatus count_boards(Invocation& call) {
    const std::vector<Board> boards = call.range();
    const CountRangeOptions options = range_options(call);
    const std::string path = call.destination("--output").value_or("-");
    if (path == "-") {
        call.exclude("--json", "--format");
    }
    const std::string format =
        call.json() && path == "-"
            ? "json"
            : requests::count_format(path, call.text("--format"), boards, options);
    if (options.recurrence && path == "-" && format != "txt" && format != "json") {
        throw InputError("that format has no place for --recurrence; send the table to -o FILE");
    }
    std::optional<FileOutput> file;
    if (path != "-") {
        file.emplace(path, call.output_control());
    }
    const CountRange range = count_range(boards, call.piece(), options, call.control());
    // An older file is worth more than one with no count in it.
    const bool writes = file && !range.terms.empty();
    if (writes) {
        requests::write_counts(*file, range, format);
        file->commit();
    }
    if (!file || call.json()) {
        requests::write_counts(call.out(), range, file ? "json" : format);
    } else if (writes) {
        const std::size_t rows = format == "b-file" ? range.terms.size() : range.survey.rows.size();
        call.out() << "wrote " << path << ": " << counted(rows, "row") << '\n';
        requests::write_recurrence(call.out(), range);
    }
    if (range.survey.stop != StopReason::none) {
        call.warn(fmt::format("{} is the first board left unknown: {}",
                              boards[std::min(range.terms.size(), boards.size() - 1)].sizes_text(),
                              range.reason));
        return status_for(range.survey.stop);
    }
    return status_for(range.recurrence_stop);
}

ExitStatus run_count(Invocation& call) {
    if (call.is_range()) {
        return count_boards(call);
    }
    return call.has("--of") ? count_kind(call) : count_tours(call);
}

}  // namespace

Command count_command() {
    return {
        .name = "count",
        .summary = "count tours, sets, matchings, cycles or paths exactly, on one board or a range",
        .options =
            {{"--closed", "", "count closed tours (Hamiltonian cycles)"},
             {"--open", "", "count Hamiltonian paths, whether or not their ends are a move apart"},
             {"--start", "SQUARE", "count only the tours that start here"},
             {"--end", "SQUARE", "count only the open tours that end here"},
             {"--up-to-symmetry", "", "also count the classes of tours under the board's motions"},
             {"--of", "KIND", "count these instead of tours", count_kind_names()},
             {"--by-size", "",
              "with --of, count each size too: in squares for sets, else in moves"},
             {"--order",
              "O",
              "with --of, the order of the squares; the slower alternate checks a first run",
              {"auto", "alternate"}},
             {"--recurrence", "", "for a range, find the shortest linear recurrence of the counts"},
             {"--output", "FILE", "for a range, write the table there"},
             {"--format", "F", "the table's format (default: by the file's extension, else txt)",
              requests::count_format_names()},
             checkpoint_option()},
        .examples = {{"count 6x6 --closed", "9862 undirected, 19724 directed"},
                     {"count 5x5 --open --start a1", "the 304 tours from a corner"},
                     {"count 6x6 --closed --up-to-symmetry", "1245 different shapes"},
                     {"count 8x8 --of independent-sets --by-size", "the independence polynomial"},
                     {"count 1..7 --of dominating-sets --format b-file", "a sequence for the OEIS"},
                     {"count 3x4..200:2 --closed --recurrence", "a recurrence of order 21"}},
        .details =
            "BOARD may be a range: 3..8 (squares), 3x4..40, 3x4..40:2 (every second) or "
            "3..5x3..8.\n"
            "Time and memory are exponential in the board's width; the closed tours of 8x8 "
            "need about 1 GB.\n",
        .run = run_count,
    };
}

}  // namespace knightgraph::cli
