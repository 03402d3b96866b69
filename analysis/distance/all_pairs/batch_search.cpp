// Every vertex holds one bit for each source of a batch, set once that source has reached it. A
// step gives a vertex the bits of its neighbours. Only the neighbours of vertices that have just
// changed can change, and sources that lie close together arrive within a few steps of each other,
// so each vertex is handled a few times for hundreds of sources. A rider's line holds the bits of
// all its squares, so a step costs a square as much as it has lines, whatever their lengths.

#include "analysis/distance/all_pairs/batch_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <knightgraph/structure.hpp>

#include "src/core/vectorize.hpp"
#include "src/graph/graph_data.hpp"
#include "src/graph/lines.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph::distances {
namespace {

using Lanes = BatchSearch::Lanes;
using State = BatchSearch::State;
using Vector = std::uint64_t __attribute__((vector_size(sizeof(Lanes)), may_alias));

constexpr std::size_t words = BatchSearch::words;
constexpr std::size_t word_bits = BatchSearch::word_bits;

/// Lists the neighbours of the frontier, each once, and returns their number. Where lines make them
/// many, it lists every square instead, which is cheaper and keeps the memory in order.
std::size_t list_candidates(const CompactGraph& graph, State& state, std::size_t frontier_size,
                            std::uint32_t distance) {
    std::uint32_t* const listed = state.listed.data();
    Vertex* const candidates = state.candidates.data();
    const Vertex squares = state.squares;
    std::size_t count = 0;
    const auto is_new = [&](Vertex vertex) {
        if (listed[vertex] == distance) {
            return false;
        }
        if (listed[vertex] == 0) {
            state.visited.push_back(vertex);
        }
        listed[vertex] = distance;
        return true;
    };
    const auto list_line = [&](Vertex line) {
        for (const Vertex square : graph.neighbors(line)) {
            if (is_new(square)) {
                candidates[count++] = square;
            }
        }
    };
    for (const Vertex vertex : std::span(state.frontier).first(frontier_size)) {
        for (const Vertex neighbor : graph.neighbors(vertex)) {
            if (!is_new(neighbor)) {
                continue;
            }
            if (neighbor < squares) {
                candidates[count++] = neighbor;
            } else if (count + frontier_size <= state.within.size() / 4) {
                list_line(neighbor);
            } else {
                state.visited_all = true;
                std::ranges::copy(state.within, candidates);
                return state.within.size();
            }
        }
    }
    return count;
}

/// Gives the lines through each square of the frontier the sources that have just reached it.
void pass_to_lines(const CompactGraph& graph, State& state, std::size_t frontier_size) {
    vectorized([&](auto /*width*/) {
        auto* const seen = reinterpret_cast<Vector*>(state.seen.data());
        const auto* const fresh = reinterpret_cast<const Vector*>(state.fresh.data());
        const Vertex* const frontier = state.frontier.data();
        const Vertex squares = state.squares;
        for (std::size_t place = 0; place < frontier_size; ++place) {
            const auto links = graph.neighbors(frontier[place]);
            const Vector sources = fresh[place];
            for (auto link = links.rbegin(); link != links.rend() && *link >= squares; ++link) {
                seen[*link] |= sources;
            }
        }
    });
}

/// Finds the sources that are new to each candidate, and returns the size of the new frontier.
std::size_t gather(const CompactGraph& graph, State& state, std::size_t candidate_count) {
    return vectorized([&](auto /*width*/) {
        const auto* const seen = reinterpret_cast<const Vector*>(state.seen.data());
        auto* const fresh = reinterpret_cast<Vector*>(state.fresh.data());
        Vertex* const frontier = state.frontier.data();
        std::size_t count = 0;
        for (const Vertex vertex : std::span(state.candidates).first(candidate_count)) {
            Vector arrived{};
            for (const Vertex neighbor : graph.neighbors(vertex)) {
                arrived |= seen[neighbor];
            }
            arrived &= ~seen[vertex];
            fresh[count] = arrived;
            frontier[count] = vertex;
            std::uint64_t any = 0;
            for (std::size_t word = 0; word < words; ++word) {
                any |= arrived[word];
            }
            count += any != 0 ? 1 : 0;
        }
        return count;
    });
}

/// Marks the new arrivals as seen, and returns their weight.
std::uint64_t settle(State& state, std::size_t frontier_size, std::uint32_t distance,
                     std::span<Wide> by_vertex) {
    return vectorized([&](auto /*width*/) {
        auto* const seen = reinterpret_cast<Vector*>(state.seen.data());
        const auto weights = state.weights;
        Vector arrivals{};
        std::uint64_t total = 0;
        for (std::size_t place = 0; place < frontier_size; ++place) {
            const Lanes& fresh = state.fresh[place];
            const Vertex vertex = state.frontier[place];
            std::uint64_t weight = 0;
            for (std::size_t word = 0; word < words; ++word) {
                weight +=
                    weights[word] * static_cast<std::uint64_t>(std::popcount(fresh.word[word]));
            }
            seen[vertex] |= reinterpret_cast<const Vector&>(fresh);
            arrivals |= reinterpret_cast<const Vector&>(fresh);
            total += weight;
            if (!by_vertex.empty()) {
                by_vertex[vertex] += Wide{weight} * distance;
            }
        }
        reinterpret_cast<Vector&>(state.arrivals.back()) = arrivals;
        return total;
    });
}

/// The lane of a source, given that of the one before it. A new weight begins a new word.
std::size_t lane_after(std::size_t lane, std::span<const Source> batch, std::size_t index) {
    if (index == 0) {
        return 0;
    }
    return batch[index].weight == batch[index - 1].weight ? lane + 1
                                                          : (lane / word_bits + 1) * word_bits;
}

/// Orders the sources by weight, and tells whether they fit the words of one batch.
bool arrange(std::span<Source> sources) {
    if (sources.size() > words * word_bits) {
        return false;
    }
    std::sort(sources.begin(), sources.end(), [](const Source& first, const Source& second) {
        return first.weight < second.weight;
    });
    std::size_t lane = 0;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        lane = lane_after(lane, sources, index);
    }
    return lane < words * word_bits;
}

/// By axis, a coordinate for each vertex: its square's, or else its distance from a landmark.
using Axes = std::vector<std::vector<std::uint32_t>>;

Axes square_axes(const Graph& graph) {
    Axes axes(graph.board().dimension(), std::vector<std::uint32_t>(graph.vertex_count()));
    Offset square(axes.size());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        graph.board().coordinates_at(graph.cell(vertex), square);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            axes[axis][vertex] = static_cast<std::uint32_t>(square[axis]);
        }
    }
    return axes;
}

/// Each landmark is as far as can be from those before it.
Axes landmark_axes(const Graph& graph, Budget& budget) {
    constexpr std::size_t landmarks = 4;
    Axes axes(landmarks, std::vector<std::uint32_t>(graph.vertex_count()));
    std::vector<std::uint32_t> nearest(graph.vertex_count(), unreached);
    const auto search = make_search(graph, budget);
    std::uint32_t offset = 0;  // Keeps the components apart.
    for_each_component(graph, *search, [&](Vertex /*first*/) {
        Vertex landmark = search->farthest();
        for (std::vector<std::uint32_t>& axis : axes) {
            search->run(landmark);
            search->for_each_reached([&](Vertex vertex, std::uint32_t level) {
                axis[vertex] = offset + level;
                nearest[vertex] = std::min(nearest[vertex], level);
                landmark = nearest[vertex] > nearest[landmark] ? vertex : landmark;
            });
        }
        offset += search->reached();
    });
    return axes;
}

const std::vector<std::uint32_t>& longest_axis(const Axes& axes, std::span<const Source> sources) {
    return *std::ranges::max_element(axes, {}, [&](const std::vector<std::uint32_t>& axis) {
        const auto [low, high] = std::ranges::minmax(
            sources, {}, [&](const Source& source) { return axis[source.vertex]; });
        return axis[high.vertex] - axis[low.vertex];
    });
}

/// Cuts the sources across their longest axis until each part fits a batch.
void split(const Axes& axes, std::span<Source> sources,
           std::vector<std::span<const Source>>& batches, Meter& meter) {
    meter.check(16 * sources.size());
    if (arrange(sources)) {
        if (!sources.empty()) {
            batches.emplace_back(sources);
        }
        return;
    }
    // One word is kept for sources of a second weight.
    const std::size_t parts =
        std::max<std::size_t>(2, sources.size() / ((words - 1) * word_bits) + 1);
    const std::size_t middle = sources.size() * (parts / 2) / parts;
    const std::vector<std::uint32_t>& axis = longest_axis(axes, sources);
    std::nth_element(sources.begin(), sources.begin() + static_cast<std::ptrdiff_t>(middle),
                     sources.end(), [&](const Source& first, const Source& second) {
                         return axis[first.vertex] < axis[second.vertex];
                     });
    split(axes, sources.first(middle), batches, meter);
    split(axes, sources.subspan(middle), batches, meter);
}

}  // namespace

CompactGraph make_links(const Graph& graph, Budget& budget) {
    if (!graph.has_piece() || graph.piece().is_leaper()) {
        return {graph, budget};
    }
    Meter meter(budget);
    const Vertex squares = graph.vertex_count();
    const CompressedRows lines = stored_lines(graph, meter);
    const CompressedRows lines_through = lines.transposed(squares);
    CompactGraph links;
    for (Vertex square = 0; square < squares; ++square) {
        detail::with_rules(graph, [&](const auto& rules) {
            rules.for_each_leap(graph.cell(square), [&](Cell cell) {
                if (const Vertex target = graph.vertex_at(cell); target != no_vertex) {
                    links.add_neighbor(target);
                }
            });
            meter.check(rules.leaps().size() + rules.rides().size() + 1);
        });
        for (const std::uint32_t line : lines_through[square]) {
            links.add_neighbor(squares + line);
        }
        links.finish_vertex();
    }
    for (std::uint32_t line = 0; line < lines.size(); ++line) {
        links.add_vertex(lines[line]);
    }
    return links;
}

double links_per_vertex(const Graph& graph) {
    if (!graph.has_piece()) {
        return mean_degree_bound(graph);
    }
    // A square is linked to each of its lines, and the line to it.
    return static_cast<double>(detail::with_rules(
        graph, [](const auto& rules) { return rules.leaps().size() + rules.rides().size(); }));
}

std::vector<std::span<const Source>> make_batches(const Graph& graph, std::span<Source> sources,
                                                  Budget& budget) {
    // In a bipartite graph, the sources of one side reach a vertex only every other step.
    const Bipartition sides = bipartition(graph, {}, budget.remaining());
    const auto light = std::partition(sources.begin(), sources.end(), [&](const Source& source) {
        return !sides.bipartite || sides.side[source.vertex] == 0;
    });
    const Axes axes = graph.has_board() ? square_axes(graph) : landmark_axes(graph, budget);
    Meter meter(budget);
    std::vector<std::span<const Source>> batches;
    split(axes, {sources.begin(), light}, batches, meter);
    split(axes, {light, sources.end()}, batches, meter);
    return batches;
}

double BatchSearch::shared_bytes(const Graph& graph) {
    const bool rides = graph.has_piece() && !graph.piece().is_leaper();
    return graph.vertex_count() * (12 + (rides ? 16 : 4) * links_per_vertex(graph));
}

BatchSearch::BatchSearch(const CompactGraph& links, Vertex squares, std::span<const Vertex> within,
                         Budget& budget)
    : graph_(&links), meter_(budget) {
    state_.squares = squares;
    state_.within = within;
    state_.seen.resize(links.vertex_count());
    state_.listed.resize(links.vertex_count());
    state_.fresh.resize(words * word_bits);
    state_.frontier.resize(squares);
    state_.candidates.resize(squares);
}

void BatchSearch::start(std::span<const Source> batch) {
    if (std::exchange(state_.visited_all, false)) {
        std::ranges::fill(state_.seen, Lanes{});
        std::ranges::fill(state_.listed, 0);
    }
    for (const Vertex vertex : state_.visited) {
        state_.seen[vertex] = {};
        state_.listed[vertex] = 0;
    }
    state_.visited.clear();
    state_.arrivals.clear();
    std::size_t lane = 0;
    for (std::size_t index = 0; index < batch.size(); ++index) {
        lane = lane_after(lane, batch, index);
        state_.weights[lane / word_bits] = batch[index].weight;
        state_.seen[batch[index].vertex].word[lane / word_bits] = std::uint64_t{1}
                                                                  << (lane % word_bits);
        state_.fresh[index] = state_.seen[batch[index].vertex];
        state_.frontier[index] = batch[index].vertex;
        state_.visited.push_back(batch[index].vertex);
    }
}

void BatchSearch::run(std::span<const Source> batch, Tally& tally) {
    start(batch);
    std::uint64_t pairs_left = 0;
    for (const Source& source : batch) {
        pairs_left += std::uint64_t{source.weight} * (state_.within.size() - 1);
    }
    std::size_t frontier_size = batch.size();
    for (std::uint32_t distance = 1; pairs_left > 0; ++distance) {
        if (graph_->vertex_count() > state_.squares) {
            pass_to_lines(*graph_, state_, frontier_size);
        }
        const std::size_t candidates = list_candidates(*graph_, state_, frontier_size, distance);
        meter_.check(8 * candidates + 1);
        state_.fresh.resize(std::max(state_.fresh.size(), candidates));
        frontier_size = gather(*graph_, state_, candidates);
        if (frontier_size == 0) {
            return;
        }
        state_.arrivals.emplace_back();
        const std::uint64_t pairs = settle(state_, frontier_size, distance, tally.by_vertex);
        tally.add_pairs(distance, pairs);
        pairs_left -= pairs;
    }
}

std::uint32_t BatchSearch::depth(std::size_t index) const {
    const auto end = std::ranges::partition_point(state_.arrivals, [&](const Lanes& sources) {
        return ((sources.word[index / word_bits] >> (index % word_bits)) & 1U) != 0;
    });
    return static_cast<std::uint32_t>(end - state_.arrivals.begin());
}

}  // namespace knightgraph::distances
