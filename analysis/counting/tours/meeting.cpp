// Meeting in the middle. A sweep has the most states halfway across the board, so each half is
// swept only as far as the separator. A tour is then a state of each half, such that every square
// of the separator has two moves in all, and the paths make one cycle.
//
// Patterns that a symmetry relates have as many tours, so one of each orbit is joined.

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/bucket_join.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/counting/tours/tour_tasks.hpp"

namespace knightgraph::counting {
namespace {

using Pattern = NarrowFrontier::Pattern;
using Table = Layer<NarrowFrontier>;
using NarrowSource = Source<NarrowFrontier>;

/// Moves the digits of a pattern to other slots, a byte at a time.
class PatternMap {
public:
    /// With `complement`, the image has the moves that the pattern still lacks.
    PatternMap(std::span<const Slot> sources, std::span<const Slot> targets, bool complement) {
        for (std::size_t index = 0; index < sources.size(); ++index) {
            for (unsigned byte = 0; byte < 256; ++byte) {
                const unsigned degree = (byte >> (2 * (sources[index] % 4))) & 3U;
                tables_[sources[index] / 4][byte] |=
                    digit_at<Pattern>(targets[index], complement ? (2 - degree) & 3U : degree);
            }
        }
    }

    [[nodiscard]] Pattern operator()(Pattern pattern) const {
        Pattern image = 0;
        for (const auto& table : tables_) {
            image |= table[pattern & 0xFFU];
            pattern >>= 8U;
        }
        return image;
    }

private:
    std::array<std::array<Pattern, 256>, NarrowFrontier::Key::slots / 4> tables_{};
};

/// A half that has been swept, with the moves that are still to apply.
struct ReadyHalf {
    const Table& table;
    std::vector<Slot> slots;  ///< Of the separator.
    Choices<Pattern> choices;
};

Planner pinned_planner(const Network& network, const Half& half) {
    Planner planner(network);
    for (const Vertex vertex : half.separator) {
        planner.pin(vertex);
    }
    return planner;
}

ReadyHalf ready(const Table& table, const Half& half, Planner planner) {
    std::vector<Slot> slots;
    slots.reserve(half.separator.size());
    for (const Vertex vertex : half.separator) {
        slots.push_back(planner.slot_of(vertex));
    }
    return {table, std::move(slots), Choices<Pattern>(planner.plan(half.on_demand))};
}

/// Whether all the counts together fit in one limb, even when every choice repeats each of them.
bool has_small_counts(const Table& table) {
    Uint128 total = 0;
    for (const auto& chunk : table.chunks) {
        total = std::accumulate(chunk.counts.begin(), chunk.counts.end(), total);
    }
    return table.limbs == 1 && total >> (64 - most_links) == 0;
}

/// How far the join has come.
struct JoinProgress {
    std::uint64_t tasks = 0;
    Uint128 total = 0;
};

class Meeting {
public:
    Meeting(ReadyHalf first, ReadyHalf second, std::span<const CutSymmetry> symmetries)
        : first_(std::move(first)),
          second_(std::move(second)),
          to_second_(first_.slots, second_.slots, true),
          contractions_(static_cast<unsigned>(first_.slots.size())) {
        for (const CutSymmetry& symmetry : symmetries) {
            std::vector<Slot> targets;
            targets.reserve(symmetry.image.size());
            for (const std::size_t position : symmetry.image) {
                targets.push_back(first_.slots[position]);
            }
            symmetries_.emplace_back(first_.slots, targets, symmetry.swaps_halves);
        }
    }

    void count(Resources& resources, std::size_t task_states, JoinShare share,
               JoinProgress& progress) const {
        std::deque<Worker> workers;
        for (unsigned worker = 0; worker < resources.budget.threads(); ++worker) {
            workers.emplace_back(contractions_, resources);
        }
        const std::vector<Pattern> bounds = task_bounds(first_.table, first_.choices, task_states);
        const std::size_t tasks = bounds.size() - 1;
        // A checkpoint may be saved between batches.
        const std::size_t batch =
            resources.journal.is_open() ? std::size_t{8} * resources.budget.threads() : tasks;
        while (progress.tasks < tasks) {
            const std::size_t size = std::min<std::size_t>(batch, tasks - progress.tasks);
            parallel_for(size, resources.budget.threads(), [&](std::size_t offset, unsigned index) {
                const std::size_t task = progress.tasks + offset;
                if (task % share.count != share.index) {
                    return;
                }
                resources.budget.check();
                resources.budget.report("joining the halves",
                                        static_cast<double>(task) / static_cast<double>(tasks));
                Worker& worker = workers[index];
                worker.targets.for_each(
                    first_.table, first_.choices, bounds[task], bounds[task + 1],
                    [&](Pattern pattern, std::span<const NarrowSource> sources) {
                        join(pattern, sources, worker);
                    });
            });
            for (Worker& worker : workers) {
                progress.total += std::exchange(worker.total, 0);
            }
            progress.tasks += size;
            resources.journal.save_if_due();
        }
    }

private:
    struct alignas(64) Worker {
        Worker(const Contractions& contractions, Resources& resources)
            : join(contractions, resources) {}

        Targets<NarrowFrontier> targets;
        BucketJoin join;
        std::vector<NarrowSource> second_sources;
        Uint128 total = 0;
    };

    /// The size of the pattern's orbit if it is the least of it, and otherwise 0.
    [[nodiscard]] std::size_t orbit_weight(Pattern pattern) const {
        std::size_t fixing = 0;
        for (const PatternMap& symmetry : symmetries_) {
            const Pattern image = symmetry(pattern);
            if (image < pattern) {
                return 0;
            }
            fixing += image == pattern ? 1 : 0;
        }
        return symmetries_.size() / std::max<std::size_t>(fixing, 1);
    }

    void find_second_sources(Pattern target, std::vector<NarrowSource>& sources) const {
        sources.clear();
        for (const Choice<Pattern>& choice : second_.choices.all()) {
            // A subtraction that borrows leaves a digit that the choice forbids.
            const Pattern source = target - choice.added;
            if (second_.choices.allows(choice, source)) {
                if (const auto bucket = second_.table.find(source); bucket.size > 0) {
                    bucket.prefetch();
                    sources.push_back({bucket, &choice});
                }
            }
        }
    }

    void join(Pattern pattern, std::span<const NarrowSource> sources, Worker& worker) const {
        const std::size_t weight = orbit_weight(pattern);
        if (weight == 0) {
            return;
        }
        for (const NarrowSource& source : sources) {
            source.bucket.prefetch();
        }
        find_second_sources(to_second_(pattern), worker.second_sources);
        JoinSide first{sources};
        JoinSide second{worker.second_sources};
        unsigned points = 0;
        for (std::size_t position = 0; position < first_.slots.size(); ++position) {
            first.ends[points] = first_.slots[position];
            second.ends[points] = second_.slots[position];
            points += (pattern >> (2 * first_.slots[position])) & 1U;
        }
        if (points > 0 && !second.sources.empty()) {
            worker.total += weight * worker.join.count(first, second, points);
        }
    }

    ReadyHalf first_;
    ReadyHalf second_;
    PatternMap to_second_;
    std::vector<PatternMap> symmetries_;
    Contractions contractions_;
};

}  // namespace

std::optional<Limbs> count_by_meeting(const Network& network, const Halves& halves,
                                      Resources& resources, std::size_t task_states,
                                      JoinShare share) {
    const auto swept = std::span(halves.half).first(halves.share_table ? 1 : 2);
    if (halves.width(network) > most_meeting_slots) {
        return std::nullopt;
    }
    if (is_worth_meeting_remotely(halves, resources)) {
        return meet_remotely(network, halves, resources);
    }
    std::vector<Planner> planners;
    std::vector<Table> tables;
    JoinProgress progress;
    const Journal::Entry entry(
        resources.journal, Fingerprint().add("meeting"),
        [&](PayloadReader& reader) {
            progress = {reader.get<std::uint64_t>(), reader.get<Uint128>()};
            while (reader.bytes_left() > 0) {
                tables.push_back(Table::read(reader, resources));
            }
            reader.require(tables.size() <= swept.size());
        },
        [&](PayloadWriter& writer) {
            writer.put(progress.tasks);
            writer.put(progress.total);
            for (const Table& table : tables) {
                table.write(writer);
            }
        });
    for (const Half& half : swept) {
        planners.push_back(pinned_planner(network, half));
        const auto plan = steps_of<NarrowFrontier>(half.stored, planners.back());
        // A sweep of no steps keeps the names of the checkpoint's later entries.
        const bool is_saved = planners.size() <= tables.size();
        Table table = Sweeper<NarrowFrontier>(resources, task_states)
                          .run(is_saved ? 0 : half.stored.size(), plan, "sweeping half the board");
        for (std::size_t step = 0; is_saved && step < half.stored.size(); ++step) {
            plan(step);
        }
        if (!is_saved) {
            tables.push_back(std::move(table));
        }
        if (!has_small_counts(tables.back())) {
            return std::nullopt;
        }
    }
    const Meeting meeting(ready(tables.front(), halves.half[0], planners.front()),
                          ready(tables.back(), halves.half[1], planners.back()), halves.symmetries);
    resources.journal.saving_at_a_limit(
        [&] { meeting.count(resources, task_states, share, progress); });
    return Limbs{static_cast<Limb>(progress.total), static_cast<Limb>(progress.total >> 64U)};
}

}  // namespace knightgraph::counting
