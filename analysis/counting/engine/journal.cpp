#include "analysis/counting/engine/journal.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include <knightgraph/record.hpp>

namespace knightgraph::counting {
namespace {

/// Measures what is written to it.
class ByteCounter final : public Output {
public:
    [[nodiscard]] std::uint64_t total() {
        flush();
        return bytes_;
    }

private:
    void consume(std::string_view bytes) override { bytes_ += bytes.size(); }

    std::uint64_t bytes_ = 0;
};

}  // namespace

void add_graph(Fingerprint& question, const Graph& graph, Budget& budget) {
    question.add(to_json(header_record(graph)));
    if (!graph.has_piece()) {
        NeighborCursor neighbors(graph);
        Meter meter(budget);
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            meter.check();
            question.add_all(neighbors(vertex));
        }
    }
}

Journal::Entry::Entry(Journal& journal, Fingerprint task,
                      const std::function<void(PayloadReader&)>& read, Writer write)
    : journal_(&journal), name_(task.add(journal.next_++).value()) {
    if (const auto saved = journal.unread_.extract(name_)) {
        PayloadReader reader(saved.mapped());
        read(reader);
    }
    journal.open_.emplace(name_, std::move(write));
}

void Journal::open(const std::string& path, const Fingerprint& question, Budget& budget) {
    if (path.empty()) {
        return;
    }
    // A file that could not be read to its end must not be saved over.
    Checkpoint file(path, question);
    file.load(budget, [&](PayloadReader& reader) {
        budget.require_memory(static_cast<double>(reader.bytes_left()), "the checkpoint",
                              "go on where there is more memory");
        while (reader.bytes_left() > 0) {
            std::string& bytes = unread_[reader.get<std::uint64_t>()];
            bytes.resize(reader.get_length(1));
            reader.get_bytes(bytes.data(), bytes.size());
        }
    });
    file_ = std::move(file);
}

void Journal::save() {
    if (!file_) {
        return;
    }
    file_->save([&](PayloadWriter& writer) {
        for (const auto& [name, write] : open_) {
            ByteCounter counter;
            PayloadWriter rehearsal(counter);
            write(rehearsal);
            writer.put(name);
            writer.put(counter.total());
            write(writer);
        }
        for (const auto& [name, bytes] : unread_) {
            writer.put(name);
            writer.put_all(bytes);
        }
    });
}

void Journal::save_if_due() {
    if (file_ && file_->is_due()) {
        save();
    }
}

}  // namespace knightgraph::counting
