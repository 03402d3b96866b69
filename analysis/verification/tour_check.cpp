// Walks along the tour and stops at its first fault. It is kept plain on purpose: all it asks of
// the graph is whether two squares are a move apart.

#include <knightgraph/tour_check.hpp>

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph {
namespace {

constexpr Vertex shortest_cycle = 3;

class Walk {
public:
    /// `vertex_at` gives entry i, or `no_vertex` if it is no square.
    Walk(const Graph& graph, std::size_t length, std::function<Vertex(std::size_t)> vertex_at)
        : graph_(graph), length_(length), vertex_at_(std::move(vertex_at)) {}

    /// `later_fault` describes a bad entry that follows the last one, if there is any.
    TourCheck check(std::string_view later_fault, const TourCheckOptions& options,
                    const Control& control) {
        Budget budget(control);
        budget.require_memory(graph_.vertex_count() / 8.0, "checking the tour");
        visited_.assign(graph_.vertex_count(), false);
        const bool returns =
            later_fault.empty() && length_ > 1 && vertex_at_(0) == vertex_at_(length_ - 1);
        Meter meter(budget);
        for (std::size_t index = 0; index < length_; ++index) {
            meter.check();
            const bool closing = returns && index + 1 == length_ && index >= shortest_cycle;
            if (auto fault = visit(index, closing)) {
                return *std::move(fault);
            }
        }
        if (!later_fault.empty()) {
            return invalid(TourFault::bad_entry, std::string(later_fault), length_, no_vertex);
        }
        return judge_ends(length_ - (returns ? 1 : 0), options);
    }

private:
    [[nodiscard]] TourCheck invalid(TourFault fault, std::string reason, std::size_t move,
                                    Vertex vertex) const {
        TourCheck check;
        check.fault = fault;
        check.reason = std::move(reason);
        if (move > 0) {
            check.move = move;
        }
        if (vertex != no_vertex) {
            check.vertex = vertex;
            check.square = graph_.has_board() ? std::optional(graph_.square(vertex)) : std::nullopt;
        }
        return check;
    }

    [[nodiscard]] std::string name(Vertex vertex) const {
        return graph_.has_board() ? graph_.name(vertex) : quote(graph_.id(vertex));
    }

    [[nodiscard]] std::string move_text(std::size_t move) const {
        return fmt::format("move {}, {} to {},", move, name(vertex_at_(move - 1)),
                           name(vertex_at_(move)));
    }

    [[nodiscard]] TourCheck repeated(std::size_t move) const {
        const Vertex vertex = vertex_at_(move);
        std::size_t earlier = 0;
        while (vertex_at_(earlier) != vertex) {
            ++earlier;
        }
        const std::string when =
            earlier == 0 ? "where the tour starts" : fmt::format("which move {} reached", earlier);
        return invalid(TourFault::repeated_square,
                       fmt::format("{} repeats {}, {}", move_text(move), name(vertex), when), move,
                       vertex);
    }

    std::optional<TourCheck> visit(std::size_t index, bool closing) {
        const Vertex vertex = vertex_at_(index);
        if (vertex >= graph_.vertex_count()) {
            return invalid(TourFault::bad_entry,
                           fmt::format("entry {} is no {} of the {}", index + 1, noun_,
                                       graph_.has_board() ? "board" : "graph"),
                           index, no_vertex);
        }
        if (index > 0 && vertex != previous_ && !graph_.adjacent(previous_, vertex)) {
            return invalid(TourFault::illegal_move,
                           fmt::format("{} is not {}", move_text(index), legal_text()), index,
                           vertex);
        }
        if (visited_[vertex] && (!closing || vertex == previous_)) {
            return repeated(index);
        }
        visited_[vertex] = true;
        previous_ = vertex;
        return std::nullopt;
    }

    [[nodiscard]] std::string legal_text() const {
        if (!graph_.has_piece()) {
            return "an edge of the graph";
        }
        const std::string& piece = graph_.piece().name();
        const bool has_numbers = piece.find_first_of("0123456789") != std::string::npos;
        return (has_numbers ? "a legal move for the piece " : "a legal move for the ") + piece;
    }

    [[nodiscard]] TourCheck missed(std::size_t squares) const {
        const auto first = static_cast<Vertex>(std::find(visited_.begin(), visited_.end(), false) -
                                               visited_.begin());
        const std::size_t others = graph_.vertex_count() - squares - 1;
        return invalid(TourFault::missed_square,
                       fmt::format("the tour visits {} of {} {}, and misses {}{}", squares,
                                   graph_.vertex_count(), nouns_, name(first),
                                   others == 0 ? "" : fmt::format(" and {} more", others)),
                       0, first);
    }

    [[nodiscard]] TourCheck judge_ends(std::size_t squares, const TourCheckOptions& options) const {
        if (squares < graph_.vertex_count()) {
            return missed(squares);
        }
        const Vertex first = vertex_at_(0);
        const Vertex last = vertex_at_(squares - 1);
        TourCheck check;
        check.closed = squares >= shortest_cycle && graph_.adjacent(last, first);
        const std::string ends =
            squares < shortest_cycle
                ? "a closed tour needs three " + nouns_
                : fmt::format("the last {}, {}, is {}a move from the first, {}", noun_, name(last),
                              check.closed ? "" : "not ", name(first));
        if (options.closed && !check.closed) {
            return invalid(TourFault::not_closed,
                           "every " + noun_ + " is visited once, but " + ends, squares, first);
        }
        check.valid = true;
        check.reason = "every move is legal and every " + noun_ + " is visited once; " + ends;
        return check;
    }

    const Graph& graph_;
    std::string noun_ = graph_.has_board() ? "square" : "vertex";
    std::string nouns_ = graph_.has_board() ? "squares" : "vertices";
    std::size_t length_;
    std::function<Vertex(std::size_t)> vertex_at_;
    std::vector<bool> visited_;
    Vertex previous_ = no_vertex;
};

}  // namespace

std::string to_string(TourFault fault) {
    switch (fault) {
        case TourFault::illegal_move:
            return "illegal_move";
        case TourFault::repeated_square:
            return "repeated_square";
        case TourFault::missed_square:
            return "missed_square";
        case TourFault::not_closed:
            return "not_closed";
        case TourFault::bad_entry:
            return "bad_entry";
        case TourFault::none:
            break;
    }
    return "none";
}

TourCheck verify_tour(const Graph& graph, std::span<const Vertex> tour,
                      const TourCheckOptions& options, const Control& control) {
    return Walk(graph, tour.size(), [tour](std::size_t index) { return tour[index]; })
        .check("", options, control);
}

TourCheck verify_tour(const Graph& graph, const WrittenTour& tour, const TourCheckOptions& options,
                      const Control& control) {
    const Budget budget(control);
    const Cell cells = graph.has_board() ? graph.board().cell_count() : graph.vertex_count();
    std::vector<TourCheck> checks;
    for (std::size_t number = 0; number <= tour.others.size(); ++number) {
        const WrittenTour& each = number == 0 ? tour : tour.others[number - 1];
        const auto vertex_at = [&](std::size_t index) {
            return each.cells[index] < cells ? graph.vertex_at(each.cells[index]) : no_vertex;
        };
        checks.push_back(Walk(graph, each.cells.size(), vertex_at)
                             .check(each.fault, options, budget.remaining()));
        checks.back().form = each.form;
        checks.back().line = each.line;
        if (checks.back().valid && graph.has_board() && cells <= most_squares_for_traits) {
            std::vector<Vertex> squares(graph.vertex_count());
            std::ranges::generate(squares, [&, at = 0UL]() mutable { return vertex_at(at++); });
            checks.back().traits =
                tour_traits(graph, squares, {checks.back().closed}, budget.remaining());
        }
    }
    TourCheck check = *std::ranges::min_element(
        checks, {}, [](const TourCheck& each) { return std::pair(each.valid, each.closed); });
    if (checks.size() > 1) {
        check.tours = std::move(checks);
    }
    check.made_for = tour.made_for;
    if (!tour.made_for.empty()) {
        budget.warn(fmt::format(
            "the tour was made for {}; if that is a slip, give the same board and options",
            tour.made_for));
    }
    return check;
}

Record to_record(const Graph& graph, const TourCheck& check) {
    Record record;
    record.set("valid", check.valid).set("closed", check.closed).set("reason", check.reason);
    record.set("fault", check.valid ? Value() : Value(to_string(check.fault)));
    record.set("move", check.move)
        .set("square", check.vertex ? vertex_value(graph, *check.vertex) : Value(check.square));
    if (!check.form.empty()) {
        record.set("form", check.form);
    }
    if (!check.made_for.empty()) {
        record.set("made_for", check.made_for);
    }
    if (const auto& traits = check.traits) {
        List names;
        for (const Symmetry& motion : traits->symmetries) {
            names.emplace_back(motion_name(motion, graph.board()));
        }
        const auto sums = [](const std::vector<std::uint64_t>& each) {
            return each.empty() ? Value() : Value::list_of(each);
        };
        record.set("symmetry", traits->all_symmetries ? Value(std::move(names)) : Value())
            .set("crossings", traits->crossings)
            .set("row_sums", sums(traits->row_sums))
            .set("column_sums", sums(traits->column_sums));
    }
    List tours;
    for (const TourCheck& each : check.tours) {
        tours.emplace_back(Record().set("line", each.line).merge(to_record(graph, each)));
    }
    if (!tours.empty()) {
        record.set("tours", std::move(tours));
    }
    return record;
}

}  // namespace knightgraph
