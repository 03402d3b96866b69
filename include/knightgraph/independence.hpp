#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <knightgraph/graph.hpp>
#include <knightgraph/output.hpp>
#include <knightgraph/placement.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

struct IndependenceOptions {
    std::uint64_t seed = 0;
    bool count = false;  ///< Also count the maximum sets.
    bool list = false;   ///< Also count and list them. Too many to hold throw `TooLargeError`.
    /// A file in which the search saves its progress, now and then and when it ends, and from which
    /// it goes on if the file exists. One of another question, or a damaged one, throws
    /// `InputError`.
    std::string checkpoint = {};
    /// Runs the tree search elsewhere, with the same result. Like `checkpoint`, it throws
    /// `InputError` together with `count` or `list`.
    SubproblemExecutor executor = {};
};

struct Independence : Extensible {
    std::uint32_t size = 0;            ///< Of `squares`.
    std::vector<Vertex> squares = {};  ///< The best set found, ascending.
    std::uint32_t upper_bound = 0;     ///< Proven.
    bool optimal = false;              ///< Whether `size` is proven to be the maximum.
    OptimalSets maximum_sets = {};
    StopReason stop = StopReason::none;  ///< Set if the proof or the count is incomplete.
};

/// Finds a largest set of vertices of which no two are joined: of pieces of which none attacks
/// another. It has at least one vertex, and all if there is no edge.
///
/// On a bipartite graph it costs one maximum matching (Kőnig's theorem); otherwise it is
/// exponential in the worst case, and ends early as `minimum_dominating_set` does.
/// Check the set with `is_independent_set`.
[[nodiscard]] Independence maximum_independent_set(const Graph& graph,
                                                   const IndependenceOptions& options = {},
                                                   const Control& control = {});

struct IndependenceCheckOptions {};

/// Whether no edge joins two of the set, in time linear in the vertices and the set's degrees. True
/// for an empty set, and false for a vertex given twice; `InputError` for an unknown one.
[[nodiscard]] bool is_independent_set(const Graph& graph, const std::vector<Vertex>& squares,
                                      const IndependenceCheckOptions& options = {},
                                      const Control& control = {});

struct IndependenceModelOptions {};

/// Writes the problem for an outside solver. The optimum of the integer program is the size of a
/// maximum set; that of MaxSAT is the number of squares left empty, and that of OPB is minus the
/// size. The size is linear in the edges. Throws `TooLargeError` beyond 200 million terms.
void write_independence_model(Output& output, const Graph& graph, ModelFormat format,
                              const IndependenceModelOptions& options = {},
                              const Control& control = {});

/// The keys that the `independent` command prints, without the header. Linear in the sets.
[[nodiscard]] Record to_record(const Graph& graph, const Independence& independence);

}  // namespace knightgraph
