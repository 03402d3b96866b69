#include "exporters/picture/scene/own_colors.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "exporters/graph/own_columns.hpp"

namespace knightgraph::drawing {
namespace {

/// As in CSS, and matplotlib's letters, which graphs from NetworkX often carry.
constexpr std::array<std::pair<std::string_view, Color>, 34> color_names = {{
    {"black", 0x000000},     {"white", 0xffffff},      {"gray", 0x808080},   {"grey", 0x808080},
    {"lightgray", 0xd3d3d3}, {"lightgrey", 0xd3d3d3},  {"silver", 0xc0c0c0}, {"red", 0xff0000},
    {"green", 0x008000},     {"blue", 0x0000ff},       {"yellow", 0xffff00}, {"cyan", 0x00ffff},
    {"magenta", 0xff00ff},   {"orange", 0xffa500},     {"purple", 0x800080}, {"brown", 0xa52a2a},
    {"pink", 0xffc0cb},      {"gold", 0xffd700},       {"navy", 0x000080},   {"teal", 0x008080},
    {"olive", 0x808000},     {"maroon", 0x800000},     {"lime", 0x00ff00},   {"skyblue", 0x87ceeb},
    {"lightblue", 0xadd8e6}, {"lightgreen", 0x90ee90}, {"k", 0x000000},      {"w", 0xffffff},
    {"r", 0xff0000},         {"g", 0x008000},          {"b", 0x0000ff},      {"y", 0xbfbf00},
    {"c", 0x00bfbf},         {"m", 0xbf00bf},
}};

std::optional<Pen> parse_color(std::string_view text) {
    std::string word = to_lower(trim(text));
    for (const auto& [name, color] : color_names) {
        if (word == name) {
            return Pen{color};
        }
    }
    if (!word.starts_with('#') || word.find_last_not_of("0123456789abcdef") != 0) {
        return std::nullopt;
    }
    word = word.size() == 4 ? fmt::format("#{0}{0}{1}{1}{2}{2}", word[1], word[2], word[3]) : word;
    word += word.size() == 7 ? "ff" : "";
    if (word.size() != 9) {
        return std::nullopt;
    }
    const auto bits = static_cast<std::uint32_t>(std::stoul(word.substr(1), nullptr, 16));
    return Pen{.color = bits >> 8U, .alpha = static_cast<std::uint8_t>(bits & 0xffU)};
}

std::vector<std::optional<Pen>> read_colors(const exporting::ColumnList& columns,
                                            std::string_view items, bool is_free, Budget& budget) {
    const Attribute* column = exporting::find_column(columns, "color");
    if (column == nullptr) {
        return {};
    }
    const auto leave_out = [&](const std::string& why) {
        budget.warn(fmt::format("the attribute color of the {} is not drawn, as {}", items, why));
        return std::vector<std::optional<Pen>>{};
    };
    if (!is_free) {
        return leave_out("a heat map, a highlight or the style sets their colours");
    }
    std::vector<std::optional<Pen>> pens(exporting::length_of(*column));
    for (std::size_t index = 0; index < pens.size(); ++index) {
        if (!exporting::is_defined(*column, index)) {
            continue;
        }
        StringOutput value;
        exporting::write_value(value, *column, index, exporting::as_it_is);
        const std::string text = value.take();
        pens[index] = parse_color(text);
        if (!pens[index] && !trim(text).empty()) {
            return leave_out(
                fmt::format("{} is no colour that is known; write them as #rrggbb{}", quote(text),
                            items == "nodes" ? ", or ask for color as a heat map" : ""));
        }
    }
    return pens;
}

/// Whether two colours that differ become greys that are hard to tell apart.
bool merge_in_grey(const std::vector<std::optional<Pen>>& pens) {
    constexpr Color least_step = 0x202020;
    std::set<std::pair<Color, Color>> by_grey;
    for (const std::optional<Pen>& pen : pens) {
        if (pen) {
            by_grey.emplace(grey_of(pen->color), pen->color);
        }
    }
    const auto are_close = [](auto dark, auto light) {
        return light.first - dark.first < least_step;
    };
    return std::ranges::adjacent_find(by_grey, are_close) != by_grey.end();
}

}  // namespace

OwnColors own_colors(const Graph& graph, const PictureOptions& options, bool shows_edges,
                     Budget& budget) {
    const exporting::OwnColumns columns(graph, {}, budget);
    OwnColors colors;
    if (!options.heat_map || options.heat_map->name != "color") {
        const bool are_free =
            !options.heat_map && !options.highlight && options.style != PictureStyle::diagram;
        colors.vertices = read_colors(columns.vertices, "nodes", are_free, budget);
    }
    if (shows_edges) {
        colors.edges = read_colors(columns.edges, "edges", !options.highlight, budget);
    }
    if (options.monochrome && (merge_in_grey(colors.vertices) || merge_in_grey(colors.edges))) {
        budget.warn(
            fmt::format("some values of the attribute color look alike in grey; choose lighter and "
                        "darker ones, or drop {}",
                        mention("monochrome")));
    }
    return colors;
}

}  // namespace knightgraph::drawing
