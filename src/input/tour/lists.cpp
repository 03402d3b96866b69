// Lists of names, coordinates or vertex numbers, of squares or of moves from one to the next.

#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

/// A way to take the numbers of a list.
struct Convention {
    Coordinate base = 0;
    bool is_swapped = false;
    bool is_flipped = false;
    bool counts_cells = false;  ///< A single number is a place in the box, not a vertex.
};

std::string form_of(const Entries& entries, Convention way) {
    if (entries.kind >= Entries::drawn) {
        return entries.note + (way.is_swapped ? ", column first" : "");
    }
    if (entries.kind == Entries::named) {
        return (way.base == 0 ? "a list of square names" : "a list of names from 0") + entries.note;
    }
    if (entries.width == 1 && !way.counts_cells) {
        return fmt::format("a list of vertex numbers from {}{}", way.base, entries.note);
    }
    return fmt::format("a list of {} from {}, {} first{}{}",
                       way.counts_cells ? "cell numbers" : "coordinates", way.base,
                       way.is_swapped ? "column" : "row",
                       way.is_flipped ? ", with the first row as the top" : "", entries.note);
}

Reading read_entries(const Target& target, const Entries& entries, Convention way) {
    const auto [base, is_swapped, is_flipped, counts_cells] = way;
    Reading reading{&target, form_of(entries, way)};
    const Board& board = *target.board;
    Numbers square(board.dimension());
    for (std::size_t at = 0; at < entries.values.size(); at += entries.width) {
        if (entries.width == 1 && !counts_cells) {
            reading.add_vertex(entries.values[at], base);
            continue;
        }
        for (std::size_t axis = 0; axis < entries.width; ++axis) {
            square[axis] =
                entries.values[at + axis] - (entries.kind == Entries::named && axis > 0 ? 0 : base);
        }
        if (const Coordinate length = board.sizes()[is_swapped ? 0 : 1]; counts_cells) {
            square = {square[0] / length, square[0] % length};
        }
        std::swap(square[0], square[is_swapped ? 1 : 0]);
        square[0] = is_flipped ? board.rows() - 1 - square[0] : square[0];
        reading.add_square(square, entries.kind == Entries::named);
    }
    reading.fail(entries.fault, entries.fault_at);
    return reading;
}

/// In a list of moves, each starts where the last one ends. Leaves each square once.
void join_moves(Entries& entries) {
    const auto width = static_cast<std::ptrdiff_t>(entries.width);
    const std::size_t moves = entries.values.size() / entries.width / 2;
    if (moves < 3 || entries.values.size() != 2 * moves * entries.width) {
        return;
    }
    Numbers squares(entries.values.begin(), entries.values.begin() + width);
    std::vector<std::size_t> gaps;
    for (auto from = entries.values.begin(); from != entries.values.end(); from += 2 * width) {
        const bool joins = std::equal(from, from + width, squares.end() - width);
        append_if(!joins, gaps, squares.size() / entries.width);
        squares.insert(squares.end(), from + width, from + (2 * width));
    }
    if (2 * gaps.size() < moves - 1) {
        entries.values = std::move(squares);
        entries.note += ", two for each move";
        entries.fault_at = gaps.empty() ? 0 : gaps[0];
        entries.fault =
            gaps.empty() ? ""
                         : fmt::format("move {} does not start where the last one ends", gaps[0]);
    }
}

/// The entries in the order of their steps, if those count them from 0 or 1; else none.
Numbers by_step(const Numbers& values, std::size_t width, const Numbers& steps) {
    Numbers sorted(values.size() == width * steps.size() ? values.size() : 0);
    std::vector<bool> is_taken(sorted.size() / width);
    const std::size_t base = std::ranges::count(steps, 0) > 0 ? 0 : 1;
    for (std::size_t entry = 0; entry < is_taken.size(); ++entry) {
        const std::size_t step = static_cast<std::size_t>(steps[entry]) - base;
        if (step >= is_taken.size() || is_taken[step]) {
            return {};
        }
        is_taken[step] = true;
        std::copy_n(&values[entry * width], width, &sorted[step * width]);
    }
    return sorted;
}

/// The same where the step is the first or the last of each entry's numbers.
Numbers by_step(const Numbers& numbers, std::size_t width, bool is_first) {
    Numbers steps;
    Numbers values;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        (at % (width + 1) == (is_first ? 0 : width) ? steps : values).push_back(numbers[at]);
    }
    return by_step(values, width, steps);
}

/// Whether the separator within a square differs from that between squares, as in "0,0 1,2".
bool is_grouped(const Row& row, std::size_t dimension) {
    std::vector<std::string_view> gaps;
    std::string_view last;
    for (const Token& token : row.tokens) {
        if (token.kind == Token::number && gaps.size() <= dimension) {
            gaps.push_back(last.empty() ? last : trim({last.end(), token.text.begin()}));
            last = token.text;
        }
    }
    return gaps.size() > dimension && gaps[1] != gaps.back();
}

std::string misshapen(Block block, const Board& board) {
    const auto count = [&](std::size_t row) {
        return block[row % block.size()]->count(Token::number);
    };
    const std::size_t usual = count(1) == count(2) ? count(1) : count(0);
    bool has_ranks = true;
    for (std::size_t row = 0; row < block.size(); ++row) {
        if (count(row) != usual) {
            return fmt::format(
                "line {} of the tour has {}, but others have {}; correct it, or mark an "
                "empty square with \".\"",
                block[row]->line.number, counted(count(row), "number"), usual);
        }
        has_ranks = has_ranks && std::cmp_equal(block[row]->tokens[0].value, block.size() - row);
    }
    return fmt::format(
        "the tour is a grid of {} and {}, but the board is {}; give the board that it "
        "was written for",
        counted(block.size(), "row"), counted(usual - (has_ranks ? 1 : 0), "column"),
        board.description());
}

/// The readings that the layout does not suggest.
void offer_guesses(Readings& readings, const Numbers& numbers) {
    for (const std::size_t width : {1UL, readings.target->board->dimension()}) {
        for (const Numbers& values :
             {numbers, by_step(numbers, width, true), by_step(numbers, width, false)}) {
            offer_entries(readings, {width, values}, Trust::guess);
        }
    }
    // Constraint solvers give each square the number of the next.
    Numbers walk{std::ranges::min(numbers)};
    while (walk.size() < std::min(numbers.size(), readings.target->size)) {
        walk.push_back(numbers[(static_cast<Cell>(walk.back()) - walk[0]) % numbers.size()]);
    }
    offer_entries(readings, {1, walk, Entries::listed, ", each naming the next"}, Trust::guess);
}

void offer_numbers(Readings& readings, Block block, Trust trust) {
    const Target& target = *readings.target;
    const Numbers numbers = numbers_of(block);
    const std::size_t width = target.board->dimension();
    const std::size_t length = block[0]->count(Token::number);
    const bool is_even =
        std::ranges::all_of(block, [&](auto* row) { return row->count(Token::number) == length; });
    const bool may_count =
        block.size() > 1 && is_even && (length == width + 1 || length == (2 * width) + 1);
    const Numbers steps = may_count ? by_step(numbers, length - 1, true) : Numbers();
    // Coordinates recur, but vertex numbers and move numbers do not.
    const Coordinate longest = std::ranges::max(target.board->sizes());
    const std::size_t large =
        std::ranges::count_if(numbers, [&](auto each) { return each > longest; });
    const bool are_coordinates = !target.form.empty() || !steps.empty() ||
                                 (is_even && length == width) || is_grouped(*block[0], width) ||
                                 (numbers.size() > target.size + 1 && 10 * large < numbers.size());
    if (are_coordinates && target.allows("coordinates") &&
        (!steps.empty() || numbers.size() % width == 0)) {
        offer_entries(readings, {width, steps.empty() ? numbers : steps}, trust);
    } else if (are_coordinates && target.allows("coordinates") && (is_even || length != width)) {
        readings.decline(
            fmt::format("the tour has {}, but each square takes {}; look for one that is missing",
                        counted(numbers.size(), "coordinate"), width));
    } else if (target.form.empty() ? is_even && (block.size() == 1 || length == 1)
                                   : target.form == "vertices") {
        offer_entries(readings, {1, numbers}, trust);
    } else {
        readings.decline(misshapen(block, *target.board));
        readings.fills_box = readings.fills_box || !by_step(numbers, 1, numbers).empty();
    }
    if (readings.wants(Trust::guess) && target.form.empty()) {
        offer_guesses(readings, numbers);
    }
}

/// The numbers of "v0 v6 v8" or "R1C1 R2C3", where a letter that recurs is no file; else none.
Entries without_prefixes(const Numbers& names, const Board& board) {
    if (board.dimension() != 2 || names.size() < 8 ||
        std::max(names[1], names[3]) < board.columns()) {
        return {};
    }
    Entries entries{names[1] == names[3] ? 1UL : 2UL};
    for (std::size_t at = 0; at < names.size(); at += 2) {
        if (names[at + 1] != names[(at % 4) + 1]) {
            return {};
        }
        entries.values.push_back(names[at] + 1);
    }
    return entries;
}

}  // namespace

Numbers numbers_of(Block block) {
    constexpr std::int64_t far = std::int64_t{1} << 62U;  // So that no sum overflows.
    Numbers numbers;
    for (const Row* row : block) {
        for (const Token& token : row->tokens) {
            append_if(token.kind == Token::number, numbers, std::clamp(token.value, -far, far));
        }
    }
    return numbers;
}

void offer_entries(Readings& readings, Entries entries, Trust trust) {
    const Board& board = *readings.target->board;
    if (entries.values.size() % entries.width != 0 ||
        (entries.values.empty() && trust > Trust::usual)) {
        return;
    }
    join_moves(entries);
    if (entries.kind <= Entries::named &&
        join_lines(entries.values, readings.line_ends, entries.width, readings.target->size)) {
        entries.note += ", whose lines overlap";
    }
    Numbers highest(entries.width);
    Coordinate least = entries.values.empty() ? 0 : std::ranges::min(entries.values);
    for (std::size_t at = 0; at < entries.values.size(); ++at) {
        highest[at % entries.width] = std::max(highest[at % entries.width], entries.values[at]);
    }
    double box = 1;
    bool reaches_size = entries.width == 1;
    for (std::size_t axis = 0; axis < entries.width; ++axis) {
        box *= static_cast<double>(highest[axis]) - static_cast<double>(least) + 1;
        reaches_size = reaches_size || highest[axis] == board.sizes()[axis];
    }
    const bool is_listed = entries.kind == Entries::listed;
    readings.fills_box |= trust <= Trust::usual && box * entries.width == entries.values.size();
    // Numbers count from 1 if none is 0 and one would otherwise be just off the board.
    const Coordinate usual = is_listed && reaches_size && least > 0 ? 1 : 0;
    const auto offer = [&](Convention way) {
        if (readings.wants(trust)) {
            readings.offer(trust, read_entries(*readings.target, entries, way));
        }
        trust = std::max(trust, Trust::convention);
    };
    offer({usual});
    if (entries.kind == Entries::drawn && board.sizes() == Numbers(2, board.rows())) {
        offer({0, true});
    } else if (is_listed || (entries.kind == Entries::named && least == -1)) {
        offer({std::clamp<Coordinate>(least, -1, 2)});
    }
    for (int turn = 0; turn < 8 && board.dimension() == 2 && is_listed; ++turn) {
        offer({(turn & 1) ^ usual, (turn & 4) != 0, (turn & 2) != 0, entries.width == 1});
    }
}

void offer_list(Readings& readings, Block block, Trust trust) {
    const Board& board = *readings.target->board;
    Entries names{board.dimension(), {}, Entries::named};
    readings.line_ends.clear();
    for (std::size_t line = 0, numbers = 0; const Row* row : block) {
        for (Token token : row->tokens) {
            (void)(token.kind == Token::name && take_name(token.text, board, names.values));
        }
        numbers += row->count(Token::number);
        append_if(std::exchange(line, row->line.number) != row->line.number, readings.line_ends, 0);
        readings.line_ends.back() = names.values.empty() ? numbers : names.values.size();
    }
    if (names.values.empty() && block[0]->count(Token::number) > 0) {
        offer_numbers(readings, block, std::max(trust, Trust::usual));
    } else if (Entries numbers = without_prefixes(names.values, board);
               !numbers.values.empty() && readings.target->form != "names") {
        offer_entries(readings, std::move(numbers), std::max(trust, Trust::usual));
    } else if (!names.values.empty() && readings.target->allows("names")) {
        offer_entries(readings, names, trust);
        names.values = by_step(names.values, names.width, numbers_of(block));
        names.note = ", each with its step";
        offer_entries(readings, std::move(names), Trust::convention);
    }
}

}  // namespace knightgraph::rows::tour_input
