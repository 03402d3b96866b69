// Degrees without listing edges. A leaper's degree changes only near a border or a hole, so one
// square stands for each zone of the board. A rider's follows from the lengths of its lines.

#include "src/graph/degree_counts.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "src/graph/gluing.hpp"
#include "src/graph/graph_data.hpp"
#include "src/graph/lines.hpp"
#include "src/graph/move_rules.hpp"

namespace knightgraph {
namespace {

/// The degree that a leaper would have on the cell if the board had no holes.
std::uint32_t unobstructed_degree(const MoveRules& rules, Cell cell) {
    std::uint32_t degree = 0;
    rules.for_each_leap(cell, [&](Cell) { ++degree; });
    return degree;
}

/// Coordinates of one axis that all give the same degree.
struct Band {
    Coordinate first;
    Coordinate width;  ///< With its mirror image.
};

/// Divides an axis into bands of equal degree, each of which also stands for its mirror image.
class Bands {
public:
    Bands(const Graph& graph, std::size_t axis) : size_(graph.board().sizes()[axis]) {
        const MoveRules& rules = move_rules(graph);
        const bool wraps = graph.board().wraps(axis);
        if (!wraps && !rules.rides().empty()) {
            return;
        }
        std::set<Coordinate> borders{0};
        for (const auto& leap : rules.leaps()) {
            const Coordinate part = wraps ? 0 : std::abs(leap.offset[axis]);
            if (const Coordinate border = std::min(part, size_ - part); 2 * border < size_) {
                borders.insert(border);
            }
        }
        borders_.assign(borders.begin(), borders.end());
    }

    [[nodiscard]] std::size_t count() const {
        return borders_.empty() ? static_cast<std::size_t>(size_ + 1) / 2 : borders_.size();
    }

    [[nodiscard]] Band operator[](std::size_t band) const {
        const Coordinate first = border(band);
        return {first, band + 1 == count() ? size_ - 2 * first : 2 * (border(band + 1) - first)};
    }

private:
    [[nodiscard]] Coordinate border(std::size_t band) const {
        return borders_.empty() ? static_cast<Coordinate>(band) : borders_[band];
    }

    Coordinate size_;
    std::vector<Coordinate> borders_;  ///< Empty if every coordinate begins a band.
};

/// Counts as if there were no holes. For a rider there must be none.
DegreeCounts count_by_zones(const Graph& graph, Meter& meter) {
    const Board& board = graph.board();
    const MoveRules& rules = move_rules(graph);
    std::vector<Bands> bands;
    std::uint64_t zones = 1;
    for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
        zones *= bands.emplace_back(graph, axis).count();
    }
    DegreeCounts counts;
    std::vector<Vertex> neighbors;
    for (std::uint64_t zone = 0; zone < zones; ++zone) {
        Coordinate corner = 0;
        Coordinate volume = 1;
        for (std::uint64_t axis = 0, rest = zone; axis < board.dimension(); ++axis) {
            const Band band = bands[axis][rest % bands[axis].count()];
            rest /= bands[axis].count();
            corner = corner * board.sizes()[axis] + band.first;
            volume *= band.width;
        }
        std::uint32_t degree = unobstructed_degree(rules, static_cast<Cell>(corner));
        if (!rules.rides().empty()) {
            rules.list_neighbors(static_cast<Vertex>(corner), neighbors);
            degree = static_cast<std::uint32_t>(neighbors.size());
        }
        counts[degree] += static_cast<std::uint64_t>(volume);
        meter.check(board.dimension() + rules.leaps().size() + degree);
    }
    return counts;
}

/// Takes the holes out of a leaper's counts, and lowers the degrees of the squares beside them.
void account_for_holes(const Graph& graph, DegreeCounts& counts, Meter& meter) {
    const MoveRules& rules = move_rules(graph);
    for (const Cell hole : graph.board().holes()) {
        --counts[unobstructed_degree(rules, hole)];
        rules.for_each_leap(hole, [&](Cell cell) {
            std::uint32_t moves = 0;
            std::uint32_t blocked = 0;
            Cell first_hole = hole;
            rules.for_each_leap(cell, [&](Cell target) {
                ++moves;
                if (rules.numbering().vertex_at(target) == no_vertex) {
                    ++blocked;
                    first_hole = std::min(first_hole, target);
                }
            });
            // A square beside several holes is counted for the first of them.
            if (first_hole == hole && rules.numbering().vertex_at(cell) != no_vertex) {
                --counts[moves];
                ++counts[moves - blocked];
            }
            meter.check(rules.leaps().size());
        });
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
}

Offset direction_of(Offset offset) {
    const Coordinate divisor =
        std::accumulate(offset.begin(), offset.end(), Coordinate{0},
                        [](Coordinate a, Coordinate b) { return std::gcd(a, b); });
    for (Coordinate& part : offset) {
        part /= divisor;
    }
    return offset;
}

/// Whether the piece rides, and no two of its moves can end on the same square.
bool has_separate_rides(const Graph& graph) {
    if (!facts(graph).flat || move_rules(graph).rides().empty()) {
        return false;
    }
    const MoveRules& rules = move_rules(graph);
    std::set<Offset> directions;
    for (const auto& ride : rules.rides()) {
        directions.insert(direction_of(ride.offset));
    }
    return directions.size() == rules.rides().size() &&
           std::none_of(rules.leaps().begin(), rules.leaps().end(), [&](const auto& leap) {
               return directions.contains(direction_of(leap.offset));
           });
}

void fill_by_lines(const Graph& graph, std::vector<std::uint32_t>& degrees, Meter& meter) {
    const MoveRules& rules = move_rules(graph);
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        rules.for_each_leap(rules.numbering().cell(vertex), [&](Cell cell) {
            degrees[vertex] += rules.numbering().vertex_at(cell) != no_vertex ? 1U : 0U;
        });
        meter.check(1 + rules.leaps().size());
    }
    for_each_line(graph, meter, [&](const std::vector<Vertex>& line) {
        for (const Vertex vertex : line) {
            degrees[vertex] += static_cast<std::uint32_t>(line.size() - 1);
        }
        return true;
    });
}

/// A rider's degrees where its lines may meet twice. The longest line of a square is not walked.
class OverlappingLines {
public:
    OverlappingLines(const Graph& graph, Meter& meter)
        : graph_(graph),
          meter_(meter),
          lines_(stored_lines(graph, meter)),
          through_(lines_.transposed(graph.vertex_count())),
          counted_for_(graph.vertex_count(), no_vertex) {}

    /// Ask once for each vertex at most.
    std::uint32_t degree(Vertex vertex) {
        const auto own = through_[vertex];
        const auto longest = std::ranges::max_element(
            own, {}, [&](std::uint32_t line) { return lines_[line].size(); });
        std::size_t count = own.empty() ? 0 : lines_[*longest].size() - 1;
        counted_for_[vertex] = vertex;
        const auto add = [&](Vertex other) {
            meter_.check();
            if (other != no_vertex && std::exchange(counted_for_[other], vertex) != vertex &&
                (own.empty() || std::ranges::count(through_[other], *longest) == 0)) {
                ++count;
            }
        };
        for (const std::uint32_t line : own) {
            std::ranges::for_each(lines_[line].first(line == *longest ? 0 : lines_[line].size()),
                                  add);
        }
        detail::with_rules(graph_, [&](const auto& rules) {
            rules.for_each_leap(graph_.cell(vertex),
                                [&](Cell cell) { add(graph_.vertex_at(cell)); });
        });
        return static_cast<std::uint32_t>(count);
    }

private:
    const Graph& graph_;
    Meter& meter_;
    CompressedRows lines_;
    CompressedRows through_;  ///< By vertex, its lines.
    std::vector<Vertex> counted_for_;
};

/// Squares that meet no hole and differ only by a slide have the same degree.
void fill_by_shifts(const Graph& graph, std::vector<std::uint32_t>& degrees, Budget& budget) {
    Meter meter(budget);
    const Board& board = graph.board();
    const std::vector<bool> obstructed = obstructed_vertices(graph, meter);
    std::unordered_map<Coordinate, std::uint32_t> known;
    std::vector<Vertex> neighbors;
    const auto rides = static_cast<double>(
        detail::with_rules(graph, [](const auto& rules) { return rules.rides().size(); }));
    std::optional<OverlappingLines> lines;
    double listed = 0;
    const auto list = [&](Vertex vertex) {
        // Once listing has cost as much as storing the lines would, they take over.
        listed += static_cast<double>(neighbors.size());
        if (!lines && rides > 0 && listed > rides * graph.vertex_count() &&
            budget.fits((16 + 12 * rides) * graph.vertex_count())) {
            lines.emplace(graph, meter);
        }
        if (lines) {
            return lines->degree(vertex);
        }
        graph.data().list_neighbors(vertex, neighbors);
        meter.check(neighbors.size() + 1);
        return static_cast<std::uint32_t>(neighbors.size());
    };
    Position position;
    for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        meter.check(board.dimension());
        if (obstructed[vertex] || facts(graph).flat) {
            degrees[vertex] = list(vertex);
            continue;
        }
        board.coordinates_at(graph.cell(vertex), position);
        Coordinate place = 0;
        for (std::size_t axis = 0; axis < board.dimension(); ++axis) {
            place = place * board.sizes()[axis] + (slides_freely(board, axis) ? 0 : position[axis]);
        }
        const auto [entry, is_new] = known.try_emplace(place);
        entry->second = is_new ? list(vertex) : entry->second;
        degrees[vertex] = entry->second;
    }
}

}  // namespace

std::vector<bool> obstructed_vertices(const Graph& graph, Meter& meter) {
    std::vector<bool> obstructed(graph.vertex_count());
    const auto mark = [&](Vertex vertex) {
        meter.check();
        if (vertex != no_vertex) {
            obstructed[vertex] = true;
        }
        return true;
    };
    detail::with_rules(graph, [&](const auto& rules) {
        for (const Cell hole : graph.board().holes()) {
            rules.for_each_leap(hole, [&](Cell cell) { mark(graph.vertex_at(cell)); });
            rules.for_each_ride(hole, mark);
        }
    });
    return obstructed;
}

std::vector<std::uint32_t> list_degrees(const Graph& graph, Budget& budget) {
    budget.require_memory(4.0 * graph.vertex_count(), "listing the degrees");
    Meter meter(budget);
    std::vector<std::uint32_t> degrees(graph.vertex_count());
    if (has_separate_rides(graph)) {
        fill_by_lines(graph, degrees, meter);
    } else if (graph.has_piece()) {
        fill_by_shifts(graph, degrees, budget);
    } else {
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            degrees[vertex] = static_cast<std::uint32_t>(given_edges(graph)->degree(vertex));
        }
    }
    return degrees;
}

DegreeCounts count_degrees(const Graph& graph, Budget& budget) {
    const bool has_zones = facts(graph).moves_by_offsets &&
                           (move_rules(graph).rides().empty() ||
                            (facts(graph).unobstructed && !has_separate_rides(graph)));
    if (!has_zones) {
        DegreeCounts counts;
        Meter meter(budget);
        for (const std::uint32_t degree : list_degrees(graph, budget)) {
            ++counts[degree];
            meter.check();
        }
        return counts;
    }
    Meter meter(budget);
    DegreeCounts counts = count_by_zones(graph, meter);
    account_for_holes(graph, counts, meter);
    return counts;
}

std::uint64_t count_edges(const DegreeCounts& counts) {
    std::uint64_t ends = 0;
    for (const auto& [degree, vertices] : counts) {
        ends += degree * vertices;
    }
    return ends / 2;
}

}  // namespace knightgraph
