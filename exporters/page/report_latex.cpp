// A report as LaTeX that needs only the packages and fonts of a minimal installation.

#include <bit>
#include <set>

#include <fmt/format.h>

#include "exporters/page/embedded_file.hpp"
#include "exporters/page/report.hpp"
#include "exporters/plot/plot_latex.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph::reporting {
namespace {

bool is_ascii(char character) { return static_cast<unsigned char>(character) < 0x80; }
bool is_digit(char character) { return character >= '0' && character <= '9'; }

/// Escaped text, with no ligatures of punctuation, in which long numbers may be broken.
std::string prose(std::string_view text) {
    constexpr int longest_unbroken = 20;
    constexpr char delete_code = 0x7F;  // TeX stops at it.
    std::string result;
    int digits = 0;
    char previous = ' ';
    for (const char character : escape_latex(text)) {
        if (character == delete_code) {
            continue;
        }
        digits = is_digit(character) ? digits + 1 : 0;
        if (digits > longest_unbroken) {
            result += "\\allowbreak{}";
        } else if (character == '`' ||
                   (character == previous && (character == '-' || character == '\''))) {
            result += "\\kern0pt{}";
        }
        result += character == '"' ? "\\texttt{\\symbol{34}}" : std::string{character};
        previous = character;
    }
    return result;
}

/// Typewriter text with each sign taken straight from the font, so that it can be copied.
std::string typewriter(std::string_view text) {
    constexpr std::string_view special = "\\{}$&#^_%~<>|\"";
    constexpr int longest_unbroken = 40;
    std::string result;
    int run = 0;
    for (const char character : text) {
        run = character == ' ' ? 0 : run + 1;
        if (run > longest_unbroken && is_ascii(character)) {
            result += "\\allowbreak{}";
        }
        if (character == '\'' || character == '`') {
            result += character == '`' ? "\\backquote{}" : "\\straightquote{}";
        } else if (special.find(character) != std::string_view::npos) {
            result += fmt::format("\\symbol{{{}}}", static_cast<int>(character));
        } else {
            result += character;
        }
    }
    return result;
}

/// The code points beyond ASCII in valid UTF-8.
std::set<char32_t> code_points(std::string_view text) {
    std::set<char32_t> points;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto lead = static_cast<unsigned char>(text[at]);
        if (const int length = std::countl_one(lead); length > 1) {
            char32_t point = lead & (0x7FU >> static_cast<unsigned>(length));
            for (const char byte : text.substr(at + 1, static_cast<std::size_t>(length - 1))) {
                point = (point << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
            }
            points.insert(point);
        }
    }
    return points;
}

/// Whether pdfLaTeX can set the character in its default font encoding.
bool has_glyph(char32_t point) {
    constexpr std::u32string_view missing_letters = U"ÐÞð÷þĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
    constexpr std::u32string_view signs = U"¡¿–—‘’“”…";
    return point >= U'À' && point <= U'ſ' ? missing_letters.find(point) == std::string::npos
                                          : signs.find(point) != std::string::npos;
}

/// pdfLaTeX stops at a character that it does not know. This has it print the code point instead.
void write_stand_ins(Output& output, std::string_view body) {
    for (const char32_t point : code_points(body)) {
        if (!has_glyph(point)) {
            output << fmt::format("\\standin{{{:04X}}}\n", static_cast<std::uint32_t>(point));
        }
    }
}

struct LatexBlocks {
    Output& output;
    Figures& figures;

    void operator()(const Paragraph& paragraph) const { output << prose(paragraph.text) << '\n'; }

    void operator()(const Omission& omission) const {
        output << "\\emph{" << prose(omission.text) << "}\n";
    }

    void operator()(const Code& code) const {
        output << "\\command{" << typewriter(code.text) << "}\n";
    }

    void operator()(const Facts& facts) const {
        output << "\\begin{invariants}\n";
        for (const Fact& fact : facts) {
            output << fmt::format("\\invariant{{{}}}{{{}}}\n  {{{}}}{{{}}}{{{}}}\n",
                                  prose(fact.label), prose(fact.definition), prose(fact.value),
                                  prose(fact.evidence), prose(fact.status));
        }
        output << "\\end{invariants}\n";
    }

    void operator()(const Table& table) const {
        output << "\\begin{numbers}\n";
        for (Table& piece : side_by_side(table)) {
            for (auto& row : piece.rows) {
                for (TableCell& cell : row) {
                    cell.text = cell.is_number ? '$' + cell.text + '$' : cell.text;
                }
            }
            output << "\\piece{%\n";
            write_table(output, piece, TableFormat::latex);
            output << "}\n";
        }
        output << "\\end{numbers}\n";
    }

    void operator()(const Picture& picture) const {
        write_figure("\\includegraphics[width=\\linewidth,height=0.38\\textheight,keepaspectratio]",
                     figures.add(picture.name + ".pdf", picture.drawing), picture.caption);
    }

    void operator()(const Chart& chart) const {
        StringOutput drawing;
        plotting::write_latex(drawing, chart.plot, chart.monochrome);
        write_figure("\\input", figures.add(chart.name + "-chart.tex", drawing.take()),
                     chart.caption);
    }

    void write_figure(std::string_view command, const std::string& file,
                      const std::string& caption) const {
        output << "\\begin{placedfigure}\n"
               << command << '{' << file << "}\n\\caption{" << prose(caption)
               << "}\n\\end{placedfigure}\n";
    }
};

}  // namespace

void write_latex(Output& output, const Document& document, Figures& figures) {
    StringOutput body;
    body << "\n\\title{" << prose(document.title) << "}\n\\author{}\n\\date{\\parbox{\\linewidth}"
         << "{\\centering\\normalsize " << prose(document.byline)
         << "}}\n\n\\begin{document}\n\\maketitle\n";
    const LatexBlocks blocks{body, figures};
    for (const Section& section : document.sections) {
        body << "\n\\section{" << prose(section.heading) << "}\n";
        for (const Block& block : section.blocks) {
            body << '\n';
            std::visit(blocks, block);
        }
    }
    const std::string text = body.take();
    output << embedded_file("report.tex");
    write_stand_ins(output, text);
    output << text << "\n\\end{document}\n";
}

}  // namespace knightgraph::reporting
