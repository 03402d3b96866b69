// Counts by kind: hands each graph, or each strip, to its counter, and keeps the results.

#include <knightgraph/count.hpp>

#include <algorithm>
#include <cstddef>
#include <new>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "analysis/counting/engine/remote.hpp"
#include "analysis/counting/kinds/set_count.hpp"
#include "analysis/counting/tours/cycles_and_paths.hpp"
#include "analysis/counting/tours/tour_tasks.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/data/unresolved.hpp"

namespace knightgraph {
namespace counting {
namespace {

void write_findings(PayloadWriter& writer, const Findings& findings) {
    writer.put_all(findings.transfer ? std::vector{*findings.transfer}
                                     : std::vector<TransferBound>{});
    writer.put(std::uint64_t{findings.counts.size()});
    for (const Terms& terms : findings.counts) {
        writer.put(std::uint64_t{terms.size()});
        for (const Limbs& term : terms) {
            writer.put_all(term);
        }
    }
}

void read_findings(PayloadReader& reader, Findings& findings, std::size_t graphs) {
    for (const TransferBound& bound : reader.get_all<TransferBound>()) {
        findings.transfer = bound;
    }
    findings.counts.resize(reader.get_length(1));
    reader.require(findings.counts.size() <= graphs);
    for (Terms& terms : findings.counts) {
        terms.resize(reader.get_length(1));
        for (Limbs& term : terms) {
            term = reader.get_all<Limb>();
        }
    }
}

Fingerprint question_of(std::span<const Graph> graphs, const CountOptions& options,
                        Budget& budget) {
    Fingerprint question;
    // Raise the number whenever an order of vertices or the meaning of a state changes.
    question.add("count 1").add(to_string(options.kind)).add(options.by_size ? 1 : 0);
    question.add(static_cast<std::uint64_t>(options.order));
    for (const Graph& graph : graphs) {
        add_graph(question, graph, budget);
    }
    return question;
}

bool is_swept_as_strip(std::span<const Graph> graphs, CountKind kind) {
    // The size of a maximum matching differs from one length to the next.
    return kind != CountKind::maximum_matchings && kind != CountKind::cycles &&
           kind != CountKind::paths && strip_axis(graphs);
}

Terms count_one(const Graph& graph, const CountOptions& options, Resources& resources) {
    if (options.kind == CountKind::cycles || options.kind == CountKind::paths) {
        return count_cycles_or_paths(graph, options, resources);
    }
    Findings findings;
    count_sets({&graph, 1}, options, resources, findings);
    return std::move(findings.counts.front());
}

void find_counts(std::span<const Graph> graphs, const CountOptions& options, Budget& budget,
                 Findings& findings) {
    Resources resources(budget);
    resources.executor = options.executor;
    Journal& journal = resources.journal;
    if (!options.checkpoint.empty()) {
        journal.open(options.checkpoint, question_of(graphs, options, budget), budget);
    }
    const Journal::Entry entry(
        journal, {}, [&](PayloadReader& reader) { read_findings(reader, findings, graphs.size()); },
        [&](PayloadWriter& writer) { write_findings(writer, findings); });
    if (is_swept_as_strip(graphs, options.kind) && findings.counts.size() < graphs.size()) {
        count_sets(graphs, options, resources, findings);
    }
    while (findings.counts.size() < graphs.size()) {
        journal.begin_chapter(findings.counts.size());
        findings.counts.push_back(count_one(graphs[findings.counts.size()], options, resources));
        journal.save_if_due();
    }
    journal.save();
}

void set_count(Count& result, Terms terms) {
    BigNumber total;
    std::vector<BigInteger> sizes;
    for (Limbs& term : terms) {
        BigNumber number;
        term.push_back(0);
        import_bits(number, term.begin(), term.end(), 0, false);
        total += number;
        if (result.wants_sizes) {
            sizes.push_back(to_big_integer(number));
        }
    }
    while (!sizes.empty() && sizes.back() == BigInteger()) {
        sizes.pop_back();
    }
    result.count = to_big_integer(total);
    if (result.wants_sizes) {
        result.by_size = std::move(sizes);
    }
}

std::string why_stopped(StopReason stop, const Budget& budget) {
    if (stop != StopReason::memory_limit) {
        return fmt::format("the count was not finished ({})", to_string(stop));
    }
    return fmt::format(
        "the count needs more than the memory limit of {}; raise {}, or use a narrower board",
        format_bytes(static_cast<double>(budget.memory_limit())),
        budget.spell(mention("memory_limit")));
}

}  // namespace
}  // namespace counting

const std::vector<std::string>& count_kind_names() {
    static const std::vector<std::string> names{"independent-sets",
                                                "maximal-independent-sets",
                                                "dominating-sets",
                                                "total-dominating-sets",
                                                "minimal-dominating-sets",
                                                "matchings",
                                                "maximal-matchings",
                                                "maximum-matchings",
                                                "perfect-matchings",
                                                "cycles",
                                                "paths"};
    return names;
}

CountKind parse_count_kind(std::string_view text) {
    std::string name(text);
    std::ranges::replace(name, '_', '-');
    return static_cast<CountKind>(choose(name, count_kind_names(), "kind of object"));
}

std::string to_string(CountKind kind) {
    return count_kind_names().at(static_cast<std::size_t>(kind));
}

CountOrder parse_count_order(std::string_view text) {
    return static_cast<CountOrder>(choose(text, {"auto", "alternate"}, "order"));
}

std::string run_count_task(std::string_view task, const Control& control) {
    Control alone = control;
    alone.threads = 1;
    Budget budget(alone);
    counting::Resources resources(budget);
    PayloadReader reader(task);
    StringOutput output;
    PayloadWriter writer(output);
    const counting::TaskKind kind = counting::open_task(reader);
    if (kind == counting::TaskKind::flag_stage) {
        counting::run_flag_task(reader, writer, resources);
    } else {
        counting::run_tour_task(kind, reader, writer, resources);
    }
    return output.take();
}

CountSeries count_series(std::span<const Graph> graphs, const CountOptions& options,
                         const Control& control) {
    Budget budget(control);
    counting::Findings findings;
    StopReason stop = StopReason::memory_limit;
    std::string refusal;
    try {
        counting::find_counts(graphs, options, budget, findings);
    } catch (const StoppedError& stopped) {
        stop = stopped.reason();
    } catch (const std::bad_alloc&) {
        stop = StopReason::memory_limit;
    } catch (const TooLargeError& error) {
        if (findings.counts.empty()) {
            throw;
        }
        refusal = error.message(control.spelling);
    }
    CountSeries series;
    series.transfer = findings.transfer;
    series.counts.resize(graphs.size());
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        Count& result = series.counts[index];
        result.kind = options.kind;
        result.wants_sizes = options.by_size;
        if (index < findings.counts.size()) {
            counting::set_count(result, std::move(findings.counts[index]));
            result.reason = graphs[index].has_board() ? "counted by a sweep across the board"
                                                      : "counted by a sweep across the graph";
        } else {
            result.stop = stop;
            result.reason = refusal.empty() ? counting::why_stopped(stop, budget) : refusal;
        }
    }
    return series;
}

Count count_objects(const Graph& graph, const CountOptions& options, const Control& control) {
    return std::move(count_series({&graph, 1}, options, control).counts.front());
}

Record to_record(const Count& count) {
    Record record;
    record.set("of", to_string(count.kind)).set("count", count.count);
    if (count.wants_sizes) {
        record.set("by_size", count.by_size ? Value::list_of(*count.by_size) : Value());
    }
    record.set("reason", count.reason);
    if (count.wants_sizes) {
        mark_unresolved(record, {"count", "by_size"}, count.stop);
    } else {
        mark_unresolved(record, {"count"}, count.stop);
    }
    return record;
}

}  // namespace knightgraph
