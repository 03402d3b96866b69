#include "analysis/distance/eccentricity/hard_cases.hpp"

#include <algorithm>

#include "src/graph/facts.hpp"

namespace knightgraph::eccentricity {

double Forecast::searches_left(std::size_t searches_made, std::size_t candidates) {
    constexpr std::size_t sample = 24;
    if (searches_before_ > 0 && searches_made < searches_before_ + sample) {
        return 0;
    }
    double left = 0;
    if (searches_before_ > 0) {
        const std::size_t struck_off = std::max<std::size_t>(candidates_before_ - candidates, 1);
        left = static_cast<double>(candidates * (searches_made - searches_before_)) /
               static_cast<double>(struck_off);
    }
    searches_before_ = searches_made;
    candidates_before_ = candidates;
    return left;
}

std::optional<std::vector<Candidate>> candidates_in_line_with_holes(
    const Graph& graph, const std::vector<Candidate>& candidates) {
    if (!facts(graph).rider) {
        return std::nullopt;
    }
    const Board& board = graph.board();
    const auto& rides = graph.piece().rides();
    if (board.dimension() != 2 || std::find(rides.begin(), rides.end(), Offset{1}) == rides.end()) {
        return std::nullopt;
    }
    const auto columns = static_cast<Cell>(board.columns());
    std::vector<bool> ranks(static_cast<std::size_t>(board.rows()));
    std::vector<bool> files(columns);
    for (const Cell hole : board.holes()) {
        ranks[hole / columns] = files[hole % columns] = true;
    }
    std::vector<Candidate> kept = candidates;
    std::erase_if(kept, [&](const Candidate& each) {
        const Cell cell = graph.cell(each.vertex);
        return !ranks[cell / columns] && !files[cell % columns];
    });
    return 2 * kept.size() > candidates.size() ? std::nullopt : std::optional(std::move(kept));
}

}  // namespace knightgraph::eccentricity
