// Dominating sets, plain and total. Each vertex makes a demand: that one of its dominators be
// taken. The state says which demands are settled. A demand is also settled when meeting another
// would meet it, and two with the same dominators left become one; so states with the same
// completions are nearly always equal.

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "analysis/counting/kinds/kinds.hpp"

namespace knightgraph::counting {
namespace {

class DominatingSets final : public Kind {
public:
    DominatingSets(const Course& course, bool total)
        : course_(course), total_(total), begun_(course.graph.vertex_count()) {}

    FlagChoices step(Vertex vertex, Flags& flags, Rules& /*then*/) override {
        for (auto& [owner, demand] : open_) {
            demand.served = demand.fresh = false;
        }
        // A graph that stops here must see the demand, and so must an isolated vertex.
        if (course_.stops.size() > 1 || course_.graph.degree(vertex) == 0) {
            begin(vertex, flags);
        }
        Rule serve;
        for (const Vertex owner : dominators(vertex)) {
            begin(owner, flags);
            if (const auto found = open_.find(owner); found != open_.end()) {
                Demand& demand = found->second;
                demand.left.erase(demand.left.begin());
                demand.served = true;
                serve.raise |= demand.settled;
            }
        }
        FlagChoice take{1, {serve}};
        FlagChoice skip;
        close_demands(vertex, flags, take.rules, skip.rules);
        settle_implied(vertex, skip.rules);
        merge_equal(vertex, flags, skip.rules);
        return {skip, take};
    }

    [[nodiscard]] Rules ending(Vertex last, const Flags& /*flags*/) const override {
        Rules rules;
        for (const auto& [owner, demand] : open_) {
            if (owner <= last) {
                rules.push_back({.off = demand.settled, .raise = rejected});
            }
        }
        return rules;
    }

private:
    struct Demand {
        std::vector<Vertex> left;  ///< Its dominators ahead.
        FlagSet settled;
        Vertex stop = 0;      ///< The first graph that makes it.
        bool fresh = true;    ///< It was begun in this step.
        bool served = false;  ///< This step's vertex dominates it.
    };

    [[nodiscard]] std::vector<Vertex> dominators(Vertex vertex) const {
        const auto neighbors = course_.graph.neighbors(vertex);
        return total_ ? std::vector(neighbors.begin(), neighbors.end())
                      : closed_neighborhood(course_, vertex);
    }

    void begin(Vertex owner, Flags& flags) {
        if (!begun_[owner]) {
            begun_[owner] = true;
            open_[owner] = {dominators(owner), flags[{0, owner}], course_.stop_after(owner)};
        }
    }

    void close_demands(Vertex vertex, Flags& flags, Rules& take, Rules& skip) {
        std::erase_if(open_, [&](const auto& entry) {
            const auto& [owner, demand] = entry;
            if (!demand.left.empty() || demand.stop > course_.stop_after(vertex)) {
                return false;
            }
            skip.push_back({.off = demand.settled, .raise = rejected});
            if (!demand.served) {
                take.push_back(skip.back());
            }
            flags.release({0, owner});
            return true;
        });
    }

    /// Whether meeting `first` meets `second`, in every graph from `stop` on.
    static bool implies(const Demand& first, const Demand& second, Vertex stop) {
        return first.left.size() <= second.left.size() &&
               first.stop <= std::max(second.stop, stop) &&
               std::ranges::includes(second.left, first.left);
    }

    // Only the implications that are new: the others have had their effect.
    void settle_implied(Vertex vertex, Rules& skip) const {
        const Vertex stop = course_.stop_after(vertex);
        for (const auto& [owner, first] : open_) {
            Rule rule{.off = first.settled};
            for (const auto& [other, second] : open_) {
                const bool is_new = (first.served && !second.served) || first.fresh || second.fresh;
                if (is_new && implies(first, second, stop) && !implies(second, first, stop)) {
                    rule.raise |= second.settled;
                }
            }
            skip.push_back(rule);
        }
    }

    // The demand that goes is a served one, so that taking the vertex leaves nothing to pass on.
    void merge_equal(Vertex vertex, Flags& flags, Rules& skip) {
        const Vertex stop = course_.stop_after(vertex);
        for (auto entry = open_.begin(); entry != open_.end();) {
            const auto is_twin = [&](const auto& other) {
                return other.first != entry->first && implies(entry->second, other.second, stop) &&
                       implies(other.second, entry->second, stop);
            };
            const auto twin =
                entry->second.served ? std::ranges::find_if(open_, is_twin) : open_.end();
            if (twin == open_.end()) {
                ++entry;
                continue;
            }
            skip.push_back({.off = entry->second.settled, .lower = twin->second.settled});
            flags.release({0, entry->first});
            entry = open_.erase(entry);
        }
    }

    const Course& course_;
    bool total_;
    std::vector<bool> begun_;
    std::map<Vertex, Demand> open_;
};

}  // namespace

std::unique_ptr<Kind> dominating_sets(const Course& course, bool total) {
    return std::make_unique<DominatingSets>(course, total);
}

}  // namespace knightgraph::counting
