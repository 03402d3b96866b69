#include "analysis/distance/eccentricity/orbit_bounds.hpp"

#include <algorithm>

#include "src/graph/facts.hpp"

namespace knightgraph::eccentricity {
namespace {

/// A bound on every eccentricity, for the riders whose searches are too alike to bound each other.
std::uint32_t most_moves_needed(const Graph& graph) {
    if (!facts(graph).unobstructed) {
        return unreached;
    }
    const Board& board = graph.board();
    const auto& rides = graph.piece().rides();
    // A rook sets one coordinate right with each move.
    if (std::find(rides.begin(), rides.end(), Offset{1}) != rides.end()) {
        return static_cast<std::uint32_t>(board.dimension());
    }
    // On a square board, the diagonals through two squares of one colour cross on the board.
    const bool square =
        board.dimension() == 2 && board.rows() == board.columns() && facts(graph).flat;
    return square && graph.piece() == Piece::parse("bishop") ? 2 : unreached;
}

}  // namespace

OrbitBounds::OrbitBounds(Graph graph, Budget& budget)
    : graph_(std::move(graph)),
      budget_(&budget),
      meter_(budget),
      most_moves_(most_moves_needed(graph_)) {
    constexpr std::size_t most_motions = 48;
    SymmetryGroup group = graph_symmetries(
        graph_, {.translations = true, .max_order = most_motions}, budget.remaining());
    if (group.complete) {
        motions_ = std::move(group.elements);
    }
}

void OrbitBounds::Spread::add(Vertex vertex, std::uint32_t distance) {
    leader = std::min(leader, vertex);
    nearest = std::min(nearest, distance);
    farthest = std::max(farthest, distance);
}

void OrbitBounds::prepare(const Search& search, std::size_t questions) {
    // Looking up one image costs about as much as sweeping four vertices. A sweep needs tables
    // over the whole board, which a small component does not repay.
    const std::size_t lookups = questions * motions_.size();
    swept_ = motions_.empty() || (motions_.size() > 1 && 4 * lookups > graph_.vertex_count());
    if (!swept_) {
        return;
    }
    if (orbits_.empty()) {
        budget_->require_memory((16.0 + 8 + sizeof(Candidate)) * graph_.vertex_count(),
                                "bounding the eccentricities");
        orbits_ = orbit_representatives(graph_, {}, budget_->remaining());
        spreads_.resize(std::size_t{*std::max_element(orbits_.begin(), orbits_.end())} + 1);
    }
    if (spreads_.size() <= 4 * std::size_t{search.reached()}) {
        std::ranges::fill(spreads_, Spread{});
    } else {
        search.for_each_reached(
            [&](Vertex vertex, std::uint32_t) { spreads_[orbits_[vertex]] = {}; });
    }
    search.for_each_reached([&](Vertex vertex, std::uint32_t level) {
        spreads_[orbits_[vertex]].add(vertex, level);
        meter_.check();
    });
}

OrbitBounds::Spread OrbitBounds::spread(const Search& search, Vertex vertex) {
    meter_.check(1 + 4 * motions_.size());
    if (swept_) {
        return spreads_[orbits_[vertex]];
    }
    Spread result;
    for (const Symmetry& motion : motions_) {
        const Vertex twin = &motion == motions_.data() ? vertex : image(motion, graph_, vertex);
        if (const std::uint32_t distance = search.distance(twin); distance != unreached) {
            result.add(twin, distance);
        }
    }
    return result;
}

void OrbitBounds::apply(const Spread& spread, std::uint32_t depth, Candidate& candidate) {
    candidate.lower = std::max({candidate.lower, spread.farthest, depth - spread.nearest});
    candidate.upper = static_cast<std::uint32_t>(
        std::min<std::uint64_t>(candidate.upper, std::uint64_t{depth} + spread.nearest));
}

double OrbitBounds::cost(const Search& search, std::size_t candidates) const {
    return swept_ ? 5.0 * search.reached() : 40 * static_cast<double>(candidates * motions_.size());
}

Candidate OrbitBounds::known_bounds(std::uint32_t component_size) const {
    const std::uint32_t others = component_size - 1;
    return {.lower = others > graph_.degree_bound() ? 2 : std::min(others, 1U),
            .upper = std::min(others, most_moves_)};
}

std::vector<Candidate> OrbitBounds::candidates(const Search& search, std::uint32_t first,
                                               std::uint32_t last) {
    std::vector<Vertex> vertices;
    for (std::uint32_t level = first; level <= std::min(last, search.depth()); ++level) {
        search.append_layer(level, vertices);
    }
    prepare(search, vertices.size());
    const Candidate known = known_bounds(search.reached());
    std::vector<Candidate> result;
    for (const Vertex vertex : vertices) {
        if (const Spread found = spread(search, vertex); found.leader == vertex) {
            result.push_back({vertex, known.lower, known.upper});
            apply(found, search.depth(), result.back());
        }
    }
    return result;
}

void OrbitBounds::tighten(const Search& search, std::vector<Candidate>& candidates) {
    if (candidates.empty()) {
        return;
    }
    prepare(search, candidates.size());
    for (Candidate& candidate : candidates) {
        apply(spread(search, candidate.vertex), search.depth(), candidate);
    }
}

}  // namespace knightgraph::eccentricity
