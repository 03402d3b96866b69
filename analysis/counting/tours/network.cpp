#include "analysis/counting/tours/network.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace knightgraph::counting {
namespace {

// A knight's four forward moves and the move to the apex.
constexpr std::size_t moves_per_step = 5;

std::vector<std::uint32_t> degrees(const Network& network) {
    std::vector<std::uint32_t> result(network.size(), network.apex());
    for (Vertex square = 0; square < network.apex(); ++square) {
        result[square] = static_cast<std::uint32_t>(network.squares.neighbors(square).size()) +
                         (network.open ? 1 : 0);
    }
    return result;
}

}  // namespace

Planner::Planner(const Network& network)
    : undecided_(degrees(network)),
      slots_(network.size(), no_slot),
      pinned_(network.size()),
      waiting_(network.size()) {}

Slot Planner::slot_of(Vertex vertex) {
    if (slots_[vertex] == no_slot) {
        assert(std::countr_one(held_) < static_cast<int>(WideFrontier::Key::slots));
        slots_[vertex] = static_cast<std::uint8_t>(std::countr_one(held_));
        held_ |= held_ + 1;
        --waiting_;
    }
    return slots_[vertex];
}

Step Planner::plan(std::span<const Move> moves) {
    Step step;
    for (const Move& move : moves) {
        step.forced |= (move.forced ? 1U : 0U) << step.links.size();
        step.links.push_back({slot_of(move.from), slot_of(move.to)});
        for (const Vertex vertex : {move.from, move.to}) {
            const std::uint64_t bit = std::uint64_t{1} << slots_[vertex];
            const std::uint32_t left = --undecided_[vertex];
            step.need_one |= left == 1 ? bit : 0;
            step.need_two |= left == 0 ? bit : 0;
            step.leaving |= left == 0 && !pinned_[vertex] ? bit : 0;
        }
    }
    held_ &= ~step.leaving;
    step.held = held_;
    step.may_close = waiting_ == 0;
    return step;
}

void Schedule::add(std::span<const Move> moves) {
    while (!moves.empty()) {
        const auto group = moves.first(std::min(moves.size(), moves_per_step));
        moves_.insert(moves_.end(), group.begin(), group.end());
        ends_.push_back(moves_.size());
        moves = moves.subspan(group.size());
    }
}

void Schedule::add_squares(const Network& network, std::span<const Vertex> squares) {
    // The forced move goes first: it leaves the apex one free move, not two, for the whole sweep.
    if (network.start && std::ranges::find(squares, *network.start) != squares.end()) {
        add(std::array{Move{*network.start, network.apex(), true}});
    }
    std::vector<bool> swept(network.apex());
    std::vector<Move> moves;
    for (const Vertex square : squares) {
        moves.clear();
        for (const Vertex neighbor : network.squares.neighbors(square)) {
            if (!swept[neighbor]) {
                moves.push_back({square, neighbor});
            }
        }
        if (network.open && square != network.start) {
            moves.push_back({square, network.apex()});
        }
        add(moves);
        swept[square] = true;
    }
}

std::span<const Move> Schedule::operator[](std::size_t group) const {
    const std::size_t first = group == 0 ? 0 : ends_[group - 1];
    return std::span{moves_}.subspan(first, ends_[group] - first);
}

std::size_t Schedule::width(const Network& network, std::span<const Vertex> pinned) const {
    std::vector<std::uint32_t> undecided = degrees(network);
    for (const Vertex vertex : pinned) {
        ++undecided[vertex];
    }
    std::vector<bool> entered(network.size());
    std::size_t held = 0;
    std::size_t widest = pinned.size();
    for (std::size_t group = 0; group < size(); ++group) {
        std::size_t leaving = 0;
        for (const Move& move : (*this)[group]) {
            for (const Vertex vertex : {move.from, move.to}) {
                held += entered[vertex] ? 0 : 1;
                entered[vertex] = true;
                leaving += --undecided[vertex] == 0 ? 1 : 0;
            }
        }
        widest = std::max(widest, held);
        held -= leaving;
    }
    return widest;
}

}  // namespace knightgraph::counting
