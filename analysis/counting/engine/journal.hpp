// What a count saves in its checkpoint.
//
// A count is the same series of tasks each time that it is run. Each task that is under way, or
// whose result is still needed, keeps an entry open, and a save writes all the open entries. In a
// later run, each entry is handed what its namesake wrote.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include <knightgraph/graph.hpp>

#include "src/core/io/checkpoint.hpp"

namespace knightgraph::counting {

/// Adds all that tells one graph from another.
void add_graph(Fingerprint& question, const Graph& graph, Budget& budget);

class Journal {
public:
    using Writer = std::function<void(PayloadWriter&)>;

    class Entry {
    public:
        /// The entry is named by `task`, and by how many were opened before it in this chapter.
        /// `read` is called now if the checkpoint has it. `write` is called at every save.
        Entry(Journal& journal, Fingerprint task, const std::function<void(PayloadReader&)>& read,
              Writer write);
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;
        Entry(Entry&&) = delete;
        Entry& operator=(Entry&&) = delete;
        ~Entry() { journal_->open_.erase(name_); }

    private:
        Journal* journal_;
        std::uint64_t name_;
    };

    /// Reads the file if it exists. Until then, and with an empty path, nothing is saved.
    void open(const std::string& path, const Fingerprint& question, Budget& budget);
    /// Starts a part of the count whose entries have the same names whether or not the parts before
    /// it were skipped.
    void begin_chapter(std::uint64_t chapter) { next_ = (chapter + 1) << 32U; }

    [[nodiscard]] bool is_open() const { return file_.has_value(); }
    void save();
    void save_if_due();

    /// Runs `work`, and saves if a limit or a failure ends it. The open entries must be consistent
    /// then.
    template <class Work>
    void saving_at_a_limit(const Work& work) {
        try {
            work();
        } catch (...) {
            save();
            throw;
        }
    }

private:
    std::optional<Checkpoint> file_;
    std::map<std::uint64_t, Writer> open_;
    std::map<std::uint64_t, std::string> unread_;
    std::uint64_t next_ = 0;
};

}  // namespace knightgraph::counting
