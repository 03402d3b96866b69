#pragma once

// Which options go together. The program and the Python package both ask here before they work.

#include <map>
#include <string>
#include <vector>

#include <knightgraph/control.hpp>

namespace knightgraph::requests {

/// What a command runs on.
enum class Subject { sizes, infinite, mask, graph_file };

struct Request {
    std::string command = {};
    Subject subject = Subject::sizes;
    /// The options that were given, by the names that `mention` takes, with their values as text.
    /// "board" and "tour" are the paths of those files, and "sizes" is a board that is no file.
    /// "range" is there if the sizes are a range.
    std::map<std::string, std::vector<std::string>> options = {};
    /// Whether to warn of a needless option that is otherwise refused. Python programs written for
    /// release 1.0 may pass such options, and must keep working.
    bool forgiving = false;
    bool prints = false;  ///< Whether standard output is one more output.
};

/// Throws `InputError` if an output is the same file as an input or as another output.
void check_files(const Request& request);

/// Throws `InputError` for options that contradict each other or the subject, and warns through
/// `control` of those that have no effect.
void check_options(const Request& request, const Control& control);

/// Passes a line with `mention`s in it to `control.on_warning`.
void warn(const Control& control, const std::string& text);

}  // namespace knightgraph::requests
