#include "exporters/picture/print.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "exporters/picture/dot/figure_dot.hpp"
#include "exporters/picture/dot/graphviz.hpp"
#include "exporters/picture/figure/writers.hpp"
#include "src/core/text/real.hpp"

namespace knightgraph {

double parse_width(std::string_view text) {
    const std::string word = to_lower(trim(text));
    for (const auto& [unit, millimetres] : {std::pair{"mm", 1.0}, std::pair{"cm", 10.0},
                                            std::pair{"in", 25.4}, std::pair{"pt", 25.4 / 72}}) {
        if (word.ends_with(unit)) {
            if (const auto count = parse_real(trim(word.substr(0, word.size() - 2)))) {
                drawing::check_width(*count * millimetres);
                return *count * millimetres;
            }
        }
    }
    throw InputError(fmt::format("{} is no width; give a number and mm, cm, in or pt, as in {}",
                                 quote(text), mention("width", "8.5cm")));
}

namespace drawing {
namespace {

/// Graphviz writes no resolution, without which a word processor would choose its own size.
void write_png_for_print(Output& output, std::string_view png) {
    // The chunk pHYs with 11,811 pixels a metre each way, and its checksum. It follows the header.
    constexpr std::string_view resolution{
        "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76", 21};
    constexpr std::size_t header_end = 33;
    const bool has_one = png.substr(0, png.find("IDAT")).find("pHYs") != std::string_view::npos;
    output << png.substr(0, header_end) << (has_one ? "" : resolution) << png.substr(header_end);
}

}  // namespace

void check_width(std::optional<double> width) {
    if (const bool fits = !width || (*width >= 10 && *width <= 1000); !fits) {
        throw InputError(
            fmt::format("a picture cannot be {:.4g} mm wide; give {} from 1cm to 100cm", *width,
                        mention("width")));
    }
}

void print_figure(Output& output, Figure figure, double width, PictureFormat format, bool for_print,
                  Budget& budget) {
    figure.scale_to_width(width);
    if (format == PictureFormat::svg) {
        write_figure_svg(output, figure, budget);
        return;
    }
    // TeX, PDF readers and Cairo's bitmaps all end at about 200 inches, or 32,767 pixels.
    const int dots_an_inch = format != PictureFormat::png ? 72 : for_print ? 300 : 144;
    if (figure.page.top > std::min(14'400.0, 32'000.0 * 72 / dots_an_inch)) {
        throw TooLargeError(fmt::format("the picture would be {:.0f} cm high; give a smaller {}",
                                        figure.page.top / points_a_millimetre / 10,
                                        mention("width")));
    }
    if (format == PictureFormat::tex) {
        write_figure_tikz(output, figure, budget);
        return;
    }
    const double pixels = width * figure.page.top * dots_an_inch * dots_an_inch / (72 * 72);
    budget.require_memory(format == PictureFormat::png ? 5 * pixels : 0, "drawing the picture");
    StringOutput bytes;
    graphviz_render(bytes, figure_dot(figure, dots_an_inch, budget),
                    format == PictureFormat::png ? "png" : "pdf", budget);
    if (format == PictureFormat::png && for_print) {
        write_png_for_print(output, bytes.take());
    } else {
        output << bytes.take();
    }
}

}  // namespace drawing
}  // namespace knightgraph
