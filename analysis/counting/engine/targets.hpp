// Lists the patterns that a step leads to, each with the buckets that feed it.
//
// A choice adds a constant to the pattern, so it maps a sorted layer to a sorted stream. Merging
// the streams finds every target's sources by reading memory in order, with no table of all states,
// and any range of targets is an independent task.
//
// The `Frontier` names its `Choice`, the `Choices` of one step (at most 256), and a `pattern_end`
// above every pattern.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/counting/engine/layer.hpp"

namespace knightgraph::counting {

template <class Frontier>
struct Source {
    Bucket<Frontier> bucket;
    const typename Frontier::Choice* choice = nullptr;
};

/// Cuts the targets into ranges that read about `task_states` states each, judging by a sample.
/// Range i runs from bound i up to, and not including, bound i + 1.
template <class Frontier, class Pattern = typename Frontier::Pattern>
std::vector<Pattern> task_bounds(const Layer<Frontier>& layer,
                                 const typename Frontier::Choices& choices,
                                 std::size_t task_states) {
    constexpr std::size_t samples_per_task = 32;
    const std::size_t stride = std::max<std::size_t>(1, task_states / samples_per_task);
    std::vector<Pattern> samples;
    std::size_t state = stride;
    for (const Chunk<Frontier>& chunk : layer.chunks) {
        for (; state < chunk.keys.size(); state += stride) {
            const auto after = std::ranges::upper_bound(chunk.starts, state);
            const Pattern source =
                chunk.patterns[static_cast<std::size_t>(after - chunk.starts.begin()) - 1];
            for (const auto& choice : choices.all()) {
                if (choices.allows(choice, source)) {
                    samples.push_back(choices.target(choice, source));
                }
            }
        }
        state -= chunk.keys.size();
    }
    std::ranges::sort(samples);
    std::vector<Pattern> bounds{0};
    for (std::size_t index = samples_per_task; index < samples.size(); index += samples_per_task) {
        if (samples[index] != bounds.back()) {
            bounds.push_back(samples[index]);
        }
    }
    bounds.push_back(Frontier::pattern_end);
    return bounds;
}

template <class Frontier>
class Targets {
public:
    using Pattern = typename Frontier::Pattern;
    using Choices = typename Frontier::Choices;

    /// Calls `visit(target, sources)` for each target from `low` up to `high`, in ascending order.
    template <class Visit>
    void for_each(const Layer<Frontier>& layer, const Choices& choices, Pattern low, Pattern high,
                  const Visit& visit) {
        arrivals_.clear();
        run_ends_.clear();
        for (std::size_t choice = 0; choice < choices.all().size(); ++choice) {
            collect(layer, choices, choice, low, high);
        }
        merge_runs();
        for (std::size_t index = 0; index < arrivals_.size();) {
            const Pattern target = arrivals_[index].target;
            sources_.clear();
            for (; index < arrivals_.size() && arrivals_[index].target == target; ++index) {
                const Arrival& arrival = arrivals_[index];
                sources_.push_back({layer.chunks[arrival.chunk].bucket(arrival.bucket, layer.limbs),
                                    &choices.all()[arrival.choice]});
            }
            visit(target, sources_);
        }
    }

private:
    struct Arrival {
        Pattern target;
        std::uint32_t bucket;
        std::uint32_t chunk : 24;
        std::uint32_t choice : 8;
    };

    void collect(const Layer<Frontier>& layer, const Choices& choices, std::size_t index,
                 Pattern low, Pattern high) {
        const auto choice = choices.all()[index];
        const auto first = layer.lower_bound(choices.least_source(choice, low));
        const auto last = layer.lower_bound(choices.least_source(choice, high));
        for (std::size_t chunk = first.chunk; chunk <= last.chunk && chunk < layer.chunks.size();
             ++chunk) {
            const std::vector<Pattern>& patterns = layer.chunks[chunk].patterns;
            const std::size_t end = chunk == last.chunk ? last.bucket : patterns.size();
            for (std::size_t bucket = chunk == first.chunk ? first.bucket : 0; bucket < end;
                 ++bucket) {
                if (choices.allows(choice, patterns[bucket])) {
                    arrivals_.push_back({choices.target(choice, patterns[bucket]),
                                         static_cast<std::uint32_t>(bucket),
                                         static_cast<std::uint32_t>(chunk) & 0xFFFFFFU,
                                         static_cast<std::uint8_t>(index)});
                }
            }
        }
        if (arrivals_.size() > (run_ends_.empty() ? 0 : run_ends_.back())) {
            run_ends_.push_back(arrivals_.size());
        }
    }

    void merge_runs() {
        merged_.resize(arrivals_.size());
        while (run_ends_.size() > 1) {
            std::size_t begin = 0;
            std::size_t runs = 0;
            for (std::size_t run = 0; run < run_ends_.size(); run += 2) {
                const Arrival* middle = arrivals_.data() + run_ends_[run];
                const std::size_t end = run_ends_[std::min(run + 1, run_ends_.size() - 1)];
                std::merge<const Arrival*, const Arrival*>(
                    arrivals_.data() + begin, middle, middle, arrivals_.data() + end,
                    merged_.data() + begin, [](const Arrival& left, const Arrival& right) {
                        return left.target < right.target;
                    });
                run_ends_[runs++] = begin = end;
            }
            run_ends_.resize(runs);
            arrivals_.swap(merged_);
        }
    }

    std::vector<Arrival> arrivals_;
    std::vector<Arrival> merged_;
    std::vector<std::size_t> run_ends_;
    std::vector<Source<Frontier>> sources_;
};

}  // namespace knightgraph::counting
