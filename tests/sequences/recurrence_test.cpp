#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/recurrence.hpp>

#include "src/core/big_arithmetic.hpp"
#include "src/core/random.hpp"

namespace knightgraph {
namespace {

std::vector<BigInteger> integers(const std::vector<BigNumber>& numbers) {
    std::vector<BigInteger> terms;
    terms.reserve(numbers.size());
    for (const BigNumber& number : numbers) {
        terms.push_back(to_big_integer(number));
    }
    return terms;
}

TEST(Recurrence, NeedsSpareTermsOrAProof) {
    std::vector<BigInteger> terms = integers({1, 1, 2, 3, 5, 8, 13, 21});
    const auto found = find_recurrence(terms);
    ASSERT_TRUE(found);
    EXPECT_EQ(
        to_json(to_record(*found)),
        R"({"coefficients": ["1", "1"], "from": 2, "proven": false, "terms_for_proof": null})");
    EXPECT_TRUE(find_recurrence(terms, {.order_bound = 6})->proven);
    EXPECT_FALSE(find_recurrence(terms, {.order_bound = 7})->proven);
    EXPECT_THROW(static_cast<void>(find_recurrence(terms, {.order_bound = 1})), InputError);
    terms.pop_back();
    EXPECT_FALSE(find_recurrence(terms));
    terms.resize(4);
    EXPECT_TRUE(find_recurrence(terms, {.order_bound = 2})->proven);
    EXPECT_FALSE(find_recurrence({}));
}

TEST(Recurrence, MayBeginLate) {
    const auto late = find_recurrence(integers({7, 0, 3, -6, 12, -24, 48, -96, 192, -384}));
    ASSERT_TRUE(late);
    EXPECT_EQ(late->coefficients, integers({-2}));
    EXPECT_EQ(late->from, 3);
    const auto zeros = find_recurrence(integers({5, 0, 0, 0, 0, 0}));
    ASSERT_TRUE(zeros);
    EXPECT_TRUE(zeros->coefficients.empty());
    EXPECT_EQ(zeros->from, 1);
}

TEST(Recurrence, NoPrimeMisleadsIt) {
    const BigNumber primes = BigNumber(67108859) * 67108837;  // The first two that it tries.
    EXPECT_FALSE(find_recurrence(integers({1, 2, 4, 8, 16, 32, 64, 128 + primes})));
    const auto found = find_recurrence(integers(std::vector<BigNumber>(6, primes)));
    ASSERT_TRUE(found);
    EXPECT_EQ(found->coefficients, integers({1}));
    // No endless sequence of integers goes on halving.
    EXPECT_FALSE(find_recurrence(integers({256, 128, 64, 32, 16, 8, 4, 2, 1})));
}

TEST(Recurrence, RecoversLargeRandomCoefficients) {
    Random random(21);
    const auto draw = [&] {
        return BigNumber(random.next()) * random.next() - (BigNumber(1) << 126U);
    };
    for (std::size_t order = 1; order <= 12; ++order) {
        std::vector<BigNumber> coefficients(order);
        std::vector<BigNumber> terms(order + order % 3);
        std::ranges::generate(coefficients, draw);
        std::ranges::generate(terms, draw);
        const std::size_t from = terms.size();
        while (terms.size() < 2 * from + Recurrence::spare_terms) {
            terms.push_back(std::inner_product(coefficients.begin(), coefficients.end(),
                                               terms.rbegin(), BigNumber(0)));
        }
        const auto found = find_recurrence(integers(terms));
        ASSERT_TRUE(found) << order;
        EXPECT_EQ(found->coefficients, integers(coefficients));
        EXPECT_EQ(found->from, from);
        ++terms.back();
        EXPECT_FALSE(find_recurrence(integers(terms))) << order;
    }
}

}  // namespace
}  // namespace knightgraph
