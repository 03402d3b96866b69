// Held and Karp's table: the number of paths from a root through each set of vertices, by their
// last.

#include <bit>

#include "analysis/counting/tours/cycle_count.hpp"

namespace knightgraph::counting {

std::optional<Limbs> count_by_subsets(const Network& network, Budget& budget) {
    constexpr Vertex most_others = 20;  // 20! fits a limb.
    const CompactGraph& graph = network.squares;
    const Vertex root = network.open ? network.start.value_or(network.apex()) : 0;
    const Vertex others = graph.vertex_count() - (root == network.apex() ? 0 : 1);
    if (others > most_others || !budget.fits(8.0 * others * (1U << others))) {
        return std::nullopt;
    }
    const auto bit_of = [&](Vertex vertex) { return 1U << (vertex - (vertex > root ? 1 : 0)); };
    const auto moves_from = [&](Vertex vertex) {
        std::uint32_t set = 0;
        for (const Vertex next : graph.neighbors(vertex)) {
            set |= next == root ? 0 : bit_of(next);
        }
        return set;
    };
    std::vector<std::uint32_t> moves(others);
    for (Vertex other = 0; other < others; ++other) {
        moves[other] = moves_from(other + (other >= root ? 1 : 0));
    }
    const std::uint32_t all = (1U << others) - 1;
    const std::uint32_t firsts = root == network.apex() ? all : moves_from(root);
    std::vector<std::uint64_t> paths(std::size_t{others} << others);
    const auto ending_in = [&](std::uint32_t set, std::uint32_t lasts) {
        std::uint64_t total = 0;
        for (lasts &= set; lasts != 0; lasts &= lasts - 1) {
            total += paths[std::size_t{set} * others + std::countr_zero(lasts)];
        }
        return total;
    };
    Meter meter(budget);
    for (std::uint32_t set = 1; set <= all; ++set) {
        meter.check(others);
        for (std::uint32_t lasts = set; lasts != 0; lasts &= lasts - 1) {
            const int last = std::countr_zero(lasts);
            const std::uint32_t before = set ^ (1U << last);
            paths[std::size_t{set} * others + last] =
                before == 0 ? (firsts >> last) & 1U : ending_in(before, moves[last]);
        }
    }
    const std::uint32_t ends = network.end ? bit_of(*network.end) : all;
    return Limbs{network.start ? ending_in(all, ends) : ending_in(all, firsts) / 2};
}

}  // namespace knightgraph::counting
