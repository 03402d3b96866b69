// The half turn can map a cycle to itself in two ways. It may advance it by half its length. Or it
// may reverse it, about two hinges, each a vertex that stays in place or a move that is turned
// round. Fold the graph so that each vertex lies on its image: half the cycle is then a closed tour
// of the folded graph in the first case, and an open tour from hinge to hinge in the second. The
// usual search finds those, and a SAT solver settles what it leaves open.

#include "analysis/tours/symmetric_tour.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/symmetry.hpp>

#include "analysis/tours/tour_search.hpp"

namespace knightgraph::tours {
namespace {

/// The image of each square; `no_vertex` for a hole.
std::vector<Vertex> half_turn_of(const Graph& graph) {
    const std::size_t axes = graph.board().dimension();
    Symmetry turn{std::vector<std::size_t>(axes), std::vector<bool>(axes), Offset(axes)};
    std::iota(turn.axis.begin(), turn.axis.end(), std::size_t{0});
    turn.mirror[0] = turn.mirror[1] = true;
    return vertex_permutation(turn, graph);
}

/// The search for a cycle through all vertices of a graph that an involution maps to itself.
class FoldedSearch {
public:
    /// `free_apex` says that the last vertex is adjacent to all others.
    FoldedSearch(const std::vector<Edge>& edges, std::vector<Vertex> images, bool free_apex,
                 Budget& budget)
        : images_(std::move(images)),
          moves_(static_cast<Vertex>(images_.size()), edges, budget),
          free_apex_(free_apex),
          budget_(budget) {
        fold();
    }

    /// An empty path if the heuristics fail. `thorough` adds the costlier ones.
    Path try_heuristics(bool thorough, Random& random) {
        constexpr int attempts = 12;
        for (int attempt = 0; attempt < attempts && may_advance_; ++attempt) {
            const Path half = search(folded_, {.closed = true}, thorough, random, may_advance_);
            if (half.empty()) {
                break;
            }
            if (Path cycle = advanced(half); !cycle.empty()) {
                return cycle;
            }
        }
        return may_reverse_ ? try_reversed(thorough, random) : Path{};
    }

    Path settle(Random& random) {
        return may_advance_ || may_reverse_
                   ? exact_symmetric_cycle(moves_, images_, random, budget_)
                   : Path{};
    }

    [[nodiscard]] bool lacks_hinges() const { return hinged_.empty() && fixed_.size() < 2; }
    [[nodiscard]] bool has_wrong_colors() const { return has_wrong_colors_; }

private:
    void fold() {
        std::vector<Vertex> orbit_of(images_.size());
        for (Vertex vertex = 0; vertex < images_.size(); ++vertex) {
            if (vertex <= images_[vertex]) {
                orbit_of[vertex] = orbit_of[images_[vertex]] = static_cast<Vertex>(firsts_.size());
                firsts_.push_back(vertex);
            }
        }
        // A free apex is left out, as a free end, so that the folded graph may keep its colours.
        folded_.vertex_count = firsts_.size() - (free_apex_ ? 1 : 0);
        for (Vertex orbit = 0; orbit < firsts_.size(); ++orbit) {
            const Vertex vertex = firsts_[orbit];
            if (images_[vertex] == vertex) {
                fixed_.push_back(orbit);
            }
            for (const Vertex next : moves_.neighbors(vertex)) {
                if (next == images_[vertex]) {
                    hinged_.push_back(orbit);
                } else if (orbit < orbit_of[next] && orbit_of[next] < folded_.vertex_count &&
                           (next <= images_[next] || !moves_.adjacent(vertex, images_[next]))) {
                    folded_.edges.push_back({orbit, orbit_of[next]});
                }
            }
        }
        const std::optional<Colors> colors = two_coloring(moves_);
        has_wrong_colors_ =
            colors && ((*colors)[0] != (*colors)[images_[0]]) != (firsts_.size() % 2 == 1);
        may_advance_ = fixed_.empty() && !has_wrong_colors_;
        may_reverse_ = fixed_.size() <= 2 && !lacks_hinges();
    }

    /// Clears `possible` if an argument rules the tour out.
    Path search(const EdgeList& list, const Ends& ends, bool thorough, Random& random,
                bool& possible) {
        if (list.vertex_count < 3) {
            return {};
        }
        const Graph graph = make_graph(list, {}, budget_.remaining());
        Tour tour;
        TourSearch stages(graph, ends, random.next(), budget_, tour);
        if (!stages.try_simple_arguments() && !stages.try_quickly() && thorough &&
            !stages.try_deeper_arguments()) {
            stages.try_hard();
        }
        possible = tour.exists != false;
        return std::move(tour.vertices);
    }

    /// A path whose vertices lie on those of the folded one.
    [[nodiscard]] Path unfolded(const Path& folded) const {
        Path path;
        for (const Vertex orbit : folded) {
            const Vertex vertex = firsts_[orbit];
            path.push_back(path.empty() || moves_.adjacent(path.back(), vertex) ? vertex
                                                                                : images_[vertex]);
        }
        return path;
    }

    /// Empty if the closed tour of the folded graph unfolds into two cycles.
    [[nodiscard]] Path advanced(const Path& folded) const {
        Path cycle = unfolded(folded);
        const std::size_t half = cycle.size();
        if (!moves_.adjacent(cycle.back(), images_[cycle.front()])) {
            // A vertex that is next to both another and its image lets the rest change sides.
            std::size_t index = 1;
            while (index < half && !moves_.adjacent(cycle[index - 1], images_[cycle[index]])) {
                ++index;
            }
            if (index == half) {
                return {};
            }
            for (; index < half; ++index) {
                cycle[index] = images_[cycle[index]];
            }
        }
        for (std::size_t index = 0; index < half; ++index) {
            cycle.push_back(images_[cycle[index]]);
        }
        return cycle;
    }

    Path try_reversed(bool thorough, Random& random) {
        EdgeList list = folded_;
        std::vector<Vertex> ends = fixed_;
        ends.resize(ends.size() - (free_apex_ ? 1 : 0));
        for (std::size_t hinges = fixed_.size(); hinges < 2; ++hinges) {
            ends.push_back(static_cast<Vertex>(list.vertex_count++));
            for (const Vertex orbit : hinged_) {
                list.edges.push_back({orbit, ends.back()});
            }
        }
        ends.push_back(no_vertex);
        Path half = search(list, {false, ends[0], ends[1]}, thorough, random, may_reverse_);
        std::erase_if(half, [&](Vertex orbit) { return orbit >= folded_.vertex_count; });
        if (free_apex_ && !half.empty()) {
            half.push_back(fixed_.back());
        }
        Path cycle = unfolded(half);
        for (std::size_t index = cycle.size(); index-- > 0;) {
            if (images_[cycle[index]] != cycle[index]) {
                cycle.push_back(images_[cycle[index]]);
            }
        }
        return cycle;
    }

    std::vector<Vertex> images_;
    CompactGraph moves_;
    bool free_apex_;
    Budget& budget_;
    std::vector<Vertex> firsts_;  // Of each orbit, which is a vertex of the folded graph.
    EdgeList folded_;
    std::vector<Vertex> fixed_;
    std::vector<Vertex> hinged_;  // The orbits whose two vertices are adjacent.
    bool has_wrong_colors_ = false;
    bool may_advance_ = false;
    bool may_reverse_ = false;
};

class SymmetricFinder {
public:
    SymmetricFinder(const Graph& graph, const TourOptions& options, Budget& budget)
        : graph_(graph),
          start_(options.start),
          end_(options.end == options.start ? std::nullopt : options.end),
          closed_(options.closed),
          random_(options.seed),
          budget_(budget) {}

    Tour find(Tour any) {
        TourSearch::require_full_memory(graph_, budget_, "the search for a symmetric tour");
        images_ = half_turn_of(graph_);
        if (const Path lost = squares_where(false); !lost.empty()) {
            return refuted(lost,
                           fmt::format("The half turn takes {} to a hole.", graph_.name(lost[0])));
        }
        if (squares_where(true).size() == images_.size()) {
            return any;
        }
        list_edges();
        prepare_closed();
        prepare_open();
        for (const int stage : {0, 1, 2}) {
            for (std::optional<FoldedSearch>* search : {&closed_search_, &open_search_}) {
                if (!*search) {
                    continue;
                }
                Path cycle = stage < 2 ? (*search)->try_heuristics(stage == 1, random_)
                                       : (*search)->settle(random_);
                if (!cycle.empty()) {
                    return found(std::move(cycle), search == &closed_search_);
                }
            }
        }
        return refuted(squares_where(true),
                       why_not_closed() + (closed_ ? "" : " " + why_not_open()));
    }

private:
    /// The squares that the half turn fixes, or those that it takes to a hole.
    [[nodiscard]] Path squares_where(bool fixed) const {
        Path squares;
        for (Vertex square = 0; square < images_.size(); ++square) {
            if (images_[square] == (fixed ? square : no_vertex)) {
                squares.push_back(square);
            }
        }
        return squares;
    }

    /// Only a move whose image is a move can take part.
    void list_edges() {
        const CompactGraph moves(graph_, budget_);
        Meter meter(budget_);
        for (Vertex square = 0; square < images_.size(); ++square) {
            meter.check(moves.degree(square));
            for (const Vertex next : moves.neighbors(square)) {
                if (square < next && moves.adjacent(images_[square], images_[next])) {
                    edges_.push_back({square, next});
                }
            }
        }
    }

    /// With both ends given, two new vertices force the move between them, and two its image.
    void prepare_closed() {
        std::vector<Edge> edges = edges_;
        std::vector<Vertex> images = images_;
        const auto force = [&](Vertex from, Vertex to) {
            const auto first = static_cast<Vertex>(images.size());
            const bool is_move =
                std::erase(edges, Edge{std::min(from, to), std::max(from, to)}) > 0;
            edges.insert(edges.end(), {{from, first}, {first, first + 1}, {first + 1, to}});
            images.insert(images.end(), {first + 1, first});
            return is_move;
        };
        if (images.size() < 3 || (start_ && end_ && !force(*start_, *end_))) {
            return;
        }
        if (start_ && end_ &&
            std::minmax(*start_, *end_) != std::minmax(images_[*start_], images_[*end_])) {
            force(images_[*start_], images_[*end_]);
            const Vertex first = graph_.vertex_count();
            std::ranges::copy(Path{first + 2, first + 3, first, first + 1}, images.begin() + first);
        }
        closed_search_.emplace(edges, std::move(images), false, budget_);
    }

    /// An open tour is a cycle through an apex, which the half turn fixes.
    void prepare_open() {
        const std::optional<Vertex> given = start_ ? start_ : end_;
        if (closed_ || (start_ && end_ && images_[*start_] != end_)) {
            return;
        }
        const Vertex apex = graph_.vertex_count();
        for (Vertex square = 0; square < apex; ++square) {
            if (!given || square == given || images_[square] == given) {
                edges_.push_back({square, apex});
            }
        }
        std::vector<Vertex> images = images_;
        images.push_back(apex);
        open_search_.emplace(edges_, std::move(images), !given, budget_);
    }

    [[nodiscard]] Tour found(Path cycle, bool is_closed) const {
        const Vertex squares = graph_.vertex_count();
        std::ranges::rotate(cycle, std::ranges::find(cycle, is_closed ? 0 : squares));
        std::erase_if(cycle, [&](Vertex vertex) { return vertex >= squares; });
        if (is_closed) {
            turn_cycle(cycle, start_, end_);
        } else if (cycle.back() == start_ || cycle.front() == end_) {
            std::ranges::reverse(cycle);
        }
        const bool closes = squares >= 3 && graph_.adjacent(cycle.front(), cycle.back());
        Tour answer;
        answer.exists = true;
        answer.reason = "Found on the board folded by the half turn, which maps it to itself.";
        answer.closed = closes;
        answer.vertices = std::move(cycle);
        return answer;
    }

    static Tour refuted(Path squares, std::string reason) {
        Tour answer;
        answer.exists = false;
        answer.reason = std::move(reason);
        answer.obstacle = TourObstacle{{}, TourObstacleKind::symmetry, std::move(squares)};
        return answer;
    }

    [[nodiscard]] std::string why_not_closed() const {
        if (!closed_search_) {
            return "No move that a symmetric tour can use leads from its end back to its start.";
        }
        if (closed_search_->has_wrong_colors() && closed_search_->lacks_hinges() &&
            squares_where(true).empty()) {
            return fmt::format(
                "The half turn fixes no square and turns no move round, so a symmetric closed tour "
                "would reach the image of its start after {} moves. But every move changes colour, "
                "and the image has the wrong one.",
                graph_.vertex_count() / 2);
        }
        return "A search of the board folded by the half turn shows that no closed tour is "
               "symmetric.";
    }

    [[nodiscard]] std::string why_not_open() const {
        if (!open_search_) {
            return fmt::format("A symmetric open tour from {} would end on its image, {}.",
                               graph_.name(*start_), graph_.name(images_[*start_]));
        }
        return open_search_->lacks_hinges()
                   ? "The middle of a symmetric open tour would be a square that the half turn "
                     "fixes "
                     "or a move that it turns round, and there is none."
                   : "A search shows that no open tour is symmetric either.";
    }

    const Graph& graph_;
    std::optional<Vertex> start_;
    std::optional<Vertex> end_;
    bool closed_;
    Random random_;
    Budget& budget_;
    std::vector<Vertex> images_;
    std::vector<Edge> edges_;
    std::optional<FoldedSearch> closed_search_;
    std::optional<FoldedSearch> open_search_;
};

}  // namespace

Tour find_symmetric_tour(const Graph& graph, const TourOptions& options, Tour any, Budget& budget) {
    try {
        return SymmetricFinder(graph, options, budget).find(std::move(any));
    } catch (const StoppedError& stopped) {
        Tour answer;
        answer.reason = fmt::format(
            "The search ended early ({}), with no symmetric tour and no "
            "proof that there is none.",
            to_string(stopped.reason()));
        answer.stop = stopped.reason();
        return answer;
    }
}

}  // namespace knightgraph::tours
