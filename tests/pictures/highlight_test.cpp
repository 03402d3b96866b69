#include <gtest/gtest.h>

#include <knightgraph/highlight.hpp>
#include <knightgraph/record.hpp>

#include "tests/support/boards.hpp"

namespace knightgraph {
namespace {

using test::graph_of;

std::string refusal(const std::string& text, const Graph& graph) {
    try {
        (void)parse_highlight(text, graph);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Highlight, TakesItsKindFromTheKeys) {
    const Graph graph = graph_of("3x3");
    const std::string ring = R"(["a1", "c2", "a3", "b1", "c3", "a2", "c1", "b3"])";
    const std::vector<Vertex> vertices = {0, 5, 6, 1, 8, 3, 2, 7};
    for (const auto& [keys, kind] : {
             std::pair{R"("closed": true, "tour": )", HighlightKind::cycle},
             std::pair{R"("closed": false, "tour": )", HighlightKind::path},
             std::pair{R"("closed": true, "tour": null, "partial": )", HighlightKind::path},
             std::pair{R"("trace": [{"path": [[0, 0]]}], "path": )", HighlightKind::path},
             std::pair{R"("size": 8, "squares": )", HighlightKind::set},
         }) {
        const Highlight highlight = parse_highlight("{" + (keys + ring) + "}", graph);
        EXPECT_EQ(highlight.kind, kind) << keys;
        EXPECT_EQ(highlight.vertices, vertices) << keys;
    }
}

TEST(Highlight, ReadsWhatTheLibraryWritesOnAnyBoard) {
    for (const Graph& graph : test::random_graphs(11, 60, 80)) {
        std::vector<Vertex> chosen;
        for (Vertex vertex = 0; vertex < graph.vertex_count(); vertex += 3) {
            chosen.push_back(vertex);
        }
        const std::string text =
            to_json(header_record(graph).set("squares", square_list(graph, chosen)));
        EXPECT_EQ(parse_highlight(text, graph).vertices, chosen) << test::describe(graph);
    }
}

TEST(Highlight, RefusesAnotherBoardOrPiece) {
    const std::string text =
        to_json(header_record(graph_of("5x6")).set("squares", square_list({Square{0, 0}})));
    EXPECT_EQ(refusal(text, graph_of("5x6", "2,1")), "accepted");
    for (const auto& [graph, cause] : {
             std::pair{graph_of("6x5"), "the 5x6 board, not 6x5"},
             std::pair{graph_of("5x6", "queen"), "the piece 'knight', not queen"},
             std::pair{graph_of("5x6", "knight", "torus"), "wraps differently"},
             std::pair{graph_of("5x6", "knight", "plane", "c3"), "other holes"},
         }) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, refusal(text, graph));
    }
}

TEST(Highlight, ReadsToursAsPeopleWriteThem) {
    const Graph graph = graph_of("3x3", "knight", "plane", "b2");
    for (const auto& [text, kind, size] : {
             std::tuple{"a1 c2 a3", HighlightKind::path, 3U},
             std::tuple{"[[0, 0], [1, 2]]", HighlightKind::path, 2U},
             std::tuple{"3 8 5\n6 # 2\n1 4 7", HighlightKind::cycle, 8U},
             std::tuple{"a1 c2 a3 b1 c3 a2 c1 b3 a1", HighlightKind::cycle, 8U},
             std::tuple{R"({"path": ["a1", "c2", "a3", "b1", "c3", "a2", "c1", "b3", "a1"]})",
                        HighlightKind::cycle, 8U},
         }) {
        const Highlight highlight = parse_highlight(text, graph);
        EXPECT_EQ(highlight.kind, kind) << text;
        EXPECT_EQ(highlight.vertices.size(), size) << text;
        EXPECT_EQ(highlight.vertices[1], graph.parse_vertex("c2")) << text;
    }
}

TEST(Highlight, NamesWhatIsWrong) {
    const Graph graph = graph_of("4x4", "knight", "plane", "d4");
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {" \n", "is empty"},
             {"what to draw", "neither a JSON object nor a tour"},
             {"a1 b3 z9", "verify names its fault"},
             {"a1 b2", "from a1 to b2"},
             {R"({"path": [[0, 0])", "not valid JSON"},
             {"{\"path\": " + std::string(100'000, '['), "not valid JSON"},
             {"{}", "no tour, path or squares"},
             {R"({"tour": null, "reason": "too narrow"})", "too narrow"},
             {R"({"path": [[0, 0], [1, 1]]})", "from a1 to b2"},
             {R"({"tour": [[0, 0], [1, 2], [3, 1]], "closed": true})", "from b4 to a1"},
             {R"({"tour": [[0, 0], [1, 2]], "closed": true})", "three squares"},
             {R"({"squares": [[0, 0], "a1"]})", "a1 twice"},
             {R"({"squares": [[3, 3]]})", "d4, which is a hole"},
             {R"({"squares": [[4, 0]]})", "4,0, which is off the 4x4 board"},
             {R"({"squares": [[0, 0, 0]]})", "the coordinates of a square"},
             {R"({"squares": [[0, 18446744073709551615]]})", "the coordinates of a square"},
             {R"({"squares": [[0, 1.5]]})", "the coordinates of a square"},
             {R"({"squares": [[[0, 1]]]})", "the coordinates of a square"},
             {R"({"squares": [{"row": 0}]})", "the coordinates of a square"},
             {R"({"squares": [0, 1]})", "'0', which is not the name or the coordinates"},
         }) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, refusal(text, graph));
    }
}

}  // namespace
}  // namespace knightgraph
