// A random walk among the covers by cycles: a random move is forced into the cover, which is
// repaired nearby. Then the cycles are joined again. Where that fails, as it may on a narrow board,
// the walk goes back to the last tour and takes fewer steps at a time.

#include "analysis/tours/search/mixing.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "analysis/tours/cycle_covers/cycle_cover.hpp"

namespace knightgraph::tours {
namespace {

void force_random_move(CycleCover& cover, Vertex from, std::size_t reach, Random& random) {
    const auto around = cover.graph().neighbors(from);
    if (const Vertex to = around[random.below(around.size())]; !cover.linked(from, to)) {
        cover.force(from, to, reach);
    }
}

/// `squares` of the graph's vertices are squares, and the rest a return chain.
Path mixed_cycle(const CompactGraph& graph, Vertex squares, Path cycle, Random& random,
                 Meter& meter) {
    constexpr std::size_t changes_per_square = 8;
    constexpr std::size_t changes_per_end = 12;
    constexpr std::size_t near = 64;
    constexpr std::size_t patience = 40;
    constexpr int most_rounds = 48;
    std::size_t left = changes_per_square * squares;
    std::size_t batch = left;
    for (int round = 0; round < most_rounds && left > 0; ++round) {
        CycleCover cover(graph, random, meter);
        for (std::size_t index = 0; index < cycle.size(); ++index) {
            cover.link(cycle[index], cycle[(index + 1) % cycle.size()]);
        }
        // A free end may jump anywhere, and then the repair reaches across the board.
        const std::size_t jumps =
            graph.vertex_count() > squares && round % 4 == 0 ? changes_per_end : 0;
        for (std::size_t jump = 0; jump < jumps; ++jump) {
            force_random_move(cover, squares, cycle.size(), random);
            force_random_move(cover, graph.vertex_count() - 1, cycle.size(), random);
        }
        for (std::size_t change = 0; change < batch; ++change) {
            meter.check();
            force_random_move(cover, static_cast<Vertex>(random.below(squares)), near, random);
        }
        if (join_cycles(cover, patience, random, meter)) {
            cycle = cover.cycle_through(0);
            left -= batch;
            batch = std::min(left, 2 * batch);
        } else {
            batch = (batch + 1) / 2;
        }
    }
    return cycle;
}

}  // namespace

Path mixed_tour(const CompactGraph& moves, const Ends& ends, Path tour, Random& random,
                Meter& meter) {
    const Vertex squares = moves.vertex_count();
    if (ends.closed) {
        return mixed_cycle(moves, squares, std::move(tour), random, meter);
    }
    const CompactGraph graph = with_return_chain(moves, ends, meter);
    if (!graph.adjacent(tour.front(), squares)) {
        std::ranges::reverse(tour);
    }
    for (Vertex link = graph.vertex_count(); link-- > squares;) {
        tour.push_back(link);
    }
    return without_return_chain(mixed_cycle(graph, squares, std::move(tour), random, meter),
                                squares);
}

}  // namespace knightgraph::tours
