// The ways to take a step. Choosing a subset of its moves adds a constant to a state's pattern, and
// whether the subset is allowed depends on the pattern alone.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "analysis/counting/tours/frontier.hpp"
#include "analysis/counting/tours/network.hpp"
#include "src/core/io/checkpoint.hpp"

namespace knightgraph::counting {

inline constexpr std::size_t most_links = 8;

template <class Pattern>
struct Choice {
    /// A slot has two moves at most, so there are no more links than slots.
    std::array<Link, WideFrontier::Key::slots> links{};
    unsigned link_count = 0;
    unsigned taken = 0;  ///< A bit for each of the step's decisions.
    bool checks_colors = false;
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
    /// Each move adds `per_move` to the pattern, above the slots, which sorts the states by size.
    explicit Choices(const Step& step, Pattern per_move = 0)
        : need_one_(spread(step.need_one, 1)),
          need_two_(spread(step.need_two, 2)),
          leaving_(spread(step.leaving, 2)),
          colored_{spread(step.colored[0], 3), spread(step.colored[1], 3)},
          surplus_(step.surplus) {
        assert(step.decisions.size() <= most_links);
        if (step.closes_through) {
            wholes_ = {spread(*step.closes_through, 2)};
            whole_mask_ = wholes_.front() | spread(step.held, 1);
        } else {
            for (const std::uint64_t slots : step.wholes) {
                wholes_.push_back(spread(slots, 2));
            }
        }
        for (unsigned subset = 0; subset < (1U << step.decisions.size()); ++subset) {
            add(step, subset, per_move);
        }
    }

    /// Reads what `write` wrote, in a task for another process.
    explicit Choices(PayloadReader& reader)
        : need_one_(reader.get<Pattern>()),
          need_two_(reader.get<Pattern>()),
          leaving_(reader.get<Pattern>()),
          colored_(reader.get<std::array<Pattern, 2>>()),
          surplus_(reader.get<std::int64_t>()),
          wholes_(reader.get_all<Pattern>()),
          whole_mask_(reader.get<Pattern>()),
          choices_(reader.get_length(sizeof(Choice<Pattern>))) {
        reader.get_bytes(choices_.data(), choices_.size() * sizeof(Choice<Pattern>));
    }

    void write(PayloadWriter& writer) const {
        writer.put(std::array{need_one_, need_two_, leaving_, colored_[0], colored_[1]});
        writer.put(surplus_);
        writer.put_all(wholes_);
        writer.put(whole_mask_);
        writer.put(std::uint64_t{choices_.size()});
        writer.put_bytes(choices_.data(), choices_.size() * sizeof(Choice<Pattern>));
    }

    [[nodiscard]] const std::vector<Choice<Pattern>>& all() const { return choices_; }

    [[nodiscard]] bool allows(const Choice<Pattern>& choice, Pattern source) const {
        const Pattern sum = source + choice.added;
        return ((source & choice.forbidden) | (need_two_ & ~sum) |
                (need_one_ & ~(sum | (sum >> 1)))) == 0 &&
               (!choice.checks_colors || has_unlike_ends(sum));
    }

    [[nodiscard]] Pattern target(const Choice<Pattern>& choice, Pattern source) const {
        assert(((source + choice.added) & leaving_) == leaving_);
        return source + choice.added - leaving_;
    }

    /// The least source that the choice can take to `target` or beyond.
    [[nodiscard]] Pattern least_source(const Choice<Pattern>& choice, Pattern target) const {
        return target + leaving_ > choice.added ? target + leaving_ - choice.added : 0;
    }

    /// Whether the cycle may be closed in states of this pattern.
    [[nodiscard]] bool is_whole(Pattern target) const {
        return std::ranges::find(wholes_, target & whole_mask_) != wholes_.end();
    }
    /// The patterns of `Step::wholes`.
    [[nodiscard]] const std::vector<Pattern>& wholes() const { return wholes_; }

private:
    static Pattern spread(std::uint64_t slots, unsigned degree) {
        Pattern pattern = 0;
        for (Slot slot = 0; slots != 0; ++slot, slots >>= 1) {
            pattern |= digit_at<Pattern>(slot, (slots & 1) != 0 ? degree : 0);
        }
        return pattern;
    }

    static int sum_of_digits(Pattern pattern) {
        int sum = 0;
        for (Uint128 rest = pattern; rest != 0; rest >>= 64U) {
            const auto word = static_cast<std::uint64_t>(rest);
            sum += std::popcount(word) + std::popcount(word & 0xAAAAAAAAAAAAAAAAULL);
        }
        return sum;
    }

    /// Only a move to the apex adds to one colour alone, so the pattern shows the ends' colours.
    [[nodiscard]] bool has_unlike_ends(Pattern pattern) const {
        const std::int64_t surplus =
            surplus_ + sum_of_digits(pattern & colored_[0]) - sum_of_digits(pattern & colored_[1]);
        return surplus >= -1 && surplus <= 1;
    }

    /// Returns false if a slot would gain more than two moves.
    static bool extend(Choice<Pattern>& choice, Link link, Pattern per_move) {
        for (const Slot slot : {link.from, link.to}) {
            const auto gained = static_cast<unsigned>(choice.added >> (2 * slot)) & 3;
            if (gained == 2) {
                return false;
            }
            choice.added += digit_at<Pattern>(slot, 1);
            choice.forbidden |= digit_at<Pattern>(slot, gained == 0 ? 2 : 3);
        }
        if (link.from != link.to) {
            choice.links[choice.link_count++] = link;
            choice.added += per_move;
        }
        return true;
    }

    void add(const Step& step, unsigned subset, Pattern per_move) {
        Choice<Pattern> choice{.taken = subset};
        for (std::size_t index = 0; index < step.decisions.size(); ++index) {
            const Decision& decision = step.decisions[index];
            const bool taken = ((subset >> index) & 1) != 0;
            const auto fits = [&](Link link) { return extend(choice, link, per_move); };
            if (taken ? !std::ranges::all_of(decision.links, fits) : decision.forced) {
                return;
            }
            choice.checks_colors |= taken && decision.ends_tour && (colored_[0] | colored_[1]) != 0;
        }
        choices_.push_back(choice);
    }

    Pattern need_one_;
    Pattern need_two_;
    Pattern leaving_;
    std::array<Pattern, 2> colored_;
    std::int64_t surplus_;
    std::vector<Pattern> wholes_;
    Pattern whole_mask_ = ~Pattern{0};
    std::vector<Choice<Pattern>> choices_;
};

/// The steps of a schedule, as `Sweeper::run` asks for them.
template <class Frontier>
auto steps_of(const Schedule& schedule, Planner& planner) {
    return
        [&](std::size_t step) { return typename Frontier::Choices(planner.plan(schedule[step])); };
}

/// Calls `work` with the narrowest frontier that has so many slots.
template <class Work>
auto with_frontier(std::size_t slots, const Work& work) {
    return slots <= NarrowFrontier::Key::slots ? work(NarrowFrontier{}) : work(WideFrontier{});
}

}  // namespace knightgraph::counting
