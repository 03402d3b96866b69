#include "analysis/counting/tours/halves.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include <knightgraph/symmetry.hpp>

#include "analysis/counting/tours/choice.hpp"

namespace knightgraph::counting {
namespace {

// Every subset of the on-demand moves is looked up for every pattern.
constexpr std::size_t preferred_on_demand = 6;
// On longer boards the counts of a half soon outgrow one limb, and the sweep has levelled off
// anyway.
constexpr Vertex most_meeting_squares = 160;
constexpr std::size_t most_symmetries = 64;

enum class Side : std::uint8_t { first, second, separator };

Side opposite(Side side) {
    if (side == Side::separator) {
        return side;
    }
    return side == Side::first ? Side::second : Side::first;
}

using Ends = std::pair<Vertex, Vertex>;

Ends image_of(Ends ends, const Permutation& map) {
    return std::minmax(map[ends.first], map[ends.second]);
}

/// The length of the longest prefix of `order` that neither meets nor attacks its image.
std::size_t separated_prefix(const Network& network, std::span<const Vertex> order,
                             const Permutation& map) {
    std::vector<bool> near(network.apex());
    for (std::size_t length = 0; length < order.size(); ++length) {
        near[order[length]] = true;
        for (const Vertex neighbor : network.squares.neighbors(order[length])) {
            near[neighbor] = true;
        }
        const auto prefix = order.first(length + 1);
        if (std::ranges::any_of(prefix, [&](Vertex square) { return near[map[square]]; })) {
            return length;
        }
    }
    return 0;
}

/// The squares of each side, in the order of its sweep.
using Sides = std::array<std::vector<Vertex>, 2>;

/// A prefix of `order`, and all that it neither holds nor attacks, as equal in size as can be.
Sides balanced_sides(const Network& network, std::span<const Vertex> order) {
    Sides best;
    std::vector<Vertex> far(order.rbegin(), order.rend());
    for (std::size_t length = 1; length <= order.size(); ++length) {
        std::erase(far, order[length - 1]);
        for (const Vertex neighbor : network.squares.neighbors(order[length - 1])) {
            std::erase(far, neighbor);
        }
        if (far.size() < length) {
            break;
        }
        best = {std::vector(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(length)),
                far};
    }
    return best;
}

class Cutter {
public:
    /// `flip`, if there is one, is a symmetry that takes each side to the other.
    Cutter(const Network& network, Sides squares, const Permutation* flip,
           const std::vector<Permutation>& symmetries)
        : network_(network),
          flip_(flip),
          sides_(network.size(), Side::separator),
          squares_(std::move(squares)) {
        for (const Side side : {Side::first, Side::second}) {
            for (const Vertex square : squares_[static_cast<std::size_t>(side)]) {
                sides_[square] = side;
            }
        }
        for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
            if (sides_[vertex] == Side::separator) {
                separator_.push_back(vertex);
            }
        }
        for (const Permutation& map : symmetries) {
            const bool swaps = sides_[map[squares_[0][0]]] == Side::second;
            if (keeps_sides(map, swaps)) {
                symmetries_.push_back({&map, swaps});
            }
        }
        share_middle_moves();
    }

    [[nodiscard]] Halves cut() const {
        Halves halves;
        halves.share_table = flip_ != nullptr && cut_mirrored(halves);
        if (halves.share_table) {
            halves.flip = *flip_;
        } else {
            halves.half = {separate_half(Side::first), separate_half(Side::second)};
        }
        for (const Symmetry& symmetry : symmetries_) {
            if (keeps_owners(symmetry)) {
                halves.symmetries.push_back(on_separator(symmetry));
            }
        }

        return halves;
    }

private:
    struct Symmetry {
        const Permutation* map;
        bool swaps;

        [[nodiscard]] Side image(Side side) const { return swaps ? opposite(side) : side; }
    };

    [[nodiscard]] bool keeps_sides(const Permutation& map, bool swaps) const {
        for (Vertex vertex = 0; vertex < network_.size(); ++vertex) {
            if (sides_[map[vertex]] != Symmetry{&map, swaps}.image(sides_[vertex])) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool keeps_owners(const Symmetry& symmetry) const {
        return std::ranges::all_of(owners_, [&](const auto& entry) {
            return owners_.at(image_of(entry.first, *symmetry.map)) == symmetry.image(entry.second);
        });
    }

    [[nodiscard]] CutSymmetry on_separator(const Symmetry& symmetry) const {
        CutSymmetry result{{}, symmetry.swaps};
        for (const Vertex vertex : separator_) {
            const auto found = std::ranges::find(separator_, (*symmetry.map)[vertex]);
            result.image.push_back(static_cast<std::size_t>(found - separator_.begin()));
        }
        return result;
    }

    // An orbit at a time, so that as many symmetries as possible survive.
    void share_middle_moves() {
        std::array<std::size_t, 2> shares{};
        const auto share = [&](Ends ends, int leaning = 0) {
            const bool to_first = leaning == 0 ? shares[0] <= shares[1] : leaning > 0;
            const Side owner = to_first ? Side::first : Side::second;
            for (const Symmetry& symmetry : symmetries_) {
                if (owners_.emplace(image_of(ends, *symmetry.map), symmetry.image(owner)).second) {
                    ++shares[static_cast<std::size_t>(symmetry.image(owner))];
                }
            }
        };
        for (const Vertex square : separator_) {
            if (square == network_.apex()) {
                continue;
            }
            // Its move to the apex adds fewer states to the half that has more of its moves.
            int leaning = 0;
            for (const Vertex neighbor : network_.squares.neighbors(square)) {
                if (sides_[neighbor] == Side::separator) {
                    share({square, neighbor});
                } else {
                    leaning += sides_[neighbor] == Side::first ? 1 : -1;
                }
            }
            if (network_.may_end(square)) {
                share({square, network_.apex()}, leaning);
            }
        }
    }

    [[nodiscard]] Move move_of(Ends ends) const {
        return ends.second == network_.apex() ? network_.move_to_apex(ends.first)
                                              : Move{ends.first, ends.second};
    }

    [[nodiscard]] std::vector<Ends> owned_by(Side side) const {
        std::vector<Ends> owned;
        for (const auto& [ends, owner] : owners_) {
            if (owner == side) {
                owned.push_back(ends);
            }
        }
        // A half takes two moves to the apex at most, so these are the cheapest to store.
        std::ranges::stable_partition(owned,
                                      [&](Ends ends) { return ends.second == network_.apex(); });
        return owned;
    }

    [[nodiscard]] Half separate_half(Side side) const {
        Half half{{}, {}, separator_};
        half.stored.add_squares(network_, squares_[static_cast<std::size_t>(side)]);
        std::vector<Move> stored;
        const std::vector<Ends> owned = owned_by(side);
        for (const Ends& ends : owned) {
            (owned.size() - stored.size() > preferred_on_demand ? stored : half.on_demand)
                .push_back(move_of(ends));
        }
        half.stored.add(stored);
        return half;
    }

    // The table may hold a middle move only if the second half owns its mirror image.
    bool cut_mirrored(Halves& halves) const {
        auto& [first, second] = halves.half;
        Permutation unflip(network_.size());
        for (Vertex vertex = 0; vertex < network_.size(); ++vertex) {
            unflip[(*flip_)[vertex]] = vertex;
        }
        std::vector<Ends> mirrored = owned_by(Side::second);
        for (Ends& ends : mirrored) {
            ends = image_of(ends, unflip);
        }
        std::vector<Move> stored;
        const std::vector<Ends> owned = owned_by(Side::first);
        for (const Ends& ends : owned) {
            const bool store = owned.size() - stored.size() > preferred_on_demand &&
                               std::erase(mirrored, ends) > 0;
            (store ? stored : first.on_demand).push_back(move_of(ends));
        }
        for (const Ends& ends : mirrored) {
            second.on_demand.push_back(move_of(ends));
        }
        first.stored.add_squares(network_, squares_[0]);
        first.stored.add(stored);
        first.separator = separator_;
        for (const Vertex vertex : separator_) {
            second.separator.push_back(unflip[vertex]);
        }
        return std::max(first.on_demand.size(), second.on_demand.size()) <= most_links;
    }

    const Network& network_;
    const Permutation* flip_;
    std::vector<Side> sides_;
    Sides squares_;
    std::vector<Vertex> separator_;
    std::vector<Symmetry> symmetries_;
    std::map<Ends, Side> owners_;  // Of the moves within the separator.
};

/// The symmetries that keep the given ends, extended to fix the apex.
std::vector<Permutation> network_symmetries(const Network& network,
                                            std::span<const Permutation> symmetries) {
    std::vector<Permutation> kept;
    for (const Permutation& map : symmetries) {
        if (network.keeps_ends(map)) {
            kept.push_back(map);
            kept.back().resize(network.size(), network.apex());
        }
    }
    return kept;
}

bool swaps_prefix(const Permutation& map, std::span<const Vertex> prefix) {
    return std::ranges::all_of(prefix, [&](Vertex square) {
        return std::ranges::find(prefix, map[map[square]]) != prefix.end();
    });
}

}  // namespace

std::size_t Halves::width(const Network& network) const {
    return std::max(half[0].stored.width(network, half[0].separator),
                    half[1].stored.width(network, half[1].separator));
}

std::optional<Halves> cut_in_half(const Network& network, std::span<const Vertex> order,
                                  std::span<const Permutation> symmetries) {
    const std::vector<Permutation> group = network_symmetries(network, symmetries);
    Sides sides = balanced_sides(network, order);
    const Permutation* flip = nullptr;
    for (const Permutation& map : group) {
        const auto prefix = order.first(separated_prefix(network, order, map));
        const std::size_t to_beat = sides[0].size() + sides[1].size();
        // Sharing a table is worth two more squares in the separator.
        const bool better = (2 * prefix.size()) + (flip == nullptr ? 3 : 0) > to_beat;
        if (!prefix.empty() && better && swaps_prefix(map, prefix)) {
            flip = &map;
            sides = {std::vector(prefix.begin(), prefix.end()), {}};
            std::transform(prefix.begin(), prefix.end(), std::back_inserter(sides[1]),
                           [&](Vertex square) { return map[square]; });
        }
    }
    if (sides[0].empty()) {
        return std::nullopt;
    }
    return Cutter(network, std::move(sides), flip, group).cut();
}

std::optional<Halves> best_cut(const Graph& graph, const Network& network,
                               std::span<const std::vector<Vertex>> orders, std::size_t sweep_width,
                               Budget& budget) {
    if (graph.vertex_count() > most_meeting_squares) {
        return std::nullopt;
    }
    const SymmetryGroup group = graph_symmetries(
        graph, {.translations = true, .max_order = most_symmetries}, budget.remaining());
    std::vector<Permutation> symmetries;
    symmetries.reserve(group.elements.size());
    for (const Symmetry& symmetry : group.elements) {
        symmetries.push_back(vertex_permutation(symmetry, graph));
    }
    std::optional<Halves> best;
    // In slots, each of which multiplies the states; symmetry and a shared table divide the work.
    const auto rating = [&](const Halves& halves) {
        return halves.width(network) + halves.half[0].separator.size() -
               std::bit_width(halves.symmetries.size()) + (halves.share_table ? 0 : 1);
    };
    for (const std::vector<Vertex>& order : orders) {
        std::optional<Halves> halves = cut_in_half(network, order, symmetries);
        if (halves && (!best || rating(*halves) < rating(*best))) {
            best = std::move(halves);
        }
    }
    return best && rating(*best) <= 2 * sweep_width ? best : std::nullopt;
}

}  // namespace knightgraph::counting
