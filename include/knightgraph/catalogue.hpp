#pragma once

// Invariants and vertex attributes by name.

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <knightgraph/attributes.hpp>
#include <knightgraph/graph.hpp>
#include <knightgraph/infinite_board.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

struct InvariantInfo : Extensible {
    std::string key = {};         ///< "wiener_index"
    std::string label = {};       ///< "Wiener index"
    std::string definition = {};  ///< One line.
    bool by_default = false;
};

/// Every invariant that `analyze` knows, in the order in which it reports them.
[[nodiscard]] std::vector<InvariantInfo> invariant_catalogue();

/// The counts of sets, matchings, paths and tours that `analyze` also knows. It computes them only
/// by name, and not with `all`.
[[nodiscard]] std::vector<InvariantInfo> count_catalogue();

struct AnalyzeOptions {
    std::vector<std::string> only = {};  ///< The keys wanted; empty for the default ones.
    bool all = false;                    ///< Every key, each within `budget`.
    /// With `all` and no time limit in the `Control`, the time that each invariant may take.
    std::chrono::duration<double> budget = std::chrono::seconds(5);
};

/// What is known of one invariant.
struct Finding : Extensible {
    std::string key = {};
    Value value = {};                    ///< Null if it is undefined, or unresolved.
    Record witness = {};                 ///< Further keys that show why the value holds.
    std::string note = {};               ///< The witness or the reason in a few words, for people.
    StopReason stop = StopReason::none;  ///< If set, the value is unresolved.
    Value lower = {};                    ///< Proven bounds on an unresolved value, or null.
    Value upper = {};
};

struct Analysis : Extensible {
    std::vector<Finding> findings = {};  ///< In the order of the catalogue, or of `only`.
    StopReason stop = StopReason::none;  ///< Set if any finding is unresolved.

    /// Throws `InputError` if the key was not asked for.
    [[nodiscard]] const Finding& at(std::string_view key) const;
};

/// Computes invariants by name, sharing work between them. One that a limit cuts short is marked
/// as unresolved, and the others are still tried.
[[nodiscard]] Analysis analyze(const Graph& graph, const AnalyzeOptions& options = {},
                               const Control& control = {});

/// The invariants that have a meaning on the unbounded plane.
[[nodiscard]] Analysis analyze(const InfiniteBoard& board, const AnalyzeOptions& options = {},
                               const Control& control = {});

/// The values, their witnesses, and `unresolved` if there is any.
[[nodiscard]] Record to_record(const Analysis& analysis);

/// The value in a few words: "yes", "2: 4, 3: 8", "undefined", "3 to 4".
[[nodiscard]] std::string to_text(const Finding& finding);

/// A vertex as notes write it: "b3", beyond two dimensions "0,2,1", and without a board its id, in
/// quotes if that would not pass for one word.
[[nodiscard]] std::string vertex_name(const Graph& graph, Vertex vertex);

struct AttributeInfo : Extensible {
    std::string name = {};
    std::string definition = {};  ///< One line.
};

/// Every attribute that `vertex_attributes` knows.
[[nodiscard]] std::vector<AttributeInfo> attribute_catalogue();

struct AttributeOptions {
    Vertex from = 0;  ///< The source of `distance`.
    /// The edge attribute that is the length of each edge for `distance`.
    std::optional<std::string> weight = {};
};

/// Columns by name, for an export or a picture: the graph's own attribute of exactly that name, or
/// else one of the catalogue, at the cost of its analysis. Throws `InputError` for any other name.
[[nodiscard]] Attributes vertex_attributes(const Graph& graph,
                                           const std::vector<std::string>& names,
                                           const AttributeOptions& options = {},
                                           const Control& control = {});

}  // namespace knightgraph
