#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include <knightgraph/error.hpp>

#include "exporters/picture/figure/lettering.hpp"
#include "exporters/picture/figure/writers.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph::drawing {
namespace {

/// pdfLaTeX stops at a character that it does not know, so there this shows its code point.
constexpr std::string_view character_macro =
    "\\def\\kgchar#1#2#3{\\ifdefined\\Umathcode#1\\else\\ifcsname u8:\\detokenize{#1}\\endcsname\n"
    "  {#3#1}\\else{[U+#2]}\\fi\\fi}\n";

/// One character beyond ASCII, from its bytes in valid UTF-8.
std::string tikz_character(std::string_view bytes) {
    // LaTeX knows these, but its default font encoding lacks them.
    constexpr std::u32string_view only_in_t1 = U"ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ«»‹›‚„˛";
    char32_t point = static_cast<unsigned char>(bytes[0]) & (0x7fU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        point = (point << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    return fmt::format("\\kgchar{{{}}}{{{:04X}}}{{{}}}", bytes, static_cast<std::uint32_t>(point),
                       only_in_t1.find(point) == std::u32string_view::npos
                           ? ""
                           : "\\fontencoding{T1}\\selectfont");
}

/// Text as it was typed: with no command, and no ligature of punctuation.
std::string tikz_text(std::string_view text) {
    if (text.size() > 1 && text.find_last_not_of("0123456789.") == 0 && text[0] == '-') {
        return "$-$" + std::string(text.substr(1));
    }
    const std::string escaped = escape_latex(text);
    std::string result;
    for (std::size_t at = 0; at < escaped.size(); ++at) {
        const char byte = escaped[at];
        const auto length =
            static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(byte)));
        if (length > 1) {
            result += tikz_character(std::string_view(escaped).substr(at, length));
            at += length - 1;
        } else if (byte == '"') {
            result += "\\texttt{\\symbol{34}}";
        } else if (byte != '\x7f') {
            result += byte;
            result += std::string_view("-'`,!?").find(byte) == std::string_view::npos ? "" : "{}";
        }
    }
    return result;
}

std::string tikz_color(Color color) { return fmt::format("kg{:06x}", color); }

std::string tikz_point(Point point) {
    return fmt::format("({},{})", length_text(point.x), length_text(point.y));
}

void define_colors(Output& output, const Figure& figure) {
    std::set<Color> colors;
    for (const Shape& shape : figure.shapes) {
        colors.insert({shape.fill.value_or(black), shape.pen.value_or(Pen{}).color});
    }
    for (const Label& label : figure.labels) {
        colors.insert(label.color);
    }
    for (const Color color : colors) {
        // A printer sets the model gray with black ink alone.
        output << "\\definecolor{" << tikz_color(color)
               << (color == grey_of(color)
                       ? fmt::format("}}{{gray}}{{{:.3g}}}\n", (color & 0xffU) / 255.0)
                       : fmt::format("}}{{HTML}}{{{:06X}}}\n", color));
    }
}

void write_tikz_path(Output& output, const Shape& shape, std::span<const Point> points) {
    std::string style = shape.fill ? "fill=" + tikz_color(*shape.fill) : "";
    if (const auto& pen = shape.pen) {
        style += fmt::format("{}draw={},line width={:.3f}bp", style.empty() ? "" : ",",
                             tikz_color(pen->color), pen->width);
        style += pen->is_round ? ",line cap=round,line join=round" : "";
        style += pen->alpha == Pen::opaque
                     ? ""
                     : fmt::format(",draw opacity={:.2f}", pen->alpha / 255.0);
    }
    output << "\\path[" << style << "] " << tikz_point(points[0]);
    constexpr std::array<std::string_view, 3> arc_links = {" .. ", " .. controls ", " and "};
    const bool is_curved = shape.form == Form::curve || shape.form == Form::blob;
    for (std::size_t index = 1; index < points.size(); ++index) {
        output << (index % 6 == 0 ? "\n " : "") << (is_curved ? arc_links[index % 3] : " -- ")
               << tikz_point(points[index]);
    }
    if (shape.form == Form::disc) {
        output << " circle[radius=" << length_text(shape.radius) << ']';
    }
    output << (shape.form == Form::polygon || shape.form == Form::blob ? " -- cycle;\n" : ";\n");
}

void write_tikz_label(Output& output, const Label& label) {
    constexpr std::array<std::string_view, 3> anchors = {"base west", "base", "base east"};
    // The usual fonts of a document are smaller than DejaVu at one size. They come in few sizes,
    // so one of 9 points is scaled.
    const double size = 1.08 * label.size;
    const double drop = size / 3;
    output << fmt::format("\\node[anchor={},text={},scale={:.3f}{}] at {} {{{}}};\n",
                          anchors[static_cast<std::size_t>(label.anchor)], tikz_color(label.color),
                          size / 9, label.is_turned ? ",rotate=90" : "",
                          tikz_point(label.is_turned ? Point{label.at.x + drop, label.at.y}
                                                     : Point{label.at.x, label.at.y - drop}),
                          tikz_text(label.text));
}

void check_tikz_size(const Figure& figure) {
    // Words of TeX's main memory, as measured. A usual installation has three million free.
    constexpr std::size_t most_words = 2'400'000;
    std::size_t words = 330 * figure.labels.size();
    for (const Shape& shape : figure.shapes) {
        words += (shape.form == Form::disc ? 240 : 130) + 22 * shape.points.size();
    }
    if (words > most_words) {
        throw TooLargeError(
            "the picture has more lines and squares than LaTeX has memory for; write it as PDF, "
            "and include that with \\includegraphics");
    }
}

}  // namespace

void write_figure_tikz(Output& output, const Figure& figure, Budget& budget) {
    check_tikz_size(figure);
    Meter meter(budget);
    output << "% Needs \\usepackage{tikz}.\n"
           << "\\begin{tikzpicture}[x=1bp,y=1bp,inner sep=0pt,outer sep=0pt,\n"
           << "  font=\\fontsize{9}{9}\\selectfont]\n";
    if (std::ranges::any_of(figure.labels, [](const Label& label) {
            return tikz_text(label.text).find("\\kgchar") != std::string::npos;
        })) {
        output << character_macro;
    }
    define_colors(output, figure);
    output << "\\useasboundingbox (0,0) rectangle "
           << tikz_point({figure.page.right, figure.page.top}) << ";\n";
    for (const Shape& shape : figure.shapes) {
        meter.check(64 * shape.points.size());
        // TikZ takes time in the square of a path's length, so a long line goes in parts.
        const std::size_t most_points = shape.form == Form::line ? 120 : shape.points.size();
        std::span<const Point> rest = shape.points;
        for (; rest.size() > most_points; rest = rest.subspan(most_points - 1)) {
            write_tikz_path(output, shape, rest.first(most_points));
        }
        write_tikz_path(output, shape, rest);
    }
    for (const Label& label : figure.labels) {
        write_tikz_label(output, label);
    }
    output << "\\end{tikzpicture}%\n";
}

}  // namespace knightgraph::drawing
