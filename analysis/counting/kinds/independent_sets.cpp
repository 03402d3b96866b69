// Independent sets. The state says which vertices ahead are blocked, which merges far more states
// than saying which vertices behind were taken.
//
// For maximal sets it also says which vertices behind are waiting: neither taken nor blocked, so
// that a neighbour ahead must be taken.

#include <algorithm>
#include <memory>
#include <vector>

#include "analysis/counting/kinds/kinds.hpp"

namespace knightgraph::counting {
namespace {

class IndependentSets final : public Kind {
public:
    IndependentSets(const Course& course, bool maximal) : course_(course), maximal_(maximal) {}

    FlagChoices step(Vertex vertex, Flags& flags, Rules& then) override {
        const FlagSet self = flags[{blocked, vertex}];
        Rule attack;
        for (const Vertex neighbor : course_.graph.neighbors(vertex)) {
            if (neighbor > vertex) {
                attack.raise |= flags[{blocked, neighbor}];
            } else {
                attack.lower |= flags.find({waiting, neighbor});
            }
        }
        FlagChoice skip;
        if (maximal_) {
            skip.rules.push_back({.off = self, .raise = flags[{waiting, vertex}]});
            simplify(vertex, attack.raise | self, flags, then);
        }
        flags.release({blocked, vertex});
        return {skip, {1, {{.on = self, .raise = rejected}, attack}}};
    }

    [[nodiscard]] Rules ending(Vertex /*last*/, const Flags& flags) const override {
        return reject_any(waiting, flags);
    }

private:
    enum Role : std::uint8_t { blocked, waiting };

    struct Waiter {
        Vertex vertex;
        FlagSet flag;
        FlagSet helpers;  ///< The flags of its neighbours ahead.
        bool affected;    ///< By this step.
    };

    /// A waiting vertex whose helpers are all blocked waits in vain. One that every free helper of
    /// another would serve need not be remembered.
    void simplify(Vertex last, const FlagSet& changed, Flags& flags, Rules& then) const {
        std::vector<Waiter> waiters;
        for (const auto& [name, bit] : flags.bits()) {
            if (name.role == waiting) {
                FlagSet helpers;
                for (const Vertex helper : course_.ahead(name.vertex, last)) {
                    helpers |= flags.find({blocked, helper});
                }
                const bool affected = name.vertex == last || helpers - changed != helpers ||
                                      course_.graph.adjacent(name.vertex, last);
                waiters.push_back({name.vertex, FlagSet::only(bit), helpers, affected});
            }
        }
        for (const Waiter& waiter : waiters) {
            if (waiter.affected) {
                then.push_back({.on = waiter.flag | waiter.helpers, .raise = rejected});
            }
            if (!waiter.helpers.any()) {
                flags.release({waiting, waiter.vertex});
            }
        }
        for (const Waiter& kept : waiters) {
            for (const Waiter& other : waiters) {
                const FlagSet unshared = kept.helpers - other.helpers;
                if (&other != &kept && unshared != kept.helpers &&
                    (kept.affected || other.vertex == last)) {
                    then.push_back({.on = kept.flag | unshared, .lower = other.flag});
                }
            }
        }
    }

    const Course& course_;
    bool maximal_;
};

}  // namespace

std::unique_ptr<Kind> independent_sets(const Course& course, bool maximal) {
    return std::make_unique<IndependentSets>(course, maximal);
}

}  // namespace knightgraph::counting
