#pragma once

#include <knightgraph/tour.hpp>

#include "analysis/tours/longest/longest_path.hpp"
#include "analysis/tours/rules/obstacles.hpp"
#include "analysis/tours/search/sat_search.hpp"

namespace knightgraph::tours {

/// The general method, for any graph. Each stage fills `result` and says whether it
/// settled the question; a limit throws `StoppedError`, and leaves in `result` what is known.
class TourSearch {
public:
    /// Refuses a graph that does not fit the budget's memory.
    TourSearch(const Graph& graph, const Ends& ends, std::uint64_t seed, Budget& budget,
               Tour& result);
    TourSearch(const TourSearch&) = delete;
    TourSearch& operator=(const TourSearch&) = delete;

    /// Refuses a graph on which the later stages would not fit.
    static void require_full_memory(const Graph& graph, Budget& budget,
                                    std::string_view what = "the search for a longest path");

    bool try_connectivity();
    /// Connectivity, colours and dead ends.
    bool try_simple_arguments();
    /// Joining cycles, for a few rounds.
    bool try_quickly();
    /// Cuts, and the need for two moves at every square.
    bool try_deeper_arguments();
    /// Joining cycles at length, and rotations. Follows `try_deeper_arguments`, as does `settle`.
    bool try_hard();
    void settle(bool keep_formula = false);

    void find_longest(Longest& longest);
    void prove_longest(Longest& longest);

private:
    [[nodiscard]] const CompactGraph& cycle_graph();

    [[nodiscard]] std::string legend(const RefutedFormula& formula) const;

    void stop_unless_room();
    bool join(const CompactGraph& graph, std::size_t patience);
    bool accept(Path cycle, std::string_view reason);
    bool reject(Obstacle obstacle);

    const Graph& graph_;
    Budget& budget_;
    Meter meter_;
    Random random_;
    Tour& result_;
    CompactGraph moves_;
    TourProblem problem_;
    CompactGraph with_chain_;
    CompactGraph usable_;
};

/// Tries a rider's shortest rides alone, where all of them would be costly to hold. Says whether
/// that settled it.
bool try_short_rides(const Graph& graph, const Ends& ends, std::uint64_t seed, Budget& budget,
                     Tour& result);

}  // namespace knightgraph::tours
