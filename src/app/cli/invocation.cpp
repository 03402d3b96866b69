#include "src/app/cli/invocation.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <knightgraph/board_range.hpp>
#include <knightgraph/text.hpp>
#include <knightgraph/tour_input.hpp>

#include "src/app/cli/printing/vertex_text.hpp"
#include "src/app/requests/request.hpp"
#include "src/app/requests/survey_request.hpp"

namespace knightgraph::cli {
namespace {

std::vector<std::size_t> parse_axes(const std::vector<std::string>& words) {
    std::vector<std::size_t> axes;
    for (const std::string& word : words) {
        const auto axis = parse_integer(word);
        if (!axis || *axis < 0) {
            throw InputError(fmt::format(
                "{} is not an axis; write numbers from 0, as in --wrap 0,2", quote(word)));
        }
        axes.push_back(static_cast<std::size_t>(*axis));
    }
    return axes;
}

/// Left alone, glibc keeps freed blocks of up to 32 MB each for reuse, which no estimate counts.
void return_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);  // NOLINT(concurrency-mt-unsafe): no thread runs yet.
#endif
}

}  // namespace

Invocation::Invocation(const Command& command, std::vector<std::string> words)
    : Arguments(command, std::move(words)), command_name_(command.name) {
    if (const auto limit = seconds("--time-limit")) {
        limits_.time_limit = std::chrono::duration<double>(*limit);
        stop_waiting_after(*limits_.time_limit);
    }
    limits_.memory_limit = bytes("--memory-limit");
    if (limits_.memory_limit) {
        return_freed_memory();
    }
    limits_.threads =
        static_cast<unsigned>(std::min<std::uint64_t>(count("--threads").value_or(0), 1U << 16U));
    limits_.should_stop = [this] {
        if (!limits_.time_limit) {
            progress_.warn_if_slow();
        }
        return interrupt_requested();
    };
    limits_.on_warning = [this](const std::string& message) { warn(message); };
    limits_.spelling = flag_for;
    if (ProgressLine::available()) {
        limits_.on_progress = [this](const Progress& progress) { progress_.show(progress); };
    }
    left_ = requests::Countdown(limits_);
}

void Invocation::check() {
    const std::string name = required("BOARD");
    requests::Request request{
        .command = command_name_, .options = by_shared_name(), .prints = true};
    request.options.erase("input_format");
    if (!input_format(false).empty()) {
        request.options["input_format"] = {input_format(false)};
    }
    if (is_infinite()) {
        request.subject = requests::Subject::infinite;
    } else if (!is_range() && !Board::looks_like_sizes(name)) {
        is_graph_file_ = knightgraph::is_graph_file(name, file_options(), marks(), control());
        request.subject = is_graph_file_ ? requests::Subject::graph_file : requests::Subject::mask;
        request.options["board"] = {name};
    } else {
        request.options["sizes"] = {name};
    }
    if (is_range()) {
        request.options["range"] = {name};
    }
    request.options["tour"] = all("FILE");
    requests::check_files(request);
    if (command_name_ == "distance" && request.subject == requests::Subject::mask && !has("--to")) {
        if (const auto goal = goal_vertex("--to")) {
            request.options["target"] = {graph().name(*goal)};
        }
    }
    requests::check_options(request, limits_);
}

Piece Invocation::piece() const { return Piece::parse(text("--piece").value_or("knight")); }

bool Invocation::is_infinite() const { return to_lower(required("BOARD")) == "infinite"; }

bool Invocation::is_range() const {
    return command_name_ == "survey" ||
           (command_name_ == "count" && looks_like_range(required("BOARD")));
}

std::vector<Board> Invocation::range() const {
    std::vector<Board> boards = requests::survey_boards(required("BOARD"), control());
    std::ranges::transform(boards, boards.begin(), [&](const Board& each) { return shaped(each); });
    return boards;
}

InfiniteBoard Invocation::infinite_board() const { return InfiniteBoard(piece()); }

MaskOptions Invocation::marks() const {
    return {text("--hole-marks").value_or(""), text("--square-marks").value_or("")};
}

std::string Invocation::input_format(bool of_tour) const {
    std::vector<std::string> given = all("--input-format");
    const std::vector<std::string> forms = tour_form_names();
    std::erase_if(given, [&](const std::string& name) {
        const bool is_form =
            command_name_ == "verify" && (Board::looks_like_sizes(required("BOARD")) ||
                                          std::ranges::count(forms, to_lower(name)) > 0);
        return is_form != of_tour;
    });
    if (given.size() > 1) {
        throw InputError("--input-format is given more than once; give it one value");
    }
    return given.empty() ? "" : given.front();
}

GraphFileOptions Invocation::file_options() const {
    return {input_format(false), graph_options().storage};
}

Mask Invocation::read_board() {
    const std::string name = required("BOARD");
    if (is_infinite()) {
        throw InputError(
            fmt::format("{} needs a finite board; give sizes such as 8x8", command_name_));
    }
    if (Board::looks_like_sizes(name)) {
        Mask mask;
        mask.board = Board::parse(name);
        return mask;
    }
    if (std::error_code error; name != "-" && !std::filesystem::exists(name, error) && !error) {
        throw FileError(
            fmt::format("the board {} is neither sizes nor a file; write sizes such as 8x8, "
                        "'infinite', or the path of a mask or a graph file",
                        quote(name)));
    }
    MaskOptions options = marks();
    for (const char* option : {"--start", "--from"}) {
        if (const auto square = text(option)) {
            options.keep.push_back(Square::parse(*square));
        }
    }
    try {
        return read_mask(name, options, control());
    } catch (const InputError& error) {
        // A graph in a pipe or a .txt file looks like a mask with a jumble of marks.
        if (!input_format(false).empty() ||
            error.message(mention).find("mixes the marks") == std::string::npos) {
            throw;
        }
        throw InputError(error.message(mention) + "; if it is a graph, give --input-format");
    }
}

Board Invocation::shaped(Board plain) const {
    if (const auto topology = text("--topology")) {
        plain = plain.with_topology(parse_topology(*topology));
    } else if (has("--wrap")) {
        plain = plain.with_wrap(parse_axes(list("--wrap")));
    }
    std::vector<Square> holes;
    for (const std::string& value : all("--remove")) {
        const std::vector<Square> squares = Square::parse_list(value);
        holes.insert(holes.end(), squares.begin(), squares.end());
    }
    return plain.without(holes);
}

const Board& Invocation::board() {
    if (is_graph_file_) {
        return graph().board();
    }
    if (!mask_) {
        mask_ = read_board();
        mask_->board = shaped(mask_->board);
    }
    return mask_->board;
}

GraphOptions Invocation::graph_options() const {
    return {parse_storage(text("--storage").value_or("auto"))};
}

const Graph& Invocation::graph() {
    if (!graph_ && is_graph_file_) {
        graph_ = read_graph(required("BOARD"), file_options(), control());
    } else if (!graph_) {
        const Piece moves = piece();
        const Board& squares = board();
        graph_ = make_graph(squares, moves, graph_options(), control());
    }
    return *graph_;
}

std::optional<Vertex> Invocation::vertex(const std::string& option) {
    const auto square = text(option);
    return square ? std::optional(graph().parse_vertex(*square)) : std::nullopt;
}

std::optional<Vertex> Invocation::start_vertex(const std::string& option) {
    const Graph& on = graph();
    return !has(option) && mask_ && mask_->start ? on.vertex(*mask_->start) : vertex(option);
}

std::optional<Vertex> Invocation::goal_vertex(const std::string& option) {
    const Graph& on = graph();
    return !has(option) && mask_ && mask_->goal ? on.vertex(*mask_->goal) : vertex(option);
}

Control Invocation::output_control() const {
    return {.time_limit = control().time_limit, .should_stop = interrupt_requested};
}

Control Invocation::printing_control() const {
    // After a first Ctrl-C the partial result is wanted; a second one ends the process.
    return interrupt_requested() ? Control{} : Control{.should_stop = limits_.should_stop};
}

Output& Invocation::out() {
    progress_.clear();
    if (!output_) {
        output_.emplace("-", output_control());
    }
    return *output_;
}

void Invocation::print_json(const Record& record, const Streamed& streamed) {
    const Record opening = is_infinite() ? header_record(infinite_board())
                           : graph_      ? header_record(*graph_)
                                         : header_record(board(), piece());
    Output& output = out();
    // Field by field, since merging the two would copy the result.
    std::string_view separator = "{";
    for (const Record* part : {&opening, &record}) {
        for (const auto& [key, value] : part->fields()) {
            output << std::exchange(separator, ", ") << to_json(key) << ": ";
            if (const auto write = streamed.find(key); write != streamed.end()) {
                write->second(output);
            } else {
                write_json(output, value, printing_control());
            }
        }
    }
    output << "}\n";
}

void Invocation::print_heading() {
    if (graph_ && !graph_->has_piece()) {
        out() << graph_->description() << ": " << counted_vertices(*graph_, graph_->vertex_count())
              << ", " << counted(graph_->edge_count(), "edge") << '\n';
        return;
    }
    const std::string where =
        is_infinite() ? "the infinite board"
                      : board().description() + ": " + counted(board().square_count(), "square");
    out() << (graph_ ? graph_->piece() : piece()).name() << " on " << where << '\n';
}

void Invocation::warn(std::string_view message) {
    progress_.clear();
    print_message(message);
}

void Invocation::finish() {
    progress_.clear();
    if (output_) {
        output_->commit();
    }
}

}  // namespace knightgraph::cli
