// A layer of flag states in parts: which part a state is in, and how a part is read or sent away.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/counting/engine/flags/flag_stage.hpp"
#include "analysis/counting/engine/remote.hpp"
#include "analysis/counting/engine/sweep_loop.hpp"

namespace knightgraph::counting {

// Mixed again, or the states of one part would crowd into the same cells of its hash table.
template <std::size_t Words>
std::uint32_t part_of(const FlagBits<Words>& kept, std::size_t parts) {
    const std::uint64_t hash = kept.hash();
    const std::uint64_t mixed = (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93ULL;
    return static_cast<std::uint32_t>(((mixed >> 32U) * parts) >> 32U);
}

/// Gives the buckets of one part after another.
template <class Frontier>
class PartReader {
public:
    PartReader(const Layer<Frontier>& layer, std::size_t first) : layer_(layer), part_(first) {
        places_.reserve(layer.chunks.size());
        for (const Chunk<Frontier>& chunk : layer.chunks) {
            places_.push_back(static_cast<std::size_t>(
                std::ranges::lower_bound(chunk.patterns, first) - chunk.patterns.begin()));
        }
    }

    const std::vector<Bucket<Frontier>>& next() {
        buckets_.clear();
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const Chunk<Frontier>& chunk = layer_.chunks[index];
            if (places_[index] < chunk.patterns.size() && chunk.patterns[places_[index]] == part_) {
                buckets_.push_back(chunk.bucket(places_[index]++, layer_.shape().stride()));
                buckets_.back().prefetch();
            }
        }
        ++part_;
        return buckets_;
    }

private:
    const Layer<Frontier>& layer_;
    std::size_t part_;
    std::vector<std::size_t> places_;
    std::vector<Bucket<Frontier>> buckets_;
};

/// A task that takes the parts from `first` up to `end` through a stage.
template <std::size_t Words>
void write_stage_task(PayloadWriter& task, const Stage& stage,
                      const Layer<FlagFrontier<Words>>& layer, std::size_t first, std::size_t end) {
    task.put(std::uint64_t{64 * Words});
    task.put(static_cast<std::uint8_t>(stage.by_size));
    task.put(stage.source);
    task.put(stage.target);
    task.put(std::uint64_t{stage.steps.size()});
    for (const FlagChoices& step : stage.steps) {
        task.put(std::uint64_t{step.size()});
        for (const FlagChoice& choice : step) {
            task.put(choice.size);
            task.put_all(choice.rules);
        }
    }
    PartReader parts(layer, first);
    for (std::size_t part = first; part < end; ++part) {
        const auto& buckets = parts.next();
        std::uint64_t states = 0;
        for (const auto& bucket : buckets) {
            states += bucket.size;
        }
        task.put(states);
        for (const auto& bucket : buckets) {
            task.put_bytes(bucket.keys, bucket.size * sizeof(FlagBits<Words>));
        }
        task.put(states * stage.source.stride());
        for (const auto& bucket : buckets) {
            task.put_bytes(bucket.counts, bucket.size * stage.source.stride() * sizeof(Limb));
        }
    }
}

/// Runs that task, whose first number has been read.
template <std::size_t Words>
void run_stage_task(PayloadReader& task, PayloadWriter& result, Resources& resources) {
    Stage stage{{}, task.get<std::uint8_t>() != 0, task.get<CountShape>(), task.get<CountShape>()};
    stage.steps.resize(task.get_length(1));
    for (FlagChoices& step : stage.steps) {
        step.resize(task.get_length(1));
        for (FlagChoice& choice : step) {
            choice = {task.get<std::uint64_t>(), task.get_all<Rule>()};
        }
    }
    StageWorker<Words> worker(resources);
    worker.reset(stage);
    while (task.bytes_left() > 0) {
        const auto keys = task.get_all<FlagBits<Words>>();
        const auto counts = task.get_all<Limb>();
        task.require(counts.size() == keys.size() * stage.source.stride());
        worker.take_part({Bucket<FlagFrontier<Words>>{keys.data(), counts.data(), keys.size()}});
    }
    write_outcome(
        result, gather_layer<FlagFrontier<Words>>(resources, 1, stage.target,
                                                  [&](std::size_t, unsigned, MemoryShare& memory) {
                                                      return worker.chunk(memory);
                                                  }));
}

}  // namespace knightgraph::counting
