// Finds the tours among the blocks of a text.

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

bool has_names(const Row* row) { return row->kind() == Token::name; }
bool has_entries(const Row* row) { return row->kind() <= Token::number; }

/// How many rows from this end of the block may be sizes, column numbers or the like.
std::size_t count_margins(auto row, Block block, const Target& target) {
    const Numbers sizes = target.board != nullptr ? target.board->sizes() : Numbers(2);
    const std::size_t usual = numbers_of(block.subspan(block.size() / 2, 1)).size();
    std::size_t count = 0;
    for (; count < std::min(3UL, block.size() - 1) && !has_names(*row); ++count, ++row) {
        const Numbers numbers = numbers_of({&*row, 1});
        const auto jumps = [](auto left, auto right) { return left + 1 != right; };
        const bool are_columns = std::ssize(numbers) == sizes[1] && !numbers.empty() &&
                                 numbers[0] <= 1 &&
                                 std::ranges::adjacent_find(numbers, jumps) == numbers.end();
        const bool is_size = std::ranges::is_permutation(numbers, sizes) ||
                             numbers == Numbers{sizes[0]} || numbers == Numbers(1, target.size);
        if (!are_columns && !is_size && !(*row)->is_labelled && numbers.size() == usual) {
            break;
        }
    }
    return count;
}

/// A line in or next to the block whose words may be what the tour lacks.
const Row* find_doubt(Block block, std::span<const Row> rows) {
    for (const Row* row = std::max(block.front(), rows.data() + 1) - 1;
         row <= std::min(block.back() + 1, &rows.back()); ++row) {
        const bool is_near = row->line.number + 1 >= block.front()->line.number &&
                             row->line.number <= block.back()->line.number + 1;
        if ((is_near && row->is_doubtful) ||
            ((row->is_prose || has_names(row) != has_names(block[0])) && row > block.front() &&
             row < block.back())) {
            return row;
        }
    }
    return nullptr;
}

struct BlockReader {
    const Target& target;
    std::span<const Row> rows;
    bool is_array;

    [[nodiscard]] Readings read(Block block) const {
        Readings readings{&target, block[0]->line.number};
        std::vector<const Row*> listed;
        for (const Row* row : block) {
            readings.weight += has_names(row) ? 2 * row->count(Token::name) : row->tokens.size();
            append_if(has_entries(row), listed, row);
        }
        if (listed.empty()) {
            return readings;
        }
        const std::size_t tops = count_margins(block.begin(), block, target) + 1;
        const std::size_t bottoms = count_margins(block.rbegin(), block, target) + 1;
        for (std::size_t cut = 0; cut < tops * bottoms && block[0]->kind() >= Token::number;
             ++cut) {
            const std::size_t top = cut / bottoms;
            offer_grid(readings,
                       block.first(std::max(top, block.size() - (cut % bottoms))).subspan(top),
                       is_array);
        }
        for (std::size_t top = 0; top <= count_margins(listed.begin(), listed, target); ++top) {
            offer_list(readings, Block(listed).subspan(top),
                       top == 0 ? Trust::sure : Trust::convention);
        }
        // A list of moves may leave its first square to a line above it.
        const bool lacks_one = readings.best && readings.best->cells.size() + 1 == target.size;
        listed.insert(listed.begin(), block[0]);
        for (int back = 0; lacks_one && !readings.is_grid && back < 12 && listed[0] != rows.data();
             ++back) {
            --listed[0];
            if (listed[0]->is_prose && has_entries(listed[0])) {
                offer_list(readings, listed, Trust::convention);
            }
        }
        const bool is_broken = readings.best && (readings.is_grid ? !readings.best->fault.empty()
                                                                  : !readings.is_whole());
        if (const Row* doubt = is_broken ? find_doubt(block, rows) : nullptr) {
            readings.refusal =
                fmt::format("line {} of the tour, {}, does not belong in {}; correct or remove it",
                            doubt->line.number, quote(trim(doubt->line.text)), readings.best->form);
            readings.best.reset();
        }
        return readings;
    }

    /// Reads the block as one tour, or as several of the same number of rows.
    void add(Tours& tours, Block block) const {
        if (std::ranges::none_of(block, has_entries)) {
            return;
        }
        const auto is_tour = [&](const Readings& each) {
            return each.is_whole() && each.best->is_mostly_legal();
        };
        tours.push_back(read(block));
        const std::size_t margins = count_margins(block.begin(), block, target);
        const bool is_long = tours.back().weight > target.size && !tours.back().is_whole();
        for (std::size_t size = 1; size < block.size() && is_long; ++size) {
            Block rest = block.subspan(block.size() % size);  // A size line may stand before them.
            if (block.size() % size <= std::min(margins, 1UL) && rest.size() > size &&
                (is_tour(read(rest.first(size))) || is_tour(read(rest.last(size))))) {
                for (tours.pop_back(); !rest.empty(); rest = rest.subspan(size)) {
                    tours.push_back(read(rest.first(size)));
                }
                return;
            }
        }
    }
};

/// Whether a block beside the tour `main` is something else: the puzzle, a stage on the way, the
/// same tour in another form, or a tour of another board.
bool is_aside(Readings& block, const Readings& main) {
    const Target& target = *main.target;
    const std::span<Cell> cells = block.best ? block.best->cells : std::span<Cell>();
    const auto [own, other] = std::ranges::mismatch(cells, main.best->cells);
    const bool is_other_form = block.best && block.best->form != main.best->form;
    if (own == cells.end() &&
        (is_other_form || (block.best && &block < &main && !block.is_whole()))) {
        return block.best->fault.empty();
    }
    if (block.is_whole()) {
        return false;
    }
    // The program's own text has a grid and a list, and a change to either must not go unseen.
    if (main.is_grid && is_other_form && cells.size() > 2 && own != cells.begin() &&
        other != main.best->cells.end() && std::max(*own, *other) != no_cell) {
        block.best->fail(fmt::format("after {}, the grid has {} but the list of moves has {}",
                                     counted(own - cells.begin(), "square"), target.name(*other),
                                     target.name(*own)),
                         own - cells.begin());
    }
    const std::size_t length = block.best ? cells.size() : block.is_noise ? 0 : block.weight;
    const bool is_tour = 2 * length > target.size || (block.best && block.best->is_mostly_legal());
    const bool is_stage = block.is_grid && block.best;  // It fits this board.
    const bool is_other = !is_tour || (block.fills_box && (!is_stage || &block < &main));
    if (is_other && !is_stage && block.weight > (target.size / 4) + 8) {
        target.budget.warn(fmt::format(
            "the block from line {} is no tour of this board, and is not checked", block.line));
    }
    return is_other;
}

}  // namespace

Tours read_blocks(std::string_view text, const Target& target, bool has_ids) {
    std::vector<Token> tokens;
    const std::vector<Row> rows = find_rows(text, target, has_ids, tokens);
    const BlockReader reader{
        target, rows, trim(text).starts_with('[') && trim(trim(text).substr(1)).starts_with('[')};
    std::vector<const Row*> all;
    for (const Row& row : rows) {
        append_if(!row.is_prose, all, &row);
    }
    Tours tours;
    for (auto start = all.begin(), end = start; start != all.end(); start = end) {
        end = std::find_if(start + 1, all.end(), [](auto* row) { return row->opens_block; });
        target.hold(3 * sizeof(Readings));
        reader.add(tours, {start, end});
    }
    // If no block is a tour, the gaps may be spacing: try all the rows of each kind together.
    if (tours.size() > 1 && std::ranges::none_of(tours, &Readings::is_whole)) {
        Tours joined;
        const auto numbered = std::ranges::stable_partition(all, has_names);
        reader.add(joined, numbered);
        reader.add(joined, {all.begin(), numbered.begin()});
        const auto is_long = [&](auto& each) {
            return each.best && 2 * each.best->cells.size() > target.size;
        };
        tours = std::ranges::count_if(joined, is_long) < std::ranges::count_if(tours, is_long)
                    ? tours
                    : joined;
    }
    const auto main = std::ranges::max_element(tours, {}, [&](const Readings& each) {
        const bool is_puzzle = each.is_grid && (!each.best || each.best->cells.size() < 2);
        return each.is_whole() ? npos : is_puzzle ? 0 : each.weight;
    });
    Tours kept;
    for (Readings& each : tours) {
        append_if(&each == &*main || (main->best && !is_aside(each, *main)), kept, each);
    }
    return kept;
}

}  // namespace knightgraph::rows::tour_input
