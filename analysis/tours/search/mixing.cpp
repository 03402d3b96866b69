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

/// Calls `change(cover)` so many times, as far as the cycles can be joined again.
template <class Change>
Path changed_cycle(const CompactGraph& graph, Path cycle, std::size_t times, const Change& change,
                   Random& random, Meter& meter) {
    constexpr std::size_t patience = 40;
    constexpr int most_rounds = 24;
    std::size_t batch = times;
    for (int round = 0; round < most_rounds && times > 0; ++round) {
        CycleCover cover(graph, random, meter);
        for (std::size_t index = 0; index < cycle.size(); ++index) {
            cover.link(cycle[index], cycle[(index + 1) % cycle.size()]);
        }
        for (std::size_t done = 0; done < batch; ++done) {
            meter.check();
            change(cover);
        }
        if (join_cycles(cover, patience, random, meter)) {
            cycle = cover.cycle_through(0);
            times -= batch;
            batch = std::min(times, 2 * batch);
        } else {
            batch = (batch + 1) / 2;
        }
    }
    return cycle;
}

/// Likewise for a closed tour, or an open one from `ends.start`. An open one is closed by a return
/// chain, which follows the squares.
template <class Change>
Path changed_tour(const CompactGraph& moves, const Ends& ends, Path tour, std::size_t times,
                  const Change& change, Random& random, Meter& meter) {
    if (ends.closed) {
        return changed_cycle(moves, std::move(tour), times, change, random, meter);
    }
    const Vertex squares = moves.vertex_count();
    const CompactGraph graph = with_return_chain(moves, ends, meter);
    for (Vertex link = graph.vertex_count(); link-- > squares;) {
        tour.push_back(link);
    }
    return without_return_chain(changed_cycle(graph, std::move(tour), times, change, random, meter),
                                squares);
}

}  // namespace

Path mixed_tour(const CompactGraph& moves, Ends ends, Path tour, Random& random, Meter& meter) {
    constexpr std::size_t changes_per_end = 24;
    constexpr std::size_t changes_per_square = 8;
    constexpr std::size_t near = 64;
    const Vertex squares = moves.vertex_count();
    // A free end may jump anywhere, and the repair then reaches across the board. So the ends are
    // moved first, and then held. Moved together, one would just follow the other.
    const auto move_end = [&](CycleCover& cover) {
        const Vertex size = cover.graph().vertex_count();
        force_random_move(cover, size - 1, size, random);
    };
    if (tour.back() == ends.start) {
        std::ranges::reverse(tour);
    }
    for (std::size_t end = 0; end < ends.free_count(); ++end) {
        const Ends one_held{false, tour.front()};
        tour = changed_tour(moves, one_held, std::move(tour), changes_per_end, move_end, random,
                            meter);
        std::ranges::reverse(tour);
    }
    if (!ends.closed) {
        ends = {false, tour.front(), tour.back()};
    }
    const auto change = [&](CycleCover& cover) {
        force_random_move(cover, static_cast<Vertex>(random.below(squares)), near, random);
    };
    return changed_tour(moves, ends, std::move(tour), changes_per_square * squares, change, random,
                        meter);
}

}  // namespace knightgraph::tours
