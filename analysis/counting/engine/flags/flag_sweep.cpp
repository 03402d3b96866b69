#include "analysis/counting/engine/flags/flag_sweep.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <span>
#include <utility>

#include "analysis/counting/engine/flags/flag_folds.hpp"
#include "analysis/counting/engine/flags/flag_join.hpp"
#include "analysis/counting/engine/flags/flag_parts.hpp"
#include "analysis/counting/engine/sweep_loop.hpp"
#include "src/core/limits/parallel.hpp"

namespace knightgraph::counting {
namespace {

// A part has a bucket in every chunk, so more chunks would make the buckets tiny.
constexpr std::size_t most_flag_chunks = 128;
constexpr std::size_t least_parts_of_a_chunk = 8;
constexpr std::size_t most_stage_steps = 12;

template <std::size_t Words>
class FlagSweeper {
public:
    FlagSweeper(const Course& course, const KindFactory& kind, const FlagSweepOptions& options,
                Resources& resources, Findings& findings)
        : course_(course),
          options_(options),
          resources_(resources),
          findings_(findings),
          planner_(course, kind),
          far_half_(resources) {
        for (unsigned worker = 0; worker < resources.budget.threads(); ++worker) {
            workers_.emplace_back(resources);
        }
    }

    void run() {
        const Journal::Entry entry(
            resources_.journal, Fingerprint().add_all(course_.order),
            [&](PayloadReader& reader) { far_half_.append_from(reader); },
            [&](PayloadWriter& writer) { far_half_.write(writer); });
        // Reading off the last count is a step too, so that a checkpoint is of use until it is
        // done.
        const std::size_t steps = course_.steps();
        run_sweep<Frontier>(resources_, steps + 1, options_.task,
                            [&](States& layer, std::size_t step) {
                                arrive(layer, step);
                                return step == steps ? step + 1 : advance(layer, step);
                            });
    }

private:
    using Frontier = FlagFrontier<Words>;
    using Key = FlagBits<Words>;
    using States = Layer<Frontier>;

    const FlagStep& upcoming(std::size_t index) {
        while (upcoming_.size() <= index) {
            upcoming_.push_back(planner_.next());
        }
        return upcoming_[index];
    }

    /// Brings the plan up to the layer, and reads off the count if this is a new stop.
    void arrive(States& layer, std::size_t step) {
        for (; passed_ < step; ++passed_) {
            upcoming(0);
            previous_ = std::move(upcoming_.front());
            upcoming_.pop_front();
        }
        if (course_.band && step == course_.band->first) {
            keep_far_half(layer);
        } else if (course_.band && step == course_.band->end && findings_.counts.empty()) {
            findings_.counts.push_back(join(layer));
        }
        const std::size_t stop = findings_.counts.size();
        if (!previous_.ending || stop == course_.stops.size() || course_.stops[stop] != step) {
            return;
        }
        // Near the ends of the strip, the flags mean something else.
        if (options_.reach && !findings_.transfer &&
            std::min(step, course_.graph.vertex_count() - step) >= 2 * *options_.reach) {
            findings_.transfer = periods_.visit(layer, previous_, course_.stops[stop], stop);
        }
        findings_.counts.push_back(total(layer, *previous_.ending));
    }

    Terms total(const States& layer, const Rules& ending) {
        const CountShape shape = layer.shape();
        Terms sums(shape.terms, Limbs(shape.limbs + 1));
        for (const Chunk<Frontier>& chunk : layer.chunks) {
            for (std::size_t first = 0; first < chunk.keys.size(); first += batch_.capacity) {
                const std::size_t size = std::min(batch_.capacity, chunk.keys.size() - first);
                const std::size_t kept = batch_.apply(ending, {&chunk.keys[first], size});
                for (const std::size_t source : std::span(batch_.sources).first(kept)) {
                    const Limb* count = &chunk.counts[(first + source) * shape.stride()];
                    for (Limbs& sum : sums) {
                        sum.back() += add_limbs(sum.data(), count, shape.limbs);
                        count += shape.limbs;
                    }
                }
            }
        }
        return sums;
    }

    std::size_t advance(States& layer, std::size_t step) {
        // Long counts fill the cache with fewer states.
        const std::size_t part_states =
            std::max<std::size_t>(1, options_.part_states * 8 / (7 + layer.shape().stride()));
        if (!previous_.folds.empty() && layer.states > part_states) {
            const Folder<Words> folder(previous_);
            for_chunks(layer, [&](Chunk<Frontier>& chunk, unsigned) { folder.fold(chunk.keys); });
        }
        const std::size_t length = stage_length(layer, part_states);
        Stage stage{{}, options_.by_size, layer.shape(), {used_terms(layer), layer.limbs}};
        Key written;
        for (std::size_t index = 0; index < length; ++index) {
            stage.steps.push_back(upcoming(index).choices);
            stage.target.terms += options_.by_size ? 1 : 0;
            written |= Key::from(upcoming(index).written);
        }
        const std::size_t parts = (layer.states / part_states) + 1;
        regroup(layer, parts, written);
        States next = with_enough_limbs(layer.limbs, [&](std::size_t limbs) {
            stage.target.limbs = limbs;
            return take(layer, stage, parts);
        });
        growth_ =
            std::pow(static_cast<double>(next.states + 1) / static_cast<double>(layer.states + 1),
                     1.0 / static_cast<double>(length));
        layer = std::move(next);
        return step + length;
    }

    template <class Visit>
    void for_chunks(States& layer, const Visit& visit) {
        parallel_for(layer.chunks.size(), resources_.budget.threads(),
                     [&](std::size_t chunk, unsigned worker) {
                         resources_.budget.check(layer.chunks[chunk].keys.size());
                         visit(layer.chunks[chunk], worker);
                     });
    }

    /// One more than the largest size that any state has.
    static std::size_t used_terms(const States& layer) {
        const std::size_t stride = layer.shape().stride();
        std::size_t used = layer.limbs;
        for (const Chunk<Frontier>& chunk : layer.chunks) {
            for (std::size_t first = 0; used < stride && first < chunk.counts.size();
                 first += stride) {
                for (std::size_t limb = used; limb < stride; ++limb) {
                    used = chunk.counts[first + limb] == 0 ? used : limb + 1;
                }
            }
        }
        return (used + layer.limbs - 1) / layer.limbs;
    }

    /// As many steps as leave enough flags alone to part the layer finely, judging by a sample.
    std::size_t stage_length(const States& layer, std::size_t part_states) {
        if (layer.states <= part_states) {
            return 1;
        }
        const std::vector<Key> sample = sample_of(layer, part_states);
        const auto pairs = static_cast<double>(sample.size() * sample.size()) / 2;
        Key written = Key::from(upcoming(0).written);
        std::size_t length = 1;
        for (; length < most_stage_steps; ++length) {
            if (upcoming(length - 1).halts) {
                break;
            }
            written |= Key::from(upcoming(length).written);
            const double growth = std::pow(std::max(growth_, 1.0), static_cast<double>(length + 1));
            const double alike =
                static_cast<double>(layer.states) * pairs_alike(sample, written) / pairs;
            if (growth > 4 || alike * growth > 3.0 * static_cast<double>(part_states)) {
                break;
            }
        }
        return length;
    }

    /// Enough states for a few dozen pairs to lie in one part.
    static std::vector<Key> sample_of(const States& layer, std::size_t part_states) {
        const auto size = static_cast<std::uint64_t>(
            8 * std::sqrt(static_cast<double>(layer.states) / static_cast<double>(part_states)));
        std::vector<Key> sample;
        std::uint64_t random = 0;
        for (std::uint64_t draw = 0; draw < size + 32; ++draw) {
            random = (random * 6364136223846793005ULL) + 1442695040888963407ULL;
            auto place = static_cast<std::size_t>((Uint128{random} * layer.states) >> 64U);
            const Chunk<Frontier>* chunk = layer.chunks.data();
            for (; place >= chunk->keys.size(); ++chunk) {
                place -= chunk->keys.size();
            }
            sample.push_back(chunk->keys[place]);
        }
        return sample;
    }

    static double pairs_alike(std::vector<Key> sample, const Key& ignored) {
        for (Key& key : sample) {
            key = key - ignored;
        }
        std::sort(sample.begin(), sample.end());
        std::size_t pairs = 0;
        for (std::size_t index = 1, run = 0; index < sample.size(); ++index) {
            run = sample[index] == sample[index - 1] ? run + 1 : 0;
            pairs += run;
        }
        return static_cast<double>(pairs);
    }

    static std::size_t tasks_for(std::size_t parts) {
        return std::clamp<std::size_t>(parts / least_parts_of_a_chunk, 1, most_flag_chunks);
    }

    /// The layer after the stage, or nothing if a count does not fit.
    std::optional<States> take(const States& layer, const Stage& stage, std::size_t parts) {
        if (const std::size_t tasks = remote_tasks(resources_, layer.states); tasks > 1) {
            return gather_remotely<Frontier>(resources_, TaskKind::flag_stage, tasks, stage.target,
                                             [&](std::size_t task, PayloadWriter& writer) {
                                                 write_stage_task(writer, stage, layer,
                                                                  task * parts / tasks,
                                                                  (task + 1) * parts / tasks);
                                             });
        }
        const std::size_t tasks = tasks_for(parts);
        return gather_layer<Frontier>(resources_, tasks, stage.target,
                                      [&](std::size_t task, unsigned index, MemoryShare& memory) {
                                          StageWorker<Words>& worker = workers_[index];
                                          worker.reset(stage);
                                          std::size_t part = task * parts / tasks;
                                          for (PartReader reader(layer, part);
                                               part < (task + 1) * parts / tasks; ++part) {
                                              worker.take_part(reader.next());
                                          }
                                          return worker.chunk(memory);
                                      });
    }

    void regroup(States& layer, std::size_t parts, const Key& ignored) {
        for_chunks(layer, [&](Chunk<Frontier>& chunk, unsigned worker) {
            workers_[worker].regroup(chunk, layer.shape().stride(), parts,
                                     [&](const Key& key) { return part_of(key - ignored, parts); });
        });
    }

    /// Keeps the states before the band as those of the far half: each by the state that it needs
    /// of the near half at the end of the band.
    void keep_far_half(const States& layer) {
        const auto& [first, end, mirror] = *course_.band;
        const auto& last_bits = upcoming(end - first - 1).bits;
        BitPermutation targets;
        for (const auto& [name, bit] : previous_.bits) {
            targets.resize(std::max(targets.size(), bit + 1));
            targets[bit] = last_bits.at({name.role, mirror[name.vertex]});
        }
        Key all;
        for (const auto& [name, bit] : last_bits) {
            all |= Key::only(bit);
        }
        const BitMover<Words> mirrored(targets);
        States half(resources_);
        half.limbs = layer.limbs;
        half.memory.claim(layer.states * (sizeof(Key) + (layer.limbs * sizeof(Limb))));
        for (Chunk<Frontier> chunk : layer.chunks) {
            for (Key& key : chunk.keys) {
                key = all - mirrored(key);
            }
            half.append(std::move(chunk));
        }
        far_half_ = std::move(half);
    }

    Terms join(States& near_half) {
        const std::size_t parts = (far_half_.states / options_.part_states) + 1;
        regroup(far_half_, parts, {});
        regroup(near_half, parts, {});
        const std::size_t tasks = tasks_for(parts);
        std::vector<Limbs> sums(tasks);
        parallel_for(tasks, resources_.budget.threads(), [&](std::size_t task, unsigned) {
            FlagJoin<Words> join(far_half_.limbs, near_half.limbs);
            std::size_t part = task * parts / tasks;
            PartReader far_parts(far_half_, part);
            for (PartReader near_parts(near_half, part); part < (task + 1) * parts / tasks;
                 ++part) {
                resources_.budget.check(options_.part_states);
                join.add(far_parts.next(), near_parts.next());
            }
            sums[task] = join.sum();
        });
        for (std::size_t task = 1; task < tasks; ++task) {
            add_limbs(sums[0].data(), sums[task].data(), sums[0].size());
        }
        return {sums[0]};
    }

    RuleBatch<Words> batch_;
    const Course& course_;
    const FlagSweepOptions& options_;
    Resources& resources_;
    Findings& findings_;
    FlagPlanner planner_;
    States far_half_;
    std::size_t passed_ = 0;  // The steps before `upcoming_`, of which `previous_` is the last.
    FlagStep previous_;
    std::deque<FlagStep> upcoming_;
    std::deque<StageWorker<Words>> workers_;
    PeriodFinder<Words> periods_;
    double growth_ = 1;  // Of the states at each step, lately.
};

}  // namespace

void run_flag_task(PayloadReader& task, PayloadWriter& result, Resources& resources) {
    with_enough_words(task.get<std::uint64_t>(), [&](auto words) {
        run_stage_task<decltype(words)::value>(task, result, resources);
    });
}

void sweep_flags(const Course& course, const KindFactory& kind, std::size_t flags,
                 const FlagSweepOptions& options, Resources& resources, Findings& findings) {
    with_enough_words(flags, [&](auto words) {
        FlagSweeper<decltype(words)::value>(course, kind, options, resources, findings).run();
    });
}

}  // namespace knightgraph::counting
