#include "src/app/requests/formats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include <knightgraph/placement.hpp>
#include <knightgraph/render.hpp>
#include <knightgraph/text.hpp>

namespace knightgraph::requests {
namespace {

std::string name_or_extension(const std::string& path, const Word& format, const char* printed) {
    return format.value_or(is_standard_output(path) ? printed : format_extension(path));
}

}  // namespace

Format export_format(const std::string& path, const Word& format) {
    const FormatRegistry registry;
    if (format) {
        const Format named = registry.named(*format);
        // A file named *.gz is compressed as it is written, and once is enough.
        return to_lower(path).ends_with(".gz") ? registry.named(named.name) : named;
    }
    if (is_standard_output(path)) {
        throw InputError(fmt::format(
            "export needs a format; name a file, as in {}, or add {} for standard output",
            mention("output", "knight.graphml"), mention("format")));
    }
    return registry.for_path(path);
}

TourFormat tour_format(const std::string& path, const Word& format) {
    const std::string name = name_or_extension(path, format, "txt");
    if (name.empty()) {
        throw InputError(
            "the output file has no extension; end it in .txt, .json, .csv or .npy, or give " +
            mention("format"));
    }
    return parse_tour_format(name);
}

std::string picture_format(const std::string& path, const Word& format) {
    const std::string name = name_or_extension(path, format, "svg");
    if (name.empty()) {
        throw InputError("the file has no extension; end it in .svg, .png, .pdf or .tex, or give " +
                         mention("format"));
    }
    static_cast<void>(parse_picture_format(name));
    return to_lower(name);
}

std::string model_format(const std::string& path, const Word& format) {
    const std::string name = name_or_extension(path, format, "");
    if (!format && name != "lp" && name != "wcnf" && name != "opb") {
        throw InputError(fmt::format(
            "cannot tell a model's format from {}; end the name in .lp, .wcnf or .opb, or give {}",
            quote(path), mention("format")));
    }
    static_cast<void>(parse_model_format(name));
    return to_lower(name);
}

std::vector<std::string> survey_format_names() { return {"csv", "json", "md", "tex", "txt"}; }

std::string table_format(const std::string& path, const Word& format,
                         const std::vector<std::string>& names, const std::string& command) {
    const std::string name = name_or_extension(path, format, "txt");
    if (name.empty()) {
        throw InputError(
            "the file has no extension; end it in .csv, .json, .md, .tex or .txt, or give " +
            mention("format"));
    }
    return names[choose(name, names, command + " format")];
}

std::string survey_format(const std::string& path, const Word& format) {
    return table_format(path, format, survey_format_names(), "survey");
}

std::string spectrum_format(const std::string& path, const std::string& option) {
    std::vector<std::string> names =
        option == "plot" ? picture_format_names() : std::vector<std::string>{"csv"};
    if (option == "vectors") {
        names.emplace_back("npy");
    }
    std::string name = format_extension(path).empty() ? names.front() : format_extension(path);
    if (std::find(names.begin(), names.end(), name) == names.end()) {
        throw InputError(fmt::format("{} cannot write {}; name a .{} file", mention(option),
                                     quote(path), join(names, " or .")));
    }
    return name;
}

void require_page_name(const std::string& path) {
    if (const std::string extension = format_extension(path);
        !extension.empty() && extension != "html" && extension != "htm") {
        throw InputError(fmt::format("the explorer is a web page; end {} in .html", quote(path)));
    }
}

bool can_write_tour(const Record& answer, TourFormat format, bool longest) {
    return (format != TourFormat::csv && format != TourFormat::npy) ||
           !answer.at("tour").is_null() || (longest && !answer.at("partial").is_null());
}

}  // namespace knightgraph::requests
