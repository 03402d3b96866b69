// A tour of the first L columns is a cycle in the longest board that uses all their squares and no
// other. So the sweep lets a cycle close when its pattern says just that, as Knuth's DYNAHAM does.

#include "analysis/counting/tours/strip.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/kinds/set_count.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/cycle_count.hpp"
#include "analysis/counting/tours/harvest.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::counting {
namespace {

/// An order of the places in a column: each time, the first square that brings the fewest new
/// squares to the frontier. For a knight that is every second row, and it saves a slot.
std::vector<std::size_t> order_in_column(const TourStrip& strip, const CompactGraph& moves,
                                         std::span<const Vertex> squares) {
    const std::size_t before = std::min(strip.reach, strip.lengths.back() - 1) * strip.column_size;
    std::vector<bool> reached(squares.size());
    const auto sweep = [&](Vertex square) {
        reached[square] = true;
        for (const Vertex next : moves.neighbors(square)) {
            reached[next] = true;
        }
    };
    std::ranges::for_each(squares.first(before), sweep);
    std::vector<std::size_t> order(strip.column_size);
    std::iota(order.begin(), order.end(), 0);
    for (auto rest = order.begin(); rest != order.end(); ++rest) {
        const auto best = std::ranges::min_element(rest, order.end(), {}, [&](std::size_t place) {
            return std::ranges::count_if(moves.neighbors(squares[before + place]),
                                         [&](Vertex next) { return !reached[next]; });
        });
        std::rotate(rest, best, best + 1);
        sweep(squares[before + *rest]);
    }
    return order;
}

/// The squares column by column.
struct StripOrder {
    StripOrder(const TourStrip& strip, const Graph& graph, const CompactGraph& moves)
        : places(graph.vertex_count()) {
        const std::vector<Vertex> plain = order_along(graph, strip.axis);
        const std::vector<std::size_t> in_column = order_in_column(strip, moves, plain);
        for (std::size_t first = 0; first < plain.size(); first += strip.column_size) {
            for (const std::size_t place : in_column) {
                places[plain[first + place]] = squares.size();
                squares.push_back(plain[first + place]);
            }
        }
    }

    /// The apex belongs to every board, as the first square does.
    [[nodiscard]] std::size_t place(Vertex vertex) const {
        return vertex < places.size() ? places[vertex] : 0;
    }

    std::vector<Vertex> squares;
    std::vector<std::size_t> places;
};

/// Looks at the states shortly before each length is reached. From one length to the next they are
/// multiplied by one matrix, and each count is one linear form of them. So once a length brings no
/// new state, those seen so far are all that there will ever be.
class TransferWatch {
public:
    TransferWatch(const TourStrip& strip, const StripOrder& order, const Network& network)
        : strip_(strip), order_(order) {
        const std::vector<std::size_t>& lengths = strip.lengths;
        for (std::size_t index = 2; index < lengths.size(); ++index) {
            watching_ &= lengths[index] - lengths[index - 1] == lengths[1] - lengths[0];
        }
        const std::size_t last_end =
            std::max(order.place(network.start.value_or(0)), order.place(network.end.value_or(0)));
        while (from_ < lengths.size() &&
               lengths[from_] <= strip.reach + 1 + (last_end / strip.column_size)) {
            ++from_;
        }
        next_ = from_;
    }

    [[nodiscard]] bool is_watching() const { return watching_ && next_ < strip_.lengths.size(); }

    /// To be called after every step, with the number of squares that are swept.
    template <class Frontier>
    void look(const Layer<Frontier>& layer, const Planner& planner, std::size_t swept,
              std::optional<TransferBound>& bound) {
        constexpr std::size_t most_states = 100'000;
        if (swept != (strip_.lengths[next_] - strip_.reach - 1) * strip_.column_size) {
            watching_ = layer.states <= 2 * most_states;
            return;
        }
        const std::size_t known = states_.size();
        watching_ = layer.states <= most_states && known <= most_states;
        for (const Chunk<Frontier>& chunk : layer.chunks) {
            for (std::size_t index = 0; watching_ && index < chunk.patterns.size(); ++index) {
                note(chunk.patterns[index], chunk.bucket(index, layer.limbs), layer.limbs, planner,
                     swept);
            }
        }
        if (watching_ && next_ > from_ && states_.size() == known) {
            bound = {known, from_};
            watching_ = false;
        }
        ++next_;
    }

private:
    /// A state is known by where its squares lie beyond the swept ones, not by their slots.
    template <class Frontier>
    void note(typename Frontier::Pattern pattern, const Bucket<Frontier>& bucket, std::size_t limbs,
              const Planner& planner, std::size_t swept) {
        const auto name = [&](Slot slot) {
            const std::size_t place = order_.place(planner.holder(slot));
            return static_cast<std::uint32_t>(place == 0 ? 0 : place + 1 - swept);
        };
        for (std::size_t index = 0; index < bucket.size; ++index) {
            if (std::ranges::all_of(std::span(bucket.counts + (index * limbs), limbs),
                                    std::logical_not<>())) {
                continue;
            }
            std::vector<std::pair<std::uint32_t, std::uint32_t>> state;
            for (Slot slot = 0; (pattern >> (2 * slot)) != 0; ++slot) {
                if (((pattern >> (2 * slot)) & 3U) != 0) {
                    state.emplace_back(name(slot), name(bucket.keys[index].mate(slot)));
                }
            }
            std::ranges::sort(state);
            states_.insert(std::move(state));
        }
    }

    const TourStrip& strip_;
    const StripOrder& order_;
    bool watching_ = true;
    std::size_t from_ = 0;
    std::size_t next_ = 0;
    std::set<std::vector<std::pair<std::uint32_t, std::uint32_t>>> states_;
};

template <class Frontier>
class StripSweep {
public:
    StripSweep(const TourStrip& strip, const StripOrder& order, const Network& network,
               const Schedule& schedule, Resources& resources)
        : strip_(strip),
          order_(order),
          network_(network),
          schedule_(schedule),
          resources_(resources),
          planner_(network),
          sweeper_(resources, default_task_states) {}

    /// Sweeps only until the states repeat, or are too many to list.
    std::optional<TransferBound> find_transfer_bound() {
        std::optional<TransferBound> bound;
        std::vector<BigNumber> sums(strip_.lengths.size());
        auto layer = Layer<Frontier>::initial(resources_);
        for (TransferWatch watch(strip_, order_, network_); watch.is_watching();) {
            resources_.budget.check();
            advance(layer, planned_, sums);
            watch.look(layer, planner_, swept_, bound);
        }
        return bound;
    }

    void count(std::vector<BigNumber>& counts) {
        std::vector<BigNumber> sums(strip_.lengths.size());
        const Journal::Entry entry = keep_numbers(resources_.journal, sums);
        run_sweep<Frontier>(resources_, schedule_.size(), "counting tours",
                            [&](Layer<Frontier>& layer, std::size_t group) {
                                advance(layer, group, sums);
                                while (counts.size() < finished_) {
                                    counts.push_back(sums.at(counts.size()));
                                }
                                return group + 1;
                            });
    }

private:
    [[nodiscard]] std::size_t squares_of(std::size_t board) const {
        return strip_.lengths[board] * strip_.column_size;
    }

    /// Takes one step, and adds the cycles that closed to the sums of their boards.
    void advance(Layer<Frontier>& layer, std::size_t group, std::vector<BigNumber>& sums) {
        while (planned_ < group) {
            plan_next();
        }
        std::size_t board = finished_;
        const typename Frontier::Choices choices(plan_next());
        sweeper_.replace(layer, choices);
        for (const auto whole : choices.wholes()) {
            if (layer.find(whole).size > 0) {
                const auto [chunk, bucket] = layer.lower_bound(whole);
                sums.at(board) += harvest(layer.chunks[chunk], bucket, layer.limbs);
            }
            ++board;
        }
    }

    /// Every unfinished board whose squares have all reached the frontier may be closed.
    Step plan_next() {
        const std::span<const Move> moves = schedule_[planned_++];
        Step step = planner_.plan(moves);
        while (entered_ < order_.squares.size() && planner_.has_entered(order_.squares[entered_])) {
            ++entered_;
        }
        step.wholes.clear();
        for (std::size_t board = finished_;
             board < strip_.lengths.size() && squares_of(board) <= entered_; ++board) {
            std::uint64_t& slots = step.wholes.emplace_back();
            for (std::uint64_t rest = step.held; rest != 0; rest &= rest - 1) {
                const auto slot = static_cast<Slot>(std::countr_zero(rest));
                if (order_.place(planner_.holder(slot)) < squares_of(board)) {
                    slots |= std::uint64_t{1} << slot;
                }
            }
        }
        // A square's last move is its loop.
        if (moves.back().use == Use::none && ++swept_ == squares_of(finished_)) {
            ++finished_;
        }
        return step;
    }

    const TourStrip& strip_;
    const StripOrder& order_;
    const Network& network_;
    const Schedule& schedule_;
    Resources& resources_;
    Planner planner_;
    Sweeper<Frontier> sweeper_;
    std::size_t planned_ = 0;   // Steps.
    std::size_t entered_ = 0;   // The first squares, all of which have reached the frontier.
    std::size_t swept_ = 0;     // Squares.
    std::size_t finished_ = 0;  // Boards.
};

}  // namespace

std::optional<TourStrip> tour_strip_of(std::span<const Graph> graphs) {
    // A shorter board is better cut in half than swept.
    constexpr Coordinate least_excess = 4;
    const std::optional<std::size_t> along = strip_axis(graphs);
    if (!along) {
        return std::nullopt;
    }
    const Graph& longest = graphs.back();
    const std::vector<Coordinate>& sizes = longest.board().sizes();
    TourStrip strip;
    strip.axis = *along;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        if (axis != strip.axis && sizes[axis] + least_excess > sizes[strip.axis]) {
            return std::nullopt;
        }
    }
    for (const Graph& graph : graphs) {
        strip.lengths.push_back(static_cast<std::size_t>(graph.board().sizes()[strip.axis]));
    }
    strip.column_size = longest.vertex_count() / strip.lengths.back();
    for (const Offset& leap : longest.piece().leap_vectors(sizes.size())) {
        strip.reach = std::max<std::size_t>(strip.reach, std::max<Coordinate>(leap[strip.axis], 0));
    }
    return strip;
}

void count_along_strip(const TourStrip& strip, const Graph& longest, Network network,
                       Resources& resources, StripCounts& result) {
    // Near the far end a square runs out of moves early, which must not rule out a shorter board.
    network.loops = Use::none;
    if (network.open && facts(longest).changes_color && strip.column_size % 2 == 0) {
        for (Vertex vertex = 0; vertex < network.apex(); ++vertex) {
            Coordinate sum = 0;
            for (const Square square = longest.square(vertex);
                 const auto part : square.coordinates()) {
                sum += part;
            }
            network.colors.push_back(static_cast<std::uint8_t>(sum % 2));
        }
    }
    const StripOrder order(strip, longest, network.squares);
    Schedule schedule;
    schedule.add_squares(network, order.squares);
    if (const std::size_t width = schedule.width(network); width <= most_sweep_slots) {
        with_frontier(width, [&]<class Frontier>(Frontier) {
            using Sweep = StripSweep<Frontier>;
            if (result.counts.size() < strip.lengths.size()) {
                Sweep(strip, order, network, schedule, resources).count(result.counts);
            }
            result.transfer =
                Sweep(strip, order, network, schedule, resources).find_transfer_bound();
        });
    }
}

}  // namespace knightgraph::counting
