// The states are those of `ParetoSweep`: the rows that are left, each set at its least cost. Read
// backwards, a state says "at least f of the columns that meet these rows are chosen", which holds
// for every cover. Its first row has a column c in the cover, and the state that choosing c leads
// to says that f - 1 columns other than c are chosen. The sum of those statements, over every c,
// and of the row, rounds up to the statement about f. A state with fewer rows may stand in for one.
//
// Unlike `ParetoSweep` it must keep every arc, and can skip no stretch that repeats.
#include "analysis/set_cover/certificate/cut_sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/set_cover/model/allowance.hpp"
#include "analysis/set_cover/sweep/agenda.hpp"
#include "analysis/set_cover/sweep/superset_index.hpp"

namespace knightgraph::set_cover {
namespace {

/// Cuts by their numbers, each made from earlier ones. Number 0 says nothing.
class CutList {
public:
    CutList() { sources_.close(); }

    [[nodiscard]] Weight bound(Index cut) const { return bounds_[cut]; }

    /// A cut that demands `needed` columns, given `sources` that demand one fewer at least.
    Index reach(Weight needed, Row row, std::span<const Index> sources) {
        const auto bound_of = [this](Index cut) { return bounds_[cut]; };
        if (needed <= 0) {
            return 0;
        }
        if (const Index best = std::ranges::max(sources, {}, bound_of); bound(best) >= needed) {
            return best;
        }
        assert(bound(std::ranges::min(sources, {}, bound_of)) == needed - 1);
        sources_.add(needed > 1 ? sources : std::span<const Index>{});
        sources_.close_as_set();
        rows_.push_back(row);
        bounds_.push_back(needed);
        return sources_.size() - 1;
    }

    /// The cuts that `last` rests on.
    [[nodiscard]] Evidence evidence(Index last) const {
        // By cut, the oldest that it or a later one uses; `no_index` for a cut that is not needed.
        std::vector<Index> oldest(last + 1, no_index);
        oldest[last] = last;
        for (Index cut = last, least = last; cut > 0; --cut) {
            if (oldest[cut] != no_index) {
                oldest[cut] = least = std::min(least, cut);
                for (const Index source : sources_[cut]) {
                    oldest[source] = source;
                    least = std::min(least, source);
                }
            }
        }
        constexpr Index forgotten_at_once = 256;
        Evidence evidence{Evidence::Kind::cuts, bound(last)};
        StepWriter steps(evidence.steps);
        std::vector<Index> places(last + 1);
        for (Index cut = 1, place = 0, forgotten = 0; cut <= last; ++cut) {
            if (oldest[cut] == no_index) {
                continue;
            }
            places[cut] = place++;
            steps.put(index_of(rows_[cut]));
            steps.put(sources_[cut].size());
            for (const Index source : sources_[cut]) {
                steps.put(places[cut] - places[source]);
            }
            const Index unused = place % forgotten_at_once == 0 ? places[oldest[cut]] : forgotten;
            steps.put(unused - std::exchange(forgotten, unused));
        }
        return evidence;
    }

private:
    CompressedRows sources_;
    std::vector<Row> rows_{Row{}};
    std::vector<Weight> bounds_{0};
};

class RowSweep final : public CutSweep {
public:
    /// A bit for each place of the agenda, from the present one at the top.
    using Covered = __uint128_t;
    static constexpr Index bits = 128;

    RowSweep(const Problem& problem, Agenda agenda)
        : problem_(problem), agenda_(std::move(agenda)) {}

    Ticks advance(double most_bytes, Budget& budget) override {
        const Ticks before = work_;
        const auto states = static_cast<double>(front_.size());
        const auto moves = static_cast<double>(problem_.columns_of(row_at(place())).size());
        const double steps_left = agenda_.size() - place();
        gave_up_ = stored_bytes_ + steps_left * last_bytes_ + states * moves * sizeof(State) >
                       most_bytes ||
                   !take_step(budget);
        ticks_per_state_ = static_cast<double>(work_ - before) / states;
        return work_ - before;
    }

    [[nodiscard]] bool finished() const override { return gave_up_ || place() == agenda_.size(); }
    [[nodiscard]] double forecast() const override {
        return static_cast<double>(work_) +
               ticks_per_state_ * static_cast<double>(front_.size()) * (agenda_.size() - place());
    }

    [[nodiscard]] std::optional<Optimum> optimum() const override {
        if (gave_up_) {
            return std::nullopt;
        }
        return Optimum{cheapest_cover(), cuts()};
    }

private:
    struct State {
        Covered covered = 0;
        Index cost = 0;
        Index arc = 0;  ///< that leads to it
    };

    struct Layer {
        std::vector<Index> costs;    ///< by state
        std::vector<Index> starts;   ///< by state, its first arc, and then the end of the last
        std::vector<Index> heads;    ///< by arc, the state of the next layer that stands in
        std::vector<Index> origins;  ///< by state of the next layer, its own arc
        std::vector<bool> chooses;   ///< by state, whether the row is still to be covered
    };

    [[nodiscard]] Index place() const { return static_cast<Index>(layers_.size()); }
    [[nodiscard]] Row row_at(Index place) const { return agenda_.row_at(place); }

    [[nodiscard]] std::vector<State> expand(Layer& layer) const {
        constexpr Covered present = Covered{1} << (bits - 1);
        std::vector<Covered> gains;
        for (const Index column : problem_.columns_of(row_at(place()))) {
            Covered& gain = gains.emplace_back();
            for (const Row row : problem_.rows_of(column)) {
                const Index other = agenda_.place_of_row(row);
                gain |= other < place() ? 0 : present >> (other - place());
            }
        }
        std::vector<State> successors;
        const auto arcs = [&] { return static_cast<Index>(successors.size()); };
        for (const State& state : front_) {
            layer.costs.push_back(state.cost);
            layer.starts.push_back(arcs());
            layer.chooses.push_back((state.covered & present) == 0);
            if (!layer.chooses.back()) {
                successors.push_back({state.covered << 1U, state.cost, arcs()});
                continue;
            }
            for (const Covered gain : gains) {
                successors.push_back({(state.covered | gain) << 1U, state.cost + 1, arcs()});
            }
        }
        layer.starts.push_back(arcs());
        return successors;
    }

    /// False if the budget ran out first.
    bool take_step(Budget& budget) {
        Layer layer;
        std::vector<State> successors = expand(layer);
        // The cheapest first, and among equals a set before its subsets.
        std::ranges::sort(successors, [](const State& one, const State& other) {
            return std::tie(one.cost, other.covered, one.arc) <
                   std::tie(other.cost, one.covered, other.arc);
        });
        work_ += 500 + 80 * successors.size();
        layer.heads.resize(successors.size());
        front_.clear();
        index_.reset(successors.size());
        Allowance allowance(std::numeric_limits<Ticks>::max(), budget);
        std::array<std::uint8_t, bits> members{};
        for (const State& state : successors) {
            std::size_t count = 0;
            for (Index low = 0; low < bits; low += 64) {
                for (auto word = static_cast<std::uint64_t>(state.covered >> low); word != 0;
                     word &= word - 1) {
                    members[count++] = static_cast<std::uint8_t>(low + std::countr_zero(word));
                }
            }
            Index& head = layer.heads[state.arc];
            head = index_.find_superset_of({members.data(), count}, work_);
            if (head == no_index) {
                head = static_cast<Index>(front_.size());
                index_.add({members.data(), count});
                front_.push_back(state);
                layer.origins.push_back(state.arc);
            }
            if (allowance.is_spent(work_)) {
                return false;
            }
        }
        // The cuts take as much again.
        last_bytes_ =
            2.0 * sizeof(Index) * static_cast<double>(successors.size() + 4 * front_.size() + 32);
        stored_bytes_ += last_bytes_;
        layers_.push_back(std::move(layer));
        return true;
    }

    [[nodiscard]] Selection cheapest_cover() const {
        Selection cover;
        for (Index present = place(), state = 0; present-- > 0;) {
            const Layer& layer = layers_[present];
            const Index arc = layer.origins[state];
            const auto next = std::ranges::upper_bound(layer.starts, arc);
            state = static_cast<Index>(next - layer.starts.begin()) - 1;
            if (layer.chooses[state]) {
                cover.push_back(problem_.columns_of(row_at(present))[arc - layer.starts[state]]);
            }
        }
        return cover;
    }

    [[nodiscard]] Evidence cuts() const {
        assert(front_.size() == 1);
        const Weight least = front_[0].cost;
        CutList list;
        std::vector<Index> later{0};  // By state of the next layer, its cut.
        std::vector<Index> sources;
        for (Index present = place(); present-- > 0;) {
            const Layer& layer = layers_[present];
            std::vector<Index> own;
            for (std::size_t state = 0; state < layer.costs.size(); ++state) {
                sources.clear();
                for (Index arc = layer.starts[state]; arc < layer.starts[state + 1]; ++arc) {
                    sources.push_back(later[layer.heads[arc]]);
                }
                own.push_back(list.reach(least - layer.costs[state], row_at(present), sources));
            }
            later = std::move(own);
        }
        return list.evidence(later.front());
    }

    const Problem& problem_;
    Agenda agenda_;
    std::vector<State> front_{State{}};
    std::vector<Layer> layers_;
    SupersetIndex<bits> index_;
    double stored_bytes_ = 0;
    double last_bytes_ = 0;
    double ticks_per_state_ = 0;
    Ticks work_ = 0;
    bool gave_up_ = false;
};

}  // namespace

std::unique_ptr<CutSweep> CutSweep::start(const Problem& problem) {
    Agenda agenda(problem);
    assert(!agenda.has_columns());
    if (agenda.bandwidth() > RowSweep::bits) {
        return nullptr;
    }
    return std::make_unique<RowSweep>(problem, std::move(agenda));
}

}  // namespace knightgraph::set_cover
