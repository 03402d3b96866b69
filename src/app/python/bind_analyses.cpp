// analyze, survey, distance, reach and spectrum.

#include <tuple>

#include <nanobind/stl/tuple.h>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/distance.hpp>
#include <knightgraph/exact_spectrum.hpp>
#include <knightgraph/infinite_distance.hpp>
#include <knightgraph/infinite_spectrum.hpp>
#include <knightgraph/render.hpp>
#include <knightgraph/spectrum.hpp>
#include <knightgraph/survey.hpp>

#include "src/app/python/binding.hpp"
#include "src/app/requests/countdown.hpp"
#include "src/app/requests/decoration.hpp"
#include "src/app/requests/formats.hpp"
#include "src/app/requests/survey_request.hpp"

namespace knightgraph::python {
namespace {

using requests::Countdown;
using requests::Word;
using Count = std::optional<std::uint64_t>;
using Names = std::vector<std::string>;

template <typename Subject>
nb::object analysis_of(const Subject& subject, const Names& only, bool all, const Control& limits) {
    return answer(limits, [&](const Control& control) {
        return to_record(analyze(subject, {only, all}, control));
    });
}

nb::object finite_distance(const Graph& graph, Vertex from, std::optional<Vertex> to,
                           const Word& weight, bool path, bool count, bool trace,
                           const Control& limits) {
    return answer(limits, [&](const Control& control) {
        const Countdown left(control);
        Record record =
            to ? to_record(graph, shortest_path(graph, from, *to, {path, count, weight}, control))
               : to_record(graph, distance_map(graph, from, {weight}, control));
        if (trace) {
            const auto target = to ? std::optional(graph.square(*to)) : std::nullopt;
            record.merge(to_record(trace_search(graph, from, {.to = target}, left())));
        }
        return record;
    });
}

nb::object infinite_distance(const InfiniteBoard& board, const Offset& from, const Offset& to,
                             bool path, bool count, bool trace, const Control& limits) {
    return answer(limits, [&](const Control& control) {
        const Countdown left(control);
        Record record = to_record(
            board, shortest_path(board, Square(from), Square(to), {path, count}, control));
        if (trace) {
            record.merge(to_record(trace_search(board, Square(from), {.to = Square(to)}, left())));
        }
        return record;
    });
}

/// The path, whether in monochrome, the title and the width.
using ChartRequest = std::optional<std::tuple<Word, bool, Word, Word>>;

/// The plot of a spectrum, if one is wanted. Its options are checked before the work.
class Chart {
public:
    explicit Chart(const ChartRequest& request) : is_wanted_(request.has_value()) {
        if (request) {
            const auto& [path, monochrome, title, width] = *request;
            path_ = path;
            format_ = requests::spectrum_format(path.value_or("-"), "plot");
            options_ = requests::plot_options({monochrome, title, width});
        }
    }

    [[nodiscard]] bool is_wanted() const { return is_wanted_; }
    [[nodiscard]] const Word& path() const { return path_; }

    void draw(const Plot& plot, OptionalFile& file, const Control& control) {
        StringOutput output;
        write_plot(output, plot, parse_picture_format(format_), options_, control);
        bytes_ = file.save(output.take());
    }

    /// A record holds text, so the bytes join it once it is a dict.
    [[nodiscard]] nb::object added_to(nb::object record) const {
        if (is_wanted_) {
            record["plot"] = nb::make_tuple(format_, nb::bytes(bytes_.data(), bytes_.size()));
        }
        return record;
    }

private:
    bool is_wanted_;
    Word path_;
    std::string format_;
    PlotOptions options_;
    std::string bytes_;
};

nb::object finite_spectrum(const Graph& graph, const std::string& matrix, Count largest,
                           Count smallest, bool vectors, bool exact, const ChartRequest& plot,
                           const Control& limits) {
    Chart chart(plot);
    return chart.added_to(answer(limits, [&](const Control& control) {
        const Countdown left(control);
        OptionalFile file(chart.path(), control);
        const MatrixKind kind = parse_matrix_kind(matrix);
        const Record integers = exact ? to_record(exact_spectrum(graph, {kind}, left())) : Record();
        Spectrum found = spectrum(graph, {kind, largest, smallest, vectors}, left());
        Record record = to_record(found);
        record.merge(integers);
        if (chart.is_wanted()) {
            chart.draw(to_plot(graph, found, {}, control), file, control);
        }
        if (vectors) {
            record.set("vectors", shared_array(std::move(found.vectors)));
        }
        return record;
    }));
}

nb::object infinite_spectrum(const InfiniteBoard& board, const std::string& matrix,
                             const ChartRequest& plot, const Control& limits) {
    Chart chart(plot);
    return chart.added_to(answer(limits, [&](const Control& control) {
        OptionalFile file(chart.path(), control);
        const InfiniteSpectrum found = spectrum(board, {parse_matrix_kind(matrix)}, control);
        if (chart.is_wanted()) {
            chart.draw(to_plot(board, found), file, control);
        }
        return to_record(found);
    }));
}

void bind_surveys(nb::module_& module) {
    using requests::survey_pieces;
    const nb::class_<SurveyOptions> options_type(module, "SurveyOptions");
    module.def("survey_options", [](const Names& only, bool all, std::optional<double> seconds,
                                    const Word& path, bool resume) {
        SurveyOptions options{.analysis = {only, all},
                              .journal = requests::journal_for(path.value_or("-")),
                              .resume = resume};
        if (seconds) {
            options.board_time_limit = std::chrono::duration<double>(*seconds);
        }
        return options;
    });
    module.def("survey_boards", [](const std::string& range) {
        return requests::survey_boards(range, no_limits());
    });
    module.def("survey_pieces", [](const Names& names) {
        Names distinct;
        for (const Piece& piece : survey_pieces(names)) {
            distinct.push_back(piece.name());
        }
        return distinct;
    });
    module.def("survey_format", requests::survey_format);
    module.def("check_grid", [](const std::vector<Board>& boards, const Names& pieces,
                                const Names& keys, const std::string& format) {
        requests::check_grid(boards, survey_pieces(pieces), keys, format);
    });
    nb::class_<Survey>(module, "Survey")
        .def("record", [](const Survey& result) { return to_python(Value(to_record(result))); })
        .def("text",
             [](const Survey& result, const std::string& format, bool grid) {
                 StringOutput output;
                 requests::write_survey(output, result, format, grid);
                 return output.take();
             })
        .def("save", [](const Survey& result, const std::string& path, const std::string& format,
                        bool grid) {
            write_file(path, no_limits(), [&](Output& output, const Control&) {
                requests::write_survey(output, result, format, grid);
            });
            remove_journal(requests::journal_for(path));
        });
    module.def("survey", [](const std::vector<Board>& boards, const Names& pieces,
                            const SurveyOptions& options, const Control& limits) {
        return computed(limits, [&](const Control& control) {
            Survey result = survey(boards, survey_pieces(pieces), options, control);
            if (result.stop != StopReason::none) {
                throw StoppedError(result.stop);
            }
            return result;
        });
    });
    module.def("survey_row", [](const Board& board, const std::string& piece,
                                const SurveyOptions& options, const Control& limits) {
        return computed(limits, [&](const Control& control) {
            return survey_row(board, Piece::parse(piece), options, control);
        });
    });
    nb::class_<SurveyLedger>(module, "SurveyLedger")
        .def("__init__",
             [](SurveyLedger* self, const std::vector<Board>& boards, const Names& pieces,
                const SurveyOptions& options) {
                 new (self) SurveyLedger(boards, survey_pieces(pieces), options, no_limits());
             })
        .def("missing", &SurveyLedger::missing)
        .def("add", [](SurveyLedger& ledger, std::size_t index,
                       const std::string& row) { ledger.add(index, row); })
        .def("close", &SurveyLedger::close)
        .def("result", [](SurveyLedger& ledger) { return std::move(ledger).result(); });
}

}  // namespace

void bind_analyses(nb::module_& module) {
    module.def("analyze", analysis_of<Graph>);
    module.def("analyze", analysis_of<InfiniteBoard>);
    module.def("attribute", [](const Graph& graph, const std::string& name, Vertex from,
                               const Word& weight, const Control& limits) {
        return to_python(computed(limits, [&](const Control& control) {
            return std::move(
                vertex_attributes(graph, {name}, {from, weight}, control).vertices.front().values);
        }));
    });
    module.def("attribute_names", [] {
        Names names;
        for (const AttributeInfo& attribute : attribute_catalogue()) {
            names.push_back(attribute.name);
        }
        return names;
    });
    module.def("distance", finite_distance);
    module.def("infinite_distance", infinite_distance);
    module.def("reach",
               [](const Graph& graph, Vertex from, Count moves, bool walks, const Control& limits) {
                   return answer(limits, [&](const Control& control) {
                       return to_record(reach(graph, from, {moves, walks}, control));
                   });
               });
    module.def("infinite_reach",
               [](const InfiniteBoard& board, Count moves, bool walks, const Control& limits) {
                   return answer(limits, [&](const Control& control) {
                       return to_record(reach(board, {moves, walks}, control));
                   });
               });
    module.def("spectrum", finite_spectrum);
    module.def("infinite_spectrum", infinite_spectrum);
    bind_surveys(module);
}

}  // namespace knightgraph::python
