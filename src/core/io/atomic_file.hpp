#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "src/core/limits/budget.hpp"

namespace knightgraph {

/// An unbuffered file that takes its name only at `commit`. See `FileOutput`.
class AtomicFile {
public:
    AtomicFile(std::string path, const Control& control);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Waits until the bytes are on the disk, so that a power cut cannot leave a part of the file.
    void sync();
    void commit();

private:
    using Clock = std::chrono::steady_clock;

    void share(int descriptor);
    /// Waits briefly, and tells whether there is room to write. Nothing was taken `since` then.
    bool wait(Clock::time_point since);
    void open_draft();
    template <typename Create>
    void name_draft(Create create);
    [[noreturn]] void fail() const;

    std::string path_;    ///< As the user gave it.
    std::string target_;  ///< The regular file to replace; empty when writing directly.
    std::string draft_;   ///< The temporary name, while there is one.
    int descriptor_ = -1;
    bool may_block_ = false;  ///< A pipe or socket that only takes small writes without waiting.
    Budget budget_;
};

}  // namespace knightgraph
