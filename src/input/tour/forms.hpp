#pragma once

// The tokenizer cuts a text into blocks of rows. Each form offers the readings that a block allows,
// or declines it, and the reading that fits the graph best is kept.

#include <map>

#include <knightgraph/record.hpp>
#include <knightgraph/tour_input.hpp>

#include "src/input/rows.hpp"

namespace knightgraph::rows::tour_input {

using Numbers = std::vector<std::int64_t>;
inline constexpr Cell no_cell = ~Cell{0};
inline constexpr std::int64_t far = std::int64_t{1} << 62U;  ///< Up to here, no sum overflows.

/// What a file is read for. One of the board and the graph may be null.
struct Target {
    Budget& budget;
    const Graph* graph;
    const Board* board = graph->has_board() ? &graph->board() : nullptr;
    std::size_t size = board != nullptr ? board->square_count() : graph->vertex_count();
    std::string form = {};  ///< The only one to try, unless it is empty.
    mutable std::map<std::string, Cell, std::less<>> ids = {};
    mutable std::size_t unheld = 0;

    [[nodiscard]] bool allows(std::string_view name) const { return form.empty() || form == name; }
    [[nodiscard]] bool has_ids() const {
        return board == nullptr || (graph != nullptr && graph->has_ids());
    }
    [[nodiscard]] std::string name(Cell cell) const {
        return board != nullptr ? board->square_at(cell).name() : quote(graph->id(cell));
    }
    /// `no_cell` if no vertex has this id.
    [[nodiscard]] Cell find_id(std::string_view id) const;
    /// Counts memory against the limit until the call ends, in batches, since asking is slow.
    void hold(std::size_t bytes) const;
};

/// One way to understand a block: an entry for each step, with `no_cell` where it names none.
struct Reading {
    const Target* target;
    std::string form = {};
    std::vector<Cell> cells = {};
    std::string stray = {};    ///< The first entry that names no vertex, as it was written.
    std::string problem = {};  ///< What that entry is, such as "a hole".
    std::string fault = {};    ///< The first of any kind.
    std::size_t fault_at = 0;  ///< The number of entries before it.
    std::size_t legal = 0;     ///< The entries that a legal move reaches for the first time.

    void add_cell(Cell cell);
    void add_square(const Square& square, bool is_name);
    /// `base` is the number of the first vertex.
    void add_vertex(std::int64_t number, std::int64_t base);
    void add_id(std::string_view id);
    /// Takes an item of a JSON list: [2, 1], "b3" or an id.
    void add_item(const Value& item);
    void add_stray(std::string_view written, std::string_view what);
    /// Notes a fault after `entries` entries, unless there is an earlier one.
    void fail(std::string_view why, std::size_t entries);
    /// Such as "b2, which is a hole"; empty if every entry names a vertex.
    [[nodiscard]] std::string first_stray() const {
        return stray.empty() ? "" : stray + ", which is " + problem;
    }
    [[nodiscard]] bool is_mostly_legal() const { return legal > 2 && 2 * legal > cells.size(); }
};

enum class Trust {
    sure,        ///< The form is beyond doubt, however wrong the tour.
    usual,       ///< The likely form, unless many of its entries are no squares, or repeats.
    convention,  ///< The same form in another convention: only if most of its moves are legal.
    guess,       ///< Another form: likewise, and never on a board so small that it fits by chance.
};

/// What came of one block.
struct Readings {
    const Target* target;
    std::size_t line = 0;
    std::size_t weight = 0;  ///< How much of the file it is.
    std::optional<Reading> best = {};
    std::string refusal = {};  ///< Why the first form to decline it did so.
    bool fills_box = false;    ///< As a whole tour of any board does.
    bool is_grid = false;
    bool is_noise = false;  ///< Too many of its entries are no squares, or repeats.
    std::vector<std::size_t> line_ends = {};  ///< Among the tokens of the list being offered.

    /// Whether a reading of this trust could still be kept.
    [[nodiscard]] bool wants(Trust trust) const;
    void offer(Trust trust, Reading reading);
    void decline(const std::string& why) { refusal = refusal.empty() ? why : refusal; }
    /// Whether it is as long as a tour, which may repeat its first square.
    [[nodiscard]] bool is_whole() const { return best && best->cells.size() - target->size <= 1; }
};
using Tours = std::vector<Readings>;

struct Token {
    /// A blank is a cell with no number, and a filler is a word that only stands between entries.
    enum Kind : std::uint8_t { id, name, number, blank, filler, word };

    std::string_view text = {};
    std::int64_t value = 0;
    Kind kind = blank;
    bool opens_row = false;  ///< A bracket or a semicolon stands before it.
    bool follows_colon = false;
};

struct Row {
    Line line = {};
    std::span<const Token> tokens = {};
    bool is_prose = false;
    bool is_labelled = false;  ///< Words of its line were set aside.
    bool is_doubtful = false;  ///< Those words may be damaged entries.
    bool opens_block = false;  ///< It follows an empty line, words, or rows of the other kind.

    [[nodiscard]] std::size_t count(Token::Kind kind) const {
        return std::ranges::count(tokens, kind, &Token::kind);
    }
    /// That of its entries, if it has any: among names, numbers are only steps.
    [[nodiscard]] Token::Kind kind() const {
        return tokens.empty() ? Token::blank : std::ranges::min(tokens, {}, &Token::kind).kind;
    }
};
using Block = std::span<const Row* const>;

/// The rows point into the text and into `tokens`.
std::vector<Row> find_rows(std::string_view text, const Target& target, bool has_ids,
                           std::vector<Token>& tokens);
void scan_ids(std::string_view line, const Target& target, std::vector<Token>& tokens);
/// Moves a name such as "b3", "Nb3" or "s0_2_1" from the front of `word` to the coordinates.
bool take_name(std::string_view& word, const Board& board, Numbers& coordinates);
Numbers numbers_of(Block block);

/// A list with `width` numbers for each entry: coordinates, or with width 1 vertex numbers.
struct Entries {
    std::size_t width = 1;
    Numbers values = {};
    bool are_names = false;  ///< They leave no choice of convention.
    std::string note = {};   ///< The end of the form's name.
};

/// Offers the list in every convention, the usual one first.
void offer_entries(Readings& readings, const Entries& entries, Trust trust);
/// `trust` is the most that any reading of it deserves.
void offer_list(Readings& readings, Block block, Trust trust);

/// Rows of move numbers, layer by layer.
struct Grid {
    std::vector<Numbers> rows = {};
    bool has_holes = true;    ///< Holes take a place in the rows.
    bool is_drawing = false;  ///< The highest rank is first; an array has row 0 first.
    bool is_fixed = false;    ///< Its labels leave no choice of convention.
};

void offer_rows(Readings& readings, const Grid& grid);
void offer_grid(Readings& readings, Block block, bool is_array);

Tours read_blocks(std::string_view text, const Target& target, bool has_ids);
/// A table with a heading, cut down to the columns that a list needs; empty for any other text.
std::string plain_table(std::string_view text, const Target& target);
Tours read_tsplib(std::string_view text, const Target& target);

/// A JSON object with squares or ids under the keys of our commands.
struct JsonResult {
    Record record;  ///< Without the items of those lists.
    std::map<std::string, Reading> lists;
    std::string made_for;  ///< How its board and piece differ from the target's, if they do.

    JsonResult(std::string_view text, std::string_view what, const Target& target);
    template <class Type>
    [[nodiscard]] const Type* field(std::string_view key) const {
        return record.find(key) != nullptr ? record.at(key).get_if<Type>() : nullptr;
    }
};
/// Whether the text opens as an object does, and not as a list in braces.
bool is_json_object(std::string_view text);

}  // namespace knightgraph::rows::tour_input
