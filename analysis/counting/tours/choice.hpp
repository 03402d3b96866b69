// The ways to take a step. Choosing a subset of its moves adds a constant to a state's pattern, and
// whether the subset is allowed depends on the pattern alone.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/counting/tours/frontier.hpp"
#include "analysis/counting/tours/network.hpp"

namespace knightgraph::counting {

inline constexpr std::size_t most_links = 8;

template <class Pattern>
struct Choice {
    std::array<Link, most_links> links{};
    unsigned link_count = 0;
    Pattern added = 0;      ///< The moves that each slot gains.
    Pattern forbidden = 0;  ///< Pattern bits that would take a slot past two moves.

    /// Applies the moves. Only the last may close a cycle, and only if the cycle is then `whole`.
    template <class Key>
    bool apply(Key& key, bool whole) const {
        for (unsigned index = 0; index < link_count; ++index) {
            if (!key.link(links[index].from, links[index].to)) {
                return whole && index + 1 == link_count;
            }
        }
        return true;
    }
};

template <class Pattern>
class Choices {
public:
    explicit Choices(const Step& step)
        : need_one_(spread(step.need_one, 1)),
          need_two_(spread(step.need_two, 2)),
          leaving_(spread(step.leaving, 2)) {
        assert(step.links.size() <= most_links);
        if (step.may_close) {
            whole_ = spread(step.held, 2);
        }
        for (unsigned subset = 0; subset < (1U << step.links.size()); ++subset) {
            if ((subset & step.forced) == step.forced) {
                add(step, subset);
            }
        }
    }

    [[nodiscard]] const std::vector<Choice<Pattern>>& all() const { return choices_; }

    [[nodiscard]] bool allows(const Choice<Pattern>& choice, Pattern source) const {
        const Pattern sum = source + choice.added;
        return ((source & choice.forbidden) | (need_two_ & ~sum) |
                (need_one_ & ~(sum | (sum >> 1)))) == 0;
    }

    [[nodiscard]] Pattern target(const Choice<Pattern>& choice, Pattern source) const {
        assert(((source + choice.added) & leaving_) == leaving_);
        return source + choice.added - leaving_;
    }

    /// The least source that the choice can take to `target` or beyond.
    [[nodiscard]] Pattern least_source(const Choice<Pattern>& choice, Pattern target) const {
        return target + leaving_ > choice.added ? target + leaving_ - choice.added : 0;
    }

    /// Whether every vertex has both its moves in states of this pattern.
    [[nodiscard]] bool is_whole(Pattern target) const { return whole_ == target; }

private:
    static Pattern spread(std::uint64_t slots, unsigned degree) {
        Pattern pattern = 0;
        for (Slot slot = 0; slots != 0; ++slot, slots >>= 1) {
            pattern |= digit_at<Pattern>(slot, (slots & 1) != 0 ? degree : 0);
        }
        return pattern;
    }

    void add(const Step& step, unsigned subset) {
        Choice<Pattern> choice;
        for (std::size_t index = 0; index < step.links.size(); ++index) {
            if (((subset >> index) & 1) == 0) {
                continue;
            }
            const Link link = step.links[index];
            for (const Slot slot : {link.from, link.to}) {
                const auto gained = static_cast<unsigned>(choice.added >> (2 * slot)) & 3;
                if (gained == 2) {
                    return;
                }
                choice.added += digit_at<Pattern>(slot, 1);
                choice.forbidden |= digit_at<Pattern>(slot, gained == 0 ? 2 : 3);
            }
            choice.links[choice.link_count++] = link;
        }
        choices_.push_back(choice);
    }

    Pattern need_one_;
    Pattern need_two_;
    Pattern leaving_;
    std::optional<Pattern> whole_;
    std::vector<Choice<Pattern>> choices_;
};

/// The steps of a schedule, as `Sweeper::run` asks for them.
template <class Frontier>
auto steps_of(const Schedule& schedule, Planner& planner) {
    return
        [&](std::size_t step) { return typename Frontier::Choices(planner.plan(schedule[step])); };
}

}  // namespace knightgraph::counting
