// Chooses how to count: by an argument that there is no tour, over subsets, by meeting in the
// middle, or by one sweep.

#include <knightgraph/tour_count.hpp>

#include <algorithm>
#include <bit>
#include <new>

#include <fmt/format.h>

#include <knightgraph/symmetry.hpp>
#include <knightgraph/text.hpp>

#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/tours/rules/obstacles.hpp"
#include "analysis/tours/rules/tour_rules.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/data/unresolved.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace counting {
namespace {

// Up to these, a wide board is told from a strip within a second. A strip this long takes many
// minutes, since a count's digits, like its steps, grow with the length.
constexpr Vertex most_squares = 2'000'000;
constexpr double most_move_ends = 20e6;
// On longer boards the counts of a half soon outgrow one limb, and the sweep has levelled off
// anyway.
constexpr Vertex most_meeting_squares = 160;
constexpr std::size_t wide_for_few_squares = 12;
constexpr std::size_t most_symmetries = 64;

struct Found {
    Limbs count;
    std::string reason;
};

[[noreturn]] void refuse(const Graph& graph, std::string_view cause) {
    throw TooLargeError(
        tours::say(graph.has_board(),
                   "counting the tours of {} {}; use a smaller board (the knight's closed tours "
                   "can be counted up to a width of 8)",
                   graph.has_piece() ? graph.board().description() : graph.description(), cause));
}

/// The most slots that the sweep of either half needs.
std::size_t width_of(const Network& network, const Halves& halves) {
    const auto& [first, second] = halves.half;
    return std::max(first.stored.width(network, first.separator),
                    second.stored.width(network, second.separator));
}

/// The most promising cut, unless one sweep of `sweep_width` slots promises more.
std::optional<Halves> best_cut(const Graph& graph, const Network& network,
                               std::span<const std::vector<Vertex>> orders, std::size_t sweep_width,
                               Budget& budget) {
    if (graph.vertex_count() > most_meeting_squares) {
        return std::nullopt;
    }
    const SymmetryGroup group = graph_symmetries(
        graph, {.translations = true, .max_order = most_symmetries}, budget.remaining());
    std::vector<Permutation> symmetries;
    symmetries.reserve(group.elements.size());
    for (const Symmetry& symmetry : group.elements) {
        symmetries.push_back(vertex_permutation(symmetry, graph));
    }
    std::optional<Halves> best;
    // In slots, each of which multiplies the states; symmetry and a shared table divide the work.
    const auto rating = [&](const Halves& halves) {
        return width_of(network, halves) + halves.half[0].separator.size() -
               std::bit_width(halves.symmetries.size()) + (halves.share_table ? 0 : 1);
    };
    for (const std::vector<Vertex>& order : orders) {
        std::optional<Halves> halves = cut_in_half(network, order, symmetries);
        if (halves && (!best || rating(*halves) < rating(*best))) {
            best = std::move(halves);
        }
    }
    return best && rating(*best) <= 2 * sweep_width ? best : std::nullopt;
}

Found count_cycles(const Graph& graph, const Network& network, Budget& budget) {
    const auto orders = sweep_orders(graph, network.squares, most_sweep_slots, budget);
    Schedule schedule;
    if (!orders.empty()) {
        schedule.add_squares(network, orders.front());
    }
    const std::size_t width = schedule.width(network);
    if (orders.empty() || width > most_sweep_slots) {
        refuse(graph, tours::say(graph.has_board(), "needs a frontier of more than {} squares",
                                 most_sweep_slots));
    }
    if (auto count =
            width >= wide_for_few_squares ? count_by_subsets(network, budget) : std::nullopt) {
        return {std::move(*count),
                tours::say(graph.has_board(),
                           "counted over the sets of squares that a path may have visited")};
    }
    Resources resources(budget);
    const std::optional<Halves> halves = best_cut(graph, network, orders, width, budget);
    if (auto count = halves ? count_by_meeting(network, *halves, resources) : std::nullopt) {
        return {std::move(*count), "counted by sweeping from both ends and meeting in the middle"};
    }
    return {count_by_sweep(network, schedule, resources),
            tours::say(graph.has_board(), "counted by a sweep across the board")};
}

Found count_or_refuse(const Graph& graph, bool open, std::optional<Vertex> start, Budget& budget) {
    const tours::Ruling ruling = tours::decide_by_rule(graph, {.closed = !open, .start = start});
    if (ruling && !ruling->exists) {
        return {{}, "there is none. " + ruling->reason};
    }
    if (graph.vertex_count() == 1) {
        return {{1}, ruling->reason};
    }
    if (graph.vertex_count() > most_squares || arc_bound(graph) > most_move_ends) {
        refuse(graph, tours::say(graph.has_board(), "means too many squares and moves"));
    }
    const CompactGraph squares(graph, budget);
    Meter meter(budget);
    const tours::TourProblem problem{squares, {!open, start.value_or(no_vertex)}, graph};
    if (const tours::Obstacle obstacle = simple_obstacle(problem, meter)) {
        return {{}, "there is none. " + obstacle->reason};
    }
    return count_cycles(graph, {squares, open, start}, budget);
}

TourCount count_tours(const Graph& graph, bool open, const TourCountOptions& options,
                      const Control& control) {
    if (options.start) {
        graph.require(*options.start);
    }
    Budget budget(control);
    TourCount result;
    result.start = options.start;
    try {
        Found found = count_or_refuse(graph, open, open ? options.start : std::nullopt, budget);
        BigNumber count;
        found.count.push_back(0);
        import_bits(count, found.count.begin(), found.count.end(), 0, false);
        const bool one_way = open && (options.start || graph.vertex_count() == 1);
        result.undirected = to_big_integer(count);
        result.directed = one_way ? result.undirected : to_big_integer(2 * count);
        result.reason = std::move(found.reason);
        return result;
    } catch (const StoppedError& stopped) {
        result.stop = stopped.reason();
    } catch (const std::bad_alloc&) {
        result.stop = StopReason::memory_limit;
    }
    result.reason = result.stop == StopReason::memory_limit
                        ? fmt::format(
                              "the count needs more than the memory limit of {}; raise {}, or use "
                              "a narrower board",
                              format_bytes(static_cast<double>(budget.memory_limit())),
                              budget.spell(mention("memory_limit")))
                        : fmt::format("the count was not finished ({})", to_string(result.stop));
    return result;
}

}  // namespace
}  // namespace counting

TourCount count_closed_tours(const Graph& graph, const TourCountOptions& options,
                             const Control& control) {
    return counting::count_tours(graph, false, options, control);
}

TourCount count_open_tours(const Graph& graph, const TourCountOptions& options,
                           const Control& control) {
    return counting::count_tours(graph, true, options, control);
}

Record to_record(const Graph& graph, const TourCount& count) {
    Record record;
    record.set("undirected", count.undirected).set("directed", count.directed);
    record.set("start", count.start ? vertex_value(graph, *count.start) : Value())
        .set("reason", count.reason);
    mark_unresolved(record, {"undirected", "directed"}, count.stop);
    return record;
}

}  // namespace knightgraph
