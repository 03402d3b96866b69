// Counts the tours of one graph.
#pragma once

#include <cstddef>
#include <vector>

#include <knightgraph/tour_count.hpp>

#include "analysis/counting/engine/memory_share.hpp"
#include "analysis/counting/tours/harvest.hpp"

namespace knightgraph::counting {

/// The results of a count's stages, which a checkpoint keeps, so that a later run skips them.
class Stages {
public:
    explicit Stages(Journal& journal)
        : journal_(journal), entry_(keep_numbers(journal, results_)) {}

    /// What `work` returns, unless an earlier run has found it.
    template <class Work>
    BigNumber run(const Work& work) {
        if (next_ == results_.size()) {
            journal_.begin_chapter(next_);
            results_.push_back(work());
            journal_.save_if_due();
        }
        return results_[next_++];
    }

private:
    Journal& journal_;
    std::vector<BigNumber> results_;
    std::size_t next_ = 0;
    Journal::Entry entry_;
};

/// Whether the graph has few enough squares and moves for a sweep to be planned.
[[nodiscard]] bool is_countable(const Graph& graph);

/// The result for a count that `stop` has kept from its answer.
[[nodiscard]] TourCount unanswered(const TourCountOptions& options, StopReason stop);

/// `known` is the count, if a sweep along a strip has found it, and otherwise null.
[[nodiscard]] TourCount count_tours_of(const Graph& graph, bool open,
                                       const TourCountOptions& options, const BigNumber* known,
                                       Resources& resources, Stages& stages);

}  // namespace knightgraph::counting
