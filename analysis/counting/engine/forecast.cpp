#include "analysis/counting/engine/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/graph/facts.hpp"

namespace knightgraph::counting {
namespace {

// In each of two layers, a key and a count.
constexpr double least_bytes_of_a_state = 32;

}  // namespace

bool states_fit(double states, const Budget& budget) {
    return budget.fits(least_bytes_of_a_state * states);
}

void require_states(double states, const Budget& budget, std::string_view work,
                    std::string_view remedy) {
    if (!states_fit(states, budget)) {
        throw TooLargeError(fmt::format(
            "{} needs {} at the very least, more than the memory limit of {}; {}, or raise {}",
            work, format_bytes(least_bytes_of_a_state * states),
            format_bytes(static_cast<double>(budget.memory_limit())), remedy,
            mention("memory_limit")));
    }
}

Forecast::Forecast(Resources& resources, std::function<void()> judge)
    : resources_(&resources), earlier_(resources.watch) {
    constexpr std::size_t states_to_believe = 1'000'000;
    if (!earlier_) {
        resources.watch = [judge = std::move(judge), done = false](std::size_t states) mutable {
            if (states >= states_to_believe && !std::exchange(done, true)) {
                judge();
            }
        };
    }
}

double states_by_narrower_boards(const Graph& graph, Budget& budget,
                                 const std::function<void(const Graph&, Resources&)>& sweep,
                                 double spared) {
    constexpr std::size_t enough_states = 50'000;
    constexpr double trusted_part = 0.95;
    if (!facts(graph).leaper || !facts(graph).unobstructed || graph.board().dimension() != 2) {
        return 0;
    }
    const auto [width, length] = std::ranges::minmax(graph.board().sizes());
    std::vector<std::size_t> peaks{1, 1};
    double earlier = 0;
    for (Coordinate narrow = 1; narrow + 1 < width; ++narrow) {
        Resources resources(budget);
        std::size_t peak = 1;
        resources.watch = [&](std::size_t states) { peak = std::max(peak, states); };
        sweep(make_graph(Board({narrow, std::min<Coordinate>(length, narrow + 4)}), graph.piece()),
              resources);
        // Over two squares, since odd and even widths differ. The first few grow erratically.
        const std::size_t before = peaks[peaks.size() - 2];
        const double factor = std::sqrt(static_cast<double>(peak) / static_cast<double>(before));
        const double estimate =
            before < 100 ? 0
                         : static_cast<double>(peak) *
                               std::pow(factor, trusted_part * (width - spared - narrow));
        if (peak >= enough_states) {
            // The states leap once where the sweep changes to another order.
            return earlier > 0 ? std::min(earlier, estimate) : estimate;
        }
        earlier = estimate;
        peaks.push_back(peak);
    }
    return 0;
}

}  // namespace knightgraph::counting
