#include <numeric>
#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {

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

void Reading::add_square(std::span<const Coordinate> coordinates, bool is_name) {
    const Board& board = *target->board;
    Cell cell = 0;
    for (std::size_t axis = 0; cell != no_cell && axis < board.dimension(); ++axis) {
        const auto size = static_cast<Cell>(board.sizes()[axis]);
        const auto place = static_cast<Cell>(coordinates[axis]);
        cell = place < size ? (cell * size) + place : no_cell;
    }
    const bool is_hole = board.has_holes() && board.is_hole(cell);
    if ((cell != no_cell && !is_hole) || !fault.empty()) {
        cells.push_back(is_hole ? no_cell : cell);
        return;
    }
    const Square square(Numbers(coordinates.begin(), coordinates.end()));
    add_stray(is_name || is_hole ? square.name() : square.to_string(),
              is_hole ? "a hole" : fmt::format("off the {} board", board.sizes_text()));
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

void Reading::add_stray(std::string_view written, std::string_view problem) {
    if (cells.empty()) {
        fail(fmt::format("the tour starts on {}, which is {}", written, problem), 0);
    } else if (const Board* board = target->board; fault.empty()) {
        const std::string from = board != nullptr ? board->square_at(cells.back()).name()
                                                  : quote(target->graph->id(cells.back()));
        fail(fmt::format("move {}, {} to {}, lands on {} that is {}", cells.size(), from, written,
                         board != nullptr ? "a square" : "an id", problem),
             cells.size());
    }
    cells.push_back(no_cell);
}

void Reading::fail(std::string_view why, std::size_t entries) {
    if (!why.empty() && (fault.empty() || entries <= fault_at)) {
        fault = why;
        fault_at = entries;
    }
}

bool Reading::chain_moves() {
    const std::size_t size = target->size;
    if (size < 4 || !fault.empty() || (cells.size() != 2 * size && cells.size() + 2 != 2 * size)) {
        return false;
    }
    target->hold(3 * sizeof(Cell) * cells.size());
    std::vector<std::size_t> places(cells.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](std::size_t at) { return cells[at]; });
    std::vector<std::size_t> twins(cells.size(), npos);  // The other place of the same square.
    for (std::size_t at = 1; at < places.size(); ++at) {
        if (twins[places[at - 1]] == npos && cells[places[at - 1]] == cells[places[at]]) {
            twins[twins[places[at]] = places[at - 1]] = places[at];
        }
    }
    std::size_t start = std::ranges::find(twins, npos) - twins.begin();
    start = start % 2 == 0
                ? start
                : std::ranges::find(twins.rbegin(), twins.rend(), npos).base() - twins.begin() - 1;
    start %= cells.size();
    std::vector<Cell> route{cells[start]};
    for (std::size_t at = start; at != npos && (at != start || route.size() == 1);
         at = twins[at ^ 1U]) {
        route.push_back(cells[at ^ 1U]);
    }
    // Two tours, one after the other, can chain by chance; the first of them repeats no square.
    if (2 * (route.size() - 1) != cells.size() ||
        std::ranges::min(std::span(twins).first(size)) >= size) {
        return false;
    }
    cells = std::move(route);
    form += ", two for each move";
    return true;
}

bool Readings::wants(Trust trust) const {
    constexpr std::size_t fewest_to_guess = 12;
    const bool is_settled = is_whole() && best->legal == target->size && best->fault.empty();
    return !is_settled &&
           (trust != Trust::guess || (target->graph != nullptr && target->size >= fewest_to_guess));
}

void Readings::offer(Trust trust, Reading reading) {
    reading.chain_moves();
    const Graph* graph = target->graph;
    const std::size_t count = reading.cells.size();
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
    if (best || trust > Trust::usual
            ? 2 * reading.legal > std::max(count, target->size) &&
                  (!best || reading.legal > best->legal)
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
