#include "src/graph/twisted_rules.hpp"

#include <algorithm>
#include <numeric>

namespace knightgraph {

TwistedRules::TwistedRules(Board board, const Piece& piece)
    : board_(std::move(board)),
      numbering_(board_),
      leaps_(piece.leap_vectors(2)),
      rides_(piece.ride_vectors(2)) {}

std::uint64_t TwistedRules::degree_bound() const {
    const auto period = [](Coordinate size, Coordinate part) {
        return size / std::gcd(size, part);
    };
    std::uint64_t ride_total = 0;
    for (const Offset& ride : rides_) {
        const Coordinate longest =
            ride[0] != 0 && !board_.wraps(0)
                ? (board_.rows() - 1) / std::abs(ride[0]) + 1
                : std::lcm(period(board_.rows(), ride[0]), period(2 * board_.columns(), ride[1]));
        ride_total += static_cast<std::uint64_t>(longest);
    }
    // A ride and its reverse share one line.
    return std::min(leaps_.size() + ride_total / 2, board_.square_count() - 1);
}

CompressedRows TwistedRules::lines(Meter& meter) const {
    // By ride, the step with which it goes on over the upside-down copy, and its reverse.
    std::vector<std::size_t> flipped;
    std::vector<std::size_t> reversed;
    for (const Offset& ride : rides_) {
        const auto place = [&](const Offset& step) {
            return static_cast<std::size_t>(std::ranges::find(rides_, step) - rides_.begin());
        };
        flipped.push_back(place({-ride[0], ride[1]}));
        reversed.push_back(place({-ride[0], -ride[1]}));
    }
    CompressedRows result;
    std::vector<bool> walked(board_.cell_count() * rides_.size());  // By cell, then by ride.
    const auto walk = [&](Walker walker, std::size_t ride) {
        do {
            const Vertex vertex = numbering_.vertex_at(walker.cell);
            const std::size_t first = walker.cell * rides_.size();
            const std::size_t here = walker.column < columns_ ? ride : flipped[ride];
            if (vertex == no_vertex || walked[first + here]) {
                return;
            }
            walked[first + here] = walked[first + reversed[here]] = true;
            result.add(vertex);
            meter.check(4);
        } while (advance(walker, rides_[ride]));
    };
    for (std::size_t place = 0; place < walked.size(); ++place) {
        const std::size_t ride = place % rides_.size();
        if (walked[place] || board_.is_hole(place / rides_.size())) {
            continue;
        }
        Walker walker = walker_at(place / rides_.size());
        walk(walker, ride);
        if (advance(walker, rides_[reversed[ride]])) {
            walk(walker, reversed[ride]);
        }
        result.close_as_set();
    }
    return result;
}

void TwistedRules::list_neighbors(Vertex vertex, std::vector<Vertex>& neighbors) const {
    const auto add = [&](Vertex target) {
        if (target != no_vertex && target != vertex) {
            neighbors.push_back(target);
        }
        return true;
    };
    neighbors.clear();
    const Cell origin = numbering_.cell(vertex);
    for_each_leap(origin, [&](Cell cell) { add(numbering_.vertex_at(cell)); });
    for_each_ride(origin, add);
    std::sort(neighbors.begin(), neighbors.end());
    neighbors.erase(std::unique(neighbors.begin(), neighbors.end()), neighbors.end());
}

}  // namespace knightgraph
