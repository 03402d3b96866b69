// Takes a few steps on one part of a layer of flag states.
//
// States that differ in a flag which the steps leave alone never meet. So the layer is parted by
// those flags, and each part takes all the steps within the processor's cache.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "analysis/counting/engine/flags/flags.hpp"
#include "analysis/counting/engine/layer.hpp"
#include "src/core/vectorize.hpp"

namespace knightgraph::counting {

/// The pattern of a bucket is the number of its part, and a part has a bucket in many chunks.
template <std::size_t Words>
struct FlagFrontier {
    using Key = FlagBits<Words>;
    using Pattern = std::uint32_t;
};

/// Steps to take together.
struct Stage {
    std::vector<FlagChoices> steps;
    bool by_size = false;
    CountShape source;
    CountShape target;
};

/// Applies rules to a few hundred states at once, in vector registers.
template <std::size_t Words>
class RuleBatch {
public:
    using Key = FlagBits<Words>;
    static constexpr std::size_t capacity = 256;

    /// Returns how many of the states are not rejected. They go to `keys`, and their places among
    /// the given ones to `sources`.
    std::size_t apply(const Rules& rules, std::span<const Key> given) {
        vectorized([&](auto /*width*/) {
            for (std::size_t index = 0; index < given.size(); ++index) {
                for (std::size_t word = 0; word < Words; ++word) {
                    words_[word][index] = given[index].words[word];
                }
            }
            for (const Rule& rule : rules) {
                apply_rule(rule, given.size());
            }
        });
        std::size_t kept = 0;
        for (std::size_t index = 0; index < given.size(); ++index) {
            const std::uint64_t first = words_[0][index];
            for (std::size_t word = 0; word < Words; ++word) {
                keys[kept].words[word] = words_[word][index];
            }
            sources[kept] = static_cast<std::uint32_t>(index);
            kept += ~first & rejected.words[0];
        }
        return kept;
    }

    std::array<Key, capacity> keys{};
    std::array<std::uint32_t, capacity> sources{};

private:
    void apply_rule(const Rule& rule, std::size_t size) {
        const Key on = Key::from(rule.on);
        const Key tested = on | Key::from(rule.off);
        const Key raise = Key::from(rule.raise);
        const Key lower = Key::from(rule.lower);
        // Whole blocks have no scalar tail; what lies past `size` is never read.
        constexpr std::size_t block = 32;
        const std::size_t end = (size + block - 1) / block * block;
        for (std::size_t index = 0; index < end; ++index) {
            std::uint64_t mismatch = 0;
            for (std::size_t word = 0; word < Words; ++word) {
                mismatch |= (words_[word][index] & tested.words[word]) ^ on.words[word];
            }
            const std::uint64_t fires = mismatch == 0 ? ~std::uint64_t{0} : 0;
            for (std::size_t word = 0; word < Words; ++word) {
                words_[word][index] = (words_[word][index] | (raise.words[word] & fires)) &
                                      ~(lower.words[word] & fires);
            }
        }
    }

    alignas(64) std::array<std::array<std::uint64_t, capacity>, Words> words_{};
};

/// Scratch space for stages. Use one a thread.
template <std::size_t Words>
class StageWorker {
public:
    using Frontier = FlagFrontier<Words>;
    using Key = FlagBits<Words>;

    explicit StageWorker(Resources& resources)
        : resources_(resources), memory_(resources), meter_(resources.budget) {}

    /// Starts an empty chunk.
    void reset(const Stage& stage) {
        stage_ = &stage;
        stride_ = stage.target.stride();
        done_.size = 0;
        overflowed_ = false;
    }

    /// Takes the states of one part through the steps, and adds them to the chunk.
    void take_part(const std::vector<Bucket<Frontier>>& buckets) {
        part_.size = 1;
        reserve(part_, 0);
        for (const Bucket<Frontier>& bucket : buckets) {
            reserve(part_, bucket.size);
            std::copy_n(bucket.keys, bucket.size, part_.keys.data() + part_.size);
            reshape(bucket.counts, stage_->source, part_.counts.data() + (part_.size * stride_),
                    stage_->target, bucket.size);
            part_.size += bucket.size;
        }
        for (const FlagChoices& step : stage_->steps) {
            take(step);
            std::swap(part_, next_);
        }
        const std::size_t size = part_.size - 1;
        reserve(done_, size);
        std::copy_n(part_.keys.data() + 1, size, done_.keys.data() + done_.size);
        std::copy_n(part_.counts.data() + stride_, size * stride_,
                    done_.counts.data() + (done_.size * stride_));
        done_.size += size;
    }

    /// The chunk, as one bucket, whose bytes are claimed from `memory`. Nothing if some count
    /// outgrew its limbs.
    [[nodiscard]] std::optional<Chunk<Frontier>> chunk(MemoryShare& memory) const {
        if (overflowed_) {
            return std::nullopt;
        }
        if (done_.size == 0) {
            return Chunk<Frontier>{};
        }
        memory.claim(done_.size * (sizeof(Key) + (stride_ * sizeof(Limb))));
        return Chunk<Frontier>{{0},
                               {0, static_cast<std::uint32_t>(done_.size)},
                               {done_.keys.data(), done_.keys.data() + done_.size},
                               {done_.counts.data(), done_.counts.data() + (done_.size * stride_)}};
    }

    /// Sorts a chunk into buckets by `part_of(key)`, which is below `parts`.
    template <class PartOf>
    void regroup(Chunk<Frontier>& chunk, std::size_t stride, std::size_t parts,
                 const PartOf& part_of) {
        const std::size_t size = chunk.keys.size();
        memory_.grow(done_.keys, size);
        memory_.grow(done_.counts, size * stride);
        memory_.grow(table_, parts + size);
        std::uint32_t* const places = table_.data();
        std::uint32_t* const part = places + parts;
        std::fill_n(places, parts, 0);
        for (std::size_t index = 0; index < size; ++index) {
            part[index] = part_of(chunk.keys[index]);
            ++places[part[index]];
        }
        std::vector<std::uint32_t> patterns;
        std::vector<std::uint32_t> starts{0};
        for (std::uint32_t pattern = 0; pattern < parts; ++pattern) {
            if (const std::uint32_t states = std::exchange(places[pattern], starts.back())) {
                patterns.push_back(pattern);
                starts.push_back(starts.back() + states);
            }
        }
        std::ranges::copy(chunk.keys, done_.keys.begin());
        std::ranges::copy(chunk.counts, done_.counts.begin());
        with_known_length(stride, [&](auto limbs) {
            for (std::size_t index = 0; index < size; ++index) {
                const std::size_t place = places[part[index]]++;
                chunk.keys[place] = done_.keys[index];
                for (std::size_t limb = 0; limb < limbs; ++limb) {
                    chunk.counts[(place * limbs) + limb] = done_.counts[(index * limbs) + limb];
                }
            }
        });
        chunk.patterns = std::move(patterns);
        chunk.starts = std::move(starts);
    }

private:
    /// In a part, state 0 is a sentinel.
    struct States {
        std::vector<Key> keys;
        std::vector<Limb> counts;
        std::size_t size = 0;
    };

    void reserve(States& states, std::size_t more) {
        if (states.size + more >= std::numeric_limits<std::uint32_t>::max() / 8) {
            resources_.run_out_of_memory();
        }
        memory_.grow(states.keys, states.size + more);
        memory_.grow(states.counts, (states.size + more) * stride_);
    }

    void take(const FlagChoices& step) {
        next_.size = 1;
        reserve(next_, 0);
        rebuild_table(part_.size);
        for (std::size_t first = 1; first < part_.size; first += batch_.capacity) {
            const std::size_t size = std::min(batch_.capacity, part_.size - first);
            for (const FlagChoice& choice : step) {
                const std::size_t kept = batch_.apply(choice.rules, {&part_.keys[first], size});
                meter_.check(size + (kept * stride_));
                find_targets(kept);
                add_counts(&part_.counts[first * stride_], kept, stage_->by_size ? choice.size : 0);
            }
        }
    }

    void rebuild_table(std::size_t states) {
        cells_ = std::bit_ceil(6 * states);
        memory_.grow(table_, cells_);
        std::fill_n(table_.begin(), cells_, 0);
        for (std::uint32_t state = 1; state < next_.size; ++state) {
            std::size_t cell = next_.keys[state].hash() >> (std::countl_zero(cells_) + 1);
            while (table_[cell] != 0) {
                cell = (cell + 1) & (cells_ - 1);
            }
            table_[cell] = state;
        }
    }

    // An empty cell points to the sentinel, which is made to match. So the only branch is for a
    // collision, and none asks whether the state is new.
    void find_targets(std::size_t kept) {
        if (3 * (next_.size + kept) > cells_) {
            rebuild_table(next_.size + kept);
        }
        reserve(next_, kept);
        Key* const keys = next_.keys.data();
        std::uint32_t* const table = table_.data();
        const std::size_t mask = cells_ - 1;
        const int shift = std::countl_zero(mask);
        auto size = static_cast<std::uint32_t>(next_.size);
        for (std::size_t index = 0; index < kept; ++index) {
            const Key key = batch_.keys[index];
            keys[0] = key;
            keys[size] = key;
            std::size_t cell = key.hash() >> shift;
            std::uint32_t state = table[cell];
            while (keys[state] != key) [[unlikely]] {
                cell = (cell + 1) & mask;
                state = table[cell];
            }
            const std::uint32_t fresh = state == 0 ? 1 : 0;
            state |= size & (0U - fresh);
            size += fresh;
            table[cell] = state;
            targets_[index] = state;
        }
        std::fill(next_.counts.data() + (next_.size * stride_),
                  next_.counts.data() + (size * stride_), 0);
        next_.size = size;
    }

    void add_counts(const Limb* sources, std::size_t kept, std::size_t shift) {
        const CountShape shape = stage_->target;
        Limb* const sums = next_.counts.data();
        Limb carries = 0;
        with_known_length(shape.limbs, [&](auto limbs) {
            if (shape.terms == 1) {
                for (std::size_t index = 0; index < kept; ++index) {
                    carries |= add_limbs(sums + (targets_[index] * limbs),
                                         sources + (batch_.sources[index] * limbs), limbs);
                }
                return;
            }
            const std::size_t stride = shape.stride();
            for (std::size_t index = 0; index < kept; ++index) {
                Limb* const sum = sums + (targets_[index] * stride) + (shift * limbs);
                const Limb* const source = sources + (batch_.sources[index] * stride);
                for (std::size_t term = 0; term + shift < shape.terms; ++term) {
                    carries |= add_limbs(sum + (term * limbs), source + (term * limbs), limbs);
                }
            }
        });
        overflowed_ = overflowed_ || carries != 0;
    }

    RuleBatch<Words> batch_;
    std::array<std::uint32_t, RuleBatch<Words>::capacity> targets_{};
    Resources& resources_;
    MemoryShare memory_;
    Meter meter_;
    const Stage* stage_ = nullptr;
    std::size_t stride_ = 1;
    States part_;
    States next_;
    States done_;
    std::vector<std::uint32_t> table_;
    std::size_t cells_ = 0;
    bool overflowed_ = false;
};

}  // namespace knightgraph::counting
