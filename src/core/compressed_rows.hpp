#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace knightgraph {

/// Many short lists in one block: a graph's neighbours, or a matrix's entries by row.
template <typename Item>
class CompressedRowsOf {
public:
    using Index = std::uint32_t;

    /// Sorts items into `rows` rows, keeping their order. `for_each(add)` is called twice, and must
    /// call `add(row, item)` for the same items each time.
    template <typename ForEach>
    [[nodiscard]] static CompressedRowsOf gathered(std::size_t rows, ForEach for_each) {
        CompressedRowsOf result;
        std::vector<std::size_t>& starts = result.starts_;
        // Each row's start stands one place late, where filling the row moves it to the next's.
        starts.assign(rows + 2, 0);
        for_each([&](std::size_t row, Item /*item*/) { ++starts[row + 2]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        result.items_.resize(starts.back());
        for_each([&](std::size_t row, Item item) { result.items_[starts[row + 1]++] = item; });
        starts.pop_back();
        return result;
    }

    /// For each of the keys 0..count-1, the places at which `keys` holds it. Larger keys are left
    /// out.
    [[nodiscard]] static CompressedRowsOf grouped(std::span<const Index> keys, Index count) {
        return gathered(count, [&](auto add) {
            for (Index place = 0; place < keys.size(); ++place) {
                if (keys[place] < count) {
                    add(keys[place], place);
                }
            }
        });
    }

    /// For each of the items 0..count-1, the rows that hold it.
    [[nodiscard]] CompressedRowsOf transposed(Index count) const {
        return gathered(count, [&](auto add) {
            for (Index row = 0; row < size(); ++row) {
                for (const Index item : (*this)[row]) {
                    add(item, row);
                }
            }
        });
    }

    void reserve(std::size_t rows, std::size_t items) {
        starts_.reserve(rows + 1);
        items_.reserve(items);
    }
    /// Adds to the open row.
    void add(Item item) { items_.push_back(item); }
    void add(std::span<const Item> items) {
        items_.insert(items_.end(), items.begin(), items.end());
    }
    /// Ends the open row.
    void close() { starts_.push_back(items_.size()); }
    /// Ends the open row, sorted and without repeats.
    void close_as_set() {
        items_.erase(make_set(at(starts_.back()), items_.end()), items_.end());
        close();
    }
    /// Sorts every row and drops its repeats. `after_row(length)` may throw, to end the work.
    template <typename AfterRow>
    void make_sets(AfterRow after_row) {
        auto kept = items_.begin();
        for (Index row = 0; row < size(); ++row) {
            const auto first = at(starts_[row]);
            const auto last = make_set(first, at(starts_[row + 1]));
            starts_[row] = static_cast<std::size_t>(kept - items_.begin());
            kept = kept == first ? last : std::copy(first, last, kept);
            after_row(static_cast<std::size_t>(last - first));
        }
        items_.erase(kept, items_.end());
        starts_.back() = items_.size();
    }

    [[nodiscard]] Index size() const noexcept { return static_cast<Index>(starts_.size() - 1); }
    /// All rows, one after another.
    [[nodiscard]] std::span<const Item> items() const noexcept { return items_; }
    /// Where a row begins among the items. `start(size())` is the end of the last.
    [[nodiscard]] std::size_t start(std::size_t row) const noexcept { return starts_[row]; }
    [[nodiscard]] std::span<const Item> operator[](std::size_t row) const noexcept {
        return {items_.data() + starts_[row], items_.data() + starts_[row + 1]};
    }

    /// Asks the processor for a row's place, which will soon be needed.
    void prefetch(std::size_t row) const noexcept { __builtin_prefetch(&starts_[row]); }

private:
    using Place = typename std::vector<Item>::iterator;

    Place at(std::size_t place) { return items_.begin() + static_cast<std::ptrdiff_t>(place); }
    static Place make_set(Place first, Place last) {
        std::sort(first, last);
        return std::unique(first, last);
    }

    std::vector<std::size_t> starts_ = {0};
    std::vector<Item> items_;
};

using CompressedRows = CompressedRowsOf<std::uint32_t>;

}  // namespace knightgraph
