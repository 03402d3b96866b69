// Walks are counted by where they end, a move at a time, on just the squares that they can reach.

#include "analysis/distance/paths/walks.hpp"

#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "src/core/big_arithmetic.hpp"
#include "src/graph/facts.hpp"
#include "src/graph/gluing.hpp"

namespace knightgraph::distances {
namespace {

/// Where each move from a vertex ends. A vertex may come more than once.
using Landings = std::function<std::vector<Vertex>(Vertex)>;

class Walker {
public:
    Walker(Vertex start, Landings landings, double memory_limit, Budget& budget)
        : landings_(std::move(landings)), meter_(budget), memory_limit_(memory_limit) {
        place_of(start);
    }

    /// The number of walks that are one move longer than at the last call.
    BigNumber step() {
        while (moves_.size() < ending_.size()) {
            std::vector<Vertex> targets = landings_(vertices_[moves_.size()]);
            for (Vertex& target : targets) {
                target = place_of(target);
            }
            arcs_ += targets.size();
            require_room(32 * (targets.size() + 1));
            moves_.push_back(std::move(targets));
        }
        require_room(1);
        next_.resize(vertices_.size());
        for (std::size_t place = 0; place < ending_.size(); ++place) {
            if (ending_[place].is_zero()) {
                continue;
            }
            for (const Vertex target : moves_[place]) {
                next_[target] += ending_[place];
            }
            ending_[place] = 0U;
            meter_.check((1 + moves_[place].size()) * (2 + limbs_));
        }
        ending_.swap(next_);
        BigNumber total = 0;
        for (const BigNumber& walks : ending_) {
            total += walks;
        }
        meter_.check(ending_.size());
        limbs_ = total.backend().size();
        return total;
    }

private:
    Vertex place_of(Vertex vertex) {
        const auto [entry, is_new] = places_.emplace(vertex, static_cast<Vertex>(vertices_.size()));
        if (is_new) {
            vertices_.push_back(vertex);
        }
        return entry->second;
    }

    void require_room(std::uint64_t work) {
        // A number's storage grows fourfold at a time, and each place has two.
        const double bytes_per_tally = 256 + 64.0 * static_cast<double>(limbs_);
        if (bytes_per_tally * static_cast<double>(vertices_.size()) +
                4.0 * static_cast<double>(arcs_) >
            memory_limit_) {
            throw StoppedError(StopReason::memory_limit);
        }
        meter_.check(work);
    }

    Landings landings_;
    Meter meter_;
    double memory_limit_;
    std::unordered_map<Vertex, Vertex> places_;
    std::vector<Vertex> vertices_;            ///< By place, in the order in which they were met.
    std::vector<std::vector<Vertex>> moves_;  ///< From place to place.
    std::vector<BigNumber> ending_ = {1};     ///< By place, the walks that end there.
    std::vector<BigNumber> next_;             ///< All zero between steps.
    std::size_t arcs_ = 0;
    std::size_t limbs_ = 1;
};

/// Round a wrap two leaps may end on one square, or a leap where it began. The graph has no edge
/// for that, but a piece that leaps at random stays on the board by it.
Landings leap_landings(const Graph& graph, std::vector<Offset> leaps) {
    return [graph, leaps = std::move(leaps)](Vertex vertex) {
        Offset place(graph.board().dimension());
        graph.board().coordinates_at(graph.cell(vertex), place);
        std::vector<Vertex> targets;
        for (const Offset& leap : leaps) {
            if (const Vertex target = landing(graph, place, leap); target != no_vertex) {
                targets.push_back(target);
            }
        }
        return targets;
    };
}

std::string fraction_text(const BigNumber& numerator, const BigNumber& denominator) {
    const BigNumber common = gcd(numerator, denominator);
    const std::string top = (numerator / common).str();
    return common == denominator ? top : top + "/" + (denominator / common).str();
}

/// Calls `add_row` for each number of moves from 1, where a square has up to `choices` moves.
template <typename AddRow>
void fill_rows(Reach& reach, double choices, Budget& budget, AddRow add_row) {
    const auto rows = static_cast<double>(reach.exactly.size());
    // Three numbers a row, half as long as the last on average, and held again as a record.
    budget.require_memory(rows * (256 + 3 * rows * std::log10(choices + 1)), "the list of walks",
                          "ask for fewer moves");
    reach.walks.emplace_back(1);
    try {
        while (reach.walks.size() < reach.exactly.size()) {
            const std::size_t limbs = 1 + reach.walks.back().to_string().size() / 19;
            budget.check(limbs * limbs);
            add_row();
            budget.report("counting walks", static_cast<double>(reach.walks.size()) / rows);
        }
    } catch (const StoppedError& stopped) {
        reach.stop = stopped.reason();
        reach.exactly.resize(reach.walks.size());
        reach.within.resize(reach.walks.size());
    }
}

}  // namespace

void add_walks(Reach& reach, const Graph& graph, Vertex from, Budget& budget) {
    std::vector<Offset> leaps;
    if (graph.has_piece() && graph.piece().is_leaper()) {
        leaps = graph.piece().leap_vectors(graph.board().dimension());
        reach.stay_probability.emplace_back("1");
    }
    const double share = static_cast<double>(budget.memory_limit()) / 3;
    const Landings neighbors = [&](Vertex vertex) { return graph.neighbors(vertex); };
    Walker on_edges(from, neighbors, share, budget);
    std::optional<Walker> by_leaps;
    if (!leaps.empty() && !facts(graph).flat) {
        by_leaps.emplace(from, leap_landings(graph, leaps), share, budget);
    }
    BigNumber attempts = 1;
    const auto choices = static_cast<double>(graph.degree_bound() + leaps.size());
    fill_rows(reach, choices, budget, [&] {
        const BigNumber walks = on_edges.step();
        if (!leaps.empty()) {
            attempts *= leaps.size();
            reach.stay_probability.push_back(
                fraction_text(by_leaps ? by_leaps->step() : walks, attempts));
        }
        reach.walks.push_back(to_big_integer(walks));
    });
}

void add_walks(Reach& reach, const InfiniteBoard& board, Budget& budget) {
    BigNumber walks = 1;
    fill_rows(reach, static_cast<double>(board.moves().size()), budget, [&] {
        walks *= board.moves().size();
        reach.walks.push_back(to_big_integer(walks));
    });
    reach.stay_probability.assign(reach.walks.size(), "1");
}

}  // namespace knightgraph::distances
