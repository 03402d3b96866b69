#include <ranges>
#include <unordered_map>
#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

/// Drops the entries at `starts`, if each but `most_gaps` of them repeats the one before it.
bool join_runs(Reading& reading, auto starts, std::size_t most_gaps) {
    std::vector<Cell>& cells = reading.cells;
    const auto is_gap = [&](auto at) { return cells[at] != cells[at - 1] || cells[at] == no_cell; };
    if (static_cast<std::size_t>(std::ranges::count_if(starts, is_gap)) > most_gaps) {
        return false;
    }
    if (const auto gap = std::ranges::find_if(starts, is_gap); gap != starts.end()) {
        const std::size_t move = (*gap / 2) + 1;
        reading.fail(fmt::format("move {} does not start where the last one ends", move), move);
    }
    std::erase_if(cells, [&](const Cell& cell) {
        return std::ranges::binary_search(starts, static_cast<std::size_t>(&cell - cells.data()));
    });
    return true;
}

/// If the entries are both ends of each move of one route, in any order, leaves that route.
bool chain_moves(std::vector<Cell>& cells, std::size_t size) {
    std::unordered_map<Cell, std::pair<int, Cell>> links;  // A count of partners, and their XOR.
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (at == size && links.size() == size) {
            return false;  // Two tours, one after the other, can chain by chance.
        }
        ++links[cells[at]].first;
        links[cells[at]].second ^= cells[at ^ 1U];
    }
    const auto start = std::ranges::min_element(cells, {}, [&](const Cell& cell) {
        return std::pair(links[cell].first, (&cell - cells.data()) % 2);
    });
    std::vector<Cell> route{*start, cells[(start - cells.begin()) ^ 1]};
    while (route.back() != *start && links[route.back()].first == 2) {
        route.push_back(links[route.back()].second ^ route.end()[-2]);
    }
    const bool is_route = 2 * (route.size() - 1) == cells.size();
    cells.swap(is_route ? route : cells);
    return is_route;
}

/// A list may name a square twice: as the end of a move or a line, and as the start of the next.
void drop_repeats(Reading& reading, std::span<const std::size_t> line_ends) {
    const std::size_t count = reading.cells.size();
    const std::size_t size = reading.target->size;
    const std::size_t moves = count > 4 && count % 2 == 0 ? count / 2 : 0;
    const auto scaled = [](std::size_t times, std::size_t over) {
        return std::views::transform([=](std::size_t at) { return at * times / over; });
    };
    const std::size_t lines = line_ends.size();
    if (moves > 0 &&
        (join_runs(reading, std::views::iota(1UL, moves) | scaled(2, 1), moves / 2 - 1) ||
         (size - moves <= 1 && reading.stray.empty() && chain_moves(reading.cells, size)))) {
        reading.form += ", two for each move";
    } else if (lines > 1 && count >= 2 * lines && count <= size + lines &&
               line_ends[0] * count >= line_ends.back() &&
               join_runs(reading, line_ends.first(lines - 1) | scaled(count, line_ends.back()),
                         0)) {
        reading.form += ", whose lines overlap";
    }
}

/// The fault of the first entry that names no vertex, which is at `at`.
std::string stray_move(const Reading& reading, std::size_t at) {
    const Target& target = *reading.target;
    return at == 0 ? "the tour starts on " + reading.first_stray()
                   : fmt::format("move {}, {} to {}, lands on {} that is {}", at,
                                 target.name(reading.cells[at - 1]), reading.stray,
                                 target.board != nullptr ? "a square" : "an id", reading.problem);
}

}  // namespace

Cell Target::find_id(std::string_view id) const {
    for (auto vertex = static_cast<Vertex>(ids.size()); has_ids() && vertex < size; ++vertex) {
        hold(96);
        ids.emplace(graph->id(vertex), graph->cell(vertex));
    }
    const auto found = ids.find(id);
    return found == ids.end() ? no_cell : found->second;
}

void Target::hold(std::size_t bytes) const {
    unheld += bytes;
    if (unheld > 1U << 20U) {
        budget.check();
        budget.require_memory(static_cast<double>(unheld), "reading the tour", "use a .npy file");
        budget.hold(std::exchange(unheld, 0));
    }
}

void Reading::add_cell(Cell cell) {
    const bool is_hole = target->board->has_holes() && target->board->is_hole(cell);
    is_hole ? add_stray(target->name(cell), "a hole") : cells.push_back(cell);
}

void Reading::add_square(const Square& square, bool is_name) {
    if (const Board& board = *target->board; board.in_bounds(square)) {
        add_cell(board.cell_of(square));
    } else if (stray.empty()) {
        add_stray(is_name ? square.name() : square.to_string(),
                  "off the " + board.sizes_text() + " board");
    } else {
        cells.push_back(no_cell);
    }
}

void Reading::add_vertex(std::int64_t number, std::int64_t base) {
    const Cell vertex = static_cast<Cell>(number) - static_cast<Cell>(base);
    if (vertex >= target->size) {
        add_stray(fmt::format("vertex {}", number),
                  fmt::format("not between {} and {}", base, target->size - 1 + base));
        return;
    }
    // Hole i has holes[i] - i squares before it: bisect for the number of holes before this vertex.
    const auto holes = target->board != nullptr ? target->board->holes() : std::span<const Cell>();
    const auto is_before = [&](const Cell& hole) {
        return hole - (&hole - holes.data()) <= vertex;
    };
    cells.push_back(vertex + (std::ranges::partition_point(holes, is_before) - holes.begin()));
}

void Reading::add_id(std::string_view id) {
    const Cell cell = target->find_id(id);
    cell == no_cell ? add_stray(quote(id), "not in the graph") : cells.push_back(cell);
}

void Reading::add_stray(std::string_view written, std::string_view what) {
    problem = stray.empty() ? what : problem;
    stray = stray.empty() ? written : stray;
    cells.push_back(no_cell);
}

void Reading::fail(std::string_view why, std::size_t entries) {
    if (!why.empty() && (fault.empty() || entries <= fault_at)) {
        fault = why;
        fault_at = entries;
    }
}

bool Readings::wants(Trust trust) const {
    const bool is_settled =
        is_whole() && best->legal == target->size && best->fault.empty() &&
        (best->cells.size() == target->size || best->cells[0] == best->cells.back());
    const bool may_guess = target->graph != nullptr && target->size >= 12;
    return !is_settled && (trust != Trust::guess || may_guess);
}

void Readings::offer(Trust trust, Reading reading) {
    drop_repeats(reading, line_ends);
    const Graph* graph = target->graph;
    const std::size_t count = reading.cells.size();
    const std::size_t at = std::ranges::find(reading.cells, no_cell) - reading.cells.begin();
    const bool is_first = at < (reading.fault.empty() ? count : reading.fault_at);
    reading.fail(is_first ? stray_move(reading, at) : "", at);
    // A short block is not worth a bit for each square of a large board.
    const Cell places = graph != nullptr ? target->size : target->board->cell_count();
    std::vector<bool> seen(places / 4096 <= count ? places : 4096 * count);
    std::size_t strays = 0;
    Meter meter(target->budget);
    Cell last = no_cell;
    for (const Cell& cell : reading.cells) {
        meter.check();
        const Cell place = cell == no_cell || graph == nullptr ? cell : graph->vertex_at(cell);
        if (place == no_cell || seen[place % seen.size()]) {
            ++strays;
        } else {
            seen[place % seen.size()] = true;
            const bool is_free = graph == nullptr || &cell == reading.cells.data();
            reading.legal += is_free || (last != no_cell && graph->adjacent(last, place)) ? 1 : 0;
        }
        last = place;
    }
    const bool is_clear = trust == Trust::sure || !target->form.empty() || fills_box;
    // Of two readings that fit equally, the one with no entry to spare is better.
    const bool is_better =
        !best || reading.legal > best->legal ||
        (reading.legal == best->legal && count >= target->size && count < best->cells.size());
    const double share = trust == Trust::guess ? 0.75 : 0.5;
    if (best || trust > Trust::usual
            ? is_better && reading.legal > share * std::max(count, target->size)
            : is_clear || reading.is_mostly_legal() || strays <= 2 + (count / 5)) {
        best = std::move(reading);
    } else if (trust == Trust::usual) {
        is_noise = true;
        decline(
            fmt::format("the tour is in no known form: as {}, {} of its {} entries repeat or name "
                        "nothing; write a grid of move numbers or a list of squares",
                        reading.form, strays, count));
    }
}

}  // namespace knightgraph::rows::tour_input
