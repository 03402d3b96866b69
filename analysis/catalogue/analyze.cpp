#include <algorithm>
#include <iterator>
#include <numeric>

#include <knightgraph/text.hpp>

#include "analysis/catalogue/entries.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph {
namespace {

/// A refusal is the answer when one key alone was asked for. Among many it must not hide the rest.
enum class Refusal { throws, is_unresolved };

Finding compute(const InvariantEntry& entry, Workspace& workspace, Refusal refusal) {
    try {
        return entry.compute(workspace);
    } catch (const StoppedError& stopped) {
        return unresolved(stopped.reason());
    } catch (const TooLargeError& error) {
        if (refusal == Refusal::throws) {
            throw;
        }
        Finding finding = unresolved(StopReason::memory_limit);
        finding.note = error.message(mention);
        return finding;
    }
}

std::vector<InvariantInfo> infos_of(const std::vector<InvariantEntry>& entries) {
    std::vector<InvariantInfo> catalogue;
    for (const InvariantEntry& entry : entries) {
        InvariantInfo& info = catalogue.emplace_back();
        info.key = entry.key;
        info.label = entry.label;
        info.definition = entry.definition;
        info.by_default = entry.cost == Cost::basic;
    }
    return catalogue;
}

}  // namespace

std::vector<InvariantEntry> select_invariants(const AnalyzeOptions& options) {
    std::vector<InvariantEntry> known = all_entries().invariants;
    if (options.only.empty()) {
        std::erase_if(known,
                      [&](const auto& entry) { return !options.all && entry.cost != Cost::basic; });
        return known;
    }
    std::ranges::copy(count_entries(), std::back_inserter(known));
    std::vector<std::string> keys(known.size());
    std::transform(known.begin(), known.end(), keys.begin(),
                   [](const auto& entry) { return entry.key; });
    std::vector<InvariantEntry> chosen;
    for (std::string key : options.only) {
        std::ranges::replace(key, '-', '_');  // As the kinds of `count` are written.
        const InvariantEntry& entry = known[choose(key, keys, "key")];
        if (std::none_of(chosen.begin(), chosen.end(),
                         [&](const auto& other) { return other.key == entry.key; })) {
            chosen.push_back(entry);
        }
    }
    return chosen;
}

std::vector<InvariantInfo> invariant_catalogue() { return infos_of(all_entries().invariants); }

std::vector<InvariantInfo> count_catalogue() { return infos_of(count_entries()); }

Analysis analyze(const Graph& graph, const AnalyzeOptions& options, const Control& control) {
    const std::vector<InvariantEntry> entries = select_invariants(options);
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return entries[a].cost < entries[b].cost;
    });

    Budget budget(control);
    std::set<std::string_view> keys;
    for (const InvariantEntry& entry : entries) {
        keys.insert(entry.key);
    }
    Workspace workspace(graph, std::move(keys));
    Analysis analysis;
    analysis.findings.resize(entries.size());
    for (std::size_t done = 0; done < order.size(); ++done) {
        const InvariantEntry& entry = entries[order[done]];
        Control share = budget.remaining();
        if (!share.time_limit && options.all) {
            share.time_limit = options.budget;
        } else if (share.time_limit && entry.cost != Cost::basic) {
            *share.time_limit /= static_cast<double>(order.size() - done);
        }
        workspace.set_control(std::move(share));
        budget.report(entry.label, static_cast<double>(done) / static_cast<double>(order.size()));

        Finding& finding = analysis.findings[order[done]];
        finding = analysis.stop == StopReason::interrupted
                      ? unresolved(StopReason::interrupted)
                      : compute(entry, workspace,
                                entries.size() == 1 && !options.all ? Refusal::throws
                                                                    : Refusal::is_unresolved);
        finding.key = entry.key;
        finding.note = budget.spell(finding.note);
        if (analysis.stop == StopReason::none || finding.stop == StopReason::interrupted) {
            analysis.stop = finding.stop;
        }
    }
    return analysis;
}

}  // namespace knightgraph
