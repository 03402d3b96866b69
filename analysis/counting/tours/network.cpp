#include "analysis/counting/tours/network.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "analysis/tours/move_graph.hpp"

namespace knightgraph::counting {
namespace {

// A knight's four forward moves and the move to the apex.
constexpr std::size_t decisions_per_step = 5;

std::vector<std::uint32_t> degrees(const Network& network) {
    std::vector<std::uint32_t> result(network.size());
    for (Vertex square = 0; square < network.apex(); ++square) {
        result[square] =
            static_cast<std::uint32_t>(network.squares.degree(square)) + (network.loops ? 2 : 0);
        if (network.may_end(square)) {
            ++result[square];
            ++result[network.apex()];
        }
    }
    return result;
}

/// Appends the move and its images, unless it is one of `moves` already.
void add_orbit(std::vector<Move>& moves, const Move& move, std::span<const Vertex> motion) {
    const auto is_move = [&](const Move& other) {
        return std::minmax(move.from, move.to) == std::minmax(other.from, other.to);
    };
    if (!motion.empty() && std::ranges::any_of(moves, is_move)) {
        return;
    }
    const auto image_of = [&](Vertex vertex) {
        return vertex < motion.size() ? motion[vertex] : vertex;
    };
    Move image = move;
    do {
        moves.push_back(image);
        image = {image_of(image.from), image_of(image.to), Use::tied};
    } while (!is_move(image));
}

}  // namespace

Network tour_network(const CompactGraph& squares, bool open, std::optional<Vertex> start,
                     std::optional<Vertex> end) {
    Network network{squares, open, start ? start : end, start ? end : std::nullopt};
    std::optional<tours::Colors> colors = open ? tours::two_coloring(squares) : std::nullopt;
    if (!colors) {
        return network;
    }
    const auto ones = static_cast<std::size_t>(std::ranges::count(*colors, 1));
    const bool balanced = 2 * ones == colors->size();
    if (!balanced || network.start) {
        const std::uint8_t rarer = 2 * ones < colors->size() ? 1 : 0;
        const std::uint8_t barred = balanced ? (*colors)[*network.start] : rarer;
        for (const std::uint8_t color : *colors) {
            network.inner.push_back(color == barred);
        }
    }
    if (balanced) {
        network.colors = std::move(*colors);
    }
    return network;
}

Planner::Planner(const Network& network)
    : network_(network),
      undecided_(degrees(network)),
      slots_(network.size(), no_slot),
      pinned_(network.size()),
      waiting_(network.size()) {}

Slot Planner::slot_of(Vertex vertex) {
    if (slots_[vertex] == no_slot) {
        assert(std::countr_one(held_) < static_cast<int>(WideFrontier::Key::slots));
        slots_[vertex] = static_cast<std::uint8_t>(std::countr_one(held_));
        holders_[slots_[vertex]] = vertex;
        held_ |= held_ + 1;
        --waiting_;
    }
    return slots_[vertex];
}

void Planner::count_colors(Step& step) {
    step.surplus = surplus_;
    for (std::uint64_t rest = held_; rest != 0; rest &= rest - 1) {
        const auto slot = static_cast<Slot>(std::countr_zero(rest));
        if (holders_[slot] != network_.apex()) {
            const std::uint8_t color = network_.colors[holders_[slot]];
            step.colored.at(color) |= std::uint64_t{1} << slot;
            surplus_ += ((step.leaving >> slot) & 1U) != 0 ? 2 - (4 * color) : 0;
        }
    }
}

Step Planner::plan(std::span<const Move> moves) {
    Step step;
    for (const Move& move : moves) {
        const Link link{slot_of(move.from), slot_of(move.to)};
        if (move.use == Use::tied) {
            step.decisions.back().links.push_back(link);
        } else if (move.use != Use::none) {
            step.decisions.push_back({{link}, move.use == Use::all, move.to == network_.apex()});
        }
        for (const Vertex vertex : {move.from, move.to}) {
            const std::uint64_t bit = std::uint64_t{1} << slots_[vertex];
            const std::uint32_t left = --undecided_[vertex];
            step.need_one |= left == 1 ? bit : 0;
            step.need_two |= left == 0 ? bit : 0;
            step.leaving |= left == 0 && !pinned_[vertex] ? bit : 0;
        }
    }
    if (!network_.colors.empty()) {
        count_colors(step);
    }
    held_ &= ~step.leaving;
    step.held = held_;
    if (waiting_ == 0) {
        step.wholes = {held_};
    }
    return step;
}

void Schedule::add(std::span<const Move> moves) {
    std::size_t decisions = 0;
    for (const Move& move : moves) {
        if (move.use != Use::tied && move.from != move.to && ++decisions > decisions_per_step) {
            ends_.push_back(moves_.size());
            decisions = 1;
        }
        moves_.push_back(move);
    }
    if (!moves.empty()) {
        ends_.push_back(moves_.size());
    }
}

void Schedule::add_squares(const Network& network, std::span<const Vertex> squares,
                           std::span<const Vertex> motion) {
    // The forced moves go first: they leave the apex fewer free moves for the whole sweep.
    std::vector<Move> moves;
    for (const std::optional<Vertex>& end : {network.start, network.end}) {
        if (end && std::ranges::find(squares, *end) != squares.end()) {
            add_orbit(moves, network.move_to_apex(*end), motion);
        }
    }
    add(moves);
    std::vector<bool> swept(network.apex());
    for (const Vertex square : squares) {
        if (swept[square]) {
            continue;
        }
        moves.clear();
        for (const Vertex neighbor : network.squares.neighbors(square)) {
            if (!swept[neighbor]) {
                add_orbit(moves, {square, neighbor}, motion);
            }
        }
        if (network.may_end(square) && !network.must_end(square)) {
            add_orbit(moves, network.move_to_apex(square), motion);
        }
        if (network.loops) {
            moves.push_back({square, square, *network.loops});
        }
        add(moves);
        for (Vertex image = square; !swept[image]; image = motion.empty() ? image : motion[image]) {
            swept[image] = true;
        }
    }
}

std::span<const Move> Schedule::operator[](std::size_t group) const {
    const std::size_t first = group == 0 ? 0 : ends_[group - 1];
    return std::span{moves_}.subspan(first, ends_[group] - first);
}

std::vector<std::size_t> Schedule::widths(const Network& network,
                                          std::span<const Vertex> pinned) const {
    std::vector<std::uint32_t> undecided = degrees(network);
    for (const Vertex vertex : pinned) {
        ++undecided[vertex];
    }
    std::vector<bool> entered(network.size());
    std::vector<std::size_t> result;
    std::size_t held = 0;
    for (std::size_t group = 0; group < size(); ++group) {
        std::size_t leaving = 0;
        for (const Move& move : (*this)[group]) {
            for (const Vertex vertex : {move.from, move.to}) {
                held += entered[vertex] ? 0 : 1;
                entered[vertex] = true;
                leaving += --undecided[vertex] == 0 ? 1 : 0;
            }
        }
        result.push_back(held);
        held -= leaving;
    }
    return result;
}

std::size_t Schedule::width(const Network& network, std::span<const Vertex> pinned) const {
    std::vector<std::size_t> all = widths(network, pinned);
    all.push_back(pinned.size());
    return std::ranges::max(all);
}

}  // namespace knightgraph::counting
