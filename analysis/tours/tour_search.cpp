#include "analysis/tours/tour_search.hpp"

#include <knightgraph/text.hpp>

#include "analysis/tours/cycle_covers/cycle_cover.hpp"
#include "analysis/tours/search/rotations.hpp"
#include "src/graph/facts.hpp"

namespace knightgraph::tours {
namespace {

struct Footprint {
    double per_square;
    double per_edge;

    [[nodiscard]] double of(double squares, double edges) const {
        return per_square * squares + per_edge * edges;
    }
};

// Joining cycles holds the graph with and without its return chain. The later stages also double
// and filter it.
constexpr Footprint quick_footprint{80, 16};
constexpr Footprint full_footprint{300, 48};

/// A rider's leaps, and as leaps the first step of each ride; also the second, if no hole can be in
/// the way.
Piece short_rides(const Graph& graph) {
    std::vector<Offset> leaps = graph.piece().leaps();
    for (Offset ride : graph.piece().rides()) {
        leaps.push_back(ride);
        if (facts(graph).unobstructed && 2 * ride.back() <= Piece::max_leap_length) {
            std::transform(ride.begin(), ride.end(), ride.begin(),
                           [](Coordinate part) { return 2 * part; });
            leaps.push_back(ride);
        }
    }
    std::vector<std::string> terms;
    terms.reserve(leaps.size());
    for (const Offset& leap : leaps) {
        terms.push_back((leap.size() == 1 ? "0," : "") + Square(leap).to_string());
    }
    return Piece::parse(join(terms, "+"));
}

/// Asks first without the edges, which take a rider a pass over the board to count.
void require_memory(Footprint footprint, const Graph& graph, Budget& budget,
                    std::string_view what) {
    budget.require_memory(footprint.of(graph.vertex_count(), 0), what);
    const std::uint64_t edges = graph.edge_count(budget.remaining());
    budget.require_memory(footprint.of(graph.vertex_count(), static_cast<double>(edges)), what);
}

CompactGraph moves_of(const Graph& graph, Budget& budget) {
    require_memory(quick_footprint, graph, budget, "the search for a tour");
    return {graph, budget};
}

}  // namespace

TourSearch::TourSearch(const Graph& graph, const Ends& ends, std::uint64_t seed, Budget& budget,
                       Tour& result)
    : graph_(graph),
      budget_(budget),
      meter_(budget),
      random_(seed),
      result_(result),
      moves_(moves_of(graph, budget)),
      problem_{moves_, ends, graph} {}

void TourSearch::stop_unless_room() {
    if (!budget_.fits(full_footprint.of(moves_.vertex_count(),
                                        static_cast<double>(moves_.arc_count()) / 2))) {
        throw StoppedError(StopReason::memory_limit);
    }
}

const CompactGraph& TourSearch::cycle_graph() {
    if (!problem_.ends.closed && with_chain_.vertex_count() == 0) {
        with_chain_ = with_return_chain(moves_, problem_.ends, meter_);
    }
    return problem_.ends.closed ? moves_ : with_chain_;
}

bool TourSearch::accept(Path cycle, std::string_view reason) {
    result_.vertices = problem_.ends.closed
                           ? std::move(cycle)
                           : without_return_chain(std::move(cycle), moves_.vertex_count());
    result_.exists = true;
    result_.reason = reason;
    return true;
}

bool TourSearch::reject(Obstacle obstacle) {
    if (obstacle) {
        result_.exists = false;
        result_.reason = std::move(obstacle->reason);
        std::ranges::sort(obstacle->squares);
        result_.obstacle = {{}, obstacle->kind, std::move(obstacle->squares)};
    }
    return obstacle.has_value();
}

bool TourSearch::join(const CompactGraph& graph, std::size_t patience) {
    constexpr std::size_t retries = 16;
    budget_.report(Progress{.task = "joining cycles"});
    CycleCover cover(graph, random_, meter_);
    return cover.fill(two_coloring(graph) ? 0 : retries) &&
           join_cycles(cover, patience, random_, meter_) &&
           accept(cover.cycle_through(0), "Found by joining the cycles of a cover.");
}

bool TourSearch::try_connectivity() { return reject(disconnection(problem_)); }

bool TourSearch::try_simple_arguments() { return reject(simple_obstacle(problem_, meter_)); }

bool TourSearch::try_quickly() {
    constexpr std::size_t patience = 12;
    return join(cycle_graph(), patience);
}

bool TourSearch::try_deeper_arguments() {
    stop_unless_room();
    budget_.report(Progress{.task = "looking for an obstacle"});
    if (reject(pocket_obstacle(problem_, meter_)) || reject(small_cut_obstacle(problem_, meter_))) {
        return true;
    }
    CoverAnalysis analysis = analyze_covers(problem_, cycle_graph(), meter_);
    usable_ = std::move(analysis.usable);
    return reject(std::move(analysis.obstacle));
}

bool TourSearch::try_hard() {
    constexpr std::size_t least_patience = 300;
    constexpr std::size_t patience_per_square = 4;
    constexpr std::size_t joining_effort = 20'000'000;
    const std::size_t patience = std::min(patience_per_square * usable_.vertex_count(),
                                          least_patience + joining_effort / usable_.arc_count());
    if (join(usable_, patience)) {
        return true;
    }
    constexpr std::uint64_t effort_per_square = 2'000;
    constexpr std::uint64_t most_effort = 50'000'000;
    const RotationGoal goal{problem_.ends, moves_.vertex_count(),
                            std::min(effort_per_square * moves_.vertex_count(), most_effort)};
    Path best;
    lengthen_by_rotations(moves_, {goal.ends.start == no_vertex ? 0 : goal.ends.start}, goal, best,
                          random_, meter_);
    if (best.size() < moves_.vertex_count()) {
        result_.partial = goal.ends.closed ? Path{} : std::move(best);
        return false;
    }
    result_.vertices = std::move(best);
    result_.exists = true;
    result_.reason = "Found by Warnsdorff's rule with rotations.";
    return true;
}

std::string TourSearch::legend(const RefutedFormula& formula) const {
    const auto name = [&](Vertex vertex) {
        return vertex < moves_.vertex_count()
                   ? to_json(graph_.name(vertex))
                   : fmt::format("return{}", vertex - moves_.vertex_count() + 1);
    };
    std::string text =
        "c Every tour satisfies these clauses: each vertex has two moves, and two moves leave\n"
        "c each of some sets of vertices. A move that is not listed lies in no cover by cycles.\n";
    if (!problem_.ends.closed) {
        text +=
            "c The vertices return1, return2, ... lead from one end of the tour to the other.\n";
    }
    for (const auto& [variable, move] : formula.moves) {
        text += fmt::format("c move {} {} {}\n", variable, name(move.source), name(move.target));
    }
    return text;
}

void TourSearch::settle(bool keep_formula) {
    RefutedFormula formula;
    Path cycle = exact_cycle(usable_, random_, budget_, keep_formula ? &formula : nullptr);
    if (cycle.empty()) {
        reject(Objection{
            TourObstacleKind::search,
            {},
            say(graph_.has_board(),
                "An exhaustive search (by SAT solver) shows that every way to give each square "
                "its two moves breaks up into separate loops.")});
        if (keep_formula) {
            result_.obstacle->formula = legend(formula) + formula.dimacs;
        }
    } else {
        accept(std::move(cycle), "Found by a SAT solver.");
    }
}

void TourSearch::find_longest(Longest& longest) {
    budget_.report(Progress{.task = longest.ends.closed ? "looking for a long cycle"
                                                        : "looking for a long path"});
    tours::find_longest(moves_, longest, random_, meter_);
}

void TourSearch::prove_longest(Longest& longest) {
    tours::prove_longest(moves_, longest, random_, budget_);
}

void TourSearch::require_full_memory(const Graph& graph, Budget& budget, std::string_view what) {
    require_memory(full_footprint, graph, budget, what);
}

bool try_short_rides(const Graph& graph, const Ends& ends, std::uint64_t seed, Budget& budget,
                     Tour& result) {
    constexpr std::uint64_t many_moves = 1'000'000;
    if (!facts(graph).rider || graph.degree_bound() * graph.vertex_count() < many_moves) {
        return false;
    }
    const Graph sparse =
        make_graph(graph.board(), short_rides(graph), {Storage::implicit}, budget.remaining());
    Tour attempt;
    TourSearch search(sparse, ends, seed, budget, attempt);
    // A ride is a chain of first steps, so the components are the same. No other objection carries
    // over.
    if (search.try_connectivity() || (!search.try_simple_arguments() && search.try_quickly())) {
        result = std::move(attempt);
    }
    return result.exists.has_value();
}

}  // namespace knightgraph::tours
