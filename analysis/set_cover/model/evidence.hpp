#pragma once

// Why no cover of a part weighs less than a bound. A search notes it as a string of numbers, a
// quarter the size of the text that `certificate/veripb.cpp` makes of it in the end.

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>

#include "analysis/set_cover/model/problem.hpp"

namespace knightgraph::set_cover {

/// Prices on the rows, in multiples of 1 / `unit`. `DualBound` says what they prove.
struct RowPrices {
    Weight unit = 1;
    ByRow<Weight> prices = {};

    /// Their sum, rounded up: the bound, if no column pays more than its weight.
    [[nodiscard]] Weight total() const {
        return (std::accumulate(prices.begin(), prices.end(), Weight{0}) + unit - 1) / unit;
    }
};

/// Appends numbers to a string, seven bits to a byte.
class StepWriter {
public:
    explicit StepWriter(std::string& steps) : steps_(&steps) {}

    void put(std::uint64_t number) {
        for (; number >= 128; number >>= 7U) {
            steps_->push_back(static_cast<char>(number | 128U));
        }
        steps_->push_back(static_cast<char>(number));
    }

    /// The unit; for each row with a price, its distance from the last such row and the price; 0.
    void put(const RowPrices& priced) {
        put(static_cast<std::uint64_t>(priced.unit));
        for (Index row = 0, passed = 0; row < priced.prices.size(); ++row) {
            if (const Weight price = priced.prices[Row{row}]; price > 0) {
                put(row + 1 - passed);
                put(static_cast<std::uint64_t>(price));
                passed = row + 1;
            }
        }
        put(0);
    }

private:
    std::string* steps_;
};

class StepReader {
public:
    explicit StepReader(std::string_view steps) : steps_(steps) {}

    [[nodiscard]] bool at_end() const { return next_ == steps_.size(); }
    std::uint64_t get() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(steps_.at(next_++));
            number |= std::uint64_t{byte & 127U} << shift;
            if (byte < 128) {
                return number;
            }
        }
    }

private:
    std::string_view steps_;
    std::size_t next_ = 0;
};

/// The steps of a tree, depth first. `choose` + c opens the branch that chooses the column c, and
/// `close` ends a branch or the root, after which its column is excluded.
enum class TreeStep : std::uint8_t { close, prices, choose };

struct Evidence {
    /// Checkpoints hold these numbers.
    enum class Kind : std::uint8_t {
        none,
        prices,  ///< one `RowPrices`
        tree,    ///< `TreeStep`s that find no cover lighter than `bound`
        /// Chvátal-Gomory cuts. Each is the sum of a row and m earlier cuts, divided by m. It is
        /// noted as the row, m, how far back each cut lies, and how many old cuts it leaves unused.
        cuts,
        lines,  ///< `bound` times `RowPrices`, of 1 on the rows of a line; see `line_bound`
    };
    Kind kind = Kind::none;
    Weight bound = 0;
    std::string steps = {};
};

}  // namespace knightgraph::set_cover
