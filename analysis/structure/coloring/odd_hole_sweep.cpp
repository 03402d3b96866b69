// A graph has an odd hole just if some odd number of its vertices induce cycles, none a triangle.
// That can be checked locally. So a sweep need only remember which vertices of its frontier it has
// chosen, how many chosen neighbours each has, and the parity of their number.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <unordered_set>

#include "analysis/structure/coloring/odd_holes.hpp"

namespace knightgraph::structure {
namespace {

/// A base-4 digit for each slot of the frontier: 0 if its vertex is not chosen, or else one more
/// than the number of its chosen neighbours. The highest bit is the parity.
using HoleState = std::uint64_t;
constexpr HoleState odd_size = HoleState{1} << 63U;
constexpr HoleState all_slots = 0x1555'5555'5555'5555;
constexpr std::size_t most_hole_states = 20'000;

class HoleSweep {
public:
    HoleSweep(const CompactGraph& graph, Budget& budget)
        : graph_(graph), budget_(budget), unit_(graph.vertex_count()) {}

    std::optional<std::vector<Vertex>> run() {
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            if (free_ == 0 || states_.size() > most_hole_states) {
                return std::nullopt;
            }
            step(vertex);
            if (const auto done = std::ranges::find(states_, odd_size); done != states_.end()) {
                return odd_cycle_among(chosen_vertices(done - states_.begin()));
            }
        }
        return std::vector<Vertex>();
    }

private:
    void step(Vertex vertex) {
        unit_[vertex] = HoleState{1} << std::countr_zero(free_);
        free_ ^= unit_[vertex];
        const auto around = graph_.neighbors(vertex);
        const std::span earlier(around.begin(), std::ranges::lower_bound(around, vertex));
        HoleState leaving = earlier.size() == around.size() ? unit_[vertex] : 0;
        for (const Vertex neighbor : earlier) {
            leaving |= graph_.neighbors(neighbor).back() == vertex ? unit_[neighbor] : 0;
        }
        budget_.check(states_.size() * (earlier.size() + 16));
        std::vector<HoleState> next;
        std::unordered_set<HoleState> seen;
        for (std::uint32_t index = 0; index < states_.size(); ++index) {
            for (const std::uint32_t is_chosen : {0U, 1U}) {
                const auto state =
                    is_chosen != 0 ? choose(states_[index], vertex, earlier) : states_[index];
                // A chosen vertex may leave only with both its neighbours.
                if (state && ((*state ^ (*state >> 1U)) & leaving) == 0 &&
                    seen.insert(*state & ~(3 * leaving)).second) {
                    next.push_back(*state & ~(3 * leaving));
                    origins_.add((2 * index) + is_chosen);
                }
            }
        }
        origins_.close();
        if (vertex % 1024 == 0) {
            budget_.require_memory(12.0 * origins_.items().size(), "the search for an odd hole");
        }
        states_ = std::move(next);
        free_ |= leaving;
    }

    [[nodiscard]] std::optional<HoleState> choose(HoleState state, Vertex vertex,
                                                  std::span<const Vertex> earlier) const {
        std::array<Vertex, 2> joined{};
        std::size_t count = 0;
        for (const Vertex neighbor : earlier) {
            const HoleState digit = state & (3 * unit_[neighbor]);
            if (digit != 0) {
                if (count == 2 || digit == 3 * unit_[neighbor]) {
                    return std::nullopt;
                }
                joined[count++] = neighbor;
                state += unit_[neighbor];
            }
        }
        if (count == 2 && graph_.adjacent(joined[0], joined[1])) {
            return std::nullopt;
        }
        return (state + ((count + 1) * unit_[vertex])) ^ odd_size;
    }

    [[nodiscard]] std::vector<bool> chosen_vertices(std::size_t index) const {
        std::vector<bool> chosen(graph_.vertex_count());
        for (Vertex vertex = origins_.size(); vertex-- > 0;) {
            chosen[vertex] = origins_[vertex][index] % 2 == 1;
            index = origins_[vertex][index] / 2;
        }
        return chosen;
    }

    [[nodiscard]] std::vector<Vertex> odd_cycle_among(std::vector<bool> chosen) const {
        std::vector<Vertex> cycle;
        for (Vertex start = 0; cycle.size() % 2 == 0; ++start) {
            cycle.clear();
            for (Vertex vertex = start; chosen[vertex];) {
                cycle.push_back(vertex);
                chosen[vertex] = false;
                const auto around = graph_.neighbors(vertex);
                const auto next =
                    std::ranges::find_if(around, [&](Vertex each) -> bool { return chosen[each]; });
                vertex = next == around.end() ? vertex : *next;
            }
        }
        return cycle;
    }

    const CompactGraph& graph_;
    Budget& budget_;
    std::vector<HoleState> unit_;  ///< By vertex: the digit 1 at its slot.
    HoleState free_ = all_slots;
    std::vector<HoleState> states_ = {0};
    /// By vertex and state: twice the index of the state before, and 1 if the vertex was chosen.
    CompressedRows origins_;
};

}  // namespace

std::optional<std::vector<Vertex>> sweep_for_odd_hole(const CompactGraph& graph, Budget& budget) {
    return HoleSweep(graph, budget).run();
}

}  // namespace knightgraph::structure
