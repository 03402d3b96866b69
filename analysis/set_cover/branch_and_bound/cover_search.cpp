// Depth-first branch and bound for a cover of a given weight. The tableau suggests prices, the
// exact bound prunes, and whatever a symmetry maps into an earlier branch is cut off.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <deque>
#include <optional>
#include <span>

#include "analysis/set_cover/branch_and_bound/brancher.hpp"
#include "analysis/set_cover/branch_and_bound/dual_bound.hpp"
#include "analysis/set_cover/branch_and_bound/subtree_search.hpp"
#include "analysis/set_cover/branch_and_bound/tree_log.hpp"
#include "analysis/set_cover/model/connectivity.hpp"

namespace knightgraph::set_cover {
namespace {

constexpr double most_frame_bytes = 128e6;
constexpr float cutoff_margin = 0.01F;
constexpr float tolerated_drift = 0.05F;

/// A deeper node is handed back as open, and starts again with a smaller tableau.
std::size_t most_frames(const Problem& problem) {
    return static_cast<std::size_t>(
        std::clamp(most_frame_bytes / Tableau::bytes(problem), 2.0, problem.columns() / 4.0 + 2));
}

/// Every exclusion on the path names a set of columns that an earlier branch deals with, and so
/// with all its images. Keeps the node from containing the image under `symmetry`.
void avoid_images(PartialCover& node, std::span<const Decision> path, const Permutation& symmetry) {
    Index missing = no_index;
    for (const Decision& decision : path) {
        const Index image = symmetry[decision.column];
        if (!decision.chosen) {
            if (missing == no_index) {
                node.exclude(image);
            } else if (node.is_chosen(image)) {
                node.exclude(missing);
                return;
            }
        } else if (!node.is_chosen(image)) {
            if (missing != no_index || node.is_excluded(image)) {
                return;
            }
            missing = image;
        }
    }
}

class CoverSubtree {
public:
    explicit CoverSubtree(const Subproblem& subproblem)
        : subproblem_(subproblem),
          problem_(subproblem.problem),
          limit_(subproblem.target.limit),
          cutoff_(static_cast<float>(limit_) + cutoff_margin),
          frames_{{PartialCover(problem_), {}}},
          brancher_(subproblem.pseudocosts, frames_[0].node, cutoff_, subproblem.budget),
          path_(subproblem.start) {
        if (subproblem.target.logged) {
            log_.emplace(outcome_.log, limit_);
        }
    }

    SubtreeResult run() {
        Frame& root = frames_[0];
        for (const Decision& decision : path_) {
            root.node.decide(decision.column, decision.chosen);
        }
        if (tighten(root.node)) {
            root.tableau.rebuild(root.node);
            optimize(root, path_.empty() ? Tableau::no_cutoff : cutoff_);
            if (path_.empty()) {
                bound_.evaluate(root.node, root.tableau);
                // `tighten` has assumed the limit, so a connected cover may be known to exceed
                // that and no more.
                outcome_.root_bound = problem_.goal == Goal::cover
                                          ? bound_.ceiling()
                                          : std::min(bound_.ceiling(), limit_ + 1);
            }
            quota_ = subproblem_.quota + 3 * outcome_.work;
            search(0, Branch{});
        }
        close_branch();
        outcome_.observed = std::move(brancher_.observed());
        return std::move(outcome_);
    }

private:
    struct Frame {
        PartialCover node;
        Tableau tableau;
    };

    /// Searches the node of a frame, which the first side of `branch` led to. The second side of
    /// each further branch reuses the frame. True if the target is met.
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than `most_frames`.
    bool search(std::size_t depth, Branch branch) {
        Frame& frame = frames_[depth];
        for (bool chosen = true;; chosen = false) {
            if (must_pause(depth)) {
                outcome_.open.push_back(path_);
                return false;
            }
            if (!is_promising(frame, branch, chosen)) {
                return false;
            }
            const std::optional<Selection> exits =
                problem_.goal == Goal::connected_cover ? narrowest_exit(frame.node) : std::nullopt;
            if (!exits && frame.node.uncovered_rows() == 0) {
                assert(!frame.node.failed() && frame.node.weight() <= limit_);
                return outcome_.record(subproblem_.target, frame.node.chosen());
            }
            if (exits && exits->empty()) {
                return false;
            }
            branch = select_branch(frame, exits.value_or(Selection{}));
            if (search_with(depth, branch)) {
                return true;
            }
            frame.node.exclude(branch.column);
        }
    }

    /// A log has no gaps, so it ends at the first node that is left open.
    [[nodiscard]] bool must_pause(std::size_t depth) const {
        return outcome_.work > quota_ || outcome_.is_full() || depth == most_frames(problem_) ||
               (log_ && !outcome_.open.empty()) || subproblem_.budget.exhausted();
    }

    void close_branch() {
        if (log_ && outcome_.open.empty()) {
            log_->close();
        }
    }

    /// Searches the first side of a branch, and leaves the path on the second.
    // NOLINTNEXTLINE(misc-no-recursion)
    bool search_with(std::size_t depth, const Branch& branch) {
        const Frame& frame = frames_[depth];
        if (frames_.size() == depth + 1) {
            frames_.push_back({frame.node, {}});
        }
        Frame& child = frames_[depth + 1];
        child.node = frame.node;
        child.node.choose(branch.column);
        child.tableau.assign(frame.tableau);
        const std::size_t length = path_.size();
        path_.push_back({branch.column, true});
        if (log_) {
            log_->choose(branch.column);
        }
        const bool satisfied = search(depth + 1, branch);
        close_branch();
        path_.resize(length);
        path_.push_back({branch.column, false});
        return satisfied;
    }

    bool tighten(PartialCover& node) {
        outcome_.work += 20 * Ticks{problem_.columns()} + 5 * problem_.symmetries.size();
        const std::size_t symmetric =
            std::min(path_.size(), log_ ? symmetric_nodes(problem_, path_) : path_.size());
        for (const Permutation& symmetry : problem_.symmetries) {
            avoid_images(node, std::span(path_).first(symmetric), symmetry);
        }
        if (problem_.goal == Goal::connected_cover && !node.failed()) {
            enforce_connection(node, limit_);
            outcome_.work += 5 * problem_.links.items().size();
        }
        return !node.failed() && node.weight() <= limit_;
    }

    bool is_promising(Frame& frame, const Branch& branch, bool chosen) {
        if (!tighten(frame.node)) {
            return false;
        }
        frame.tableau.follow(frame.node);
        solve_relaxation(frame);
        if (branch.column != no_index) {
            brancher_.observe(branch, chosen, frame.tableau.objective());
        }
        if (bound_.exceeds(limit_) && (!log_ || log_->refutes(frame.node, frame.tableau))) {
            return false;
        }
        if (!log_) {
            bound_.exclude_costly_columns(frame.node, limit_);
        }
        return !frame.node.failed() && frame.node.weight() <= limit_;
    }

    void solve_relaxation(Frame& frame) {
        optimize(frame, cutoff_);
        bound_.evaluate(frame.node, frame.tableau);
        const float objective = frame.tableau.objective();
        const bool sound =
            objective <= cutoff_ && std::abs(bound_.value() - objective) < tolerated_drift;
        if (!sound && !bound_.exceeds(limit_) && !subproblem_.budget.exhausted()) {
            frame.tableau.rebuild(frame.node);
            optimize(frame, cutoff_ + tolerated_drift);
            bound_.evaluate(frame.node, frame.tableau);
        }
    }

    /// Gives up on a tableau that cycles: the prices at hand still give a valid bound.
    void optimize(Frame& frame, float cutoff) {
        constexpr Index stretch = 64;
        for (Index pivots = 0; pivots < 10 * problem_.columns(); pivots += stretch) {
            if (frame.tableau.optimize(frame.node, cutoff, stretch) ||
                subproblem_.budget.exhausted()) {
                break;
            }
        }
        outcome_.work += frame.tableau.take_work();
    }

    Branch select_branch(Frame& frame, const Selection& exits) {
        frame.tableau.follow(frame.node);
        frame.tableau.settle();
        Branch branch = brancher_.select(frame.node, frame.tableau, exits);
        outcome_.work += brancher_.take_work();
        if (branch.column == no_index) {
            branch = {exits.empty() ? any_useful_column(frame) : exits.front(), 0.5F,
                      frame.tableau.objective()};
        }
        return branch;
    }

    /// For a relaxation with no fractions: one of its columns, or failing that any free one.
    [[nodiscard]] Index any_useful_column(const Frame& frame) const {
        Index found = no_index;
        frame.tableau.for_each_value([&](Index column, float value) {
            found = value > 0.5F && frame.node.is_free(column) ? column : found;
        });
        for (Index column = 0; found == no_index; ++column) {
            found = frame.node.is_free(column) ? column : no_index;
        }
        return found;
    }

    const Subproblem& subproblem_;
    const Problem& problem_;
    Weight limit_;
    float cutoff_;
    std::deque<Frame> frames_;
    Brancher brancher_;
    DualBound bound_;
    Decisions path_;
    Ticks quota_ = 0;
    SubtreeResult outcome_;
    std::optional<TreeLog> log_;
};

}  // namespace

SubtreeResult search_cover_subtree(const Subproblem& subproblem) {
    return CoverSubtree(subproblem).run();
}

double cover_subtree_bytes(const Problem& problem) {
    return Tableau::bytes(problem) * static_cast<double>(most_frames(problem) + 2);
}

}  // namespace knightgraph::set_cover
