#pragma once

// The format of each command's file, from the option `format` or else from the file's name.
// Each function throws `InputError` if neither tells.

#include <optional>
#include <string>
#include <vector>

#include <knightgraph/export.hpp>
#include <knightgraph/tour_files.hpp>

namespace knightgraph::requests {

using Word = std::optional<std::string>;

[[nodiscard]] Format export_format(const std::string& path, const Word& format);
[[nodiscard]] TourFormat tour_format(const std::string& path, const Word& format);

// These give the format's name in lower case.
[[nodiscard]] std::string picture_format(const std::string& path, const Word& format);
[[nodiscard]] std::string model_format(const std::string& path, const Word& format);
[[nodiscard]] std::string table_format(const std::string& path, const Word& format,
                                       const std::vector<std::string>& names,
                                       const std::string& command);
[[nodiscard]] std::string survey_format(const std::string& path, const Word& format);
[[nodiscard]] std::vector<std::string> survey_format_names();
/// For `option`, one of "output", "vectors" and "plot".
[[nodiscard]] std::string spectrum_format(const std::string& path, const std::string& option);
void require_page_name(const std::string& path);

/// Whether a tour's answer is worth writing in this format. A table of squares has no place for a
/// reason, and an unfinished path in one would pass for a tour, unless the `longest` was asked for.
[[nodiscard]] bool can_write_tour(const Record& answer, TourFormat format, bool longest);

}  // namespace knightgraph::requests
