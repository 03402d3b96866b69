#pragma once

// One document that holds the main results for a graph.

#include <cstdint>
#include <string>
#include <vector>

#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

/// How to head a report, and how hard to work on it.
struct ReportOptions {
    std::string title = {};  ///< Plain text. By default it names the piece and the board.
    /// Multiplies the limits on size and on work by which the report chooses what to hold.
    std::uint64_t effort = 1;
    /// The words that give the board in the command that reproduces the report, such as the name
    /// of a mask or a graph file. By default they spell out its sizes, gluing and holes.
    std::vector<std::string> board_arguments = {};
    /// One of `picture_style_names`, for the pictures that it suits; the others stay as they are.
    std::string style = "board";
    bool monochrome = false;  ///< For pictures and charts.
    bool arrows = false;      ///< On the moves of the tour.
};

/// What was written, and what it lacks.
struct ReportSummary : Extensible {
    std::string file = {};                   ///< The path of the document.
    std::string format = {};                 ///< "html", "md" or "tex".
    std::vector<std::string> figures = {};   ///< The paths of the files beside it.
    std::vector<std::string> left_out = {};  ///< Keys of invariants, and names of other parts.
    std::vector<std::string> unproven = {};  ///< Keys of invariants that have only bounds.
    /// Set if a limit of the `Control` came first. The report's own limits do not set it.
    StopReason stop = StopReason::none;
};

/// Writes invariants, heat maps, distances, the spectrum, a dominating set and a tour as HTML,
/// Markdown or LaTeX, by the extension of `path`. With no extension, or for "-", it is HTML.
///
/// HTML is one file; the others have their figures beside them. What is too costly for the board
/// is left out with a line that says why, so that any board takes seconds. So is what a limit of
/// `control` cuts short. An interruption throws `StoppedError`, and writes nothing.
ReportSummary write_report(const std::string& path, const Graph& graph,
                           const ReportOptions& options = {}, const Control& control = {});

/// The keys `file`, `format`, `figures`, `left_out` and `unproven`.
[[nodiscard]] Record to_record(const ReportSummary& summary);

}  // namespace knightgraph
