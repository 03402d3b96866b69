// A numbered grid. Its holes may be marked or left out, and it may have labels at either side.

#include <ranges>
#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

/// The rows in one of eight layouts: blanks may be cells, and labels may stand at either side.
/// Empty unless those are blank or count the rows.
Grid printed_grid(Block block, int layout, bool is_array, Coordinate rows) {
    const bool has_holes = layout % 2 == 0;
    const int left = layout / 2 % 2;
    const int right = layout / 4;
    Numbers labels;
    std::vector<Numbers> printed;
    for (const Row* row : block) {
        Numbers cells;
        for (const Token& token : row->tokens) {
            const bool is_number = token.kind == Token::number;
            const bool is_hole = is_number ? token.value < 0 : token.kind == Token::blank;
            append_if(is_hole ? has_holes : is_number, cells, is_number ? token.value : -1);
        }
        const bool has_label = !cells.empty() && left + right > 0;
        const std::int64_t label = has_label ? cells[left > 0 ? 0 : cells.size() - 1] : -1;
        if (label > rows ||
            (label >= 0 && std::ssize(labels) % rows > 0 && std::abs(label - labels.back()) != 1)) {
            return {};
        }
        append_if(label >= 0, labels, label);
        if (std::ssize(cells) > left + right) {
            printed.emplace_back(cells.begin() + left, cells.end() - right);
        }
    }
    const bool is_labelled = labels.size() > 1 && rows > 1;
    const bool is_fixed = is_labelled && labels[0] > labels[1];
    return {std::move(printed), has_holes, is_fixed || !(is_labelled || is_array), is_fixed};
}

/// The cells that the rows' numbers stand on; none unless they fit. A single row may hold them all.
std::vector<Cell> fitted(const Grid& grid, bool is_flipped, bool is_swapped, const Board& board) {
    const auto rows = static_cast<Cell>(board.rows());
    const auto columns = static_cast<Cell>(board.columns());
    const Cell layers = board.cell_count() / rows / columns;
    std::vector<Cell> cells;
    std::size_t count = 0;
    auto next = grid.rows.begin();
    for (Cell line = 0; line < rows * layers; ++line) {
        const Cell row = grid.is_drawing != is_flipped ? rows - 1 - (line % rows) : line % rows;
        for (Cell column = 0; column < columns; ++column) {
            const Cell place = is_swapped ? (column * rows) + row : (row * columns) + column;
            const Cell cell = (place * layers) + (line / rows);
            append_if(grid.has_holes || !board.is_hole(cell), cells, cell);
        }
        count += count < cells.size() && next != grid.rows.end() ? next++->size() : 0;
        if (count != cells.size() && (grid.rows.size() != 1 || line + 1 == rows * layers)) {
            return {};
        }
    }
    const bool can_swap = rows == columns && board.dimension() == 2;
    return next == grid.rows.end() && (can_swap || !is_swapped) ? cells : std::vector<Cell>();
}

/// The tour that puts these numbers on these cells.
Reading read_numbered(const Target& target, const Numbers& numbers, std::span<const Cell> cells) {
    // Negative numbers, and a 0 that recurs, mark unvisited cells; a hole may have a large one too.
    const auto size = static_cast<std::int64_t>(target.size);
    const auto has = [&](std::int64_t number) { return std::ranges::count(numbers, number); };
    std::vector<std::pair<std::int64_t, Cell>> steps;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const bool is_unused = numbers[at] < 0 || ((numbers[at] == 0 || numbers[at] > size) &&
                                                   target.board->is_hole(cells[at]));
        append_if(!is_unused && (numbers[at] <= size + 1 || !target.board->has_holes()), steps,
                  {numbers[at], cells[at]});
    }
    std::ranges::sort(steps);
    const auto ones = std::ranges::lower_bound(steps, std::pair<std::int64_t, Cell>(1, 0));
    const std::int64_t base = ones - steps.begin() == 1 && (has(size) == 0 || has(1) == 0) ? 0 : 1;
    steps.erase(steps.begin(), base == 0 ? steps.begin() : ones);
    const auto twin = std::ranges::adjacent_find(steps, {}, [](auto step) { return step.first; });
    const std::string twins =
        twin == steps.end() ? ""
                            : fmt::format("the number {} is on both {} and {}", twin->first,
                                          target.name(twin->second), target.name(twin[1].second));
    Reading reading{&target, fmt::format("a grid numbered from {}", base)};
    std::int64_t next = base;  // The first number that is missing.
    for (std::int64_t last = -1; const auto& [number, cell] : steps) {
        number == std::exchange(last, number) ? reading.cells.push_back(no_cell)
                                              : reading.add_cell(cell);
        next += number == next ? 1 : 0;
    }
    reading.fail(twins, twin - steps.begin());
    if (!steps.empty() && next < steps.back().first) {
        reading.fail(fmt::format("no square has the number {}{}{}", next,
                                 twins.empty() ? "" : ", and ", twins),
                     next - base);
    }
    return reading;
}

}  // namespace

void offer_rows(Readings& readings, const Grid& grid) {
    const Target& target = *readings.target;
    Numbers numbers;
    std::ranges::copy(grid.rows | std::views::join, std::back_inserter(numbers));
    const bool is_flat = grid.rows.size() == 1 && target.board->rows() > 1 && target.form.empty();
    const Trust trust = is_flat ? Trust::guess : Trust::usual;
    const char* flip = grid.is_drawing ? "bottom" : "top";
    for (int turn = 0; turn < (grid.is_fixed ? 1 : 4) && readings.wants(trust); ++turn) {
        if (const auto cells = fitted(grid, turn >= 2, turn % 2 == 1, *target.board);
            !cells.empty()) {
            Reading reading = read_numbered(target, numbers, cells);
            reading.form += turn < 2 ? "" : fmt::format(", with the first row as the {}", flip);
            reading.form += turn % 2 == 1 ? ", column first" : "";
            const bool is_sure = !is_flat && reading.fault.empty();
            readings.offer(is_sure ? Trust::sure : trust, std::move(reading));
            readings.is_grid = readings.is_grid || !is_flat;
        }
    }
}

void offer_grid(Readings& readings, Block block, bool is_array) {
    const Board& board = *readings.target->board;
    // Checked first, so that a huge board costs no more than the file.
    const bool may_fit = readings.weight >= board.square_count() && readings.target->allows("grid");
    for (int layout = 0; layout < 8 && may_fit && !readings.is_grid; ++layout) {
        readings.target->budget.check(board.cell_count());
        offer_rows(readings, printed_grid(block, layout, is_array, board.rows()));
    }
}

}  // namespace knightgraph::rows::tour_input
