// Without its holes a wrapped board looks the same from all squares that differ by a slide, so one
// search serves them all, and it is the holes that move. They can only delay that search. A square
// is late at time t if the whole board's search has reached it by then and the holed board's has
// not. It can fall late only if a hole takes one of its moves, or if a neighbour is late, so those
// few squares are all that need be followed.
//
// Along a thin board a delay may run on for ever. But away from the holes the late squares of one
// moment decide those of the next, so long stretches of that are remembered and skipped.

#include "analysis/distance/eccentricity/detours.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "src/core/compressed_rows.hpp"
#include "src/graph/degree_counts.hpp"
#include "src/graph/gluing.hpp"
#include "src/graph/move_rules.hpp"

namespace knightgraph::eccentricity {
namespace {

/// The slide that takes the cell to coordinate 0 on every axis along which the board slides.
Symmetry slide_home(const Board& board, Cell cell) {
    Position position;
    board.coordinates_at(cell, position);
    Symmetry slide{.mirror = std::vector<bool>(board.dimension())};
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        const Coordinate size = board.sizes()[axis];
        slide.axis.push_back(axis);
        slide.shift.push_back(slides_freely(board, axis) ? (size - position[axis]) % size : 0);
    }
    return slide;
}

/// Works on the whole board, whose vertices are cells, with the source slid home.
class Detours {
public:
    /// For sources in the component that `component` has covered.
    Detours(const Graph& graph, const Search& component, Budget& budget)
        : graph_(graph),
          whole_(make_graph(graph.board().without_holes(), graph.piece(), {Storage::implicit})),
          search_(make_search(whole_, budget)),
          meter_(budget),
          most_work_(component.reached() / 4 + 64),
          levels_(whole_.vertex_count()) {
        search_->run(static_cast<Vertex>(graph.cell(component.farthest())));
        search_->for_each_reached([&](Vertex cell, std::uint32_t /*level*/) {
            const Vertex vertex = graph.vertex_at(cell);
            if (vertex == no_vertex || component.distance(vertex) == unreached) {
                missing_.push_back(cell);
            }
            meter_.check(4);
        });
        const std::vector<bool> obstructed = obstructed_vertices(graph, meter_);
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            if (obstructed[vertex] && component.distance(vertex) != unreached) {
                obstructed_.push_back(vertex);
                moves_left_.add(graph.neighbors(vertex));
                moves_left_.close();
                meter_.check(graph.degree_bound());
            }
        }
    }

    /// Empty if the holes delay so many squares that a search is faster.
    std::optional<std::uint32_t> eccentricity(Vertex source) {
        slide_ = slide_home(whole_.board(), graph_.cell(source));
        if (const Vertex home = slid(graph_.cell(source)); home != home_) {
            home_ = home;
            search_->run(home);
            search_->write_distances(levels_);
            forget();
        }
        std::uint32_t depth = search_->depth();
        work_left_ = most_work_;
        while (work_left_ >= 0 && is_missing(depth)) {
            --depth;
        }
        const std::uint32_t last = last_late_arrival();
        return work_left_ < 0 ? std::nullopt : std::optional(std::max(depth, last));
    }

private:
    /// A square that the holes have robbed of a move.
    struct Robbed {
        std::uint32_t level;
        Vertex square;
        std::uint32_t row;  ///< In `moves_left_`.
        friend auto operator<=>(const Robbed&, const Robbed&) = default;
    };

    struct Delay {
        std::uint32_t time = 0;
        std::vector<Vertex> late = {};  ///< Ascending.
        friend bool operator<(const Delay& a, const Delay& b) {
            return a.time != b.time ? a.time < b.time : a.late < b.late;
        }
    };

    [[nodiscard]] Vertex slid(Cell cell) const {
        return static_cast<Vertex>(image(slide_, whole_.board(), cell));
    }

    /// Whether the source's component has no square of this layer.
    [[nodiscard]] bool is_missing(std::uint32_t level) {
        work_left_ -= std::ssize(missing_) / 4;
        meter_.check(8 * missing_.size());
        return std::ranges::count_if(missing_, [&](Vertex cell) {
                   return levels_[slid(cell)] == level;
               }) == search_->layer_sizes()[level];
    }

    void forget() {
        skips_.clear();
        remembered_ = 0;
    }

    /// The first robbed square that comes at or after this level and square.
    [[nodiscard]] auto robbed_from(std::uint32_t level, Vertex square = 0) const {
        return std::ranges::lower_bound(robbed_, Robbed{level, square, 0});
    }

    [[nodiscard]] const Robbed* find_robbed(Vertex square) const {
        const auto found = robbed_from(levels_[square], square);
        return found != robbed_.end() && found->square == square ? &*found : nullptr;
    }

    /// Whether `test` holds for a square that the holes let this one move to.
    template <typename Test>
    bool any_move(Vertex square, Test test) {
        --work_left_;
        meter_.check(4 * whole_.degree_bound());
        if (const Robbed* robbed = find_robbed(square)) {
            return std::ranges::any_of(moves_left_[robbed->row], [&](Vertex vertex) {
                return test(slid(graph_.cell(vertex)));
            });
        }
        return std::ranges::any_of(whole_moves_(square), test);
    }

    void step(Delay& delay) {
        const std::uint32_t now = ++delay.time;
        doubtful_ = delay.late;
        for (const Vertex square : delay.late) {
            any_move(square, [&](Vertex next) {
                if (levels_[next] == now) {
                    doubtful_.push_back(next);
                }
                return false;
            });
        }
        for (auto robbed = robbed_from(now); robbed != robbed_.end() && robbed->level == now;
             ++robbed) {
            doubtful_.push_back(robbed->square);
        }
        std::ranges::sort(doubtful_);
        doubtful_.erase(std::unique(doubtful_.begin(), doubtful_.end()), doubtful_.end());
        std::erase_if(doubtful_, [&](Vertex square) {
            return any_move(square, [&](Vertex from) {
                return levels_[from] < now && !std::ranges::binary_search(delay.late, from);
            });
        });
        delay.late.swap(doubtful_);
    }

    /// Takes `steps` steps that meet no robbed square, or fewer if nothing is late any more.
    /// They are the largest power of two that divides the time, or less.
    void skip(Delay& delay, std::uint32_t steps) {
        if (steps == 1) {
            step(delay);
            return;
        }
        std::pair key(steps, delay);
        if (const auto known = skips_.find(key); known != skips_.end()) {
            delay = known->second;
            return;
        }
        for (int half = 0; half < 2 && !delay.late.empty() && work_left_ >= 0; ++half) {
            skip(delay, steps / 2);
        }
        if (work_left_ >= 0) {
            constexpr std::size_t words_of_an_entry = 40;
            remembered_ += words_of_an_entry + key.second.late.size() + delay.late.size();
            skips_.emplace(std::move(key), delay);
        }
        if (remembered_ > 8 * levels_.size()) {
            forget();
        }
    }

    /// When the last late square is reached; no later than the depth if none is ever late.
    std::uint32_t last_late_arrival() {
        robbed_.clear();
        for (std::uint32_t row = 0; row < obstructed_.size(); ++row) {
            const Vertex square = slid(graph_.cell(obstructed_[row]));
            robbed_.push_back({levels_[square], square, row});
        }
        std::ranges::sort(robbed_);
        Delay delay;
        while (work_left_ >= 0) {
            const auto next = robbed_from(delay.time + 1);
            const std::uint32_t next_level = next == robbed_.end() ? unreached : next->level;
            if (delay.late.empty()) {
                if (next_level == unreached) {
                    break;
                }
                delay.time = next_level - 1;
            }
            const std::uint32_t clear = next_level - 1 - delay.time;
            if (clear == 0 || std::ranges::any_of(delay.late, [&](Vertex square) {
                    return find_robbed(square) != nullptr;
                })) {
                step(delay);
            } else {
                skip(delay, std::min(std::bit_floor(clear), 1U << std::countr_zero(delay.time)));
            }
        }
        return delay.time;
    }

    const Graph& graph_;
    Graph whole_;
    std::unique_ptr<Search> search_;
    Meter meter_;
    NeighborCursor whole_moves_{whole_};
    std::int64_t most_work_;
    std::vector<Vertex> missing_;     ///< The holes, and the cells that they cut off.
    std::vector<Vertex> obstructed_;  ///< The robbed squares as vertices of the graph.
    CompressedRows moves_left_;       ///< Their neighbours in the graph.

    Vertex home_ = no_vertex;
    std::vector<std::uint32_t> levels_;  ///< The distances from home on the whole board.
    std::map<std::pair<std::uint32_t, Delay>, Delay> skips_;
    std::size_t remembered_ = 0;

    Symmetry slide_;
    std::vector<Robbed> robbed_;  ///< Ascending.
    std::vector<Vertex> doubtful_;
    std::int64_t work_left_ = 0;
};

}  // namespace

double slide_count(const Graph& graph) {
    double slides = 1;
    for (std::size_t axis = 0; graph.has_piece() && axis < graph.board().dimension(); ++axis) {
        if (slides_freely(graph.board(), axis)) {
            slides *= static_cast<double>(graph.board().sizes()[axis]);
        }
    }
    return slides;
}

void find_by_detours(const Graph& graph, Search& search, std::span<Candidate> candidates,
                     Budget& budget) {
    Meter meter(budget);
    std::vector<std::pair<Cell, Vertex>> by_home;
    for (const Candidate& candidate : candidates) {
        const Cell cell = graph.cell(candidate.vertex);
        by_home.emplace_back(image(slide_home(graph.board(), cell), graph.board(), cell),
                             candidate.vertex);
        meter.check(32);
    }
    std::ranges::sort(by_home);
    Detours detours(graph, search, budget);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Vertex source = by_home[index].second;
        std::optional<std::uint32_t> depth = detours.eccentricity(source);
        if (!depth) {
            search.run(source);
            depth = search.depth();
        }
        candidates[index] = {source, *depth, *depth};
        budget.report("eccentricities",
                      static_cast<double>(index) / static_cast<double>(candidates.size()));
    }
}

}  // namespace knightgraph::eccentricity
