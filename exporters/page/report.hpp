#pragma once

// The writers of a report.

#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/render.hpp>

#include "src/data/document.hpp"

namespace knightgraph::reporting {

/// Fills in each picture's drawing. One that a limit prevents becomes an `Omission`, and the
/// reason is returned. `manner` has the style, for those that it suits, and the choices for print.
[[nodiscard]] StopReason draw_pictures(Document& document, const Graph& graph, PictureFormat format,
                                       const PictureOptions& manner, const Control& control);

/// The files that go beside a document.
class Figures {
public:
    struct File {
        std::string name;
        std::string bytes;
    };

    /// Their names begin with that of the document, in characters that no format need escape.
    explicit Figures(std::string_view document_name);

    /// Keeps a file, and returns its whole name.
    std::string add(const std::string& ending, std::string bytes);
    [[nodiscard]] const std::vector<File>& files() const noexcept { return files_; }

private:
    std::string prefix_;
    std::vector<File> files_;
};

void write_html(Output& output, const Document& document);
void write_markdown(Output& output, const Document& document, Figures& figures);
/// The drawings must be PDF; for the other two, SVG.
void write_latex(Output& output, const Document& document, Figures& figures);

[[nodiscard]] std::string chart_svg(const Chart& chart);

/// A long table in up to three pieces, to be set side by side.
[[nodiscard]] std::vector<Table> side_by_side(const Table& table);

}  // namespace knightgraph::reporting
