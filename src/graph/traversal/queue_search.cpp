// The textbook search, with one refinement for riders: a ride ends at a square that is no farther
// than its start, since that square continues the line itself. Each line is so walked only once.

#include <algorithm>
#include <variant>

#include "src/core/limits/growth.hpp"
#include "src/graph/graph_data.hpp"
#include "src/graph/traversal/search.hpp"

namespace knightgraph {
namespace {

class QueueSearch final : public Search {
public:
    QueueSearch(Graph graph, Budget& budget)
        : graph_(std::move(graph)),
          budget_(&budget),
          meter_(budget),
          distances_(graph_.vertex_count(), unreached) {
        queue_.reserve(graph_.vertex_count());
    }

    void run(Vertex source) override {
        if (queue_.size() == distances_.size()) {
            std::ranges::fill(distances_, unreached);
        } else {
            for (const Vertex vertex : queue_) {
                distances_[vertex] = unreached;
            }
        }
        queue_.assign(1, source);
        distances_[source] = 0;
        layer_sizes_.clear();
        layer_starts_.clear();
        for (std::size_t head = 0; head < queue_.size();) {
            const std::size_t end = queue_.size();
            layer_starts_.push_back(static_cast<std::uint32_t>(head));
            append_or_stop(layer_sizes_, static_cast<std::uint32_t>(end - head),
                           bytes() + 8.0 * static_cast<double>(layer_starts_.size()), *budget_);
            std::visit([&](const auto& edges) { expand(edges, head, end); },
                       graph_.data().adjacency);
            head = end;
        }
    }

    [[nodiscard]] std::uint32_t distance(Vertex vertex) const override {
        return distances_[vertex];
    }

    void append_layer(std::uint32_t level, std::vector<Vertex>& vertices) const override {
        const auto first = queue_.begin() + layer_starts_[level];
        vertices.insert(vertices.end(), first, first + layer_sizes_[level]);
    }

    void write_distances(std::span<std::uint32_t> distances) const override {
        for (const Vertex vertex : queue_) {
            distances[vertex] = distances_[vertex];
        }
    }

    [[nodiscard]] double bytes() const noexcept override {
        return 4.0 * static_cast<double>(distances_.size() + queue_.size());
    }

private:
    /// A layer lies scattered over the stored edges, so they are fetched well ahead of their use.
    void expand(const CompactGraph& edges, std::size_t head, std::size_t end) {
        constexpr std::size_t lead = 32;
        const CompressedRows& rows = edges.rows();
        std::uint32_t* const distances = distances_.data();
        const Vertex* const queue = queue_.data();  // It has room for every vertex.
        const std::uint32_t level = distances[queue[head]] + 1;
        for (; head < end; ++head) {
            const std::size_t last = queue_.size() - 1;
            rows.prefetch(queue[std::min(head + 2 * lead, last)]);
            const auto soon = rows[queue[std::min(head + lead, last)]];
            __builtin_prefetch(soon.data());
            __builtin_prefetch(soon.data() + soon.size());  // A row may span two cache lines.
            for (const Vertex target : rows[queue[head]]) {
                if (distances[target] == unreached) {
                    distances[target] = level;
                    queue_.push_back(target);
                }
            }
            meter_.check(rows[queue[head]].size() + 1);
        }
    }

    template <typename Rules>
    void expand(const Rules& rules, std::size_t head, std::size_t end) {
        const std::uint32_t level = distances_[queue_[head]];
        const auto reach = [&](Vertex target) {
            if (target != no_vertex && distances_[target] == unreached) {
                distances_[target] = level + 1;
                queue_.push_back(target);
            }
        };
        for (; head < end && queue_.size() < distances_.size(); ++head) {
            std::uint64_t work = rules.leaps().size() + rules.rides().size() + 1;
            const Cell origin = rules.numbering().cell(queue_[head]);
            rules.for_each_leap(origin,
                                [&](Cell cell) { reach(rules.numbering().vertex_at(cell)); });
            rules.for_each_ride(origin, [&](Vertex target) {
                reach(target);
                ++work;
                return distances_[target] > level;
            });
            meter_.check(work);
        }
    }

    Graph graph_;
    Budget* budget_;
    Meter meter_;
    std::vector<std::uint32_t> distances_;
    std::vector<Vertex> queue_;
    std::vector<std::uint32_t> layer_starts_;
};

}  // namespace

std::unique_ptr<Search> make_queue_search(const Graph& graph, Budget& budget) {
    budget.require_memory(8.0 * graph.vertex_count(), "a search of this board");
    return std::make_unique<QueueSearch>(graph, budget);
}

}  // namespace knightgraph
