#include "analysis/set_cover/branch_and_bound/tasks.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace knightgraph::set_cover {
namespace {

void put_outcome(PayloadWriter& payload, const SubtreeResult& outcome) {
    put_lists(payload, outcome.solutions);
    put_paths(payload, outcome.open);
    payload.put(outcome.root_bound.has_value());
    payload.put(outcome.root_bound.value_or(0));
    put_pseudocosts(payload, outcome.observed);
    payload.put(outcome.work);
    payload.put_all(outcome.log);
}

SubtreeResult get_outcome(PayloadReader& payload, Index columns) {
    SubtreeResult outcome;
    outcome.solutions = get_lists(payload);
    outcome.open = get_paths(payload, columns);
    const bool has_bound = payload.get<std::uint8_t>() != 0;
    if (const auto bound = payload.get<Weight>(); has_bound) {
        outcome.root_bound = bound;
    }
    outcome.observed = get_pseudocosts(payload, columns);
    outcome.work = payload.get<Ticks>();
    outcome.log = get_text(payload);
    return outcome;
}

}  // namespace

SubtreeResult search_subtree(const Subproblem& subproblem) {
    return subproblem.problem.goal == Goal::packing ? search_packing_subtree(subproblem)
                                                    : search_cover_subtree(subproblem);
}

std::vector<SubtreeResult> search_elsewhere(std::span<const Subproblem> slices,
                                            const Executor& executor) {
    const Subproblem& first = slices[0];
    std::vector<SubtreeResult> outcomes(slices.size());
    for (std::size_t slice = 0; slice < slices.size(); ++slice) {
        outcomes[slice].open = {slices[slice].start};  // Unless it is run.
    }
    const auto put = [&](PayloadWriter& payload, std::span<const std::size_t> share) {
        put_target(payload, first.target);
        put_pseudocosts(payload, first.pseudocosts);
        payload.put(first.quota);
        std::vector<Decisions> starts;
        for (const std::size_t slice : share) {
            starts.push_back(slices[slice].start);
        }
        put_paths(payload, starts);
    };
    const auto get = [&](PayloadReader& payload, std::size_t slice) {
        outcomes[slice] = get_outcome(payload, first.problem.columns());
    };
    run_elsewhere({JobKind::slice, first.problem, slices.size(), first.quota, put, get}, executor,
                  first.budget);
    return outcomes;
}

void run_slices(const Problem& problem, PayloadReader& jobs, PayloadWriter& outcomes,
                Budget& budget) {
    const Target target = get_target(jobs);
    const Pseudocosts pseudocosts = get_pseudocosts(jobs, problem.columns());
    const auto quota = jobs.get<Ticks>();
    for (const Decisions& start : get_paths(jobs, problem.columns())) {
        put_outcome(outcomes, search_subtree({problem, target, pseudocosts, start, quota, budget}));
    }
}

void put_target(PayloadWriter& payload, const Target& target) {
    payload.put(target.limit);
    payload.put(target.every_orbit);
    payload.put(target.logged);
}

Target get_target(PayloadReader& payload) {
    return {payload.get<Weight>(), payload.get<std::uint8_t>() != 0,
            payload.get<std::uint8_t>() != 0};
}

void put_paths(PayloadWriter& payload, std::span<const Decisions> paths) {
    payload.put(std::uint64_t{paths.size()});
    for (const Decisions& path : paths) {
        payload.put(std::uint64_t{path.size()});
        for (const Decision& decision : path) {
            payload.put(Index{2 * decision.column + (decision.chosen ? 1 : 0)});
        }
    }
}

std::vector<Decisions> get_paths(PayloadReader& payload, Index columns) {
    std::vector<Decisions> paths;
    for (const Selection& codes : get_lists(payload)) {
        Decisions& path = paths.emplace_back();
        for (const Index code : codes) {
            payload.require(code / 2 < columns);
            path.push_back({code / 2, code % 2 == 1});
        }
    }
    return paths;
}

void put_pseudocosts(PayloadWriter& payload, const Pseudocosts& pseudocosts) {
    payload.put_all(pseudocosts.trials);
    for (const auto& [if_excluded, if_chosen] : pseudocosts.gains) {
        payload.put(if_excluded);
        payload.put(if_chosen);
    }
}

Pseudocosts get_pseudocosts(PayloadReader& payload, Index columns) {
    Pseudocosts pseudocosts;
    pseudocosts.trials = payload.get_all<std::array<Index, 2>>();
    payload.require(pseudocosts.trials.empty() || pseudocosts.trials.size() == columns);
    while (pseudocosts.gains.size() < pseudocosts.trials.size()) {
        pseudocosts.gains.push_back({payload.get<float>(), payload.get<float>()});
    }
    return pseudocosts;
}

std::string get_text(PayloadReader& payload) {
    std::string text(payload.get_length(1), '\0');
    payload.get_bytes(text.data(), text.size());
    return text;
}

}  // namespace knightgraph::set_cover
