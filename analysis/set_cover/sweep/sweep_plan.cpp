#include "analysis/set_cover/sweep/sweep_plan.hpp"

#include <algorithm>
#include <cassert>

namespace knightgraph::set_cover {
namespace {

/// Lends the bits of a word to items.
template <class Word>
class BitPool {
public:
    explicit BitPool(Index items) : bit_of_(items, no_bit) {}

    /// The item's bit, which it is given at the first call; 0 if they have run out.
    Word lend(Index item) {
        if (bit_of_[item] == no_bit) {
            if (used_ == static_cast<Word>(~Word{0})) {
                overflowed_ = true;
                return 0;
            }
            bit_of_[item] = 0;
            while ((used_ & held(item)) != 0) {
                ++bit_of_[item];
            }
            used_ |= held(item);
        }
        return held(item);
    }

    [[nodiscard]] Word held(Index item) const {
        return bit_of_[item] == no_bit ? 0 : Word{1} << bit_of_[item];
    }
    void take_back(Word bits) {
        assert((used_ & bits) == bits);
        used_ &= ~bits;
    }
    [[nodiscard]] Word used() const { return used_; }
    [[nodiscard]] bool overflowed() const { return overflowed_; }

private:
    static constexpr std::uint8_t no_bit = 255;
    std::vector<std::uint8_t> bit_of_;
    Word used_ = 0;
    bool overflowed_ = false;
};

class Planner {
public:
    explicit Planner(const Problem& problem)
        : problem_(problem),
          marks_(problem.rows() + problem.columns()),
          ports_(problem.columns()),
          passed_(problem.columns()),
          rows_left_(problem.rows()) {
        for (const Row row : problem.all_rows()) {
            columns_left_.push_back(static_cast<Index>(problem.columns_of(row).size()));
        }
    }

    std::optional<SweepStep> step_for(Index column) {
        SweepStep step;
        step.column = column;
        passed_[column] = true;
        for (const Row row : problem_.rows_of(column)) {
            step.covers |= marks_.lend(index_of(row));
            if (--columns_left_[row] == 0) {
                step.due |= marks_.held(index_of(row));
                --rows_left_;
            }
        }
        step.blocked = marks_.held(problem_.rows() + column);
        for (const Index other : problem_.conflicts[column]) {
            step.blocks |= passed_[other] ? 0 : marks_.lend(problem_.rows() + other);
        }
        marks_.take_back(step.due | step.blocked);
        step.open_rows = open_rows_ = (open_rows_ | step.covers) & ~step.due;
        step.rows_left = rows_left_;
        if (problem_.goal == Goal::connected_cover) {
            step.port = ports_.held(column);
            for (const Index other : problem_.links[column]) {
                step.later_links |= passed_[other] ? 0 : ports_.lend(other);
            }
            ports_.take_back(step.port);
        }
        return marks_.overflowed() || ports_.overflowed() ? std::nullopt : std::optional(step);
    }

    [[nodiscard]] Index width() const {
        return count_marks(problem_.goal == Goal::packing ? marks_.used() : open_rows_);
    }

private:
    const Problem& problem_;
    BitPool<Marks> marks_;
    BitPool<Ports> ports_;
    std::vector<bool> passed_;
    ByRow<Index> columns_left_;
    Index rows_left_;
    Marks open_rows_ = 0;
};

}  // namespace

std::optional<SweepPlan> plan_sweep(const Problem& problem) {
    Planner planner(problem);
    SweepPlan plan;
    for (const Index column : problem.columns_by_position()) {
        const std::optional<SweepStep> step = planner.step_for(column);
        if (!step) {
            return std::nullopt;
        }
        plan.steps.push_back(*step);
        plan.width = std::max(plan.width, planner.width());
    }
    return plan;
}

}  // namespace knightgraph::set_cover
