#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/count.hpp>

#include "analysis/counting/kinds/set_count.hpp"
#include "src/core/big_arithmetic.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/published.hpp"

namespace knightgraph {
namespace {

using Sizes = std::vector<std::uint64_t>;

const std::vector<CountKind> set_kinds{
    CountKind::independent_sets,        CountKind::maximal_independent_sets,
    CountKind::dominating_sets,         CountKind::total_dominating_sets,
    CountKind::minimal_dominating_sets, CountKind::matchings,
    CountKind::maximal_matchings,       CountKind::maximum_matchings,
    CountKind::perfect_matchings};

/// Lists every set and every matching, and tests each against the definitions.
class Enumeration {
public:
    explicit Enumeration(const Graph& graph)
        : around_(graph.vertex_count()),
          all_((1U << graph.vertex_count()) - 1),
          sizes_(set_kinds.size()) {
        for (const Edge& edge : test::edges_of(graph)) {
            const auto [first, second] = edge;
            around_[first] |= 1U << second;
            around_[second] |= 1U << first;
        }
        for (std::uint32_t set = 0; set <= all_; ++set) {
            judge_set(set);
        }
        match(all_, 0, 0);
        const Sizes& matchings = (*this)[CountKind::matchings];
        Sizes& maximum = sizes_[static_cast<std::size_t>(CountKind::maximum_matchings)];
        maximum.resize(matchings.size());
        maximum.back() = matchings.back();
    }

    const Sizes& operator[](CountKind kind) const { return sizes_[static_cast<std::size_t>(kind)]; }

private:
    [[nodiscard]] std::uint32_t attacked(std::uint32_t set) const {
        std::uint32_t result = 0;
        for (; set != 0; set &= set - 1) {
            result |= around_[std::countr_zero(set)];
        }
        return result;
    }

    void note(CountKind kind, bool holds, std::size_t size) {
        if (holds) {
            Sizes& sizes = sizes_[static_cast<std::size_t>(kind)];
            sizes.resize(std::max(sizes.size(), size + 1));
            ++sizes[size];
        }
    }

    void judge_set(std::uint32_t set) {
        const auto dominates = [&](std::uint32_t some) { return (attacked(some) | some) == all_; };
        const bool independent = (attacked(set) & set) == 0;
        bool minimal = dominates(set);
        for (std::uint32_t rest = set; minimal && rest != 0; rest &= rest - 1) {
            minimal = !dominates(set ^ (rest & -rest));
        }
        const auto size = static_cast<std::size_t>(std::popcount(set));
        note(CountKind::independent_sets, independent, size);
        note(CountKind::maximal_independent_sets, independent && dominates(set), size);
        note(CountKind::dominating_sets, dominates(set), size);
        note(CountKind::total_dominating_sets, attacked(set) == all_, size);
        note(CountKind::minimal_dominating_sets, minimal, size);
    }

    void match(std::uint32_t undecided, std::uint32_t alone, std::size_t size) {
        if (undecided == 0) {
            note(CountKind::matchings, true, size);
            note(CountKind::maximal_matchings, (attacked(alone) & alone) == 0, size);
            note(CountKind::perfect_matchings, alone == 0, size);
            return;
        }
        const std::uint32_t first = undecided & -undecided;
        match(undecided ^ first, alone | first, size);
        for (std::uint32_t mates = attacked(first) & undecided; mates != 0; mates &= mates - 1) {
            match(undecided ^ first ^ (mates & -mates), alone, size + 1);
        }
    }

    std::vector<std::uint32_t> around_;
    std::uint32_t all_;
    std::vector<Sizes> sizes_;
};

std::vector<BigInteger> as_big(const Sizes& sizes) { return {sizes.begin(), sizes.end()}; }

/// With parts so small that even a tiny graph is folded, parted and staged.
Sizes finely_parted(const Graph& graph, const CountOptions& options) {
    Budget budget({.threads = 1});
    counting::Resources resources(budget);
    counting::Findings findings;
    counting::count_sets({&graph, 1}, options, resources, findings, {.part_states = 3});
    Sizes sizes;
    for (const counting::Limbs& term : findings.counts.at(0)) {
        sizes.push_back(term.at(0));
    }
    while (!sizes.empty() && sizes.back() == 0) {
        sizes.pop_back();
    }
    return sizes;
}

TEST(SetCount, EveryKindAgreesWithEnumeration) {
    for (const Graph& graph : test::random_graphs_of_every_kind(19, 160, 14)) {
        SCOPED_TRACE(test::describe(graph));
        const Enumeration expected(graph);
        for (const CountKind kind : set_kinds) {
            SCOPED_TRACE(to_string(kind));
            std::uint64_t total = 0;
            for (const std::uint64_t count : expected[kind]) {
                total += count;
            }
            EXPECT_EQ(count_objects(graph, {.kind = kind}).count, BigInteger(total));
            EXPECT_EQ(count_objects(graph, {kind, true, CountOrder::alternate}).by_size,
                      as_big(expected[kind]));
            EXPECT_EQ(finely_parted(graph, {.kind = kind, .by_size = true}), expected[kind]);
        }
    }
}

TEST(SetCount, MeetingInTheMiddleChangesNothing) {
    for (const Graph& graph : test::random_graphs_of_every_kind(20, 120, 42)) {
        for (const CountKind kind : {CountKind::matchings, CountKind::perfect_matchings}) {
            const Count plain = count_objects(graph, {.kind = kind, .order = CountOrder::alternate},
                                              {.work_limit = 300'000});
            if (plain.count) {
                EXPECT_EQ(count_objects(graph, {kind}).count, plain.count) << test::describe(graph);
            }
        }
    }
}

TEST(SetCount, SymmetryChangesNothing) {
    for (const Graph& graph :
         {test::graph_of("5x6"), test::graph_of("5x5", "king"),
          test::graph_of("6x4", "knight", "cylinder"), test::graph_of("4x5", "wazir", "torus"),
          test::graph_of("3x7", "wazir", "mobius"), test::graph_of("3x3x3", "wazir"),
          test::graph_of("5x5", "knight", "plane", "c3")}) {
        for (const CountKind kind : set_kinds) {
            EXPECT_EQ(as_big(finely_parted(graph, {.kind = kind, .by_size = true})),
                      count_objects(graph, {kind, true, CountOrder::alternate}).by_size)
                << test::describe(graph) << ' ' << to_string(kind);
        }
    }
}

TEST(SetCount, MatchesThePublishedValues) {
    const std::vector<std::pair<std::string, std::uint64_t>> sides{
        {"independent_sets", 13},      {"maximal_independent_sets", 9}, {"dominating_sets", 8},
        {"total_dominating_sets", 12}, {"minimal_dominating_sets", 6},  {"matchings", 9},
        {"maximal_matchings", 6},      {"maximum_matchings", 9}};
    for (const auto& [quantity, side] : sides) {
        for (const test::Published& row : test::published(quantity, side * side)) {
            EXPECT_EQ(count_objects(row.graph(), {.kind = parse_count_kind(quantity)}).count,
                      BigInteger::parse(row.value))
                << row.describe();
        }
    }
    for (const test::Published& row : test::published("independent_sets_of_size")) {
        const Count count = count_objects(row.graph(), {.by_size = true});
        EXPECT_EQ(count.by_size->at(std::stoul(row.at)), BigInteger::parse(row.value))
            << row.describe();
    }
}

TEST(SetCount, SizesOutgrowALimb) {
    // With no edge, every set is independent.
    const Count count = count_objects(test::graph_of("1x200"), {.by_size = true});
    ASSERT_EQ(count.by_size->size(), 201);
    BigNumber binomial = 1;
    for (unsigned size = 0; size <= 200; ++size) {
        EXPECT_EQ(count.by_size->at(size), to_big_integer(binomial));
        binomial = binomial * (200 - size) / (size + 1);
    }
    EXPECT_EQ(count.count, to_big_integer(BigNumber(1) << 200));
}

std::vector<Graph> strips(int width, int first, int last, int step = 1,
                          const char* piece = "knight") {
    std::vector<Graph> graphs;
    for (int length = first; length <= last; length += step) {
        graphs.push_back(
            test::graph_of(std::to_string(width) + "x" + std::to_string(length), piece));
    }
    return graphs;
}

TEST(SetCount, OneSweepGivesEveryLength) {
    std::vector<Graph> tubes;
    for (const Graph& graph : strips(4, 1, 7)) {
        tubes.push_back(make_graph(graph.board().with_wrap({0}), Piece::parse("wazir")));
    }
    for (const auto& graphs :
         {strips(1, 1, 5), strips(2, 1, 12), strips(3, 1, 10), strips(4, 2, 8, 3),
          strips(4, 1, 7, 1, "king"), strips(3, 1, 9, 2, "camel"), tubes}) {
        ASSERT_TRUE(counting::strip_axis(graphs));
        for (const CountKind kind : set_kinds) {
            const CountSeries series = count_series(graphs, {kind, true});
            const CountSeries again = count_series(graphs, {kind, false, CountOrder::alternate});
            for (std::size_t index = 0; index < graphs.size(); ++index) {
                SCOPED_TRACE(test::describe(graphs[index]) + " " + to_string(kind));
                const Count alone = count_objects(graphs[index], {kind, true});
                EXPECT_EQ(series.counts[index].by_size, alone.by_size);
                EXPECT_EQ(again.counts[index].count, alone.count);
            }
        }
    }
}

/// The order of the shortest recurrence modulo a prime, by Berlekamp and Massey.
std::size_t linear_complexity(std::span<const Count> counts) {
    constexpr std::uint64_t prime = 2'147'483'647;
    std::vector<std::uint64_t> terms;
    for (const Count& count : counts) {
        terms.push_back(static_cast<std::uint64_t>(BigNumber(count.count->to_string()) % prime));
    }
    std::vector<std::uint64_t> now(terms.size() + 1);
    now[0] = 1;
    std::vector<std::uint64_t> before = now;
    std::uint64_t last_error = 1;
    std::size_t order = 0;
    for (std::size_t index = 0; index < terms.size(); ++index) {
        before.insert(before.begin(), 0);
        std::uint64_t error = 0;
        for (std::size_t back = 0; back <= order; ++back) {
            error = (error + (now[back] * terms[index - back])) % prime;
        }
        if (error == 0) {
            continue;
        }
        const std::vector<std::uint64_t> old = now;
        for (std::size_t back = 0; back < now.size(); ++back) {
            now[back] = ((now[back] * last_error) + ((prime - error) * before[back])) % prime;
        }
        if (2 * order <= index) {
            order = index + 1 - order;
            before = old;
            last_error = error;
        }
    }
    return order;
}

TEST(SetCount, TheTransferMatrixBoundsTheRecurrence) {
    for (const auto& graphs : {strips(1, 1, 40, 1, "wazir"), strips(2, 1, 200, 1, "king"),
                               strips(3, 2, 300, 2, "wazir"), strips(3, 1, 200)}) {
        for (const CountKind kind : set_kinds) {
            SCOPED_TRACE(test::describe(graphs.back()) + " " + to_string(kind));
            const CountSeries series = count_series(graphs, {.kind = kind});
            ASSERT_EQ(series.transfer.has_value(), kind != CountKind::maximum_matchings);
            if (series.transfer) {
                EXPECT_LE(
                    linear_complexity(std::span(series.counts).subspan(series.transfer->from)),
                    series.transfer->states);
            }
        }
    }
    // Too short to have seen a move.
    EXPECT_FALSE(count_series(strips(2, 1, 6, 1, "1,7")).transfer);
}

}  // namespace
}  // namespace knightgraph
