// Builds buckets one after another, adding up the counts of equal states. A bucket is small, so its
// hash table stays in the processor's cache.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "analysis/counting/engine/layer.hpp"
#include "analysis/counting/engine/targets.hpp"

namespace knightgraph::counting {

template <class Frontier>
class ChunkWriter {
public:
    using Key = typename Frontier::Key;
    using Pattern = typename Frontier::Pattern;

    explicit ChunkWriter(Resources& resources)
        : resources_(resources), memory_(resources), meter_(resources.budget) {}

    /// Starts an empty chunk. Counts are read with `source_limbs` limbs and written with `limbs`.
    void reset(std::size_t source_limbs, std::size_t limbs) {
        source_limbs_ = source_limbs;
        limbs_ = limbs;
        patterns_.clear();
        starts_.assign(1, 0);
        size_ = 0;
        overflowed_ = false;
    }

    /// Adds the bucket that the sources lead to, unless it is empty.
    void write(Pattern pattern, std::span<const Source<Frontier>> sources, bool whole) {
        std::size_t incoming = 0;
        for (const Source<Frontier>& source : sources) {
            incoming += source.bucket.size;
        }
        make_room(incoming);
        for (const Source<Frontier>& source : sources) {
            meter_.check(source.bucket.size * limbs_);
            Bucket<Frontier> bucket = source.bucket;
            if (source_limbs_ != limbs_) {
                memory_.grow(widened_, bucket.size * limbs_);
                reshape(bucket.counts, {1, source_limbs_}, widened_.data(), {1, limbs_},
                        bucket.size);
                bucket.counts = widened_.data();
            }
            with_known_length(limbs_,
                              [&](auto limbs) { merge(bucket, *source.choice, whole, limbs); });
        }
        if (size_ > starts_.back()) {
            patterns_.push_back(pattern);
            starts_.push_back(size_);
        }
    }

    /// Whether some count outgrew its limbs, so that the chunk is useless.
    [[nodiscard]] bool overflowed() const { return overflowed_; }

    /// Every state written since `reset`.
    [[nodiscard]] Bucket<Frontier> states() const { return {keys_.data(), counts_.data(), size_}; }

    /// The size of what `copy` returns.
    [[nodiscard]] std::size_t bytes() const {
        return (patterns_.size() * (sizeof(Pattern) + sizeof(starts_[0]))) +
               (size_ * (sizeof(Key) + (limbs_ * sizeof(Limb))));
    }

    [[nodiscard]] Chunk<Frontier> copy() const {
        return {patterns_,
                starts_,
                {keys_.data(), keys_.data() + size_},
                {counts_.data(), counts_.data() + (size_ * limbs_)}};
    }

private:
    void make_room(std::size_t incoming) {
        if (size_ + incoming >= std::numeric_limits<std::uint32_t>::max()) {
            resources_.run_out_of_memory();
        }
        memory_.grow(keys_, size_ + incoming);
        memory_.grow(counts_, (size_ + incoming) * limbs_);
        // At most a quarter full. Entries of earlier buckets count as empty, so it is cleared once
        // a chunk.
        const auto bits =
            static_cast<unsigned>(std::bit_width(std::max<std::size_t>(incoming, 255))) + 2;
        shift_ = 64 - bits;
        if (size_ == 0) {
            table_.clear();
        }
        memory_.grow(table_, std::size_t{1} << bits);
    }

    /// The members are copied, since a store to a count might otherwise change them.
    template <class Length>
    void merge(const Bucket<Frontier> bucket, const typename Frontier::Choice& choice, bool whole,
               Length limbs) {
        const unsigned shift = shift_;
        const std::size_t mask = ~std::uint64_t{0} >> shift;
        const std::uint32_t first = starts_.back();
        std::uint32_t* const table = table_.data();
        Key* const keys = keys_.data();
        Limb* const counts = counts_.data();
        std::uint32_t size = size_;
        Limb carries = 0;
        for (std::size_t index = 0; index < bucket.size; ++index) {
            Key key = bucket.keys[index];
            if (!choice.apply(key, whole)) {
                continue;
            }
            std::size_t cell = key.hash() >> shift;
            while (table[cell] > first && !(keys[table[cell] - 1] == key)) {
                cell = (cell + 1) & mask;
            }
            const Limb* const term = bucket.counts + (index * limbs);
            if (table[cell] > first) {
                carries |=
                    add_limbs(counts + ((table[cell] - std::size_t{1}) * limbs), term, limbs);
                continue;
            }
            for (std::size_t limb = 0; limb < limbs; ++limb) {
                counts[(size * limbs) + limb] = term[limb];
            }
            keys[size] = key;
            table[cell] = ++size;
        }
        size_ = size;
        overflowed_ |= carries != 0;
    }

    Resources& resources_;
    MemoryShare memory_;
    Meter meter_;
    std::vector<Pattern> patterns_;
    std::vector<std::uint32_t> starts_;
    std::vector<Key> keys_;
    std::vector<Limb> counts_;
    std::vector<Limb> widened_;
    std::vector<std::uint32_t> table_;  // One more than a state's index.
    std::uint32_t size_ = 0;
    unsigned shift_ = 0;
    std::size_t source_limbs_ = 1;
    std::size_t limbs_ = 1;
    bool overflowed_ = false;
};

}  // namespace knightgraph::counting
