// Diameter and radius by bounding (Takes and Kosters). The candidates are the vertices whose bounds
// leave room to beat the best eccentricity found; each search strikes some off, until none is left.
// Where that stops paying, the eccentricities of all candidates are found in bulk.

#include "analysis/distance/eccentricity/extremes.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/distance/eccentricity/bulk.hpp"
#include "analysis/distance/eccentricity/hard_cases.hpp"
#include "analysis/distance/eccentricity/orbit_bounds.hpp"
#include "analysis/distance/eccentricity/pair_bounds.hpp"
#include "src/core/limits/growth.hpp"
#include "src/graph/move_rules.hpp"

namespace knightgraph::eccentricity {
namespace {

/// The extremes of the component that `search` has just covered.
class ComponentExtremes {
public:
    ComponentExtremes(const Graph& graph, Search& search, OrbitBounds& orbits, Budget& budget)
        : graph_(graph),
          search_(search),
          orbits_(orbits),
          budget_(budget),
          neighbors_(graph),
          pairs_(graph, orbits.motions(), budget) {}

    /// Leaves valid bounds behind if the budget ends it, or if it would take too long.
    void solve(Vertex source, ExtremesWanted wanted) {
        const Candidate known = orbits_.known_bounds(search_.reached());
        diameter.upper_bound = known.upper;
        radius.lower_bound = known.lower;
        radius.upper_bound = unreached;
        note_search(source);
        if (facts(graph_).vertex_transitive) {
            diameter.upper_bound = radius.lower_bound = search_.depth();
        }
        const auto diameter_open = [&] {
            return wanted.diameter && diameter.lower_bound < diameter.upper_bound;
        };
        const auto radius_open = [&] {
            return wanted.radius && radius.lower_bound < radius.upper_bound;
        };

        if (diameter_open() || radius_open()) {
            visit(likely_center());
        }
        if (diameter_open()) {
            const std::uint32_t safe_depth = diameter.lower_bound - search_.depth();
            peripheral_ = orbits_.candidates(search_, safe_depth + 1, search_.depth());
            strike_off_peripheral();
        }
        if (diameter_open() || radius_open()) {
            visit(search_.farthest());
        }
        if (radius_open()) {
            central_ = orbits_.candidates(search_, search_.depth() - radius.upper_bound + 1,
                                          radius.upper_bound - 1);
            strike_off_central();
        }
        close_gap(radius_open, central_, [&] { try_central_candidate(); });
        if (diameter_open()) {
            search_beside_holes();
        }
        close_gap(diameter_open, peripheral_, [&] { try_peripheral_candidate(diameter_open); });
    }

    Diameter diameter;
    Radius radius;

private:
    /// Takes steps until the bounds meet, or until it is cheaper to settle the candidates in bulk.
    /// Gives up if both ways would take too long.
    template <typename IsOpen, typename Step>
    void close_gap(IsOpen is_open, const std::vector<Candidate>& candidates, Step step) {
        constexpr std::size_t searches_on_trust = 16;
        // A forecast can be far too gloomy, so it may cost only so many times the work done.
        constexpr double most_at_stake = 8;
        for (Forecast forecast; is_open(); step()) {
            budget_.report(&candidates == &central_ ? Progress{.task = "radius",
                                                               .lower = radius.lower_bound,
                                                               .upper = radius.upper_bound}
                                                    : Progress{.task = "diameter",
                                                               .lower = diameter.lower_bound,
                                                               .upper = diameter.upper_bound});
            if (searches_ < searches_on_trust) {
                continue;
            }
            const BulkPlan plan = plan_bulk(graph_, search_, candidates.size(), budget_);
            const double each = plan.one_search + orbits_.cost(search_, candidates.size());
            const double spent = each * static_cast<double>(searches_);
            const double ahead = each * forecast.searches_left(searches_, candidates.size());
            if (is_too_slow(std::min(ahead, plan.cost), budget_)) {
                return;
            }
            if (plan.cost <= std::max(spent, std::min(ahead, most_at_stake * spent))) {
                settle(candidates, plan);
                return;
            }
        }
    }

    /// Finds the eccentricities of the candidates, and strikes them off both lists.
    void settle(std::vector<Candidate> candidates, const BulkPlan& plan) {
        find_in_bulk(graph_, search_, plan, candidates, budget_);
        std::ranges::sort(candidates, {}, &Candidate::vertex);
        for (std::vector<Candidate>* list : {&peripheral_, &central_}) {
            for (Candidate& each : *list) {
                const auto found =
                    std::ranges::lower_bound(candidates, each.vertex, {}, &Candidate::vertex);
                each = found != candidates.end() && found->vertex == each.vertex ? *found : each;
            }
        }
        if (!candidates.empty()) {
            visit(std::ranges::min_element(candidates, {}, &Candidate::lower)->vertex);
            visit(std::ranges::max_element(candidates, {}, &Candidate::lower)->vertex);
        }
    }

    /// Settles the diameter of a rook or queen among few holes.
    void search_beside_holes() {
        auto beside = candidates_in_line_with_holes(graph_, peripheral_);
        if (!beside || diameter.lower_bound < 2) {
            return;
        }
        const BulkPlan plan = plan_bulk(graph_, search_, beside->size(), budget_);
        if (!is_too_slow(plan.cost, budget_)) {
            settle(std::move(*beside), plan);
            diameter.upper_bound = diameter.lower_bound;
        }
    }

    void try_central_candidate() {
        const Candidate best =
            *std::min_element(central_.begin(), central_.end(),
                              [](const auto& a, const auto& b) { return a.lower < b.lower; });
        visit(best.vertex);
        // Its bound was too low, so what lies farthest from it has not been a source yet.
        if (search_.depth() > best.lower && !central_.empty()) {
            visit(search_.farthest());
        }
    }

    template <typename IsOpen>
    void try_peripheral_candidate(IsOpen is_open) {
        const Candidate best = *std::max_element(
            peripheral_.begin(), peripheral_.end(), [](const auto& a, const auto& b) {
                return std::pair(a.upper, a.lower) < std::pair(b.upper, b.lower);
            });
        const std::vector<Vertex> partners = pairs_.open_partners(best.vertex);
        const std::uint32_t before = diameter.lower_bound;
        visit(best.vertex);
        if (!is_open()) {
            return;
        }
        if (diameter.lower_bound > before) {
            visit(search_.farthest());
            return;
        }
        // The pair that the bounds could not clear is best cleared from a square between them.
        const auto nearer = [&](Vertex a, Vertex b) {
            return search_.distance(a) < search_.distance(b);
        };
        visit(midpoint_toward(partners.empty()
                                  ? search_.farthest()
                                  : *std::max_element(partners.begin(), partners.end(), nearer)));
    }

    void visit(Vertex source) {
        search_.run(source);
        note_search(source);
        if (!peripheral_.empty()) {
            orbits_.tighten(search_, peripheral_);
            strike_off_peripheral();
        }
        if (!central_.empty()) {
            orbits_.tighten(search_, central_);
            strike_off_central();
        }
    }

    void note_search(Vertex source) {
        ++searches_;
        const std::uint32_t depth = search_.depth();
        if (depth > diameter.lower_bound || diameter.farthest_pair.empty()) {
            const Vertex far_end = search_.farthest();
            diameter.lower_bound = depth;
            diameter.farthest_pair = {std::min(source, far_end), std::max(source, far_end)};
        }
        if (depth < radius.upper_bound) {
            radius.upper_bound = depth;
            radius.center = source;
        }
        diameter.upper_bound = static_cast<std::uint32_t>(
            std::min<std::uint64_t>(diameter.upper_bound, 2 * std::uint64_t{depth}));
        radius.lower_bound = std::max(radius.lower_bound, depth - depth / 2);
    }

    void strike_off_peripheral() {
        std::erase_if(peripheral_,
                      [&](const Candidate& each) { return each.upper <= diameter.lower_bound; });
        pairs_.prune(search_, diameter.lower_bound, peripheral_);
        std::uint32_t upper = diameter.lower_bound;
        for (const Candidate& candidate : peripheral_) {
            upper = std::max(upper, candidate.upper);
        }
        diameter.upper_bound = std::min(diameter.upper_bound, upper);
    }

    void strike_off_central() {
        std::erase_if(central_,
                      [&](const Candidate& each) { return each.lower >= radius.upper_bound; });
        std::uint32_t lower = radius.upper_bound;
        for (const Candidate& candidate : central_) {
            lower = std::min(lower, candidate.lower);
        }
        radius.lower_bound = std::max(radius.lower_bound, lower);
    }

    /// The square in the middle of the board, or one beside it, if it is in the component.
    Vertex likely_center() {
        if (!graph_.has_board()) {
            return center_by_sweeps();
        }
        const Board& board = graph_.board();
        Cell middle = 0;
        for (const Coordinate size : board.sizes()) {
            middle = middle * static_cast<Cell>(size) + static_cast<Cell>(size / 2);
        }
        for (Cell cell = middle; cell < std::min(middle + 4, board.cell_count()); ++cell) {
            const Vertex vertex = graph_.vertex_at(cell);
            if (vertex != no_vertex && search_.distance(vertex) != unreached) {
                return vertex;
            }
        }
        return midpoint_toward(search_.farthest());
    }

    /// The vertex whose farthest of four sources is nearest, each source being as far as
    /// can be from those before it. The middle of one long path may lie well off the centre.
    Vertex center_by_sweeps() {
        constexpr int sources = 4;
        const Vertex count = graph_.vertex_count();
        if (search_.reached() < count / 8 || !budget_.fits(search_.bytes() + 8.0 * count)) {
            visit(search_.farthest());
            return midpoint_toward(search_.farthest());
        }
        std::vector<std::uint32_t> nearest(count, unreached);
        std::vector<std::uint32_t> farthest(count);
        for (int done = 1;; ++done) {
            for (Vertex vertex = 0; vertex < count; ++vertex) {
                const std::uint32_t distance = search_.distance(vertex);
                nearest[vertex] = distance == unreached ? 0 : std::min(nearest[vertex], distance);
                farthest[vertex] = std::max(farthest[vertex], distance);
            }
            const auto remotest = std::ranges::max_element(nearest);
            if (done == sources || *remotest == 0) {
                return static_cast<Vertex>(std::ranges::min_element(farthest) - farthest.begin());
            }
            visit(static_cast<Vertex>(remotest - nearest.begin()));
        }
    }

    /// Halfway along the shortest path to `target` that keeps nearest to the middle of the board.
    Vertex midpoint_toward(Vertex target) {
        const auto off_center = [&](Vertex vertex) {
            if (!graph_.has_board()) {
                return Coordinate{0};
            }
            Position position;
            graph_.board().coordinates_at(graph_.cell(vertex), position);
            const auto& sizes = graph_.board().sizes();
            return std::inner_product(
                sizes.begin(), sizes.end(), position.begin(), Coordinate{0}, std::plus{},
                [](Coordinate size, Coordinate at) { return (at - size / 2) * (at - size / 2); });
        };
        const std::uint32_t length = search_.distance(target);
        for (std::uint32_t level = length; level > length / 2; --level) {
            Vertex best = no_vertex;
            for (const Vertex neighbor : neighbors_(target)) {
                if (search_.distance(neighbor) < level &&
                    (best == no_vertex || off_center(neighbor) < off_center(best))) {
                    best = neighbor;
                }
            }
            target = best;
        }
        return target;
    }

    const Graph& graph_;
    Search& search_;
    OrbitBounds& orbits_;
    Budget& budget_;
    NeighborCursor neighbors_;
    PairBounds pairs_;
    std::vector<Candidate> peripheral_;
    std::vector<Candidate> central_;
    std::size_t searches_ = 0;
};

/// Marks the result as exact if its bounds have met, and else as cut short.
template <typename Result>
Result concluded(Result result, StopReason stop) {
    if (result.lower_bound == result.upper_bound) {
        result.length = result.lower_bound;
    } else {
        result.stop = stop == StopReason::none ? StopReason::gave_up : stop;
    }
    return result;
}

std::vector<std::uint32_t> component_diameters(const Graph& graph, Search& search,
                                               OrbitBounds& orbits, Budget& budget) {
    std::vector<std::uint32_t> diameters;
    const auto add = [&](std::uint32_t length) {
        // The caller may also hold a size for each component, which matters if they are many.
        constexpr std::size_t many = 65'536;
        const double sizes = diameters.size() > many ? 4.0 * graph.vertex_count() : 0;
        append_or_stop(diameters, length, search.bytes() + sizes, budget);
    };
    for_each_component(graph, search, [&](Vertex first) {
        if (search.depth() + 1 == search.reached()) {  // A path from one end, or a lone square.
            add(search.depth());
            return;
        }
        ComponentExtremes component(graph, search, orbits, budget);
        component.solve(first, {.diameter = true});
        if (component.diameter.lower_bound < component.diameter.upper_bound) {
            throw StoppedError(StopReason::gave_up);
        }
        add(component.diameter.lower_bound);
    });
    return diameters;
}

}  // namespace

Extremes find_extremes(const Graph& graph, ExtremesWanted wanted, const Control& control) {
    Budget budget(control);
    Extremes result;
    const auto search = make_search(graph, budget);
    std::optional<OrbitBounds> orbits;
    try {
        search->run(0);
        orbits.emplace(graph, budget);
    } catch (const StoppedError& stopped) {
        result.diameter.stop = result.radius.stop = stopped.reason();
        result.diameter.upper_bound = result.radius.upper_bound = no_bound;
        return result;
    }

    const bool connected = search->reached() == graph.vertex_count();
    ComponentExtremes whole(graph, *search, *orbits, budget);
    StopReason stop = StopReason::none;
    try {
        if (connected) {
            whole.solve(0, wanted);
        } else if (wanted.component_diameters) {
            result.component_diameters = component_diameters(graph, *search, *orbits, budget);
        }
    } catch (const StoppedError& stopped) {
        stop = stopped.reason();
    }
    if (connected) {
        result.diameter = concluded(whole.diameter, stop);
        result.radius = concluded(whole.radius, stop);
    } else {
        result.component_stop = stop;
    }
    return result;
}

}  // namespace knightgraph::eccentricity

namespace knightgraph {

Diameter diameter(const Graph& graph, const DiameterOptions& /*options*/, const Control& control) {
    return eccentricity::find_extremes(graph, {.diameter = true}, control).diameter;
}

Radius radius(const Graph& graph, const RadiusOptions& /*options*/, const Control& control) {
    return eccentricity::find_extremes(graph, {.radius = true}, control).radius;
}

std::vector<std::uint32_t> component_diameters(const Graph& graph,
                                               const ComponentDiameterOptions& /*options*/,
                                               const Control& control) {
    auto extremes = eccentricity::find_extremes(
        graph, {.diameter = true, .component_diameters = true}, control);
    for (const StopReason stop : {extremes.diameter.stop, extremes.component_stop}) {
        if (stop != StopReason::none) {
            throw StoppedError(stop);
        }
    }
    return extremes.diameter.length ? std::vector{*extremes.diameter.length}
                                    : std::move(extremes.component_diameters);
}

}  // namespace knightgraph
