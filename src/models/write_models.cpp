// Takes the placement problems to the writers of models, which know nothing of each other.

#include <fmt/format.h>

#include <knightgraph/domination.hpp>
#include <knightgraph/independence.hpp>

#include "exporters/model/model.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph {
namespace {

void write_model(Output& output, const Graph& graph, ModelFormat format, modeling::Rules rules,
                 const Control& control) {
    constexpr double most_terms = 2e8;
    const double vertices = graph.vertex_count();
    const double terms = (arc_bound(graph) + 2 * vertices) *
                         (rules.connected && format != ModelFormat::lp ? vertices : 1);
    if (terms > most_terms) {
        throw TooLargeError(
            fmt::format("the model would have about {:.0f} million terms, and the most is {:.0f} "
                        "million; use a smaller {}",
                        terms / 1e6, most_terms / 1e6, graph.has_board() ? "board" : "graph"));
    }
    rules.title += ": " + graph.description();
    Budget budget(control);
    if (format == ModelFormat::lp) {
        modeling::write_lp(output, graph, rules, budget);
    } else if (format == ModelFormat::opb) {
        modeling::write_opb(output, graph, rules, budget);
    } else {
        modeling::write_wcnf(output, graph, rules, budget);
    }
}

}  // namespace

void write_domination_model(Output& output, const Graph& graph, ModelFormat format,
                            const DominationModelOptions& options, const Control& control) {
    write_model(output, graph, format,
                {.title = fmt::format("Minimum dominating set ({})", to_string(options.variant)),
                 .cover = true,
                 .covers_itself = options.variant != DominationVariant::total,
                 .independent = options.variant == DominationVariant::independent,
                 .connected = options.variant == DominationVariant::connected},
                control);
}

void write_independence_model(Output& output, const Graph& graph, ModelFormat format,
                              const IndependenceModelOptions& /*options*/, const Control& control) {
    write_model(output, graph, format,
                {.title = "Maximum independent set", .maximize = true, .independent = true},
                control);
}

}  // namespace knightgraph
