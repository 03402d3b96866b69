// Brandes's algorithm from one source an orbit: count the shortest paths on the way out, and share
// each square's load among its predecessors on the way back. A square's betweenness is then the
// mean of the weighted loads over its orbit.

#include <cmath>
#include <span>

#include <knightgraph/all_pairs.hpp>

#include "analysis/distance/all_pairs/sources.hpp"
#include "analysis/distance/wide_integer.hpp"
#include "src/core/limits/parallel.hpp"
#include "src/core/limits/workers.hpp"
#include "src/graph/facts.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph {
namespace {

using distances::Orbits;
using distances::Source;
using distances::Wide;

/// About half an hour's work for one thread.
constexpr double most_betweenness_visits = 5e10;
/// Loads are summed in fixed point, so that the order of the threads changes no digit.
constexpr int fraction_bits = 62;
constexpr double fixed_one = static_cast<double>(std::uint64_t{1} << fraction_bits);
constexpr int exponent_step = 256;
constexpr double largest_mantissa = 0x1p256;

double shifted(double value, int exponent) {
    return exponent == 0 ? value : std::ldexp(value, exponent);
}

/// On a long board the counts of paths outgrow a double, so they carry an exponent of their own.
struct Scaled {
    double mantissa = 0;
    int exponent = 0;

    void operator+=(const Scaled& other) {
        if (other.mantissa == 0) {
            return;
        }
        if (mantissa == 0 || other.exponent > exponent) {
            mantissa = mantissa == 0 ? 0 : shifted(mantissa, exponent - other.exponent);
            exponent = other.exponent;
        }
        mantissa += shifted(other.mantissa, other.exponent - exponent);
    }
};

double operator*(const Scaled& left, const Scaled& right) {
    return shifted(left.mantissa * right.mantissa, left.exponent + right.exponent);
}

Scaled operator/(double top, const Scaled& bottom) {
    return {top / bottom.mantissa, -bottom.exponent};
}

/// Whether a count of paths can be added to others, and inverted.
bool keep_in_range(double paths) { return paths < 0x1p900; }

bool keep_in_range(Scaled& paths) {
    if (paths.mantissa > largest_mantissa) {
        paths = {paths.mantissa / largest_mantissa, paths.exponent + exponent_step};
    }
    return true;
}

Wide to_fixed(double load) {
    const auto whole = static_cast<std::int64_t>(load);
    return (Wide{whole} << fraction_bits) +
           static_cast<std::int64_t>((load - static_cast<double>(whole)) * fixed_one);
}

/// A layer's values are shown to its neighbours only once all are known, and the others are zero.
/// So a plain sum over the neighbours is one over the previous layer, with no branch to mispredict.
class alignas(64) LoadSearch {
public:
    static constexpr double bytes_per_vertex = 76;

    LoadSearch(const CompactGraph& graph, const Orbits& orbits, Budget& budget)
        : graph_(&graph),
          orbits_(&orbits),
          meter_(budget),
          order_(graph.vertex_count()),
          is_new_(graph.vertex_count(), 1),
          loads_(orbits.sources().size()) {}

    void run(const Source& source) {
        if (!run(source, plain_)) {
            run(source, scaled_);
        }
    }

    /// By orbit, in fixed point.
    [[nodiscard]] const std::vector<Wide>& loads() const noexcept { return loads_; }

private:
    /// The numbers of shortest paths. On the way back, the load that each of those paths carries.
    template <class Number>
    struct Paths {
        std::vector<Number> by_place;
        std::vector<Number> shown;  ///< By vertex.
    };

    template <class Number>
    bool run(const Source& source, Paths<Number>& paths) {
        paths.by_place.resize(graph_->vertex_count());
        paths.shown.resize(graph_->vertex_count());
        const auto hide_all = [&] {
            for (const Vertex vertex : std::span(order_).first(layer_starts_.back())) {
                paths.shown[vertex] = {};
                is_new_[vertex] = 1;
            }
        };
        const bool fits = count_paths(source.vertex, paths);
        hide_all();
        if (fits) {
            share_loads(source.weight, paths);
            hide_all();
        }
        return fits;
    }

    template <class Number>
    void show(std::size_t layer, Paths<Number>& paths) const {
        for (std::size_t place = layer_starts_[layer]; place < layer_starts_[layer + 1]; ++place) {
            paths.shown[order_[place]] = paths.by_place[place];
        }
    }

    template <class Number>
    bool count_paths(Vertex source, Paths<Number>& paths) {
        order_[0] = source;
        is_new_[source] = 0;
        layer_starts_ = {0, 1};
        bool fits = true;
        for (std::size_t layer = 0; fits && layer_starts_[layer] < layer_starts_.back(); ++layer) {
            const std::size_t end = layer_starts_.back();
            std::size_t tail = end;
            for (std::size_t place = layer_starts_[layer]; place < end; ++place) {
                const auto neighbors = graph_->neighbors(order_[place]);
                Number sum{place == 0 ? 1.0 : 0.0};
                for (const Vertex neighbor : neighbors) {
                    sum += paths.shown[neighbor];
                    if (is_new_[neighbor] != 0) {
                        is_new_[neighbor] = 0;
                        order_[tail++] = neighbor;
                    }
                }
                fits = keep_in_range(sum) && fits;
                paths.by_place[place] = sum;
                meter_.check(2 * neighbors.size() + 2);
            }
            show(layer, paths);
            layer_starts_.push_back(static_cast<Vertex>(tail));
        }
        return fits;
    }

    template <class Number>
    void share_loads(std::uint32_t weight, Paths<Number>& paths) {
        for (std::size_t layer = layer_starts_.size() - 2; layer > 0; --layer) {
            const std::size_t end = layer_starts_[layer + 1];
            for (std::size_t place = layer_starts_[layer]; place < end; ++place) {
                Number per_path{};
                for (const Vertex neighbor : graph_->neighbors(order_[place])) {
                    per_path += paths.shown[neighbor];
                }
                const double load = per_path * paths.by_place[place];
                loads_[orbits_->orbit_of(order_[place])] += to_fixed(load) * weight;
                paths.by_place[place] = (1 + load) / paths.by_place[place];
            }
            show(layer, paths);
            meter_.check();
        }
    }

    const CompactGraph* graph_;
    const Orbits* orbits_;
    Meter meter_;
    std::vector<Vertex> order_;
    std::vector<Vertex> layer_starts_;
    std::vector<std::uint32_t> is_new_;
    Paths<double> plain_;
    Paths<Scaled> scaled_;
    std::vector<Wide> loads_;
};

}  // namespace

std::vector<double> betweenness(const Graph& graph, const BetweennessOptions& options,
                                const Control& control) {
    const double squares = graph.vertex_count();
    const double degree = mean_degree_bound(graph);
    distances::require_time(graph, most_betweenness_visits / std::max(1.0, degree / 8),
                            "betweenness", control);
    Budget budget(control);
    const double shared_bytes = squares * (28 + 4 * degree);
    const double search_bytes = squares * LoadSearch::bytes_per_vertex;
    budget.require_memory(shared_bytes + search_bytes, "betweenness");
    const Orbits orbits(graph, budget);
    const CompactGraph compact(graph, budget);
    const std::vector<Source>& sources = orbits.sources();
    const unsigned workers = workers_for(sources.size(), shared_bytes, search_bytes, budget);
    std::vector<std::unique_ptr<LoadSearch>> searches;
    while (searches.size() < workers) {
        searches.push_back(std::make_unique<LoadSearch>(compact, orbits, budget));
    }
    parallel_for(sources.size(), workers, [&](std::size_t index, unsigned worker) {
        searches[worker]->run(sources[index]);
        budget.report("betweenness",
                      static_cast<double>(index) / static_cast<double>(sources.size()));
    });

    // Every pair was counted from both its ends.
    const double divisor = options.normalized && squares > 2 ? (squares - 1) * (squares - 2) : 2;
    std::vector<double> values(graph.vertex_count());
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        const std::uint32_t orbit = orbits.orbit_of(vertex);
        Wide load = 0;
        for (const auto& search : searches) {
            load += search->loads()[orbit];
        }
        values[vertex] = static_cast<double>(load) / sources[orbit].weight / fixed_one / divisor;
    }
    return values;
}

}  // namespace knightgraph
