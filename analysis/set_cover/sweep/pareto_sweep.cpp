// The rows are taken in order, and a column is chosen only when the row at hand is still uncovered.
// A packing has no rows, and takes or leaves each column in turn. A partial solution is known by
// its cost and its assets: the rows ahead that it has covered, and the columns ahead that it has
// left free. One that costs no less than another, and has no asset that the other lacks, is
// dropped. For knights on a strip 7 wide that leaves a thousand states of a hundred thousand.
//
// Along a strip the steps repeat, and sooner or later so does the front of states, but for a
// constant added to the costs. From then on whole periods are skipped, up to a hole or the end.
#include "analysis/set_cover/sweep/pareto_sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/set_cover/model/allowance.hpp"
#include "analysis/set_cover/sweep/agenda.hpp"
#include "analysis/set_cover/sweep/superset_index.hpp"

namespace knightgraph::set_cover {
namespace {

/// `Assets` is a word with a bit for each place of the agenda, from the present one at the top.
template <class Assets>
class ParetoSweepOver final : public ParetoSweep {
public:
    static constexpr Index bits = 8 * sizeof(Assets);

    ParetoSweepOver(const Problem& problem, Agenda agenda)
        : problem_(problem), agenda_(std::move(agenda)), front_(1) {
        for (Index place = 0; place < bits; ++place) {
            front_[0].assets |= agenda_.is_column(place) ? bit(place, 0) : 0;
        }
    }

    Ticks advance(Bounds& bounds, double most_bytes, Budget& budget) override {
        constexpr Ticks ticks_per_call = 1'000'000;
        const Ticks before = work_;
        while (!finished_ && work_ - before < ticks_per_call) {
            if (place() == agenda_.size() || front_.empty()) {
                settle(bounds);
            } else if (!skip_period()) {
                const Step step = step_at(place());
                finished_ = !fits(step, most_bytes) || !take(step, budget);
            }
        }
        return work_ - before;
    }

    [[nodiscard]] bool finished() const override { return finished_; }
    [[nodiscard]] double forecast() const override {
        return static_cast<double>(work_) +
               ticks_per_state_ * static_cast<double>(front_.size()) * steps_foreseen();
    }

private:
    struct State {
        Assets assets = 0;
        std::int32_t cost = 0;  ///< above that of the cheapest state
        Index origin = 0;       ///< the state before, times the number of moves, plus the move
    };

    struct Move {
        Assets needs = 0;
        Assets gains = 0;
        Assets loses = 0;
        std::int32_t cost = 0;
        Index column = no_index;

        [[nodiscard]] auto effect() const { return std::tuple(needs, gains, loses, cost); }
    };

    struct Step {
        std::vector<Move> moves;  ///< the first chooses nothing
        bool is_row = false;
        bool column_enters = false;  ///< at the lowest bit, afterwards

        [[nodiscard]] bool is_like(const Step& other) const {
            return is_row == other.is_row && column_enters == other.column_enters &&
                   std::ranges::equal(moves, other.moves, {}, &Move::effect, &Move::effect);
        }
    };

    /// An earlier front, which later ones are compared with, as in Brent's search for a cycle.
    struct Landmark {
        std::vector<State> front;
        Index place = 0;
        Index expiry = 0;
        Index last_skip = 0;
    };

    [[nodiscard]] Index place() const { return static_cast<Index>(layer_at_.size()); }

    [[nodiscard]] static Assets bit(Index place, Index present) {
        assert(place < present + bits);
        return place < present ? 0 : Assets{1} << (bits - 1 - (place - present));
    }

    [[nodiscard]] Move choice_of(Index column, Index present) const {
        Move move{.cost = static_cast<std::int32_t>(problem_.cost(column)), .column = column};
        move.needs = agenda_.has_columns() ? bit(agenda_.place_of_column(column), present) : 0;
        for (const Row row : problem_.rows_of(column)) {
            move.gains |= bit(agenda_.place_of_row(row), present);
        }
        for (const Index other : problem_.conflicts[column]) {
            move.loses |= bit(agenda_.place_of_column(other), present);
        }
        return move;
    }

    Step step_at(Index present) {
        Step step{{Move{}}, !agenda_.is_column(present), agenda_.is_column(present + bits)};
        if (step.is_row) {
            step.moves[0].needs = bit(present, present);
            for (const Index column : problem_.columns_of(agenda_.row_at(present))) {
                step.moves.push_back(choice_of(column, present));
            }
            std::ranges::sort(step.moves.begin() + 1, step.moves.end(), {}, [](const Move& move) {
                return std::pair(move.effect(), move.column);
            });
        } else if (problem_.goal == Goal::packing) {
            step.moves.push_back(choice_of(agenda_.column_at(present), present));
        }
        work_ += 40 * step.moves.size();
        return step;
    }

    /// A long problem is expected to repeat before its end.
    [[nodiscard]] double steps_foreseen() const {
        constexpr Index bandwidths_to_repeat = 16;
        return std::min(agenda_.size() - place(), bandwidths_to_repeat * agenda_.bandwidth());
    }

    [[nodiscard]] bool fits(const Step& step, double most_bytes) const {
        const auto states = static_cast<double>(front_.size());
        const double successors = states * static_cast<double>(step.moves.size());
        return successors < no_index && stored_bytes_ + states * steps_foreseen() * sizeof(Index) +
                                                2 * (states + successors) * sizeof(State) <=
                                            most_bytes;
    }

    /// The cheapest first, and among equals a set before its subsets.
    static bool precedes(const State& one, const State& other) {
        return std::tie(one.cost, other.assets, one.origin) <
               std::tie(other.cost, one.assets, other.origin);
    }

    /// Fills `idle_` with the successors that choose nothing, and `busy_` with the others.
    void expand(const Step& step) {
        idle_.clear();
        busy_.clear();
        const auto moves = static_cast<Index>(step.moves.size());
        for (Index from = 0; from < front_.size(); ++from) {
            const State& state = front_[from];
            const bool is_met = step.is_row && (state.assets & step.moves[0].needs) != 0;
            for (Index made = 0; made < (is_met ? 1 : moves); ++made) {
                const Move& move = step.moves[made];
                if ((move.needs & ~state.assets) == 0) {
                    const Assets assets = (state.assets | move.gains) & ~move.loses;
                    (made == 0 ? idle_ : busy_)
                        .push_back({assets << 1U | Assets{step.column_enters},
                                    state.cost + move.cost, from * moves + made});
                }
            }
        }
    }

    /// False if the budget ran out first.
    bool take(const Step& step, Budget& budget) {
        const Ticks before = work_;
        const auto states = static_cast<double>(front_.size());
        expand(step);
        const auto order = [](const State& one, const State& other) {
            return precedes(one, other);
        };
        if (!step.is_row) {
            std::ranges::sort(idle_, order);
        }
        std::ranges::sort(busy_, order);
        front_.resize(idle_.size() + busy_.size());
        std::ranges::merge(idle_, busy_, front_.begin(), order);
        work_ += 40 * front_.size();
        if (!drop_dominated(budget)) {
            return false;
        }
        layer_at_.push_back(static_cast<Index>(layers_.size()));
        std::vector<Index>& origins = layers_.emplace_back(front_.size());
        for (std::size_t kept = front_.size(); kept-- > 0;) {
            front_[kept].cost -= front_[0].cost;
            origins[kept] = front_[kept].origin;
        }
        stored_bytes_ += static_cast<double>((origins.size() + 16) * sizeof(Index));
        ticks_per_state_ = static_cast<double>(work_ - before) / states;
        return true;
    }

    bool drop_dominated(Budget& budget) {
        Assets common = ~Assets{0};
        for (const State& state : front_) {
            common &= state.assets;
        }
        index_.reset(front_.size());
        Allowance allowance(std::numeric_limits<Ticks>::max(), budget);
        std::array<std::uint8_t, bits> members{};
        std::size_t kept = 0;
        for (const State& state : front_) {
            std::size_t count = 0;
            for (Index low = 0; low < bits; low += 64) {
                for (auto word = static_cast<std::uint64_t>((state.assets & ~common) >> low);
                     word != 0; word &= word - 1) {
                    members[count++] = static_cast<std::uint8_t>(low + std::countr_zero(word));
                }
            }
            if (!index_.has_superset_of({members.data(), count}, work_)) {
                index_.add({members.data(), count});
                front_[kept++] = state;
            }
            if (allowance.is_spent(work_)) {
                return false;
            }
        }
        front_.resize(kept);
        return true;
    }

    /// If the front is as it was at the landmark, and the same steps lie ahead, they lead to it
    /// again.
    bool skip_period() {
        const Index period = place() - landmark_.place;
        const auto is_same = [](const State& one, const State& other) {
            return one.assets == other.assets && one.cost == other.cost;
        };
        bool repeats = period > 0 && place() + period <= agenda_.size() &&
                       std::ranges::equal(front_, landmark_.front, is_same);
        for (Index step = 0; repeats && step < period; ++step) {
            repeats = step_at(landmark_.place + step).is_like(step_at(place() + step));
        }
        if (repeats) {
            for (const Index end = place(); landmark_.place < end; ++landmark_.place) {
                layer_at_.push_back(layer_at_[landmark_.place]);
            }
            landmark_.expiry = landmark_.last_skip = place();
        } else if (place() >= landmark_.expiry) {
            landmark_.front = front_;
            landmark_.place = place();
            landmark_.expiry = place() + agenda_.bandwidth() + (place() - landmark_.last_skip) / 2;
        }
        return repeats;
    }

    void settle(Bounds& bounds) {
        if (!front_.empty()) {
            Selection solution;
            Index state = 0;
            for (Index present = place(); present-- > 0;) {
                const std::vector<Move> moves = step_at(present).moves;
                const Index origin = layers_[layer_at_[present]][state];
                if (origin % moves.size() != 0) {
                    solution.push_back(moves[origin % moves.size()].column);
                }
                state = origin / static_cast<Index>(moves.size());
            }
            bounds.offer(problem_, std::move(solution));
        }
        bounds.bound = bounds.cost;
        finished_ = true;
    }

    const Problem& problem_;
    Agenda agenda_;
    std::vector<State> front_;  ///< in the order of `precedes`
    std::vector<State> idle_;
    std::vector<State> busy_;
    SupersetIndex<bits> index_;
    Landmark landmark_;
    std::vector<std::vector<Index>> layers_;  ///< the origins of the states after each step taken
    std::vector<Index> layer_at_;             ///< by place; a skipped step shares an earlier layer
    double stored_bytes_ = 0;
    double ticks_per_state_ = 0;
    Ticks work_ = 0;
    bool finished_ = false;
};

}  // namespace

std::unique_ptr<ParetoSweep> ParetoSweep::start(const Problem& problem) {
    using Narrow = ParetoSweepOver<std::uint64_t>;
    using Wide = ParetoSweepOver<__uint128_t>;
    if (problem.goal == Goal::connected_cover) {
        return nullptr;
    }
    Agenda agenda(problem);
    if (agenda.bandwidth() <= Narrow::bits) {
        return std::make_unique<Narrow>(problem, std::move(agenda));
    }
    if (agenda.bandwidth() <= Wide::bits) {
        return std::make_unique<Wide>(problem, std::move(agenda));
    }
    return nullptr;
}

}  // namespace knightgraph::set_cover
