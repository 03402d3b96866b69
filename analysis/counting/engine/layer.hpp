// All the states after some step, with the number of ways to reach each.
//
// States of one pattern lie together in a bucket, and buckets are sorted by pattern. They are kept
// in chunks, each of which one task writes. Counts are runs of limbs, all of one length.
//
// The engine knows a kind of state by its `Frontier`, which names a `Pattern` (an unsigned number)
// and a `Key` (the rest of a state, with `hash` and `==`), both zero before the first step.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "analysis/counting/engine/limbs.hpp"
#include "analysis/counting/engine/memory_share.hpp"

namespace knightgraph::counting {

template <class Frontier>
struct Bucket {
    const typename Frontier::Key* keys = nullptr;
    const Limb* counts = nullptr;
    std::size_t size = 0;

    void prefetch() const {
        __builtin_prefetch(keys);
        __builtin_prefetch(counts);
    }
};

template <class Frontier>
struct Chunk {
    std::vector<typename Frontier::Pattern> patterns;
    std::vector<std::uint32_t> starts{
        0};  ///< Bucket i holds the states from starts[i] to starts[i + 1].
    std::vector<typename Frontier::Key> keys;
    std::vector<Limb> counts;

    [[nodiscard]] Bucket<Frontier> bucket(std::size_t index, std::size_t limbs) const {
        return {keys.data() + starts[index], counts.data() + (starts[index] * limbs),
                starts[index + 1] - starts[index]};
    }

    void write(PayloadWriter& writer) const {
        writer.put_all(patterns);
        writer.put_all(starts);
        writer.put_all(keys);
        writer.put_all(counts);
    }

    static Chunk read(PayloadReader& reader, std::size_t stride, MemoryShare& memory) {
        const std::uint64_t before = reader.bytes_left();
        Chunk chunk{reader.get_all<typename Frontier::Pattern>(), reader.get_all<std::uint32_t>(),
                    reader.get_all<typename Frontier::Key>(), reader.get_all<Limb>()};
        reader.require(chunk.starts.size() == chunk.patterns.size() + 1 &&
                       std::ranges::is_sorted(chunk.starts) &&
                       chunk.starts.back() == chunk.keys.size() &&
                       chunk.counts.size() == chunk.keys.size() * stride);
        memory.claim(before - reader.bytes_left());
        return chunk;
    }
};

template <class Frontier>
struct Layer {
    using Pattern = typename Frontier::Pattern;

    struct Position {
        std::size_t chunk = 0;
        std::size_t bucket = 0;
    };

    std::vector<Chunk<Frontier>> chunks;  ///< None is empty.
    std::vector<Pattern> last_patterns;   ///< Of each chunk.
    std::size_t limbs = 1;
    std::size_t terms = 1;  ///< More only in a count by size.
    std::size_t states = 0;
    MemoryShare memory;

    explicit Layer(Resources& resources) : memory(resources) {}

    /// The layer before any move: one way to have chosen nothing.
    static Layer initial(Resources& resources) {
        Layer layer(resources);
        layer.append({{0}, {0, 1}, {typename Frontier::Key{}}, {1}});
        return layer;
    }

    [[nodiscard]] CountShape shape() const { return {terms, limbs}; }

    void write(PayloadWriter& writer) const {
        write(writer, [](const Chunk<Frontier>& /*chunk*/) { return true; });
    }

    template <class Wanted>
    void write(PayloadWriter& writer, const Wanted& is_wanted) const {
        writer.put(std::uint64_t{terms});
        writer.put(std::uint64_t{limbs});
        writer.put(static_cast<std::uint64_t>(std::ranges::count_if(chunks, is_wanted)));
        for (const Chunk<Frontier>& chunk : chunks) {
            if (is_wanted(chunk)) {
                chunk.write(writer);
            }
        }
    }

    static Layer read(PayloadReader& reader, Resources& resources) {
        Layer layer(resources);
        layer.append_from(reader);
        return layer;
    }

    /// Adds the chunks that `write` wrote, and takes the shape of their counts.
    void append_from(PayloadReader& reader) {
        terms = reader.get<std::uint64_t>();
        limbs = reader.get<std::uint64_t>();
        reader.require(terms > 0 && limbs > 0);
        for (std::size_t left = reader.get_length(1); left > 0; --left) {
            append(Chunk<Frontier>::read(reader, shape().stride(), memory));
        }
    }

    void append(Chunk<Frontier>&& chunk) {
        if (!chunk.patterns.empty()) {
            states += chunk.keys.size();
            last_patterns.push_back(chunk.patterns.back());
            chunks.push_back(std::move(chunk));
        }
    }

    /// The first bucket whose pattern is not less; past the last chunk if there is none.
    [[nodiscard]] Position lower_bound(Pattern pattern) const {
        const std::size_t chunk = count_less(last_patterns, pattern);
        return {chunk, chunk == chunks.size() ? 0 : count_less(chunks[chunk].patterns, pattern)};
    }

    /// The bucket of a pattern, which is empty if no state has it.
    [[nodiscard]] Bucket<Frontier> find(Pattern pattern) const {
        const Position position = lower_bound(pattern);
        if (position.chunk == chunks.size() ||
            chunks[position.chunk].patterns[position.bucket] != pattern) {
            return {};
        }
        return chunks[position.chunk].bucket(position.bucket, limbs);
    }

private:
    // Binary search with no branch to mispredict.
    static std::size_t count_less(const std::vector<Pattern>& sorted, Pattern pattern) {
        if (sorted.empty()) {
            return 0;
        }
        std::size_t first = 0;
        for (std::size_t length = sorted.size(); length > 1; length -= length / 2) {
            first += sorted[first + (length / 2) - 1] < pattern ? length / 2 : 0;
        }
        return first + (sorted[first] < pattern ? 1 : 0);
    }
};

}  // namespace knightgraph::counting
