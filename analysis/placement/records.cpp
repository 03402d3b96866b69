// The names of the options and the keys of the results.
#include <knightgraph/domination.hpp>
#include <knightgraph/independence.hpp>
#include <knightgraph/text.hpp>

#include "src/data/unresolved.hpp"

namespace knightgraph {
namespace {

void add_optimal_sets(Record& record, const Graph& graph, const OptimalSets& optimal,
                      StopReason stop) {
    if (optimal.requested) {
        record.set("count", optimal.count)
            .set("count_up_to_symmetry", optimal.count_up_to_symmetry);
    }
    if (optimal.requested && !optimal.count) {
        mark_unresolved(record, {"count"}, stop);
    }
    if (optimal.sets) {
        List sets;
        sets.reserve(optimal.sets->size());
        for (const std::vector<Vertex>& set : *optimal.sets) {
            sets.emplace_back(vertex_list(graph, set));
        }
        record.set("sets", std::move(sets));
    }
}

void add_stop(Record& record, StopReason stop) {
    if (stop != StopReason::none) {
        record.set("reason", to_string(stop));
    }
}

}  // namespace

std::vector<std::string> domination_variant_names() {
    return {"plain", "total", "independent", "connected"};
}

DominationVariant parse_domination_variant(std::string_view text) {
    return static_cast<DominationVariant>(choose(text, domination_variant_names(), "variant"));
}

std::string to_string(DominationVariant variant) {
    return domination_variant_names().at(static_cast<std::size_t>(variant));
}

ModelFormat parse_model_format(std::string_view text) {
    return static_cast<ModelFormat>(choose(text, {"lp", "wcnf", "opb"}, "model format"));
}

Record to_record(const Graph& graph, const Domination& domination) {
    Record record;
    record.set("variant", to_string(domination.variant))
        .set("size", domination.size)
        .set("lower_bound", domination.impossible ? Value() : Value(domination.lower_bound))
        .set("optimal", domination.optimal)
        .set("squares", domination.size ? vertex_list(graph, domination.squares) : Value());
    add_optimal_sets(record, graph, domination.minimum_sets, domination.stop);
    if (domination.impossible) {
        record.set("reason", domination.reason);
    }
    add_stop(record, domination.stop);
    return record;
}

Record to_record(const Graph& graph, const Independence& independence) {
    Record record;
    record.set("size", independence.size)
        .set("upper_bound", independence.upper_bound)
        .set("optimal", independence.optimal)
        .set("squares", vertex_list(graph, independence.squares));
    add_optimal_sets(record, graph, independence.maximum_sets, independence.stop);
    add_stop(record, independence.stop);
    return record;
}

}  // namespace knightgraph
