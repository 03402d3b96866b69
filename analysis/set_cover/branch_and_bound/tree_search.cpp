#include "analysis/set_cover/branch_and_bound/tree_search.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <iterator>
#include <span>
#include <utility>

#include "src/core/limits/parallel.hpp"

namespace knightgraph::set_cover {
namespace {

// Taking up an open node costs about a millisecond, so slices are much longer than that.
// They and the batches grow with the work done, which keeps short searches responsive.
constexpr Ticks shortest_slice = 30'000'000;
constexpr Ticks longest_slice = 1'000'000'000;
constexpr Ticks widest_batch = 64;

double slice_bytes(const Problem& problem) {
    const double columns = problem.columns();
    return problem.goal == Goal::packing ? columns * columns : cover_subtree_bytes(problem);
}

std::vector<SubtreeResult> search_here(std::span<const Subproblem> slices) {
    std::vector<SubtreeResult> outcomes(slices.size());
    const Budget& budget = slices[0].budget;
    const double affordable =
        static_cast<double>(budget.memory_limit()) / 2 / slice_bytes(slices[0].problem);
    const auto threads = static_cast<unsigned>(std::clamp<double>(affordable, 1, budget.threads()));
    parallel_for(slices.size(), threads, [&](std::size_t index, unsigned /*worker*/) {
        outcomes[index] = search_subtree(slices[index]);
    });
    return outcomes;
}

/// What an open node leaves out depends on the symmetries, and these on the memory limit.
std::uint64_t symmetry_fingerprint(const Problem& problem) {
    // A sum, since their order does not matter.
    std::uint64_t sum = 0;
    for (const Permutation& symmetry : problem.symmetries) {
        sum += Fingerprint().add_all(symmetry).value();
    }
    return sum;
}

}  // namespace

bool TreeSearch::suits(const Problem& problem, const Budget& budget) {
    return problem.columns() <= max_columns(problem.goal) && budget.fits(2 * slice_bytes(problem));
}

TreeSearch::TreeSearch(const Problem& problem)
    : problem_(&problem), pseudocosts_(problem.columns()) {}

void TreeSearch::begin(const Target& target) {
    target_ = target;
    open_.assign(1, Decisions{});
    logs_.clear();
    log_bytes_ = 0;
}

Ticks TreeSearch::advance(Budget& budget, const Executor& executor) {
    const Ticks quota = std::clamp(work_ / (2 * widest_batch), shortest_slice, longest_slice);
    const std::size_t width =
        std::min<std::size_t>(std::clamp<Ticks>(work_ / quota, 1, widest_batch), open_.size());
    const std::size_t first = open_.size() - width;
    std::vector<Subproblem> slices;
    slices.reserve(width);
    for (const Decisions& start : std::span(open_).subspan(first)) {
        slices.push_back({*problem_, target_, pseudocosts_, start, quota, budget});
    }
    std::vector<SubtreeResult> outcomes =
        executor && width > 1 ? search_elsewhere(slices, executor) : search_here(slices);
    for (std::size_t index = 0; index < width; ++index) {
        if (std::string& steps = outcomes[index].log; !steps.empty()) {
            steps.shrink_to_fit();
            log_bytes_ += steps.size();
            logs_.push_back({open_[first + index], std::move(steps)});
        }
    }
    open_.resize(first);

    const Ticks before = work_;
    solutions_.clear();
    for (SubtreeResult& outcome : outcomes) {
        merge(outcome);
    }
    if (!solutions_.empty() && !target_.every_orbit) {
        open_.clear();
    }
    return work_ - before;
}

std::string TreeSearch::save() const {
    StringOutput output;
    PayloadWriter payload(output);
    payload.put(symmetry_fingerprint(*problem_));
    put_target(payload, target_);
    put_pseudocosts(payload, pseudocosts_);
    payload.put(work_);
    put_paths(payload, open_);
    for (const Log& log : logs_) {
        put_paths(payload, {&log.start, 1});
        payload.put_all(log.steps);
    }
    return output.take();
}

void TreeSearch::load(std::string_view saved) {
    PayloadReader payload(saved);
    if (payload.get<std::uint64_t>() != symmetry_fingerprint(*problem_)) {
        throw InputError("the " + mention("checkpoint") +
                         " was saved with other symmetries in use; give the " +
                         mention("memory_limit") + " of that run, or name another file");
    }
    target_ = get_target(payload);
    pseudocosts_ = get_pseudocosts(payload, problem_->columns());
    work_ = payload.get<Ticks>();
    open_ = get_paths(payload, problem_->columns());
    while (payload.bytes_left() > 0) {
        logs_.push_back({get_paths(payload, problem_->columns()).at(0), get_text(payload)});
        log_bytes_ += logs_.back().steps.size();
    }
}

std::string TreeSearch::take_log() {
    // Depth first: where two paths part, one chooses the column that the other excludes.
    std::ranges::stable_sort(logs_, [](const Log& one, const Log& other) {
        return std::ranges::lexicographical_compare(one.start, other.start, std::greater<>{},
                                                    &Decision::chosen, &Decision::chosen);
    });
    std::string steps;
    steps.reserve(std::exchange(log_bytes_, 0));
    for (const Log& log : std::exchange(logs_, {})) {
        steps += log.steps;
    }
    return steps;
}

void TreeSearch::merge(SubtreeResult& outcome) {
    work_ += outcome.work;
    open_.insert(open_.end(), std::make_move_iterator(outcome.open.rbegin()),
                 std::make_move_iterator(outcome.open.rend()));
    std::move(outcome.solutions.begin(), outcome.solutions.end(), std::back_inserter(solutions_));
    if (outcome.root_bound) {
        root_bound_ = outcome.root_bound;
    }
    for (std::size_t column = 0; column < outcome.observed.gains.size(); ++column) {
        for (std::size_t side = 0; side < 2; ++side) {
            pseudocosts_.gains[column][side] += outcome.observed.gains[column][side];
            pseudocosts_.trials[column][side] += outcome.observed.trials[column][side];
        }
    }
}

}  // namespace knightgraph::set_cover
