// Takes a report from the analyses to the writers, which know nothing of each other.

#include <deque>
#include <filesystem>

#include <fmt/format.h>

#include <knightgraph/report.hpp>
#include <knightgraph/text.hpp>
#include <knightgraph/version.hpp>

#include "analysis/report/sections.hpp"
#include "exporters/page/report.hpp"

namespace knightgraph {
namespace {

using reporting::Document;
using reporting::Figures;
using reporting::Inquiry;

std::string format_of(const std::string& path) {
    const std::string extension = format_extension(path);
    if (extension.empty() || extension == "html" || extension == "htm") {
        return "html";
    }
    if (extension == "md" || extension == "markdown") {
        return "md";
    }
    if (extension == "tex") {
        return "tex";
    }
    throw InputError(fmt::format(
        "a report is HTML, Markdown or LaTeX; end {} in .html, .md or .tex{}", quote(path),
        extension == "pdf" ? ", and print or compile that to get a PDF" : ""));
}

Document compose(Inquiry& inquiry, const ReportOptions& options, const std::string& file_name) {
    const Graph& graph = inquiry.graph();
    const std::string subject =
        graph.has_piece()   ? "the graph of the " + graph.description()
        : graph.has_board() ? graph.description()
                            : "a graph of " + counted(graph.vertex_count(), "vertex", "vertices");
    const std::string heading = (graph.has_piece() ? 'T' : 'A') + subject.substr(1);
    find_invariants(inquiry);
    return {.title = options.title.empty() ? heading : options.title,
            .byline = fmt::format("A report by knightgraph {}{}.", version(),
                                  options.title.empty() ? "" : " on " + subject),
            .sections = {
                board_section(inquiry), invariants_section(inquiry), heat_maps_section(inquiry),
                distances_section(inquiry), spectrum_section(inquiry), domination_section(inquiry),
                tour_section(inquiry), reporting::command_section(graph, options, file_name)}};
}

void list_gaps(ReportSummary& summary, const Inquiry& inquiry, const Document& document) {
    for (const Finding& finding : inquiry.findings()) {
        if (reporting::is_left_out(finding)) {
            summary.left_out.push_back(finding.key);
        } else if (reporting::is_unproven(finding)) {
            summary.unproven.push_back(finding.key);
        }
    }
    for (const reporting::Section& section : document.sections) {
        for (const reporting::Block& block : section.blocks) {
            if (const auto* omission = std::get_if<reporting::Omission>(&block)) {
                summary.left_out.push_back(omission->name);
            }
        }
    }
}

/// Tells the reader how to get what is missing.
void add_advice(Document& document, const ReportSummary& summary, OptionSpelling spelling) {
    auto& blocks = document.sections.back().blocks;
    if (summary.stop != StopReason::none) {
        blocks.emplace_back(reporting::Paragraph{fmt::format(
            "A {} cut this report short. Without that limit, the command gives a fuller one.",
            to_string(summary.stop))});
    } else if (!summary.left_out.empty() || !summary.unproven.empty()) {
        blocks.emplace_back(reporting::Paragraph{spell_options(
            "To settle more of what is left out or unproven, raise " + mention("effort") +
                ", or run the commands analyze, spectrum, dominate, tour and render on their own.",
            spelling)});
    }
}

/// No file takes its name until all have been written.
std::vector<std::string> save(const Figures& figures, const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    std::deque<FileOutput> outputs;
    for (const Figures::File& file : figures.files()) {
        paths.push_back((folder / file.name).string());
        outputs.emplace_back(paths.back()) << file.bytes;
        outputs.back().flush();
    }
    for (FileOutput& output : outputs) {
        output.commit();
    }
    return paths;
}

}  // namespace

ReportSummary write_report(const std::string& path, const Graph& graph,
                           const ReportOptions& options, const Control& control) {
    if (options.effort == 0) {
        throw InputError("the effort cannot be 0; give a whole number from 1");
    }
    const PictureOptions manner{.style = parse_picture_style(options.style),
                                .monochrome = options.monochrome,
                                .arrows = options.arrows};
    ReportSummary summary;
    summary.file = path;
    summary.format = format_of(path);
    FileOutput output(path, control);
    const std::filesystem::path place(path);
    const std::string file_name = place.filename().string();

    const Budget budget(control);
    Control for_analysis = budget.remaining();
    if (for_analysis.time_limit) {
        *for_analysis.time_limit *= 0.75;  // The rest is for the pictures.
    }
    Inquiry inquiry(graph, options.effort, for_analysis);
    Document document = compose(inquiry, options, file_name);
    const StopReason drawing_stop = draw_pictures(
        document, graph, summary.format == "tex" ? PictureFormat::pdf : PictureFormat::svg, manner,
        budget.remaining());
    summary.stop = inquiry.stop() == StopReason::none ? drawing_stop : inquiry.stop();
    list_gaps(summary, inquiry, document);
    add_advice(document, summary, control.spelling);

    Figures figures(file_name);
    if (summary.format == "html") {
        write_html(output, document);
    } else if (summary.format == "md") {
        write_markdown(output, document, figures);
    } else {
        write_latex(output, document, figures);
    }
    output.flush();
    summary.figures = save(figures, place.parent_path());
    output.commit();
    return summary;
}

Record to_record(const ReportSummary& summary) {
    Record record;
    record.set("file", summary.file)
        .set("format", summary.format)
        .set("figures", Value::list_of(summary.figures))
        .set("left_out", Value::list_of(summary.left_out))
        .set("unproven", Value::list_of(summary.unproven));
    return record;
}

}  // namespace knightgraph
