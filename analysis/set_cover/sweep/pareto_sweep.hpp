#pragma once

#include <memory>

#include "analysis/set_cover/local_search/heuristic.hpp"

namespace knightgraph::set_cover {

/// Dynamic programming for one cheapest solution. Unlike `Sweep`, which keeps all that a count
/// needs, it drops every partial solution that another outdoes, and skips stretches that repeat.
class ParetoSweep {
public:
    /// Null for a connected cover, and if the problem is too wide. `problem` must outlive this.
    [[nodiscard]] static std::unique_ptr<ParetoSweep> start(const Problem& problem);

    virtual ~ParetoSweep() = default;

    /// Takes some steps and returns their work. The last step settles `bounds`. The sweep finishes
    /// without doing so if it would need more than `most_bytes`, or the budget runs out in a step.
    virtual Ticks advance(Bounds& bounds, double most_bytes, Budget& budget) = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    /// The work of the whole sweep, if the steps to come are like the last.
    [[nodiscard]] virtual double forecast() const = 0;
};

}  // namespace knightgraph::set_cover
