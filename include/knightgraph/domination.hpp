#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/graph.hpp>
#include <knightgraph/output.hpp>
#include <knightgraph/placement.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

enum class DominationVariant {
    plain,        ///< Every square is occupied or attacked.
    total,        ///< Every square is attacked, the occupied ones too.
    independent,  ///< Plain, and no piece attacks another.
    connected,    ///< Plain, and the pieces are joined up by their moves.
};

/// Reads one of `domination_variant_names`. Throws `InputError` for any other text.
[[nodiscard]] DominationVariant parse_domination_variant(std::string_view text);
/// "plain", "total", "independent" and "connected", in the order of the enumeration.
[[nodiscard]] std::vector<std::string> domination_variant_names();
/// The name that `parse_domination_variant` reads.
[[nodiscard]] std::string to_string(DominationVariant variant);

struct DominationOptions {
    DominationVariant variant = DominationVariant::plain;
    std::uint64_t seed = 0;
    bool count = false;  ///< Also count the minimum sets.
    bool list = false;   ///< Also count and list them. Too many to hold throw `TooLargeError`.
    /// A file in which the search saves its progress, now and then and when it ends, and from which
    /// it goes on if the file exists. One of another question, or a damaged one, throws
    /// `InputError`.
    std::string checkpoint = {};
    /// Runs the tree search elsewhere, with the same result. Like `checkpoint`, it throws
    /// `InputError` together with `count` or `list`.
    SubproblemExecutor executor = {};
    /// A file for a VeriPB proof of the result's bounds, about the model in `ModelFormat::opb`. The
    /// search then uses only what it can prove there. For the plain and the total variant.
    std::string certificate = {};
};

struct Domination : Extensible {
    DominationVariant variant = DominationVariant::plain;
    /// Of `squares`. Empty if there is no such set, or if a limit came before the first was found.
    std::optional<std::uint32_t> size = {};
    std::vector<Vertex> squares = {};  ///< The best set found, ascending.
    std::uint32_t lower_bound = 0;     ///< Proven.
    bool optimal = false;              ///< Whether `size` is proven to be the minimum.
    bool impossible = false;           ///< Whether it is proven that there is no such set.
    std::string reason = {};           ///< Why it is impossible.
    OptimalSets minimum_sets = {};
    StopReason stop = StopReason::none;  ///< Set if the proof or the count is incomplete.
};

/// Finds a smallest set of vertices such that every vertex is in it or next to it: of pieces that
/// occupy or attack every square. Pieces do not block each other's rides. There is no total set if
/// a vertex is isolated, and no connected one if the graph is not connected.
///
/// Exponential in the worst case. If `control` ends the search early, the result holds the best set
/// so far and the bound proven so far. On a board far too large for a proof the search gives up by
/// itself, unless there is a time limit to use. Check the set with `is_dominating_set`.
[[nodiscard]] Domination minimum_dominating_set(const Graph& graph,
                                                const DominationOptions& options = {},
                                                const Control& control = {});

struct DominationCheckOptions {
    DominationVariant variant = DominationVariant::plain;
};

/// Whether the set dominates the graph in this variant, in time linear in the vertices and the
/// set's degrees. False for an empty set or a vertex given twice; `InputError` for an unknown one.
[[nodiscard]] bool is_dominating_set(const Graph& graph, const std::vector<Vertex>& squares,
                                     const DominationCheckOptions& options = {},
                                     const Control& control = {});

struct DominationModelOptions {
    DominationVariant variant = DominationVariant::plain;
};

/// Writes the problem for an outside solver. Its optimum is the size of a minimum set, and it is
/// infeasible if there is none. The size is linear in the edges, times the vertices for a connected
/// set as MaxSAT or OPB. Throws `TooLargeError` beyond 200 million terms.
void write_domination_model(Output& output, const Graph& graph, ModelFormat format,
                            const DominationModelOptions& options = {},
                            const Control& control = {});

/// The keys that the `dominate` command prints, without the header. Linear in the sets.
[[nodiscard]] Record to_record(const Graph& graph, const Domination& domination);

}  // namespace knightgraph
