// Flag states that are alike: under a symmetry of the board, or a length of a strip apart.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/flags/flag_plan.hpp"
#include "analysis/counting/engine/flags/flag_stage.hpp"

namespace knightgraph::counting {

/// Permutes the bits of a state, a byte at a time.
template <std::size_t Words>
class BitMover {
public:
    using Key = FlagBits<Words>;

    explicit BitMover(const BitPermutation& targets) : tables_((targets.size() + 7) / 8) {
        for (std::size_t bit = 0; bit < targets.size(); ++bit) {
            auto& table = tables_[bit / 8];
            const std::size_t value = std::size_t{1} << (bit % 8);
            for (std::size_t lower = 0; lower < value; ++lower) {
                table[value + lower] = table[lower] | Key::only(targets[bit]);
            }
        }
    }

    [[nodiscard]] Key operator()(const Key& key) const {
        Key image;
        for (std::size_t byte = 0; byte < tables_.size(); ++byte) {
            image |= tables_[byte][(key.words[byte / 8] >> (8 * (byte % 8))) & 0xFFU];
        }
        return image;
    }

private:
    std::vector<std::array<Key, 256>> tables_;
};

/// Replaces each state with the least of its images, so that the next step merges them. The later
/// steps bring back the states that were saved, but only as they change the flags that decided:
/// so the lasting flags decide first.
template <std::size_t Words>
class Folder {
public:
    using Key = FlagBits<Words>;

    explicit Folder(const FlagStep& step)
        : images_(step.folds.begin(), step.folds.end()),
          fleeting_(Key::from(FlagSet{filled()} - step.lasting)) {}

    void fold(std::vector<Key>& keys) const {
        for (Key& key : keys) {
            Key least = key;
            for (const BitMover<Words>& image_of : images_) {
                const Key image = image_of(key);
                const Key ours = least - fleeting_;
                const Key theirs = image - fleeting_;
                const bool tie = ours == theirs;
                least = (tie ? image : theirs) < (tie ? least : ours) ? image : least;
            }
            key = least;
        }
    }

private:
    static decltype(FlagSet::words) filled() {
        decltype(FlagSet::words) words;
        words.fill(~std::uint64_t{0});
        return words;
    }

    std::vector<BitMover<Words>> images_;
    Key fleeting_;
};

/// Watches the stops of a strip. Once the states of one are among those of an earlier one, every
/// later state is too, and they are the rows of a transfer matrix. A parity may make the period 2.
template <std::size_t Words>
class PeriodFinder {
public:
    using Key = FlagBits<Words>;

    /// Call it at each stop in turn. `step` is the one that ended there, after `swept` vertices.
    std::optional<TransferBound> visit(const Layer<FlagFrontier<Words>>& layer,
                                       const FlagStep& step, Vertex swept, std::size_t stop) {
        if (layer.states > most_states) {
            earlier_.clear();
            return std::nullopt;
        }
        Stop now = shifted(layer, step, swept);
        std::uint64_t states = 0;
        for (std::size_t period = 1; period <= earlier_.size(); ++period) {
            const Stop& then = earlier_[period - 1];
            states += then.states.size();
            if (then.names == now.names && std::includes(then.states.begin(), then.states.end(),
                                                         now.states.begin(), now.states.end())) {
                return TransferBound{states, stop - period};
            }
        }
        earlier_.push_front(std::move(now));
        earlier_.resize(std::min<std::size_t>(earlier_.size(), 2));
        return std::nullopt;
    }

private:
    static constexpr std::size_t most_states = 100'000;

    /// In terms that do not depend on where the stop is, nor on which bits were lent.
    struct Stop {
        std::vector<std::array<std::int64_t, 3>> names;
        std::vector<Key> states;
    };

    static Stop shifted(const Layer<FlagFrontier<Words>>& layer, const FlagStep& step,
                        Vertex swept) {
        const auto relative = [&](Vertex vertex) {
            return std::int64_t{vertex} - (vertex == no_vertex ? 0 : swept);
        };
        Stop stop;
        BitPermutation ranks;
        for (const auto& [name, bit] : step.bits) {
            ranks.resize(std::max(ranks.size(), bit + 1));
            ranks[bit] = stop.names.size();
            stop.names.push_back({name.role, relative(name.vertex), relative(name.other)});
        }
        const BitMover<Words> ranked(ranks);
        const std::vector<BitMover<Words>> images(step.folds.begin(), step.folds.end());
        for (const auto& chunk : layer.chunks) {
            for (const Key& key : chunk.keys) {
                Key least = ranked(key);
                for (const BitMover<Words>& image_of : images) {
                    least = std::min(least, ranked(image_of(key)));
                }
                stop.states.push_back(least);
            }
        }
        std::sort(stop.states.begin(), stop.states.end());
        stop.states.erase(std::unique(stop.states.begin(), stop.states.end()), stop.states.end());
        return stop;
    }

    std::deque<Stop> earlier_;  // The latest first.
};

}  // namespace knightgraph::counting
