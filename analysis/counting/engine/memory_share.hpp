// Keeps the tables of a count within the memory limit.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include <knightgraph/count.hpp>

#include "analysis/counting/engine/journal.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::counting {

/// The budget of one count, its checkpoint and executor, and the bytes that all its threads hold.
struct Resources {
    explicit Resources(Budget& limits) : budget(limits), memory_limit(limits.memory_limit()) {}

    [[noreturn]] void run_out_of_memory() {
        budget.stop(StopReason::memory_limit);
        throw StoppedError(budget.reason());
    }

    Budget& budget;
    Journal journal;
    CountExecutor executor;
    std::function<void(std::size_t)> watch;  ///< Is told the states of each layer, and may throw.
    std::size_t remote_states = 100'000;     ///< The fewest that are worth a task of the executor.
    std::uint64_t memory_limit;
    std::atomic<std::uint64_t> memory_held = 0;
};

/// The bytes of one owner, claimed before they are allocated and given back with it.
class MemoryShare {
public:
    explicit MemoryShare(Resources& resources) : resources_(&resources) {}
    MemoryShare(const MemoryShare&) = delete;
    MemoryShare& operator=(const MemoryShare&) = delete;
    MemoryShare(MemoryShare&& other) noexcept
        : resources_(other.resources_), bytes_(other.bytes_.exchange(0)) {}
    MemoryShare& operator=(MemoryShare&& other) noexcept {
        std::swap(resources_, other.resources_);
        bytes_ = other.bytes_.exchange(bytes_);
        return *this;
    }
    ~MemoryShare() { resources_->memory_held -= bytes_; }

    /// Throws `StoppedError` if the limit would be passed. Threads may call it at once.
    void claim(std::uint64_t bytes) {
        bytes_ += bytes;
        if (resources_->memory_held.fetch_add(bytes) + bytes > resources_->memory_limit) {
            resources_->run_out_of_memory();
        }
    }

    /// Empties a vector whose items were claimed.
    template <class Vector>
    void release(Vector& vector) {
        const std::uint64_t bytes = vector.size() * sizeof(typename Vector::value_type);
        vector = Vector();
        bytes_ -= bytes;
        resources_->memory_held -= bytes;
    }

    /// Makes room in a vector that only ever grows.
    template <class Vector>
    void reserve(Vector& vector, std::size_t size) {
        if (size > vector.capacity()) {
            const std::size_t capacity = size + (size / 2);
            claim((capacity - vector.capacity()) * sizeof(typename Vector::value_type));
            vector.reserve(capacity);
        }
    }

    /// Lengthens a vector to at least `size`.
    template <class Vector>
    void grow(Vector& vector, std::size_t size) {
        if (size > vector.size()) {
            reserve(vector, size);
            vector.resize(size);
        }
    }

private:
    Resources* resources_;
    std::atomic<std::uint64_t> bytes_ = 0;
};

}  // namespace knightgraph::counting
