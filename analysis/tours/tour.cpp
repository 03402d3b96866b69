// Chooses among the rules, the construction, the textbook methods and the general search.

#include <knightgraph/tour.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "analysis/tours/construct/rectangle_tour.hpp"
#include "analysis/tours/rules/tour_rules.hpp"
#include "analysis/tours/search/textbook_walk.hpp"
#include "analysis/tours/symmetric_tour.hpp"
#include "analysis/tours/tour_search.hpp"

namespace knightgraph {
namespace tours {
namespace {

class TourFinder {
public:
    TourFinder(const Graph& graph, const TourOptions& options, Budget& budget)
        : graph_(graph), options_(options), budget_(budget) {
        if (options_.closed && options_.start == options_.end) {
            options_.end.reset();
        }
        path_ends_.start = options_.start.value_or(options_.end.value_or(no_vertex));
        path_ends_.end = options_.start ? options_.end.value_or(no_vertex) : no_vertex;
        // A closed tour with both ends given is a path between two neighbours.
        ends_ = options_.closed && path_ends_.end == no_vertex ? Ends{.closed = true} : path_ends_;
    }

    Tour find() {
        try {
            budget_.check();
            run();
        } catch (const StoppedError& stopped) {
            result_.stop = stopped.reason();
            const std::string ending =
                fmt::format("The search ended early ({})", to_string(result_.stop));
            result_.reason =
                result_.exists
                    ? fmt::format("{} {} before it had its longest path.", result_.reason, ending)
                    : ending + ", with no tour and no proof that there is none.";
        }
        finish();
        return std::move(result_);
    }

private:
    [[nodiscard]] bool by_textbook() const {
        return options_.method == TourMethod::warnsdorff ||
               options_.method == TourMethod::backtrack;
    }

    TourSearch& search() {
        return search_ ? *search_ : search_.emplace(graph_, ends_, options_.seed, budget_, result_);
    }

    void run() {
        apply_rules();
        if (options_.method == TourMethod::warnsdorff) {
            show_warnsdorff();
        } else if (!result_.exists && options_.method == TourMethod::backtrack) {
            walk_by_textbook(graph_, options_, budget_, result_);
        } else if (!result_.exists && !construct()) {
            search_in_general();
        }
        if (options_.longest && result_.exists == false) {
            find_longest();
            for (std::optional<Longest>* longest : {&cycle_, &path_}) {
                if (*longest && !(*longest)->open.empty()) {
                    search().prove_longest(**longest);
                }
            }
        }
    }

    void apply_rules() {
        std::optional<Verdict> verdict = decide_by_rule(graph_, options_);
        if (!verdict && options_.closed && !ends_.closed &&
            !graph_.adjacent(ends_.start, ends_.end)) {
            verdict = ends_apart(graph_.name(ends_.start), graph_.name(ends_.end));
        }
        if (verdict && !verdict->exists) {
            const bool argued = verdict->by_exception && (search().try_simple_arguments() ||
                                                          search().try_deeper_arguments());
            result_.reason = argued ? result_.reason + " " + verdict->reason : verdict->reason;
            result_.exists = false;
            if (!argued) {
                result_.obstacle = obstacle_of(*verdict, graph_, options_);
            }
        } else if (graph_.vertex_count() == 1) {
            result_.vertices = {0};
            result_.exists = true;
            result_.reason = verdict->reason;
        }
    }

    /// The rule is run even where no tour exists, to show where it stalls.
    void show_warnsdorff() {
        const std::string proof = result_.exists == false ? result_.reason : "";
        walk_by_textbook(graph_, options_, budget_, result_);
        if (!proof.empty()) {
            result_.reason = proof + " " + result_.reason;
            result_.stop = StopReason::none;
        }
    }

    Path constructed(const Ends& ends) {
        budget_.require_memory(construction_bytes_per_square * graph_.vertex_count(), "this tour",
                               "use " + mention("exists") + " or a smaller board");
        Meter meter(budget_);
        return construct_tour(graph_, ends, options_.seed, meter);
    }

    bool construct() {
        if (has_construction(graph_)) {
            result_.vertices = constructed(ends_);
        }
        if (!result_.vertices.empty()) {
            result_.exists = true;
            result_.reason = "Built from tours of small blocks.";
        } else if (options_.method == TourMethod::construct) {
            result_.reason =
                "The construction does not serve this case; the automatic method goes on to "
                "search.";
            result_.stop = StopReason::gave_up;
        }
        return result_.exists || result_.stop != StopReason::none;
    }

    void search_in_general() {
        if (try_short_rides(graph_, ends_, options_.seed, budget_, result_) ||
            search().try_simple_arguments() || search().try_quickly() ||
            search().try_deeper_arguments() || search().try_hard()) {
            return;
        }
        // The exact search may never end, so the long path is looked for first.
        if (options_.longest) {
            find_longest();
        }
        const std::optional<Longest>& longest = ends_.closed ? cycle_ : path_;
        if (longest && longest->path.size() == graph_.vertex_count()) {
            result_.vertices = longest->path;
            result_.exists = true;
            result_.reason = "Found as a longest path.";
        } else {
            search().settle(options_.keep_formula);
        }
    }

    /// Called again, it only takes in that there is no tour.
    void find_longest() {
        if (!path_) {
            path_ = {path_ends_, bound_for(path_ends_)};
            if (ends_.closed) {
                cycle_ = {{true, path_ends_.start}, bound_for(ends_)};
            }
            find_longest_path();
            if (cycle_ && !find_cycle_without_corner()) {
                search_if_room().find_longest(*cycle_);
            }
        }
        Longest& longest = cycle_ ? *cycle_ : *path_;
        longest.bound = std::min(longest.bound, bound_for(longest.ends));
    }

    [[nodiscard]] std::size_t bound_for(const Ends& ends) const {
        const bool refuted = result_.exists == false && ends.closed == options_.closed;
        return graph_.vertex_count() - (refuted ? 1 : 0);
    }

    void find_longest_path() {
        if (path_ends_.start != no_vertex && path_ends_.start == path_ends_.end) {
            path_ = {path_ends_, 1, {path_ends_.start}};
        } else if (!options_.closed || !find_open_tour()) {
            TourSearch::require_full_memory(graph_, budget_);
            search().find_longest(*path_);
        }
    }

    /// The path is known by now, and a refusal would lose it.
    TourSearch& search_if_room() {
        try {
            TourSearch::require_full_memory(graph_, budget_);
        } catch (const TooLargeError&) {
            throw StoppedError(StopReason::memory_limit);
        }
        return search();
    }

    /// On an odd rectangle, take a tour from a corner to the other square that is next to both the
    /// corner's neighbours. Without the corner it is a cycle.
    bool find_cycle_without_corner() {
        if (!has_construction(graph_) || graph_.vertex_count() % 2 == 0 ||
            result_.exists != false) {
            return false;
        }
        const Vertex corner = path_ends_.start == 0 ? graph_.vertex_count() - 1 : 0;
        const std::vector<Vertex> around = graph_.neighbors(corner);
        for (const Vertex end : around.size() == 2 ? graph_.neighbors(around[0]) : Path{}) {
            if (end != corner && graph_.adjacent(end, around[1])) {
                cycle_->path = constructed({false, corner, end});
                std::erase(cycle_->path, corner);
            }
        }
        return !cycle_->path.empty();
    }

    /// Where only a closed tour is lacking, an open one is the longest path.
    bool find_open_tour() {
        Tour open;
        if (has_construction(graph_)) {
            open.vertices = constructed(path_ends_);
        }
        if (open.vertices.empty() && graph_.vertex_count() > 1) {
            TourSearch search(graph_, path_ends_, options_.seed, budget_, open);
            if (!search.try_simple_arguments()) {
                search.try_quickly();
            }
        }
        path_->path = std::move(open.vertices);
        return !path_->path.empty();
    }

    void report_longest() {
        if (options_.closed) {
            // With both ends given, the cycle is a path between neighbours.
            if (!cycle_) {
                const bool closes = graph_.adjacent(ends_.start, ends_.end);
                cycle_ = closes ? *path_ : Longest{};
                cycle_->bound = std::min(cycle_->bound, bound_for({.closed = true}));
            }
            LongestCycle& cycle = result_.longest_cycle.emplace();
            cycle.vertices = cycle_->path.size() < 3 ? Path{} : std::move(cycle_->path);
            cycle.upper_bound = cycle_->bound < 3 ? 0 : cycle_->bound;
            turn(cycle.vertices, true);
        }
        result_.partial = std::move(path_->path);
        result_.upper_bound = path_->bound;
    }

    /// Makes a path or a cycle start and end where it should.
    void turn(Path& path, bool is_cycle) const {
        if (is_cycle && path_ends_.start != no_vertex) {
            std::rotate(path.begin(), std::ranges::find(path, path_ends_.start), path.end());
        }
        if (options_.end && !options_.start) {
            std::ranges::reverse(path);
        }
    }

    void finish() {
        if (result_.exists == false && !result_.obstacle) {
            result_.obstacle.emplace();
        }
        Path& tour = result_.vertices;
        if (path_ && tour.empty()) {
            report_longest();
        } else if (!tour.empty() || (result_.exists && options_.method != TourMethod::warnsdorff)) {
            result_.partial = {};
        }
        if (!by_textbook()) {
            turn(tour, ends_.closed);
            turn(result_.partial, false);
        }
        result_.closed = tour.size() >= 3 && graph_.adjacent(tour.front(), tour.back());
    }

    const Graph& graph_;
    TourOptions options_;
    Budget& budget_;
    Ends path_ends_;
    Ends ends_;
    Tour result_;
    std::optional<TourSearch> search_;
    std::optional<Longest> path_;
    std::optional<Longest> cycle_;
};

void check_options(const Graph& graph, const TourOptions& options) {
    graph.require(options.start.value_or(0));
    graph.require(options.end.value_or(0));
    if (options.longest && options.method != TourMethod::automatic) {
        throw InputError("only the automatic method looks for a longest path; drop " +
                         mention("method") + " or " + mention("longest"));
    }
    if (options.symmetric && (!graph.has_board() || graph.board().dimension() < 2)) {
        throw InputError(mention("symmetric") +
                         " needs a board with rows and columns, to give it a half turn; drop it");
    }
    if (options.symmetric &&
        (options.method != TourMethod::automatic || options.longest || options.keep_formula)) {
        throw InputError(fmt::format("{} does not go with {}, {} or {}; drop one",
                                     mention("symmetric"), mention("method"), mention("longest"),
                                     mention("formula")));
    }
    if (options.method == TourMethod::construct && !has_construction(graph)) {
        throw InputError(
            "the construction needs a rectangle without holes, and a piece that can move as a "
            "knight or a wazir; use " +
            mention("method", "auto"));
    }
}

/// `graph` is null where the board is too large for one.
Value obstacle_value(const Graph* graph, std::optional<TourObstacle> obstacle) {
    if (!obstacle) {
        return {};
    }
    const bool listed = graph != nullptr && (!obstacle->vertices.empty() ||
                                             obstacle->kind == TourObstacleKind::search ||
                                             obstacle->kind == TourObstacleKind::symmetry);
    Record record;
    record.set("kind", std::string(to_string(obstacle->kind)))
        .set("squares", listed ? vertex_list(*graph, std::move(obstacle->vertices)) : Value());
    return record;
}

}  // namespace

}  // namespace tours

std::string_view to_string(TourObstacleKind kind) {
    constexpr std::array names{"size",       "ends",       "disconnected", "colors",
                               "four_lines", "dead_ends",  "pockets",      "cut",
                               "shortage",   "separation", "search",       "symmetry"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<std::string> tour_method_names() {
    return {"auto", "warnsdorff", "backtrack", "construct"};
}

TourMethod parse_tour_method(std::string_view text) {
    return static_cast<TourMethod>(choose(text, tour_method_names(), "method"));
}

Tour find_tour(const Graph& graph, const TourOptions& options, const Control& control) {
    tours::check_options(graph, options);
    Budget budget(control);
    Tour tour = tours::TourFinder(graph, options, budget).find();
    if (options.symmetric && tour.exists == true) {
        return tours::find_symmetric_tour(graph, options, std::move(tour), budget);
    }
    return tour;
}

TourExistence tour_exists(const Board& board, const Piece& piece,
                          const TourExistenceOptions& options, const Control& control) {
    for (const std::optional<Square>& end : {options.start, options.end}) {
        if (end) {
            board.require(*end);
        }
    }
    static_cast<void>(
        piece.leap_vectors(board.dimension()));  // Refuses a piece that does not fit the board.
    static_cast<void>(piece.ride_vectors(board.dimension()));
    const auto graph_and_options = [&] {
        const Graph graph = make_graph(board, piece, {Storage::implicit}, control);
        const auto vertex = [&](const std::optional<Square>& square) {
            return square ? std::optional(graph.vertex(*square)) : std::nullopt;
        };
        return std::pair(graph, TourOptions{.closed = options.closed,
                                            .start = vertex(options.start),
                                            .end = vertex(options.end),
                                            .seed = options.seed});
    };
    TourExistence result;
    if (const auto verdict = tours::decide_by_rule(board, piece, options);
        verdict && !verdict->by_exception) {
        result.exists = verdict->exists;
        result.reason = verdict->reason;
        if (!verdict->exists && options.list_obstacle &&
            board.cell_count() <= TourObstacle::most_listed_cells) {
            const auto [graph, wanted] = graph_and_options();
            result.obstacle = obstacle_of(*verdict, graph, wanted);
        } else if (!verdict->exists) {
            result.obstacle = {{}, verdict->kind};
        }
    } else {
        const auto [graph, wanted] = graph_and_options();
        Tour tour = find_tour(graph, wanted, control);
        result.exists = tour.exists;
        result.reason = tour.reason;
        result.stop = tour.stop;
        result.obstacle = std::move(tour.obstacle);
    }
    result.closed = options.closed && result.exists == true;
    return result;
}

Record to_record(const Graph& graph, Tour tour) {
    Record record = tours::tour_record(tour.exists, tour.reason);
    record.set("closed", tour.closed)
        .set("obstacle", tours::obstacle_value(&graph, std::move(tour.obstacle)));
    if (tour.uniform) {
        record.set("uniform", tour.uniform);
    }
    if (tour.upper_bound) {
        record.set("upper_bound", tour.upper_bound)
            .set("optimal", tour.upper_bound == tour.partial.size());
    }
    if (tour.longest_cycle) {
        std::vector<Vertex>& cycle = tour.longest_cycle->vertices;
        Record longest;
        longest.set("size", cycle.size())
            .set("upper_bound", tour.longest_cycle->upper_bound)
            .set("optimal", tour.longest_cycle->upper_bound == cycle.size())
            .set("squares", cycle.empty() ? Value() : vertex_list(graph, std::move(cycle)));
        record.set("longest_cycle", std::move(longest));
    }
    if (!tour.vertices.empty()) {
        record.set("tour", vertex_list(graph, std::move(tour.vertices)));
    }
    if (!tour.partial.empty()) {
        record.set("partial", vertex_list(graph, std::move(tour.partial)));
    }
    return record;
}

Record to_record(const TourExistence& existence) {
    return tours::tour_record(existence.exists, existence.reason)
        .set("closed", existence.closed)
        .set("obstacle", tours::obstacle_value(nullptr, existence.obstacle));
}

Record to_record(const Graph& graph, const TourExistence& existence) {
    return to_record(existence).set("obstacle", tours::obstacle_value(&graph, existence.obstacle));
}

}  // namespace knightgraph
