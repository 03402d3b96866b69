#include "src/input/rows.hpp"

#include <bit>
#include <cmath>

#include <knightgraph/text_file.hpp>

#include "src/core/text/real.hpp"

namespace knightgraph::rows {
namespace {

/// The plain spelling of the character that opens `text`, if it has one, and its length.
std::pair<std::string, std::size_t> respelled(std::string_view text) {
    // Each spelling, then a colon and the characters that are printed in its place.
    constexpr std::string_view typography =
        " :\u00a0\u202f\u3000;:\u200b\ufeff\ufe0e\ufe0f\x1a\f;...:…;-:–−;x:×;':‘’;\":“”;"
        "\n:\u2028\u0085;N:♘♞;|:│┃║;=:─━═;+:┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝╟╢╤╧┏┳┓┣╋┫┗┻┛";
    if (text.starts_with("\x1b[")) {
        return {"", std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1};
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const std::string_view character = text.substr(0, std::max(1, std::countl_one(lead)));
    if (character >= "！" && character <= "～") {  // The full-width forms follow ASCII's order.
        return {{static_cast<char>(' ' + ((text[1] & 1) << 6) + (text[2] & 0x3F))}, 3};
    }
    const std::size_t at = typography.find(character);
    const std::string_view entry = typography.substr(typography.rfind(';', at) + 1);
    return {std::string(at == npos ? character : entry.substr(0, entry.find(':'))),
            character.size()};
}

}  // namespace

std::string plain_text(std::string bytes) {
    std::string text = decode_text(std::move(bytes));
    const auto is_odd = [](unsigned char byte) {
        return byte >= 0x80 || byte == '\x1b' || byte == '\x1a' || byte == '\f';
    };
    auto kept = static_cast<std::size_t>(std::ranges::find_if(text, is_odd) - text.begin());
    for (std::size_t index = kept; index < text.size();) {
        if (is_odd(text[index])) {  // No spelling is longer than its character.
            const auto [plain, length] = respelled(std::string_view(text).substr(index));
            kept += plain.copy(&text[kept], plain.size());
            index += length;
        } else {
            text[kept++] = text[index++];
        }
    }
    text.resize(kept);
    return text;
}

std::vector<Line> split_lines(std::string_view text, bool whole_brackets) {
    std::vector<Line> lines;
    for (std::size_t number = 1; !text.empty();) {
        std::size_t end = std::min(text.find('\n'), text.size());
        for (std::size_t from = 0; whole_brackets;) {
            const std::size_t last = text.substr(from, end - from).find_last_of("[({])}");
            const bool is_open = last != npos && is_among(text[from + last], "[({");
            from = is_open ? text.find_first_of("[({])}", end) : npos;
            if (from == npos || is_among(text[from], "[({")) {
                break;
            }
            end = std::min(text.find('\n', from), text.size());
        }
        lines.push_back({number, text.substr(0, end)});
        number += 1 + std::ranges::count(lines.back().text, '\n');
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::vector<std::string_view> split_fields(std::string_view line, char delimiter) {
    if (delimiter == '|') {
        line = trim(line);
        line.remove_prefix(line.starts_with('|') ? 1 : 0);
        line.remove_suffix(line.ends_with('|') ? 1 : 0);
    }
    std::vector<std::string_view> fields;
    std::size_t start = 0;
    bool quoted = false;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || (line[at] == delimiter && !quoted)) {
            fields.push_back(line.substr(start, at - start));
            start = at + 1;
        }
        quoted = quoted != (at < line.size() && line[at] == '"');
    }
    return fields;
}

std::string_view unquoted(std::string_view field) {
    constexpr std::string_view wrapping = " \t\n\"'";
    const std::size_t start = field.find_first_not_of(wrapping);
    return start == npos ? "" : field.substr(start, field.find_last_not_of(wrapping) + 1 - start);
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    if (const auto integer = parse_integer(text)) {
        return integer;
    }
    const std::optional<double> value = parse_real(text);
    const bool is_exact = value && *value == std::floor(*value) && std::abs(*value) <= 0x1p53;
    return is_exact ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

}  // namespace knightgraph::rows
