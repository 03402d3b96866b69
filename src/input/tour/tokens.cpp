// Cuts a text into rows of numbers or names, and sets aside the words round them.

#include <numeric>
#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

using Tokens = std::span<const Token>;

bool is_alphanumeric(char mark) { return is_digit(mark) || is_letter(mark); }
bool is_word(const Token& token) { return token.kind == Token::word; }
bool is_entry(const Token& token) { return token.kind <= Token::number; }

/// The number, word or run of marks that starts there; empty for a separator.
std::string_view token_at(std::string_view line, std::size_t start) {
    const auto at = [&](std::size_t index) { return index < line.size() ? line[index] : ' '; };
    // In "1-7-9" and "(0,0)-(1,2)" the hyphens are separators.
    const bool is_minus =
        at(start) == '-' && is_digit(at(start + 1)) && is_among(at(start - 1), " \t\n,;|([{\"");
    if (!is_minus && !is_alphanumeric(line[start])) {
        const bool is_mark = is_among(line[start], "#*.-_?") && !is_alphanumeric(at(start - 1)) &&
                             !is_letter(at(start + 1));
        return line.substr(start, is_mark ? line.find_first_not_of(line[start], start) - start : 0);
    }
    std::size_t end = start + 1;
    const auto joiners = [&] {
        return is_letter(at(start)) ? "_" : is_among(at(end - 1), "eE") ? "+-" : ".";
    };
    while (is_alphanumeric(at(end)) || (is_digit(at(end + 1)) && is_among(at(end), joiners()))) {
        ++end;
    }
    const bool is_framed = is_minus && at(end) == '-' && !is_digit(at(end + 1));  // As in "-1-".
    return line.substr(start, is_framed ? 0 : end - start);
}

/// Appends the names that the token is made of, or else the token.
void add_token(std::vector<Token>& tokens, Token token, const Board& board) {
    thread_local Numbers coordinates;
    coordinates.clear();
    const std::size_t first = tokens.size();
    std::string_view rest = token.text;
    for (std::string_view name = rest; take_name(rest, board, coordinates); name = rest) {
        tokens.push_back(tokens.size() == first ? token : Token());
        tokens.back().text = name.substr(0, name.size() - rest.size());
        tokens.back().kind = Token::name;
        if (rest.empty()) {
            return;
        }
    }
    tokens.resize(first);
    const std::string_view text = token.text;
    if (const auto number = whole_number(text)) {
        token.kind = Token::number;
        token.value = std::clamp(*number, -far, far);
    } else if ((!has_only(text, "xX#*.-_?") || text == "*") &&
               !is_listed(text, " none null nil ")) {
        token.kind =
            text.size() == 1 || is_listed(text, " to then and move ") ? Token::filler : Token::word;
    }
    tokens.push_back(token);
}

/// Appends the tokens of a line. An empty cell between commas or the like is a blank.
void scan(std::string_view line, const Target& target, std::vector<Token>& tokens) {
    Token next;
    bool is_empty = !trim(line).starts_with('|');
    char border = '|';
    for (std::size_t index = 0, length = 0; index < line.size(); index += std::max(length, 1UL)) {
        next.text = token_at(line, index);
        length = next.text.size();
        const bool is_border = is_among(line[index], ",;\t|");
        const bool ends_row = length == 0 && is_among(line[index], row_ends);
        if (length > 0 || (is_border && is_empty)) {
            target.hold((4 + (2 * (length / 3))) * sizeof(Token));  // With the forms' copies.
            add_token(tokens, std::exchange(next, {}), *target.board);
        }
        border = is_border ? line[index] : border;
        is_empty = is_border || (is_empty && length == 0 && !ends_row);
        next.opens_row = next.opens_row || ends_row;
        next.follows_colon = next.follows_colon || is_among(line[index], ":=");
    }
    append_if(is_empty && border != '|' && !has_any(line, "])}"), tokens, next);
}

/// Makes fillers of names among many numbers, such as "l2" for 12, and of words that recur on the
/// line or `near` it, as in "sq(1, 3), sq(2, 1), ...".
void sift_words(std::span<Token> tokens, Tokens near, Coordinate files) {
    const Row row{.tokens = tokens};
    const auto is_file = [&](const Token& token) {
        return token.kind == Token::filler && token.text.size() == 1 &&
               (token.text[0] & 0x1F) <= files;
    };
    // If a file's letter stands before every number, as in "('b', 3)", the two are a name.
    const bool is_lettered =
        std::cmp_equal(std::ranges::count_if(tokens, is_file), row.count(Token::number));
    for (std::size_t at = 1; is_lettered && at < tokens.size(); ++at) {
        if (Token& rank = tokens[at]; is_file(tokens[at - 1]) && rank.kind == Token::number &&
                                      is_digit(rank.text[0]) && !rank.follows_colon) {
            rank = {{tokens[at - 1].text.begin(), rank.text.end()}, 0, Token::name};
        }
    }
    const bool has_names = row.count(Token::number) <= 2 * row.count(Token::name);
    std::map<std::string_view, std::size_t> uses;
    for (const Token& token : row.count(Token::word) > 0 ? near : Tokens()) {
        const bool is_own = &token >= tokens.data() && &token < tokens.data() + tokens.size();
        uses[token.kind >= Token::filler ? token.text : ""] += is_own ? 1 : 2;
    }
    for (Token& token : tokens) {
        const bool fills = is_word(token) ? uses[token.text] > 2 && !is_digit(token.text[0])
                                          : token.kind == Token::name && !has_names;
        token.kind = fills ? Token::filler : token.kind;
    }
}

/// What follows a label such as "Step 2:", or else all.
Tokens after_label(Tokens tokens) {
    const Tokens rest = tokens.subspan(tokens.empty() ? 0 : 1);
    return std::ranges::count_if(rest, &Token::follows_colon) == 1
               ? Tokens(std::ranges::find_if(rest, &Token::follows_colon), rest.end())
               : tokens;
}

struct RowFinder {
    std::vector<Row> rows;
    bool has_gap = true;
    bool has_names = false;

    /// Cuts the tokens at brackets and semicolons, unless those stand between single entries.
    void add_rows(Row row) {
        std::vector<Tokens> parts;
        bool is_cut = std::ranges::any_of(row.tokens, is_entry);
        for (Tokens rest = row.tokens; !rest.empty();) {
            const Tokens part(rest.begin(),
                              std::ranges::find_if(rest.subspan(1), &Token::opens_row));
            const auto cells =
                std::ranges::count_if(part, [](auto& each) { return each.kind <= Token::blank; });
            append_if(std::ranges::any_of(part, is_entry), parts, part);
            is_cut = is_cut && (cells > 1 || std::ranges::none_of(part, is_entry));
            rest = rest.subspan(part.size());
        }
        const bool is_named = row.count(Token::name) > 0;
        has_gap = std::exchange(has_names, is_named) != is_named || has_gap;
        for (const Tokens part : is_cut && !is_named ? parts : std::vector{row.tokens}) {
            row.tokens = part;
            row.opens_block = std::exchange(has_gap, false);
            rows.push_back(row);
        }
    }

    /// A line with words holds entries only in long runs between them. Otherwise it is prose.
    void add_line(const Row& row) {
        const Tokens tokens = row.tokens;
        const std::string_view text = trim(row.line.text);
        const auto words = std::ranges::count_if(tokens, is_word);
        const auto entries = std::ranges::count_if(tokens, is_entry);
        // "# title" is a comment, but "# 4 7" is a row that begins with a hole.
        const bool is_comment =
            (text.starts_with("# ") || text.starts_with("//") || text.starts_with('%')) &&
            words + row.count(Token::name) > 0;
        const bool is_rule = has_names || is_among('-', text) || !has_any(text, "#*.xX");
        has_gap = has_gap || has_only(text, ",;\t ");
        if (is_comment || (words + entries == 0 && is_rule)) {
            return;
        }
        if (words == 0) {
            const bool is_labelled = !tokens.empty() && tokens[0].kind == Token::filler &&
                                     std::ranges::count_if(after_label(tokens), is_entry) > 1;
            add_rows({row.line, is_labelled ? after_label(tokens) : tokens});
        } else {
            add_runs(row, words, entries >= words && (entries > 2 || is_among(',', text)));
        }
    }

    void add_runs(const Row& row, std::ptrdiff_t words, bool is_doubtful) {
        const Tokens tokens = row.tokens;
        const std::string_view text = trim(row.line.text);
        const bool goes_on =
            text.find_last_of("[({") + 1 > text.find_last_of("])}") + 1 || text.ends_with(',');
        const std::size_t before = rows.size();
        for (auto start = tokens.begin(), end = start; end != tokens.end();
             start = end + (end != tokens.end())) {
            end = std::find_if(start, tokens.end(), is_word);
            const auto count = std::count_if(start, end, is_entry);
            start = count > 0 && is_entry(*start) && start->follows_colon
                        ? start
                        : after_label({start, end}).begin();
            const bool is_set_off = count > 0 && (start->follows_colon || start->opens_row);
            const bool is_last = is_set_off && end == tokens.end();
            if (count > 2 ? is_set_off || count >= words : is_last && goes_on) {
                has_gap = has_gap || start != tokens.begin();
                add_rows({row.line, {start, end}, false, true, is_doubtful && !is_last});
            }
        }
        if (rows.size() == before) {
            has_gap = true;
            rows.push_back({row.line, tokens, true, true, is_doubtful});
        }
    }
};

}  // namespace

std::vector<Row> find_rows(std::string_view text, const Target& target, bool has_ids,
                           std::vector<Token>& tokens) {
    const std::vector<Line> lines = split_lines(text, !has_ids);
    std::vector<std::size_t> starts{0};
    for (const Line& line : lines) {
        (has_ids ? scan_ids : scan)(line.text, target, tokens);
        starts.push_back(tokens.size());
    }
    const auto between = [&](std::size_t first, std::size_t end) {
        return std::span(tokens).first(starts[std::min(end, lines.size())]).subspan(starts[first]);
    };
    const Coordinate files =
        !has_ids && target.board->dimension() == 2 ? target.board->columns() : 0;
    RowFinder finder;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        sift_words(between(at, at + 1), between(std::max(at, 1UL) - 1, at + 2), files);
        finder.add_line({lines[at], between(at, at + 1)});
    }
    return std::move(finder.rows);
}

bool take_name(std::string_view& word, const Board& board, Numbers& coordinates) {
    std::string_view letters(word.begin(), std::ranges::find_if_not(word, is_letter));
    word.remove_prefix(letters.size());
    if (board.dimension() > 2) {
        const auto parts = split(to_lower(letters) == "s" ? take(word, "0123456789_") : "", "_");
        for (const std::string_view part : parts) {
            coordinates.push_back(parse_integer(part).value_or(far));
        }
        return parts.size() == board.dimension();
    }
    // Longer runs of letters, as in "Table1", are words.
    const std::size_t length = letters.size();
    if (length == 0 || (length > 2 && length > file_name(board.columns() - 1).size() + 1)) {
        return false;
    }
    const auto file = [&] {
        return std::accumulate(letters.begin(), letters.end(), Coordinate{0},
                               [](auto sum, char letter) { return (sum * 26) + (letter & 0x1F); });
    };
    const bool has_piece = length > 1 && is_among(letters[0], "NSKQRBxn");
    letters.remove_prefix(has_piece && file() > board.columns() ? 1 : 0);
    take(word, " ,'\"");
    const std::optional<Coordinate> rank = parse_integer(take(word, digits));
    coordinates.insert(coordinates.end(), {rank.value_or(0) - 1, file() - 1});
    return rank.has_value();
}

}  // namespace knightgraph::rows::tour_input
