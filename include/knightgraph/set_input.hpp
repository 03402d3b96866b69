#pragma once

// The JSON that `dominate` and `independent` print, read back.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/graph.hpp>

namespace knightgraph {

struct SetInputOptions {};

/// What a file claims. `verify_set` judges it.
struct WrittenSet : Extensible {
    /// The variant of a dominating set, by name. Empty for an independent set.
    std::string variant = {};
    /// The list "squares", and then those under "sets", up to the first entry that is no vertex.
    std::vector<std::vector<Vertex>> sets = {};
    std::string fault = {};                 ///< What that entry is, if there is one.
    std::optional<std::int64_t> size = {};  ///< As the file states it.
    /// How the board or piece that the file names differs from the one that it was read for.
    std::string made_for = {};
};

/// Reads a dominating or an independent set from the bytes of a file in any usual encoding, in
/// linear time. Returns nothing unless they are a JSON object with the key "squares", and with
/// "variant" or "upper_bound" to tell the kind. Throws `InputError` for bad JSON, or no list.
[[nodiscard]] std::optional<WrittenSet> parse_set(std::string_view bytes, const Graph& graph,
                                                  const SetInputOptions& options = {},
                                                  const Control& control = {});

}  // namespace knightgraph
