#pragma once

// Commands are plain data, from which come the parser, the help, the manual and completion.

#include <string>
#include <vector>

#include <knightgraph/error.hpp>

namespace knightgraph::cli {

enum class ExitStatus {
    answered = 0,
    answered_no = 1,
    refused = 2,
    unproven = 3,
    interrupted = 130,
};

/// The status of work that ended for this reason.
[[nodiscard]] ExitStatus status_for(StopReason stop);

struct Option {
    std::string name;        ///< "--only". The option "--output" is also "-o".
    std::string value = {};  ///< A word for the value, such as "FILE"; empty for a flag.
    std::string help = {};
    std::vector<std::string> choices = {};  ///< Usual values, for the help and for completion.
    bool repeatable = false;
};

struct Example {
    std::string arguments;  ///< All after "knightgraph".
    std::string purpose;
};

class Invocation;

struct Command {
    std::string name;
    std::string summary;  ///< One line, with no full stop.
    std::vector<std::string> operands = {"BOARD"};
    std::vector<Option> options = {};
    std::vector<Example> examples = {};
    std::string details = {};  ///< More help, printed as it is.
    ExitStatus (*run)(Invocation&) = nullptr;
};

[[nodiscard]] std::vector<Command> all_commands();

/// The options that describe the board and the piece.
[[nodiscard]] std::vector<Option> board_options();
/// The options for output and limits.
[[nodiscard]] std::vector<Option> general_options();
/// --checkpoint, for the commands whose work can be saved.
[[nodiscard]] Option checkpoint_option();
/// All the options that the command takes.
[[nodiscard]] std::vector<Option> options_of(const Command& command);

}  // namespace knightgraph::cli
