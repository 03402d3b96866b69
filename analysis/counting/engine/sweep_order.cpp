#include "analysis/counting/engine/sweep_order.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <span>

#include "src/core/row_algorithms.hpp"

namespace knightgraph::counting {
namespace {

// A greedy frontier is ragged, and has more states than a straight one of the same size.
constexpr double greedy_handicap = 2;

/// An order under construction, with its frontier: the unswept neighbours of swept squares.
class Trial {
public:
    Trial(const CompactGraph& moves, std::size_t most_squares, Budget& budget)
        : moves_(moves),
          most_squares_(most_squares),
          meter_(budget),
          reached_(moves.vertex_count()) {}

    void sweep(Vertex square) {
        meter_.check(moves_.neighbors(square).size() * (frontier_.size() + 1));
        order_.push_back(square);
        reached_[square] = true;
        std::erase(frontier_, square);
        for (const Vertex neighbor : moves_.neighbors(square)) {
            if (!reached_[neighbor]) {
                reached_[neighbor] = true;
                frontier_.push_back(neighbor);
            }
        }
        too_wide_ = too_wide_ || frontier_.size() > most_squares_;
        cost_ += std::ldexp(1.0, static_cast<int>(frontier_.size()));
    }

    /// The oldest of the frontier's squares that would widen it least, or else the first of another
    /// component.
    [[nodiscard]] Vertex cheapest_square() {
        if (frontier_.empty()) {
            while (reached_[unreached_]) {
                ++unreached_;
            }
            return unreached_;
        }
        Vertex cheapest = no_vertex;
        std::ptrdiff_t least = 0;
        for (const Vertex square : frontier_) {
            const auto neighbors = moves_.neighbors(square);
            const auto added =
                std::ranges::count_if(neighbors, [&](Vertex next) { return !reached_[next]; });
            if (cheapest == no_vertex || added < least) {
                cheapest = square;
                least = added;
            }
        }
        return cheapest;
    }

    [[nodiscard]] bool too_wide() const { return too_wide_; }
    [[nodiscard]] bool complete() const { return order_.size() == moves_.vertex_count(); }
    /// Grows with the frontier much as the number of states does.
    [[nodiscard]] double cost() const { return cost_; }
    [[nodiscard]] std::vector<Vertex> take_order() { return std::move(order_); }

private:
    const CompactGraph& moves_;
    std::size_t most_squares_;
    Meter meter_;
    std::vector<bool> reached_;
    std::vector<Vertex> frontier_;
    std::vector<Vertex> order_;
    Vertex unreached_ = 0;  // None before it is.
    double cost_ = 0;
    bool too_wide_ = false;
};

/// The axes of a board, longest first.
std::vector<std::size_t> longest_axes(const Graph& graph) {
    std::vector<std::size_t> axes(graph.has_board() ? graph.board().dimension() : 0);
    std::iota(axes.begin(), axes.end(), 0);
    std::ranges::stable_sort(axes, std::greater<>(),
                             [&](std::size_t axis) { return graph.board().sizes()[axis]; });
    return axes;
}

/// Visits the squares like an odometer whose shorter wheels turn faster, but for the slowest, while
/// `visit` returns true.
template <class Visit>
void sweep_along(const Graph& graph, std::size_t slowest, const Visit& visit) {
    std::vector<std::size_t> axes = longest_axes(graph);
    std::stable_partition(axes.begin(), axes.end(),
                          [&](std::size_t axis) { return axis == slowest; });
    std::ranges::reverse(axes);
    const std::vector<Coordinate>& sizes = graph.board().sizes();
    std::vector<Cell> strides(sizes.size(), 1);
    for (std::size_t axis = sizes.size() - 1; axis > 0; --axis) {
        strides[axis - 1] = strides[axis] * static_cast<Cell>(sizes[axis]);
    }
    for (Cell turn = 0; turn < graph.board().cell_count(); ++turn) {
        Cell cell = 0;
        Cell rest = turn;
        for (const std::size_t axis : axes) {
            const auto size = static_cast<Cell>(sizes[axis]);
            cell += rest % size * strides[axis];
            rest /= size;
        }
        if (const Vertex square = graph.vertex_at(cell); square != no_vertex && !visit(square)) {
            return;
        }
    }
}

void sweep_greedily(Vertex first, Trial& trial) {
    trial.sweep(first);
    while (!trial.complete() && !trial.too_wide()) {
        trial.sweep(trial.cheapest_square());
    }
}

/// The order in which a depth-first search leaves the vertices. On a tree, the frontier is then
/// only the way back to the root.
std::vector<Vertex> leaves_first(const CompactGraph& moves, std::span<const Vertex> roots,
                                 Meter& meter) {
    std::vector<Vertex> order;
    std::vector<bool> seen(moves.vertex_count());
    std::vector<std::span<const Vertex>> untried{roots};
    while (untried.size() > 1 || !untried.back().empty()) {
        meter.check();
        if (untried.back().empty()) {
            untried.pop_back();
            order.push_back(untried.back().front());
        } else if (const Vertex next = untried.back().front(); !seen[next]) {
            seen[next] = true;
            untried.push_back(moves.neighbors(next));
        } else {
            untried.back() = untried.back().subspan(1);
        }
    }
    return order;
}

}  // namespace

std::vector<Vertex> order_along(const Graph& graph, std::size_t axis) {
    std::vector<Vertex> order;
    sweep_along(graph, axis, [&](Vertex square) {
        order.push_back(square);
        return true;
    });
    return order;
}

std::vector<std::vector<Vertex>> sweep_orders(const Graph& graph, const CompactGraph& moves,
                                              std::size_t most_squares, Budget& budget) {
    std::vector<std::vector<Vertex>> orders;
    double best_cost = 0;
    const auto offer = [&](Trial& trial) {
        if (!trial.too_wide() && (orders.empty() || trial.cost() < best_cost)) {
            best_cost = trial.cost();
            orders = {trial.take_order()};
        }
    };
    for (const std::size_t slowest : longest_axes(graph)) {
        Trial trial(moves, most_squares, budget);
        sweep_along(graph, slowest, [&](Vertex square) {
            trial.sweep(square);
            return !trial.too_wide();
        });
        offer(trial);
    }
    Vertex first = 0;
    if (!graph.has_piece()) {
        Meter meter(budget);
        const std::vector<Vertex> order = cuthill_mckee_order(moves.rows(), meter);
        first = order.front();
        for (const std::vector<Vertex>& candidate : {order, leaves_first(moves, order, meter)}) {
            Trial trial(moves, most_squares, budget);
            for (std::size_t place = 0; place < order.size() && !trial.too_wide(); ++place) {
                trial.sweep(candidate[place]);
            }
            offer(trial);
        }
    }
    Trial greedy(moves, most_squares, budget);
    sweep_greedily(first, greedy);
    if (!greedy.too_wide()) {
        orders.insert(greedy.cost() * greedy_handicap < best_cost ? orders.begin() : orders.end(),
                      greedy.take_order());
    }
    return orders;
}

}  // namespace knightgraph::counting
