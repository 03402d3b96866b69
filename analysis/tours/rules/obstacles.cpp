// Arguments against a tour that a reader can check by looking at the board.

#include "analysis/tours/rules/obstacles.hpp"

#include <array>
#include <bit>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "analysis/tours/rules/tour_rules.hpp"
#include "src/core/row_algorithms.hpp"

namespace knightgraph::tours {

namespace {

Obstacle color_count(const TourProblem& problem) {
    const std::optional<Colors> colors = two_coloring(problem.graph);
    if (!colors) {
        return std::nullopt;
    }
    std::vector<ColoredEnd> ends;
    for (const Vertex end : {problem.ends.start, problem.ends.end}) {
        if (end != no_vertex) {
            ends.push_back({problem.name(end), (*colors)[end] == 0});
        }
    }
    const auto dark = static_cast<std::size_t>(std::ranges::count(*colors, 0));
    const Ruling ruling = decide_by_colors(dark, colors->size() - dark, problem.ends.closed, ends,
                                           problem.on_board());
    if (!ruling) {
        return std::nullopt;
    }
    const std::uint8_t surplus = dark_is_surplus(dark, colors->size() - dark, ends) ? 0 : 1;
    std::vector<Vertex> squares;
    for (Vertex square = 0; square < colors->size(); ++square) {
        if ((*colors)[square] == surplus) {
            squares.push_back(square);
        }
    }
    return Objection{TourObstacleKind::colors, std::move(squares),
                     say(problem.on_board(),
                         "Call a square dark if it is an even number of moves from {}, and "
                         "else light. {}",
                         problem.name(0), ruling->reason)};
}

std::string too_few_ends(const Ends& ends) {
    if (ends.closed) {
        return "a closed tour has no ends";
    }
    constexpr std::array remarks{"both ends are taken", "only one end is free",
                                 "a tour has only two ends"};
    return remarks.at(ends.free_count());
}

Obstacle dead_ends(const TourProblem& problem) {
    std::vector<Vertex> squares;
    for (Vertex square = 0; square < problem.graph.vertex_count(); ++square) {
        if (problem.graph.degree(square) == 1 && !problem.ends.includes(square)) {
            squares.push_back(square);
        }
    }
    if (squares.size() <= problem.ends.free_count()) {
        return std::nullopt;
    }
    return Objection{
        TourObstacleKind::dead_ends, squares,
        say(problem.on_board(),
            "A square with only one move must be an end of the tour. That holds for {}, but {}.",
            problem.list(squares), too_few_ends(problem.ends))};
}

/// The search for a small cut, with a set of squares held in one word.
class CutSearch {
public:
    CutSearch(const TourProblem& problem, Meter& meter) : problem_(problem), meter_(meter) {
        for (Vertex square = 0; square < problem.graph.vertex_count(); ++square) {
            moves_.push_back(0);
            for (const Vertex next : problem.graph.neighbors(square)) {
                moves_.back() |= bit(next);
            }
            board_ |= bit(square);
        }
    }

    /// Tries every way to add `more` squares from `first` on to the cut.
    Obstacle extend(Vertex first, std::size_t more) {
        if (more == 0) {
            return judge();
        }
        for (Vertex square = first; square < moves_.size(); ++square) {
            meter_.check(moves_.size());
            cut_.push_back(square);
            if (Obstacle obstacle = extend(square + 1, more - 1)) {
                return obstacle;
            }
            cut_.pop_back();
        }
        return std::nullopt;
    }

private:
    static std::uint64_t bit(Vertex square) { return std::uint64_t{1} << square; }

    [[nodiscard]] std::size_t count_parts(std::uint64_t left) const {
        std::size_t parts = 0;
        for (; left != 0; ++parts) {
            for (std::uint64_t open = left & ~(left - 1); open != 0;) {
                const auto square = static_cast<Vertex>(std::countr_zero(open));
                left &= ~bit(square);
                open = (open | moves_[square]) & left;
            }
        }
        return parts;
    }

    [[nodiscard]] Obstacle judge() const {
        std::uint64_t left = board_;
        std::size_t stretches = cut_.size() + (problem_.ends.closed ? 0 : 1);
        for (const Vertex square : cut_) {
            left &= ~bit(square);
            stretches -= problem_.ends.includes(square) ? 1U : 0U;
        }
        const std::size_t parts = count_parts(left);
        if (parts <= stretches) {
            return std::nullopt;
        }
        return Objection{
            TourObstacleKind::cut, cut_,
            say(problem_.on_board(),
                "Without {} the board falls into {} parts with no move between them, but taking "
                "those squares out of the tour would cut it into {} at most.",
                problem_.list(cut_), parts, stretches)};
    }

    const TourProblem& problem_;
    Meter& meter_;
    std::vector<std::uint64_t> moves_;
    std::uint64_t board_ = 0;
    std::vector<Vertex> cut_;
};

}  // namespace

std::string TourProblem::list(std::vector<Vertex> squares) const {
    const std::size_t most_named = squares.size() <= 10 ? 10 : 8;
    std::ranges::sort(squares);
    std::string text = name(squares.front());
    for (std::size_t index = 1; index < std::min(squares.size(), most_named); ++index) {
        text += (index + 1 == squares.size() ? " and " : ", ") + name(squares[index]);
    }
    return squares.size() > most_named
               ? fmt::format("{} and {} more", text, squares.size() - most_named)
               : text;
}

std::vector<Pocket> find_pockets(const CompactGraph& graph, const Ends& ends, Meter& meter) {
    const CompressedRows parts = biconnected_components(graph.rows(), meter);
    const CompressedRows parts_of = parts.transposed(graph.vertex_count());
    const auto is_gate = [&](Vertex square) { return parts_of[square].size() > 1; };
    std::vector<Pocket> pockets;
    for (Vertex part = 0; part < parts.size(); ++part) {
        if (std::ranges::count_if(parts[part], is_gate) == 1) {
            Pocket pocket{*std::ranges::find_if(parts[part], is_gate), {}};
            std::ranges::remove_copy(parts[part], std::back_inserter(pocket.squares), pocket.gate);
            if (std::ranges::none_of(pocket.squares,
                                     [&](Vertex square) { return ends.includes(square); })) {
                pockets.push_back(std::move(pocket));
            }
        }
    }
    std::ranges::sort(pockets, {}, &Pocket::squares);
    return pockets;
}

std::size_t moves_on_offer(const CompactGraph& graph, std::span<const Vertex> squares,
                           const Ends& ends) {
    std::vector<std::uint8_t> used(graph.vertex_count());
    std::size_t moves = 0;
    for (const Vertex square : squares) {
        for (const Vertex next : graph.neighbors(square)) {
            if (used[next] < (ends.includes(next) ? 1 : 2)) {
                ++used[next];
                ++moves;
            }
        }
    }
    return moves;
}

Obstacle disconnection(const TourProblem& problem) {
    const CompactGraph& graph = problem.graph;
    for (Vertex square = 0; square < graph.vertex_count(); ++square) {
        if (graph.degree(square) == 0) {
            return Objection{TourObstacleKind::disconnected,
                             {square},
                             fmt::format("No move leads to or from {}.", problem.name(square))};
        }
    }
    const CompressedRows components = forest_of(graph).components;
    if (components.size() == 1) {
        return std::nullopt;
    }
    return Objection{TourObstacleKind::disconnected,
                     {components[1].begin(), components[1].end()},
                     fmt::format("No sequence of moves leads from {} to {}.", problem.name(0),
                                 problem.name(components[1].front()))};
}

Obstacle simple_obstacle(const TourProblem& problem, Meter& meter) {
    for (const auto argument : {disconnection, color_count, dead_ends}) {
        meter.check(problem.graph.vertex_count());
        if (Obstacle obstacle = argument(problem)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

Obstacle pocket_obstacle(const TourProblem& problem, Meter& meter) {
    std::vector<std::string> traps;
    std::vector<Vertex> squares;
    for (const Pocket& pocket : find_pockets(problem.graph, problem.ends, meter)) {
        traps.push_back(fmt::format("{} behind {}", problem.name(pocket.squares.front()),
                                    problem.name(pocket.gate)));
        squares.insert(squares.end(), pocket.squares.begin(), pocket.squares.end());
        if (traps.size() > problem.ends.free_count()) {
            return Objection{
                TourObstacleKind::pockets, squares,
                say(problem.on_board(),
                    "A part of the board whose only way in and out is one square must hold an "
                    "end of the tour. That is so for the part with {}, but {}.",
                    join(traps, " and for that with "), too_few_ends(problem.ends))};
        }
    }
    return std::nullopt;
}

Obstacle small_cut_obstacle(const TourProblem& problem, Meter& meter) {
    constexpr std::size_t largest_cut = 4;
    constexpr Vertex most_squares = 40;
    if (problem.graph.vertex_count() > most_squares) {
        return std::nullopt;
    }
    CutSearch search(problem, meter);
    for (std::size_t size = 1; size <= largest_cut; ++size) {
        if (Obstacle obstacle = search.extend(0, size)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

}  // namespace knightgraph::tours
