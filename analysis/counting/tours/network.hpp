// The graph whose Hamiltonian cycles are counted, and the order in which its moves are decided.
//
// Open tours become cycles through one extra vertex, the apex, which is a move away from every
// square on which a tour may end.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "analysis/counting/tours/frontier.hpp"
#include "src/graph/storage/compact_graph.hpp"

namespace knightgraph::counting {

/// The image of each vertex.
using Permutation = std::vector<Vertex>;

/// Which cycles use a move.
enum class Use : std::uint8_t {
    some,
    all,
    none,
    tied,  ///< Those that use the move before it.
};

/// A move from a square to itself is a loop, which counts as both its moves.
struct Move {
    Vertex from = 0;
    Vertex to = 0;
    Use use = Use::some;
};

struct Network {
    const CompactGraph& squares;
    bool open = false;
    std::optional<Vertex> start = {};  ///< An end of every open tour.
    std::optional<Vertex> end = {};    ///< The other, given only together with a start.
    /// Where every move changes colour and the ends of a tour differ in colour: 0 or 1 by square.
    std::vector<std::uint8_t> colors = {};
    /// By square, whether a tour cannot end there. May be empty.
    std::vector<bool> inner = {};
    /// Gives each square a loop, which is decided at its own turn. With `Use::some` a cycle may
    /// thus skip squares. With `Use::none` a square only waits that long before it needs its moves.
    std::optional<Use> loops = {};

    [[nodiscard]] Vertex apex() const { return squares.vertex_count(); }
    [[nodiscard]] Vertex size() const { return apex() + (open ? 1 : 0); }
    [[nodiscard]] bool must_end(Vertex square) const { return square == start || square == end; }
    [[nodiscard]] bool may_end(Vertex square) const {
        return must_end(square) || (open && !end && (inner.empty() || !inner[square]));
    }
    /// Whether a symmetry of the squares' graph takes the given ends to themselves or each other.
    [[nodiscard]] bool keeps_ends(const Permutation& map) const {
        return (!start || must_end(map[*start])) && (!end || must_end(map[*end]));
    }
    [[nodiscard]] Move move_to_apex(Vertex square) const {
        return {square, apex(), must_end(square) ? Use::all : Use::some};
    }
};

/// The network of a connected graph's tours, with all that its colours tell about their ends.
[[nodiscard]] Network tour_network(const CompactGraph& squares, bool open,
                                   std::optional<Vertex> start, std::optional<Vertex> end);

/// A move whose squares are named by their slots.
struct Link {
    Slot from = 0;
    Slot to = 0;
};

/// Links that are taken all together or not at all.
struct Decision {
    std::vector<Link> links;
    bool forced = false;
    bool ends_tour = false;  ///< It leads to the apex.
};

/// A few decisions, and what their squares must satisfy afterwards. A mask has a bit for each slot.
struct Step {
    std::vector<Decision> decisions;
    std::uint64_t need_one = 0;  ///< One undecided move is left, so one must have been chosen.
    std::uint64_t need_two = 0;  ///< None is left.
    std::uint64_t leaving = 0;   ///< Slots given up after the step.
    std::uint64_t held = 0;      ///< Slots still held after the step.
    /// The cycle may close if the slots of one of these masks have two moves, and the others none.
    std::vector<std::uint64_t> wholes;
    /// If set, it may close whenever no other path is open and these slots have two moves.
    std::optional<std::uint64_t> closes_through;
    /// If the network has colours: the slots of each, and how many more moves the squares of
    /// colour 0 that have left the frontier made than those of colour 1.
    std::array<std::uint64_t, 2> colored{};
    std::int64_t surplus = 0;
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

    [[nodiscard]] bool has_entered(Vertex vertex) const { return slots_[vertex] != no_slot; }
    /// The vertex to which the slot was last lent.
    [[nodiscard]] Vertex holder(Slot slot) const { return holders_[slot]; }

private:
    static constexpr std::uint8_t no_slot = 255;

    void count_colors(Step& step);

    const Network& network_;
    std::vector<std::uint32_t> undecided_;
    std::vector<std::uint8_t> slots_;
    std::array<Vertex, WideFrontier::Key::slots> holders_{};
    std::vector<bool> pinned_;
    std::uint64_t held_ = 0;
    std::int64_t surplus_ = 0;
    std::size_t waiting_;
};

/// Moves in the order of deciding, cut into the groups that make one step each.
class Schedule {
public:
    /// Appends the moves, as several groups if they are many.
    void add(std::span<const Move> moves);
    /// Appends every move that touches one of `squares`, a square at a time. With a `motion` of the
    /// network, each move is tied to all its images, so only cycles that it fixes are counted.
    void add_squares(const Network& network, std::span<const Vertex> squares,
                     std::span<const Vertex> motion = {});

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] std::span<const Move> operator[](std::size_t group) const;
    /// The slots in use at each step, if the vertices of `pinned` keep theirs.
    [[nodiscard]] std::vector<std::size_t> widths(const Network& network,
                                                  std::span<const Vertex> pinned = {}) const;
    /// The largest of these, and at least the number pinned.
    [[nodiscard]] std::size_t width(const Network& network,
                                    std::span<const Vertex> pinned = {}) const;

private:
    std::vector<Move> moves_;
    std::vector<std::size_t> ends_;
};

}  // namespace knightgraph::counting
