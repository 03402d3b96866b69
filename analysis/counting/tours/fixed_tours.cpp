// The tours that a motion fixes, for Burnside's lemma. Such a tour takes each move together with
// all its images, so the usual sweep counts them if those moves are tied together. Its frontier is
// then several copies of one, and has only about as many states as one copy.

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "analysis/counting/engine/sweep_order.hpp"
#include "analysis/counting/tours/cycle_count.hpp"

namespace knightgraph::counting {
namespace {

/// The squares' orbits under the powers of a motion.
struct MotionOrbits {
    explicit MotionOrbits(const Permutation& motion) : orbit_of(motion.size(), no_vertex) {
        for (Vertex first = 0; first < motion.size(); ++first) {
            std::size_t length = 0;
            for (Vertex square = first; orbit_of[square] == no_vertex; square = motion[square]) {
                orbit_of[square] = static_cast<Vertex>(firsts.size());
                ++length;
            }
            if (length > 0) {
                firsts.push_back(first);
                longest = std::max(longest, length);
            }
        }
    }

    /// A symmetry of a cycle turns it, with all orbits alike, or mirrors it and fixes two vertices
    /// at most. The apex is one of those.
    [[nodiscard]] bool can_fix_cycle(bool open) const {
        const std::size_t missing = (longest * firsts.size()) - orbit_of.size();
        return longest == 2 ? missing <= (open ? 1 : 2) : missing == 0 && !open;
    }

    std::vector<Vertex> orbit_of;
    std::vector<Vertex> firsts;
    std::size_t longest = 0;
};

/// Good orders for the graph that has a vertex for each orbit.
std::vector<std::vector<Vertex>> folded_orders(const CompactGraph& squares,
                                               const MotionOrbits& orbits, Budget& budget) {
    EdgeList list{orbits.firsts.size()};
    for (const Vertex first : orbits.firsts) {
        for (const Vertex next : squares.neighbors(first)) {
            if (orbits.orbit_of[first] < orbits.orbit_of[next]) {
                list.edges.push_back({orbits.orbit_of[first], orbits.orbit_of[next]});
            }
        }
    }
    std::ranges::sort(list.edges);
    list.edges.erase(std::unique(list.edges.begin(), list.edges.end()), list.edges.end());
    const Graph folded = make_graph(std::move(list), {}, budget.remaining());
    auto orders = sweep_orders(folded, CompactGraph(folded, budget), most_sweep_slots, budget);
    for (std::vector<Vertex>& order : orders) {
        for (Vertex& orbit : order) {
            orbit = orbits.firsts[orbit];
        }
    }
    return orders;
}

}  // namespace

std::optional<Limbs> count_fixed_by(const Permutation& motion, const Network& network,
                                    std::span<const std::vector<Vertex>> orders,
                                    Resources& resources) {
    const MotionOrbits orbits(motion);
    if (!orbits.can_fix_cycle(network.open)) {
        return Limbs{};
    }
    auto candidates = folded_orders(network.squares, orbits, resources.budget);
    candidates.insert(candidates.end(), orders.begin(), orders.end());
    std::optional<Schedule> best;
    double least_cost = 0;
    for (const std::vector<Vertex>& order : candidates) {
        Schedule schedule;
        schedule.add_squares(network, order, motion);
        double cost = 0;
        for (const std::size_t width : schedule.widths(network)) {
            cost += std::pow(3.0, static_cast<double>(width) / static_cast<double>(orbits.longest));
        }
        if (schedule.width(network) <= most_sweep_slots && (!best || cost < least_cost)) {
            best = std::move(schedule);
            least_cost = cost;
        }
    }
    return best ? std::optional(count_by_sweep(network, *best, resources)) : std::nullopt;
}

std::vector<MotionClass> conjugacy_classes(std::span<const Permutation> group, Meter& meter) {
    std::set<Permutation> left(group.begin(), group.end());
    left.erase(left.begin());  // The identity sorts first.
    std::vector<MotionClass> classes;
    while (!left.empty()) {
        MotionClass& found = classes.emplace_back(MotionClass{*left.begin()});
        Permutation conjugate(found.motion.size());
        for (const Permutation& by : group) {
            meter.check(by.size());
            for (Vertex square = 0; square < by.size(); ++square) {
                conjugate[by[square]] = by[found.motion[square]];
            }
            found.size += left.erase(conjugate);
        }
    }
    return classes;
}

}  // namespace knightgraph::counting
