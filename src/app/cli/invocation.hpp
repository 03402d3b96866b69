#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include <knightgraph/graph_input.hpp>
#include <knightgraph/infinite_board.hpp>
#include <knightgraph/mask.hpp>
#include <knightgraph/record.hpp>

#include "src/app/cli/arguments.hpp"
#include "src/app/cli/printing/terminal.hpp"
#include "src/app/requests/countdown.hpp"

namespace knightgraph::cli {

/// One run of a command: its arguments, the graph that they describe, its limits and its output.
class Invocation : public Arguments {
public:
    Invocation(const Command& command, std::vector<std::string> words);

    /// Applies the rules for options and files, before any work.
    void check();

    [[nodiscard]] Piece piece() const;
    [[nodiscard]] bool is_infinite() const;
    /// Whether BOARD is a range, for a command that takes one.
    [[nodiscard]] bool is_range() const;
    [[nodiscard]] bool is_graph_file() const { return is_graph_file_; }
    [[nodiscard]] InfiniteBoard infinite_board() const;
    /// The finite board, with its wraps and holes. Refuses the infinite one.
    [[nodiscard]] const Board& board();
    /// The boards of a range, with their wraps and holes.
    [[nodiscard]] std::vector<Board> range() const;
    [[nodiscard]] GraphOptions graph_options() const;
    [[nodiscard]] const Graph& graph();

    /// The vertex that an option names, as a square or by its id, if it is given.
    [[nodiscard]] std::optional<Vertex> vertex(const std::string& option);
    /// Likewise, but falling back on the square that a mask marks as the start.
    [[nodiscard]] std::optional<Vertex> start_vertex(const std::string& option);
    /// Likewise for the square that it marks as the goal.
    [[nodiscard]] std::optional<Vertex> goal_vertex(const std::string& option);
    /// What --input-format says of BOARD, or of the tour that `verify` reads. Empty if nothing.
    [[nodiscard]] std::string input_format(bool of_tour) const;

    /// The limits, with the time that is left, Ctrl-C and the progress line.
    [[nodiscard]] Control control() const { return left_(); }
    [[nodiscard]] const requests::Countdown& countdown() const { return left_; }
    /// For a `FileOutput`: what ends the wait for a pipe that nobody reads.
    [[nodiscard]] Control output_control() const;
    /// Ctrl-C alone, for printing a result: what is known is printed even after a limit.
    [[nodiscard]] Control printing_control() const;

    [[nodiscard]] bool json() const { return has("--json"); }
    /// Standard output.
    [[nodiscard]] Output& out();
    /// By key, what writes a value that is too long to hold in a `Record`.
    using Streamed = std::map<std::string, std::function<void(Output&)>>;
    /// Prints the keys that open every object, then the record, as one line of JSON.
    void print_json(const Record& record, const Streamed& streamed = {});
    /// Prints the line that opens every text: "knight on 5x6 with 4 holes: 26 squares".
    void print_heading();
    /// Writes a line to standard error.
    void warn(std::string_view message);

    /// Sends what was printed on its way.
    void finish();

private:
    /// A board with the wraps and holes that the options ask for.
    [[nodiscard]] Board shaped(Board plain) const;
    [[nodiscard]] MaskOptions marks() const;
    [[nodiscard]] GraphFileOptions file_options() const;
    [[nodiscard]] Mask read_board();

    std::string command_name_;
    Control limits_;
    requests::Countdown left_;
    ProgressLine progress_;
    bool is_graph_file_ = false;
    std::optional<Mask> mask_;
    std::optional<Graph> graph_;
    std::optional<FileOutput> output_;
};

}  // namespace knightgraph::cli
