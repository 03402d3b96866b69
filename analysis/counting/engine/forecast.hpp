// Tells early that a sweep cannot fit in memory.
#pragma once

#include <functional>
#include <string_view>

#include <knightgraph/graph.hpp>

#include "analysis/counting/engine/memory_share.hpp"

namespace knightgraph::counting {

/// Whether two layers of so many states fit in the memory limit.
[[nodiscard]] bool states_fit(double states, const Budget& budget);

/// Throws `TooLargeError` unless they do. `work` names the count.
void require_states(double states, const Budget& budget, std::string_view work,
                    std::string_view remedy);

/// While it lives, it calls `judge` once, when a sweep has shown that it grows: no forecast is
/// believed before. It leaves alone a sweep that is already watched, as a forecast's own are.
class Forecast {
public:
    Forecast(Resources& resources, std::function<void()> judge);
    Forecast(const Forecast&) = delete;
    Forecast& operator=(const Forecast&) = delete;
    Forecast(Forecast&&) = delete;
    Forecast& operator=(Forecast&&) = delete;
    ~Forecast() { resources_->watch = std::move(earlier_); }

private:
    Resources* resources_;
    std::function<void(std::size_t)> earlier_;
};

/// A low estimate of the largest layer for a leaper on a rectangle, and otherwise 0: the states
/// grow by about one factor with each square of width, and `sweep` on narrow boards shows that
/// factor. The estimate is for a board that is `spared` squares narrower.
double states_by_narrower_boards(const Graph& graph, Budget& budget,
                                 const std::function<void(const Graph&, Resources&)>& sweep,
                                 double spared = 0);

}  // namespace knightgraph::counting
