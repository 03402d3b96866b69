#include <knightgraph/tour.hpp>

#include <knightgraph/endless_tour.hpp>
#include <knightgraph/tour_files.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/requests/formats.hpp"
#include "src/app/requests/tour_request.hpp"

namespace knightgraph::cli {
namespace {

ExitStatus status_of(const std::optional<bool>& exists, StopReason stop) {
    return stop == StopReason::none && exists == false ? ExitStatus::answered_no : status_for(stop);
}

/// Where the answer goes. The file is opened at once, so that a bad path fails before the work.
class Presenter {
public:
    explicit Presenter(Invocation& call)
        : call_(call), path_(call.destination("--output").value_or("-")) {
        if (path_ == "-") {
            call.exclude("--json", "--format");
        }
        format_ = call.json() && path_ == "-" ? TourFormat::json
                                              : requests::tour_format(path_, call.text("--format"));
        if (path_ != "-") {
            file_.emplace(path_, call.output_control());
        }
    }

    /// `control` limits the writing.
    template <typename Surface>
    void show(const Surface& surface, const Record& answer, const Control& control) {
        const bool write = requests::can_write_tour(answer, format_, call_.has("--longest"));
        if (!file_ && format_ == TourFormat::text) {
            call_.print_heading();
        }
        if (write) {
            write_tour(file_ ? *file_ : call_.out(), surface, answer, {format_}, control);
        }
        if (file_) {
            if (write) {
                file_->commit();
            }
            report(answer, write);
        } else if (!write) {
            call_.warn(answer.at("reason").get<std::string>());
        }
    }

private:
    void report(const Record& answer, bool written) {
        if (call_.json()) {
            call_.print_json(answer);
            return;
        }
        call_.print_heading();
        call_.out() << (call_.is_infinite() ? answer.at("reason").get<std::string>() + '\n'
                                            : tour_summary(answer))
                    << (written ? "wrote " : "did not write ") << path_ << '\n';
    }

    Invocation& call_;
    std::string path_;
    TourFormat format_ = TourFormat::text;
    std::optional<FileOutput> file_;
};

ExitStatus run_infinite_tour(Invocation& call) {
    const InfiniteBoard board = call.infinite_board();
    Presenter presenter(call);
    const EndlessTourOptions options{
        call.has("--closed"), InfiniteBoard::parse_square(call.text("--start").value_or("0,0"))};
    EndlessTour tour =
        endless_tour(board, call.count("--moves").value_or(0), options, call.control());
    if (call.has("--exists")) {
        tour.squares = {};
    }
    // Here the writing is the work, so the time limit applies to it.
    presenter.show(board, to_record(tour),
                   tour.stop == StopReason::none ? call.control() : call.printing_control());
    return status_of(tour.exists, tour.stop);
}

/// Makes no graph of a board, which may be too large for one.
TourExistence decide_on_board(Invocation& call) {
    const Board& board = call.board();
    TourExistenceOptions options{.closed = call.has("--closed"),
                                 .seed = call.count("--seed", 0).value_or(0),
                                 .list_obstacle = call.json()};
    if (const auto start = call.text("--start")) {
        options.start = board.parse_square(*start);
    } else if (!Board::looks_like_sizes(call.required("BOARD")) && call.start_vertex("--start")) {
        options.start = call.graph().square(*call.start_vertex("--start"));
    }
    if (const auto end = call.text("--end")) {
        options.end = board.parse_square(*end);
    } else if (!Board::looks_like_sizes(call.required("BOARD")) && call.goal_vertex("--end")) {
        options.end = call.graph().square(*call.goal_vertex("--end"));
    }
    return tour_exists(board, call.piece(), options, call.control());
}

TourOptions tour_options(Invocation& call) {
    return {.closed = call.has("--closed"),
            .start = call.start_vertex("--start"),
            .end = call.goal_vertex("--end"),
            .method = parse_tour_method(call.text("--method").value_or("auto")),
            .longest = call.has("--longest"),
            .seed = call.count("--seed", 0).value_or(0),
            .symmetric = call.has("--symmetric")};
}

TourExistence decide_on_graph(Invocation& call) {
    const TourOptions options = tour_options(call);
    return requests::decide_tour(call.graph(), options, call.control());
}

ExitStatus run_exists(Invocation& call) {
    const bool on_graph = call.is_graph_file() || call.has("--symmetric");
    const TourExistence existence = on_graph ? decide_on_graph(call) : decide_on_board(call);
    if (call.json() && existence.obstacle &&
        (on_graph || !existence.obstacle->vertices.empty() ||
         existence.obstacle->kind == TourObstacleKind::search)) {
        call.print_json(to_record(
            on_graph ? call.graph() : make_graph(call.board(), call.piece(), {Storage::implicit}),
            existence));
    } else if (call.json()) {
        call.print_json(to_record(existence));
    } else {
        call.print_heading();
        call.out() << tour_summary(to_record(existence));
    }
    return status_of(existence.exists, existence.stop);
}

ExitStatus run_tour(Invocation& call) {
    if (call.is_infinite()) {
        return run_infinite_tour(call);
    }
    if (call.has("--exists")) {
        return run_exists(call);
    }
    const Graph& graph = call.graph();
    const TourOptions options = tour_options(call);
    Presenter presenter(call);
    Tour tour = requests::answer_tour(graph, options, call.has("--random"),
                                      call.destination("--formula"), call.control());
    const ExitStatus status = status_of(tour.exists, tour.stop);
    Control printing = call.printing_control();
    printing.memory_limit = call.control().memory_limit;
    presenter.show(graph, to_record(graph, std::move(tour)), printing);
    return status;
}

}  // namespace

Command tour_command() {
    return {
        .name = "tour",
        .summary = "find a path through every square, or the reason that there is none",
        .options = {{"--closed", "", "end a move away from the start (default: any tour)"},
                    {"--start", "SQUARE", "the first square"},
                    {"--end", "SQUARE", "the last square"},
                    {"--symmetric", "", "a tour that the half turn maps to itself"},
                    {"--random", "", "draw a tour by --seed: uniformly, if they can be counted"},
                    {"--method", "M", "how to look (default: auto)", tour_method_names()},
                    {"--exists", "", "only decide; a rectangle may have any size"},
                    {"--longest", "",
                     "if there is no tour, the longest path (and cycle, if closed)"},
                    {"--moves", "K", "on the infinite board, how many moves to list"},
                    {"--seed", "N", "another number may give another tour (default: 0)"},
                    {"--formula", "FILE",
                     "where the SAT solver says no, write its clauses (DIMACS CNF)"},
                    {"--output", "FILE", "write the tour to a file"},
                    {"--format", "F", "the format (default: by the file's extension, else txt)",
                     tour_format_names()}},
        .examples = {{"tour 8x8 --closed", "a closed tour of the chessboard"},
                     {"tour 6x6 --closed --random --seed 7", "one of the 9,862, each as likely"},
                     {"tour 4x9 --closed", "why there is none"},
                     {"tour 8x8 --method warnsdorff --start a3", "where the textbook rule stalls"},
                     {"tour 1000x1000 --closed -o tour.npy", "a million squares, for NumPy"},
                     {"tour infinite --moves 100", "the beginning of an endless tour"}},
        .run = run_tour,
    };
}

}  // namespace knightgraph::cli
