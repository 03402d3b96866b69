#pragma once

// What dominating and independent sets have in common.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/graph.hpp>

namespace knightgraph {

/// All the optimal sets of a placement problem. What was not asked for or not reached is empty.
struct OptimalSets : Extensible {
    bool requested = false;  ///< Whether a count or a list was asked for.
    std::optional<BigInteger> count = {};
    /// Counts once the sets that a motion of the board takes to each other: turns, mirrors, and
    /// slides round a wrapped axis, where they keep the edges. Without a board it equals `count`.
    /// Empty if there are more than 65,536 motions.
    std::optional<BigInteger> count_up_to_symmetry = {};
    /// Each ascending, in lexicographic order.
    std::optional<std::vector<std::vector<Vertex>>> sets = {};
};

/// Runs one round of a search elsewhere: it gives each task to `solve_subproblem`, on any process
/// or machine with this release, and returns the results in the same order. Once `should_stop` is
/// true, it may return at once, with an empty result for each task that is not done.
using SubproblemExecutor = std::function<std::vector<std::string>(
    const std::vector<std::string>& tasks, const std::function<bool()>& should_stop)>;

struct SubproblemOptions {};

/// Solves a task of a `SubproblemExecutor`, on one thread and in a few seconds at most. Task and
/// result are bytes, and a task may be run twice. At a limit the result holds what is left to do.
/// Throws `InputError` for bytes that are no task of this release.
[[nodiscard]] std::string solve_subproblem(std::string_view task,
                                           const SubproblemOptions& options = {},
                                           const Control& control = {});

/// A file format for an outside solver.
enum class ModelFormat {
    lp,    ///< An integer program in the CPLEX LP format. The square a1 is the variable `x_a1`.
    wcnf,  ///< Weighted MaxSAT, with a `p wcnf` line. Vertex v is the variable v + 1.
    /// Pseudo-Boolean. Vertex v is the variable `x(v + 1)`, and in a model of domination the
    /// constraint v + 1 says that it is covered.
    opb,
};

/// Reads "lp", "wcnf" or "opb". Throws `InputError` for any other text.
[[nodiscard]] ModelFormat parse_model_format(std::string_view text);

}  // namespace knightgraph
