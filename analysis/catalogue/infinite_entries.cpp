// The invariants that have a meaning on the unbounded plane. All follow from the list of moves.

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "analysis/catalogue/entries.hpp"
#include "analysis/distance/infinite/lattice.hpp"

namespace knightgraph {
namespace {

using infinite::Lattice;
using infinite::Point;

/// Three squares if one move is the sum of two; else a parallelogram, which every leaper has.
std::vector<Square> shortest_cycle(const InfiniteBoard& board) {
    const std::vector<Point> moves = infinite::moves_of(board);
    for (const Offset& leap : board.piece().leaps()) {
        const Point first{leap.size() == 2 ? leap.front() : 0, leap.back()};
        for (const Point second : moves) {
            const Point sum{first.row + second.row, first.column + second.column};
            if (std::binary_search(moves.begin(), moves.end(), sum)) {
                return {{0, 0}, {first.row, first.column}, {sum.row, sum.column}};
            }
        }
    }
    const auto [row, column] = moves.back();
    return {{0, 0}, {row, column}, {row + column, column - row}, {column, -row}};
}

Finding degree(const InfiniteBoard& board) { return exact(board.moves().size()); }

Finding average_degree(const InfiniteBoard& board) {
    return exact(static_cast<double>(board.moves().size()));
}

Finding components(const InfiniteBoard& board) {
    const Lattice lattice(board.piece());
    return exact(lattice.index(), lattice.invariant());
}

Finding sublattice_index(const InfiniteBoard& board) {
    return exact(Lattice(board.piece()).index());
}

Finding connected(const InfiniteBoard& board) { return exact(Lattice(board.piece()).index() == 1); }

Finding bipartite(const InfiniteBoard& board) { return exact(Lattice(board.piece()).alternates()); }

Finding girth(const InfiniteBoard& board) {
    std::vector<Square> cycle = shortest_cycle(board);
    Finding finding = exact(cycle.size(), "cycle");
    for (const Square& square : cycle) {
        finding.note += " " + square.to_string();
    }
    finding.witness.set("shortest_cycle", square_list(std::move(cycle)));
    return finding;
}

struct InfiniteEntry {
    std::string_view key;
    Finding (*compute)(const InfiniteBoard&);
};

constexpr std::array<InfiniteEntry, 7> infinite_entries{{
    {"degree", degree},
    {"average_degree", average_degree},
    {"components", components},
    {"sublattice_index", sublattice_index},
    {"connected", connected},
    {"bipartite", bipartite},
    {"girth", girth},
}};

std::size_t choose_entry(const std::string& key, const std::vector<std::string>& keys) {
    const std::string wanted = to_lower(key);
    std::vector<InvariantInfo> finite = invariant_catalogue();
    std::ranges::copy(count_catalogue(), std::back_inserter(finite));
    if (std::find(keys.begin(), keys.end(), wanted) == keys.end() &&
        std::any_of(finite.begin(), finite.end(),
                    [&](const InvariantInfo& info) { return info.key == wanted; })) {
        throw InputError(fmt::format("{} needs a finite board; give sizes, or choose among {}",
                                     wanted, join(keys, ", ")));
    }
    return choose(key, keys, "key");
}

}  // namespace

Analysis analyze(const InfiniteBoard& board, const AnalyzeOptions& options,
                 const Control& /*control*/) {
    std::vector<std::string> keys(infinite_entries.size());
    std::transform(infinite_entries.begin(), infinite_entries.end(), keys.begin(),
                   [](const InfiniteEntry& entry) { return entry.key; });
    Analysis analysis;
    for (const std::string& key : options.only.empty() ? keys : options.only) {
        const InfiniteEntry& entry = infinite_entries[choose_entry(key, keys)];
        if (std::none_of(analysis.findings.begin(), analysis.findings.end(),
                         [&](const Finding& finding) { return finding.key == entry.key; })) {
            analysis.findings.push_back(entry.compute(board));
            analysis.findings.back().key = entry.key;
        }
    }
    return analysis;
}

}  // namespace knightgraph
