#include <knightgraph/text_file.hpp>

#include <algorithm>
#include <filesystem>
#include <numeric>

#include <fmt/format.h>
#include <iconv.h>

#include <knightgraph/text.hpp>

#include "src/core/text/utf8.hpp"
#include "src/input/input_file.hpp"

namespace knightgraph {
namespace {

/// `encoding` takes its byte order from the mark that opens the bytes.
std::string converted(std::string bytes, const char* encoding) {
    std::string text(2 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) != -1) {
        iconv(converter, &from, &unread, &to, &room);
        iconv_close(converter);
    }
    if (unread > 1) {  // One byte is a line end that a shell has appended.
        throw InputError(fmt::format("the file cannot be read as {} from byte {}; save it as UTF-8",
                                     encoding, bytes.size() - unread + 1));
    }
    text.resize(text.size() - room);
    return text;
}

std::string to_utf8(std::string bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return converted(std::move(bytes), "UTF-32");
    }
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return converted(std::move(bytes), "UTF-16");
    }
    bytes.erase(0, bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
    const auto bits = std::accumulate(bytes.begin(), bytes.end(), std::uint8_t{0}, std::bit_or());
    return bits < 0x80 ? std::move(bytes) : valid_utf8(bytes);
}

}  // namespace

std::string read_file(const std::string& path, const Control& control) {
    Budget budget(control);
    // A reader holds the bytes, the decoded text and what it makes of them.
    const std::uint64_t limit =
        budget.fits(4.0 * max_input_bytes) ? max_input_bytes : budget.memory_limit() / 4;
    InputFile file(path, budget);
    std::string bytes;
    std::error_code has_no_size;
    const std::uint64_t size = std::filesystem::file_size(path, has_no_size);
    const std::uint64_t expected = has_no_size || path == "-" ? 0 : size;
    for (std::string_view block = file.next(); !block.empty(); block = file.next()) {
        if (std::max<std::uint64_t>(expected, bytes.size() + block.size()) > limit) {
            throw TooLargeError(
                fmt::format("{} holds more than the limit of {}; use a smaller file", file.name(),
                            format_bytes(static_cast<double>(limit))));
        }
        bytes.reserve(expected);
        bytes += block;
    }
    return bytes;
}

std::string decode_text(std::string bytes) {
    std::string text = to_utf8(std::move(bytes));
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t index = kept; index < text.size(); ++index) {
        if (text[index] != '\r' || text[index + 1] != '\n') {
            text[kept++] = text[index] == '\r' ? '\n' : text[index];
        }
    }
    text.resize(kept);
    return text;
}

}  // namespace knightgraph
