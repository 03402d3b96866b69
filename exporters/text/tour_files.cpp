#include <knightgraph/tour_files.hpp>

#include <unordered_map>

#include <fmt/format.h>

#include <knightgraph/diagram.hpp>
#include <knightgraph/text.hpp>

#include "src/core/io/npy.hpp"
#include "src/core/limits/budget.hpp"
#include "src/core/text/escape.hpp"

namespace knightgraph {
namespace {

using Coordinates = std::vector<Coordinate>;

/// The tour, else the partial path, else nothing: as squares, or without a board as ids.
struct AnswerPath {
    explicit AnswerPath(const Record& answer) {
        for (const char* key : {"partial", "tour"}) {
            if (const auto* listed = answer.at(key).get_if<SquareList>()) {
                squares = *listed;
                size = listed->size;
            } else if (const auto* named = answer.at(key).get_if<List>()) {
                ids = named;
                size = named->size();
            }
        }
    }

    [[nodiscard]] std::string name_at(std::size_t index) const {
        if (ids != nullptr) {
            return (*ids)[index].get<std::string>();
        }
        Coordinates coordinates(squares.dimension);
        squares.get(index, coordinates);
        return Square(coordinates).name();
    }

    [[nodiscard]] std::string ends() const {
        return on_one_line(fmt::format("from {} to {}", name_at(0), name_at(size - 1)));
    }

    SquareList squares;
    const List* ids = nullptr;
    std::size_t size = 0;
};

std::string verdict_of(const Record& answer) {
    const bool* exists = answer.at("exists").get_if<bool>();
    if (exists == nullptr) {
        return "undecided";
    }
    if (!*exists) {
        return "no such tour exists";
    }
    return answer.at("closed").get<bool>() ? "a closed tour exists" : "a tour exists";
}

std::string describe_partial(const Record& answer, const AnswerPath& path) {
    const std::string extent = (path.ids != nullptr ? counted(path.size, "vertex", "vertices")
                                                    : counted(path.size, "square")) +
                               ", " + path.ends();
    const Value* bound = answer.find("upper_bound");
    if (bound == nullptr) {
        return fmt::format("partial path: {}\n", extent);
    }
    return answer.at("optimal").get<bool>()
               ? fmt::format("longest path: {} (proven)\n", extent)
               : fmt::format("longest path found: {} (unproven: none has more than {})\n", extent,
                             bound->get<std::int64_t>());
}

std::string describe_cycle(const Record& answer) {
    const Value* value = answer.find("longest_cycle");
    if (value == nullptr) {
        return "";
    }
    const auto& cycle = value->get<Record>();
    const auto size = static_cast<std::uint64_t>(cycle.at("size").get<std::int64_t>());
    const bool on_board = cycle.at("squares").get_if<SquareList>() != nullptr;
    const std::string extent =
        size == 0 ? "none" : fmt::format("{} {}", size, on_board ? "squares" : "vertices");
    return cycle.at("optimal").get<bool>()
               ? fmt::format("longest cycle: {} (proven)\n", extent)
               : fmt::format("longest cycle found: {} (unproven: none has more than {})\n", extent,
                             cycle.at("upper_bound").get<std::int64_t>());
}

/// The answer with the longest cycle, if one was found, in place of the path.
Record showing_cycle(Record answer) {
    const Value* cycle = answer.find("longest_cycle");
    if (cycle != nullptr && !cycle->get<Record>().at("squares").is_null()) {
        answer.set("partial", Value(cycle->get<Record>().at("squares")));
    }
    return answer;
}

/// Writes one path in any format. Without a graph, it lies on the infinite board.
class PathWriter {
public:
    PathWriter(Output& output, const Graph* graph, const Record& answer, const Control& control)
        : output_(output), graph_(graph), path_(AnswerPath(answer).squares), budget_(control) {}

    void write_csv() {
        output_ << (graph_ != nullptr ? "step,square" : "step");
        for (std::size_t axis = 0; axis < (graph_ != nullptr ? graph_->board().dimension() : 2);
             ++axis) {
            output_ << ',' << axis_name(axis);
        }
        output_ << '\n';
        for_each_square([&](std::size_t index, const Coordinates& square) {
            output_ << index + 1;
            if (graph_ != nullptr) {
                output_ << ',' << Square(square).name();
            }
            for (const Coordinate coordinate : square) {
                output_ << ',' << coordinate;
            }
            output_ << '\n';
        });
    }

    void write_npy() {
        std::vector<std::uint64_t> shape{path_.size};
        shape.resize(graph_ != nullptr ? 1 : 2, 2);
        output_ << npy_header("<i8", shape);
        for_each_square([&](std::size_t /*index*/, const Coordinates& square) {
            const Coordinate number = graph_ != nullptr ? vertex_at(square) : 0;
            write_raw(output_, graph_ != nullptr ? std::span(&number, 1) : std::span(square));
        });
    }

    void write_numbered_board() {
        if (path_.size == 0) {
            return;
        }
        budget_.require_memory(2.0 * sizeof(Vertex) * graph_->vertex_count(), "numbering the board",
                               "write JSON, CSV or .npy");
        std::vector<Vertex> steps(graph_->vertex_count());
        for_each_square([&](std::size_t index, const Coordinates& square) {
            steps[vertex_at(square)] = static_cast<Vertex>(index + 1);
        });
        output_ << '\n';
        write_diagram(
            output_, *graph_,
            [&](Vertex vertex) { return steps[vertex] == 0 ? "." : std::to_string(steps[vertex]); },
            budget_.remaining());
        output_ << '\n';
    }

    /// Marks the squares of the obstacle, on a board that is small enough to look at.
    void write_obstacle(const Record& answer) {
        constexpr Cell most_cells = 2500;
        const Value* value = answer.find("obstacle");
        const Record* obstacle = value != nullptr ? value->get_if<Record>() : nullptr;
        const auto* squares =
            obstacle != nullptr ? obstacle->at("squares").get_if<SquareList>() : nullptr;
        if (path_.size > 0 || squares == nullptr || squares->size == 0 ||
            graph_->board().cell_count() > most_cells) {
            return;
        }
        std::vector<Vertex> marked;
        Coordinates square(squares->dimension);
        for (std::size_t index = 0; index < squares->size; ++index) {
            squares->get(index, square);
            marked.push_back(vertex_at(square));
        }
        output_ << '\n';
        write_diagram(output_, *graph_, marked, 'x', budget_.remaining());
    }

    void write_names() {
        constexpr std::size_t per_line = 16;
        for_each_square([&](std::size_t index, const Coordinates& square) {
            output_ << (graph_ != nullptr ? Square(square).name() : Square(square).to_string())
                    << ((index + 1) % per_line == 0 || index + 1 == path_.size ? '\n' : ' ');
        });
    }

private:
    template <typename Visit>
    void for_each_square(const Visit& visit) {
        constexpr std::uint64_t work_per_square = 16;
        Meter meter(budget_);
        Coordinates square(path_.dimension);
        for (std::size_t index = 0; index < path_.size; ++index) {
            meter.check(work_per_square);
            path_.get(index, square);
            visit(index, square);
        }
    }

    [[nodiscard]] Vertex vertex_at(const Coordinates& square) const {
        const std::vector<Coordinate>& sizes = graph_->board().sizes();
        bool inside = square.size() == sizes.size();
        Cell cell = 0;
        for (std::size_t axis = 0; axis < sizes.size() && inside; ++axis) {
            inside = square[axis] >= 0 && square[axis] < sizes[axis];
            cell = cell * static_cast<Cell>(sizes[axis]) + static_cast<Cell>(square[axis]);
        }
        const Vertex vertex = inside ? graph_->vertex_at(cell) : no_vertex;
        return vertex != no_vertex ? vertex
                                   : graph_->vertex(Square(square));  // Throws, naming the fault.
    }

    Output& output_;
    const Graph* graph_;
    SquareList path_;
    Budget budget_;
};

/// A path of vertices that are no squares, in any format but JSON.
void write_ids(Output& output, const Graph& graph, const Record& answer, TourFormat format,
               const Control& control) {
    const Record shown = format == TourFormat::text ? showing_cycle(answer) : answer;
    const AnswerPath path(shown);
    Budget budget(control);
    Meter meter(budget);
    std::unordered_map<std::string, std::int64_t> numbers;
    if (format == TourFormat::npy) {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            numbers.emplace(graph.id(vertex), vertex);
        }
        output << npy_header("<i8", {path.size});
    } else {
        output << (format == TourFormat::csv ? "step,id\n" : tour_summary(answer));
    }
    for (std::size_t index = 0; index < path.size; ++index) {
        meter.check(16);
        const std::string id = path.name_at(index);
        if (format == TourFormat::npy) {
            const auto found = numbers.find(id);
            const std::int64_t number =
                found != numbers.end() ? found->second : graph.parse_vertex(id);
            write_raw(output, std::span(&number, 1));
        } else if (format == TourFormat::csv) {
            output << index + 1 << ',' << csv_field(id) << '\n';
        } else {
            output << on_one_line(id) << '\n';
        }
    }
}

void write_data(Output& output, const Graph* graph, Record header, const Record& answer,
                TourFormat format, const Control& control) {
    if (format == TourFormat::json) {
        write_json(output, header.merge(answer), control);
        output << '\n';
    } else if (format == TourFormat::csv) {
        PathWriter(output, graph, answer, control).write_csv();
    } else {
        PathWriter(output, graph, answer, control).write_npy();
    }
}

}  // namespace

std::vector<std::string> tour_format_names() { return {"txt", "json", "csv", "npy"}; }

TourFormat parse_tour_format(std::string_view text) {
    return static_cast<TourFormat>(choose(text, tour_format_names(), "tour format"));
}

std::string tour_summary(const Record& answer) {
    const AnswerPath path(answer);
    if (!answer.at("tour").is_null()) {
        const Value* uniform = answer.find("uniform");
        const std::string_view drawn = uniform == nullptr ? "" : ", drawn at random";
        return fmt::format("{} tour {}{}{}\n", answer.at("closed").get<bool>() ? "closed" : "open",
                           path.ends(), drawn,
                           uniform != nullptr && !uniform->get<bool>() ? " (not uniformly)" : "");
    }
    return fmt::format("{}: {}\n{}", verdict_of(answer), answer.at("reason").get<std::string>(),
                       path.size > 0 ? describe_partial(answer, path) : "") +
           describe_cycle(answer);
}

void write_tour(Output& output, const Graph& graph, const Record& answer,
                const TourFileOptions& options, const Control& control) {
    if (!graph.has_board() && options.format != TourFormat::json) {
        write_ids(output, graph, answer, options.format, control);
        return;
    }
    if (options.format != TourFormat::text) {
        write_data(output, &graph, header_record(graph), answer, options.format, control);
        return;
    }
    output << tour_summary(answer);
    PathWriter writer(output, &graph, showing_cycle(answer), control);
    writer.write_obstacle(answer);
    writer.write_numbered_board();
    writer.write_names();
}

void write_tour(Output& output, const InfiniteBoard& board, const Record& answer,
                const TourFileOptions& options, const Control& control) {
    if (options.format != TourFormat::text) {
        write_data(output, nullptr, header_record(board), answer, options.format, control);
        return;
    }
    output << verdict_of(answer) << ": " << answer.at("reason").get<std::string>() << '\n';
    PathWriter(output, nullptr, answer, control).write_names();
}

}  // namespace knightgraph
