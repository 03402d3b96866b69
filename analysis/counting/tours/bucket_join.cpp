#include "analysis/counting/tours/bucket_join.hpp"

#include <algorithm>

namespace knightgraph::counting {
namespace {

using Key = NarrowFrontier::Key;
using NarrowSource = Source<NarrowFrontier>;
using NarrowChoice = Choice<NarrowFrontier::Pattern>;

/// Applies the on-demand moves and adds up the states by rank. Returns how many were read.
std::size_t gather(const JoinSide& side, unsigned points, std::vector<Limb>& weights) {
    std::array<unsigned, Key::slots> point_of{};
    for (unsigned point = 0; point < points; ++point) {
        point_of[side.ends[point]] = point;
    }
    std::fill_n(weights.begin(), matching_count(points), 0);
    std::size_t read = 0;
    for (const auto& [bucket, choice] : side.sources) {
        for (std::size_t index = 0; index < bucket.size; ++index) {
            Key key = bucket.keys[index];
            if (choice->apply(key, false)) {
                const auto mate_of = [&](unsigned point) {
                    return point_of[key.mate(side.ends[point])];
                };
                weights[matching_rank(points, mate_of)] += bucket.counts[index];
            }
        }
        read += bucket.size;
    }
    return read;
}

Bucket<NarrowFrontier> merged(const JoinSide& side, ChunkWriter<NarrowFrontier>& writer) {
    writer.reset(1, 1);
    writer.write(0, side.sources, false);
    return writer.states();
}

JoinSide without_pair(const JoinSide& side, unsigned partner, const NarrowSource& source) {
    JoinSide rest{{&source, 1}};
    const auto* const skipped = side.ends.begin() + partner;
    std::copy(skipped + 1, side.ends.end(),
              std::copy(side.ends.begin() + 1, skipped, rest.ends.begin()));
    return rest;
}

}  // namespace

BucketJoin::BucketJoin(const Contractions& contractions, Resources& resources)
    : contractions_(contractions), meter_(resources.budget), memory_(resources) {
    for (unsigned points = most_dense_points; points < Key::slots; points += 2) {
        levels_.emplace_back(resources);
    }
}

Uint128 BucketJoin::count(const JoinSide& first, const JoinSide& second, unsigned points) {
    if (points > most_dense_points) {
        return count_sparse(first, second, points);
    }
    memory_.grow(first_weights_, matching_count(points));
    memory_.grow(second_weights_, matching_count(points));
    meter_.check(gather(first, points, first_weights_) + gather(second, points, second_weights_) +
                 matching_count(points));
    return count_single_cycles(contractions_, points, first_weights_.data(),
                               second_weights_.data());
}

// The contraction of `count_single_cycles`, on lists of states, until few enough points are left.
Uint128 BucketJoin::count_sparse(const JoinSide& first, const JoinSide& second, unsigned points) {
    Level& level = levels_[((points - most_dense_points) / 2) - 1];
    const Bucket<NarrowFrontier> first_states = merged(first, level.first);
    const Bucket<NarrowFrontier> second_states = merged(second, level.second);
    const NarrowChoice unchanged;
    std::vector<Key> keys;
    std::vector<Limb> counts;
    Uint128 total = 0;
    for (unsigned partner = 1; partner < points && second_states.size > 0; ++partner) {
        keys.clear();
        counts.clear();
        for (std::size_t index = 0; index < first_states.size; ++index) {
            if (first_states.keys[index].mate(first.ends[0]) == first.ends[partner]) {
                keys.push_back(first_states.keys[index]);
                counts.push_back(first_states.counts[index]);
            }
        }
        if (!keys.empty()) {
            const NarrowChoice contraction{.links = {{{second.ends[0], second.ends[partner]}}},
                                           .link_count = 1};
            const NarrowSource paired{{keys.data(), counts.data(), keys.size()}, &unchanged};
            const NarrowSource contracted{second_states, &contraction};
            total += count(without_pair(first, partner, paired),
                           without_pair(second, partner, contracted), points - 2);
        }
    }
    return total;
}

}  // namespace knightgraph::counting
