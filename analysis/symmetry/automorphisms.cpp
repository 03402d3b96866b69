// nauty is slow on many small symmetric parts, and boards with holes are full of them. So the graph
// is reduced first. A line graph gives way to its root. k twins, which have the same neighbours,
// give a factor k! and shrink to one coloured vertex. Vertices that colour refinement singles out
// are fixed, and go. Of what remains, k isomorphic components give another k!, and nauty sees each
// component alone.

#include <knightgraph/automorphisms.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "analysis/symmetry/automorphisms_nauty.hpp"
#include "analysis/symmetry/root_graph.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/core/flood.hpp"
#include "src/core/random.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph {
namespace {

// Writing a number in decimal takes quadratic time, and cannot be interrupted.
constexpr double most_digits = 200'000;
constexpr double bytes_per_vertex = 200;
constexpr double bytes_per_edge = 48;

/// A product of small factors, multiplied out only when it is known not to be too long.
class Product {
public:
    void multiply(std::uint32_t factor) {
        digits_ += std::log10(factor);
        if (digits_ > most_digits) {
            throw TooLargeError(fmt::format(
                "the number of automorphisms has more than {} digits; use a smaller board",
                most_digits));
        }
        if (words_.back() > std::numeric_limits<std::uint64_t>::max() / factor) {
            words_.push_back(1);
        }
        words_.back() *= factor;
    }

    [[nodiscard]] BigInteger value(Meter& meter) const {
        BigNumber product = 1;
        for (const std::uint64_t word : words_) {
            meter.check(words_.size());
            product *= word;
        }
        return to_big_integer(product);
    }

private:
    std::vector<std::uint64_t> words_ = {1};
    double digits_ = 0;
};

class AutomorphismCount {
public:
    AutomorphismCount(CompactGraph edges, Budget& budget)
        : edges_(std::move(edges)),
          budget_(budget),
          meter_(budget),
          color_(edges_.vertex_count()),
          place_(edges_.vertex_count()) {}

    BigInteger run() {
        merge_twins(Twins::apart);
        merge_twins(Twins::adjacent);
        drop_fixed_vertices();
        std::map<std::size_t, std::vector<std::vector<Vertex>>> by_size;
        const auto neighbors = [&](Vertex vertex) {
            meter_.check(edges_.degree(vertex) + 1);
            return edges_.neighbors(vertex);
        };
        const Forest forest = search_forest(edges_.vertex_count(), neighbors,
                                            [&](Vertex vertex) { return is_present(vertex); });
        for (std::uint32_t number = 0; number < forest.components.size(); ++number) {
            const auto component = forest.components[number];
            by_size[component.size()].emplace_back(component.begin(), component.end());
        }
        for (auto& [size, components] : by_size) {
            count_components(components);
        }
        return order_.value(meter_);
    }

private:
    enum class Twins { apart, adjacent };
    static constexpr std::uint64_t dropped = std::numeric_limits<std::uint64_t>::max();

    [[nodiscard]] bool is_present(Vertex vertex) const { return color_[vertex] != dropped; }

    /// Twins that are adjacent agree once each is counted among its own neighbours.
    std::vector<Vertex> neighborhood(Vertex vertex, Twins kind) {
        const auto around = edges_.neighbors(vertex);
        meter_.check(around.size() + 1);
        std::vector<Vertex> vertices(around.begin(), around.end());
        if (kind == Twins::adjacent) {
            vertices.insert(std::upper_bound(vertices.begin(), vertices.end(), vertex), vertex);
        }
        return vertices;
    }

    void merge_twins(Twins kind) {
        std::vector<std::pair<std::uint64_t, Vertex>> hashed;
        for (Vertex vertex = 0; vertex < edges_.vertex_count(); ++vertex) {
            std::uint64_t hash = kind == Twins::adjacent ? Random(vertex).next() : 0;
            meter_.check(edges_.degree(vertex) + 1);
            for (const Vertex neighbor : edges_.neighbors(vertex)) {
                hash += Random(neighbor).next();
            }
            hashed.emplace_back(hash, vertex);
        }
        std::sort(hashed.begin(), hashed.end());
        for (auto first = hashed.begin(); first != hashed.end(); ++first) {
            const Vertex kept = first->second;
            std::uint32_t twins = 1;
            for (auto other = first + 1;
                 is_present(kept) && other != hashed.end() && other->first == first->first;
                 ++other) {
                if (neighborhood(kept, kind) == neighborhood(other->second, kind)) {
                    order_.multiply(++twins);
                    color_[other->second] = dropped;
                    color_[kept] = 2 * std::uint64_t{twins} + (kind == Twins::adjacent ? 1 : 0);
                }
            }
        }
    }

    /// The refined colours still tell which of the dropped vertices each of the others attacks.
    void drop_fixed_vertices() {
        std::vector<Vertex> vertices;
        for (Vertex vertex = 0; vertex < edges_.vertex_count(); ++vertex) {
            if (is_present(vertex)) {
                vertices.push_back(vertex);
            }
        }
        const symmetry::ColoredGraph colored = colored_graph(vertices);
        symmetry::ColorClasses classes(colored);
        symmetry::Refiner refiner(colored, budget_);
        refiner.refine(classes.partition(), classes.starts);
        for (const Vertex vertex : vertices) {
            const int cell = refiner.cell_of(static_cast<int>(place_[vertex]));
            color_[vertex] = refiner.cell_size(cell) == 1 ? dropped : cell;
        }
    }

    /// The graph on these vertices, which it puts in the order of their colours.
    symmetry::ColoredGraph colored_graph(std::vector<Vertex>& component) {
        std::stable_sort(component.begin(), component.end(),
                         [&](Vertex one, Vertex other) { return color_[one] < color_[other]; });
        for (Vertex index = 0; index < component.size(); ++index) {
            place_[component[index]] = index;
        }
        symmetry::ColoredGraph colored;
        for (const Vertex vertex : component) {
            meter_.check(edges_.degree(vertex) + 1);
            colored.colors.push_back(color_[vertex]);
            colored.starts.push_back(colored.targets.size());
            for (const Vertex neighbor : edges_.neighbors(vertex)) {
                if (is_present(neighbor)) {
                    colored.targets.push_back(static_cast<int>(place_[neighbor]));
                }
            }
            colored.degrees.push_back(
                static_cast<int>(colored.targets.size() - colored.starts.back()));
        }
        return colored;
    }

    /// The components are of one size. The k-th copy of a graph can change places with k of them.
    void count_components(std::vector<std::vector<Vertex>>& components) {
        using symmetry::Labelling;
        const Labelling labelling = components.size() > 1 ? Labelling::canonical : Labelling::none;
        std::map<std::vector<std::uint64_t>, std::uint32_t> copies;
        for (std::vector<Vertex>& component : components) {
            symmetry::ColoredGraph colored = colored_graph(component);
            symmetry::NautyResult result = symmetry::run_nauty(colored, labelling, budget_);
            for (const std::uint32_t factor : result.factors) {
                order_.multiply(factor);
            }
            order_.multiply(++copies[std::move(result.form)]);
        }
    }

    CompactGraph edges_;
    Budget& budget_;
    Meter meter_;
    std::vector<std::uint64_t> color_;

    std::vector<Vertex> place_;  ///< In the latest `colored_graph`.
    Product order_;
};

}  // namespace

Automorphisms automorphisms(const Graph& graph, const AutomorphismOptions& /*options*/,
                            const Control& control) {
    Budget budget(control);
    const auto require = [&](std::uint64_t edges) {
        budget.require_memory(bytes_per_vertex * graph.vertex_count() + bytes_per_edge * edges,
                              "counting the automorphisms");
    };
    require(0);
    require(graph.edge_count(budget.remaining()));
    Automorphisms result;
    CompactGraph edges(graph, budget);
    if (std::optional<CompactGraph> root = symmetry::root_graph(edges, budget)) {
        edges = *std::move(root);
    }
    result.order = AutomorphismCount(std::move(edges), budget).run();
    return result;
}

}  // namespace knightgraph
