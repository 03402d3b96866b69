#include "exporters/picture/dot/dot_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "exporters/picture/figure/lettering.hpp"
#include "src/core/text/escape.hpp"
#include "src/core/text/utf8.hpp"

namespace knightgraph::drawing {
namespace {

bool is_bare_word(const std::string& name) {
    constexpr std::array<std::string_view, 6> keywords{"node",    "edge",     "graph",
                                                       "digraph", "subgraph", "strict"};
    const std::string lower = to_lower(name);
    return !lower.empty() && lower[0] > '9' &&
           lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos &&
           std::ranges::find(keywords, lower) == keywords.end();
}

/// A backslash is doubled where it would otherwise be misread, and with `always` everywhere.
std::string quote_for_dot(std::string_view text, bool always) {
    // Graphviz's scanner holds 16,384 characters of a string at a time.
    constexpr std::size_t longest_line = 4000;
    const std::string utf8 = valid_utf8(text);
    std::string quoted = "\"";
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        const char character = utf8[at];
        const char next = utf8[at + 1];
        if (quoted.size() - line_start > longest_line && starts_character(character) &&
            (quoted.back() != '\\' || character == '\\')) {
            quoted += "\\\n";
            line_start = quoted.size();
        }
        const bool is_misread = next == '\\' || next == '"' || next == '\n' || next == '\0';
        if (character == '"' || (character == '\\' && (always || is_misread))) {
            quoted += '\\';
        }
        quoted += character == '\0' ? ' ' : character;
    }
    return quoted + '"';
}

}  // namespace

std::string dot_string(std::string_view text) { return quote_for_dot(text, false); }

std::string dot_label(std::string_view text) {
    // Graphviz would take "&name;" for an entity; a space of no width after the "&" prevents that.
    std::string plain;
    for (const char character : on_one_line(text)) {
        plain += character;
        plain += character == '&' ? "\u200b" : "";
    }
    return quote_for_dot(plain, true);
}

void write_dot_data(Output& output, const exporting::ColumnList& columns, std::uint64_t index,
                    std::string_view separator) {
    for (const Attribute* column : columns) {
        if (!exporting::is_defined(*column, index)) {
            continue;
        }
        // DOT's numerals have no exponent, and Gephi takes a minus sign for an edge.
        const auto* integers = std::get_if<exporting::Integers>(&column->values);
        const bool quoted = exporting::type_of(*column) == exporting::ColumnType::real ||
                            (integers != nullptr && (*integers)[index] < 0);
        output << separator
               << (is_bare_word(column->name) ? column->name : dot_string(column->name))
               << (quoted ? "=\"" : "=");
        exporting::write_value(output, *column, index, dot_string);
        output << (quoted ? "\"" : "");
        separator = ", ";
    }
}

std::string dot_caption(std::size_t number, Point center, std::string_view text,
                        std::string_view more) {
    // Graphviz keeps nameless subgraphs in order, but sorts named ones by their place in memory.
    return fmt::format(
        "  subgraph {{ subgraph cluster_caption_{0} {{ graph [label={1}, bb=\"{2},{3},{2},{3}\", "
        "lp=\"{2},{3}\", peripheries=0{4}] }} }}\n",
        number, dot_label(text), dot_number(center.x), dot_number(center.y), more);
}

void XdotText::write(std::string_view operation) {
    constexpr std::size_t longest_line = 2000;
    meter_.check(operation.size());
    if (line_length_ > longest_line) {
        *output_ << "\\\n";
        line_length_ = 0;
    }
    *output_ << operation;
    line_length_ += operation.size();
}

std::string dot_number(double value) {
    const long long tenths = std::llround(10 * std::abs(value));
    std::string text = (value < 0 && tenths != 0 ? "-" : "") + std::to_string(tenths / 10);
    return tenths % 10 == 0 ? text : text + '.' + std::to_string(tenths % 10);
}

}  // namespace knightgraph::drawing
