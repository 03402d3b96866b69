// The graph whose Hamiltonian cycles are counted, and the order in which its moves are decided.
//
// Open tours become cycles through one extra vertex, the apex, which is a move away from every
// square.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/counting/tours/frontier.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::counting {

struct Move {
    Vertex from = 0;
    Vertex to = 0;
    bool forced = false;  ///< Every counted cycle uses it.
};

struct Network {
    const CompactGraph& squares;
    bool open = false;
    std::optional<Vertex> start;  ///< An end of every open tour: its move to the apex is forced.

    [[nodiscard]] Vertex apex() const { return squares.vertex_count(); }
    [[nodiscard]] Vertex size() const { return apex() + (open ? 1 : 0); }
};

/// A move whose squares are named by their slots.
struct Link {
    Slot from = 0;
    Slot to = 0;
};

/// A few moves that are decided together, and what their squares must satisfy afterwards.
/// The masks have a bit for each slot, but `forced` has one for each link.
struct Step {
    std::vector<Link> links;
    unsigned forced = 0;
    std::uint64_t need_one = 0;  ///< One undecided move is left, so one must have been chosen.
    std::uint64_t need_two = 0;  ///< None is left.
    std::uint64_t leaving = 0;   ///< Slots given up after the step.
    std::uint64_t held = 0;      ///< Slots still held after the step.
    bool may_close = false;      ///< Every vertex has reached the frontier, so the cycle may close.
};

/// Turns moves into steps, lending each vertex a slot from its first move to its last.
class Planner {
public:
    explicit Planner(const Network& network);

    /// Keeps a vertex on the frontier to the end.
    void pin(Vertex vertex) { pinned_[vertex] = true; }
    /// The vertex's slot, which is lent now if it has none.
    Slot slot_of(Vertex vertex);
    Step plan(std::span<const Move> moves);

private:
    static constexpr std::uint8_t no_slot = 255;

    std::vector<std::uint32_t> undecided_;
    std::vector<std::uint8_t> slots_;
    std::vector<bool> pinned_;
    std::uint64_t held_ = 0;
    std::size_t waiting_;
};

/// Moves in the order of deciding, cut into the groups that make one step each.
class Schedule {
public:
    /// Appends the moves, as several groups if they are many.
    void add(std::span<const Move> moves);
    /// Appends every move that touches one of `squares`, a square at a time.
    void add_squares(const Network& network, std::span<const Vertex> squares);

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] std::span<const Move> operator[](std::size_t group) const;
    /// The most slots in use at once, if the vertices of `pinned` keep theirs.
    [[nodiscard]] std::size_t width(const Network& network,
                                    std::span<const Vertex> pinned = {}) const;

private:
    std::vector<Move> moves_;
    std::vector<std::size_t> ends_;
};

}  // namespace knightgraph::counting
