#pragma once

// The one file format for the progress of long work:
//
//     "knightgraph checkpoint\n" | version: 4 bytes | question: 8 | payload | CRC-32 of all that: 4
//
// Numbers are little-endian. The payload belongs to the work, and is streamed in both directions.

#include <bit>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <knightgraph/output.hpp>

#include "src/core/limits/budget.hpp"

namespace knightgraph {

static_assert(std::endian::native == std::endian::little, "values are saved as they lie in memory");

/// A value that may be saved as its bytes: it has no padding, and is no pointer.
template <class T>
concept Storable = std::is_floating_point_v<T> ||
                   (std::has_unique_object_representations_v<T> && !std::is_pointer_v<T>);

/// A hash of all that decides what a payload means: the kind of work, the graph and the options.
/// It is the same on every machine and in every release.
class Fingerprint {
public:
    Fingerprint& add(std::uint64_t number);
    Fingerprint& add(std::string_view text) { return add_all(text); }
    /// The length of a range of whole numbers, and then each.
    template <std::ranges::sized_range Numbers>
    Fingerprint& add_all(const Numbers& numbers) {
        add(std::ranges::size(numbers));
        for (const auto number : numbers) {
            add(static_cast<std::make_unsigned_t<decltype(number)>>(number));
        }
        return *this;
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

/// Writes a payload to any `Output`.
class PayloadWriter {
public:
    explicit PayloadWriter(Output& output) : output_(&output) {}

    void put_bytes(const void* data, std::size_t size) {
        *output_ << std::string_view(static_cast<const char*>(data), size);
    }
    template <Storable T>
    void put(const T& value) {
        put_bytes(&value, sizeof value);
    }
    /// The length and the items of a vector, span or string, for `get_all`.
    template <std::ranges::contiguous_range Items>
        requires Storable<std::ranges::range_value_t<Items>>
    void put_all(const Items& items) {
        put(std::uint64_t{std::ranges::size(items)});
        put_bytes(std::ranges::data(items),
                  std::ranges::size(items) * sizeof(std::ranges::range_value_t<Items>));
    }

private:
    Output* output_;
};

/// Reads a payload. To read past its end throws the `InputError` of a damaged checkpoint.
class PayloadReader {
public:
    /// From memory, such as a task for another process. The bytes must outlive this.
    explicit PayloadReader(std::string_view bytes) : memory_(bytes.data()), left_(bytes.size()) {}
    /// The next `size` bytes of an open file.
    PayloadReader(std::FILE* file, std::uint64_t size, std::string path);

    void get_bytes(void* data, std::size_t size);
    template <Storable T>
    [[nodiscard]] T get() {
        T value{};
        get_bytes(&value, sizeof value);
        return value;
    }
    template <Storable T>
    [[nodiscard]] std::vector<T> get_all() {
        std::vector<T> items(get_length(sizeof(T)));
        get_bytes(items.data(), items.size() * sizeof(T));
        return items;
    }
    /// Eight bytes that count the items to come, each of at least `item_bytes`.
    [[nodiscard]] std::size_t get_length(std::size_t item_bytes);

    [[nodiscard]] std::uint64_t bytes_left() const { return left_; }
    /// Refuses the payload as damaged unless what was read makes sense.
    void require(bool makes_sense) const;

private:
    const char* memory_ = nullptr;
    std::FILE* file_ = nullptr;
    std::uint64_t left_;
    std::string path_;
};

/// The checkpoint of one question. Call `load` before the work, and `save` when `is_due` and when
/// the work stops.
class Checkpoint {
public:
    static constexpr std::uint32_t version = 1;

    /// Throws `InputError` or `FileError` at once if no file can be saved at the path.
    Checkpoint(std::string path, const Fingerprint& question);

    /// Has `read` read the payload, once its checksum has proven right; false if the file is absent
    /// or empty. Throws `InputError` for a file that is no checkpoint, is damaged, or is of another
    /// question or a newer version, and `StoppedError` at a limit. Such a file is left as it is.
    bool load(Budget& budget, const std::function<void(PayloadReader&)>& read);
    /// Replaces the file, whole or not at all, with the payload that `write` writes. It heeds no
    /// limit, since it is what work does on reaching one. Throws `FileError`.
    void save(const std::function<void(PayloadWriter&)>& write);

    /// Whether it is time to save: after a tenth of the time so far, from half a second to a
    /// minute, but seldom enough that saving takes under 5% of the time. It reads the clock.
    [[nodiscard]] bool is_due() const { return Clock::now() >= due_; }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    using Clock = std::chrono::steady_clock;
    /// Sets the time of the next save, after a save or load that began at `since`.
    void schedule(Clock::time_point since);

    std::string path_;
    std::uint64_t question_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point due_;
};

}  // namespace knightgraph
