// Cuts a line into a graph's own ids, which may hold any character.

#include <utility>

#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {

void scan_ids(std::string_view line, const Target& target, std::vector<Token>& tokens) {
    const bool has_numbers = parse_integer(target.graph->id(0)).has_value();
    const auto is_id = [&](std::string_view word) {  // Numbers may be off by one.
        return target.find_id(word) != no_cell ||
               (has_numbers && static_cast<Cell>(parse_integer(word).value_or(-1)) <= target.size);
    };
    // A label and a step may stand first, as in "Route: Oslo, Bergen" or "3. Oslo".
    const bool is_bare = is_id(unquoted(line)) || is_id(line.substr(0, line.find(' ')));
    const std::string_view label =
        line.substr(0, is_bare ? 0 : std::min(line.find(": "), line.find("= ")) + 1);
    std::string_view rest = line.substr(label.size());
    const std::size_t step = std::min(rest.find_first_not_of(" 0123456789"), rest.size());
    rest.remove_prefix(
        !is_bare && rest.find(' ', step) == step + 1 && is_among(rest[step], ".)") ? step + 1 : 0);
    std::vector<std::string_view> best;  // By the way of cutting that leaves the fewest unknown.
    std::ptrdiff_t most = 0;
    for (const char* separators : {"", ",;\t|[]{}", " ,;\t|[]{}()", "->", " ,;\t|[]{}()->"}) {
        auto words = split(rest, separators);
        for (std::string_view& word : words) {
            word = is_id(word) ? word : unquoted(word);
        }
        std::erase_if(words, [&](auto word) { return !is_id(word) && has_only(word, "-<>→"); });
        const auto score = (2 * std::ranges::count_if(words, is_id)) - std::ssize(words);
        if (score > most) {
            most = *separators == 0 ? std::ssize(line) : score;
            best = std::move(words);
        }
    }
    // Within a tour, a line with no id is a wrong one; elsewhere it is prose.
    const bool is_within = !tokens.empty() && tokens.back().kind == Token::id &&
                           !tokens.back().follows_colon && tokens.size() < target.size &&
                           !has_any(line, "#:");
    append_if(best.empty() && is_within && !unquoted(line).empty(), best, trim(line));
    const std::string_view words = best.empty() ? unquoted(line) : trim_end(label, " :0123456789");
    append_if(!words.empty(), tokens, {words, 0, Token::word});
    bool follows_words = !words.empty();
    for (const std::string_view id : best) {
        target.hold(4 * sizeof(Token));
        tokens.push_back({id, std::clamp(parse_integer(id).value_or(0), -far, far), Token::id,
                          false, std::exchange(follows_words, false)});
    }
}

}  // namespace knightgraph::rows::tour_input
