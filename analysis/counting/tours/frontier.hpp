// What a half-built tour looks like from the frontier, the squares that have both decided and
// undecided moves. Each of them holds a numbered slot.
//
// A state has two parts. Its pattern gives the number of moves chosen so far at each slot (0, 1 or
// 2) as a base-4 digit. Its mates say which slots with one move are the two ends of one path.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "analysis/counting/engine/limbs.hpp"

namespace knightgraph::counting {

using Slot = unsigned;

template <class Pattern>
struct Choice;
template <class Pattern>
class Choices;

/// A field for each slot, holding `slot ^ mate`: zero, for a slot that ends no path, then reads as
/// "its own mate", which is just what `link` needs of an untouched square.
template <unsigned FieldBits, unsigned Words>
class Mates {
public:
    static constexpr unsigned fields_per_word = 64 / FieldBits;
    static constexpr unsigned slots = fields_per_word * Words;

    [[nodiscard]] Slot mate(Slot slot) const {
        const Place place = places[slot];
        return slot ^ ((words_[place.word] >> place.shift) & ((1U << FieldBits) - 1));
    }

    /// Makes two slots mates, or parts them if they are.
    void toggle(Slot first, Slot second) {
        const Fields& change = pairs[first][second];
        for (unsigned word = 0; word < Words; ++word) {
            words_[word] ^= change[word];
        }
    }

    /// Adds a move between two slots. Returns false if it closed a cycle, whose ends are then gone.
    bool link(Slot first, Slot second) {
        assert(first != second && first < slots && second < slots);
        const Slot first_end = mate(first);
        const Slot second_end = mate(second);
        assert(mate(first_end) == first && mate(second_end) == second);
        toggle(first, first_end);
        toggle(second, second_end);
        toggle(first_end, second_end);
        return first_end != second;
    }

    /// The high bits are the well-mixed ones.
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t mixed = 0;
        for (const std::uint64_t word : words_) {
            mixed = ((mixed >> 29) ^ mixed ^ word) * 0x9E3779B97F4A7C15ULL;
        }
        return mixed;
    }

    friend bool operator==(const Mates& left, const Mates& right) {
        std::uint64_t difference = 0;
        for (unsigned word = 0; word < Words; ++word) {
            difference |= left.words_[word] ^ right.words_[word];
        }
        return difference == 0;
    }

private:
    using Fields = std::array<std::uint64_t, Words>;
    struct Place {
        std::uint8_t word;
        std::uint8_t shift;
    };

    static constexpr std::array<Place, slots> places = [] {
        std::array<Place, slots> table{};
        for (Slot slot = 0; slot < slots; ++slot) {
            table[slot] = {static_cast<std::uint8_t>(slot / fields_per_word),
                           static_cast<std::uint8_t>(slot % fields_per_word * FieldBits)};
        }
        return table;
    }();

    static constexpr std::array<std::array<Fields, slots>, slots> pairs = [] {
        std::array<std::array<Fields, slots>, slots> table{};
        for (Slot first = 0; first < slots; ++first) {
            for (Slot second = 0; second < slots; ++second) {
                const std::uint64_t field = first ^ second;
                table[first][second][places[first].word] ^= field << places[first].shift;
                table[first][second][places[second].word] ^= field << places[second].shift;
            }
        }
        return table;
    }();

    alignas(16) Fields words_{};
};

/// Up to 24 slots: a knight on a board 11 wide.
struct NarrowFrontier {
    using Key = Mates<5, 2>;
    using Pattern = std::uint64_t;
    using Choice = counting::Choice<Pattern>;
    using Choices = counting::Choices<Pattern>;
    static constexpr Pattern pattern_end = Pattern{1} << 62U;
};

/// Up to 60 slots, for long leapers and wrapped boards, whose frontiers are wide but sparse.
struct WideFrontier {
    using Key = Mates<6, 6>;
    using Pattern = Uint128;
    using Choice = counting::Choice<Pattern>;
    using Choices = counting::Choices<Pattern>;
    static constexpr Pattern pattern_end = Pattern{1} << 126U;
};

/// The pattern with `degree` at one slot and zero elsewhere.
template <class Pattern>
constexpr Pattern digit_at(Slot slot, unsigned degree) {
    return static_cast<Pattern>(degree) << (2 * slot);
}

}  // namespace knightgraph::counting
