#pragma once

// The stages that turn a mask's text into a board: find the drawing among its titles and labels,
// split it into cells, decide what the marks mean, and square it up.

#include <knightgraph/mask.hpp>

#include "src/input/rows.hpp"

namespace knightgraph::rows::masks {

inline constexpr char blank = ' ';
inline constexpr std::string_view separators = " \t,;|\"'";
inline constexpr std::string_view draw_plainly = "draw squares as '.' and holes as '#'";

[[noreturn]] inline void refuse_line(std::size_t line, std::string_view fault,
                                     std::string_view remedy) {
    refuse("line {} of the mask {}; {}", line, fault, remedy);
}

inline bool has_marks(const Line& line) { return !has_only(line.text, separators); }

/// A mask as lines of one byte a character, in lower case. It must not be moved.
struct MaskText {
    /// Stands for every character beyond ASCII once the bytes above 127 are used up.
    static constexpr char overflow = '\xff';

    /// `plain` is from `plain_text`.
    MaskText(std::string_view plain, const MaskOptions& options, Budget& limits);
    /// The marks as they were written, in quotes.
    [[nodiscard]] std::string show(std::string_view marks) const;
    std::string narrowed(std::string_view plain);

    Budget& budget;
    std::vector<std::string> wide_characters;
    std::string hole_marks;
    std::string square_marks;
    std::string named = hole_marks + square_marks;
    std::string text;
    std::vector<Line> lines;  ///< The rows of a matrix in brackets are lines too.
};

struct Row {
    std::size_t line = 0;
    std::string cells;  ///< In a picture, with the gaps between them.
};

/// One two-dimensional drawing, with its labels taken off.
struct Layer {
    std::vector<Line> lines = {};
    std::vector<Line> notes = {};  ///< The titles and other words that were set aside.
    std::vector<std::vector<Coordinate>> stated_sizes = {};  ///< From lines such as "5 6".
    bool has_ranks = false;                                  ///< If so, every line is a row.
    std::size_t files = 0;                                   ///< The number of column labels.
    bool is_own = false;  ///< In the program's own diagram, all but "#" is a square.
    char delimiter = 0;   ///< Between the cells; a blank between words; 0 in a picture.
    std::vector<Row> rows = {};
};

enum class Blanks { spacing, holes, squares };

struct Meaning {
    std::string holes;
    Blanks blanks = Blanks::spacing;
    char start = 0;  ///< The mark of the starting square, if there is one.
    char goal = 0;
};

/// '0' or '1' for a word that spells that number ("1.0e+00", "0,00") or a truth value.
std::optional<char> binary_value(std::string_view word);
/// The board of a FEN line, if the text is one.
std::optional<Mask> read_fen(const MaskText& text, const MaskOptions& options);
/// Appends the sizes of the axes after the first two.
std::vector<Layer> find_layers(const MaskText& text, std::vector<Coordinate>& sizes);
/// Separates the rows of one layer from all that stands round them.
Layer frame_layer(std::vector<Line> lines, const MaskText& text);
/// The number of labels in a line such as "a b c", "abc" or "0,1,2"; 0 for any other line.
std::size_t count_file_labels(std::string_view line);
void split_cells(Layer& layer, const MaskText& text);
/// Whether the marks fill a rectangle, margins and empty lines aside.
bool is_filled(const Layer& layer);
/// The number of blanks that all rows start with.
std::size_t left_margin(const Layer& layer);
/// Throws `InputError` if the marks are ambiguous.
Meaning read_marks(const std::vector<Layer>& layers, const MaskText& text);
/// Leaves one cell for each position in every row, and returns the number of columns. Only where
/// blanks are holes may a row be shorter than that. All layers have the `indent`.
std::size_t square_up(Layer& layer, Blanks blanks, std::size_t indent);

}  // namespace knightgraph::rows::masks
