// The sweep for tours counts every cycle if each square may be skipped, by a loop, and the cycle
// may close as soon as no other path is open. A path is a cycle through the apex.

#include "analysis/counting/tours/cycles_and_paths.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include <fmt/format.h>

#include "analysis/counting/engine/forecast.hpp"
#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/counting/tours/harvest.hpp"
#include "analysis/tours/wording.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::counting {
namespace {

[[noreturn]] void refuse_as_wide(const Graph& graph, bool open) {
    throw TooLargeError(tours::say(graph.has_board(),
                                   "counting the {} of {} needs too wide a frontier; use a smaller "
                                   "board (the knight's can be counted up to a width of 7)",
                                   open ? "paths" : "cycles", graph.description()));
}

/// Adds the cycles of the network to `sums`, by their moves if `by_size`.
template <class Frontier>
void add_cycles(const Network& network, const Schedule& schedule, bool by_size,
                Resources& resources, std::vector<BigNumber>& sums) {
    using Pattern = typename Frontier::Pattern;
    Planner planner(network);
    std::uint64_t through = 0;
    if (network.open) {
        planner.pin(network.apex());
        through = std::uint64_t{1} << planner.slot_of(network.apex());
    }
    const auto size_slot = static_cast<Slot>(schedule.width(network) + 1);
    const Pattern per_move = by_size ? digit_at<Pattern>(size_slot, 1) : 0;
    Sweeper<Frontier> sweeper(resources, default_task_states);
    std::size_t planned = 0;
    const auto advance = [&](Layer<Frontier>& layer, std::size_t group) {
        Step step;
        while (planned <= group) {
            step = planner.plan(schedule[planned++]);
        }
        step.closes_through = through;
        const typename Frontier::Choices choices(step, per_move);
        sweeper.replace(layer, choices);
        for (Chunk<Frontier>& chunk : layer.chunks) {
            for (std::size_t bucket = 0; bucket < chunk.patterns.size(); ++bucket) {
                if (const Pattern pattern = chunk.patterns[bucket]; choices.is_whole(pattern)) {
                    const auto links = static_cast<std::size_t>(pattern >> (2 * size_slot));
                    const std::size_t size = network.open && by_size ? links - 2 : links;
                    sums.resize(std::max(sums.size(), size + 1));
                    // The one way to have chosen nothing is no cycle, and goes on.
                    sums[size] += harvest(chunk, bucket, layer.limbs, pattern == 0 ? 1 : 0);
                }
            }
        }
        return group + 1;
    };
    run_sweep<Frontier>(resources, schedule.size(),
                        network.open ? "counting paths" : "counting cycles", advance);
}

}  // namespace

std::vector<Limbs> count_cycles_or_paths(const Graph& graph, const CountOptions& options,
                                         Resources& resources) {
    const bool open = options.kind == CountKind::paths;
    if (graph.vertex_count() > most_counted_squares || arc_bound(graph) > most_counted_arcs) {
        refuse_as_wide(graph, open);
    }
    const CompactGraph squares(graph, resources.budget);
    const Network network{.squares = squares, .open = open, .loops = Use::some};
    auto orders = sweep_orders(graph, squares, most_sweep_slots, resources.budget);
    if (orders.empty()) {
        refuse_as_wide(graph, open);
    }
    Schedule schedule;
    schedule.add_squares(network,
                         options.order == CountOrder::alternate ? orders.back() : orders.front());
    // The apex may take a slot early, and the size lies above the slots.
    const auto size_bits = static_cast<std::size_t>(std::bit_width(network.size()));
    const std::size_t slots = schedule.width(network) + 1;
    const std::size_t digits = slots + (options.by_size ? (size_bits + 1) / 2 : 0);
    if (slots > most_sweep_slots || digits >= (4 * sizeof(WideFrontier::Pattern)) - 1) {
        refuse_as_wide(graph, open);
    }
    const Forecast forecast(resources, [&] {
        const auto sweep = [&](const Graph& smaller, Resources& its_resources) {
            (void)count_cycles_or_paths(smaller, {options.kind}, its_resources);
        };
        require_states(
            states_by_narrower_boards(graph, resources.budget, sweep, 1), resources.budget,
            fmt::format("counting the {} of {}", to_string(options.kind), graph.description()),
            "use a narrower board");
    });
    std::vector<BigNumber> sums;
    const Journal::Entry entry = keep_numbers(resources.journal, sums);
    const bool is_narrow = digits < (4 * sizeof(NarrowFrontier::Pattern)) - 1;
    with_frontier(is_narrow ? slots : most_sweep_slots, [&]<class Frontier>(Frontier) {
        add_cycles<Frontier>(network, schedule, options.by_size, resources, sums);
    });
    std::vector<Limbs> terms(sums.size());
    std::ranges::transform(sums, terms.begin(), limbs_of);
    return terms;
}

}  // namespace knightgraph::counting
