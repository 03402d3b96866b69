// Decides from the whole drawing which marks are holes.

#include <array>
#include <numeric>

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

constexpr std::string_view usual_holes = "#*";
constexpr std::string_view usual_squares = ".0o_";
constexpr std::string_view start_letters = "skn";
constexpr std::string_view goal_letters = "eght";

std::string without(std::string marks, std::string_view set) {
    std::erase_if(marks, [set](char mark) { return is_among(mark, set); });
    return marks;
}

std::string only(const std::string& marks, std::string_view set) {
    return without(marks, without(marks, set));
}

struct Census {
    Census(const std::vector<Layer>& layers, Budget& budget) {
        for (const Layer& layer : layers) {
            filled = filled && is_filled(layer);
            delimited = delimited && layer.delimiter != 0 && layer.delimiter != blank;
            for (const Row& row : layer.rows) {
                for (const unsigned char mark : row.cells) {
                    if (counts[mark]++ == 0 && mark != blank) {
                        marks += static_cast<char>(mark);
                        first_lines[mark] = row.line;
                    }
                }
                budget.check(row.cells.size());
            }
        }
        std::ranges::stable_sort(marks, std::greater(),
                                 [this](unsigned char mark) { return counts[mark]; });
    }

    [[nodiscard]] std::uint64_t count(std::string_view some) const {
        const auto add = [&](std::uint64_t sum, unsigned char mark) { return sum + counts[mark]; };
        return std::accumulate(some.begin(), some.end(), std::uint64_t{0}, add);
    }

    std::string marks;  ///< All but the blank, the commonest first.
    bool filled = true;
    bool delimited = true;
    std::array<std::uint64_t, 256> counts{};
    std::array<std::size_t, 256> first_lines{};
};

std::optional<Meaning> customary_meaning(std::string marks, const Census& census) {
    if (const std::string keys = only(marks, digits);
        keys.size() > 8 && census.count(keys) == keys.size()) {
        marks = without(marks, "0123456789.") + '.';  // A keypad.
    }
    const std::string holes = only(marks, usual_holes);
    const std::string rest = without(marks, usual_holes);
    if (rest.empty() && census.delimited && (census.count(" ") > 0 || !census.filled)) {
        return Meaning{holes, Blanks::squares};
    }
    if (!holes.empty() && without(rest, usual_squares).empty()) {
        return !rest.empty() || census.filled ? std::optional(Meaning{holes}) : std::nullopt;
    }
    const bool has_dashes = is_among('-', marks);
    Meaning among_blanks{"-", has_dashes && census.filled ? Blanks::spacing : Blanks::holes};
    const std::string drawn = without(marks, "-");
    if (drawn.size() <= 1 && without(drawn, usual_squares).empty()) {
        return among_blanks;
    }
    const std::string squares = without(drawn, "1");
    if (census.count("1") == 1 && census.count(start_letters) == 0 &&
        (squares == "_" || (squares == "0" && (has_dashes || !census.filled)))) {
        return Meaning{"-", among_blanks.blanks, '1'};
    }
    const bool is_array = !has_dashes && (squares == "0" || (squares.empty() && census.filled));
    return is_array ? std::optional(Meaning{"0"}) : std::nullopt;
}

std::optional<Meaning> stated_meaning(const std::string& marks, const MaskText& text) {
    const std::string unnamed = without(marks, text.named);
    std::string holes = only(unnamed, usual_holes);
    if (text.square_marks.empty()) {
        holes = holes.size() < unnamed.size() ? holes : "";
    } else if (text.hole_marks.empty() && holes.empty() && text.square_marks != " ") {
        holes = unnamed;
    } else if (!without(without(unnamed, usual_holes), usual_squares).empty()) {
        return std::nullopt;
    }
    Meaning meaning{only(marks, text.hole_marks) + holes};
    if (is_among(blank, text.hole_marks) ||
        (meaning.holes.empty() && !is_among(blank, text.square_marks))) {
        meaning.blanks = Blanks::holes;
    } else if (is_among(blank, text.square_marks) || without(marks, meaning.holes).empty()) {
        meaning.blanks = Blanks::squares;
    }
    return meaning;
}

/// Offers an option only where it will give a board.
[[noreturn]] void refuse_marks(const std::string& marks, const Census& census,
                               const MaskText& text) {
    const auto reading = [&](const char* option, std::string_view mark, std::uint64_t squares) {
        return fmt::format("{} gives {}", mention(option, text.show(mark)),
                           counted(squares, "square"));
    };
    const auto as_holes = [&](const std::string& mark) {
        return reading("hole_marks", mark, census.count(census.marks) - census.count(mark));
    };
    if (marks.size() == 1) {
        const std::string or_holes = " or " + mention("hole_marks", text.show(marks));
        refuse("the mask's one mark could be the squares or the holes: {}; add that{}, or {}",
               reading("square_marks", marks, census.count(census.marks)),
               census.delimited && census.count(" ") > 0 ? or_holes : "", draw_plainly);
    }
    if (marks.size() == 2 && census.filled) {
        refuse("the mask can be read in two ways: {}, and {}; add the one you mean",
               as_holes({marks[1]}), as_holes({marks[0]}));
    }
    const std::string odd{(marks + without(marks, ".#01")).back()};
    const auto or_named = ", or name all the holes with " + mention("hole_marks");
    refuse("the mask mixes the marks {}, with {} first on line {}; {}, in equal rows{}",
           text.show(marks), text.show(odd), census.first_lines[odd[0] & 0xff], draw_plainly,
           census.filled ? or_named + " if each other mark is a square" : "");
}

/// A legend is not obeyed, since words can mean anything, but one that disagrees is named.
void check_legend(Line note, std::string_view marks, std::string_view holes, const MaskText& text) {
    const auto before = note.text.substr(0, note.text.find_first_of("=:"));  // "# squares: 9"
    const auto disagrees = [&](std::string_view mark, std::string_view word) {
        const char* rivals = has_only(mark, holes) ? " square free open " : " hole wall blocked ";
        return mark.size() == 1 && has_only(mark, marks) && !has_any(mark, text.named) &&
               std::max(mark.begin(), word.begin()) > before.end() &&
               is_listed(trim_end(word, ".s"), rivals);
    };
    auto words = split(note.text, " \t=:,;()'\"");
    if (!words.empty() && words.back().size() == 1 && has_only(words.back(), marks)) {
        std::ranges::reverse(words);  // "wall = 1"
    }
    if (const auto mark = std::ranges::adjacent_find(words, disagrees); mark != words.end()) {
        const char* option = has_only(*mark, holes) ? "square_marks" : "hole_marks";
        text.budget.warn(fmt::format("the legend on line {} is not obeyed; if it is right, add {}",
                                     note.number, mention(option, text.show(*mark))));
    }
}

/// A row of "*" or "-" may underline a title, if that mark stands in no other kind of row.
void check_rule(const Layer& layer, char mark, const Meaning& meaning, const Budget& budget) {
    const auto has_mark = [&](const Row& row) { return is_among(mark, row.cells); };
    const std::string strokes{mark, meaning.blanks == Blanks::squares ? mark : blank};
    const auto is_mixed = [&](const Row& row) {
        return has_mark(row) &&
               (std::ranges::count(row.cells, mark) < 3 || !has_only(row.cells, strokes));
    };
    const auto rule = std::ranges::find_if(layer.rows, has_mark);
    if (rule != layer.rows.end() && std::ranges::none_of(layer.rows, is_mixed)) {
        const auto holes = quote(meaning.holes + (meaning.blanks == Blanks::holes ? " " : ""));
        budget.warn(
            fmt::format("line {} is read as holes; if it is a rule remove it, and if not add {}",
                        rule->line, mention("hole_marks", holes)));
    }
}

}  // namespace

Meaning read_marks(const std::vector<Layer>& layers, const MaskText& text) {
    const Census census(layers, text.budget);
    const std::string& named = text.named;
    if (census.marks.empty() && !is_among(blank, text.square_marks) &&
        (layers[0].delimiter != '|' || !layers[0].has_ranks)) {
        refuse("the mask is empty; {}", draw_plainly);
    }
    if (const std::size_t line = census.first_lines[MaskText::overflow & 0xff]; line > 0) {
        refuse_line(line, "has too many kinds of character", draw_plainly);
    }
    const auto lone = [&](std::string_view letters) {
        const std::string found = without(only(census.marks, letters), text.hole_marks);
        return census.count(found) == 1 ? found.front() : '\0';
    };
    const char start = lone(start_letters);
    const char goal = lone(goal_letters);
    const std::string marks = without(census.marks, {&start, 1});
    const std::string plain = without(marks, {&goal, 1});
    std::optional<Meaning> meaning =
        only(marks + blank, named).empty() ? customary_meaning(plain, census) : std::nullopt;
    // The options may make a hole of the goal's letter.
    for (const std::string& each : {marks, plain}) {
        meaning = meaning || named.empty() ? meaning : stated_meaning(each, text);
    }
    if (!meaning) {
        refuse_marks(plain.empty() ? census.marks : plain, census, text);
    }
    meaning->start = meaning->start != 0 ? meaning->start : start;
    meaning->goal = goal;
    for (const Line& note : layers[0].notes) {
        check_legend(note, marks, meaning->holes, text);
    }
    for (const char mark : only(meaning->holes, named.empty() ? "*-" : "")) {
        check_rule(layers[0], mark, *meaning, text.budget);
    }
    return *meaning;
}

}  // namespace knightgraph::rows::masks
