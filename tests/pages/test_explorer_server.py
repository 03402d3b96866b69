"""`explore --serve`: its answers and guards over HTTP, and its page in a browser."""

import http.client
import json
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
import reference
from playwright.sync_api import expect
from visitor import Visitor

PLAIN = {"size": "8x8", "piece": "knight", "topology": "plane", "holes": ""}
# Its dominating set takes seconds.
SLOW = {"size": "20x20"}


def send(server, method, target, body=b"", headers=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(method, target, body, headers or {})
    return connection


def answer(connection):
    response = connection.getresponse()
    text = response.read().decode()
    connection.close()
    return response.status, text


def question(server, route, **changes):
    return send(server, "POST", route, json.dumps(PLAIN | changes))


def ask(server, route, **changes):
    return answer(question(server, route, **changes))


@pytest.mark.parametrize(
    ("changes", "arguments"),
    [
        ({"size": "5x6", "holes": "c3.a2", "to": "b1"}, "5x6 --remove a2,c3 --to b1"),
        ({"size": "5", "piece": "queen", "topology": "klein"}, "5 --piece queen --topology klein"),
        ({"size": "4x5", "topology": "rows"}, "4x5 --wrap 0"),
        ({"size": "infinite", "from": "-1,2"}, "infinite --from=-1,2"),
    ],
)
def test_the_saved_page_is_the_offline_one_and_the_parts_agree(serve, program, changes, arguments):
    server = serve(3)
    page = program("explore", *arguments.split(), "-o", "-").stdout
    assert ask(server, "/page", **changes) == (200, page)
    parts = {}
    for route in ("/board", "/tours", "/domination"):
        parts |= json.loads(ask(server, route, **changes)[1])
    del parts["settings"]
    assert parts == json.loads(re.search(r'id="data">(.*?)</script>', page)[1])


def test_it_answers_its_own_page_alone(serve):
    server = serve(3)
    own, named = f"127.0.0.1:{server.port}", f"localhost:{server.port}"
    for headers, status in [
        ({"Host": own, "Origin": f"http://{own}"}, 200),
        ({"Host": named, "Origin": f"http://{named}"}, 200),
        ({"Host": f"example.org:{server.port}"}, 403),
        ({"Host": f"{own}.example.org"}, 403),
        ({"Host": "127.0.0.1"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": f"http://{own}0"}, 403),
        ({"Origin": "null"}, 403),
    ]:
        assert answer(send(server, "GET", "/", headers=headers))[0] == status, headers
        assert answer(send(server, "POST", "/board", json.dumps(PLAIN), headers))[0] == status


@pytest.mark.skipif(sys.platform != "linux", reason="reads the kernel's table of sockets")
def test_it_listens_on_the_loopback_address_alone(serve):
    server = serve(3)
    listening = re.findall(
        rf"(\w+):{server.port:04X} 0+:0000 0A",
        "".join(table.read_text() for table in Path("/proc/net").glob("tcp*")),
    )
    assert [int(each, 16).to_bytes(4, sys.byteorder) for each in listening] == [b"\x7f\0\0\1"]


def test_no_request_names_a_file(serve, program):
    mask = program.folder / "mask.txt"
    mask.write_text("...\n.#.\n...\n")
    server = serve("mask.txt")
    assert '"holes": "b2"' in answer(send(server, "GET", "/"))[1]
    for target in ("/mask.txt", f"/{mask}", "/../mask.txt", "/board"):
        assert answer(send(server, "GET", target))[0] == 404
    for key in PLAIN:
        for text in ("mask.txt", str(mask), "-"):
            assert ask(server, "/board", **{key: text})[0] == 400


def test_a_bad_request_gets_its_cause(serve):
    server = serve(3, "--memory-limit", "4M")
    for changes, cause in [
        ({"size": "100000x100000"}, "limit is 676 squares"),
        ({"size": "4x4x4"}, "two dimensions"),
        ({"size": "26"}, "--memory-limit"),
        ({"size": "1", "holes": "a1"}, "no square left"),
        ({"size": "infinite", "holes": "a1"}, "no holes"),
        ({"size": 8}, "JSON object of texts"),
        ({"holes": "z9"}, "off the board"),
        ({"piece": "nite"}, "piece"),
        ({"piece": "+".join(["king"] * 50)}, "200 characters"),
        ({"topology": "sphere"}, "topology"),
    ]:
        status, text = ask(server, "/board", **changes)
        assert (status, cause in text) == (400, True), text
    assert answer(send(server, "POST", "/board", "[" * 10_000))[0] == 400
    assert ask(server, "/board", piece="k" * 17_000)[0] == 413
    assert ask(server, "/board", piece="k" * 3_000_000)[0] == 413
    assert answer(send(server, "POST", "/board", iter([b" " * 9000] * 2)))[0] == 413
    assert answer(send(server, "GET", "/", headers={"Cookie": "c" * 60_000}))[0] == 413
    assert ask(server, "/board")[0] == 200


def test_slow_work_holds_up_no_board_and_ends_with_its_client(serve):
    server = serve(3, "--threads", 1)
    # Were they all worked out, the last question would time out behind them.
    waiting = [question(server, "/domination", **SLOW) for _ in range(50)]
    assert ask(server, "/board")[0] == 200
    for connection in waiting:
        connection.close()
    assert len(json.loads(ask(server, "/domination")[1])["domination"]["squares"]) == 12


def test_ctrl_c_ends_it_in_the_middle_of_work(serve):
    server = serve(3)
    waiting = question(server, "/page", **SLOW)
    assert ask(server, "/board")[0] == 200
    server.send_signal(signal.SIGINT)
    assert server.wait(timeout=30) == 0
    with pytest.raises(ConnectionError):
        answer(waiting)
    waiting.close()


@pytest.mark.heavy
def test_a_silent_client_is_dropped(serve):
    server = serve(3)
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as silent:
        silent.sendall(b"GET / HTTP/1.1\r\n")
        assert ask(server, "/board")[0] == 200
        assert silent.recv(1) == b""


def test_what_cannot_be_served_gets_one_line(serve, program):
    port = serve(3).port
    assert f"port {port} is taken" in program.refusal("explore", 3, "--serve", "--port", port)
    assert "676" in program.refusal("explore", 99, "--serve", "--port", 0)
    nx.write_graphml(nx.path_graph(3), program.folder / "path.graphml")
    assert "needs a piece" in program.refusal("explore", "path.graphml", "--serve", "--port", 0)


def test_the_time_limit_ends_it(program):
    said = program("explore", 1, "--serve", "--port", 0, "--time-limit", 0.5).stdout
    assert re.search(r"^serving http://127\.0\.0\.1:\d+/ until Ctrl-C$", said, re.MULTILINE)


def test_python_serves_until_ctrl_c():
    script = "import knightgraph; knightgraph.graph(4, piece='king').explore(serve=True, port=0)"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as server:
        try:
            server.port = int(re.search(rb":(\d+)/", server.stdout.readline())[1])
            assert "The king on 4x4" in answer(send(server, "GET", "/"))[1]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


class Editor(Visitor):
    def set(self, label, text):
        field = self.page.get_by_role("textbox", name=label)
        field.fill(text)
        field.press("Enter")

    def pick(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)

    def sees(self, title):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(f"The {title}")

    def cut(self, *names):
        self.page.get_by_label("Click squares out and in").check()
        self.click(*names)


@pytest.fixture
def edit(serve, open_page):
    return lambda *arguments, **context: Editor(open_page(serve(*arguments).address, **context))


@pytest.mark.heavy
class TestEditing:
    def test_the_library_answers_each_change_and_the_address_keeps_it(self, edit):
        visitor = edit(8)
        visitor.open_tab("The graph")
        visitor.click("b2")
        visitor.set("Size", "5x7")
        visitor.pick("Piece", "camel")
        visitor.pick("Topology", "cylinder")
        visitor.sees("camel on 5x7 cylinder")
        visitor.cut("c3", "a5", "g1", "a5")
        expect(visitor.page).to_have_url(re.compile(r"topology=cylinder&holes=g1\.c3&"))
        graph = reference.Case((5, 7), "camel", (1,), ((2, 2), (0, 6))).graph()
        distances = nx.single_source_shortest_path_length(graph, (1, 1))
        wanted = {f"{'abcdefg'[at[1]]}{at[0] + 1}": str(moves) for at, moves in distances.items()}
        assert visitor.numbers() == wanted
        visitor.page.reload()
        visitor.sees("camel on 5x7 cylinder with 2 holes")
        assert visitor.numbers() == wanted
        visitor.press("Fill the holes")
        visitor.sees("camel on 5x7 cylinder")
        visitor.page.go_back()
        visitor.sees("camel on 5x7 cylinder with 2 holes")

    def test_any_piece_and_the_infinite_board(self, edit):
        visitor = edit(6, "--topology", "torus", "--remove", "c3")
        visitor.pick("Piece", "other…")
        visitor.set("Its moves", "knight+0,1")
        visitor.set("Size", "infinite")
        visitor.sees("knight+0,1 on the infinite board")
        expect(visitor.notice).to_contain_text("no place for 1 hole. The infinite board cannot")
        visitor.page.reload()
        visitor.sees("knight+0,1 on the infinite board")
        visitor.run_to("moves: 0,0 →")

    def test_a_bad_board_gets_a_message_and_the_page_stays(self, edit):
        visitor = edit(5)
        visitor.paste("tab=tour&game=a1.b3.c5")
        expect(visitor.status).to_contain_text("On c5")
        before = visitor.numbers(), visitor.address
        for size, cause in [("999", "676 squares"), ("<b>", "'<b>'"), ("9" * 20_000, "too long")]:
            visitor.set("Size", size)
            expect(visitor.notice).to_contain_text(cause)
            assert (visitor.numbers(), visitor.address) == before
        visitor.paste("size=6x6&piece=dragon")
        expect(visitor.notice).to_contain_text("dragon")
        assert (visitor.numbers(), visitor.address) == before
        visitor.set("Size", "6")
        visitor.sees("knight on 6x6")
        expect(visitor.notice).to_be_hidden()
        assert visitor.text("move-count") == "2"

    def test_a_game_is_cut_short_at_a_new_hole_and_back_restores_it(self, edit):
        visitor = edit(5)
        visitor.paste("tab=tour&game=a1.b3.c5.e4")
        visitor.cut("c5")
        expect(visitor.notice).to_contain_text("cut short")
        assert visitor.text("move-count") == "1"
        visitor.page.go_back()
        expect(visitor.status).to_contain_text("On e4")

    def test_slow_parts_follow_the_board_and_hold_nothing_up(self, edit):
        visitor = edit(8)
        held = []
        visitor.page.route("**/domination", lambda route: held.append(route), times=1)
        visitor.paste("tab=graph&dominating=yes&verdict=yes")
        expect(visitor.page.locator("#domination-note")).to_contain_text("Looking for")
        visitor.pick("Piece", "queen")
        expect(visitor.page.locator('[data-mark="piece"]')).to_have_count(5)
        held[0].abort()
        visitor.open_tab("Tour")
        expect(visitor.status).to_contain_text("A full tour starts on a1")
        visitor.pick("Piece", "bishop")
        expect(visitor.page.get_by_role("button", name="framed")).to_have_count(32)

    def test_folding_the_controls_away_ends_cutting(self, edit):
        editor = edit("5x5")
        editor.cut()
        editor.page.get_by_text("Change the board").click()
        expect(editor.page.locator("#cutting")).not_to_be_checked()
        editor.click("c3", "d5")
        expect(editor.status).to_contain_text("From c3 to d5")

    def test_the_keyboard_cuts_and_fills(self, edit):
        visitor = edit(4)
        visitor.page.get_by_label("Click squares out and in").press("Space")
        for key in ("Tab", "Tab", "ArrowUp", "Enter"):
            visitor.page.keyboard.press(key)
        expect(visitor.square("a2")).to_have_accessible_name("a2: a hole")
        for key in ("ArrowRight", "ArrowLeft", "Enter"):
            visitor.page.keyboard.press(key)
        visitor.sees("knight on 4x4")

    def test_a_phone_shows_board_and_queue_and_can_edit(self, edit):
        visitor = edit(8, viewport={"width": 390, "height": 720}, has_touch=True)
        for part in ("#board", "#queue", "#step"):
            expect(visitor.page.locator(part)).to_be_in_viewport(ratio=1)
        visitor.page.get_by_text("Change the board").tap()
        visitor.pick("Topology", "Möbius strip")
        visitor.page.get_by_label("Click squares out and in").tap()
        place = visitor.square("h1").bounding_box()
        visitor.square("h1").tap()
        visitor.sees("knight on 8x8 Möbius strip with 1 hole")
        assert visitor.square("h1").bounding_box() == place
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390

    def test_save_page_gives_the_offline_file(self, edit, program):
        visitor = edit(5, "--to", "c2")
        visitor.cut("d4")
        visitor.sees("knight on 5x5 with 1 hole")
        page = program("explore", 5, "--remove", "d4", "--to", "c2", "-o", "-").stdout
        assert visitor.save("Save page") == ("knight-on-5x5-with-1-hole.html", page)

    def test_the_page_outlives_its_server(self, serve, open_page):
        server = serve(5)
        visitor = Editor(open_page(server.address))
        server.send_signal(signal.SIGINT)
        server.wait(timeout=30)
        visitor.page.context.set_offline(True)
        visitor.pick("Piece", "king")
        expect(visitor.notice).to_contain_text("The server does not answer")
        expect(visitor.page.get_by_role("combobox", name="Piece")).to_have_value("knight")
        visitor.run_to("4 moves")
