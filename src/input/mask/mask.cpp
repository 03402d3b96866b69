#include <knightgraph/mask.hpp>

#include <knightgraph/text_file.hpp>

#include "src/core/vectorize.hpp"
#include "src/input/mask/drawing.hpp"

namespace knightgraph {
namespace rows::masks {
namespace {

constexpr double bytes_a_hole = 3.0 * sizeof(Cell);  // The list, and the graph's index into it.

/// The fast path: a bare rectangle of "." and "#".
std::optional<Mask> read_plain(std::string_view text, Budget& budget) {
    text = trim_end(text, "\n");
    const std::size_t columns = std::min(text.find('\n'), text.size());
    const std::size_t rows = (text.size() + 1) / (columns + 1);
    const auto count = [&](char mark) -> std::size_t {
        return vectorized([&](auto /*width*/) { return std::ranges::count(text, mark); });
    };
    const std::size_t found = count('#');
    if (columns == 0 || rows * (columns + 1) != text.size() + 1 ||
        found + count('.') != rows * columns) {
        return std::nullopt;
    }
    budget.require_memory(bytes_a_hole * static_cast<double>(found), "holding the mask's holes");
    std::vector<Cell> holes;
    holes.reserve(found);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::string_view line = text.substr((rows - 1 - row) * (columns + 1), columns + 1);
        if (row > 0 && line.back() != '\n') {
            return std::nullopt;
        }
        for (auto at = line.find('#'); at != npos; at = line.find('#', at + 1)) {
            holes.push_back(row * columns + at);
        }
        budget.check(1 + columns / 16);
    }
    const Board whole({static_cast<Coordinate>(rows), static_cast<Coordinate>(columns)});
    return Mask{{}, whole.without_cells(std::move(holes))};
}

/// Squares up every layer, and returns its size.
std::vector<Coordinate> measure(std::vector<Layer>& layers, Blanks blanks) {
    const std::size_t indent = left_margin(*std::ranges::min_element(layers, {}, left_margin));
    std::vector<Coordinate> sizes;
    for (Layer& layer : layers) {
        const std::size_t width = square_up(layer, blanks, indent);
        const std::vector<Coordinate> drawn{std::ssize(layer.rows), static_cast<Coordinate>(width)};
        const auto agrees = [&](auto& size) { return std::ranges::is_permutation(size, drawn); };
        // Blank holes at the border cannot be seen.
        if (blanks != Blanks::holes && !layer.stated_sizes.empty() &&
            std::ranges::none_of(layer.stated_sizes, agrees)) {
            refuse("the mask states the size {}, but draws {}; correct or remove that line",
                   fmt::join(layer.stated_sizes[0], "x"), fmt::join(drawn, "x"));
        }
        if (!sizes.empty() && (blanks == Blanks::holes ? drawn[0] != sizes[0] : drawn != sizes)) {
            refuse("layer {} of the mask is {}, but the first is {}; make the layers equal",
                   &layer - layers.data(), fmt::join(drawn, "x"), fmt::join(sizes, "x"));
        }
        sizes = std::max(sizes, drawn);
    }
    return sizes;
}

Mask assemble(const Board& whole, const std::vector<Layer>& layers, const Meaning& meaning,
              Budget& budget) {
    const std::string marks = meaning.holes + (meaning.blanks == Blanks::holes ? " " : "");
    std::uint64_t count = whole.cell_count();
    for (const Layer& layer : layers) {
        for (const Row& row : layer.rows) {
            count -=
                std::ranges::count_if(row.cells, [&](char mark) { return !is_among(mark, marks); });
        }
    }
    budget.require_memory(bytes_a_hole * static_cast<double>(count), "holding the mask's holes");
    std::vector<Cell> holes;
    holes.reserve(count);
    Mask mask;
    Cell cell = 0;
    for (auto row = static_cast<std::size_t>(whole.rows()); row-- > 0;) {
        budget.check(whole.cell_count() / whole.rows());
        for (std::size_t column = 0; std::cmp_less(column, whole.columns()); ++column) {
            for (const Layer& layer : layers) {
                const std::string& cells = layer.rows[row].cells;
                const char mark = column < cells.size() ? cells[column] : blank;
                if (is_among(mark, marks)) {
                    holes.push_back(cell);
                } else if (mark == meaning.start || mark == meaning.goal) {
                    (mark == meaning.start ? mask.start : mask.goal) = whole.square_at(cell);
                }
                ++cell;
            }
        }
    }
    mask.board = whole.without_cells(std::move(holes));
    return mask;
}

/// Puzzles often give a size and then their holes by name, which is a job for an option.
bool lists_squares(std::string_view text) {
    const auto words = split(text.size() < 10'000 ? text : "", " \t\n,;x");
    const auto is_name = [](std::string_view word) {
        return is_letter(word[0]) && word.size() < 4 && parse_integer(word.substr(1)) > 0;
    };
    const auto names =
        std::ranges::find_if_not(words, [](auto word) { return has_only(word, digits); });
    return names != words.end() && has_any(text, "23456789") &&
           std::all_of(names, words.end(), is_name);
}

/// By custom 0 is a hole, but not in an adjacency matrix, nor in puzzles where 1 blocks the way.
void warn_if_unlikely(const Board& board, const Budget& budget) {
    const auto size = static_cast<Cell>(board.rows());
    const auto mirror = [&](Cell cell) {
        return (size * size) - 1 - (cell % size * size) - (cell / size);
    };
    const auto holes = board.holes();
    const auto is_loop = [&](Cell hole) { return mirror(hole) == hole; };
    const std::string or_else = ", and if not " + mention("hole_marks", "0");
    if (size > 2 && board.sizes() == std::vector(2, board.rows()) &&
        std::ranges::count_if(holes, is_loop) == board.rows() &&
        std::ranges::all_of(holes, [&](Cell hole) { return board.is_hole(mirror(hole)); })) {
        budget.warn("the mask looks like an adjacency matrix; if it is one add " +
                    mention("input_format", "dense-csv") + or_else);
    } else if (holes.size() > board.square_count()) {
        budget.warn("most cells are 0, which is read as a hole; if 1 marks the holes add " +
                    mention("hole_marks", "1") + or_else);
    }
}

/// Cells that are several characters wide, as in ".. .. ..", look like blocks between holes.
void warn_of_blank_column(const Layer& layer, const Budget& budget) {
    std::string drawn;
    for (const Row& row : layer.rows) {
        drawn.resize(std::max(drawn.size(), row.cells.size()), blank);
        std::ranges::transform(row.cells, drawn, drawn.begin(),
                               [](char mark, char other) { return mark == blank ? other : mark; });
    }
    if (layer.delimiter == 0 && is_among(blank, trim(drawn))) {
        budget.warn(
            "a blank column within the mask is read as holes; if it is spacing, write one "
            "character for each cell, and if not write each hole as '-'");
    }
}

Mask parse(std::string bytes, const MaskOptions& options, const Control& control) {
    Budget budget(control);
    const std::string plain = plain_text(std::move(bytes));
    const bool is_customary = options.hole_marks.empty() && options.square_marks.empty();
    if (auto mask = is_customary ? read_plain(plain, budget) : std::nullopt) {
        return std::move(*mask);
    }
    const MaskText text(plain, options, budget);
    if (auto position = read_fen(text, options)) {
        return std::move(*position);
    }
    if (is_customary && lists_squares(text.text)) {
        refuse("the mask lists squares, and draws no board; give the sizes, and the holes with {}",
               mention("remove"));
    }
    std::vector<Coordinate> sizes;
    std::vector<Layer> layers = find_layers(text, sizes);
    const Meaning meaning = read_marks(layers, text);
    const std::vector<Coordinate> flat = measure(layers, meaning.blanks);
    sizes.insert(sizes.begin(), flat.begin(), flat.end());
    Mask mask = assemble(Board(sizes), layers, meaning, budget);
    if (is_customary && meaning.holes == "0") {
        warn_if_unlikely(mask.board, budget);
    } else if (meaning.blanks == Blanks::holes && !is_among(blank, options.hole_marks)) {
        warn_of_blank_column(layers[0], budget);
    }
    return mask;
}

}  // namespace
}  // namespace rows::masks

Mask parse_mask(std::string_view text, const MaskOptions& options, const Control& control) {
    return rows::masks::parse(std::string(text), options, control);
}

Mask read_mask(const std::string& path, const MaskOptions& options, const Control& control) {
    const Budget budget(control);
    std::string bytes = read_file(path, control);
    return rows::masks::parse(std::move(bytes), options, budget.remaining());
}

}  // namespace knightgraph
