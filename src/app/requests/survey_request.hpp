#pragma once

#include <string>
#include <vector>

#include <knightgraph/survey.hpp>

namespace knightgraph::requests {

/// `parse_board_range`, with a warning for a range that was probably meant otherwise.
[[nodiscard]] std::vector<Board> survey_boards(const std::string& range, const Control& control);

/// The pieces, each once.
[[nodiscard]] std::vector<Piece> survey_pieces(const std::vector<std::string>& names);

/// The journal beside an output file; empty for standard output, a pipe or a device.
[[nodiscard]] std::string journal_for(const std::string& path);

/// Throws `InputError`, before any work, if this survey cannot be written as a grid.
void check_grid(const std::vector<Board>& boards, const std::vector<Piece>& pieces,
                const std::vector<std::string>& keys, const std::string& format);

/// Writes the survey in one of `survey_format_names`. JSON is never a grid.
void write_survey(Output& output, const Survey& survey, const std::string& format,
                  bool grid = false);

}  // namespace knightgraph::requests
