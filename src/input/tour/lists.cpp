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
    if (entries.are_names) {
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
            square[axis] = entries.values[at + axis] - (entries.are_names && axis > 0 ? 0 : base);
        }
        if (const Coordinate length = board.sizes()[is_swapped ? 0 : 1]; counts_cells) {
            square = {square[0] / length, square[0] % length};
        }
        std::swap(square[0], square[is_swapped ? 1 : 0]);
        square[0] = is_flipped ? board.rows() - 1 - square[0] : square[0];
        reading.add_square(Square(square), entries.are_names);
    }
    return reading;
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
    std::vector<std::string_view> numbers;
    for (const Token& token : row.tokens) {
        append_if(token.kind == Token::number && numbers.size() <= dimension, numbers, token.text);
    }
    const auto gap = [&](std::size_t at) {
        return trim({numbers[at - 1].end(), numbers[at].begin()});
    };
    return numbers.size() > dimension && gap(1) != gap(dimension);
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
                "line {} of the tour has {}, but others have {}; correct it, or write an empty "
                "square as '.'",
                block[row]->line.number, counted(count(row), "number"), usual);
        }
        has_ranks = has_ranks && std::cmp_equal(block[row]->tokens[0].value, block.size() - row);
    }
    return fmt::format("the tour is a grid of {} and {}, but the board is {}; give its own board",
                       counted(block.size(), "row"), counted(usual - (has_ranks ? 1 : 0), "column"),
                       board.description());
}

/// The readings that the layout does not suggest.
void offer_guesses(Readings& readings, Block block, const Numbers& numbers) {
    const std::size_t axes = readings.target->board->dimension();
    Numbers by_axis(block.size() == axes ? numbers.size() : 0);  // "x = [0, 2]", then "y = [0, 1]".
    for (std::size_t at = 0; at < by_axis.size(); ++at) {
        by_axis[at] = numbers[(at % axes * (numbers.size() / axes)) + (at / axes)];
    }
    Numbers bare;  // R opens each line with the place of its first entry, such as "[7]".
    for (const Row* row : trim(block[0]->line.text).starts_with("[1] ") ? block : Block()) {
        std::ranges::transform(row->tokens.subspan(1), std::back_inserter(bare), &Token::value);
    }
    for (const std::size_t width : {1UL, axes}) {
        for (const Numbers& values :
             {numbers, by_step(numbers, width, true), by_step(numbers, width, false),
              width == 1 ? bare : by_axis}) {
            offer_entries(readings, {width, values}, Trust::guess);
        }
    }
    // Constraint solvers give each square the number of the next.
    Numbers walk{std::ranges::min(numbers)};
    while (walk.size() < std::min(numbers.size(), readings.target->size)) {
        walk.push_back(numbers[(static_cast<Cell>(walk.back()) - walk[0]) % numbers.size()]);
    }
    offer_entries(readings, {1, walk, false, ", each naming the next"}, Trust::guess);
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
        offer_guesses(readings, block, numbers);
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

/// Ids that are numbers may be counted from 0 in the tour and from 1 in the graph, or the reverse.
void offer_ids(Readings& readings, Block block, Trust trust) {
    for (const int shift : {0, 1, -1}) {
        Reading reading{readings.target, "a list of ids"};
        reading.form += shift == 0 ? "" : fmt::format(", with {:+} added to each", shift);
        for (const Row* row : readings.wants(trust) ? block : Block()) {
            for (const Token& id : row->tokens.last(row->count(Token::id))) {
                reading.add_id(shift == 0 ? id.text : std::to_string(id.value + shift));
            }
        }
        readings.offer(std::exchange(trust, Trust::convention), std::move(reading));
    }
}

}  // namespace

Numbers numbers_of(Block block) {
    Numbers numbers;
    for (const Row* row : block) {
        for (const Token& token : row->tokens) {
            append_if(token.kind == Token::number || token.kind == Token::id, numbers, token.value);
        }
    }
    return numbers;
}

void offer_entries(Readings& readings, const Entries& entries, Trust trust) {
    const Board& board = *readings.target->board;
    if (entries.values.empty() || entries.values.size() % entries.width != 0) {
        return;
    }
    Numbers highest(entries.width);
    const Coordinate least = std::ranges::min(entries.values);
    for (std::size_t at = 0; at < entries.values.size(); ++at) {
        highest[at % entries.width] = std::max(highest[at % entries.width], entries.values[at]);
    }
    double box = 1;
    bool reaches_size = entries.width == 1;
    for (std::size_t axis = 0; axis < entries.width; ++axis) {
        box *= static_cast<double>(highest[axis]) - static_cast<double>(least) + 1;
        reaches_size = reaches_size || highest[axis] == board.sizes()[axis];
    }
    readings.fills_box |= trust <= Trust::usual && box * entries.width == entries.values.size();
    // Numbers count from 1 if none is 0 and one would otherwise be just off the board.
    const Coordinate usual = !entries.are_names && reaches_size && least > 0 ? 1 : 0;
    const auto offer = [&](Convention way) {
        if (readings.wants(trust)) {
            readings.offer(trust, read_entries(*readings.target, entries, way));
        }
        trust = std::max(trust, Trust::convention);
    };
    offer({usual});
    if (!entries.are_names || least == -1) {
        offer({std::clamp<Coordinate>(least, -1, 2)});
    }
    for (int turn = 0; turn < 8 && board.dimension() == 2 && !entries.are_names; ++turn) {
        offer({(turn & 1) ^ usual, (turn & 4) != 0, (turn & 2) != 0, entries.width == 1});
    }
}

void offer_list(Readings& readings, Block block, Trust trust) {
    const Token::Kind kind = block.back()->kind();
    readings.line_ends.clear();
    for (std::size_t line = 0, count = 0; const Row* row : block) {
        append_if(std::exchange(line, row->line.number) != row->line.number, readings.line_ends, 0);
        readings.line_ends.back() = count += row->count(kind);
    }
    if (kind == Token::id) {
        offer_ids(readings, block, trust);
        return;
    }
    const Board& board = *readings.target->board;
    Entries names{board.dimension(), {}, true};
    for (const Row* row : block) {
        for (Token token : row->tokens) {
            std::ignore = token.kind == Token::name && take_name(token.text, board, names.values);
        }
    }
    if (names.values.empty() && block[0]->count(Token::number) > 0) {
        offer_numbers(readings, block, std::max(trust, Trust::usual));
    } else if (Entries numbers = without_prefixes(names.values, board);
               !numbers.values.empty() && readings.target->form != "names") {
        offer_entries(readings, numbers, std::max(trust, Trust::usual));
    } else if (!names.values.empty() && readings.target->allows("names")) {
        const bool has_columns = block.size() >= readings.target->size && block[0]->count(kind) > 1;
        offer_entries(readings, names, has_columns ? std::max(trust, Trust::usual) : trust);
        names.values = by_step(names.values, names.width, numbers_of(block));
        names.note = ", each with its step";
        offer_entries(readings, names, Trust::convention);
    }
}

}  // namespace knightgraph::rows::tour_input
