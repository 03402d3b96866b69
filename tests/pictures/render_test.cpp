#include <cmath>
#include <future>

#include <gtest/gtest.h>

#include <knightgraph/export.hpp>
#include <knightgraph/render.hpp>

#include "exporters/graph/stream.hpp"
#include "exporters/picture/scene/heat_map.hpp"
#include "src/data/seams.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using drawing::HeatMap;
using test::graph_of;

std::size_t occurrences(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

std::string svg_of(const Graph& graph, const PictureOptions& options = {}) {
    return render_picture(graph, PictureFormat::svg, options);
}

std::vector<std::string> legend_of(const Attribute& column) {
    Budget budget({});
    std::vector<std::string> texts;
    for (const auto& entry : HeatMap(column, 0, budget).legend()) {
        if (!entry.text.empty()) {
            texts.push_back(entry.text);
        }
    }
    return texts;
}

TEST(Render, DrawsEveryVertexAndEveryEdgeWithinALayer) {
    for (const Graph& graph : test::random_graphs_of_every_kind(5, 40, 40)) {
        std::size_t edges = graph.has_board() ? 0 : graph.edge_count();
        for (Vertex vertex = 0; graph.has_board() && vertex < graph.vertex_count(); ++vertex) {
            const Square square = graph.square(vertex);
            for (const Vertex other : graph.neighbors(vertex)) {
                const Square end = graph.square(other);
                edges += vertex < other && std::ranges::equal(square.coordinates().subspan(2),
                                                              end.coordinates().subspan(2));
            }
        }
        const std::string svg = svg_of(graph);
        EXPECT_EQ(occurrences(svg, "class=\"node\""), graph.vertex_count())
            << test::describe(graph);
        EXPECT_EQ(occurrences(svg, "class=\"edge\""), edges) << test::describe(graph);
    }
}

TEST(Render, GivesTheSameBytesEachTimeAndOnAnyThread) {
    const Graph graph = graph_of("4x4", "knight", "torus");
    for (const std::string& name : layout_names()) {
        const PictureOptions options{.layout = parse_layout(name)};
        auto other = std::async(std::launch::async, [&] { return svg_of(graph, options); });
        const std::string svg = svg_of(graph, options);
        EXPECT_EQ(occurrences(svg, "class=\"edge\""), 32) << name;
        EXPECT_EQ(svg, other.get()) << name;
    }
}

TEST(Render, LetsDetailGiveWay) {
    const PictureOptions route{.highlight = Highlight{HighlightKind::path, {0, 42}}};
    EXPECT_EQ(occurrences(svg_of(graph_of("3x40"), route), "class=\"edge\""), 230);
    const std::string large = svg_of(graph_of("40x40"), route);
    EXPECT_EQ(occurrences(large, "class=\"edge\""), 1);
    EXPECT_EQ(occurrences(large, "class=\"node\""), 2);
}

TEST(Render, RefusesWhatIsTooLargeOrDoesNotFit) {
    EXPECT_NO_THROW(check_picture(graph_of("300x300"), {.edges = EdgeDisplay::hide}));
    EXPECT_THROW(check_picture(graph_of("301x300"), {.edges = EdgeDisplay::hide}), TooLargeError);
    EXPECT_THROW(check_picture(graph_of("1x1001")), TooLargeError);
    EXPECT_THROW(check_picture(graph_of("100x100", "queen")), TooLargeError);
    EXPECT_THROW(check_picture(graph_of("40x40"), {.layout = Layout::neato}), TooLargeError);
    EXPECT_THROW(check_picture(graph_of("100x100"), {}, {.memory_limit = 50'000'000}),
                 TooLargeError);

    const Graph graph = graph_of("3x3");
    EXPECT_THROW(svg_of(graph, {.heat_map = Attribute{"short", std::vector{1.0}}}), InputError);
    EXPECT_THROW(svg_of(graph, {.highlight = Highlight{HighlightKind::set, {9}}}), InputError);
    EXPECT_THROW(svg_of(graph, {.highlight = Highlight{HighlightKind::path, {0, 1}}}), InputError);
    EXPECT_THROW(
        (void)render_picture(graph, PictureFormat::svg, {}, {.should_stop = [] { return true; }}),
        StoppedError);
}

TEST(Render, KeepsTextAsText) {
    const Attribute column{"<b>&name;\"\\N", std::vector<std::string>{"</text>", "&lt;"}};
    const std::string svg = svg_of(graph_of("1x2"), {.heat_map = column});
    EXPECT_EQ(occurrences(svg, "&lt;b&gt;&amp;\u200bname;&quot;\\N<"), 1);
    EXPECT_EQ(occurrences(svg, ">&lt;/text&gt;<"), 2);
    EXPECT_EQ(occurrences(svg, ">&amp;\u200blt;<"), 2);
}

TEST(Dot, ListsTheEdgesAsThePlainLoopDoes) {
    std::vector<Graph> graphs = test::random_graphs_of_every_kind(8, 150, 300);
    graphs.push_back(graph_of("30x28", "knight+camel+wazir", "torus"));
    for (const Graph& graph : graphs) {
        std::string expected;
        for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
            for (const Vertex other : graph.neighbors(vertex)) {
                expected +=
                    vertex < other ? "<" + graph.name(vertex) + "--" + graph.name(other) + ">" : "";
            }
        }
        Budget budget({});
        StringOutput output;
        exporting::write_edges(output, graph,
                               exporting::NodeNames(output, graph, exporting::as_it_is),
                               {"<", "--", ">"}, budget);
        EXPECT_TRUE(output.take() == expected) << test::describe(graph);
    }
}

Graph placed_path(Attribute::Column x, Attribute::Column y, std::vector<std::string> ids) {
    return make_graph(
        {.vertex_count = 3,
         .edges = {{0, 1}, {1, 2}},
         .ids = std::move(ids),
         .attributes = std::make_shared<Attributes>(Attributes{{{"x", x}, {"y", y}}})});
}

TEST(Render, PutsVerticesAtTheirOwnPlacesAtAnyScale) {
    const auto picture = [](double scale) {
        return svg_of(placed_path(std::vector{-scale, scale, scale},
                                  std::vector{-scale, -scale, scale}, {"a", "b", "c"}));
    };
    const std::string svg = picture(1);
    EXPECT_EQ(picture(1e308), svg);
    EXPECT_EQ(picture(1e-300), svg);
    EXPECT_EQ(occurrences(svg, "cx=\"0\" cy=\"0\""), 1);
    EXPECT_EQ(occurrences(svg, "cx=\"131\" cy=\"0\""), 1);
    EXPECT_EQ(occurrences(svg, "cx=\"131\" cy=\"-131\""), 1);  // In SVG, y points down.
}

TEST(Render, LaysOutAGraphThatLacksAPlaceAndKeepsItsIdsAsText) {
    const Graph graph = placed_path(std::vector{0.0, 1.0, std::nan("")}, std::vector{0.0, 1.0, 2.0},
                                    {"<b>&nbsp;", "a\\", "two\nlines"});
    std::string warning;
    const std::string svg = render_picture(
        graph, PictureFormat::svg, {.highlight = Highlight{HighlightKind::path, {2, 1}}},
        {.on_warning = [&](const std::string& text) { warning = text; }});
    EXPECT_TRUE(warning.ends_with("the layout is neato"));
    EXPECT_EQ(occurrences(svg, "class=\"node\""), 3);
    EXPECT_EQ(occurrences(svg, "&nbsp;"), 0);
    for (const char* name :
         {">&lt;b&gt;&amp;\u200bnbsp;</text>", ">a\\</text>", ">two lines</text>"}) {
        EXPECT_EQ(occurrences(svg, name), 1) << name;
    }
}

TEST(Render, BendsAnEdgeRoundANodeInItsWay) {
    // The edge from b to c would run through a.
    const std::string svg = svg_of(
        placed_path(std::vector{1.0, 0.0, 2.0}, std::vector{0.0, 0.0, 0.0}, {"a", "b", "c"}));
    EXPECT_EQ(occurrences(svg, "M0,0C43.7,32.4 87.3,32.4 131,0"), 1) << svg;
}

TEST(Render, ShowsHowABoardIsGlued) {
    for (const auto& [topology, sides] :
         {std::pair{"plane", 0}, {"cylinder", 1}, {"torus", 1}, {"mobius", 1}, {"klein", 2}}) {
        EXPECT_EQ(occurrences(svg_of(graph_of("4x5", "knight", topology)), ">glued "), sides);
    }
}

TEST(HeatMap, ListsFewValuesAndGradesMany) {
    using Texts = std::vector<std::string>;
    using Integers = std::vector<std::int64_t>;
    EXPECT_EQ(legend_of({"d", Integers{2, 8, undefined_integer, 2}}),
              (Texts{"d", "8", "2", "undefined"}));
    EXPECT_EQ(legend_of({"x", std::vector{-0.1, 0.4}, Scale::diverging}),
              (Texts{"x", "0.400", "0.200", "0.000", "-0.200", "-0.400"}));
    EXPECT_EQ(legend_of({"x", std::vector{0.125, 0.125 + 1e-15}}), (Texts{"x", "0.125"}));
    EXPECT_EQ(legend_of({"t", Texts{"red", "", "blue"}, {}, {false, true, false}}),
              (Texts{"t", "red", "blue", "undefined"}));
    EXPECT_EQ(legend_of({"b", std::vector{true, false}, {}, {false, true}}),
              (Texts{"b", "yes", "undefined"}));
    EXPECT_EQ(legend_of({"x", std::vector{std::nan("")}}), (Texts{"x", "undefined"}));
    EXPECT_EQ(legend_of({"c", Integers{0, 1, 2, 3, 4, 5, 6, 7, 8, 8}, Scale::categorical}),
              (Texts{"c", "0", "1", "2", "3", "4", "5", "8", "others"}));
}

TEST(Seams, FollowTheMoveThatThePieceMakes) {
    // On the 3x3 torus a1 and b2 touch, but the knight goes one way or the other round the back.
    const Graph graph = graph_of("3x3", "knight", "torus");
    Seams seams(graph);
    EXPECT_TRUE(seams.exits(0, graph.parse_vertex("b3")).empty());
    const auto exits = seams.exits(0, graph.parse_vertex("b2"));
    ASSERT_EQ(exits.size(), 2);
    EXPECT_EQ(exits[0].column, 0.25);
    EXPECT_EQ(exits[0].row, -0.5);
}

TEST(Seams, TakeARiderRoundAHole) {
    const Graph graph = graph_of("1x5", "rook", "cylinder", "b1");
    Seams seams(graph);
    EXPECT_FALSE(seams.exits(0, graph.parse_vertex("c1")).empty());
    EXPECT_TRUE(seams.exits(graph.parse_vertex("c1"), graph.parse_vertex("e1")).empty());
}

TEST(Seams, ComeBackUpsideDownAcrossATwist) {
    const Graph board = graph_of("5x6", "knight", "mobius");
    EdgeList cut{board.vertex_count(), test::edges_of(board)};
    cut.edges.pop_back();
    cut.board = board.board();
    for (const Graph& graph : {board, make_graph(cut)}) {
        // From f1 two to the right and one up, which beyond the seam is one down from rank 5.
        const auto exits = Seams(graph).exits(graph.parse_vertex("f1"), graph.parse_vertex("b4"));
        ASSERT_EQ(exits.size(), 2);
        const auto [out, in] = std::pair{exits[0], exits[1]};
        EXPECT_EQ((std::array{out.row, out.column, in.row, in.column}),
                  (std::array{0.25, 5.5, 3.75, -0.5}));
    }
}

TEST(Seams, JoinUpToAStraightMoveOnATwistedBoard) {
    for (const char* piece : {"knight", "giraffe", "bishop"}) {
        const Graph graph = graph_of("5x4", piece, "klein", "c2");
        const auto point = [&](Vertex vertex) {
            const Square square = graph.square(vertex);
            return BoardPoint{static_cast<double>(square.row()),
                              static_cast<double>(square.column())};
        };
        Seams seams(graph);
        for (const auto [source, target] : test::edges_of(graph)) {
            std::vector<BoardPoint> points = seams.exits(source, target);
            points.insert(points.begin(), point(source));
            points.push_back(point(target));
            double rows = 0;
            double columns = 0;
            for (std::size_t at = 0; at < points.size(); at += 2) {
                rows += std::abs(points[at + 1].row - points[at].row);
                columns += std::abs(points[at + 1].column - points[at].column);
            }
            const double slope = piece[0] == 'k' ? 2 : (piece[0] == 'g' ? 4 : 1);
            ASSERT_NEAR(std::max(rows, columns), slope * std::min(rows, columns), 1e-9) << piece;
            ASSERT_NEAR(rows, std::round(rows), 1e-9) << piece;
        }
    }
}

TEST(Seams, PartTheEdgesThatTheFlatBoardLacks) {
    for (const Graph& graph : test::random_unusual_graphs(3, 150, 80)) {
        if (!graph.has_piece() || !graph.board().has_twist()) {
            continue;
        }
        const Graph flat = make_graph(graph.board().with_wrap({}), graph.piece());
        Seams seams(graph);
        for (const auto [source, target] : test::edges_of(graph)) {
            ASSERT_EQ(seams.exits(source, target).empty(), flat.adjacent(source, target))
                << test::describe(graph);
        }
    }
}

}  // namespace
}  // namespace knightgraph
