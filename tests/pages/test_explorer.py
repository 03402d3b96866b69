"""The explorer: its data against NetworkX, and the page in a browser."""

import json
import re
import subprocess
from xml.etree import ElementTree

import networkx as nx
import pytest
import reference
from playwright.sync_api import expect
from visitor import Visitor


def make(program, *arguments, **options):
    program("explore", *arguments, "-o", "page.html", **options)
    return program.folder / "page.html"


def data_of(path):
    return json.loads(re.search(r'id="data">(.*?)</script>', path.read_text(), re.DOTALL)[1])


def name_of(square):
    return f"{chr(ord('a') + square[1])}{square[0] + 1}"


def test_the_data_agrees_with_networkx(program):
    cases = [case for case in reference.random_cases(9, 30, 6) if len(case.sizes) == 2]
    for case in cases:
        data = data_of(make(program, *case.arguments()))
        graph = nx.convert_node_labels_to_integers(case.graph())
        assert data["neighbors"] == [sorted(graph[vertex]) for vertex in graph], case
        assert nx.is_dominating_set(graph, data["domination"]["squares"]), case
        for start, search in enumerate(data["searches"]):
            depths = [depth for depth, size in enumerate(search["layers"]) for _ in range(size)]
            distances = nx.single_source_shortest_path_length(graph, start)
            assert dict(zip(search["order"], depths, strict=True)) == distances, case
            assert data["eccentricities"][start] == max(depths), case
        tours = [*data.get("tours", {}).values(), data.get("any_tour", {"path": []})]
        for path in data["warnsdorff"] + [tour["path"] for tour in tours if tour["path"]]:
            assert nx.is_simple_path(graph, path), case


def test_a_search_has_the_steps_of_the_trace(program):
    board = ("5x6", "--topology", "klein", "--remove", "b2,c4")
    data = data_of(make(program, *board))
    trace = program.json("distance", *board, "--from", "d1", "--trace")["trace"]
    search = data["searches"][3]
    assert [data["squares"][at] for at in search["order"]] == [step["square"] for step in trace]
    assert search["added"] == [len(step["added"]) for step in trace]


def test_the_page_is_the_same_for_any_threads(program):
    pages = {make(program, "9x7", "--threads", count).read_bytes() for count in (1, 3)}
    assert len(pages) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("10000x10000 -o a.html", "limit is 676 squares"),
        ("1x100 -o a.html", "52 along a side"),
        ("4x4x4 -o a.html", "two dimensions"),
        ("8x8 -o a.pdf", ".html"),
        ("8x8", "-o FILE for a page, or --serve"),
        ("8x8 --window 3 -o a.html", "infinite board"),
        ("8x8 --to z9 -o a.html", "z9"),
        ("infinite --window 13 -o a.html", "1 to 12"),
        ("infinite --to 9,0 -o a.html", "outside the window"),
        ("infinite --piece 500,501 -o a.html", "shorter leap"),
    ],
)
def test_a_refusal_names_its_cause(program, arguments, cause):
    assert cause in program.refusal("explore", *arguments.split())
    assert not list(program.folder.iterdir())


@pytest.fixture
def visit(program, open_page):
    return lambda *arguments, **context: Visitor(open_page(make(program, *arguments), **context))


@pytest.mark.heavy
class TestFewestMoves:
    def test_steps_show_the_queue_and_the_line(self, visit):
        visitor = visit("8x8")
        line = visitor.page.locator("#algorithm [aria-current]")
        visitor.click("a1", "b2")
        assert visitor.text("queue") == "a1"
        visitor.press("Step")
        expect(line).to_contain_text("take its first square")
        assert visitor.text("queue") == ""
        visitor.press("Step")
        expect(line).to_contain_text("each unvisited square")
        assert (visitor.text("queue"), visitor.text("visited")) == ("c2 b3", "b3 c2 a1")
        visitor.press("Next layer")
        assert (visitor.text("step-count"), visitor.text("queue-count")) == ("3", "9")
        visitor.press("Back", "Back")
        assert visitor.text("step-count") == "2"

        visitor.run_to("4 moves: a1 →")
        expect(line).to_contain_text("retrace")
        assert sorted(visitor.numbers('[data-mark="member"]').values()) == list("01234")
        visitor.press("Reset")
        assert visitor.numbers() == {"a1": "♞", "b2": "?"}

    def test_pause_holds_the_search(self, visit):
        visitor = visit("8x8")
        visitor.page.clock.install()
        visitor.press("Run")
        visitor.page.clock.run_for(1000)
        visitor.press("Pause")
        frame = visitor.page.get_by_label("Progress").input_value()
        visitor.page.clock.run_for(5000)
        assert visitor.page.get_by_label("Progress").input_value() == frame != "0"

    def test_a_whole_search_gives_every_distance(self, visit):
        case = reference.Case((5, 7), "camel", (1,), ((2, 2), (0, 6)))
        visitor = visit(*case.arguments())
        visitor.click("b2")
        visitor.run_to("the farthest in")
        distances = nx.single_source_shortest_path_length(case.graph(), (1, 1))
        assert visitor.numbers() == {name_of(at): str(moves) for at, moves in distances.items()}

    def test_typed_squares_may_be_wrong_the_same_or_out_of_reach(self, visit):
        visitor = visit("3x3")
        visitor.type_squares("a1", "<b>z9")
        expect(visitor.status).to_contain_text("“<b>z9” is no square")
        visitor.type_squares("A1", "(1, 1)")
        visitor.run_to("b2 cannot be reached from a1")
        visitor.type_squares("c3", "2,2")
        visitor.run_to("0 moves: c3.")

    def test_the_infinite_board_has_no_border(self, visit):
        visitor = visit("infinite", "--window", 5)
        visitor.type_squares("0,0", "5,5")
        visitor.run_to("4 moves: 0,0 →")
        # From the corner of a real board this takes four moves.
        visitor.type_squares("-5,-5", "-4,-4")
        visitor.run_to("2 moves: -5,-5 →")
        visitor.open_tab("The graph")
        visitor.square("5,5").hover()
        expect(visitor.status).to_contain_text("8 moves, 6 out of the window")


@pytest.mark.heavy
class TestTour:
    def test_the_rule_runs_as_in_the_library(self, visit, program):
        tour = program.json("tour", "6x6", "--method", "warnsdorff", "--start", "b1")["tour"]
        visitor = visit("6x6")
        visitor.open_tab("Knight's tour")
        visitor.click("b1")
        assert visitor.numbers() == {"b1": "♞", "a3": "3", "c3": "7", "d2": "5"}
        for square in tour[1:12]:
            counts = visitor.numbers('[data-mark="candidate"], [data-mark="choice"]')
            assert visitor.numbers('[data-mark="choice"]') == {
                name_of(square): min(counts.values())
            }
            visitor.page.keyboard.press("s")
        visitor.run_to("A full tour of 36 squares")
        assert visitor.text("move-count") == "35"
        shown = visitor.numbers()
        assert [shown[name_of(square)] for square in tour[:-1]] == list(map(str, range(1, 36)))

    def test_a_stall_offers_a_tour_or_the_reason(self, visit):
        visitor = visit("5x5")
        visitor.open_tab("Knight's tour")
        visitor.click("b1")
        visitor.run_to("stalls")
        expect(visitor.status).to_contain_text("No full tour starts on b1")
        visitor.page.get_by_role("button", name="Show a full tour").click()
        expect(visitor.status).to_contain_text("A full tour of 25 squares. It is open.")

        visitor = visit("4x4")
        visitor.open_tab("Knight's tour")
        visitor.run_to("There is no full tour.")
        expect(visitor.page.locator("#full-tour")).to_be_hidden()

    def test_moves_by_hand_are_checked_and_can_be_undone(self, visit):
        visitor = visit("6x6")
        visitor.open_tab("Knight's tour")
        visitor.page.get_by_label("Move by hand").check()
        visitor.click("b3", "d4", "d5")
        expect(visitor.status).to_contain_text("d5 is not a move from d4")
        visitor.click("b3")
        expect(visitor.status).to_contain_text("b3 has been visited")
        visitor.press("Undo", "Undo")
        assert visitor.text("move-count") == "0"
        visitor.click("d4", "b3", "c5", "e4", "f2", "d1", "e3", "c2", "a1")
        expect(visitor.status).to_contain_text("There is no way on at a1, after 9 of 36")
        visitor.press("Show a full tour from d4")
        assert visitor.numbers()["d4"] == "1"
        assert len(visitor.numbers()) == 36


@pytest.mark.heavy
class TestGraphAndPage:
    def test_moves_shades_and_the_dominating_set(self, visit):
        graph = reference.Case((8, 8)).graph()
        visitor = visit("8x8")
        visitor.open_tab("The graph")
        visitor.square("b1").hover()
        expect(visitor.status).to_have_text("b1 has 3 moves: d2 a3 c3.")
        visitor.click("c2")
        for shade, values in {
            "degree": dict(graph.degree),
            "eccentricity": nx.eccentricity(graph),
            "distance": nx.single_source_shortest_path_length(graph, (1, 2)),
        }.items():
            visitor.page.get_by_label("Shade by").select_option(shade)
            assert visitor.numbers() == {name_of(at): str(value) for at, value in values.items()}
        visitor.page.get_by_role("checkbox", name="Dominating set").check()
        assert len(visitor.numbers('[data-mark="piece"]')) == 12
        assert "No smaller set" in visitor.text("domination-note")

    def test_the_keyboard_alone_is_enough(self, visit):
        visitor = visit("4x4", "--remove", "b1")
        for key in [
            "Tab",
            "Tab",
            "Enter",
            "ArrowUp",
            "ArrowDown",
            "ArrowRight",
            "ArrowUp",
            "Enter",
            "s",
            "s",
            "s",
        ]:
            visitor.page.keyboard.press(key)
        expect(visitor.status).to_have_text("1 move: a1 → c2.")
        expect(visitor.square("c2")).to_have_accessible_name(
            "c2: 1 move from the start, on the path"
        )
        for key in ("Shift+Tab", "ArrowLeft"):
            visitor.page.keyboard.press(key)
        expect(visitor.page.get_by_role("tab", selected=True)).to_have_text("The graph")

    def test_it_fits_a_phone_and_follows_dark_mode(self, visit):
        size = {"width": 360, "height": 740}
        visitor = visit("16x16", viewport=size, has_touch=True, color_scheme="dark")
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
        expect(visitor.square("p1")).to_be_in_viewport(ratio=1)
        visitor.square("p1").tap()
        expect(visitor.status).to_contain_text("The start is p1")
        expect(visitor.page.locator("body")).to_have_css("background-color", "rgb(25, 24, 22)")

    def test_a_title_stays_text(self, visit):
        title = '</title><script>alert(1)</script> TITLE <!-- scripts --> & "q" \'$_'
        visitor = visit("1x1", "--title", title)
        assert visitor.page.title() == title
        expect(visitor.page.get_by_role("heading", level=1)).to_have_text(title)
        visitor.open_tab("Knight's tour")
        expect(visitor.status).to_contain_text("A full tour of 1 square.")


@pytest.mark.heavy
class TestNothingIsLost:
    GAME = ("a1", "b3", "c5", "e4", "d2", "b1", "a3")

    def play(self, visit):
        visitor = visit("5x5")
        visitor.open_tab("Knight's tour")
        visitor.page.get_by_label("Move by hand").check()
        visitor.click(*self.GAME)
        return visitor

    def test_run_takes_up_a_typed_square(self, visit):
        visitor = visit("8x8")
        visitor.page.get_by_role("textbox", name="Target").fill("b2")
        visitor.run_to("4 moves: a1 →")
        visitor.open_tab("Knight's tour")
        visitor.page.locator("#tour-start").fill("z9")
        visitor.press("Step")
        expect(visitor.status).to_contain_text("“z9” is no square")
        visitor.page.locator("#tour-start").fill("d4")
        visitor.press("Step")
        assert visitor.numbers()["d4"] == "1"

    def test_a_game_can_be_had_back(self, visit):
        visitor = self.play(visit)
        game = visitor.numbers()
        visitor.page.get_by_label("Move by hand").uncheck()
        visitor.page.get_by_label("Move by hand").check()
        assert visitor.numbers() == game
        visitor.page.get_by_label("Move by hand").uncheck()
        visitor.click("c3")
        visitor.press("Back to my game of 7 squares")
        assert visitor.numbers() == game

    @pytest.mark.parametrize("square", ["c2", "e5"])
    def test_a_game_outlives_reset_and_a_click(self, visit, square):
        visitor = self.play(visit)
        game = visitor.numbers()
        visitor.press("Reset")
        visitor.click(square)
        visitor.press("Back to my game of 7 squares")
        assert visitor.numbers() == game

    def test_undo_takes_back_the_full_tour_even_after_a_double_click(self, visit):
        visitor = visit("5x5")
        visitor.open_tab("Knight's tour")
        visitor.page.get_by_label("Move by hand").check()
        visitor.click("c3", "b5", "d4", "b3", "c5", "e4", "d2", "b1", "a3", "c2", "a1")
        game = visitor.numbers()
        visitor.page.get_by_role("button", name="Show a full tour").dblclick()
        expect(visitor.status).to_contain_text("A full tour of 25 squares")
        visitor.press("Undo")
        assert visitor.numbers() == game
        expect(visitor.page.get_by_label("Move by hand")).to_be_checked()

    def test_coming_back_gives_the_game_or_a_clean_page(self, visit):
        visitor = self.play(visit)
        visitor.page.goto("about:blank")
        visitor.page.go_back()
        visitor.open_tab("Knight's tour")
        is_ticked = visitor.page.get_by_label("Move by hand").is_checked()
        assert visitor.text("move-count") == ("6" if is_ticked else "0")

    def test_a_double_click_keeps_its_target(self, visit):
        visitor = visit("8x8")
        visitor.click("c1")
        visitor.square("f5").dblclick()
        expect(visitor.status).to_contain_text("From c1 to f5")

    def test_a_click_on_a_candidate_goes_on_from_the_rule(self, visit):
        visitor = visit("8x8")
        visitor.open_tab("Knight's tour")
        visitor.press("Step", "Step")
        visitor.click(*visitor.numbers('[data-mark="choice"]'))
        assert visitor.text("move-count") == "3"
        expect(visitor.status).to_contain_text("The rule chooses")
        visitor.click(min(visitor.numbers('[data-mark="candidate"]')))
        assert visitor.text("move-count") == "4"
        expect(visitor.page.get_by_label("Move by hand")).to_be_checked()

    def test_the_pointer_leaves_no_disc_behind(self, visit):
        visitor = visit("8x8")
        visitor.open_tab("The graph")
        visitor.page.get_by_role("checkbox", name="Dominating set").check()
        visitor.square("a1").hover()
        visitor.page.get_by_role("heading", level=1).hover()
        expect(visitor.page.locator("[data-mark]")).to_have_count(12)

    def test_a_click_measures_distances(self, visit):
        visitor = visit("8x8")
        visitor.open_tab("The graph")
        visitor.click("a1")
        assert visitor.numbers()["h8"] == "6"

    def test_a_phone_shows_the_board_with_the_queue(self, visit):
        visitor = visit("8x8", viewport={"width": 390, "height": 720})
        for _ in range(40):
            visitor.page.keyboard.press("s")
        for part in ("#board", "#queue", "#step"):
            expect(visitor.page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.heavy
class TestOtherBoards:
    def test_a_move_across_the_twist_comes_back_upside_down(self, visit):
        visitor = visit("5x6", "--topology", "mobius", "--from", "f1", "--to", "b4")
        visitor.run_to("1 move: f1 → b4")
        stubs = visitor.page.locator("path.route.wraps").get_attribute("d")
        assert stubs == "M5.5 4.5L6 4.25M0 0.75L1.5 1.5"
        expect(visitor.page.locator("#twist-note")).to_be_visible()

    def test_a_graph_file_has_its_own_edges(self, visit, program):
        graph = nx.grid_2d_graph(2, 3)
        graph.remove_edge((0, 0), (0, 1))
        for (row, column), data in graph.nodes.items():
            data.update(row=row, column=column)
        nx.write_graphml(graph, program.folder / "cut.graphml")
        visitor = visit("cut.graphml", "--to", "b1")
        visitor.run_to("3 moves: a1 → a2 → b2 → b1")
        nx.write_graphml(nx.path_graph(3), program.folder / "path.graphml")
        assert "has none" in program.refusal("explore", "path.graphml", "-o", "a.html")

    @pytest.mark.parametrize("topology", ["cylinder", "torus", "mobius", "klein"])
    def test_a_wrapping_move_leaves_at_one_edge_and_enters_at_the_other(self, visit, topology):
        visitor = visit("6x7", "--topology", topology)
        visitor.open_tab("The graph")
        visitor.page.get_by_label("All moves").check()
        outline = visitor.page.locator("path.faint.wraps").get_attribute("d")
        strokes = [list(map(float, re.split("[ L]", text))) for text in outline.split("M")[1:]]
        assert strokes
        for x, y, end_x, end_y in strokes:
            assert {x, end_x} & {0, 7} or {y, end_y} & {0, 6}
            assert abs(x - end_x) <= 2
            assert abs(y - end_y) <= 2

    @pytest.mark.parametrize("board", ["4x4", "3x3", "5x5 --remove b1,a2,b5"])
    def test_the_squares_of_a_reason_are_framed(self, visit, program, board):
        answer = program.json("tour", *board.split(), status=1)
        visitor = visit(*board.split())
        visitor.open_tab("Knight's tour")
        framed = visitor.page.get_by_role("button", name="framed")
        expect(framed).to_have_count(0)
        visitor.page.get_by_label("Say whether there is a tour").check()
        expect(visitor.status).to_contain_text(answer["reason"])
        names = framed.evaluate_all("all => all.map(square => square.dataset.square)")
        assert sorted(names) == sorted(map(name_of, answer["obstacle"]["squares"]))
        assert visitor.page.locator("path.obstacle").get_attribute("d").count("z") == len(names) > 0


@pytest.mark.heavy
class TestAddress:
    def sights(self, visitor):
        """What each tab shows."""
        seen = [visitor.page.get_by_role("tab", selected=True).text_content()]
        for tab in ("Fewest moves", "tour", "The graph"):
            visitor.open_tab(tab)
            seen += [visitor.numbers(), visitor.page.locator("#side").inner_text()]
        return seen

    def test_a_reload_and_a_pasted_link_give_every_tab_back(self, visit):
        visitor = visit("6x6")
        assert visitor.address == ""
        visitor.click("b2", "e5")
        visitor.press("Next layer", "Step")
        visitor.open_tab("The graph")
        visitor.click("c4")
        visitor.page.get_by_label("Dominating set").check()
        visitor.open_tab("Knight's tour")
        visitor.page.get_by_label("Move by hand").check()
        visitor.click("c3", "d5", "f6", "e4")
        visitor.press("Undo")
        address = visitor.address
        assert "game=c3.d5.f6.e4&move=2" in address
        seen = self.sights(visitor)
        visitor.paste("tab=graph")
        assert self.sights(visitor) != seen
        visitor.paste(address)
        visitor.page.reload()
        assert self.sights(visitor) == seen

    def test_a_full_tour_and_the_game_behind_it_survive_a_reload(self, visit):
        visitor = visit("5x5")
        visitor.paste("tab=tour&game=c3.b5.d4.b3.c5.e4.d2.b1.a3.c2.a1")
        visitor.press("Show a full tour from c3")
        tour = visitor.numbers()
        visitor.page.reload()
        assert visitor.numbers() == tour
        visitor.press("Back to my game of 11 squares")
        assert visitor.text("move-count") == "10"

    def test_back_returns_to_the_tab_before(self, visit):
        visitor = visit("infinite", "--window", 3)
        visitor.click("-2,1", "3,3")
        visitor.open_tab("The graph")
        visitor.page.go_back()
        expect(visitor.status).to_contain_text("From -2,1 to 3,3")
        visitor.page.go_forward()
        expect(visitor.status).to_contain_text("The window has 49 squares")

    def test_it_keeps_up_with_more_changes_than_a_browser_takes(self, visit):
        visitor = visit("3x3")
        ids = ["step", "back"] * 110 + ["step"] * 3
        visitor.page.evaluate("ids => ids.forEach(id => document.getElementById(id).click())", ids)
        expect(visitor.page).to_have_url(re.compile("step=3$"))

    def test_a_damaged_address_gives_a_message_and_a_clean_page(self, visit):
        visitor = visit("5x5")
        for damage in [
            "tab=tours",
            "to=z9",
            "step=9999",
            "move=-1",
            "game=a1.a2",
            "game=a1.b3.a1",
            "tour=a1.b3",
            "shade=%E0%A4",
            "from=c3",
            "size=6x6",
            "__proto__=x",
            "nonsense",
        ]:
            visitor.paste(f"from=b2&{damage}")
            expect(visitor.notice).to_contain_text(f"damaged at “{damage}”")
            assert (visitor.numbers(), visitor.address) == ({"a1": "♞", "e5": "?"}, "")
            visitor.press("Dismiss")
            expect(visitor.notice).to_be_hidden()


@pytest.mark.heavy
class TestPaper:
    def test_the_picture_stands_alone_and_is_light_in_dark_mode(self, visit):
        title = "<b> & co"
        visitor = visit(
            "5x6", "--topology", "mobius", "--remove", "c3", "--title", title, color_scheme="dark"
        )
        visitor.paste("from=f1&to=b4&step=end")
        expect(visitor.status).to_contain_text("1 move")
        name, text = visitor.save("Save picture")
        assert name == "knight-on-5x6-Möbius-strip-with-1-hole-search.svg"
        picture = ElementTree.fromstring(text)
        assert picture.find("{*}title").text == title
        labels = [*"12345abcdef", "row", "column", *visitor.numbers().values()]
        assert sorted(node.text for node in picture.findall("{*}text")) == sorted(labels)
        squares = [box for box in picture.findall("{*}rect") if box.get("width") == "60"]
        assert len(squares) == 29
        assert {"#f4ecd8", "#cdb891"} < {box.get("fill") for box in squares}
        assert "M5.5 4.5L6 4.25M0 0.75L1.5 1.5" in text
        for paint in re.findall(r'(?:fill|stroke)="(.*?)"', text):
            assert re.fullmatch("none|#[0-9a-f]{6}", paint)
        assert not re.search("class=|style|href|NaN", text)

    @pytest.mark.parametrize(("board", "last"), [("8x8 --topology klein", "h"), ("4x52", "az")])
    def test_it_prints_on_one_sheet_without_controls(self, visit, board, last):
        visitor = visit(*board.split())
        visitor.paste("step=end")
        expect(visitor.status).to_contain_text("moves: a1")
        sheets = visitor.page.pdf()
        text = subprocess.check_output(["pdftotext", "-", "-"], input=sheets).decode()
        assert text.count("\f") == 1
        assert "moves: a1 →" in text
        assert re.search(rf"{last}\b", text)
        assert not re.search("Pause|Speed|Save|Click|The graph", text)
