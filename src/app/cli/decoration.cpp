#include "src/app/cli/decoration.hpp"

#include <knightgraph/catalogue.hpp>

#include "src/app/cli/help/help.hpp"

namespace knightgraph::cli {

std::vector<Option> with_decoration_options(std::vector<Option> own) {
    std::vector<std::string> names;
    for (const AttributeInfo& info : attribute_catalogue()) {
        names.push_back(info.name);
    }
    own.push_back(
        {"--with", "ATTRIBUTES", "vertex attributes to add, a graph file's own or", names, true});
    own.push_back(
        {"--from", "SQUARE", "the source of --with distance (default: the first square)"});
    own.push_back(
        {"--weight", "NAME",
         "the edge attribute of a graph file for --with distance, and for a matrix's entries"});
    own.push_back({"--highlight", "FILE",
                   "mark a tour, or what distance, dominate or independent printed with --json; "
                   "- reads a pipe"});
    return own;
}

std::string attribute_help() {
    std::string help = "Attributes:\n";
    for (const AttributeInfo& info : attribute_catalogue()) {
        help += help_row(info.name, info.definition);
    }
    return help;
}

requests::Decoration decoration_of(Invocation& call) {
    requests::Decoration decoration{
        .attributes = requests::attribute_names(call.graph(), call.all("--with")),
        .source = call.start_vertex("--from").value_or(0),
        .weight = call.text("--weight"),
        .names_source = call.has("--from")};
    if (const auto path = call.text("--highlight")) {
        decoration.read_highlight = [&call, path](const Control& control) {
            return read_highlight(*path, call.graph(), {}, control);
        };
    }
    return decoration;
}

std::vector<Option> with_print_options(std::vector<Option> own) {
    own.push_back({"--monochrome", "", "draw in black, white and grey"});
    own.push_back({"--title", "TEXT", "a line of text above the drawing"});
    own.push_back({"--width", "LENGTH", "the width in print, such as 8.5cm, 85mm, 3.4in or 240pt"});
    return own;
}

requests::PrintRequest print_request(const Invocation& call) {
    return {call.has("--monochrome"), call.text("--title"), call.text("--width")};
}

}  // namespace knightgraph::cli
