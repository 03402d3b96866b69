#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/board_range.hpp>
#include <knightgraph/count_range.hpp>

namespace knightgraph {
namespace {

TEST(CountRange, TheIndexIsTheSizeOverItsStep) {
    const auto index = [](const char* text) { return sequence_index(parse_board_range(text)); };
    EXPECT_EQ(index("3..8"), 3);
    EXPECT_EQ(index("3x4..40:2"), 2);
    EXPECT_EQ(index("3x5..40:2"), 2);
    EXPECT_EQ(index("4..9x4x2"), 4);
    EXPECT_EQ(index("3..4x3..4"), std::nullopt);
    EXPECT_TRUE(looks_like_range("3 x 4..40:2"));
    EXPECT_FALSE(looks_like_range("../8"));
}

/// Whatever is called proven from few rows must be what many more rows show.
void check_proofs(const std::string& strip, const char* piece, CountRangeOptions options) {
    options.recurrence = true;
    const std::vector<Board> boards = parse_board_range(strip);
    const CountRange whole = count_range(boards, Piece::parse(piece), options);
    ASSERT_TRUE(whole.recurrence) << strip << ' ' << piece;
    for (auto end = boards.begin() + 1; end < boards.begin() + 25; ++end) {
        const auto early =
            count_range({boards.begin(), end}, Piece::parse(piece), options).recurrence;
        if (early && early->proven) {
            EXPECT_EQ(early->coefficients, whole.recurrence->coefficients) << strip << ' ' << piece;
            EXPECT_EQ(early->from, whole.recurrence->from) << strip << ' ' << piece;
        }
    }
}

TEST(CountRange, AProvenRecurrenceHoldsFurtherOn) {
    for (const CountKind kind : {CountKind::independent_sets, CountKind::dominating_sets,
                                 CountKind::maximum_matchings, CountKind::perfect_matchings}) {
        SCOPED_TRACE(to_string(kind));
        const CountRangeOptions options{.objects = CountOptions{.kind = kind}};
        check_proofs("2x1..60", "king", options);
        check_proofs("2x3..180:3", "wazir", options);
        check_proofs("1..120x1", "0,2", options);
    }
    check_proofs("4x1..60", "wazir", {.objects = CountOptions{}});
    check_proofs("4x1..60", "wazir", {.closed = true});
    check_proofs("3x2..80", "wazir", {.start = Square{1, 1}});
}

TEST(CountRange, ALimitKeepsTheKnownRows) {
    const std::vector<Board> boards = parse_board_range("4x1..300");
    const CountRangeOptions options{.objects = CountOptions{}};
    const CountRange whole = count_range(boards, Piece::knight(), options);
    const CountRange cut = count_range(boards, Piece::knight(), options, {.work_limit = 300'000});
    ASSERT_EQ(cut.survey.stop, StopReason::work_limit);
    ASSERT_FALSE(cut.terms.empty());
    EXPECT_EQ(cut.survey.rows.size(), cut.terms.size());
    EXPECT_EQ(cut.terms.back(), whole.terms.at(cut.terms.size() - 1));
}

}  // namespace
}  // namespace knightgraph
