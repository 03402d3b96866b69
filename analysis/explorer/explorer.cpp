// Everything that the explorer can show is computed here beforehand, from every start. Squares are
// given by vertex number, and a search by three lists: the squares in the order in which they join
// the queue, how many each step adds, and how many lie in each layer.

#include <knightgraph/explorer.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/distance.hpp>
#include <knightgraph/domination.hpp>
#include <knightgraph/infinite_distance.hpp>
#include <knightgraph/structure.hpp>
#include <knightgraph/tour_steps.hpp>
#include <knightgraph/version.hpp>

#include "analysis/explorer/parts.hpp"
#include "src/core/flood.hpp"
#include "src/core/limits/budget.hpp"
#include "src/data/seams.hpp"

namespace knightgraph {
namespace {

// Limits on work rather than time, so that the page is the same on every machine.
constexpr std::uint64_t work_for_a_tour = 100'000'000;
constexpr std::uint64_t work_for_all_starts = 400'000'000;
constexpr std::uint64_t work_for_domination = 400'000'000;

constexpr std::size_t most_traced_squares = 100'000;

Value numbers(std::vector<std::uint32_t> values) { return shared_array(std::move(values)); }

/// The two vertices, then the row and column of each place where the move crosses the border.
std::vector<double> wrapping_move(Vertex one, Vertex other, const std::vector<BoardPoint>& exits) {
    std::vector<double> move{static_cast<double>(one), static_cast<double>(other)};
    for (const BoardPoint exit : exits) {
        move.push_back(std::round(exit.row * 100) / 100);
        move.push_back(std::round(exit.column * 100) / 100);
    }
    return move;
}

bool includes_part(ExplorerPart wanted, ExplorerPart part) {
    return wanted == part || wanted == ExplorerPart::all;
}

Record steps_and_layers(const SearchTrace& trace) {
    std::vector<std::uint32_t> added;
    added.reserve(trace.steps.size());
    for (const TraceStep& step : trace.steps) {
        added.push_back(step.added_end - step.added_begin);
    }
    std::vector<std::uint32_t> layers(trace.squares.back().depth + 1);
    for (const TracedSquare& found : trace.squares) {
        ++layers[found.depth];
    }
    return Record().set("added", numbers(added)).set("layers", numbers(layers));
}

class Explorer {
public:
    Explorer(Graph graph, const Control& control) : graph_(std::move(graph)), budget_(control) {
        constexpr std::size_t bytes_a_pair = 40;
        claim(bytes_a_pair * graph_.vertex_count() * graph_.vertex_count());
    }

    /// `corner` is the coordinate of the first row and column.
    void add_squares(Coordinate corner) {
        Seams seams(graph_);
        std::vector<Square> squares;
        List neighbors;
        List wrapping;
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            budget_.check();
            const Square square = graph_.square(vertex);
            squares.push_back({square.row() + corner, square.column() + corner});
            const std::vector<Vertex> around = graph_.neighbors(vertex);
            neighbors.push_back(numbers(around));
            for (const Vertex other : around) {
                const auto exits =
                    vertex < other ? seams.exits(vertex, other) : std::vector<BoardPoint>{};
                if (!exits.empty()) {
                    claim(2 * (sizeof(Value) + (exits.size() + 2) * sizeof(BoardPoint)));
                    wrapping.emplace_back(shared_array(wrapping_move(vertex, other, exits)));
                }
            }
        }
        data()
            .set("version", version())
            .set("rows", graph_.board().rows())
            .set("columns", graph_.board().columns())
            .set("corner", corner)
            .set("squares", square_list(std::move(squares)))
            .set("neighbors", std::move(neighbors))
            .set("wrapping", std::move(wrapping));
    }

    /// The steps of `trace_search`, by vertex, which is many times faster than by square.
    void add_finite_searches() {
        std::vector<std::vector<Vertex>> neighbors;
        neighbors.reserve(graph_.vertex_count());
        for (Vertex vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            neighbors.push_back(graph_.neighbors(vertex));
        }
        List searches;
        std::vector<std::uint32_t> eccentricities;
        for (Vertex start = 0; start < graph_.vertex_count(); ++start) {
            budget_.check();
            std::vector<Vertex> order{start};
            std::vector<std::uint32_t> added;
            std::vector<std::uint32_t> layers{1};
            std::vector<std::uint32_t> depths(graph_.vertex_count(), undefined_entry);
            depths[start] = 0;
            const auto take = [&](Vertex from) -> const std::vector<Vertex>& {
                added.push_back(0);
                return neighbors[from];
            };
            flood(order, take, [&](Vertex next, Vertex from) {
                const bool is_new = depths[next] == undefined_entry;
                if (is_new) {
                    depths[next] = depths[from] + 1;
                    layers.resize(depths[next] + 1);
                    ++layers.back();
                    ++added.back();
                }
                return is_new;
            });
            eccentricities.push_back(depths[order.back()]);
            searches.emplace_back(Record()
                                      .set("added", numbers(added))
                                      .set("layers", numbers(layers))
                                      .set("order", numbers(order)));
        }
        data()
            .set("searches", std::move(searches))
            .set("degrees", numbers(degrees(graph_, {}, budget_.remaining())))
            .set("eccentricities", numbers(eccentricities));
    }

    /// One search from the origin, which the page shifts to any start.
    void add_infinite_search(const InfiniteBoard& board) {
        const auto across = static_cast<std::uint32_t>(graph_.board().rows() - 1);
        SearchTrace trace;
        try {
            trace =
                trace_search(board, {0, 0}, {.window = across, .max_squares = most_traced_squares},
                             budget_.remaining());
        } catch (const TooLargeError&) {
            throw TooLargeError(fmt::format(
                "the search that fills the window is too large for a page: the limit is {} "
                "squares; use a smaller window or a shorter leap",
                most_traced_squares));
        }
        std::vector<Square> offsets;
        offsets.reserve(trace.squares.size());
        for (const TracedSquare& found : trace.squares) {
            offsets.push_back(found.square);
        }
        const auto degree = static_cast<std::uint32_t>(board.moves().size());
        data()
            .set("search", steps_and_layers(trace).set("offsets", square_list(std::move(offsets))))
            .set("degrees", numbers(std::vector(graph_.vertex_count(), degree)));
    }

    void add_walks_and_tours(ExplorerPart part) {
        if (part == ExplorerPart::domination) {
            return;
        }
        List walks;
        std::vector<Vertex> stalled;
        for (Vertex start = 0; start < graph_.vertex_count(); ++start) {
            budget_.report("running Warnsdorff's rule",
                           static_cast<double>(start) / graph_.vertex_count());
            const TourSteps walk = tour_steps(graph_, {.start = start}, budget_.remaining());
            if (walk.stop != StopReason::none && walk.stop != StopReason::gave_up) {
                throw StoppedError(walk.stop);
            }
            if (!walk.complete) {
                stalled.push_back(start);
            }
            walks.push_back(numbers(walk.path));
        }
        data().set("warnsdorff", std::move(walks));
        if (!stalled.empty() && includes_part(part, ExplorerPart::tours)) {
            add_tours(stalled);
        }
    }

    void add_tours(const std::vector<Vertex>& stalled) {
        // A closed tour serves every start, and so does a proof that there is no tour at all.
        Tour general = find_tour(graph_, {.closed = true}, limited(work_for_a_tour));
        if (general.exists != true) {
            general = find_tour(graph_, {}, limited(work_for_a_tour));
        }
        data().set("any_tour", record_of(general));
        if (general.closed || general.exists == false) {
            return;
        }
        Record tours;
        for (const Vertex start : stalled) {
            const std::uint64_t work =
                std::min(work_for_a_tour, work_for_all_starts / stalled.size());
            tours.append(std::to_string(start),
                         record_of(find_tour(graph_, {.start = start}, limited(work))));
        }
        data().set("tours", std::move(tours));
    }

    void add_domination() {
        const Domination found = minimum_dominating_set(graph_, {}, limited(work_for_domination));
        data().set("domination", Record()
                                     .set("squares", numbers(found.squares))
                                     .set("optimal", found.optimal)
                                     .set("lower_bound", found.lower_bound));
        note(found.stop);
    }

    Record& data() { return result_.data; }
    Exploration finish() { return std::move(result_); }

private:
    void claim(std::size_t bytes) {
        if (bytes_ += bytes; bytes_ > bytes_granted_) {
            constexpr std::size_t step = 1 << 20;  // Asking may take system calls.
            budget_.require_memory(static_cast<double>(bytes_), "the explorer");
            bytes_granted_ = bytes_ + step;
        }
    }

    Control limited(std::uint64_t work) {
        Control control = budget_.remaining();
        control.work_limit = std::min(work, control.work_limit.value_or(work));
        control.threads = 1;
        return control;
    }

    void note(StopReason stop) {
        if (stop == StopReason::interrupted) {
            throw StoppedError(stop);
        }
        if (stop == StopReason::time_limit || stop == StopReason::memory_limit) {
            result_.stop = stop;
        }
    }

    Record record_of(const Tour& tour) {
        note(tour.stop);
        return Record()
            .set("exists", tour.exists)
            .set("closed", tour.closed)
            .set("reason", tour.reason)
            .set("obstacle",
                 numbers(tour.obstacle ? tour.obstacle->vertices : std::vector<Vertex>{}))
            .set("path", numbers(tour.vertices));
    }

    Graph graph_;
    Budget budget_;
    std::size_t bytes_ = 0;
    std::size_t bytes_granted_ = 0;
    Exploration result_;
};

}  // namespace

void require_explorable(const Board& board) {
    if (board.dimension() != 2) {
        throw InputError(fmt::format(
            "the explorer shows boards of two dimensions, and {} has {}; draw it with render",
            board.sizes_text(), board.dimension()));
    }
    if (board.cell_count() > Exploration::max_cells ||
        std::max(board.rows(), board.columns()) > Exploration::max_side) {
        throw TooLargeError(fmt::format(
            "the {} board is too large for the explorer: the limit is {} squares, and {} along a "
            "side; use a smaller board",
            board.sizes_text(), Exploration::max_cells, Exploration::max_side));
    }
}

Exploration explore(const Graph& graph, const ExploreOptions& options, const Control& control) {
    return explore_part(graph, ExplorerPart::all, options, control);
}

Exploration explore(const InfiniteBoard& board, const ExploreOptions& options,
                    const Control& control) {
    return explore_part(board, ExplorerPart::all, options, control);
}

Exploration explore_part(const Graph& graph, ExplorerPart part, const ExploreOptions& options,
                         const Control& control) {
    if (!graph.has_board()) {
        throw InputError("the explorer shows boards, and this graph has none; draw it with render");
    }
    const Board& board = graph.board();
    require_explorable(board);
    List files;
    for (Coordinate column = 0; column < board.columns(); ++column) {
        files.emplace_back(file_name(column));
    }
    Explorer explorer(graph, control);
    explorer.data() = header_record(graph);
    explorer.data()
        .set("title",
             graph.has_piece() ? "The " + graph.description() : "A graph on " + board.description())
        .set("files", std::move(files))
        .set("from", options.from ? graph.vertex(*options.from) : 0)
        .set("to", options.to ? graph.vertex(*options.to) : graph.vertex_count() - 1);
    if (includes_part(part, ExplorerPart::board)) {
        explorer.add_squares(0);
        explorer.add_finite_searches();
    }
    explorer.add_walks_and_tours(part);
    if (includes_part(part, ExplorerPart::domination)) {
        explorer.add_domination();
    }
    return explorer.finish();
}

Exploration explore_part(const InfiniteBoard& board, ExplorerPart part,
                         const ExploreOptions& options, const Control& control) {
    if (options.window < 1 || options.window > Exploration::max_window) {
        throw InputError(fmt::format("the window {} is out of range; give 1 to {}", options.window,
                                     Exploration::max_window));
    }
    const auto reach = static_cast<Coordinate>(options.window);
    const Graph window = make_graph(Board({2 * reach + 1, 2 * reach + 1}), board.piece());
    const auto vertex_of = [&](const Square& square) {
        InfiniteBoard::require(square);
        if (std::max(std::abs(square.row()), std::abs(square.column())) > reach) {
            throw InputError(fmt::format(
                "the square {} is outside the window, which runs from {} to {}; widen the window",
                square.to_string(), -reach, reach));
        }
        return window.vertex({square.row() + reach, square.column() + reach});
    };
    Explorer explorer(window, control);
    explorer.data() = header_record(board);
    explorer.data()
        .set("title", fmt::format("The {} on the infinite board", board.piece().name()))
        .set("from", vertex_of(options.from.value_or(Square{0, 0})))
        .set("to", vertex_of(options.to.value_or(Square{(reach + 1) / 2, (reach + 1) / 2})));
    if (includes_part(part, ExplorerPart::board)) {
        explorer.add_squares(-reach);
        explorer.add_infinite_search(board);
    }
    explorer.add_walks_and_tours(part);
    return explorer.finish();
}

}  // namespace knightgraph
