#include "src/core/io/checkpoint.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <sys/stat.h>
#define ZLIB_CONST
#include <zlib.h>

#include <knightgraph/text.hpp>

#include "src/core/io/atomic_file.hpp"
#include "src/core/io/paths.hpp"

namespace knightgraph {
namespace {

constexpr std::string_view checkpoint_magic = "knightgraph checkpoint\n";
using Checksum = std::uint32_t;

Checksum extend_checksum(Checksum sum, std::string_view bytes) {
    return static_cast<Checksum>(
        crc32_z(sum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

class ChecksummedFile final : public Output {
public:
    explicit ChecksummedFile(const std::string& path) : file_(path, {}) {}

    void commit() {
        flush();
        PayloadWriter(*this).put(sum_);
        flush();
        file_.sync();
        file_.commit();
    }

private:
    void consume(std::string_view bytes) override {
        sum_ = extend_checksum(sum_, bytes);
        file_.write(bytes);
    }

    AtomicFile file_;
    Checksum sum_ = 0;
};

[[noreturn]] void refuse_checkpoint(const std::string& path, std::string_view cause,
                                    std::string_view remedy) {
    throw InputError(fmt::format("{} {}; {}give {} another file", quote(path), cause, remedy,
                                 mention("checkpoint")));
}

[[noreturn]] void fail_to_read_checkpoint(const std::string& path) {
    const int error = errno;
    throw FileError(fmt::format("cannot read {}: {}; give {} another file", quote(path),
                                to_lower(std::generic_category().message(error)),
                                mention("checkpoint")));
}

/// Reads the magic and the version, which every release keeps in place.
void check_checkpoint_head(PayloadReader& file, const std::string& path) {
    std::string magic(std::min<std::uint64_t>(checkpoint_magic.size(), file.bytes_left()), ' ');
    file.get_bytes(magic.data(), magic.size());
    if (magic != checkpoint_magic) {
        refuse_checkpoint(path, "is not a checkpoint, and is left as it is", "");
    }
    if (const auto version = file.get<std::uint32_t>(); version > Checkpoint::version) {
        refuse_checkpoint(path, fmt::format("is a checkpoint of the newer version {}", version),
                          "go on with the release that saved it, or ");
    }
}

void check_checkpoint_sum(PayloadReader& file, Budget& budget) {
    constexpr std::uint64_t chunk_bytes = 1U << 20U;
    Checksum sum = 0;
    for (std::string chunk; file.bytes_left() > sizeof sum;) {
        if (!chunk.empty()) {
            budget.check();
        }
        chunk.resize(std::min(chunk_bytes, file.bytes_left() - sizeof sum));
        file.get_bytes(chunk.data(), chunk.size());
        sum = extend_checksum(sum, chunk);
    }
    file.require(file.get<Checksum>() == sum);
}

}  // namespace

Fingerprint& Fingerprint::add(std::uint64_t number) {
    // One step of SplitMix64.
    std::uint64_t mixed = (value_ ^ number) + 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    value_ = mixed ^ (mixed >> 31U);
    return *this;
}

PayloadReader::PayloadReader(std::FILE* file, std::uint64_t size, std::string path)
    : file_(file), left_(size), path_(std::move(path)) {}

void PayloadReader::get_bytes(void* data, std::size_t size) {
    require(size <= left_);
    left_ -= size;
    if (size > 0 && file_ != nullptr) {
        require(std::fread(data, 1, size, file_) == size);
    } else if (size > 0) {
        std::memcpy(data, std::exchange(memory_, memory_ + size), size);
    }
}

std::size_t PayloadReader::get_length(std::size_t item_bytes) {
    const auto length = get<std::uint64_t>();
    require(length <= left_ / item_bytes);
    return length;
}

void PayloadReader::require(bool makes_sense) const {
    if (!makes_sense && file_ == nullptr) {
        throw InputError("a task or its result is damaged; run the same release on every worker");
    }
    if (!makes_sense) {
        refuse_checkpoint(path_, "is a damaged checkpoint", "delete it to start again, or ");
    }
}

Checkpoint::Checkpoint(std::string path, const Fingerprint& question)
    : path_(std::move(path)), question_(question.value()) {
    struct stat status{};
    if (path_.empty() || path_ == "-" || descriptor_named(path_) ||
        (stat(path_.c_str(), &status) == 0 && !S_ISREG(status.st_mode))) {
        refuse_checkpoint(path_, "is not a regular file, so progress cannot be saved there", "");
    }
    const AtomicFile trial(path_, {});
    schedule(start_);
}

bool Checkpoint::load(Budget& budget, const std::function<void(PayloadReader&)>& read) {
    const auto since = Clock::now();
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path_.c_str(), "rbe"),
                                                               std::fclose);
    struct stat status{};
    if (file ? fstat(fileno(file.get()), &status) != 0 : errno != ENOENT) {
        fail_to_read_checkpoint(path_);
    }
    const auto size = static_cast<std::uint64_t>(status.st_size);
    if (size == 0) {
        return false;
    }
    const auto from_start = [&](std::uint64_t bytes) {
        if (std::fseek(file.get(), 0, SEEK_SET) != 0) {
            fail_to_read_checkpoint(path_);
        }
        return PayloadReader(file.get(), bytes, path_);
    };
    PayloadReader reader = from_start(size);
    check_checkpoint_head(reader, path_);
    reader = from_start(size);
    check_checkpoint_sum(reader, budget);
    reader = from_start(size - sizeof(Checksum));
    check_checkpoint_head(reader, path_);
    if (reader.get<std::uint64_t>() != question_) {
        refuse_checkpoint(path_, "is the checkpoint of another question",
                          "repeat the board and options that saved it, or ");
    }
    read(reader);
    schedule(since);
    return true;
}

void Checkpoint::save(const std::function<void(PayloadWriter&)>& write) {
    const auto since = Clock::now();
    ChecksummedFile file(path_);
    file << checkpoint_magic;
    PayloadWriter writer(file);
    writer.put(version);
    writer.put(question_);
    write(writer);
    file.commit();
    schedule(since);
}

void Checkpoint::schedule(Clock::time_point since) {
    const auto now = Clock::now();
    const auto usual = std::clamp<Clock::duration>(
        (now - start_) / 10, std::chrono::milliseconds(500), std::chrono::minutes(1));
    due_ = now + std::max(usual, 20 * (now - since));
}

}  // namespace knightgraph
