"""The commands distance and reach, and analyze on the infinite board."""

import math

import pytest

FAR = 10**18


def test_a_path_is_drawn_on_the_board(program):
    assert program(
        "distance", "3x4", "--to", "d1", "--count", "--remove", "b3"
    ).stdout.splitlines()[1:] == [
        "a1 to d1: 5 moves",
        "shortest paths: 1",
        "path: a1 c2 a3 b1 c3 d1",
        "",
        "3 2 # 4 .",
        "2 . . 1 .",
        "1 0 3 . 5",
        "  a b c d",
    ]


def test_the_map_marks_what_is_out_of_reach(program):
    assert program.json("distance", 3)["distances"] == [0, 3, 2, 3, None, 1, 2, 1, 4]
    assert "2 3 - 1" in program("distance", 3).stdout


@pytest.mark.parametrize(
    "words", [["3", "--to", "b2"], ["infinite", "--piece", "camel", "--to", f"{FAR},1"]]
)
def test_an_unreachable_square_is_the_answer_no(program, words):
    answer = program.json("distance", *words, "--count", status=1)
    assert (answer["distance"], answer["path"], answer["shortest_paths"]) == (None, None, "0")


@pytest.mark.parametrize("board", ["8", "infinite"])
def test_a_square_is_no_move_from_itself(program, board):
    answer = program.json("distance", board, "--to", "0,0", "--count", "--trace")
    assert (answer["distance"], answer["path"], answer["shortest_paths"]) == (0, [[0, 0]], "1")
    assert answer["trace"] == []
    assert program.json("distance", board, "--to", "1,2", "--no-path")["path"] is None


def test_the_trace_ends_with_the_step_that_adds_the_target(program):
    assert program.json("distance", 3, "--to", "c1", "--trace")["trace"] == [
        {"square": [0, 0], "depth": 0, "added": [[1, 2], [2, 1]], "queue": [[1, 2], [2, 1]]},
        {"square": [1, 2], "depth": 1, "added": [[2, 0]], "queue": [[2, 1], [2, 0]]},
        {"square": [2, 1], "depth": 1, "added": [[0, 2]], "queue": [[2, 0], [0, 2]]},
    ]


def test_far_squares_have_moves_in_place_of_a_path(program):
    answer = program.json("distance", "infinite", "--from", f"-{FAR},0", "--to", f"{FAR},0")
    assert (answer["board"]["sizes"], answer["distance"], answer["path"]) == (None, FAR, None)
    assert answer["moves"] == [{"move": [2, side], "times": FAR // 2} for side in (-1, 1)]


def test_long_paths_are_counted_exactly(program):
    answer = program.json("distance", "infinite", "--to", "-4000,0", "--count")
    assert answer["shortest_paths"] == str(math.comb(2000, 1000))


def test_reach_lists_every_number_of_moves(program):
    answer = program.json("reach", 3, "--moves", 6)
    assert answer["exactly"] == [1, 2, 2, 2, 1, 0, 0]
    assert answer["within"] == [1, 3, 5, 7, 8, 8, 8]
    assert program.json("reach", "infinite", "--moves", 0)["within"] == [1]
    assert (
        program.json("reach", "infinite", "--moves", 1000)["within"][-1] == 14 * 1000**2 - 6000 + 5
    )


def test_analyze_infinite(program):
    answer = program.json("analyze", "infinite", "--piece", "alfil")
    keys = ["degree", "components", "connected", "bipartite", "girth"]
    assert [answer[key] for key in keys] == [4, 8, False, True, 4]


def test_a_time_limit_leaves_the_histogram_unresolved(program):
    answer = program.json("analyze", 2000, "--only", "wiener_index", "--time-limit", 0.2, status=3)
    assert answer["wiener_index"] is None
    assert answer["unresolved"]["wiener_index"]["reason"] == "time limit"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("distance 8 --count", "--to"),
        ("distance 8 --to b2 --remove b2", "hole"),
        ("distance 1000 --trace", "too many to trace"),
        ("distance 30000 --memory-limit 1G", "memory"),
        ("distance infinite", "--to"),
        ("distance infinite --to b3", "row,column"),
        (f"distance infinite --to 0,{FAR + 1}", "10^18"),
        ("distance infinite --to 1,1 --piece rook", "rides"),
        (f"distance infinite --to 0,{FAR} --count", "too long to count"),
        (f"distance infinite --to 0,{FAR} --trace", "too many to trace"),
        ("reach infinite", "--moves"),
        ("reach infinite --moves 1000001", "at most 1000000"),
        ("reach infinite --moves 1000000 --piece zebra", "too many to search"),
        ("analyze infinite --only diameter", "finite board"),
        ("analyze infinite --topology torus", "cannot wrap"),
        ("analyze 10000 --only distance_histogram", "--time-limit"),
    ],
)
def test_refusals(program, line, cause):
    assert cause in program.refusal(*line.split())


def test_reach_counts_walks(program):
    answer = program.json("reach", "3", "--moves", 2, "--walks")
    assert (answer["walks"], answer["stay_probability"]) == (["1", "2", "4"], ["1", "1/4", "1/16"])
    assert "walks" not in program.json("reach", "3")
    rook = ["reach", "8", "--piece", "rook", "--walks"]
    answer = program.json(*rook)
    assert (answer["walks"], answer["stay_probability"]) == (["1", "14", "196"], None)
    assert "only for a piece that leaps" in program(*rook).stdout
