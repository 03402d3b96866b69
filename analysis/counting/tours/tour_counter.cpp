// Chooses how to count: by an argument that there is no tour, over subsets, by meeting in the
// middle, or by one sweep.
#include "analysis/counting/tours/tour_counter.hpp"

#include <cassert>
#include <new>
#include <set>

#include <fmt/format.h>

#include <knightgraph/symmetry.hpp>
#include <knightgraph/text.hpp>

#include "analysis/counting/engine/forecast.hpp"
#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/tours/rules/obstacles.hpp"
#include "analysis/tours/rules/tour_rules.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::counting {
namespace {

constexpr std::size_t wide_for_few_squares = 12;

struct Found {
    BigNumber count;
    std::string reason;
};

[[noreturn]] void refuse(const Graph& graph, std::string_view cause) {
    throw TooLargeError(
        tours::say(graph.has_board(),
                   "counting the tours of {} {}; use a smaller board (the knight's closed tours "
                   "can be counted up to a width of 8)",
                   graph.has_piece() ? graph.board().description() : graph.description(), cause));
}

/// Sweeps for the closed tours of a narrow board, for the sake of the states.
void sweep_as_trial(const Graph& graph, Resources& resources) {
    const CompactGraph squares(graph, resources.budget);
    for (Vertex vertex = 0; vertex < squares.vertex_count(); ++vertex) {
        if (squares.neighbors(vertex).size() < 2) {
            return;
        }
    }
    const Network network{.squares = squares};
    const auto orders = sweep_orders(graph, squares, most_sweep_slots, resources.budget);
    Schedule schedule;
    if (!orders.empty()) {
        schedule.add_squares(network, orders.front());
    }
    if (!orders.empty() && schedule.width(network) <= most_sweep_slots) {
        count_by_sweep(network, schedule, resources);
    }
}

/// One question about one graph.
class TourCounter {
public:
    TourCounter(const Graph& graph, bool open, TourCountOptions options, Resources& resources,
                Stages& stages)
        : graph_(graph),
          open_(open),
          options_(std::move(options)),
          resources_(resources),
          budget_(resources.budget),
          stages_(stages) {}

    TourCount count(const BigNumber* known) {
        TourCount result = unanswered(options_, StopReason::none);
        try {
            Found found = count_or_refuse(known);
            const bool one_way = open_ && (start() || end() || graph_.vertex_count() == 1);
            result.undirected = to_big_integer(found.count);
            result.directed = one_way ? result.undirected : to_big_integer(2 * found.count);
            result.reason = std::move(found.reason);
            if (options_.up_to_symmetry) {
                result.up_to_symmetry = to_big_integer(count_classes(found.count));
            }
            return result;
        } catch (const StoppedError& stopped) {
            result.stop = stopped.reason();
        } catch (const std::bad_alloc&) {
            result.stop = StopReason::memory_limit;
        }
        budget_.stop(result.stop);
        result.reason =
            result.stop == StopReason::memory_limit
                ? fmt::format(
                      "the count needs more than the memory limit of {}; raise {}, or use "
                      "a narrower board",
                      format_bytes(static_cast<double>(budget_.memory_limit())),
                      budget_.spell(mention("memory_limit")))
                : fmt::format("the count was not finished ({})", to_string(result.stop));
        return result;
    }

private:
    [[nodiscard]] std::optional<Vertex> start() const {
        return open_ ? options_.start : std::nullopt;
    }
    [[nodiscard]] std::optional<Vertex> end() const { return open_ ? options_.end : std::nullopt; }

    const Network& network() {
        if (!network_) {
            squares_ = CompactGraph(graph_, budget_);
            network_.emplace(tour_network(squares_, open_, start(), end()));
        }
        return *network_;
    }

    const std::vector<std::vector<Vertex>>& orders() {
        if (orders_.empty()) {
            orders_ = sweep_orders(graph_, network().squares, most_sweep_slots, budget_);
        }
        return orders_;
    }

    Found count_or_refuse(const BigNumber* known) {
        const tours::Ruling ruling =
            tours::decide_by_rule(graph_, {.closed = !open_, .start = start(), .end = end()});
        if (ruling && !ruling->exists) {
            return {0, "there is none. " + ruling->reason};
        }
        if (graph_.vertex_count() == 1) {
            return {1, ruling->reason};
        }
        if (known != nullptr) {
            return {*known, "counted by one sweep along the strip"};
        }
        budget_.check();
        if (!is_countable(graph_)) {
            refuse(graph_, tours::say(graph_.has_board(), "means too many squares and moves"));
        }
        Meter meter(budget_);
        const tours::Ends ends{!open_, network().start.value_or(no_vertex),
                               network().end.value_or(no_vertex)};
        if (const tours::Obstacle obstacle =
                tours::simple_obstacle({squares_, ends, graph_}, meter)) {
            return {0, "there is none. " + obstacle->reason};
        }
        return count_cycles();
    }

    Found count_cycles() {
        Schedule schedule;
        if (!orders().empty()) {
            schedule.add_squares(network(), orders_.front());
        }
        const std::size_t width = schedule.width(network());
        if (orders_.empty() || width > most_sweep_slots) {
            refuse(graph_,
                   tours::say(graph_.has_board(), "needs a frontier of more than {} squares",
                              most_sweep_slots));
        }
        if (const auto count = width >= wide_for_few_squares ? count_by_subsets(network(), budget_)
                                                             : std::nullopt) {
            return {number_of(*count),
                    tours::say(graph_.has_board(),
                               "counted over the sets of squares that a path may have visited")};
        }
        const Forecast forecast(resources_, [&] {
            // Meeting in the middle saves a little over a square of width.
            const double states = states_by_narrower_boards(graph_, budget_, sweep_as_trial, 1.25);
            if (!states_fit(states, budget_)) {
                resources_.run_out_of_memory();
            }
        });
        const std::optional<Halves> halves = best_cut(graph_, network(), orders_, width, budget_);
        const BigNumber one_more = stages_.run([&] {
            const auto count =
                halves ? count_by_meeting(network(), *halves, resources_) : std::nullopt;
            return count ? number_of(*count) + 1 : 0;
        });
        if (one_more > 0) {
            return {one_more - 1, "counted by sweeping from both ends and meeting in the middle"};
        }
        return {
            stages_.run([&] { return number_of(count_by_sweep(network(), schedule, resources_)); }),
            tours::say(graph_.has_board(), "counted by a sweep across the board")};
    }

    /// The different ways in which the board's motions move the squares and keep the given ends.
    std::vector<Permutation> motions() {
        const SymmetryGroup group =
            graph_symmetries(graph_, {.translations = true}, budget_.remaining());
        if (!group.complete) {
            refuse_classes("it has too many motions");
        }
        budget_.require_memory(3.0 * sizeof(Vertex) * graph_.vertex_count() *
                                   static_cast<double>(group.elements.size()),
                               "listing the board's motions");
        std::set<Permutation> kept;
        for (const Symmetry& symmetry : group.elements) {
            budget_.check(graph_.vertex_count());
            if (Permutation map = vertex_permutation(symmetry, graph_); network().keeps_ends(map)) {
                kept.insert(std::move(map));
            }
        }
        return {kept.begin(), kept.end()};
    }

    /// By Burnside's lemma, the mean number of tours that a motion fixes.
    BigNumber count_classes(BigNumber sum) {
        if (sum <= 1) {
            return sum;
        }
        budget_.check();
        const std::vector<Permutation> group = motions();
        Meter meter(budget_);
        for (const MotionClass& alike : conjugacy_classes(group, meter)) {
            sum += alike.size * stages_.run([&] {
                const auto fixed = count_fixed_by(alike.motion, network(), orders(), resources_);
                if (!fixed) {
                    refuse_classes(fmt::format(
                        "the tours that one of its motions fixes need a frontier of more "
                        "than {} squares",
                        most_sweep_slots));
                }
                return number_of(*fixed);
            });
        }
        assert(sum % group.size() == 0);
        return sum / group.size();
    }

    [[noreturn]] void refuse_classes(std::string_view cause) const {
        throw TooLargeError(fmt::format(
            "the tours of {} cannot be counted up to symmetry: {}; drop {}, or use a smaller board",
            graph_.board().description(), cause, mention("up_to_symmetry")));
    }

    const Graph& graph_;
    bool open_;
    TourCountOptions options_;
    Resources& resources_;
    Budget& budget_;
    Stages& stages_;
    CompactGraph squares_;
    std::optional<Network> network_;
    std::vector<std::vector<Vertex>> orders_;
};

}  // namespace

bool is_countable(const Graph& graph) {
    return graph.vertex_count() <= most_counted_squares && arc_bound(graph) <= most_counted_arcs;
}

TourCount unanswered(const TourCountOptions& options, StopReason stop) {
    TourCount answer;
    answer.start = options.start;
    answer.stop = stop;
    answer.end = options.end;
    answer.wants_classes = options.up_to_symmetry;
    return answer;
}

TourCount count_tours_of(const Graph& graph, bool open, const TourCountOptions& options,
                         const BigNumber* known, Resources& resources, Stages& stages) {
    return TourCounter(graph, open, options, resources, stages).count(known);
}

}  // namespace knightgraph::counting
