// What the three forms of a report have in common.

#include <algorithm>
#include <functional>
#include <limits>

#include <fmt/format.h>
#include <zlib.h>

#include <knightgraph/plot_svg.hpp>

#include "exporters/page/report.hpp"
#include "exporters/picture/picture.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::reporting {
namespace {

Omission not_drawn(const Picture& picture, std::string_view why) {
    return {picture.name, fmt::format("A picture is left out: {}.", why)};
}

bool is_safe_in_a_name(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '-' || character == '_';
}

}  // namespace

StopReason draw_pictures(Document& document, const Graph& graph, PictureFormat format,
                         const PictureOptions& manner, const Control& control) {
    const Budget budget(control);
    StopReason stop = StopReason::none;
    std::vector<drawing::Point> spots;
    const auto draw = [&](Picture picture) -> Block {
        PictureOptions options{.heat_map = std::move(picture.heat_map),
                               .highlight = std::move(picture.highlight),
                               .edges = picture.hides_edges && graph.has_board()
                                            ? EdgeDisplay::hide
                                            : EdgeDisplay::automatic};
        drawing::adopt_manner(options, graph, manner);
        bool fits_a_page = false;
        try {
            check_picture(graph, options,
                          {.memory_limit = std::numeric_limits<std::uint64_t>::max()});
            fits_a_page = true;
            StringOutput bytes;
            Control left = budget.remaining();
            if ((options.heat_map || options.highlight) && (graph.has_board() || !spots.empty())) {
                left.on_warning = {};  // The plain picture has shown the graph's own colours.
            }
            drawing::draw_picture(bytes, graph, format, options, spots, left);
            picture.drawing = bytes.take();
            return picture;
        } catch (const TooLargeError& error) {
            stop = fits_a_page ? StopReason::memory_limit : stop;
            return not_drawn(picture, budget.spell(error.message(mention)));
        } catch (const StoppedError& stopped) {
            if (stopped.reason() == StopReason::interrupted) {
                throw;
            }
            stop = stopped.reason();
            return not_drawn(picture, fmt::format("the {} came first", to_string(stop)));
        }
    };
    for (Section& section : document.sections) {
        for (Block& block : section.blocks) {
            if (auto* picture = std::get_if<Picture>(&block)) {
                block = draw(std::move(*picture));
            } else if (auto* chart = std::get_if<Chart>(&block)) {
                chart->monochrome = manner.monochrome;
            }
        }
    }
    return stop;
}

Figures::Figures(std::string_view document_name) {
    constexpr std::size_t longest_prefix = 100;
    const std::string_view stem = document_name.substr(0, document_name.rfind('.'));
    prefix_ = stem.substr(0, longest_prefix);
    std::replace_if(prefix_.begin(), prefix_.end(), std::not_fn(is_safe_in_a_name), '_');
    if (prefix_ != stem) {
        // Otherwise "a b.md" and "a&b.md" would overwrite each other's figures.
        const std::vector<Bytef> bytes(stem.begin(), stem.end());
        prefix_ += fmt::format("-{:08x}", crc32_z(0, bytes.data(), bytes.size()));
    }
}

std::string Figures::add(const std::string& ending, std::string bytes) {
    files_.push_back({prefix_ + '-' + ending, std::move(bytes)});
    return files_.back().name;
}

std::string chart_svg(const Chart& chart) {
    // Narrow enough for the labels to be read on a phone.
    StringOutput svg;
    write_svg(svg, chart.plot, {.width = 520, .panel_height = 250, .monochrome = chart.monochrome});
    return svg.take();
}

std::vector<Table> side_by_side(const Table& table) {
    const std::size_t rows_each = std::max<std::size_t>(8, (table.rows.size() + 2) / 3);
    std::vector<Table> pieces;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (row % rows_each == 0) {
            pieces.push_back({.columns = table.columns});
        }
        pieces.back().rows.push_back(table.rows[row]);
    }
    return pieces;
}

}  // namespace knightgraph::reporting
