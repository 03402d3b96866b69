#include "analysis/distance/paths/reach.hpp"

#include <numeric>

#include <fmt/format.h>

#include "analysis/distance/paths/walks.hpp"
#include "analysis/distance/paths/window.hpp"
#include "src/data/unresolved.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {

void distances::require_moves(std::uint64_t moves, const Budget& budget) {
    if (moves > Reach::max_moves) {
        throw TooLargeError(fmt::format("{} moves are too many to list; ask for at most {}", moves,
                                        Reach::max_moves));
    }
    budget.require_memory(16.0 * static_cast<double>(moves), "the list of spheres",
                          "ask for fewer moves");
}

Reach distances::from_spheres(std::vector<std::uint64_t> spheres) {
    Reach result;
    result.within.resize(spheres.size());
    std::partial_sum(spheres.begin(), spheres.end(), result.within.begin());
    result.exactly = std::move(spheres);
    return result;
}

namespace {

Reach search_spheres(const Graph& graph, Vertex from, const ReachOptions& options, Budget& budget) {
    using distances::Window;
    try {
        const Window window =
            (options.moves ? Window::around(graph, from, *options.moves, budget.remaining())
                           : std::nullopt)
                .value_or(Window(graph));
        auto search = make_search(window.graph(), budget);
        search->run(window.inner(from));
        std::vector<std::uint64_t> spheres(search->layer_sizes().begin(),
                                           search->layer_sizes().end());
        spheres.resize(options.moves.value_or(search->depth()) + 1);
        search.reset();  // Its memory is needed for the second list.
        return distances::from_spheres(std::move(spheres));
    } catch (const StoppedError& stopped) {
        Reach result = distances::from_spheres({1});
        result.stop = stopped.reason();
        return result;
    }
}

}  // namespace

Reach reach(const Graph& graph, Vertex from, const ReachOptions& options, const Control& control) {
    graph.require(from);
    Budget budget(control);
    distances::require_moves(options.moves.value_or(0), budget);
    Reach result = search_spheres(graph, from, options, budget);
    if (options.walks) {
        distances::add_walks(result, graph, from, budget);
    }
    return result;
}

Record to_record(const Reach& result) {
    Record record;
    record.set("exactly", Value::list_of(result.exactly))
        .set("within", Value::list_of(result.within));
    if (result.walks.empty()) {
        mark_unresolved(record, {"exactly", "within"}, result.stop);
        return record;
    }
    record.set("walks", Value::list_of(result.walks))
        .set("stay_probability",
             result.stay_probability.empty() ? Value() : Value::list_of(result.stay_probability));
    mark_unresolved(record, {"exactly", "within", "walks", "stay_probability"}, result.stop);
    return record;
}

}  // namespace knightgraph
