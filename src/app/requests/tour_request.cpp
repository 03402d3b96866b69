#include "src/app/requests/tour_request.hpp"

#include <knightgraph/output.hpp>
#include <knightgraph/random_tour.hpp>
#include <knightgraph/text.hpp>

#include "src/app/requests/request.hpp"

namespace knightgraph::requests {

TourExistence decide_tour(const Graph& graph, const TourOptions& options, const Control& control) {
    if (graph.has_piece() && !options.symmetric) {
        const auto square = [&](std::optional<Vertex> vertex) {
            return vertex ? std::optional(graph.square(*vertex)) : std::nullopt;
        };
        return tour_exists(
            graph.board(), graph.piece(),
            {options.closed, square(options.start), square(options.end), options.seed, true},
            control);
    }
    const Tour tour = find_tour(graph, options, control);
    TourExistence existence;
    existence.exists = tour.exists;
    existence.reason = tour.reason;
    existence.closed = options.closed && tour.closed;
    existence.stop = tour.stop;
    existence.obstacle = tour.obstacle;
    return existence;
}

Tour answer_tour(const Graph& graph, TourOptions options, bool random,
                 const std::optional<std::string>& formula_path, const Control& control) {
    std::optional<FileOutput> file;
    if (formula_path) {
        file.emplace(*formula_path, control);
        options.keep_formula = true;
    }
    Tour tour = (random ? random_tour : find_tour)(graph, options, control);
    if (file && tour.obstacle && !tour.obstacle->formula.empty()) {
        *file << tour.obstacle->formula;
        file->commit();
    } else if (file) {
        warn(control, "did not write " + quote(*formula_path) +
                          ": there is a formula only where the SAT solver finds no tour");
    }
    return tour;
}

}  // namespace knightgraph::requests
