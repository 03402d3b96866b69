#pragma once

// Checking the sets that `dominate` and `independent` print. This shares no code with the searches.

#include <optional>
#include <string>
#include <vector>

#include <knightgraph/domination.hpp>
#include <knightgraph/set_input.hpp>

namespace knightgraph {

/// Why a set is not what it claims to be.
enum class SetFault {
    none,
    bad_entry,  ///< A square off the board, or a hole.
    repeated_square,
    uncovered_square,
    attacked_piece,
    not_connected,
    wrong_size,
};

/// The name of the enumerator, such as "uncovered_square".
[[nodiscard]] std::string to_string(SetFault fault);

struct SetCheckOptions {};

/// The verdict on a set. It says nothing of whether a better set exists.
struct SetCheck : Extensible {
    bool valid = false;
    std::string kind = {};  ///< Such as "total dominating set" or "independent set".
    std::size_t size = 0;
    std::string reason = {};
    SetFault fault = SetFault::none;    ///< The first one.
    std::optional<Vertex> vertex = {};  ///< Where that fault shows.
    std::string made_for = {};          ///< As in the `WrittenSet`.
};

/// Checks the set, its stated size and any further sets of its file against the definition, in
/// time linear in the vertices and the set's degrees. An empty set is independent, and dominates
/// nothing. Warns if the set was made for another board or piece.
[[nodiscard]] SetCheck verify_set(const Graph& graph, const WrittenSet& set,
                                  const SetCheckOptions& options = {}, const Control& control = {});

/// The keys of the `verify` command for a set: `valid`, `kind`, `size`, `reason`, `fault`, `square`
/// and, if it was made for another board, `made_for`.
[[nodiscard]] Record to_record(const Graph& graph, const SetCheck& check);

}  // namespace knightgraph
