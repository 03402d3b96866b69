// Takes titles, size lines, borders, and rank and file labels off a drawing. A line that is kept by
// mistake causes an error later, but one that is dropped by mistake would change the board in
// silence, so whatever is like the rows stays a row.

#include <bitset>
#include <ranges>

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

using Lines = std::span<const Line>;
constexpr std::string_view high_digits = "23456789";

bool is_wordy(char mark) { return is_letter(mark) || (mark & 0x80) != 0; }

std::size_t count_marks(const Line& line) {
    return std::ranges::count_if(line.text, [](char each) { return !is_among(each, separators); });
}

/// Whether the line is mostly words, made of letters that are not marks.
bool is_prose(const Line& line, std::string_view marks) {
    std::bitset<256> letters;
    std::bitset<256> foreign;
    std::size_t count = 0;
    for (const unsigned char mark : line.text) {
        letters[mark] = is_wordy(mark) || mark == '=';
        foreign[mark] = !is_among(mark, marks) && !is_among(mark, separators);
        count += foreign[mark] ? 1 : 0;
    }
    const auto is_value = [](auto word) {
        return word.size() == 1 || binary_value(word) || parse_integer(word);
    };
    return (foreign & letters).any() && (foreign.count() > 1 || letters.count() > 2) &&
           5 * count >= count_marks(line) &&
           !std::ranges::all_of(split(line.text, separators), is_value);
}

/// Whether the line is mostly letters, or one of its words is all letters, and they can be spoken.
bool is_worded(const Line& line) {
    const auto is_word = [](std::string_view word) {
        return word.size() > 2 && std::ranges::all_of(word, is_letter) && !binary_value(word);
    };
    return (3UL * std::ranges::count_if(line.text, is_wordy) > 2 * count_marks(line) ||
            std::ranges::any_of(split(line.text, separators), is_word)) &&
           (has_any(line.text, "aeiouy") || std::ranges::none_of(line.text, is_letter));
}

/// The numbers of a line that holds up to four and nothing else, as a size or a date does.
std::vector<Coordinate> bare_numbers(std::string_view line) {
    const std::size_t most = is_among(',', line) ? 2 : 4;
    take(line, " \t,;\"#(");
    std::vector<Coordinate> numbers;
    for (const auto word : split(line.find_first_of(digits) == 0 ? line : "", " \t,;\"x/-)")) {
        numbers.push_back(parse_integer(word).value_or(-1));
    }
    const bool is_bare = numbers.size() <= most && std::ranges::count(numbers, -1) == 0;
    return is_bare ? numbers : std::vector<Coordinate>();
}

/// The number that opens the line, or else that ends it, and where that label ends.
std::pair<Coordinate, std::size_t> label_of(std::string_view line, bool at_right = false) {
    const std::size_t start = at_right ? line.find_last_not_of(digits) + 1
                                       : std::min(line.find_first_not_of(separators), line.size());
    const std::size_t end = std::min(line.find_first_not_of(digits, start), line.size());
    return {parse_integer(line.substr(start, end - start)).value_or(-1),
            end + (line.substr(end).starts_with('"') ? 1 : 0)};
}

/// Whether the lines have numbers that change by `step`, with 0 or 1 the least of them.
bool is_numbered(Lines lines, Coordinate step, std::size_t files, bool at_right = false) {
    auto rows = lines | std::views::filter(has_marks);
    Coordinate last = -1;
    for (const Line& line : rows) {
        const Coordinate number = label_of(line.text, at_right).first;
        if (number < 0 || (last >= 0 && number - step != last)) {
            return false;
        }
        last = number;
    }
    // 0 and 1 are marks too: they are labels only if there is one more cell than there are files.
    const auto [low, high] =
        std::minmax({last, last < 0 ? -1 : label_of(rows.front().text, at_right).first});
    return low >= 0 && low <= 1 && (high > 1 || (files > 0 && count_marks(rows.front()) > files));
}

void strip_ranks(Layer& layer, const Budget& budget) {
    std::vector<Line>& lines = layer.lines;
    const bool at_left = is_numbered(lines, -1, layer.files);
    if (!at_left && is_numbered(lines, 1, layer.files)) {
        refuse("the mask's rows are numbered from the top; reverse them, or remove the numbers");
    }
    layer.has_ranks = at_left || is_numbered(lines, -1, 0, true);
    std::erase_if(lines, [&](const Line& line) { return layer.has_ranks && !has_marks(line); });
    std::size_t margin = 0;
    bool at_right = layer.has_ranks;
    bool has_stops = at_left && layer.files == 0;  // As in "2. # . .".
    for (const auto& [number, text] : at_left ? lines : Lines()) {
        const auto [rank, end] = label_of(text);
        margin = std::max(margin, end);
        has_stops = has_stops && text.substr(end).starts_with(". ");
        at_right = at_right && lines.size() > 1 &&
                   text.substr(end).ends_with(std::to_string(rank)) &&
                   label_of(lines[0].text).first > 1;
    }
    if (has_stops) {
        budget.warn("the '.' after each rank is read as a square; if it is none, remove it");
    }
    for (auto& [number, text] : lines) {
        const auto [rank, end] = label_of(text, !at_left);
        text.remove_suffix(at_right ? std::to_string(rank).size() : 0);
        text.remove_suffix(at_right && text.size() > end && is_among(text.back(), "\t,;") ? 1 : 0);
        if (at_left) {
            text.remove_prefix(std::min({text.find_first_not_of(blank, end), margin, text.size()}));
            text.remove_prefix(text.starts_with(':') ? 1 : 0);
            text.remove_prefix(text.find_first_of(" \t,;") == 0 ? 1 : 0);
        }
    }
}

/// Whether the first of the rows is numbers. 0 and 1 may be cells, so they must stand before other
/// numbers, or give the height and be unlike the next line.
bool opens_with_numbers(Lines lines) {
    auto rows = lines | std::views::filter(has_marks);
    const auto numbers = bare_numbers(lines.size() > 1 ? lines[0].text : "");
    if (numbers.empty() || has_any(lines[0].text, high_digits)) {
        return !numbers.empty();
    }
    const Line& next = *std::next(rows.begin());
    return (has_any(next.text, high_digits) && !bare_numbers(next.text).empty()) ||
           (count_marks(lines[0]) != count_marks(next) &&
            std::ranges::count(numbers, std::ranges::distance(rows) - 1) > 0 &&
            (&next != &lines.back() || std::cmp_equal(count_marks(next), numbers.back())));
}

/// Sets aside, from each end, all that may be no row. Returns what is left between those lines.
Lines peel(Lines lines, std::string_view marks, std::vector<const Line*>& aside) {
    std::size_t files = 0;
    Lines rest = lines;
    const auto is_aside = [&](const Line& line, bool has_numbers) {
        const std::size_t labels = count_file_labels(line.text);
        files = files == 0 ? labels : files;
        return labels > 0 ? labels == files
                          : (has_numbers ? !is_numbered(rest, 1, files) : is_prose(line, marks)) &&
                                !is_numbered(rest, -1, files);
    };
    while (std::ranges::any_of(rest, has_marks)) {
        rest = {std::ranges::find_if(rest, has_marks),
                std::find_if(rest.rbegin(), rest.rend(), has_marks).base()};
        const Line& last = rest.back();
        // Numbers at the bottom go last, since they may be a row with its rank.
        const bool is_bottom = is_aside(last, false);
        if (!is_bottom && is_aside(rest[0], opens_with_numbers(rest))) {
            aside.push_back(rest.data());
            rest = rest.subspan(1);
            lines = {rest.data(), lines.data() + lines.size()};
        } else if (is_bottom || is_aside(last, has_any(last.text, high_digits) &&
                                                   !bare_numbers(last.text).empty())) {
            aside.push_back(&last);
            rest = rest.first(rest.size() - 1);
            lines = {lines.data(), &last};
        } else {
            break;
        }
    }
    return lines;
}

/// What the rows are like, and whether a line beside them is one more.
struct Model {
    Lines rows;
    Line widest = *std::ranges::max_element(rows, {}, count_marks);
    std::size_t width = count_marks(widest);
    std::size_t words = split(widest.text, separators).size();
    Coordinate height = std::ranges::count_if(rows, has_marks);
    bool has_ranks = is_numbered(rows, -1, 0);

    [[nodiscard]] bool has_shape(const Line& line) const {
        return count_marks(line) == width && split(line.text, separators).size() == words &&
               !has_ranks && (bare_numbers(line.text).empty() || !has_any(line.text, "x/-"));
    }

    [[nodiscard]] bool is_size(const std::vector<Coordinate>& numbers) const {
        const auto is_height = [&](Coordinate number) {
            return number >= height && number <= std::ssize(rows);
        };
        return std::ranges::any_of(numbers | std::views::take(2), is_height) &&
               (numbers.size() < 3 || std::cmp_equal(numbers[0] + numbers[1] - height, width));
    }

    /// Whether it has cells among its words. The frame of "### Title ###" is no evidence.
    [[nodiscard]] bool has_cells(std::string_view line) const {
        const std::size_t start = line.find_first_not_of("#*- ");
        const bool is_framed = start != npos && !is_among(line[start], ".0,;\t");
        const auto is_sign = [&](char mark) {
            return is_among(mark, ".#*01") &&
                   std::ranges::any_of(rows.first(std::min(rows.size(), 20UL)),
                                       [&](auto& row) { return is_among(mark, row.text); });
        };
        std::size_t cells = 0;
        std::size_t leading = 0;
        std::size_t seen = 0;
        line = is_framed ? trim_end(line.substr(start), "#*- ") : line;
        for (std::string_view word : split(line, separators)) {
            word.remove_suffix(word.ends_with('.') && !has_only(word, ".#*") ? 1 : 0);
            const bool is_number =
                word.size() > 1 && has_only(word, "0123456789-/:") &&
                (words > 1 || word.size() < width || width == 1 || !has_only(word, "01"));
            const bool is_value =
                !is_number && word.size() > 1 && width > words && words > 1 && binary_value(word);
            const std::size_t signs = is_number ? 0 : std::ranges::count_if(word, is_sign);
            const std::size_t own = is_value ? word.size() : signs;
            cells += is_value && is_letter(word[0]) ? width : own;
            leading += own == word.size() && leading == seen ? own : 0;
            seen += word.size();
        }
        return cells > 1 && (2 * cells > width || leading > 1);
    }
};

/// The rows with those lines beside them that are like them. Warns of near misses.
Lines take_back(Lines rows, std::span<const Line* const> aside, const MaskText& text) {
    const Model model{rows};
    const Line* first = rows.data();
    const Line* end = first + rows.size();
    // With blank holes the rows differ in shape, so numbers that outweigh them are rows too.
    const auto outweighs = [&](auto* line) {
        return bare_numbers(line->text).size() > model.width * model.height;
    };
    const bool is_keypad = std::ranges::count_if(aside, outweighs) > 1;
    // Beside a row such as "4 5 6", "1 2 3" is no line of labels.
    const bool has_keys = !model.has_ranks && std::ranges::any_of(text.lines, [](const Line& line) {
        return line.text.find_first_of("47") < line.text.find_first_of("58") &&
               has_any(line.text, "69");
    });
    for (const Line* line : aside | std::views::reverse) {
        std::vector<Coordinate> numbers = bare_numbers(line->text);
        if (numbers.size() == 1 && is_among('#', line->text) && model.has_shape(*line)) {
            numbers.clear();  // "#### 3" is a row of holes with its rank.
        }
        const bool is_next =
            line == end ? has_marks(line[-1]) : line + 1 == first && has_marks(*first);
        const bool is_wall =
            line == end && line->text.find_first_not_of('#') == std::max(model.width, 2UL);
        const char symbol = model.widest.text.back();  // "■□■" is no word beside "■■■".
        const bool has_word =
            is_worded(*line) && ((symbol & 0x80) == 0 || !is_among(symbol, line->text));
        const std::size_t labels = count_file_labels(line->text);
        const bool is_like =
            (model.has_shape(*line) && !has_word) ||
            (numbers.empty() ? !(has_word && model.has_ranks) && model.has_cells(line->text)
                             : is_keypad);
        if (labels > 0 ? labels == 3 && is_among('3', line->text) && has_keys
                       : is_like && !model.is_size(numbers)) {
            std::tie(first, end) = std::pair(std::min(first, line), std::max(end, line + 1));
        } else if (labels == 0 && (numbers.empty() ? is_next && (model.has_shape(*line) || is_wall)
                                                   : !model.is_size(numbers))) {
            text.budget.warn(
                fmt::format("line {} of the mask, {}, is not read as a row; if it is one, {}",
                            line->number, text.show(trim(line->text)), draw_plainly));
        }
    }
    return {first, end};
}

}  // namespace

std::size_t count_file_labels(std::string_view line) {
    take(line, separators);
    const auto words = split(line.find_first_of("a01") == 0 ? line : "", separators);
    if (words.size() == 1) {
        constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
        return alphabet.starts_with(words[0]) ? words[0].size() : 0;
    }
    const bool has_letters = line.starts_with('a');
    Coordinate next = line.starts_with('1') ? 1 : 0;
    const auto is_next = [&](auto word) {
        const Coordinate file = next++;
        return word == (has_letters ? file_name(file) : std::to_string(file));
    };
    // "0 1" is a row.
    return std::ranges::all_of(words, is_next) && (next > 2 || has_letters) ? words.size() : 0;
}

Layer frame_layer(std::vector<Line> lines, const MaskText& text) {
    const std::string marks = ".#*-01osknx" + text.named;
    std::erase_if(lines, [&](const Line& line) {  // "=====", "+---+", "|---|" or a Markdown fence.
        const auto at =
            has_only(trim(line.text), "=~`+-|: ") ? line.text.find_first_of("=~`+|") : npos;
        return at != npos && !is_among(line.text[at], marks) &&
               (has_any(line.text, "=~`+") || line.text.find("---") != npos);
    });
    std::vector<const Line*> aside;
    Lines rows = peel(lines, marks, aside);
    const bool has_rows = std::ranges::any_of(rows, has_marks);
    if (!has_rows &&
        std::ranges::any_of(aside, [](auto* line) { return count_file_labels(line->text) == 0; })) {
        return {.lines = lines};  // All that was set aside is the drawing, in unusual marks.
    }
    rows = has_rows && !aside.empty() ? take_back(rows, aside, text) : rows;
    Layer layer{.lines = {rows.begin(), rows.end()}};
    std::erase_if(
        aside, [&](auto* line) { return line >= rows.data() && line < rows.data() + rows.size(); });
    for (const Line* line : aside) {
        const std::vector<Coordinate> numbers = bare_numbers(line->text);
        const std::size_t files = count_file_labels(line->text);
        layer.files = std::max(layer.files, files);
        append_if(files == 0 && numbers.empty(), layer.notes, *line);
        const bool is_size = files == 0 && numbers.size() == 2 && std::ranges::min(numbers) > 0;
        append_if(is_size && line < rows.data(), layer.stated_sizes, numbers);
    }
    strip_ranks(layer, text.budget);
    return layer;
}

}  // namespace knightgraph::rows::masks
