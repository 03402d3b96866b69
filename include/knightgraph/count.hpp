#pragma once

// Exact numbers of independent sets, dominating sets, matchings, cycles and paths.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/graph.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

/// What to count. Symmetric copies count separately.
enum class CountKind {
    independent_sets,          ///< No two vertices are adjacent. The empty set is one.
    maximal_independent_sets,  ///< Independent sets to which no vertex can be added.
    dominating_sets,           ///< Every vertex is in the set or adjacent to it.
    total_dominating_sets,     ///< Every vertex, in the set or not, is adjacent to it.
    minimal_dominating_sets,   ///< Dominating sets from which no vertex can be removed.
    matchings,                 ///< No two edges share a vertex. The empty matching is one.
    maximal_matchings,         ///< Matchings to which no edge can be added.
    maximum_matchings,         ///< Matchings of the largest size.
    perfect_matchings,         ///< Matchings that touch every vertex.
    cycles,                    ///< Undirected simple cycles of any length.
    paths,                     ///< Undirected simple paths of at least one edge.
};

/// The name of each kind, such as "independent-sets", in the order of the enumeration.
[[nodiscard]] const std::vector<std::string>& count_kind_names();
/// The kind of that name, with hyphens or underscores. Throws `InputError` for any other text.
[[nodiscard]] CountKind parse_count_kind(std::string_view text);
/// One of `count_kind_names`.
[[nodiscard]] std::string to_string(CountKind kind);

/// The order in which a count visits the vertices. It changes the cost, and never the answer.
enum class CountOrder {
    automatic,  ///< The cheapest that is found.
    /// Another order, with no use of symmetry: slower, and so a check on a first run.
    alternate,
};

/// Reads "auto" or "alternate". Throws `InputError` for any other text.
[[nodiscard]] CountOrder parse_count_order(std::string_view text);

/// Shares one count among processes or machines. It is called for each large step with that step's
/// tasks, and returns `run_count_task(task)` for each, in order. A task may run anywhere, and more
/// than once. When `should_stop()` is true it may return at once, with any results.
using CountExecutor = std::function<std::vector<std::string>(
    const std::vector<std::string>& tasks, const std::function<bool()>& should_stop)>;

/// Does one task of a `CountExecutor`, on one thread. Throws `InputError` if the bytes are no task
/// of this version of the library, and `StoppedError` at a limit.
[[nodiscard]] std::string run_count_task(std::string_view task, const Control& control = {});

struct CountOptions {
    CountKind kind = CountKind::independent_sets;
    bool by_size = false;  ///< Whether to count each size too, which costs many times as much.
    CountOrder order = CountOrder::automatic;
    /// A file in which to save progress, and from which to go on if it exists. Empty for none.
    std::string checkpoint = {};
    CountExecutor executor = {};  ///< If empty, the count runs on this process's threads.
};

/// `count` and `by_size` are empty if a limit came first; `stop` then says which.
struct Count : Extensible {
    std::optional<BigInteger> count = {};
    /// If it was asked for: from size 0 to the largest that occurs, so no entry if `count` is 0.
    /// Sets are sized by their vertices, and the other kinds by their edges.
    std::optional<std::vector<BigInteger>> by_size = {};
    CountKind kind = CountKind::independent_sets;  ///< As in the options.
    bool wants_sizes = false;                      ///< The option `by_size`.
    std::string reason = {};                       ///< How the count was found, or why it was not.
    StopReason stop = StopReason::none;
};

/// Counts the objects of one kind, on any graph. A graph without vertices has one of each kind of
/// set and matching: the empty one.
///
/// Sweeps across the graph. The cost is exponential in the width of the frontier (about twice the
/// board's width, for a knight) and quadratic in the length. Throws `TooLargeError` if the count
/// clearly cannot fit in memory, and `InputError` for a checkpoint that is damaged or is of
/// another count.
[[nodiscard]] Count count_objects(const Graph& graph, const CountOptions& options = {},
                                  const Control& control = {});

/// The counts of a strip from index `from` on are u T^k x, for k = 0, 1, ..., where T is a matrix
/// of order `states`. So they obey a linear recurrence of at most that order, however far the strip
/// goes on in the same steps of length.
struct TransferBound {
    std::uint64_t states = 0;
    std::uint64_t from = 0;  ///< An index into the list of graphs.
};

struct CountSeries : Extensible {
    std::vector<Count> counts = {};  ///< One for each graph. After a limit, the rest are stopped.
    /// Set if the graphs are evenly spaced lengths of a leaper's strip without holes, and the sweep
    /// was seen to repeat itself with at most 100,000 states.
    std::optional<TransferBound> transfer = {};
};

/// Counts each graph. If they are the growing lengths of one leaper's strip, one sweep serves them
/// all, at about the cost of the longest. Otherwise they are counted one by one.
///
/// Throws as `count_objects` does, but only for the first graph: a later one that is too large is
/// stopped at the memory limit, with the cause in its `reason`.
[[nodiscard]] CountSeries count_series(std::span<const Graph> graphs,
                                       const CountOptions& options = {},
                                       const Control& control = {});

/// The keys of `count --of`: `of`, `count`, `by_size` if it was asked for, `reason` and perhaps
/// `unresolved`. Linear in the digits.
[[nodiscard]] Record to_record(const Count& count);

}  // namespace knightgraph
