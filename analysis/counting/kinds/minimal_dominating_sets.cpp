// Minimal dominating sets: each member has a private neighbour, a vertex that it alone dominates.
//
// The state says which vertices are covered, which members are still unproven, and for each of
// those which vertices it alone dominates so far.

#include <memory>
#include <vector>

#include "analysis/counting/kinds/kinds.hpp"

namespace knightgraph::counting {
namespace {

class MinimalDominatingSets final : public Kind {
public:
    explicit MinimalDominatingSets(const Course& course) : course_(course) {}

    FlagChoices step(Vertex vertex, Flags& flags, Rules& then) override {
        const std::vector<Vertex> around = closed_neighborhood(course_, vertex);
        FlagChoice take{1, {}};
        Rule cover{.raise = flags[{unproven, vertex}]};
        for (const Vertex target : around) {
            for (const Vertex rival : closed_neighborhood(course_, target)) {
                cover.lower |= flags.find({alone, target, rival});
            }
            const FlagSet flag = flags[{covered, target}];
            take.rules.push_back({.off = flag, .raise = flags[{alone, target, vertex}]});
            cover.raise |= flag;
        }
        take.rules.push_back(cover);
        for (const Vertex target : around) {
            if (target <= vertex && course_.ahead(target, vertex).empty()) {
                judge(target, flags, then);
                flags.release({covered, target});
                for (const Vertex member : closed_neighborhood(course_, target)) {
                    flags.release({alone, target, member});
                }
            }
        }
        reject_hopeless(vertex, cover.lower, flags, then);
        return {{}, take};
    }

    [[nodiscard]] Rules ending(Vertex last, const Flags& flags) const override {
        Rules rules;
        for (const auto& [name, bit] : flags.bits()) {
            if (name.role == covered && name.vertex <= last) {
                judge(name.vertex, flags, rules);
            }
        }
        const Rules proven = reject_any(unproven, flags);
        rules.insert(rules.end(), proven.begin(), proven.end());
        return rules;
    }

private:
    enum Role : std::uint8_t { covered, unproven, alone };

    /// The flags of the vertices that may yet be private to a member.
    [[nodiscard]] FlagSet hopes(Vertex member, const Flags& flags) const {
        FlagSet result;
        for (const Vertex target : closed_neighborhood(course_, member)) {
            result |= flags.find({alone, target, member});
        }
        return result;
    }

    /// For a vertex that will have no more dominators.
    void judge(Vertex target, const Flags& flags, Rules& rules) const {
        rules.push_back({.off = flags.find({covered, target}), .raise = rejected});
        for (const Vertex member : closed_neighborhood(course_, target)) {
            if (const FlagSet sole = flags.find({alone, target, member}); sole.any()) {
                rules.push_back(
                    {.on = sole, .lower = flags.find({unproven, member}) | hopes(member, flags)});
            }
        }
    }

    void reject_hopeless(Vertex vertex, const FlagSet& lost, Flags& flags, Rules& rules) const {
        std::vector<FlagName> decided;
        for (const auto& [name, bit] : flags.bits()) {
            if (name.role != unproven) {
                continue;
            }
            const FlagSet left = hopes(name.vertex, flags);
            const bool affected = name.vertex == vertex || !left.any() || left - lost != left;
            if (affected) {
                rules.push_back({.on = FlagSet::only(bit), .off = left, .raise = rejected});
            }
            if (!left.any()) {
                decided.push_back(name);
            }
        }
        for (const FlagName& name : decided) {
            flags.release(name);
        }
    }

    const Course& course_;
};

}  // namespace

std::unique_ptr<Kind> minimal_dominating_sets(const Course& course) {
    return std::make_unique<MinimalDominatingSets>(course);
}

}  // namespace knightgraph::counting
