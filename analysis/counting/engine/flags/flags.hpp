// States that are sets of flags, and steps that are lists of rules on them.
//
// A flag is one fact about the frontier, such as "this square is attacked". It holds a bit of the
// state from the first step that names it until it is released, and is off at first.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <type_traits>
#include <vector>

#include <knightgraph/graph.hpp>

namespace knightgraph::counting {

template <std::size_t Words>
struct FlagBits {
    std::array<std::uint64_t, Words> words{};

    [[nodiscard]] static constexpr FlagBits only(std::size_t bit) {
        FlagBits result;
        result.words[bit / 64] = std::uint64_t{1} << (bit % 64);
        return result;
    }
    /// The first words of a longer set.
    template <std::size_t More>
    [[nodiscard]] static FlagBits from(const FlagBits<More>& longer) {
        FlagBits result;
        std::copy_n(longer.words.begin(), Words, result.words.begin());
        return result;
    }

    [[nodiscard]] bool any() const { return *this != FlagBits{}; }
    /// The high bits are the well-mixed ones.
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words) {
            mixed = ((mixed >> 29U) ^ mixed ^ word) * 0x9E3779B97F4A7C15ULL;
        }
        return mixed;
    }

    FlagBits& operator|=(const FlagBits& other) {
        for (std::size_t word = 0; word < Words; ++word) {
            words[word] |= other.words[word];
        }
        return *this;
    }
    friend FlagBits operator|(FlagBits left, const FlagBits& right) { return left |= right; }
    /// The flags of `left` that `right` lacks.
    friend FlagBits operator-(FlagBits left, const FlagBits& right) {
        for (std::size_t word = 0; word < Words; ++word) {
            left.words[word] &= ~right.words[word];
        }
        return left;
    }
    friend bool operator==(const FlagBits& left, const FlagBits& right) {
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < Words; ++word) {
            difference |= left.words[word] ^ right.words[word];
        }
        return difference == 0;
    }
    friend bool operator<(const FlagBits& left, const FlagBits& right) {
        if constexpr (Words == 1) {
            return left.words[0] < right.words[0];
        } else {
            return left.words < right.words;
        }
    }
};

inline constexpr std::size_t most_flags = 512;
using FlagSet = FlagBits<most_flags / 64>;

/// Calls `work(words)` with a constant number of words that has room for so many flags.
template <class Work>
void with_enough_words(std::size_t flags, const Work& work) {
    if (flags <= 64) {
        work(std::integral_constant<std::size_t, 1>{});
    } else if (flags <= 128) {
        work(std::integral_constant<std::size_t, 2>{});
    } else if (flags <= 256) {
        work(std::integral_constant<std::size_t, 4>{});
    } else {
        work(std::integral_constant<std::size_t, most_flags / 64>{});
    }
}

/// A state in which this flag is on, after the rules of a choice, is dropped.
inline constexpr FlagSet rejected = FlagSet::only(0);

/// If all of `on` are on and all of `off` are off, turns `raise` on and `lower` off.
struct Rule {
    FlagSet on = {};
    FlagSet off = {};
    FlagSet raise = {};
    FlagSet lower = {};
};

/// Applied in order.
using Rules = std::vector<Rule>;

/// One way to take a step.
struct FlagChoice {
    std::uint64_t size = 0;  ///< What it adds to the size of the object.
    Rules rules = {};
};

using FlagChoices = std::vector<FlagChoice>;

/// What a flag says, and of which vertices. A symmetry of the graph moves it with them.
struct FlagName {
    unsigned role = 0;
    Vertex vertex = no_vertex;
    Vertex other = no_vertex;

    friend auto operator<=>(const FlagName&, const FlagName&) = default;
};

/// Lends bits to flags.
class Flags {
public:
    /// Thrown for want of a bit.
    struct Exhausted {};

    /// The flag, which is lent a bit now if it has none.
    FlagSet operator[](const FlagName& name);
    /// The flag, or the empty set if it has no bit.
    [[nodiscard]] FlagSet find(const FlagName& name) const;
    /// Turns the flag off at the end of this step, and frees its bit, if it has one.
    void release(const FlagName& name);
    /// The flags released since the last call. Their bits may be lent again.
    FlagSet end_step();

    [[nodiscard]] const std::map<FlagName, std::size_t>& bits() const { return bits_; }
    /// One more than the highest bit ever lent.
    [[nodiscard]] std::size_t width() const { return width_; }

private:
    std::map<FlagName, std::size_t> bits_;
    FlagSet lent_ = rejected;
    FlagSet released_;
    std::size_t width_ = 1;
};

}  // namespace knightgraph::counting
