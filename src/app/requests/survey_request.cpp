#include "src/app/requests/survey_request.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include <knightgraph/board_range.hpp>

#include "src/app/requests/request.hpp"

namespace knightgraph::requests {

std::vector<Board> survey_boards(const std::string& range, const Control& control) {
    std::vector<Board> boards = parse_board_range(range);
    const auto& first = boards.front().sizes();
    const auto& last = boards.back().sizes();
    // "3x3..8x8" looks like a span of flat boards, and is three sizes of which one is a range.
    if (first.size() == 3 && first[0] == last[0] && first[1] != last[1] && first[2] == last[2]) {
        warn(control, fmt::format("the range is read as the boxes {} to {}; for flat boards write "
                                  "{}..{}x{}..{}, or 3..8 "
                                  "for squares",
                                  boards.front().sizes_text(), boards.back().sizes_text(),
                                  std::min(first[0], last[1]), std::max(first[0], last[1]),
                                  std::min(first[1], last[2]), std::max(first[1], last[2])));
    }
    return boards;
}

std::vector<Piece> survey_pieces(const std::vector<std::string>& names) {
    std::vector<Piece> pieces;
    for (const std::string& name : names) {
        Piece piece = Piece::parse(name);
        if (std::find(pieces.begin(), pieces.end(), piece) == pieces.end()) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

std::string journal_for(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    // A descriptor such as /dev/stderr may lead to a regular file, but has no folder to write in.
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(path, ignored).parent_path(), ignored);
    const bool is_stream = is_standard_output(path) || folder == "/dev" || folder == "/dev/fd" ||
                           folder.string().starts_with("/proc/");
    return is_stream || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
               ? ""
               : path + ".journal";
}

void check_grid(const std::vector<Board>& boards, const std::vector<Piece>& pieces,
                const std::vector<std::string>& keys, const std::string& format) {
    if (format == "json") {
        throw InputError(mention("grid") + " is a table, which JSON is not; drop it, or give " +
                         mention("format", "csv"));
    }
    Survey blank;
    blank.keys = keys;
    for (const Piece& piece : pieces) {
        for (const Board& board : boards) {
            blank.rows.push_back(header_record(board, piece).set(keys.empty() ? "" : keys[0], {}));
        }
    }
    static_cast<void>(to_grid(blank));
}

void write_survey(Output& output, const Survey& survey, const std::string& format, bool grid) {
    if (format == "json") {
        write_survey_json(output, survey);
        output << '\n';
        return;
    }
    const TableFormat form = parse_table_format(format);
    const SurveyTableOptions options{.in_words = form != TableFormat::csv};
    if (grid) {
        write_grid(output, to_grid(survey, options), form);
    } else {
        write_table(output, to_table(survey, options), form);
    }
}

}  // namespace knightgraph::requests
