// One tour of each of several boards, printed as programs print them.

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <knightgraph/highlight.hpp>
#include <knightgraph/tour.hpp>
#include <knightgraph/tour_check.hpp>

#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using test::graph_of;
using testing::IsSubstring;
using Squares = std::vector<Square>;

/// Prints a sequence of squares through patterns in the manner of `fmt`.
struct Printer {
    Board board;
    Squares squares;

    /// The patterns know the step `i` from 1, the name `n`, the row `r` and column `c` from 0, the
    /// same from 1 as `R` and `C`, the row from the top `t`, the cell `v`, and the next name `m`.
    [[nodiscard]] std::string list(std::string_view pattern, std::size_t first = 0,
                                   std::size_t omitted = 0) const {
        std::string text;
        for (std::size_t at = first; at + omitted < squares.size(); ++at) {
            const Square& square = squares[at];
            text += fmt::format(
                fmt::runtime(pattern), fmt::arg("i", at + 1), fmt::arg("n", square.name()),
                fmt::arg("r", square.row()), fmt::arg("c", square.column()),
                fmt::arg("R", square.row() + 1), fmt::arg("C", square.column() + 1),
                fmt::arg("t", board.rows() - 1 - square.row()),
                fmt::arg("v", board.cell_of(square)), fmt::arg("f", file_name(square.column())),
                fmt::arg("m", squares[(at + 1) % squares.size()].name()));
        }
        return text;
    }

    /// `row` knows the cells `{0}`, the row's number from the top `{1}` and its letter `{2}`.
    [[nodiscard]] std::string grid(std::string_view row = "{}\n", std::string_view between = " ",
                                   const std::string& hole = ".") const {
        std::string text;
        for (Coordinate line = 0; line < board.rows(); ++line) {
            std::string cells;
            for (Coordinate column = 0; column < board.columns(); ++column) {
                const auto found =
                    std::ranges::find(squares, Square{board.rows() - 1 - line, column});
                cells += fmt::format(
                    "{}{}", column == 0 ? "" : between,
                    found == squares.end() ? hole : std::to_string(found - squares.begin() + 1));
            }
            text += fmt::format(fmt::runtime(row), cells, line + 1, file_name(line));
        }
        return text;
    }

    /// The lines of a list, each of which opens with the square that ends the last.
    [[nodiscard]] std::string overlapping(std::string_view pattern) const {
        std::string text;
        for (std::size_t first = 0; first + 1 < squares.size(); first += 7) {
            text +=
                list(pattern, first, squares.size() - std::min(first + 8, squares.size())) + '\n';
        }
        return text;
    }

    /// The moves by the names of their squares, as a solver's variables are.
    [[nodiscard]] std::string sorted_moves(bool are_directed) const {
        std::set<std::string> lines;
        for (std::size_t at = 1; at < squares.size(); ++at) {
            const std::string from = squares[at - 1].name();
            const std::string to = squares[at].name();
            lines.insert(are_directed || from < to ? fmt::format("{} -> {}\n", from, to)
                                                   : fmt::format("{} -> {}\n", to, from));
        }
        return fmt::format("{}", fmt::join(lines, ""));
    }

    [[nodiscard]] std::vector<std::string> forms() const {
        const std::string start = Printer{board, {squares[0]}}.list("({r}, {c})");
        return {
            "Board (8 x 8), start [4, 2]\n" + grid() + "found in 64 tries (0.02s)\n",
            "t = [" + grid("{}; ", " ", "0") + "];",
            "int t[9][9] = {\n" + grid("  {{{}}},\n", ", ", "-1") + "};\n",
            "array([" + grid("[{}],\n", ", ", "None") + "], dtype=object)",
            "#2A(" + grid("({})", " ", "0") + ")",
            "[" + grid("{}, ", ", ", "0") + "]",
            "[" + grid("[{}];\n", "; ", "0") + "]",
            grid("[{1},] {0}\n", " ", "0"),
            grid("{2} {0}\n"),
            grid("Row {1}: {0}\n", " ", "0"),
            grid("│{}│\n├──┼──┤\n", "│", " "),
            grid("\x1b[7m{}\x1b[0m\n\n", " ", ""),
            grid("{} \\\\ \\hline\n", " & ", "99"),
            Printer{board, {}}.grid("{}\n", " ", "0") + "\nAnswer:\n" + grid(),
            Printer{board, {squares.begin(), squares.begin() + 5}}.grid() + "\n" + grid(),
            "1 4 7\n6 9 2\n3 8 5\n\n" + grid(),
            list("{n} -> ") + "\n\n" + grid(),
            "Starting at " + start + "\nPath: [" + list("({r}, {c}), ") + "]",
            "[" + list("pos({C}, {R}), ") + "]",
            list("{t} {c}\n"),
            fmt::format("{} {}\n", board.rows(), board.columns()) + list("{R} {C}\n"),
            "Path: " + list("{i}: {r} {c}\n"),
            "Path: " + list("Step {i}: ({R},{C})\n"),
            list("sq({R}, {C}) ", 0, 1) + '\n' + list("sq({R}, {C})", squares.size() - 1),
            list("{i}. ({R},{C}) "),
            list("Step {i}: row {r}, column {c}\n"),
            "Start at " + start + "\n" + list("Move {i}: to ({r}, {c})\n", 1),
            list("<square file=\"{C}\" rank=\"{R}\"/>\n"),
            list("('{f}', {R}), "),
            list("{i}: {n} - {m}\n", 0, 1),
            list("{n}{m} ", 0, 1),
            "Start: " + squares[0].name() + "\nMoves: " + list("♘{n} ", 1),
            list("{v}, "),
            "[1] " + list("{v} ", 0, squares.size() - 11) + "\n[12] " + list("{v} ", 11),
            "x = [" + list("{c}, ") + "]\ny = [" + list("{r}, ") + "]\n",
            "[[" + list("{R} ") + "]\n [" + list("{C} ") + "]]\n",
            list("v{v} "),
            list("R{R}C{C}\n"),
            overlapping("{n} "),
            overlapping("({r}, {c}) "),
            sorted_moves(true),
            sorted_moves(false),
            "y,x,note\n" + list("{r},{c},step number {i}\n"),
            R"({"old": {"tour": ["a1"]}, "tour": [)" + list("[{C}, {R}], ", 0, 1) +
                list("[{C}, {R}]]}}", squares.size() - 1),
            R"({"size": 5, "answer": [)" + list(R"({{"x": {c}, "y": {r}}}, )") + "null]}",
        };
    }
};

TourCheck verdict_on(const Graph& graph, const std::string& text,
                     const TourInputOptions& options = {}) {
    return verify_tour(graph, parse_tour(text, graph, options));
}

Printer printer_of(const Graph& graph) {
    Printer printer{graph.board(), {}};
    for (const Vertex vertex : find_tour(graph).vertices) {
        printer.squares.push_back(graph.square(vertex));
    }
    return printer;
}

TEST(TourForms, AValidTourIsValidAndASwapIsNot) {
    for (const Graph& graph :
         {graph_of("6"), graph_of("4x5"), graph_of("5x6", "knight", "plane", "a5,b5"),
          graph_of("5x5", "knight", "mobius")}) {
        Printer printer = printer_of(graph);
        for (const bool is_valid : {true, false}) {
            for (const std::string& text : printer.forms()) {
                SCOPED_TRACE(graph.description() + '\n' + text);
                EXPECT_NO_THROW(EXPECT_EQ(verdict_on(graph, text).valid, is_valid));
            }
            std::swap(printer.squares[6], printer.squares[9]);
        }
    }
}

TEST(TourForms, NameTheConventionThatFits) {
    const Graph graph = graph_of("5x6", "knight", "plane", "a5,b5");
    const Printer printer = printer_of(graph);
    EXPECT_EQ(verdict_on(graph, printer.list("{C},{R} ")).form,
              "a list of coordinates from 1, column first");
    EXPECT_EQ(verdict_on(graph, printer.list("{t},{c} ")).form,
              "a list of coordinates from 0, row first, with the first row as the top");
    EXPECT_EQ(verdict_on(graph, "[" + printer.grid("[{}]", ",", "0") + "]").form,
              "a grid numbered from 1, with the first row as the top");
    // Names leave no choice.
    EXPECT_FALSE(
        verdict_on(graph_of("5x6", "knight", "plane", "a1,b1"), printer.list("{n} ")).valid);
}

TEST(TourForms, EveryTourOfAFileIsChecked) {
    const Graph graph = graph_of("4x5");
    const Printer good = printer_of(graph);
    Printer bad = good;
    std::swap(bad.squares[3], bad.squares[4]);
    using Print = std::function<std::string(const Printer&)>;
    for (const Print& print : std::vector<Print>{
             [](auto& each) { return each.grid(); },
             [](auto& each) { return "Solution:\n" + each.grid() + '\n'; },
             [](auto& each) { return each.list("{n} ") + '\n'; },
             [](auto& each) { return each.grid("{}\n", ";"); },
             [](auto& each) {
                 return each.list("{n} ", 0, 8) + '\n' + each.list("{n} ", 12) + '\n';
             },
             [](auto& each) { return "step,square\n" + each.list("{i},{n}\n"); },
             [](auto& each) { return "Tour: " + each.list("({r},{c}) ") + '\n'; }}) {
        const TourCheck check = verdict_on(graph, print(good) + print(bad) + print(good));
        ASSERT_EQ(check.tours.size(), 3U) << print(good);
        EXPECT_TRUE(!check.valid && check.tours[0].valid && !check.tours[1].valid &&
                    check.tours[2].valid);
        EXPECT_EQ(check.line, check.tours[1].line);
        EXPECT_TRUE(verdict_on(graph, print(good) + print(good)).valid);
    }
    EXPECT_FALSE(verdict_on(graph, good.list("{n} ") + "\n\n" + good.list("{n} ", 0, 12)).valid);
    EXPECT_THROW((void)verdict_on(graph, good.grid() + '\n' + good.grid().substr(3)), InputError);
    EXPECT_EQ(verdict_on(graph, "4 5\n" + good.grid() + good.grid()).tours.size(), 2U);
    // An unfinished grid is a stage before the answer, but a tour that fails after it.
    const Printer stuck{graph.board(), {good.squares.rbegin(), good.squares.rend() - 2}};
    EXPECT_TRUE(verdict_on(graph, stuck.grid() + '\n' + good.grid()).valid);
    EXPECT_EQ(verdict_on(graph, good.grid() + '\n' + stuck.grid()).fault, TourFault::missed_square);
}

TEST(TourForms, WhatIsNotUnderstoodIsNotCalledInvalid) {
    for (const char* text :
         {"7 7 7 6\n2 5 3 3\n1 2 3 6\n", "10 7 2 5\n1 4 9 end\n8 11 6 3\n",
          "(1,2) (-2,1) (1,-2) (1,2) (-2,-1) (2,-1) (-2,-1) (1,2) (1,-2) (-2,1) (1,2)"}) {
        EXPECT_THROW((void)verdict_on(graph_of("3x4"), text), InputError) << text;
    }
    const Graph graph = graph_of("3x4");
    const Printer printer = printer_of(graph);
    EXPECT_THROW((void)verdict_on(graph, printer.list("({c}+{r}j), ")), InputError);
    std::string columns = "A,B\n";
    for (std::size_t at = 0; at < 12; ++at) {
        columns += printer.squares[at].name() + ',' + printer.squares[11 - at].name() + '\n';
    }
    EXPECT_THROW((void)verdict_on(graph, columns), InputError);
}

TEST(TourForms, MovesMustJoinAndAGameStartsFromItsPosition) {
    const Graph graph = graph_of("3x4");
    EXPECT_EQ(verdict_on(graph, "a2-c3 c3-d1 d1-b2 d3-c1 c1-b3").reason,
              "move 4 does not start where the last one ends");
    const std::string moves = " w - - 0 1\"]\n\n1. Nc3 2. Nd1 b2 d3 c1 b3 a1 c2 a3 b1 d2 *\n";
    EXPECT_TRUE(verdict_on(graph, "[Date \"2020.01.01\"]\n[FEN \"4/N3/4" + moves).valid);
    EXPECT_FALSE(verdict_on(graph, "[FEN \"4/4/N3" + moves).valid);
}

TEST(TourForms, CanBeForced) {
    const Graph graph = graph_of("2x3", "wazir");
    EXPECT_FALSE(verdict_on(graph, "0 1 2\n5 3 4\n").valid);
    EXPECT_EQ(verdict_on(graph, "0 3 4\n1 2 5\n").form, "a grid numbered from 0");
    EXPECT_EQ(verdict_on(graph, "0 3 4\n1 2 5\n", {.form = "vertices"}).form,
              "a list of vertex numbers from 0");
    EXPECT_THROW((void)verdict_on(graph, "a1 b1", {.form = "grid"}), InputError);
    EXPECT_THROW((void)verdict_on(graph, "a1 b1", {.form = "poem"}), InputError);
}

TEST(TourForms, JsonSaysWhatItWasMadeFor) {
    const Graph made = graph_of("5x5", "knight", "cylinder");
    const std::string text =
        to_json(header_record(made).set("tour", square_list(made, find_tour(made).vertices)));
    EXPECT_EQ(verdict_on(made, text).made_for, "");
    for (const auto& [graph, words] :
         {std::pair{graph_of("5x6", "knight", "cylinder"), "the 5x5 board, not 5x6"},
          {graph_of("5x5", "king", "cylinder"), "the piece 'knight', not king"},
          {graph_of("5x5", "knight", "mobius"), "without a twist"},
          {graph_of("5x5", "knight", "cylinder", "a1"), "other holes"}}) {
        EXPECT_PRED_FORMAT2(IsSubstring, words, verdict_on(graph, text).made_for);
    }
}

TEST(TourForms, IdsOnAGraphWithNoBoard) {
    const Graph ring = make_graph(
        EdgeList{4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}, {"New York", "a-b", "7", "Zürich"}});
    for (const char* text :
         {"closed tour from here\nNew York\na-b\n7\nZürich\n", "New York, a-b, 7, Zürich, New York",
          "1. New York\n2. a-b\n3. 7\n4. Zürich\n",
          "Step 1: New York\nStep 2: a-b\nStep 3: 7\nStep 4: Zürich\n",
          "Route: ['New York', 'a-b', '7', 'Zürich']",
          "step,id\n2,a-b\n1,New York\n3,7\n4,Zürich\n",
          R"({"tour": ["New York", "a-b", 7, "Z\u00fcrich"]})", "TOUR_SECTION\n1\n2\n3\n4\n-1\n"}) {
        EXPECT_TRUE(verdict_on(ring, text).closed) << text;
        EXPECT_EQ(parse_highlight(text, ring).vertices, (std::vector<Vertex>{0, 1, 2, 3})) << text;
    }
    const TourCheck jump = verdict_on(ring, "New York\n7\n");
    EXPECT_EQ(jump.reason, "move 1, 'New York' to '7', is not an edge of the graph");
    EXPECT_EQ(to_json(to_record(ring, jump).at("square")), "\"7\"");
    EXPECT_EQ(verdict_on(ring, "New York\nParis\n7\n").fault, TourFault::bad_entry);
    EXPECT_EQ(verdict_on(ring, "a-b\n7\n").reason,
              "the tour visits 2 of 4 vertices, and misses 'New York' and 1 more");
    EXPECT_THROW((void)parse_highlight(R"({"squares": ["Paris"]})", ring), InputError);
    const Graph path = make_graph(EdgeList{3, {{0, 2}, {2, 1}}});
    for (const char* text :
         {"0 2 1", "0 -> 2 -> 1", "0-2-1", "[0, 2, 1]", "open tour from 0 to 1\n0\n2\n1\n"}) {
        EXPECT_TRUE(verdict_on(path, text).valid) << text;
    }
}

TEST(TourForms, IdsAsMovesOrAfterTheirCount) {
    const Graph ring = make_graph(EdgeList{.vertex_count = 5,
                                           .edges = {{0, 2}, {2, 4}, {4, 1}, {1, 3}, {3, 0}},
                                           .ids = {"1", "2", "3", "4", "5"}});
    for (const char* text :
         {"1-3 3-5 5-2 2-4", "1 3\n1 4\n2 4\n2 5\n3 5\n", "1 3 5\n5 2 4\n", "5\n1 3 5 2 4\n",
          "5\n1\n3\n5\n2\n4\n1\n", "5\n2\n4\n1\n3\n5\n", "TOUR_SECTION\n0\n2\n4\n1\n3\n-1\n"}) {
        const TourCheck check = verdict_on(ring, text);
        EXPECT_TRUE(check.valid && check.tours.empty()) << text << check.reason;
    }
    EXPECT_EQ(verdict_on(ring, "0 2 4 1 3").form, "a list of ids, with +1 added to each");
    EXPECT_TRUE(verdict_on(ring, "1. 3\n2. 5\n3. 2\n4. 4\n5. 1\n").closed);
    for (const char* text : {"1-5 5-3 3-2 2-4", "1 3 3 5 2 4", "1 3 3\n5 2 4\n", "5\n1 5 3 2 4\n",
                             "1 3 5 2 4\n3 1 2 5 4\n"}) {
        EXPECT_FALSE(verdict_on(ring, text).valid) << text;
    }
}

TEST(TourForms, SquaresWithNoPiece) {
    const Graph graph = make_graph(EdgeList{.vertex_count = 4,
                                            .edges = {{0, 3}, {3, 1}, {1, 2}},
                                            .ids = {"w", "x1", "y", "z"},
                                            .board = Board({2, 2})});
    for (const char* text : {"a1 b2 b1 a2", "4 2\n1 3\n", "w z x1 y"}) {
        EXPECT_TRUE(verdict_on(graph, text).valid) << text;
    }
    EXPECT_EQ(verdict_on(graph, "a1 b1").reason, "move 1, a1 to b1, is not an edge of the graph");
}

}  // namespace
}  // namespace knightgraph
