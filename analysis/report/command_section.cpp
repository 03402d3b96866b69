// The command that makes the report again. It is built from the graph and the options, so that it
// serves the library's callers too, and does not vary with the number of threads.

#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/text.hpp>
#include <knightgraph/version.hpp>

#include "analysis/report/sections.hpp"
#include "src/board/square_text.hpp"
#include "src/core/text/utf8.hpp"

namespace knightgraph::reporting {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t most_holes_listed = 400;

bool is_control(char character) {
    return static_cast<unsigned char>(character) < 0x20 || character == 0x7F;
}

/// The word quoted for a shell, as one line of valid UTF-8.
std::string shell_word(const std::string& word) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,/:+=";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    std::string result = "'";
    for (const char character : valid_utf8(word)) {
        if (is_control(character)) {
            result += fmt::format("'$'\\x{:02x}''", static_cast<int>(character));
        } else {
            result += character == '\'' ? "'\\''" : std::string{character};
        }
    }
    return result + "'";
}

/// The board in options alone; with too many holes, a placeholder stands for its mask.
Words spelled_out(const Board& board) {
    const bool lists_holes = board.holes().size() <= most_holes_listed;
    Words words{lists_holes ? board.sizes_text() : "MASK"};
    if (board.has_twist()) {
        words.insert(words.end(), {"--topology", board.wraps(0) ? "klein" : "mobius"});
    } else if (board.is_torus()) {
        words.insert(words.end(), {"--topology", "torus"});
    } else if (board.has_wrap()) {
        Words axes;
        for (const std::size_t axis : board.wrapped_axes()) {
            axes.push_back(std::to_string(axis));
        }
        words.insert(words.end(), {"--wrap", join(axes, ",")});
    }
    if (board.has_holes() && lists_holes) {
        Words holes;
        for (const Cell hole : board.holes()) {
            holes.push_back(square_text(board.square_at(hole)));
        }
        words.insert(words.end(), {"--remove", join(holes, " ")});
    }
    return words;
}

/// `piece` is null for a graph file, which gives the edges itself.
Code command(Words words, const Piece* piece, const ReportOptions& options,
             const std::string& file_name) {
    words.insert(words.begin(), {"knightgraph", "report"});
    if (piece != nullptr && piece->name() != "knight") {
        words.insert(words.end(), {"--piece", piece->name()});
    }
    if (!options.title.empty()) {
        words.insert(words.end(), {"--title", options.title});
    }
    if (options.effort != 1) {
        words.insert(words.end(), {"--effort", std::to_string(options.effort)});
    }
    if (options.style != "board") {
        words.insert(words.end(), {"--style", options.style});
    }
    if (options.monochrome) {
        words.emplace_back("--monochrome");
    }
    if (options.arrows) {
        words.emplace_back("--arrows");
    }
    words.insert(words.end(), {"-o", file_name});
    std::transform(words.begin(), words.end(), words.begin(), shell_word);
    return {join(words, " ")};
}

}  // namespace

Section command_section(const Graph& graph, const ReportOptions& options,
                        const std::string& file_name) {
    const Piece* piece = graph.has_piece() ? &graph.piece() : nullptr;
    const bool needs_no_file =
        piece != nullptr && graph.board().holes().size() <= most_holes_listed;
    const bool has_arguments = !options.board_arguments.empty();
    const std::string_view placeholder = piece != nullptr
                                             ? ", where MASK is a file with a drawing of the board"
                                             : ", where GRAPH is a file with the graph";
    Section section{"reproduction", "Reproducing this report"};
    section.blocks.emplace_back(
        Paragraph{fmt::format("This command makes the report, with knightgraph {}{}:", version(),
                              has_arguments || needs_no_file ? "" : placeholder)});
    if (has_arguments) {
        section.blocks.emplace_back(command(options.board_arguments,
                                            graph.has_ids() ? nullptr : piece, options, file_name));
    }
    if (has_arguments && needs_no_file) {
        section.blocks.emplace_back(Paragraph{"The same board, with no file to read:"});
    }
    if (!has_arguments || needs_no_file) {
        section.blocks.emplace_back(
            command(piece != nullptr ? spelled_out(graph.board()) : Words{"GRAPH"}, piece, options,
                    file_name));
    }
    return section;
}

}  // namespace knightgraph::reporting
