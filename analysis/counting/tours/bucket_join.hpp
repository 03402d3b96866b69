// Counts the tours that one pattern of the separator allows: the pairs of states, one from each
// half, whose paths make a single cycle.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "analysis/counting/engine/chunk_writer.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/matching_join.hpp"

namespace knightgraph::counting {

/// One half's part in a join.
struct JoinSide {
    std::span<const Source<NarrowFrontier>> sources;
    /// The slots where paths end. Entry i is the same square in both halves.
    std::array<Slot, NarrowFrontier::Key::slots> ends{};
};

/// Scratch space for joins. Use one a thread.
class BucketJoin {
public:
    BucketJoin(const Contractions& contractions, Resources& resources);

    /// `points` is the number of ends.
    Uint128 count(const JoinSide& first, const JoinSide& second, unsigned points);

private:
    struct Level {
        explicit Level(Resources& resources) : first(resources), second(resources) {}

        ChunkWriter<NarrowFrontier> first;
        ChunkWriter<NarrowFrontier> second;
    };

    Uint128 count_sparse(const JoinSide& first, const JoinSide& second, unsigned points);

    const Contractions& contractions_;
    Meter meter_;
    MemoryShare memory_;
    std::vector<Limb> first_weights_;
    std::vector<Limb> second_weights_;
    std::deque<Level> levels_;  // For each number of points above the dense ones.
};

}  // namespace knightgraph::counting
