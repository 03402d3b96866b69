// The counts. They are exponential in the width of the graph, and computed only by name.

#include <knightgraph/count.hpp>
#include <knightgraph/tour_count.hpp>

#include "analysis/catalogue/entries.hpp"

namespace knightgraph {
namespace {

Finding counted_or_stopped(const std::optional<BigInteger>& count, StopReason stop) {
    return count ? exact(*count) : unresolved(stop);
}

template <CountKind Kind>
Finding number_of(Workspace& work) {
    const Count found = count_objects(work.graph(), {.kind = Kind}, work.control());
    return counted_or_stopped(found.count, found.stop);
}

template <auto CountTours>
Finding number_of_tours(Workspace& work) {
    const TourCount found = CountTours(work.graph(), {}, work.control());
    return counted_or_stopped(found.undirected, found.stop);
}

template <auto CountTours>
Finding classes_of_tours(Workspace& work) {
    if (!work.graph().has_board()) {
        return exact({}, "there is no board");
    }
    const TourCount found = CountTours(work.graph(), {.up_to_symmetry = true}, work.control());
    return counted_or_stopped(found.up_to_symmetry, found.stop);
}

}  // namespace

std::vector<InvariantEntry> count_entries() {
    using enum CountKind;
    return {
        {"independent_sets", "independent sets",
         "Sets of squares with no two a move apart, the empty set too.", Cost::hard,
         number_of<independent_sets>},
        {"maximal_independent_sets", "maximal independent sets",
         "Independent sets to which no square can be added.", Cost::hard,
         number_of<maximal_independent_sets>},
        {"dominating_sets", "dominating sets", "Sets that occupy or attack every square.",
         Cost::hard, number_of<dominating_sets>},
        {"total_dominating_sets", "total dominating sets",
         "Sets that attack every square, their own included.", Cost::hard,
         number_of<total_dominating_sets>},
        {"minimal_dominating_sets", "minimal dominating sets",
         "Dominating sets from which no square can be removed.", Cost::hard,
         number_of<minimal_dominating_sets>},
        {"matchings", "matchings", "Sets of moves that share no square, the empty set too.",
         Cost::hard, number_of<matchings>},
        {"maximal_matchings", "maximal matchings", "Matchings to which no move can be added.",
         Cost::hard, number_of<maximal_matchings>},
        {"maximum_matchings", "maximum matchings", "Matchings of the largest size.", Cost::hard,
         number_of<maximum_matchings>},
        {"perfect_matchings", "perfect matchings", "Matchings that touch every square.", Cost::hard,
         number_of<perfect_matchings>},
        {"cycles", "cycles", "Undirected cycles of any length.", Cost::hard, number_of<cycles>},
        {"paths", "paths", "Undirected paths of at least one move.", Cost::hard, number_of<paths>},
        {"closed_tours", "closed tours", "Undirected cycles through every square.", Cost::hard,
         number_of_tours<count_closed_tours>},
        {"open_tours", "open tours", "Undirected paths through every square.", Cost::hard,
         number_of_tours<count_open_tours>},
        {"closed_tours_up_to_symmetry", "closed tours up to symmetry",
         "Classes of closed tours under the board's motions.", Cost::hard,
         classes_of_tours<count_closed_tours>},
        {"open_tours_up_to_symmetry", "open tours up to symmetry",
         "Classes of open tours under the board's motions.", Cost::hard,
         classes_of_tours<count_open_tours>},
    };
}

}  // namespace knightgraph
