#include <knightgraph/count_range.hpp>

#include <algorithm>
#include <span>
#include <utility>

#include <knightgraph/tour_count.hpp>

#include "src/core/limits/budget.hpp"
#include "src/data/unresolved.hpp"

namespace knightgraph {
namespace {

/// After the time limit, the known rows may still have their recurrence for a fraction of a second.
constexpr std::uint64_t steps_of_grace = 100'000'000;

/// The rows of boards that are counted together.
struct Series {
    struct Row {
        Record record;
        StopReason stop;
    };
    std::vector<Row> rows;
    std::optional<TransferBound> transfer;
};

Series count_together(std::span<const Graph> graphs, const CountRangeOptions& options,
                      const std::string& checkpoint, const Control& control) {
    Series series;
    if (options.objects) {
        CountOptions objects = *options.objects;
        objects.checkpoint = checkpoint;
        objects.executor = options.executor ? options.executor : objects.executor;
        const CountSeries found = count_series(graphs, objects, control);
        for (const Count& count : found.counts) {
            series.rows.push_back({to_record(count), count.stop});
        }
        series.transfer = found.transfer;
        return series;
    }
    const TourCountSeries found =
        count_tour_series(graphs,
                          {options.closed, options.start, options.end, options.up_to_symmetry,
                           checkpoint, options.executor},
                          control);
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const TourCount& count = found.counts[index];
        series.rows.push_back({to_record(graphs[index], count), count.stop});
    }
    series.transfer = found.transfer;
    return series;
}

std::vector<std::string> columns_for(const CountRangeOptions& options) {
    std::vector<std::string> keys = {"undirected", "directed"};
    if (options.objects) {
        keys = {"count"};
    }
    if (options.objects ? options.objects->by_size : options.up_to_symmetry) {
        keys.emplace_back(options.objects ? "by_size" : "count_up_to_symmetry");
    }
    return keys;
}

/// The rows of boards that were refused as too large, when other boards were not.
Series refused_rows(std::size_t count, const std::vector<std::string>& keys, std::string reason) {
    Record record;
    Record open;
    for (const std::string& key : keys) {
        record.set(key, {});
        open.set(key, unresolved_entry(StopReason::memory_limit));
    }
    record.set("reason", std::move(reason)).set("unresolved", std::move(open));
    return {std::vector<Series::Row>(count, {record, StopReason::memory_limit}), {}};
}

/// How many boards from the first differ only in their last size.
std::size_t strip_length(std::span<const Board> boards) {
    const std::vector<Coordinate>& first = boards.front().sizes();
    const auto other = std::find_if(boards.begin(), boards.end(), [&](const Board& board) {
        return !std::equal(first.begin(), first.end() - 1, board.sizes().begin(),
                           board.sizes().end() - 1);
    });
    return static_cast<std::size_t>(other - boards.begin());
}

/// How many boards from the first to count together. The first lengths of a wide strip are far
/// cheaper to sweep the other way, so they go by themselves, and are known even if the rest fail.
std::size_t next_part(std::span<const Board> boards, bool is_sequence) {
    constexpr Coordinate far_narrower = 3;
    const std::span<const Board> strip = is_sequence ? boards : boards.first(strip_length(boards));
    const Coordinate width = std::ranges::min(strip.back().sizes());
    const auto wide = std::ranges::find_if(strip, [&](const Board& board) {
        return std::ranges::min(board.sizes()) + far_narrower > width;
    });
    return wide == strip.begin() ? strip.size() : static_cast<std::size_t>(wide - strip.begin());
}

std::vector<BigInteger> known_terms(const Survey& survey, const std::string& key) {
    std::vector<BigInteger> terms;
    for (const Record& row : survey.rows) {
        if (row.at(key).is_null()) {
            break;
        }
        terms.push_back(row.at(key).get<BigInteger>());
    }
    return terms;
}

/// Other boards may fit in memory where one does not, but any other limit ends it all.
bool goes_on(StopReason stop) {
    return stop == StopReason::none || stop == StopReason::memory_limit;
}

void add_rows(CountRange& range, std::span<const Graph> graphs, const Series& series) {
    StopReason& stop = range.survey.stop;
    for (std::size_t index = 0; index < series.rows.size(); ++index) {
        const Series::Row& row = series.rows[index];
        range.survey.rows.push_back(header_record(graphs[index]).merge(row.record));
        if (row.stop != StopReason::none && stop == StopReason::none) {
            range.reason = row.record.at("reason").get<std::string>();
        }
        if (row.stop != StopReason::none && goes_on(stop)) {
            stop = row.stop;
        }
    }
}

void add_recurrence(CountRange& range, const std::optional<TransferBound>& transfer,
                    Control control) {
    if (range.survey.stop == StopReason::time_limit) {
        control.time_limit.reset();
        control.work_limit = steps_of_grace;
    }
    RecurrenceOptions options;
    if (transfer) {
        options.order_bound = transfer->from + transfer->states;
    }
    try {
        range.recurrence =
            find_recurrence(known_terms(range.survey, range.survey.keys.front()), options, control);
    } catch (const StoppedError& stopped) {
        range.recurrence_stop =
            range.survey.stop == StopReason::time_limit ? range.survey.stop : stopped.reason();
    }
}

std::vector<Graph> graphs_of(const std::vector<Board>& boards, const Piece& piece,
                             const CountRangeOptions& options, const Budget& budget) {
    if (options.objects &&
        (options.closed || options.start || options.end || options.up_to_symmetry)) {
        throw InputError("the options for tours do not apply to other objects; drop them");
    }
    // Lists of edges for every length at once would take memory quadratic in the longest.
    const Storage storage =
        options.graph.storage == Storage::automatic ? Storage::implicit : options.graph.storage;
    std::vector<Graph> graphs;
    for (const Board& board : boards) {
        for (const std::optional<Square>& square : {options.start, options.end}) {
            if (square) {
                board.require(*square);
            }
        }
        graphs.push_back(make_graph(board, piece, {storage}, budget.remaining()));
    }
    return graphs;
}

}  // namespace

std::optional<Coordinate> sequence_index(const std::vector<Board>& boards) {
    if (boards.size() < 2) {
        return boards.empty() ? std::nullopt : std::optional(boards.front().sizes().back());
    }
    const std::vector<Coordinate>& first = boards[0].sizes();
    const std::vector<Coordinate>& second = boards[1].sizes();
    const auto [from, to] = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
    if (first.size() != second.size() || from == first.end() || *to < *from) {
        return std::nullopt;
    }
    std::vector<Coordinate> sizes = first;
    for (std::size_t index = 1; index < boards.size(); ++index) {
        for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
            sizes[axis] += first[axis] == *from && second[axis] == *to ? *to - *from : 0;
        }
        if (sizes != boards[index].sizes()) {
            return std::nullopt;
        }
    }
    return *from / (*to - *from);
}

CountRange count_range(const std::vector<Board>& boards, const Piece& piece,
                       const CountRangeOptions& options, const Control& control) {
    CountRange range;
    range.first_index = sequence_index(boards);
    range.wants_recurrence = options.recurrence;
    if (boards.empty()) {
        throw InputError("the range is empty; give at least one board");
    }
    if (options.recurrence && !range.first_index) {
        throw InputError(mention("recurrence") +
                         " needs a sequence of boards; let just one size vary, as in 3x4..100");
    }
    const std::string& checkpoint = options.objects && options.checkpoint.empty()
                                        ? options.objects->checkpoint
                                        : options.checkpoint;
    if (!checkpoint.empty() && !range.first_index) {
        throw InputError(mention("checkpoint") +
                         " saves one sequence of boards; let just one size vary, as in 3x4..100");
    }
    const Budget budget(control);
    const std::vector<Graph> graphs = graphs_of(boards, piece, options, budget);
    Survey& survey = range.survey;
    survey.keys = columns_for(options);
    Series series;
    for (std::size_t done = 0; done < boards.size() && goes_on(survey.stop);) {
        const std::span<const Graph> part = std::span(graphs).subspan(
            done, next_part(std::span(boards).subspan(done), range.first_index.has_value()));
        const bool is_last = done + part.size() == boards.size();
        try {
            series = count_together(part, options, is_last ? checkpoint : "", budget.remaining());
        } catch (const TooLargeError& error) {
            if (done == 0) {
                throw;
            }
            series = refused_rows(part.size(), survey.keys, budget.spell(error.message(mention)));
        }
        if (series.transfer) {
            series.transfer->from += done;
        }
        add_rows(range, part, series);
        done += part.size();
    }
    while (survey.rows.size() > 1 && survey.rows.back().at(survey.keys.front()).is_null()) {
        survey.rows.pop_back();
    }
    survey.all_proven = survey.stop == StopReason::none;
    range.terms = known_terms(survey, options.up_to_symmetry ? survey.keys.back() : survey.keys[0]);
    if (options.recurrence) {
        add_recurrence(range, series.transfer, budget.remaining());
    }
    return range;
}

Record to_record(const CountRange& range) {
    Record record = to_record(range.survey);
    if (range.survey.stop != StopReason::none) {
        record.set("reason", range.reason);
    }
    if (range.wants_recurrence) {
        record.set("recurrence", range.recurrence ? Value(to_record(*range.recurrence)) : Value());
        mark_unresolved(record, {"recurrence"}, range.recurrence_stop);
    }
    return record;
}

}  // namespace knightgraph
