// The two formats that state a problem as clauses, WCNF and OPB.
#include <cstdint>
#include <cstdlib>
#include <initializer_list>

#include "exporters/model/model.hpp"

namespace knightgraph::modeling {
namespace {

class ClauseWriter {
public:
    ClauseWriter(Output& output, const Graph& graph, const Rules& rules, Budget& budget)
        : output_(output),
          graph_(graph),
          rules_(rules),
          budget_(budget),
          count_(graph.vertex_count()) {}

    void write_wcnf() {
        hard_ = count_ + 1;
        const std::int64_t clauses = count_ + hard_clauses();
        output_ << "c " << rules_.title << "\nc Variable v + 1: a piece stands on vertex v\np wcnf "
                << variables() << ' ' << clauses << ' ' << hard_ << '\n';
        for_each_vertex(graph_, budget_, [&](Vertex vertex, Neighbors neighbors) {
            output_ << "1 " << (rules_.maximize ? piece(vertex) : -piece(vertex)) << " 0\n";
            write_cover(vertex, neighbors);
            write_others(vertex, neighbors);
        });
    }

    void write_opb() {
        const std::int64_t clauses = hard_clauses();
        output_ << "* #variable= " << variables() << " #constraint= " << clauses << "\n* "
                << rules_.title << "\n* x(v + 1): a piece stands on vertex v\n"
                << (rules_.cover ? "* Constraint v + 1: vertex v is covered\n" : "") << "min:";
        for_each_vertex(graph_, budget_, [&](Vertex vertex, Neighbors /*neighbors*/) {
            output_ << (rules_.maximize ? " -1 x" : " +1 x") << piece(vertex);
        });
        output_ << " ;\n";
        for_each_vertex(graph_, budget_, [&](Vertex vertex, Neighbors neighbors) {
            write_cover(vertex, neighbors);
        });
        for_each_vertex(graph_, budget_, [&](Vertex vertex, Neighbors neighbors) {
            write_others(vertex, neighbors);
        });
    }

private:
    [[nodiscard]] std::int64_t variables() const {
        return rules_.connected ? count_ * (count_ + 2) : count_;
    }
    [[nodiscard]] std::int64_t hard_clauses() const {
        const auto edges = rules_.independent ? graph_.edge_count(budget_.remaining()) : 0;
        return (rules_.cover ? count_ : 0) + static_cast<std::int64_t>(edges) +
               (rules_.connected ? count_ * (2 * count_ + 3) - 2 : 0);
    }

    static std::int64_t piece(Vertex vertex) { return std::int64_t{vertex} + 1; }
    /// Some piece stands on this vertex or an earlier one.
    [[nodiscard]] std::int64_t begun(Vertex vertex) const { return count_ + piece(vertex); }
    /// The first piece reaches the one on this vertex in so many moves, over pieces.
    [[nodiscard]] std::int64_t reached(Vertex vertex, std::int64_t moves) const {
        return (moves + 2) * count_ + piece(vertex);
    }

    /// A hard clause of `literals`, and of the variable `base` + v for each of `vertices`.
    void require(std::initializer_list<std::int64_t> literals, Neighbors vertices = {},
                 std::int64_t base = 0) {
        const auto for_each_literal = [&](auto visit) {
            for (const std::int64_t literal : literals) {
                visit(literal);
            }
            for (const Vertex vertex : vertices) {
                visit(base + vertex);
            }
        };
        if (hard_ != 0) {
            output_ << hard_;
            for_each_literal([&](std::int64_t literal) { output_ << ' ' << literal; });
            output_ << " 0\n";
            return;
        }
        int least = 1;
        for_each_literal([&](std::int64_t literal) {
            output_ << (literal < 0 ? "-1 x" : "+1 x") << std::abs(literal) << ' ';
            least -= literal < 0 ? 1 : 0;
        });
        // OPB has no empty sum.
        output_ << (literals.size() + vertices.size() == 0 ? "+0 x1 >= " : ">= ") << least
                << " ;\n";
    }

    void write_cover(Vertex vertex, Neighbors neighbors) {
        if (rules_.cover && rules_.covers_itself) {
            require({piece(vertex)}, neighbors, piece(0));
        } else if (rules_.cover) {
            require({}, neighbors, piece(0));
        }
    }

    void write_others(Vertex vertex, Neighbors neighbors) {
        for (const Vertex neighbor : rules_.independent ? neighbors : Neighbors{}) {
            if (neighbor > vertex) {
                require({-piece(vertex), -piece(neighbor)});
            }
        }
        if (rules_.connected) {
            write_reach(vertex, neighbors);
        }
    }

    void write_reach(Vertex vertex, Neighbors neighbors) {
        require({-piece(vertex), begun(vertex)});
        if (vertex > 0) {
            require({-begun(vertex - 1), begun(vertex)});
            require({-begun(vertex - 1), -reached(vertex, 0)});
        }
        for (std::int64_t moves = 0; moves < count_; ++moves) {
            require({-reached(vertex, moves), piece(vertex)});
            if (moves > 0) {
                require({-reached(vertex, moves), reached(vertex, moves - 1)}, neighbors,
                        reached(0, moves - 1));
            }
        }
        require({-piece(vertex), reached(vertex, count_ - 1)});
        budget_.check(static_cast<std::uint64_t>(count_) * neighbors.size());
    }

    Output& output_;
    const Graph& graph_;
    const Rules& rules_;
    Budget& budget_;
    std::int64_t count_;
    std::int64_t hard_ = 0;  ///< The weight of a hard clause in WCNF; 0 in OPB.
};

}  // namespace

void write_wcnf(Output& output, const Graph& graph, const Rules& rules, Budget& budget) {
    ClauseWriter(output, graph, rules, budget).write_wcnf();
}

void write_opb(Output& output, const Graph& graph, const Rules& rules, Budget& budget) {
    ClauseWriter(output, graph, rules, budget).write_opb();
}

}  // namespace knightgraph::modeling
