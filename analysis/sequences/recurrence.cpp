// The length of a recurrence is the index from which it holds. Massey (1969) showed that two
// sequences with recurrences of lengths K and L that agree on K + L terms agree for ever. So 2 L
// terms determine a recurrence, and a bound K on the true length proves one that fits K + L.
//
// By Fatou's lemma, the shortest recurrence of an endless sequence of integers has integer
// coefficients, so these follow from their residues, and no fraction is ever needed.

#include <knightgraph/recurrence.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/spectra/exact/modular.hpp"
#include "src/core/big_arithmetic.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph {
namespace {

using Residues = std::vector<std::uint64_t>;
using Numbers = std::vector<BigNumber>;

/// Berlekamp and Massey: c1 to cL of a recurrence of the least length L. The last may be zeros.
Residues recurrence_modulo(const Numbers& numbers, spectra::Prime prime, Meter& meter) {
    Residues terms;
    for (const BigNumber& number : numbers) {
        const std::uint64_t size = integer_modulus(number, prime);
        terms.push_back(number < 0 ? (prime - size) % prime : size);
        meter.check(4 * number.backend().size());
    }
    // Connection polynomials, 1 - c1 x - c2 x^2 ...: the present one, and the last shorter one.
    Residues present = {1};
    Residues shorter = {1};
    std::uint64_t inverse_of_its_miss = 1;
    std::size_t shift = 1;
    for (std::size_t index = 0; index < terms.size(); ++index, ++shift) {
        std::uint64_t miss = 0;
        for (std::size_t lag = 0; lag < present.size(); ++lag) {
            miss += present[lag] * terms[index - lag];
            miss = miss >> 63U != 0 ? miss % prime : miss;
        }
        meter.check(present.size());
        miss %= prime;
        if (miss == 0) {
            continue;
        }
        Residues before = present;
        const std::uint64_t factor = (prime - miss) * inverse_of_its_miss % prime;
        present.resize(std::max(present.size(), shorter.size() + shift));
        for (std::size_t lag = 0; lag < shorter.size(); ++lag) {
            present[lag + shift] = (present[lag + shift] + factor * shorter[lag]) % prime;
        }
        if (present.size() > before.size()) {
            shorter = std::move(before);
            inverse_of_its_miss = static_cast<std::uint64_t>(
                spectra::inverse_modulo(static_cast<std::int64_t>(miss), prime));
            shift = 0;
        }
    }
    present.erase(present.begin());
    for (std::uint64_t& coefficient : present) {
        coefficient = (prime - coefficient) % prime;
    }
    return present;
}

/// The integers nearest to zero that have the residues seen so far.
struct Lift {
    Numbers values;
    BigNumber modulus = 1;

    /// Tells whether any value changed.
    bool add(const Residues& residues, spectra::Prime prime) {
        const auto rest = [&](const BigNumber& number) {
            const std::int64_t size = integer_modulus(number, prime);
            return number < 0 ? prime - size : size;
        };
        const std::int64_t inverse = spectra::inverse_modulo(rest(modulus), prime);
        bool changed = false;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const std::int64_t digit =
                (static_cast<std::int64_t>(residues[index]) + prime - rest(values[index])) *
                inverse % prime;
            values[index] += modulus * (2 * digit > prime ? digit - prime : digit);
            changed = changed || digit != 0;
        }
        modulus *= prime;
        return changed;
    }
};

bool obeys(const Numbers& terms, const Numbers& coefficients, Meter& meter) {
    for (std::size_t index = coefficients.size(); index < terms.size(); ++index) {
        BigNumber sum = 0;
        for (std::size_t lag = 1; lag <= coefficients.size(); ++lag) {
            const BigNumber& factor = coefficients[lag - 1];
            sum += factor * terms[index - lag];
            meter.check(8 + factor.backend().size() * terms[index - lag].backend().size());
        }
        if (sum != terms[index]) {
            return false;
        }
    }
    return true;
}

/// As `recurrence_modulo`, in integers; empty unless the length is at most `longest`.
std::optional<Numbers> shortest_recurrence(const Numbers& terms, std::size_t longest,
                                           Budget& budget) {
    std::size_t term_bits = 0;
    for (const BigNumber& term : terms) {
        term_bits = std::max<std::size_t>(term_bits, msb(abs(term) + 1) + 1);
    }
    Meter meter(budget);
    spectra::PrimeSequence primes;
    Lift lift;
    // Past Hadamard's bound on the minors of the terms, the coefficients must be fractions.
    const auto most_bits = [&] {
        return (lift.values.size() + 1) * (term_bits + std::bit_width(terms.size())) + 64;
    };
    while (msb(lift.modulus) <= most_bits()) {
        budget.report({.task = "finding the recurrence"});
        const spectra::Prime prime = primes.next();
        const Residues residues = recurrence_modulo(terms, prime, meter);
        if (residues.size() > longest) {
            break;
        }
        // A prime can only make the recurrence seem shorter than it is.
        if (residues.size() > lift.values.size()) {
            lift = {Numbers(residues.size())};
        }
        if (residues.size() == lift.values.size() && !lift.add(residues, prime) &&
            obeys(terms, lift.values, meter)) {
            return std::move(lift.values);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Recurrence> find_recurrence(std::span<const BigInteger> terms,
                                          const RecurrenceOptions& options,
                                          const Control& control) {
    Budget budget(control);
    Numbers numbers;
    for (const BigInteger& term : terms) {
        const std::size_t limbs = 1 + term.to_string().size() / 19;
        budget.check(limbs * limbs);
        numbers.emplace_back(term.to_string());
    }
    std::optional<Numbers> found = shortest_recurrence(numbers, terms.size() / 2, budget);
    if (!found) {
        return std::nullopt;
    }
    Recurrence recurrence;
    recurrence.from = found->size();
    if (options.order_bound) {
        if (recurrence.from > *options.order_bound) {
            throw InputError("the terms obey no recurrence within the bound on its order; drop it");
        }
        recurrence.terms_for_proof =
            recurrence.from + std::min(*options.order_bound, std::uint64_t{1} << 62U);
        recurrence.proven = terms.size() >= *recurrence.terms_for_proof;
    }
    if (!recurrence.proven && terms.size() < 2 * recurrence.from + Recurrence::spare_terms) {
        return std::nullopt;
    }
    while (!found->empty() && found->back().is_zero()) {
        found->pop_back();
    }
    for (const BigNumber& coefficient : *found) {
        recurrence.coefficients.push_back(to_big_integer(coefficient));
    }
    return recurrence;
}

Record to_record(const Recurrence& recurrence) {
    Record record;
    record.set("coefficients", Value::list_of(recurrence.coefficients))
        .set("from", recurrence.from)
        .set("proven", recurrence.proven)
        .set("terms_for_proof", recurrence.terms_for_proof);
    return record;
}

}  // namespace knightgraph
