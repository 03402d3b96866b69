// Spheres on the plane: by a formula where one is known, else by a search of a finite board that
// holds the ball, else by a search that keeps just two spheres, and of those only one eighth.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/infinite_distance.hpp>

#include "analysis/distance/infinite/lattice.hpp"
#include "analysis/distance/paths/reach.hpp"
#include "analysis/distance/paths/walks.hpp"
#include "analysis/distance/paths/window.hpp"

namespace knightgraph {
namespace {

using infinite::Point;
using Spheres = std::vector<std::uint64_t>;

/// Bitboards serve leaps below 8, and a board of this side takes them about a second.
constexpr Coordinate longest_bitboard_leap = 7;
constexpr Coordinate largest_side = 16'001;
constexpr double bitboard_bytes_per_square = 8;
/// Moves tried in about ten minutes.
constexpr double most_moves_tried = 1e10;

/// From `first` moves on, the sphere of k moves has `slope` k - `deficit` squares.
struct LinearGrowth {
    std::uint64_t first;
    std::uint64_t slope;
    std::uint64_t deficit;
};

std::optional<LinearGrowth> known_growth(const InfiniteBoard& board) {
    if (board.piece().is_knight()) {
        return LinearGrowth{5, 28, 20};  // A consequence of the closed form of the distance.
    }
    if (board.moves().size() == 4) {
        return LinearGrowth{1, 4, 0};  // The square grid, scaled and perhaps turned.
    }
    if (board.piece() == Piece::parse("king")) {
        return LinearGrowth{1, 8, 0};
    }
    return std::nullopt;
}

/// The image of a square with row >= column >= 0.
Point folded(Coordinate row, Coordinate column) {
    return {std::max(std::abs(row), std::abs(column)), std::min(std::abs(row), std::abs(column))};
}

std::vector<Point> next_sphere(const std::vector<Point>& before, const std::vector<Point>& sphere,
                               const std::vector<Point>& moves, Meter& meter) {
    std::vector<Point> next;
    next.reserve(sphere.size() * moves.size());
    for (const Point square : sphere) {
        for (const Point move : moves) {
            next.push_back(folded(square.row + move.row, square.column + move.column));
        }
        meter.check(16 * moves.size());
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    for (const std::vector<Point>* known : {&before, &sphere}) {
        std::vector<Point> unknown;
        std::set_difference(next.begin(), next.end(), known->begin(), known->end(),
                            std::back_inserter(unknown));
        next = std::move(unknown);
    }
    return next;
}

/// Ends early if the budget does.
Spheres search_one_eighth(const InfiniteBoard& board, std::uint64_t last, Budget& budget) {
    const std::vector<Point> moves = infinite::moves_of(board);
    Meter meter(budget);
    Spheres sizes{1};
    std::vector<Point> before;
    std::vector<Point> sphere{Point{}};
    try {
        while (sizes.size() <= last) {
            if (!budget.fits(3.0 * sizeof(Point) *
                             static_cast<double>(sphere.size() * moves.size()))) {
                budget.stop(StopReason::memory_limit);
                break;
            }
            before = std::exchange(sphere, next_sphere(before, sphere, moves, meter));
            std::uint64_t& size = sizes.emplace_back(0);
            for (const Point square : sphere) {
                size += square.column == 0 || square.column == square.row ? 4 : 8;
            }
            budget.report("spheres",
                          static_cast<double>(sizes.size() - 1) / static_cast<double>(last));
        }
    } catch (const StoppedError&) {
        return sizes;
    }
    return sizes;
}

void require_time(const InfiniteBoard& board, std::uint64_t moves, Coordinate radius) {
    // The ball lies in a square, and has no more squares than there are choices of moves.
    const auto directions = static_cast<double>(board.moves().size());
    double choices = 1;
    for (std::size_t line = 1; line <= board.moves().size() / 2; ++line) {
        choices *= 1 + 2 * static_cast<double>(moves) / static_cast<double>(line);
    }
    const double squares =
        std::min(choices, infinite::Lattice(board.piece()).points_within(radius));
    if (squares / 8 * directions > most_moves_tried) {
        throw TooLargeError(
            fmt::format("{} moves reach up to {:.1e} squares, too many to search; ask for fewer "
                        "moves, or allow it with {}",
                        moves, squares, mention("time_limit")));
    }
}

}  // namespace

Reach reach(const InfiniteBoard& board, const ReachOptions& options, const Control& control) {
    if (!options.moves) {
        throw InputError("on the infinite board the spheres never end; give " + mention("moves") +
                         ", such as 10");
    }
    const std::uint64_t moves = *options.moves;
    Budget budget(control);
    distances::require_moves(moves, budget);
    if (options.walks) {
        Reach result = reach(board, {moves}, control);
        distances::add_walks(result, board, budget);
        return result;
    }
    const std::optional<LinearGrowth> growth = known_growth(board);
    const Coordinate longest = distances::longest_part(board.piece());
    const Coordinate radius = static_cast<Coordinate>(moves) * longest;
    if (const Coordinate side = 2 * radius + 1;
        !growth && longest <= longest_bitboard_leap && side <= largest_side &&
        budget.fits(bitboard_bytes_per_square * static_cast<double>(side * side))) {
        const Graph graph = make_graph(Board({side, side}), board.piece(), {Storage::implicit});
        return reach(graph, graph.vertex({radius, radius}), options, control);
    }
    if (!growth && !control.time_limit && !control.work_limit) {
        require_time(board, moves, radius);
    }
    Spheres spheres =
        search_one_eighth(board, growth ? std::min(moves, growth->first - 1) : moves, budget);
    while (growth && budget.reason() == StopReason::none && spheres.size() <= moves) {
        spheres.push_back(growth->slope * spheres.size() - growth->deficit);
    }
    Reach result = distances::from_spheres(std::move(spheres));
    result.stop = budget.reason();
    return result;
}

}  // namespace knightgraph
