// Forsyth-Edwards notation: ranks from the top, parted by "/", with a number for each empty run.

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

/// A date has digits and slashes too, so those alone count only where there is nothing else. Any
/// letter may be a fairy piece, but then more than a path or "and/or" is needed.
bool is_placement(std::string_view word, std::string_view next_word, bool is_whole_file) {
    const bool has_side = next_word == "w" || next_word == "b";
    const auto slashes = std::ranges::count(word, '/');
    if (!has_only(word, "0123456789/*pnbrqk")) {
        return has_only(word, "0123456789/*abcdefghijklmnopqrstuvwxyz") && slashes > 0 &&
               (has_side || (is_whole_file && has_any(word, digits) && slashes > 1));
    }
    return slashes == 0
               ? has_side && is_whole_file && has_any(word, digits)
               : !has_only(word, "/") && (has_side || is_whole_file || has_any(word, "*pnbrqk"));
}

/// Appends the squares of the pieces of a rank, and returns its width.
Coordinate walk_rank(std::string_view rank, Coordinate row, std::size_t line, const MaskText& text,
                     std::vector<Square>& holes) {
    constexpr Coordinate longest_run = 4'000'000'000;
    Coordinate column = 0;
    while (!rank.empty()) {
        const std::string_view run = take(rank, digits);
        const Coordinate length = run.empty() ? 1 : parse_integer(run).value_or(0);
        if (length == 0 || length > longest_run) {
            refuse("the FEN on line {} has a run of {} squares; write a number from 1 to {}", line,
                   quote(run), longest_run);
        }
        append_if(run.empty() && !is_among(rank[0], text.square_marks), holes, {row, column});
        column += length;
        rank.remove_prefix(run.empty() ? 1 : 0);
    }
    return column;
}

}  // namespace

std::optional<Mask> read_fen(const MaskText& text, const MaskOptions& options) {
    const bool is_whole_file = std::ranges::count_if(text.lines, has_marks) == 1;
    Line found;
    for (const auto& [number, line] : text.lines) {
        auto words = split(has_any(line, is_whole_file ? "/-" : "/") ? line : "", " \t,;\"'[]:=");
        words.emplace_back();
        const auto word = std::ranges::adjacent_find(
            words, [&](auto first, auto next) { return is_placement(first, next, is_whole_file); });
        if (word != words.end() && found.number > 0) {
            refuse("the mask has a FEN on both lines {} and {}; keep one", found.number, number);
        }
        found = word != words.end() ? Line{number, *word} : found;
    }
    const auto ranks = split(found.text, "/");
    if (ranks.empty()) {
        return std::nullopt;
    }
    if (found.text.find("//") != npos) {
        refuse("the FEN on line {} has an empty rank; remove the doubled '/'", found.number);
    }
    std::vector<Square> holes;
    text.budget.require_memory(80.0 * static_cast<double>(found.text.size()), "reading the mask");
    Coordinate columns = 0;
    for (auto row = std::ssize(ranks); row > 0; --row) {
        const Coordinate width = walk_rank(ranks.end()[-row], row - 1, found.number, text, holes);
        if (columns > 0 && width != columns) {
            refuse("rank {} of the FEN on line {} has {}, but rank {} has {}; make them equal", row,
                   found.number, counted(width, "square"), ranks.size(), columns);
        }
        columns = width;
    }
    std::erase_if(holes, [&](auto& hole) { return std::ranges::count(options.keep, hole) > 0; });
    return Mask{{}, Board({std::ssize(ranks), columns}).without(holes)};
}

}  // namespace knightgraph::rows::masks
