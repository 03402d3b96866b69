#include "analysis/counting/engine/flags/flag_plan.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace knightgraph::counting {
namespace {

constexpr std::size_t lasting_flags = 8;

FlagName moved(const FlagName& name, const std::vector<Vertex>& symmetry) {
    const auto image = [&](Vertex vertex) {
        return vertex == no_vertex ? vertex : symmetry[vertex];
    };
    return {name.role, image(name.vertex), image(name.other)};
}

/// Nothing if the image of some flag is not in use.
std::optional<BitPermutation> on_bits(const Flags& flags, const std::vector<Vertex>& symmetry) {
    BitPermutation permutation(flags.width());
    for (const auto& [name, bit] : flags.bits()) {
        const auto image = flags.bits().find(moved(name, symmetry));
        if (image == flags.bits().end()) {
            return std::nullopt;
        }
        permutation[bit] = image->second;
    }
    return permutation;
}

}  // namespace

Course::Course(const CompactGraph& original, std::vector<Vertex> sweep_order,
               std::vector<Vertex> ends, std::span<const std::vector<Vertex>> motions)
    : order(std::move(sweep_order)), stops(std::move(ends)) {
    std::vector<Vertex> place(order.size());
    for (Vertex index = 0; index < order.size(); ++index) {
        place[order[index]] = index;
    }
    for (const Vertex vertex : order) {
        for (const Vertex neighbor : original.neighbors(vertex)) {
            graph.add_neighbor(place[neighbor]);
        }
        graph.finish_vertex();
    }
    for (const std::vector<Vertex>& motion : motions) {
        std::vector<Vertex> symmetry(order.size());
        bool keeps_stops = true;
        for (Vertex index = 0; index < order.size(); ++index) {
            symmetry[index] = place[motion[order[index]]];
            keeps_stops = keeps_stops && stop_after(symmetry[index]) == stop_after(index);
        }
        if (keeps_stops && !std::ranges::is_sorted(symmetry)) {
            symmetries.push_back(std::move(symmetry));
        }
    }
}

void Course::meet_in_the_middle() {
    // Folding by the slides of a wrapped board saves more, but would spoil the far half.
    constexpr std::size_t most_symmetries_given_up = 7;
    const Vertex size = graph.vertex_count();
    Band best;
    const std::vector<Vertex>* chosen = nullptr;
    for (const std::vector<Vertex>& mirror : symmetries) {
        if (!std::ranges::all_of(mirror,
                                 [&](Vertex image) { return mirror[mirror[image]] == image; })) {
            continue;
        }
        Vertex least_image = size;
        Vertex reached = 0;
        for (Vertex vertex = 0; vertex < size / 2; ++vertex) {
            least_image = std::min(least_image, mirror[vertex]);
            const auto neighbors = graph.neighbors(vertex);
            reached = std::max({reached, vertex, neighbors.empty() ? 0 : neighbors.back()});
            const Vertex first = vertex + 1;
            if (least_image == size - first && reached < least_image && first < least_image &&
                first > best.first) {
                best = {first, least_image, {}};
                chosen = &mirror;
            }
        }
    }
    if (chosen != nullptr && 4 * best.first >= size &&
        symmetries.size() <= most_symmetries_given_up) {
        best.mirror = *chosen;
        band = std::move(best);
        symmetries.clear();
    }
}

std::span<const Vertex> Course::ahead(Vertex vertex, Vertex last) const {
    const auto neighbors = graph.neighbors(vertex);
    return {std::ranges::upper_bound(neighbors, last), neighbors.end()};
}

Vertex Course::stop_after(Vertex vertex) const { return *std::ranges::upper_bound(stops, vertex); }

FlagPlanner::FlagPlanner(const Course& course, const KindFactory& kind)
    : course_(course), kind_(kind(course)), furthest_images_(course.symmetries.size()) {}

FlagStep FlagPlanner::next() {
    const Vertex vertex = next_++;
    FlagStep step;
    Rules then;
    step.choices = kind_->step(vertex, flags_, then);
    then.push_back({.lower = flags_.end_step()});
    for (FlagChoice& choice : step.choices) {
        choice.rules.insert(choice.rules.end(), then.begin(), then.end());
        std::erase_if(choice.rules,
                      [](const Rule& rule) { return !(rule.raise | rule.lower).any(); });
        for (const Rule& rule : choice.rules) {
            step.written |= rule.raise | rule.lower;
        }
    }
    if (course_.stop_after(vertex) == next_) {
        step.ending = kind_->ending(vertex, flags_);
    }
    add_folds(vertex, step);
    step.halts = step.ending || !step.folds.empty() || next_ == course_.steps() ||
                 (course_.band && next_ == course_.band->first);
    if (step.halts) {
        step.bits = flags_.bits();
    }
    return step;
}

void FlagPlanner::add_folds(Vertex last, FlagStep& step) {
    std::vector<const std::vector<Vertex>*> used;
    for (std::size_t index = 0; index < course_.symmetries.size(); ++index) {
        const std::vector<Vertex>& symmetry = course_.symmetries[index];
        furthest_images_[index] = std::max(furthest_images_[index], symmetry[last]);
        if (auto fold =
                furthest_images_[index] == last ? on_bits(flags_, symmetry) : std::nullopt) {
            step.folds.push_back(std::move(*fold));
            used.push_back(&symmetry);
        }
    }
    if (used.empty()) {
        return;
    }
    std::vector<std::pair<Vertex, std::size_t>> by_first_image;
    for (const auto& [name, bit] : flags_.bits()) {
        Vertex first = name.vertex;
        for (const std::vector<Vertex>* symmetry : used) {
            first = std::min(first, moved(name, *symmetry).vertex);
        }
        by_first_image.emplace_back(first, bit);
    }
    std::ranges::sort(by_first_image, std::greater<>());
    by_first_image.resize(std::min(by_first_image.size(), lasting_flags));
    for (const auto& [first, bit] : by_first_image) {
        step.lasting |= FlagSet::only(bit);
    }
}

}  // namespace knightgraph::counting
