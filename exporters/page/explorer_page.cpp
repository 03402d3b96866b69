#include <knightgraph/explorer_page.hpp>

#include "exporters/page/embedded_file.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph {
namespace {

/// Joins the modules into one, each after those that it imports.
void write_script(Output& output) {
    for (const char* name :
         {"explorer_model.js", "explorer_address.js", "explorer_library.js", "explorer_board.js",
          "explorer_picture.js", "explorer_player.js", "explorer_search.js", "explorer_tour.js",
          "explorer_graph.js", "explorer_editor.js", "explorer_main.js"}) {
        std::string_view text = embedded_file(name);
        while (text.starts_with("import ") || text.starts_with("//") || text.starts_with('\n')) {
            const std::size_t end = text.starts_with("import ") ? text.find(';') : 0;
            text.remove_prefix(text.find('\n', end) + 1);
        }
        output << text;
    }
}

}  // namespace

void write_explorer_page(Output& output, const Record& data, const ExplorerPageOptions& options,
                         const Control& control) {
    const std::string title =
        escape_xml(options.title.empty() ? data.at("title").get<std::string>() : options.title);
    std::string_view rest = embedded_file("explorer.html");
    const auto copy_up_to = [&](std::string_view mark) {
        const std::size_t place = rest.find(mark);
        output << rest.substr(0, place);
        rest.remove_prefix(place + mark.size());
    };
    copy_up_to("CONNECT");
    output << (data.find("editor") != nullptr ? "'self'" : "'none'");
    copy_up_to("TITLE");
    output << title;
    copy_up_to("<!-- style -->");
    output << "<style>\n" << embedded_file("explorer.css") << "</style>";
    copy_up_to("TITLE");
    output << title;
    copy_up_to("<!-- scripts -->");
    output << R"(<script type="application/json" id="data">)";
    write_json(output, data, control);
    output << "</script>\n<script type=\"module\">\n";
    write_script(output);
    output << "</script>" << rest;
}

}  // namespace knightgraph
