// Counts the tours of a series of graphs: along the strip where they are one, else one by one.

#include <knightgraph/tour_count.hpp>

#include <new>

#include "analysis/counting/tours/harvest.hpp"
#include "analysis/counting/tours/strip.hpp"
#include "analysis/counting/tours/tour_counter.hpp"
#include "src/data/unresolved.hpp"

namespace knightgraph {
namespace counting {
namespace {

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
        const BigNumber* known = index < strip.counts.size() ? &strip.counts[index] : nullptr;
        try {
            series.counts.push_back(
                count_tours_of(graphs[index], open, options[index], known, resources, stages));
        } catch (const TooLargeError& error) {
            if (index == 0) {
                throw;
            }
            budget.stop(StopReason::memory_limit);
            series.counts.push_back(unanswered(options[index], StopReason::memory_limit));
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
