#include "analysis/set_cover/progress/journal.hpp"

namespace knightgraph::set_cover {

void PartRecord::note(const Heuristic* primal, const TreeSearch* tree_search) {
    if (primal != nullptr) {
        local_turns = primal->turns();
    }
    if (tree_search != nullptr) {
        tree = tree_search->save();
    }
}

void PartRecord::restore(Heuristic* primal, TreeSearch* tree_search) const {
    if (primal != nullptr) {
        primal->skip(local_turns);
    }
    if (tree_search != nullptr && !tree.empty()) {
        tree_search->load(tree);
    }
}

void Journal::load(Budget& budget) {
    if (!checkpoint) {
        return;
    }
    checkpoint->load(budget, [this](PayloadReader& payload) {
        parts.resize(payload.get_length(sizeof(PartRecord::work)));
        for (PartRecord& part : parts) {
            part.solution = payload.get_all<Index>();
            part.bound = payload.get<Weight>();
            part.work = payload.get<decltype(part.work)>();
            part.local_turns = payload.get<std::uint64_t>();
            part.tree = get_text(payload);
            part.evidence = {payload.get<Evidence::Kind>(), payload.get<Weight>(),
                             get_text(payload)};
        }
    });
}

void Journal::save() {
    if (!checkpoint) {
        return;
    }
    checkpoint->save([this](PayloadWriter& payload) {
        payload.put(std::uint64_t{parts.size()});
        for (const PartRecord& part : parts) {
            payload.put_all(part.solution);
            payload.put(part.bound);
            payload.put(part.work);
            payload.put(part.local_turns);
            payload.put_all(part.tree);
            payload.put(part.evidence.kind);
            payload.put(part.evidence.bound);
            payload.put_all(part.evidence.steps);
        }
    });
}

}  // namespace knightgraph::set_cover
