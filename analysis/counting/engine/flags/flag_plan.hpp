// The steps of a sweep over flags: one for each vertex, written by the kind of object.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/counting/engine/flags/flags.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::counting {

/// For meeting in the middle: the vertices from `first` up to `end`, which part those before from
/// their mirror images after. The sweep ends with the band, and the far half is not swept: its
/// states are the images of those before the band. Two states fit if each flag is on in just one.
struct Band {
    Vertex first = 0;
    Vertex end = 0;
    std::vector<Vertex> mirror;
};

/// A graph whose vertices are numbered in the order of the sweep.
struct Course {
    CompactGraph graph;
    std::vector<Vertex> order;  ///< The number that each vertex had before.
    /// Ascending. The sweep counts the graph of the first so many vertices; the last is the whole.
    std::vector<Vertex> stops;
    /// Automorphisms of all those graphs, as the image of each vertex.
    std::vector<std::vector<Vertex>> symmetries;
    std::optional<Band> band;

    /// `motions` are a group of automorphisms of `original`.
    Course(const CompactGraph& original, std::vector<Vertex> sweep_order, std::vector<Vertex> ends,
           std::span<const std::vector<Vertex>> motions);

    /// Sets the band, if there is a narrow one and it promises more than the other symmetries. Only
    /// for one stop, and a kind that knows of bands.
    void meet_in_the_middle();
    [[nodiscard]] Vertex steps() const { return band ? band->end : graph.vertex_count(); }

    /// The neighbours of `vertex` that come after `last`.
    [[nodiscard]] std::span<const Vertex> ahead(Vertex vertex, Vertex last) const;
    /// The size of the first graph that has the vertex.
    [[nodiscard]] Vertex stop_after(Vertex vertex) const;
};

/// A kind of object: what its flags mean, and how each vertex changes them.
class Kind {
public:
    Kind() = default;
    Kind(const Kind&) = delete;
    Kind& operator=(const Kind&) = delete;
    Kind(Kind&&) = delete;
    Kind& operator=(Kind&&) = delete;
    virtual ~Kind() = default;

    /// The ways to decide the next vertex. Each ends with the rules that are added to `then`.
    virtual FlagChoices step(Vertex vertex, Flags& flags, Rules& then) = 0;
    /// Rules that reject a state unless it is a whole object of the graph that ends with `last`.
    [[nodiscard]] virtual Rules ending(Vertex last, const Flags& flags) const = 0;
};

using KindFactory = std::function<std::unique_ptr<Kind>(const Course&)>;

/// Where each bit goes.
using BitPermutation = std::vector<std::size_t>;

/// A step, and what is true once it is taken.
struct FlagStep {
    FlagChoices choices;
    FlagSet written;              ///< The flags that it may change.
    std::optional<Rules> ending;  ///< If it ends at a stop.
    /// The symmetries, other than the identity, that keep the swept vertices among themselves. Each
    /// takes a state to one with as many completions.
    std::vector<BitPermutation> folds;
    /// With folds: a few flags that the next steps leave alone for longest, as do their images.
    FlagSet lasting;
    bool halts = false;  ///< The whole layer is needed: at a stop, a fold or an end of the band.
    std::map<FlagName, std::size_t> bits;  ///< If it halts: the flags in use.
};

class FlagPlanner {
public:
    FlagPlanner(const Course& course, const KindFactory& kind);

    /// Throws `Flags::Exhausted`.
    FlagStep next();
    [[nodiscard]] const Flags& flags() const { return flags_; }

private:
    void add_folds(Vertex last, FlagStep& step);

    const Course& course_;
    std::unique_ptr<Kind> kind_;
    Flags flags_;
    Vertex next_ = 0;
    std::vector<Vertex> furthest_images_;  // Of the swept vertices, under each symmetry.
};

}  // namespace knightgraph::counting
