// tour, verify, dominate and independent.

#include <knightgraph/domination.hpp>
#include <knightgraph/endless_tour.hpp>
#include <knightgraph/independence.hpp>
#include <knightgraph/text.hpp>
#include <knightgraph/text_file.hpp>
#include <knightgraph/tour.hpp>
#include <knightgraph/tour_files.hpp>

#include "src/app/python/binding.hpp"
#include "src/app/python/executor.hpp"
#include "src/app/requests/formats.hpp"
#include "src/app/requests/request.hpp"
#include "src/app/requests/tour_request.hpp"
#include "src/app/requests/verify_request.hpp"

namespace knightgraph::python {
namespace {

using requests::Word;
using MaybeVertex = std::optional<Vertex>;

/// The record that `find` returns, written to the file as well if one is named.
template <typename Subject, typename Find>
nb::object tour_answer(const Subject& subject, const Word& path, const Word& format_name,
                       bool longest, const Control& limits, Find find) {
    return answer(limits, [&](const Control& control) {
        if (!path) {
            return find(control);
        }
        const TourFormat format = requests::tour_format(*path, format_name);
        FileOutput output(*path, control);
        Record record = find(control);
        if (control.should_stop()) {
            throw StoppedError(StopReason::interrupted);
        }
        if (requests::can_write_tour(record, format, longest)) {
            write_tour(output, subject, record, {format}, {.should_stop = control.should_stop});
            output.commit();
        } else {
            requests::warn(control, "did not write " + quote(*path) + ": " +
                                        record.at("reason").get<std::string>());
        }
        return record;
    });
}

nb::object finite_tour(const Graph& graph, bool closed, MaybeVertex start, MaybeVertex end,
                       const std::string& method, bool longest, std::uint64_t seed, bool symmetric,
                       bool random, const Word& formula, const Word& path, const Word& format,
                       const Control& limits) {
    const TourOptions options{closed,  start, end,   parse_tour_method(method),
                              longest, seed,  false, symmetric};
    return tour_answer(graph, path, format, longest, limits, [&](const Control& control) {
        return to_record(graph, requests::answer_tour(graph, options, random, formula, control));
    });
}

nb::object infinite_tour(const InfiniteBoard& board, std::uint64_t moves, bool closed,
                         const Offset& start, const Word& path, const Word& format,
                         const Control& limits) {
    if (moves > limits.memory_limit.value_or(default_memory_limit()) / (2 * sizeof(Coordinate))) {
        throw TooLargeError("so many moves do not fit in memory; ask for fewer");
    }
    return tour_answer(board, path, format, false, limits, [&](const Control& control) {
        return to_record(endless_tour(board, moves, {closed, Square(start)}, control));
    });
}

nb::object existence(const Graph& graph, bool closed, MaybeVertex start, MaybeVertex end,
                     std::uint64_t seed, bool symmetric, const Control& limits) {
    const TourOptions options{
        .closed = closed, .start = start, .end = end, .seed = seed, .symmetric = symmetric};
    return answer(limits, [&](const Control& control) {
        return to_record(graph, requests::decide_tour(graph, options, control));
    });
}

void bind_tours(nb::module_& module) {
    module.def("tour", finite_tour);
    module.def("infinite_tour", infinite_tour);
    module.def("tour_exists", existence);
    module.def("verify_file", [](const Graph& graph, const std::string& path,
                                 const std::string& form, bool closed, const Control& limits) {
        return answer(limits, [&](const Control& control) {
            return requests::verdict_record(
                graph, requests::verify(graph, read_file(path, control), form, closed, control));
        });
    });
    module.def("verify_text",
               [](const Graph& graph, const std::string& text, bool closed, const Control& limits) {
                   return answer(limits, [&](const Control& control) {
                       return requests::verdict_record(
                           graph, requests::verify(graph, text, "", closed, control));
                   });
               });
}

void bind_placements(nb::module_& module) {
    module.def("dominate", [](const Graph& graph, const std::string& variant, std::uint64_t seed,
                              bool count, bool list, const Word& checkpoint, const RoundRunner& run,
                              const Word& certificate, const Control& limits) {
        const DominationOptions options{parse_domination_variant(variant),
                                        seed,
                                        count,
                                        list,
                                        checkpoint.value_or(""),
                                        subproblem_executor(run),
                                        certificate.value_or("")};
        return answer(limits, [&](const Control& control) {
            return to_record(graph, minimum_dominating_set(graph, options, control));
        });
    });
    module.def("independent",
               [](const Graph& graph, std::uint64_t seed, bool count, bool list,
                  const Word& checkpoint, const RoundRunner& run, const Control& limits) {
                   const IndependenceOptions options{seed, count, list, checkpoint.value_or(""),
                                                     subproblem_executor(run)};
                   return answer(limits, [&](const Control& control) {
                       return to_record(graph, maximum_independent_set(graph, options, control));
                   });
               });
    def_task(module, "solve_subproblem",
             [](std::string_view task) { return solve_subproblem(task); });
    module.def("write_domination_model", [](const Graph& graph, const std::string& variant,
                                            const std::string& path, const Word& name,
                                            const Control& limits) {
        const ModelFormat format = parse_model_format(requests::model_format(path, name));
        write_file(path, limits, [&](Output& output, const Control& control) {
            write_domination_model(output, graph, format, {parse_domination_variant(variant)},
                                   control);
        });
    });
    module.def("write_independence_model", [](const Graph& graph, const std::string& path,
                                              const Word& name, const Control& limits) {
        const ModelFormat format = parse_model_format(requests::model_format(path, name));
        write_file(path, limits, [&](Output& output, const Control& control) {
            write_independence_model(output, graph, format, {}, control);
        });
    });
}

}  // namespace

void bind_searches(nb::module_& module) {
    bind_tours(module);
    bind_placements(module);
}

}  // namespace knightgraph::python
