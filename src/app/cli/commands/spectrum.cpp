#include <knightgraph/spectrum.hpp>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/exact_spectrum.hpp>
#include <knightgraph/infinite_spectrum.hpp>
#include <knightgraph/render.hpp>

#include "src/app/cli/commands/commands.hpp"
#include "src/app/cli/decoration.hpp"
#include "src/app/cli/invocation.hpp"
#include "src/app/cli/printing/spectrum_text.hpp"
#include "src/app/requests/formats.hpp"

namespace knightgraph::cli {
namespace {

/// The file that an option names. It is opened before the work, so that a bad path fails at once.
class Destination {
public:
    Destination(const Invocation& call, const std::string& option) {
        if (const auto path = call.destination(flag_for(option))) {
            is_standard_output_ = *path == "-";
            format_ = requests::spectrum_format(*path, option);
            file_.emplace(*path, call.output_control());
        }
    }

    [[nodiscard]] bool is_wanted() const { return file_.has_value(); }
    [[nodiscard]] bool is_standard_output() const { return is_standard_output_; }
    [[nodiscard]] const std::string& format() const { return format_; }

    template <typename Write>
    void fill(const Write& write) {
        if (file_) {
            write(*file_);
            file_->commit();
        }
    }

private:
    std::optional<FileOutput> file_;
    std::string format_;
    bool is_standard_output_ = false;
};

struct Destinations {
    Destination table;
    Destination vectors;
    Destination plot;
    PlotOptions plot_options;

    explicit Destinations(const Invocation& call)
        : table(call, "output"),
          vectors(call, "vectors"),
          plot(call, "plot"),
          plot_options(requests::plot_options(print_request(call))) {
        if (on_standard_output() + (call.json() ? 1 : 0) > 1) {
            throw InputError("two outputs would share standard output; send all but one to a file");
        }
    }

    void draw(Output& file, const Plot& chart, const Control& control) const {
        write_plot(file, chart, parse_picture_format(plot.format()), plot_options, control);
    }

    [[nodiscard]] int on_standard_output() const {
        return int{table.is_standard_output()} + int{vectors.is_standard_output()} +
               int{plot.is_standard_output()};
    }
};

void run_finite_spectrum(Invocation& call, MatrixKind matrix, Destinations& files) {
    const SpectrumOptions options{matrix, call.count("--largest"), call.count("--smallest"),
                                  files.vectors.is_wanted()};
    const Graph& graph = call.graph();
    std::optional<ExactSpectrum> exact;
    if (call.has("--exact")) {
        exact = exact_spectrum(graph, {matrix}, call.control());
    }
    Spectrum found = spectrum(graph, options, call.control());
    if (exact) {
        found.nullity = exact->nullity;
    }

    const Control printing = call.printing_control();
    files.table.fill([&](Output& file) { write_csv(file, found, printing); });
    files.vectors.fill([&](Output& file) {
        (files.vectors.format() == "npy" ? write_vectors_npy : write_vectors_csv)(file, graph,
                                                                                  found, printing);
    });
    files.plot.fill(
        [&](Output& file) { files.draw(file, to_plot(graph, found, {}, printing), printing); });
    if (call.json()) {
        Record record = to_record(found);
        if (exact) {
            record.merge(to_record(*exact));
        }
        call.print_json(record);
    } else if (files.on_standard_output() == 0) {
        call.print_heading();
        if (!files.table.is_wanted()) {
            print_eigenvalues(call.out(), found, printing);
        }
        print_figures(call.out(), found);
        if (exact) {
            print_exact(call.out(), *exact);
        }
    }
}

void run_infinite_spectrum(Invocation& call, MatrixKind matrix, Destinations& files) {
    const InfiniteBoard board = call.infinite_board();
    const InfiniteSpectrum found = spectrum(board, {.matrix = matrix}, call.control());
    files.table.fill([&](Output& file) { write_csv(file, found); });
    files.plot.fill(
        [&](Output& file) { files.draw(file, to_plot(board, found), call.printing_control()); });
    if (call.json()) {
        call.print_json(to_record(found));
    } else if (files.on_standard_output() == 0) {
        call.print_heading();
        print_infinite(call.out(), found);
    }
}

ExitStatus run_spectrum(Invocation& call) {
    const MatrixKind matrix = parse_matrix_kind(call.text("--matrix").value_or("adjacency"));
    Destinations files(call);
    end_process_on_interrupt();
    try {
        (call.is_infinite() ? run_infinite_spectrum : run_finite_spectrum)(call, matrix, files);
    } catch (const StoppedError& stopped) {
        if (!call.json() || stopped.reason() == StopReason::interrupted) {
            throw;
        }
        Analysis cut_short;
        Finding& eigenvalues = cut_short.findings.emplace_back();
        eigenvalues.key = "eigenvalues";
        eigenvalues.stop = stopped.reason();
        call.print_json(Record().set("matrix", to_string(matrix)).merge(to_record(cut_short)));
        return status_for(stopped.reason());
    }
    return ExitStatus::answered;
}

}  // namespace

Command spectrum_command() {
    return {
        .name = "spectrum",
        .summary = "compute eigenvalues with their multiplicities, and eigenvectors",
        .options = with_print_options(
            {{"--matrix",
              "M",
              "the matrix (default: adjacency)",
              {"adjacency", "laplacian", "signless", "normalized"}},
             {"--largest", "K", "only the K largest, counted with multiplicity"},
             {"--smallest", "K", "only the K smallest"},
             {"--exact", "", "add the characteristic polynomial and the integer eigenvalues"},
             {"--vectors", "FILE", "write the eigenvectors as columns, to .npy or .csv"},
             {"--plot", "FILE",
              "draw the eigenvalues and their density, to .svg, .png, .pdf or .tex"},
             {"--output", "FILE", "write the table to .csv"}}),
        .examples = {{"spectrum 8x8", "all 64 eigenvalues; the largest is 6.0107"},
                     {"spectrum 1000 --largest 6", "the top of a million"},
                     {"spectrum 300 --matrix laplacian --smallest 2", "the algebraic connectivity"},
                     {"spectrum 5x5 --exact", "the characteristic polynomial"},
                     {"spectrum 40 --plot spectrum.svg -o spectrum.csv",
                      "the density, beside the infinite board's"},
                     {"spectrum infinite --piece camel", "the continuous spectrum"}},
        .run = run_spectrum,
    };
}

}  // namespace knightgraph::cli
