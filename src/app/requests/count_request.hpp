#pragma once

#include <string>
#include <vector>

#include <knightgraph/count_range.hpp>

#include "src/app/requests/formats.hpp"

namespace knightgraph::requests {

/// Those of a survey, and "b-file".
[[nodiscard]] std::vector<std::string> count_format_names();

/// The format for these counts. Throws `InputError`, before any work, if it cannot hold them.
[[nodiscard]] std::string count_format(const std::string& path, const Word& format,
                                       const std::vector<Board>& boards,
                                       const CountRangeOptions& options);

/// Writes the rows in one of `count_format_names`. Text and JSON hold the recurrence too.
void write_counts(Output& output, const CountRange& range, const std::string& format);

/// The recurrence in words, and whether it is proven; nothing if none was asked for.
void write_recurrence(Output& output, const CountRange& range);

}  // namespace knightgraph::requests
