// The draft is written in the target's folder and renamed over it. On Linux the draft has no name
// until it is complete, so that even a killed process leaves nothing behind.

#include "src/core/io/atomic_file.hpp"

#include <cerrno>
#include <climits>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <knightgraph/error.hpp>
#include <knightgraph/text.hpp>

#include "src/core/io/paths.hpp"

namespace knightgraph {
namespace {

namespace fs = std::filesystem;

constexpr mode_t new_file_mode = 0666;  // Less the umask.

std::string folder_of(const std::string& path) {
    const fs::path folder = fs::path(path).parent_path();
    return folder.empty() ? "." : folder.string();
}

std::string_view remedy(int error) {
    switch (error) {
        case ENOSPC:
        case EDQUOT:
        case EFBIG:
            return "free some space or write elsewhere";
        case ENOENT:
            return "create the folder or choose another path";
        default:
            return "choose another path";
    }
}

}  // namespace

AtomicFile::AtomicFile(std::string path, const Control& control)
    : path_(std::move(path)), budget_(control) {
    struct stat existing{};
    const bool exists = stat(path_.c_str(), &existing) == 0;
    if (!exists && errno == ELOOP) {
        fail();
    }
    if (const auto open_already = path_ == "-" ? STDOUT_FILENO : descriptor_named(path_)) {
        share(*open_already);
    } else if (path_.empty() || (exists && !S_ISREG(existing.st_mode))) {
        // Without O_NONBLOCK, a FIFO would wait for its reader beyond every limit.
        const auto since = Clock::now();
        while ((descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK)) < 0 &&
               errno == ENXIO && S_ISFIFO(existing.st_mode)) {
            wait(since);
        }
    } else if (!exists || access(path_.c_str(), W_OK) == 0) {
        target_ = follow_links(path_).string();
        open_draft();
        if (exists) {
            fchmod(descriptor_, existing.st_mode & 0777U);
        }
    }
    if (descriptor_ < 0) {
        fail();
    }
}

void AtomicFile::share(int descriptor) {
    struct stat status{};
    fstat(descriptor, &status);
    // O_NONBLOCK on the shared descriptor would reach other processes, so a pipe is opened anew.
    if (S_ISFIFO(status.st_mode) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
        descriptor_ = open(fmt::format("/proc/self/fd/{}", descriptor).c_str(),
                           O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    }
    if (descriptor_ < 0) {
        descriptor_ = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        may_block_ = S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
    }
}

bool AtomicFile::wait(Clock::time_point since) {
    constexpr int spell_milliseconds = 20;
    pollfd wanted{descriptor_, POLLOUT, 0};
    if (poll(&wanted, 1, spell_milliseconds) > 0) {
        return true;
    }
    // What is known at a limit is still owed to a reader that keeps reading.
    if (Clock::now() - since >= std::chrono::seconds(1)) {
        budget_.check();
    }
    return false;
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    if (!draft_.empty()) {
        unlink(draft_.c_str());
    }
}

template <typename Create>
void AtomicFile::name_draft(Create create) {
    for (unsigned attempt = 0; draft_.empty(); ++attempt) {
        std::string name =
            fmt::format("{}/.knightgraph-{}-{}", folder_of(target_), getpid(), attempt);
        if (create(name.c_str())) {
            draft_ = std::move(name);
        } else if (errno != EEXIST) {
            fail();
        }
    }
}

void AtomicFile::open_draft() {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        descriptor_ =
            open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
    }
#endif
    if (descriptor_ < 0) {
        name_draft([this](const char* name) {
            descriptor_ = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
            return descriptor_ >= 0;
        });
    }
}

void AtomicFile::write(std::string_view bytes) {
    for (auto since = Clock::now(); !bytes.empty();) {
        if (may_block_ && !wait(since)) {
            continue;
        }
        const std::string_view part = may_block_ ? bytes.substr(0, PIPE_BUF) : bytes;
        const ssize_t written = ::write(descriptor_, part.data(), part.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
            since = Clock::now();
        } else if (errno == EAGAIN) {
            wait(since);
        } else if (errno != EINTR) {
            fail();
        }
    }
}

void AtomicFile::sync() {
    // EINVAL is a file system that cannot do it.
    if (fsync(descriptor_) != 0 && errno != EINVAL) {
        fail();
    }
}

void AtomicFile::commit() {
    if (target_.empty()) {
        return;
    }
    const std::string unnamed = fmt::format("/proc/self/fd/{}", descriptor_);
    name_draft([&](const char* name) {
        return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (close(std::exchange(descriptor_, -1)) != 0 ||
        std::rename(draft_.c_str(), target_.c_str()) != 0) {
        fail();
    }
    draft_.clear();
}

void AtomicFile::fail() const {
    const int error = errno;
    const std::string message =
        fmt::format("cannot write {}: {}; {}", path_ == "-" ? "standard output" : quote(path_),
                    to_lower(std::generic_category().message(error)), remedy(error));
    if (error == EPIPE) {
        throw ClosedPipeError(message);
    }
    throw FileError(message);
}

}  // namespace knightgraph
