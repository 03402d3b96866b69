// A sweep that keeps all its layers can be walked backwards, to the object with any given number.
// So a random number gives a tour, and each is equally likely.
//
// Covers by cycles need far fewer states than tours, since the pattern alone describes them. They
// are drawn first, until one is a single cycle. That gets rare on a long strip, whose tours are
// then drawn directly.

#include <knightgraph/random_tour.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/counting/tours/harvest.hpp"
#include "analysis/tours/search/mixing.hpp"
#include "analysis/tours/tour_search.hpp"
#include "src/core/random.hpp"

namespace knightgraph {
namespace counting {
namespace {

struct CoverFrontier : NarrowFrontier {
    struct Key {
        static bool link(Slot /*first*/, Slot /*second*/) { return true; }
        static std::uint64_t hash() { return 0; }
        friend bool operator==(const Key&, const Key&) = default;
    };
};

BigNumber random_below(const BigNumber& bound, Random& random) {
    const std::size_t bits = msb(bound) + 1;
    Limbs limbs((bits + 63) / 64);
    while (true) {
        std::ranges::generate(limbs, [&] { return random.next(); });
        limbs.back() >>= (64 * limbs.size()) - bits;
        if (BigNumber number = number_of(limbs); number < bound) {
            return number;
        }
    }
}

/// Draws from the layers of two halves. One sweep is a first half with an empty second, and only
/// that will do for states with mates.
template <class Frontier>
class Lottery {
public:
    using Pattern = typename Frontier::Pattern;

    /// Gives up, and is not `ready`, if the layers would hold more than `most_states`.
    Lottery(const Network& network, const Halves& halves, std::size_t most_states,
            Resources& resources)
        : halves_(halves), resources_(resources), most_states_(most_states) {
        stages_.push_back(
            {nullptr, {}, typename Frontier::Choices({}), Layer<Frontier>::initial(resources)});
        std::array<std::vector<Slot>, 2> slots;
        std::optional<Planner> stored;
        const Stage* table = nullptr;
        for (const std::size_t side : {0U, 1U}) {
            const Half& half = halves.half.at(side);
            if (side == 0 || !halves.share_table) {
                stored.emplace(network);
                std::ranges::for_each(half.separator, [&](Vertex vertex) { stored->pin(vertex); });
                table = sweep(half.stored, *stored, half.separator.size());
            }
            if (table == nullptr) {
                return;
            }
            Planner planner = *stored;
            for (const Vertex vertex : half.separator) {
                slots.at(side).push_back(planner.slot_of(vertex));
            }
            last_.at(side) =
                half.on_demand.empty() ? table : extend(*table, half.on_demand, planner);
        }
        pair_patterns(slots);
    }

    [[nodiscard]] bool ready() const { return !pairs_.empty(); }

    std::vector<Edge> draw(Random& random) const {
        const BigNumber ticket = random_below(pairs_.back().total, random);
        const auto& patterns =
            std::ranges::upper_bound(pairs_, ticket, {}, &PatternPair::total)->patterns;
        std::vector<Edge> moves;
        trace(last_[1], patterns[1], random, moves);
        for (Edge& move : std::span(moves).first(halves_.share_table ? moves.size() : 0)) {
            move = {halves_.flip[move.source], halves_.flip[move.target]};
        }
        trace(last_[0], patterns[0], random, moves);
        return moves;
    }

private:
    struct Stage {
        const Stage* before;
        std::span<const Move> moves;
        typename Frontier::Choices choices;
        Layer<Frontier> layer;
    };

    /// Patterns of the two halves that fit together.
    struct PatternPair {
        BigNumber total;  ///< The objects of this pair and of all before it.
        std::array<Pattern, 2> patterns;
    };

    static BigNumber count_at(const Bucket<Frontier>& bucket, std::size_t index,
                              std::size_t limbs) {
        return limbs == 1 ? BigNumber(bucket.counts[index])
                          : number_of({bucket.counts + (index * limbs), limbs});
    }

    const Stage* extend(const Stage& before, std::span<const Move> moves, Planner& planner) {
        resources_.budget.check();
        const typename Frontier::Choices choices(planner.plan(moves));
        stages_.push_back({&before, moves, choices, sweeper_.advance(before.layer, choices)});
        states_ += stages_.back().layer.states;
        return &stages_.back();
    }

    const Stage* sweep(const Schedule& schedule, Planner& planner, std::size_t pinned) {
        // The layers of one whole sweep shrink over its last steps.
        const std::size_t tail = pinned == 0 ? most_meeting_slots : 0;
        const Stage* stage = &stages_.front();
        for (std::size_t step = 0; step < schedule.size(); ++step) {
            resources_.budget.report(
                "making tables to draw from",
                static_cast<double>(step) / static_cast<double>(schedule.size()));
            stage = extend(*stage, schedule[step], planner);
            const std::size_t to_come =
                schedule.size() - std::min(schedule.size(), step + 1 + tail);
            if ((states_ + (to_come * stage->layer.states)) * (1 + (stage->layer.limbs / 3)) >
                most_states_) {
                return nullptr;
            }
        }
        return stage;
    }

    void pair_patterns(const std::array<std::vector<Slot>, 2>& slots) {
        const Layer<Frontier>& first = last_[0]->layer;
        const Layer<Frontier>& second = last_[1]->layer;
        BigNumber total;
        for (const Chunk<Frontier>& chunk : first.chunks) {
            resources_.budget.check(chunk.patterns.size());
            for (std::size_t index = 0; index < chunk.patterns.size(); ++index) {
                Pattern lacking = 0;
                for (std::size_t place = 0; place < slots[0].size(); ++place) {
                    const auto degree = (chunk.patterns[index] >> (2 * slots[0][place])) & 3U;
                    lacking |= (2 - degree) << (2 * slots[1][place]);
                }
                if (const auto other = second.find(lacking); other.size > 0) {
                    total += count_at(chunk.bucket(index, first.limbs), 0, first.limbs) *
                             count_at(other, 0, second.limbs);
                    memory_.claim(sizeof(PatternPair));
                    pairs_.push_back({total, {chunk.patterns[index], lacking}});
                }
            }
        }
    }

    struct State {
        Pattern pattern;
        typename Frontier::Key key;
        BigNumber rank;  ///< Which of the ways to reach it.
    };

    /// Goes to the state before, and returns the choice that led from there.
    static unsigned step_back(const Stage& stage, State& state) {
        const Layer<Frontier>& layer = stage.before->layer;
        for (const auto& choice : stage.choices.all()) {
            const Pattern source = stage.choices.least_source(choice, state.pattern);
            const bool leads_here = stage.choices.allows(choice, source) &&
                                    stage.choices.target(choice, source) == state.pattern;
            const auto bucket = leads_here ? layer.find(source) : Bucket<Frontier>{};
            for (std::size_t index = 0; index < bucket.size; ++index) {
                auto key = bucket.keys[index];
                if (!choice.apply(key, stage.choices.is_whole(state.pattern)) ||
                    !(key == state.key)) {
                    continue;
                }
                const BigNumber ways = count_at(bucket, index, layer.limbs);
                if (state.rank < ways) {
                    state.pattern = source;
                    state.key = bucket.keys[index];
                    return choice.taken;
                }
                state.rank -= ways;
            }
        }
        assert(false);
        return 0;
    }

    static void trace(const Stage* stage, Pattern pattern, Random& random,
                      std::vector<Edge>& moves) {
        const BigNumber ways = count_at(stage->layer.find(pattern), 0, stage->layer.limbs);
        for (State state{pattern, {}, random_below(ways, random)}; stage->before != nullptr;
             stage = stage->before) {
            const unsigned taken = step_back(*stage, state);
            for (std::size_t index = 0; index < stage->moves.size(); ++index) {
                if (((taken >> index) & 1U) != 0) {
                    moves.push_back({stage->moves[index].from, stage->moves[index].to});
                }
            }
        }
    }

    const Halves& halves_;
    Resources& resources_;
    std::size_t most_states_;
    std::size_t states_ = 0;
    Sweeper<Frontier> sweeper_{resources_, default_task_states};
    MemoryShare memory_{resources_};
    std::deque<Stage> stages_;
    std::array<const Stage*, 2> last_{};
    std::deque<PatternPair> pairs_;
};

/// The cycle of a cover, from the apex or else from the first square; empty if there are several.
tours::Path single_cycle(const Network& network, const std::vector<Edge>& cover, Budget& budget) {
    const CompactGraph links(network.size(), cover, budget);
    tours::Path cycle{network.open ? network.apex() : 0};
    for (Vertex next = links.neighbors(cycle[0])[0]; next != cycle[0];) {
        const Vertex previous = cycle.back();
        cycle.push_back(next);
        next = links.neighbors(next)[0] ^ links.neighbors(next)[1] ^ previous;
    }
    return cycle.size() == network.size() ? cycle : tours::Path{};
}

/// A cycle of the network, each as likely as any other; empty if the tables would be too large.
/// The sizes are fixed, so that a seed gives the same tour on every machine.
tours::Path uniform_cycle(const Graph& graph, const Network& network, Random& random,
                          Budget& budget) {
    constexpr Vertex most_squares = 20'000;
    constexpr std::size_t chessboard_width = 19;
    constexpr std::size_t steps_of_drawing = 400'000;
    if (graph.vertex_count() > most_squares) {
        return {};
    }
    const auto orders = sweep_orders(graph, network.squares, most_meeting_slots, budget);
    if (orders.empty()) {
        return {};
    }
    Halves whole;
    whole.half[0].stored.add_squares(network, orders.front());
    const std::size_t width = whole.half[0].stored.width(network);
    if (width > most_meeting_slots) {
        return {};
    }
    // A wider frontier fits only if it is sparse, so little is spent on finding that out.
    const std::size_t most_states = width <= chessboard_width ? 40'000'000 : 2'000'000;
    Resources resources(budget);
    {
        const std::optional<Halves> cut = best_cut(graph, network, orders, width, budget);
        const bool is_narrow = cut && cut->width(network) <= most_meeting_slots;
        const Lottery<CoverFrontier> covers(network, is_narrow ? *cut : whole, most_states,
                                            resources);
        if (!covers.ready()) {
            return {};
        }
        for (std::size_t steps = 0; steps < steps_of_drawing; steps += network.size()) {
            budget.check(network.size());
            if (tours::Path cycle = single_cycle(network, covers.draw(random), budget);
                !cycle.empty()) {
                return cycle;
            }
        }
    }
    const Lottery<NarrowFrontier> cycles(network, whole, most_states, resources);
    return cycles.ready() ? single_cycle(network, cycles.draw(random), budget) : tours::Path{};
}

/// Replaces the tour that was found with a random one.
void redraw(const Graph& graph, const TourOptions& options, Tour& tour, Budget& budget) {
    const std::optional<Vertex> end = options.end == options.start ? std::nullopt : options.end;
    // A closed tour with both ends given is a path between two neighbours.
    const bool open = !options.closed || (options.start && end);
    tours::TourSearch::require_full_memory(graph, budget, "drawing a random tour");
    const CompactGraph squares(graph, budget);
    const Network network =
        open ? tour_network(squares, true, options.start, end) : Network{squares};
    Random random(options.seed);
    tours::Path path = uniform_cycle(graph, network, random, budget);
    tour.uniform = !path.empty();
    if (path.empty()) {
        Meter meter(budget);
        const tours::Ends ends{!open, network.start.value_or(no_vertex),
                               network.end.value_or(no_vertex)};
        path = tours::mixed_tour(squares, ends, std::move(tour.vertices), random, meter);
    }
    std::erase(path, network.apex());
    if (random.below(2) == 1) {
        std::reverse(path.begin() + (open ? 0 : 1), path.end());
    }
    if (!open) {
        tours::turn_cycle(path, options.start, end);
    } else if (path.back() == options.start || path.front() == end) {
        std::ranges::reverse(path);
    }
    tour.closed = path.size() >= 3 && graph.adjacent(path.front(), path.back());
    tour.vertices = std::move(path);
}

}  // namespace
}  // namespace counting

Tour random_tour(const Graph& graph, const TourOptions& options, const Control& control) {
    if (options.method != TourMethod::automatic || options.longest || options.symmetric) {
        throw InputError(fmt::format("{} does not go with {}, {} or {}; drop one",
                                     mention("random"), mention("method"), mention("longest"),
                                     mention("symmetric")));
    }
    Budget budget(control);
    Tour tour = find_tour(graph, options, control);
    if (tour.vertices.empty()) {
        return tour;
    }
    tour.uniform = true;
    try {
        if (tour.vertices.size() > 1) {
            counting::redraw(graph, options, tour, budget);
        }
    } catch (const StoppedError& stopped) {
        Tour answer;
        answer.reason = fmt::format("There is such a tour, but the draw ended early ({}).",
                                    to_string(stopped.reason()));
        answer.stop = stopped.reason();
        return answer;
    }
    tour.reason =
        tour.uniform == true
            ? "Drawn from all such tours, each of which was equally likely."
            : "Made by many random changes to one tour; not all tours are equally likely.";
    return tour;
}

}  // namespace knightgraph
