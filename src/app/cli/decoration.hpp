#pragma once

// The options that the commands that draw and `export` share.

#include <string>
#include <vector>

#include "src/app/cli/invocation.hpp"
#include "src/app/requests/decoration.hpp"

namespace knightgraph::cli {

/// The command's own options, followed by --with, --from, --weight and --highlight.
[[nodiscard]] std::vector<Option> with_decoration_options(std::vector<Option> own);

/// The attributes that --with takes, for the help.
[[nodiscard]] std::string attribute_help();

/// The attributes and the highlight that those options ask for.
[[nodiscard]] requests::Decoration decoration_of(Invocation& call);

/// The command's own options, followed by --monochrome, --title and --width.
[[nodiscard]] std::vector<Option> with_print_options(std::vector<Option> own);
[[nodiscard]] requests::PrintRequest print_request(const Invocation& call);

}  // namespace knightgraph::cli
