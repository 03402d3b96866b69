#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/infinite_distance.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/cli/printing/vertex_text.hpp"

namespace knightgraph::cli {
namespace {

void print_table(Output& output, const Reach& result) {
    const std::size_t width = std::max<std::size_t>(7, std::to_string(result.within.back()).size());
    const auto print_row = [&](const auto& moves, const auto& exactly, const auto& within) {
        output << fmt::format("{0:>7}  {1:>{3}}  {2:>{3}}", moves, exactly, within, width);
    };
    // A walk can always go back, so the last count is the longest. Very long ones are not aligned.
    const std::size_t digits = result.walks.empty() ? 0 : result.walks.back().to_string().size();
    const auto print_walks = [&](std::string_view walks, std::string_view chance) {
        output << fmt::format("  {:>{}}", walks, std::clamp<std::size_t>(digits, 7, 30))
               << (chance.empty() ? "" : "  ") << chance;
    };
    const bool leaps = !result.stay_probability.empty();
    print_row("moves", "exactly", "within");
    if (!result.walks.empty()) {
        print_walks("walks", leaps ? "chance of staying" : "");
    }
    output << '\n';
    for (std::size_t moves = 0; moves < result.exactly.size(); ++moves) {
        print_row(moves, result.exactly[moves], result.within[moves]);
        if (!result.walks.empty()) {
            print_walks(result.walks[moves].to_string(),
                        leaps ? result.stay_probability[moves] : "");
        }
        output << '\n';
    }
    if (!result.walks.empty() && !leaps) {
        output << "the chance of staying on the board is defined only for a piece that leaps\n";
    }
    if (result.stop != StopReason::none) {
        output << "more moves are unknown (unproven: " << to_string(result.stop) << ")\n";
    }
}

/// As values of a `Record`, the lists would take seven times their own memory.
void print_reach_json(Invocation& call, const Value& from, Reach result) {
    const auto list = [](const std::vector<std::uint64_t>& numbers) {
        return [&numbers](Output& output) {
            output << '[';
            for (const std::uint64_t& number : numbers) {
                output << (&number == numbers.data() ? "" : ", ") << number;
            }
            output << ']';
        };
    };
    Reach outline;
    outline.stop = result.stop;
    outline.walks = std::move(result.walks);
    outline.stay_probability = std::move(result.stay_probability);
    call.print_json(Record().set("from", from).merge(to_record(outline)),
                    {{"exactly", list(result.exactly)}, {"within", list(result.within)}});
}

ExitStatus run_reach(Invocation& call) {
    const ReachOptions options{.moves = call.count("--moves", 0), .walks = call.has("--walks")};
    Value from;
    std::string caption;
    Reach result;
    if (call.is_infinite()) {
        from = InfiniteBoard::parse_square(call.text("--from").value_or("0,0"));
        caption = "squares by distance from " + from.get<Square>().to_string();
        result = reach(call.infinite_board(), options, call.control());
    } else {
        const Vertex start = call.start_vertex("--from").value_or(0);
        from = vertex_value(call.graph(), start);
        caption = fmt::format("{} by distance from {}", vertices_word(call.graph()),
                              vertex_name(call.graph(), start));
        result = reach(call.graph(), start, options, call.control());
    }
    const ExitStatus status = status_for(result.stop);
    if (call.json()) {
        print_reach_json(call, from, std::move(result));
    } else {
        call.print_heading();
        call.out() << caption << '\n';
        print_table(call.out(), result);
    }
    return status;
}

}  // namespace

Command reach_command() {
    return {
        .name = "reach",
        .summary = "count the squares at each distance from a square, and the walks",
        .options = {{"--from", "SQUARE", "the start (default: the first square, or the origin)"},
                    {"--moves", "K", "count up to K moves (default on a finite board: all)"},
                    {"--walks", "",
                     "also count the walks of each length, and give the chance that so many random "
                     "leaps stay on the board"}},
        .examples = {{"reach 8x8 --from d4", "the squares 0, 1, 2, 3 and 4 moves from d4"},
                     {"reach 3x3 --moves 2 --walks",
                      "two random leaps stay on the board with chance 1/16"},
                     {"reach infinite --moves 10 --piece zebra", "spheres and balls on the plane"}},
        .run = run_reach,
    };
}

}  // namespace knightgraph::cli
