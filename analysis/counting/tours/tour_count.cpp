// Chooses how to count: by an argument that there is no tour, over subsets, by meeting in the
// middle, or by one sweep.

#include <knightgraph/tour_count.hpp>

#include <algorithm>
#include <cassert>
#include <new>
#include <set>

#include <fmt/format.h>

#include <knightgraph/symmetry.hpp>
#include <knightgraph/text.hpp>

#include "analysis/counting/engine/forecast.hpp"
#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/counting/tours/harvest.hpp"
#include "analysis/counting/tours/strip.hpp"
#include "analysis/tours/rules/obstacles.hpp"
#include "analysis/tours/rules/tour_rules.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/data/unresolved.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace counting {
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

bool is_countable(const Graph& graph) {
    return graph.vertex_count() <= most_counted_squares && arc_bound(graph) <= most_counted_arcs;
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

/// The results of a count's stages, which a checkpoint keeps, so that a later run skips them.
class Stages {
public:
    explicit Stages(Journal& journal)
        : journal_(journal), entry_(keep_numbers(journal, results_)) {}

    /// What `work` returns, unless an earlier run has found it.
    template <class Work>
    BigNumber run(const Work& work) {
        if (next_ == results_.size()) {
            journal_.begin_chapter(next_);
            results_.push_back(work());
            journal_.save_if_due();
        }
        return results_[next_++];
    }

private:
    Journal& journal_;
    std::vector<BigNumber> results_;
    std::size_t next_ = 0;
    Journal::Entry entry_;
};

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

    [[nodiscard]] TourCount unanswered(StopReason stop) const {
        TourCount answer;
        answer.start = options_.start;
        answer.stop = stop;
        answer.end = options_.end;
        answer.wants_classes = options_.up_to_symmetry;
        return answer;
    }

    /// `known` is the count, if a sweep along a strip has found it.
    TourCount count(const BigNumber* known = nullptr) {
        TourCount result = unanswered(StopReason::none);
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

/// Finds as many of the counts as one sweep gives: none, unless the graphs are a strip.
void count_as_strip(std::span<const Graph> graphs, bool open, const TourCountOptions& on_longest,
                    Resources& resources, StripCounts& result) {
    const std::optional<TourStrip> strip = tour_strip_of(graphs);
    const auto start = open ? on_longest.start : std::nullopt;
    const auto end = open ? on_longest.end : std::nullopt;
    if (strip && is_countable(graphs.back()) && (!start || start != end)) {
        const CompactGraph squares(graphs.back(), resources.budget);
        count_along_strip(*strip, graphs.back(),
                          {squares, open, start ? start : end, start ? end : std::nullopt},
                          resources, result);
    }
}

/// Runs `work`. If a limit ends it, the budget keeps the reason, and so stops all later work.
template <class Work>
void until_a_limit(Budget& budget, const Work& work) {
    try {
        work();
    } catch (const StoppedError& stopped) {
        budget.stop(stopped.reason());
    } catch (const std::bad_alloc&) {
        budget.stop(StopReason::memory_limit);
    }
}

void check_count_options(const Graph& graph, const TourCountOptions& options) {
    graph.require(options.start.value_or(0));
    graph.require(options.end.value_or(0));
    if (options.up_to_symmetry && !graph.has_board()) {
        throw InputError(mention("up_to_symmetry") +
                         " counts classes under the motions of a board, and this graph has none; "
                         "drop it, or give every node a row and a column");
    }
}

void open_checkpoint(std::span<const Graph> graphs, bool open, const TourCountOptions& options,
                     Resources& resources) {
    if (options.checkpoint.empty()) {
        return;
    }
    Fingerprint question;
    question.add(open ? "open tours" : "closed tours").add(options.up_to_symmetry ? 1 : 0);
    question.add(options.start.value_or(no_vertex)).add(options.end.value_or(no_vertex));
    for (const Graph& graph : graphs) {
        add_graph(question, graph, resources.budget);
    }
    resources.journal.open(options.checkpoint, question, resources.budget);
}

/// There is one entry of `options` for each graph, and at least one.
TourCountSeries count_all_tours(std::span<const Graph> graphs, bool open,
                                std::span<const TourCountOptions> options, const Control& control) {
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        check_count_options(graphs[index], options[index]);
    }
    Budget budget(control);
    Resources resources(budget);
    resources.executor = options.back().executor;
    until_a_limit(budget, [&] { open_checkpoint(graphs, open, options.back(), resources); });
    Stages stages(resources.journal);
    StripCounts strip;
    const Journal::Entry entry = keep_numbers(resources.journal, strip.counts);
    until_a_limit(budget, [&] { count_as_strip(graphs, open, options.back(), resources, strip); });
    TourCountSeries series;
    series.transfer = strip.transfer;
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        TourCounter counter(graphs[index], open, options[index], resources, stages);
        try {
            series.counts.push_back(
                counter.count(index < strip.counts.size() ? &strip.counts[index] : nullptr));
        } catch (const TooLargeError& error) {
            if (index == 0) {
                throw;
            }
            budget.stop(StopReason::memory_limit);
            series.counts.push_back(counter.unanswered(StopReason::memory_limit));
            series.counts.back().reason = error.message(control.spelling);
        }
    }
    // A sweep that a limit ended has saved its layer, which must not be saved over.
    if (budget.reason() == StopReason::none) {
        resources.journal.save();
    }
    return series;
}

}  // namespace
}  // namespace counting

TourCount count_closed_tours(const Graph& graph, const TourCountOptions& options,
                             const Control& control) {
    return counting::count_all_tours({&graph, 1}, false, {&options, 1}, control).counts.front();
}

TourCount count_open_tours(const Graph& graph, const TourCountOptions& options,
                           const Control& control) {
    return counting::count_all_tours({&graph, 1}, true, {&options, 1}, control).counts.front();
}

TourCountSeries count_tour_series(std::span<const Graph> graphs, const TourSeriesOptions& options,
                                  const Control& control) {
    std::vector<TourCountOptions> wanted;
    wanted.reserve(graphs.size());
    for (const Graph& graph : graphs) {
        const auto vertex = [&](const std::optional<Square>& square) {
            return square ? std::optional(graph.vertex(*square)) : std::nullopt;
        };
        wanted.push_back({vertex(options.start), vertex(options.end), options.up_to_symmetry,
                          options.checkpoint, options.executor});
    }
    return graphs.empty() ? TourCountSeries{}
                          : counting::count_all_tours(graphs, !options.closed, wanted, control);
}

Record to_record(const Graph& graph, const TourCount& count) {
    Record record;
    record.set("undirected", count.undirected).set("directed", count.directed);
    if (count.wants_classes) {
        record.set("count_up_to_symmetry", count.up_to_symmetry);
    }
    record.set("start", count.start ? vertex_value(graph, *count.start) : Value())
        .set("end", count.end ? vertex_value(graph, *count.end) : Value())
        .set("reason", count.reason);
    if (!count.wants_classes) {
        mark_unresolved(record, {"undirected", "directed"}, count.stop);
    } else if (count.undirected) {
        mark_unresolved(record, {"count_up_to_symmetry"}, count.stop);
    } else {
        mark_unresolved(record, {"undirected", "directed", "count_up_to_symmetry"}, count.stop);
    }
    return record;
}

}  // namespace knightgraph
