#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/choice.hpp"
#include "analysis/counting/tours/cycle_count.hpp"

namespace knightgraph::counting {

Limbs count_by_sweep(const Network& network, const Schedule& schedule, Resources& resources,
                     std::size_t task_states) {
    return with_frontier(schedule.width(network), [&]<class Frontier>(Frontier) {
        Planner planner(network);
        const auto last =
            Sweeper<Frontier>(resources, task_states)
                .run(schedule.size(), steps_of<Frontier>(schedule, planner), "counting tours");
        // Every vertex has left the frontier, so there is one state at most.
        return last.chunks.empty() ? Limbs{} : last.chunks.front().counts;
    });
}

}  // namespace knightgraph::counting
