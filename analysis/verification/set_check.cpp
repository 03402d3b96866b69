// The definitions, checked directly. Nothing here is shared with the searches.

#include <knightgraph/set_check.hpp>

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include <knightgraph/independence.hpp>
#include <knightgraph/text.hpp>

#include "src/core/flood.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph {
namespace {

/// No variant means an independent set.
using SetKind = std::optional<DominationVariant>;

struct Flaw {
    SetFault fault = SetFault::none;
    Vertex vertex = no_vertex;
};

Flaw first_flaw(const Graph& graph, const std::vector<Vertex>& squares, SetKind kind,
                const Control& control) {
    Budget budget(control);
    Meter meter(budget);
    NeighborCursor cursor(graph);
    const auto neighbors = [&](Vertex vertex) {
        const auto around = cursor(vertex);
        meter.check(around.size() + 1);
        return around;
    };
    std::vector<bool> occupied(graph.vertex_count());
    std::vector<bool> attacked(graph.vertex_count());
    for (const Vertex square : squares) {
        graph.require(square);
        if (occupied[square]) {
            return {SetFault::repeated_square, square};
        }
        occupied[square] = true;
        for (const Vertex neighbor : neighbors(square)) {
            attacked[neighbor] = true;
        }
    }
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (attacked[vertex] && occupied[vertex] &&
            (!kind || kind == DominationVariant::independent)) {
            return {SetFault::attacked_piece, vertex};
        }
        if (kind && !attacked[vertex] && (!occupied[vertex] || kind == DominationVariant::total)) {
            return {SetFault::uncovered_square, vertex};
        }
    }
    if (kind != DominationVariant::connected) {
        return {};
    }
    std::vector<Vertex> reached{squares.front()};
    occupied[squares.front()] = false;
    flood(reached, neighbors, [&](Vertex next, Vertex /*from*/) {
        const bool is_new = occupied[next];
        occupied[next] = false;
        return is_new;
    });
    const auto apart =
        std::ranges::find_if(squares, [&](Vertex each) -> bool { return occupied[each]; });
    return apart == squares.end() ? Flaw() : Flaw{SetFault::not_connected, *apart};
}

std::string flaw_text(const Graph& graph, Flaw flaw, SetKind kind) {
    const std::string name =
        graph.has_board() ? graph.name(flaw.vertex) : quote(graph.id(flaw.vertex));
    switch (flaw.fault) {
        case SetFault::repeated_square:
            return name + " is listed twice";
        case SetFault::attacked_piece:
            return "the piece on " + name + " is attacked by another";
        case SetFault::not_connected:
            return "no moves between the pieces lead from the first to " + name;
        default:
            return name + (kind == DominationVariant::total ? " is not attacked"
                                                            : " is neither occupied nor attacked");
    }
}

std::string definition_text(const Graph& graph, SetKind kind) {
    constexpr std::array covered{"occupied or attacked", "attacked",
                                 "occupied or attacked, and no piece attacks another",
                                 "occupied or attacked, and moves join all the pieces"};
    return !kind ? "no piece attacks another"
                 : fmt::format("every {} is {}", graph.has_board() ? "square" : "vertex",
                               covered.at(static_cast<std::size_t>(*kind)));
}

}  // namespace

bool is_dominating_set(const Graph& graph, const std::vector<Vertex>& squares,
                       const DominationCheckOptions& options, const Control& control) {
    return first_flaw(graph, squares, options.variant, control).fault == SetFault::none;
}

bool is_independent_set(const Graph& graph, const std::vector<Vertex>& squares,
                        const IndependenceCheckOptions& /*options*/, const Control& control) {
    return first_flaw(graph, squares, std::nullopt, control).fault == SetFault::none;
}

std::string to_string(SetFault fault) {
    constexpr std::array names{
        "none",           "bad_entry",     "repeated_square", "uncovered_square",
        "attacked_piece", "not_connected", "wrong_size"};
    return names.at(static_cast<std::size_t>(fault));
}

SetCheck verify_set(const Graph& graph, const WrittenSet& set, const SetCheckOptions& /*options*/,
                    const Control& control) {
    const Budget budget(control);
    if (set.sets.empty()) {
        throw InputError("there is no set to check; give at least one list of squares");
    }
    if (!set.made_for.empty()) {
        budget.warn(fmt::format(
            "the set was made for {}; if that is a slip, give the same board and options",
            set.made_for));
    }
    const SetKind kind = set.variant.empty() ? SetKind() : parse_domination_variant(set.variant);
    SetCheck check;
    check.size = set.sets.front().size();
    check.made_for = set.made_for;
    check.kind = !kind                              ? "independent set"
                 : kind == DominationVariant::plain ? "dominating set"
                                                    : to_string(*kind) + " dominating set";
    for (std::size_t number = 0; number < set.sets.size(); ++number) {
        const std::vector<Vertex>& squares = set.sets[number];
        const Flaw flaw = first_flaw(graph, squares, kind, budget.remaining());
        if (number + 1 == set.sets.size() && !set.fault.empty()) {
            check.fault = SetFault::bad_entry;
            check.reason = fmt::format("entry {} is {}", squares.size() + 1, set.fault);
        } else if (flaw.fault != SetFault::none) {
            check.fault = flaw.fault;
            check.vertex = flaw.vertex;
            check.reason = flaw_text(graph, flaw, kind);
        } else if (set.size && std::cmp_not_equal(*set.size, squares.size())) {
            check.fault = SetFault::wrong_size;
            check.reason = fmt::format("it has {}, which is not the size that the file states",
                                       counted(squares.size(), "piece"));
        } else {
            continue;
        }
        check.reason.insert(0, number == 0 ? "" : fmt::format("in set {} of the list, ", number));
        return check;
    }
    check.valid = true;
    check.reason = fmt::format(
        "with {}, {}{}; whether a {} set exists is not checked", counted(check.size, "piece"),
        definition_text(graph, kind),
        set.sets.size() > 1 ? fmt::format(", as in each of the {} listed", set.sets.size() - 1)
                            : "",
        kind ? "smaller" : "larger");
    return check;
}

Record to_record(const Graph& graph, const SetCheck& check) {
    Record record;
    record.set("valid", check.valid).set("kind", check.kind).set("size", check.size);
    record.set("reason", check.reason)
        .set("fault", check.valid ? Value() : Value(to_string(check.fault)))
        .set("square", check.vertex ? vertex_value(graph, *check.vertex) : Value());
    if (!check.made_for.empty()) {
        record.set("made_for", check.made_for);
    }
    return record;
}

}  // namespace knightgraph
