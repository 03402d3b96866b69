#pragma once

// Linear recurrences of sequences of integers.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <knightgraph/big_integer.hpp>
#include <knightgraph/control.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph {

struct RecurrenceOptions {
    /// If it is known: the whole, endless sequence obeys some recurrence of at most this order
    /// from this index on. The number of states of a transfer matrix is such a bound.
    std::optional<std::uint64_t> order_bound = {};
};

/// a(i) = c1 a(i-1) + ... + cd a(i-d), for every i from `from` on, where the first term is a(0).
struct Recurrence : Extensible {
    /// An unproven recurrence fits at least so many terms beyond the 2 `from` that determine it.
    static constexpr std::size_t spare_terms = 4;

    std::vector<BigInteger> coefficients = {};  ///< c1 to cd; none if the terms end in zeros.
    std::size_t from = 0;                       ///< At least the order d.
    /// Whether it holds for ever, and not only for the terms given.
    bool proven = false;
    /// How many terms it must fit to be proven: `from` plus the bound, if there is one.
    std::optional<std::uint64_t> terms_for_proof = {};
};

/// The recurrence in integers that holds from the earliest term; empty if the terms are too few to
/// determine one and test it. It is found by the method of Berlekamp and Massey modulo primes, and
/// checked on every term in exact arithmetic. N terms cost N d products for each prime, and as many
/// of big integers. Throws `StoppedError` at a limit.
[[nodiscard]] std::optional<Recurrence> find_recurrence(std::span<const BigInteger> terms,
                                                        const RecurrenceOptions& options = {},
                                                        const Control& control = {});

/// The keys `coefficients`, `from`, `proven` and `terms_for_proof`. Linear in the digits.
[[nodiscard]] Record to_record(const Recurrence& recurrence);

}  // namespace knightgraph
