#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/set_cover/model/problem.hpp"

namespace knightgraph::set_cover {

/// A growing list of sets of numbers below `Bits`, which tells whether one of them contains a given
/// set. It is a tree with 64 children a node. For each number a node has a word that marks the
/// children below which it occurs, so a few ANDs rule out most of them at once. Similar sets should
/// be added next to each other.
template <std::size_t Bits>
class SupersetIndex {
public:
    using Members = std::span<const std::uint8_t>;

    /// Empties the list, and makes room for `capacity` sets.
    void reset(std::size_t capacity) {
        size_ = 0;
        levels_ = 0;
        do {
            capacity = (capacity + fan_out - 1) / fan_out;
            nodes_[levels_].clear();
            ++levels_;
        } while (capacity > 1);
    }

    void add(Members set) {
        std::size_t child = size_++;
        for (std::size_t level = 0; level < levels_; ++level, child /= fan_out) {
            if (child / fan_out == nodes_[level].size()) {
                nodes_[level].emplace_back();
            }
            Node& node = nodes_[level].back();
            const std::uint64_t mark = std::uint64_t{1} << (child % fan_out);
            node.children |= mark;
            for (const std::uint8_t member : set) {
                node.holders[member] |= mark;
            }
        }
    }

    /// The place of the last set that contains `set`, or `no_index`. Adds its work to `work`.
    [[nodiscard]] Index find_superset_of(Members set, Ticks& work) const {
        return size_ > 0 ? find_below(levels_ - 1, 0, set, work) : no_index;
    }
    [[nodiscard]] bool has_superset_of(Members set, Ticks& work) const {
        return find_superset_of(set, work) != no_index;
    }

private:
    static constexpr std::size_t fan_out = 64;
    static constexpr std::size_t most_levels = 6;

    struct Node {
        std::uint64_t children = 0;
        std::array<std::uint64_t, Bits> holders{};
    };

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than `most_levels`.
    Index find_below(std::size_t level, std::size_t place, Members set, Ticks& work) const {
        const Node& node = nodes_[level][place];
        std::uint64_t candidates = node.children;
        for (const std::uint8_t member : set) {
            candidates &= node.holders[member];
        }
        work += 4 + set.size() / 4;
        // The latest sets are the most similar, so they come first.
        while (candidates != 0) {
            const auto child = static_cast<std::size_t>(std::bit_width(candidates)) - 1;
            const auto below = static_cast<Index>(place * fan_out + child);
            const Index found = level == 0 ? below : find_below(level - 1, below, set, work);
            if (found != no_index) {
                return found;
            }
            candidates ^= std::uint64_t{1} << child;
        }
        return no_index;
    }

    std::array<std::vector<Node>, most_levels> nodes_;  ///< by level, from the leaves up
    std::size_t levels_ = 0;
    std::size_t size_ = 0;
};

}  // namespace knightgraph::set_cover
