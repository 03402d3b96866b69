// count, on one graph and on a range of boards.

#include <knightgraph/tour_count.hpp>

#include "src/app/python/binding.hpp"
#include "src/app/python/executor.hpp"
#include "src/app/requests/count_request.hpp"

namespace knightgraph::python {
namespace {

using requests::Word;

std::optional<Square> maybe_square(const std::optional<Offset>& coordinates) {
    return coordinates ? std::optional(Square(*coordinates)) : std::nullopt;
}

CountRange counted_range(const std::vector<Board>& boards, const std::string& piece,
                         CountRangeOptions options, const Word& path, const Word& format,
                         const Word& checkpoint, const RoundRunner& run, const Control& limits) {
    options.checkpoint = checkpoint.value_or("");
    options.executor = subproblem_executor(run);
    return computed(limits, [&](const Control& control) {
        const std::string name =
            requests::count_format(path.value_or("-"), format, boards, options);
        OptionalFile file(path, control);
        CountRange range = count_range(boards, Piece::parse(piece), options, control);
        if (path && !range.terms.empty()) {
            StringOutput text;
            requests::write_counts(text, range, name);
            file.save(text.take());
        }
        return range;
    });
}

void bind_count_ranges(nb::module_& module) {
    const nb::class_<CountRangeOptions> options_type(module, "CountRangeOptions");
    module.def("count_range_options",
               [](const std::optional<CountOptions>& objects, bool closed,
                  const std::optional<Offset>& start, const std::optional<Offset>& end,
                  bool up_to_symmetry, bool recurrence) {
                   return CountRangeOptions{objects,           closed,         maybe_square(start),
                                            maybe_square(end), up_to_symmetry, recurrence};
               });
    nb::class_<CountRange>(module, "CountRange")
        .def("record", [](const CountRange& range) { return to_python(Value(to_record(range))); })
        .def("is_sequence", [](const CountRange& range) { return range.first_index.has_value(); })
        .def("text", [](const CountRange& range, const std::string& format) {
            StringOutput output;
            requests::write_counts(output, range, format);
            return output.take();
        });
    module.def("count_range", counted_range);
}

}  // namespace

void bind_counts(nb::module_& module) {
    const nb::class_<CountOptions> options_type(module, "CountOptions");
    module.def("count_options",
               [](const std::string& kind, bool by_size, const std::string& order) {
                   return CountOptions{parse_count_kind(kind), by_size, parse_count_order(order)};
               });
    module.def("count_objects", [](const Graph& graph, CountOptions options, const Word& checkpoint,
                                   const RoundRunner& run, const Control& limits) {
        options.checkpoint = checkpoint.value_or("");
        options.executor = subproblem_executor(run);
        return answer(limits, [&](const Control& control) {
            return to_record(count_objects(graph, options, control));
        });
    });
    module.def("count_tours", [](const Graph& graph, bool closed, std::optional<Vertex> start,
                                 std::optional<Vertex> end, bool up_to_symmetry,
                                 const Word& checkpoint, const RoundRunner& run,
                                 const Control& limits) {
        const TourCountOptions options{start, end, up_to_symmetry, checkpoint.value_or(""),
                                       subproblem_executor(run)};
        return answer(limits, [&](const Control& control) {
            return to_record(
                graph, (closed ? count_closed_tours : count_open_tours)(graph, options, control));
        });
    });
    def_task(module, "run_count_task", [](std::string_view task) { return run_count_task(task); });
    bind_count_ranges(module);
}

}  // namespace knightgraph::python
