#pragma once

// What a search keeps beyond its own memory: for a checkpoint, and for a certificate.

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "analysis/set_cover/branch_and_bound/tree_search.hpp"
#include "analysis/set_cover/local_search/heuristic.hpp"
#include "analysis/set_cover/model/evidence.hpp"
#include "src/core/io/checkpoint.hpp"

namespace knightgraph::set_cover {

/// The progress on one part of a problem. That of a sweep is left out: its memory is bounded, and
/// so is the time to repeat it.
struct PartRecord {
    Selection solution = {};
    Weight bound = 0;
    std::array<Ticks, 3> work{};  ///< of the local search, the tree and the sweep
    std::uint64_t local_turns = 0;
    std::string tree = {};  ///< from `TreeSearch::save`
    Evidence evidence = {};

    /// Takes the state of the methods that are at work. Either may be null.
    void note(const Heuristic* primal, const TreeSearch* tree_search);
    /// The reverse of `note`.
    void restore(Heuristic* primal, TreeSearch* tree_search) const;
};

/// Closes the gap on one part of a problem, a turn at a time.
class PartSearch {
public:
    virtual ~PartSearch() = default;

    /// Gives one method a turn, and returns its work.
    virtual Ticks advance(double sweep_bytes, Budget& budget) = 0;
    [[nodiscard]] virtual const Bounds& bounds() const = 0;
    /// Whether it is settled, or every method has given up.
    [[nodiscard]] virtual bool finished() const = 0;
    [[nodiscard]] virtual Ticks work() const = 0;
    /// Notes the state of the methods, for `resume` in another process.
    virtual void save(PartRecord& record) const = 0;
    virtual void resume(const PartRecord& record, const Executor& executor) = 0;
};

struct Journal {
    /// Whether a bound counts only once its evidence is in `parts`.
    bool certifies = false;
    Executor executor = {};
    std::optional<Checkpoint> checkpoint = {};
    std::deque<PartRecord> parts = {};  ///< the first so many parts of the `Decomposition`

    [[nodiscard]] bool is_wanted() const { return certifies || executor || checkpoint; }
    [[nodiscard]] bool is_due() const { return checkpoint && checkpoint->is_due(); }
    /// These do nothing if there is no checkpoint.
    void load(Budget& budget);
    void save();
};

}  // namespace knightgraph::set_cover
