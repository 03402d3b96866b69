#pragma once

#include <memory>
#include <optional>

#include "analysis/set_cover/model/evidence.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::set_cover {

/// A sweep for a cover without conflicts and with weights of 1, whose states become the cuts of a
/// certificate. Its cost is exponential in the width of the problem, and linear in its length.
class CutSweep {
public:
    struct Optimum {
        Selection cover;
        Evidence evidence;
    };

    /// Null if the problem is too wide. `problem` must outlive this.
    [[nodiscard]] static std::unique_ptr<CutSweep> start(const Problem& problem);

    virtual ~CutSweep() = default;

    /// Takes one step and returns its work. Gives up beyond `most_bytes`, or at a limit.
    virtual Ticks advance(double most_bytes, Budget& budget) = 0;
    [[nodiscard]] virtual bool finished() const = 0;
    /// The work of the whole sweep, if the steps to come are like the last.
    [[nodiscard]] virtual double forecast() const = 0;
    /// Once it is finished; nothing if it gave up.
    [[nodiscard]] virtual std::optional<Optimum> optimum() const = 0;
};

}  // namespace knightgraph::set_cover
