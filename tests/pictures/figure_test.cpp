#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include <knightgraph/render.hpp>
#include <knightgraph/tour.hpp>

#include "exporters/picture/figure/lettering.hpp"
#include "exporters/picture/paint/painter.hpp"
#include "src/core/random.hpp"
#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using drawing::Figure;
using drawing::Form;
using drawing::Point;
using drawing::Shape;

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

/// A path that goes on to the first neighbour that it has not been to.
Highlight greedy_path(const Graph& graph) {
    Highlight path{HighlightKind::path, {0}};
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (const Vertex next : graph.neighbors(path.vertices.back())) {
            if (!has_moved && std::ranges::count(path.vertices, next) == 0) {
                path.vertices.push_back(next);
                has_moved = true;
            }
        }
    }
    return path;
}

struct Painted {
    Painted(const Graph& graph, PictureStyle style, const Highlight* highlight)
        : scene(graph, drawing::Sheet(graph, {}, true), nullptr, highlight, budget, style) {
        scene.shows_edges = highlight == nullptr;
        figure = paint_figure(scene, budget);
    }

    [[nodiscard]] std::vector<Shape> route() const {
        std::vector<Shape> lines = figure.shapes;
        std::erase_if(lines, [](const Shape& shape) { return !shape.pen || !shape.pen->is_round; });
        return lines;
    }

    Budget budget{Control{}};
    drawing::Scene scene;
    Figure figure;
};

TEST(Figure, DrawsATourAsOneLineThroughItsSquaresInOrder) {
    const Graph graph = test::graph_of("14x14");
    const Highlight tour{HighlightKind::path, find_tour(graph).vertices};
    const Painted painted(graph, PictureStyle::line, &tour);
    std::vector<Point> expected;
    expected.reserve(tour.vertices.size());
    for (const Vertex vertex : tour.vertices) {
        expected.push_back(painted.scene.sheet.center(vertex));
    }
    ASSERT_EQ(painted.route().size(), 1);
    EXPECT_TRUE(painted.route()[0].points == expected);

    std::vector<Shape> ends = painted.figure.shapes;
    std::erase_if(ends, [](const Shape& shape) { return shape.form != Form::disc; });
    ASSERT_EQ(ends.size(), 2);
    for (const Shape& end : ends) {
        EXPECT_TRUE(end.points[0] == (end.fill == drawing::white ? expected.back() : expected[0]));
    }
    EXPECT_NE(ends[0].fill, ends[1].fill);
}

TEST(Figure, JoinsEveryMoveOfARouteToItsSquaresOnAnyBoard) {
    for (const Graph& graph : test::random_graphs_of_every_kind(21, 120, 60)) {
        const Highlight path = greedy_path(graph);
        if (!graph.has_board() || path.vertices.size() < 2) {
            continue;
        }
        const Painted painted(graph, PictureStyle::line, &path);
        for (const Vertex vertex : path.vertices) {
            // Each stretch of line has two ends, and a route has two moves at each inner square.
            std::size_t ends = 0;
            for (const Shape& line : painted.route()) {
                for (std::size_t at = 0; at < line.points.size(); ++at) {
                    const bool is_there =
                        distance_between(line.points[at], painted.scene.sheet.seen_center(vertex)) <
                        1e-6;
                    ends += !is_there ? 0 : at == 0 || at + 1 == line.points.size() ? 1 : 2;
                }
            }
            ASSERT_GE(ends, painted.scene.is_end(vertex) ? 1 : 2) << test::describe(graph);
        }
    }
}

TEST(Figure, ShowsEveryMoveAndEdgeBetweenLayers) {
    const Graph graph = test::graph_of("4x4x4");
    const Highlight tour{HighlightKind::path, find_tour(graph).vertices};
    std::size_t moves = 0;
    for (const Shape& line : Painted(graph, PictureStyle::line, &tour).route()) {
        moves += line.points.size() - 1;
    }
    EXPECT_EQ(moves, 63);
    const Painted whole(graph, PictureStyle::graph, nullptr);
    EXPECT_EQ(std::ranges::count(whole.figure.shapes, Form::line, &Shape::form),
              graph.edge_count());
}

TEST(Figure, DrawsAWrappingMoveOutOfOneSideAndInAtTheOther) {
    const Graph graph = test::graph_of("5x6", "knight", "cylinder");
    const Highlight move{HighlightKind::path, {graph.parse_vertex("f1"), graph.parse_vertex("b2")}};
    for (const PictureStyle style : {PictureStyle::line, PictureStyle::graph}) {
        const std::vector<Shape> lines = Painted(graph, style, &move).route();
        ASSERT_EQ(lines.size(), 2);
        EXPECT_TRUE(lines[0].points == (std::vector<Point>{{270, 0}, {297, 13.5}}));
        EXPECT_TRUE(lines[1].points == (std::vector<Point>{{-27, 13.5}, {54, 54}}));
    }
}

TEST(Figure, PointsTheArrowsOfGluedSidesAlikeUnlessTheyTwist) {
    for (const auto& [topology, up, down, right] : {std::tuple{"plane", 0, 0, 0},
                                                    {"cylinder", 2, 0, 0},
                                                    {"torus", 2, 0, 4},
                                                    {"mobius", 1, 1, 0},
                                                    {"klein", 1, 1, 4}}) {
        for (const PictureStyle style :
             {PictureStyle::board, PictureStyle::diagram, PictureStyle::graph}) {
            std::array<int, 3> counts{};
            const Painted painted(test::graph_of("4x5", "knight", topology), style, nullptr);
            for (const Shape& shape : painted.figure.shapes) {
                if (shape.form == Form::polygon && shape.points.size() == 3) {
                    const auto& [side, tip, other] =
                        std::tie(shape.points[0], shape.points[1], shape.points[2]);
                    ++counts[side.y != other.y ? 2 : tip.y > side.y ? 0 : 1];
                }
            }
            EXPECT_EQ(counts, (std::array{up, down, right})) << topology;
        }
    }
}

TEST(Figure, HasOnlyGreysInMonochromeOrRefusesClearly) {
    for (const Graph& graph : test::random_graphs_of_every_kind(4, 25, 30)) {
        std::vector<double> values(graph.vertex_count());
        std::iota(values.begin(), values.end(), -3.0);
        for (const std::string& name : picture_style_names()) {
            const PictureOptions options{.heat_map = Attribute{"value", values, Scale::diverging},
                                         .highlight = name == "line"
                                                          ? greedy_path(graph)
                                                          : Highlight{HighlightKind::set, {0}},
                                         .style = parse_picture_style(name),
                                         .monochrome = true,
                                         .width = 60};
            if (name == "diagram" && !graph.has_board()) {
                EXPECT_THROW(check_picture(graph, options), InputError);
                continue;
            }
            const std::string svg = render_picture(graph, PictureFormat::svg, options);
            EXPECT_TRUE(holds(svg, "width=\"170.08pt\"") && !holds(svg, "nan") &&
                        !holds(svg, "inf"));
            for (auto at = svg.find("\"#"); at != std::string::npos; at = svg.find("\"#", at + 1)) {
                ASSERT_EQ(svg.substr(at + 2, 4), svg.substr(at + 4, 4)) << test::describe(graph);
            }
        }
    }
}

TEST(Figure, GivesEachChessmanAShapeOfItsOwnAndNoText) {
    std::set<std::string> pictures;
    for (const char* piece : {"knight", "king", "queen", "rook", "bishop", "camel", "zebra"}) {
        const std::string svg = render_picture(
            test::graph_of("1x1", piece), PictureFormat::svg,
            {.highlight = Highlight{HighlightKind::set, {0}}, .style = PictureStyle::diagram});
        EXPECT_TRUE(std::ranges::all_of(svg, [](char byte) { return (byte & 0x80) == 0; }));
        pictures.insert(svg);
    }
    EXPECT_EQ(pictures.size(), 6);
}

TEST(Figure, HidesTheAttacksOfASetWithItsEdges) {
    for (const Layout layout : {Layout::board, Layout::circo}) {
        const auto has_edges = [&](EdgeDisplay edges) {
            return holds(render_picture(test::graph_of("3x3", "queen"), PictureFormat::svg,
                                        {.highlight = Highlight{HighlightKind::set, {0}},
                                         .layout = layout,
                                         .edges = edges}),
                         "class=\"edge\"");
        };
        EXPECT_TRUE(has_edges(EdgeDisplay::automatic));
        EXPECT_FALSE(has_edges(EdgeDisplay::hide));
    }
}

TEST(Figure, DoesNotDependOnThePicturesBeforeIt) {
    const std::array graphs{test::graph_of("3x3", "knight"), test::graph_of("3x4", "queen"),
                            test::graph_of("2x2", "knight"), test::graph_of("4x4", "king")};
    for (const Layout layout :
         {Layout::circo, Layout::neato, Layout::sfdp, Layout::twopi, Layout::dot}) {
        std::map<std::size_t, std::string> first;
        Random random(1);
        for (int turn = 0; turn < (layout == Layout::circo ? 400 : 20); ++turn) {
            const std::size_t which = random.next() % graphs.size();
            const std::string picture =
                render_picture(graphs[which], PictureFormat::svg, {.layout = layout});
            ASSERT_EQ(first.try_emplace(which, picture).first->second, picture);
        }
    }
}

TEST(Figure, UsesTheColoursOfAGraphOrSaysWhyNot) {
    using Texts = std::vector<std::string>;
    std::string warning;
    const auto draw = [&](const Texts& colors, const PictureOptions& options) {
        warning.clear();
        const Graph graph = make_graph({.vertex_count = 2,
                                        .edges = {{0, 1}},
                                        .attributes = std::make_shared<Attributes>(Attributes{
                                            {{"color", colors}}, {{"color", Texts{"#12AB34"}}}})});
        return render_picture(graph, PictureFormat::svg, options,
                              {.on_warning = [&](const std::string& text) { warning += text; }});
    };
    for (const PictureStyle style : {PictureStyle::board, PictureStyle::graph}) {
        const std::string svg = draw({"Red", "#08f"}, {.style = style});
        EXPECT_TRUE(holds(svg, "fill=\"#ff0000\"") && holds(svg, "fill=\"#0088ff\"") &&
                    holds(svg, "stroke=\"#12ab34\""));
        EXPECT_EQ(warning, "");
    }
    EXPECT_FALSE(holds(draw({"red", "sunset"}, {}), "#ff0000"));
    EXPECT_TRUE(holds(warning, "'sunset' is no colour"));
    EXPECT_FALSE(
        holds(draw({"red", "red"}, {.highlight = Highlight{HighlightKind::set, {0}}}), "#ff0000"));
    EXPECT_TRUE(holds(warning, "a highlight"));
    (void)draw({"#f00", "#008000"}, {.monochrome = true});
    EXPECT_TRUE(holds(warning, "look alike in grey"));
    (void)draw({"black", "yellow"}, {.monochrome = true});
    EXPECT_EQ(warning, "");
}

TEST(Figure, ReadsWidths) {
    EXPECT_DOUBLE_EQ(parse_width("8.5cm"), 85);
    EXPECT_DOUBLE_EQ(parse_width(" 85 MM"), 85);
    EXPECT_DOUBLE_EQ(parse_width("2in"), 50.8);
    EXPECT_DOUBLE_EQ(parse_width("144pt"), 50.8);
    for (const char* text : {"", "8", "cm", "8,5cm", "-8cm", "nancm", "5mm", "101cm", "300px"}) {
        EXPECT_THROW((void)parse_width(text), InputError) << text;
    }
}

TEST(Figure, WrapsATitleAtBlanksAndWithinLongWords) {
    using Lines = std::vector<std::string>;
    EXPECT_EQ(drawing::wrapped("11 22 33\n4", 3), (Lines{"11 22", "33", "4"}));
    EXPECT_EQ(drawing::wrapped("ééé", 1.5), (Lines{"éé", "é"}));
    EXPECT_EQ(drawing::wrapped("ab", -1), (Lines{"a", "b"}));
    EXPECT_EQ(drawing::wrapped(" ", 9), Lines{});
}

}  // namespace
}  // namespace knightgraph
