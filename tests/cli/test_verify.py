"""The verify command."""

import gzip
import json

import numpy as np
import pytest

VERTICES = np.array([4, 10, 3, 5, 11, 2, 9, 0, 6, 8, 1, 7])
NUMBERED = np.argsort(VERTICES).reshape(3, 4)
COORDINATES = np.stack(np.divmod(VERTICES, 4), axis=1)


@pytest.mark.parametrize("name", ["3x4-grid.txt", "3x4-names.txt"])
def test_the_samples_are_open_tours(program, root, name):
    path = root / "data" / "tours" / name
    answer = program.json("verify", "3x4", path)
    assert (answer["valid"], answer["closed"], answer["fault"]) == (True, False, None)
    assert program.json("verify", "3x4", path, "--closed", status=1)["fault"] == "not_closed"


def test_a_fault_is_named(program):
    answer = program.json("verify", "3x4", "-", input="a2 c3 d1 d3", status=1)
    assert (answer["fault"], answer["move"], answer["square"]) == ("illegal_move", 3, [2, 3])


@pytest.mark.parametrize("dtype", ["u1", "<i2", ">u4", "<i8", "<f4", "<f8"])
@pytest.mark.parametrize("array", [VERTICES, NUMBERED, np.asfortranarray(NUMBERED), COORDINATES])
def test_numpy_arrays(program, array, dtype):
    np.save(program.folder / "tour.npy", array.astype(dtype))
    assert "the last square, d2" in program.json("verify", "3x4", "tour.npy")["reason"]


@pytest.mark.parametrize("array", [VERTICES, NUMBERED, COORDINATES])
def test_numpy_text(program, array):
    np.savetxt(program.folder / "tour.txt", array)
    assert program.json("verify", "3x4", "tour.txt")["valid"]
    assert program.json("verify", "3x4", "-", input=str(array))["valid"]


@pytest.mark.parametrize(
    ("sizes", "holes", "turn", "words"),
    [
        ((5, 6), "a5,b5", np.flipud, ", with the first row as the top"),
        ((6, 6), "a6,b6", np.transpose, ", column first"),
        ((3, 4, 2), "0,0,0 1,0,0", np.asarray, ""),
    ],
)
def test_a_numbered_array_in_any_convention(program, sizes, holes, turn, words):
    board = ["x".join(map(str, sizes)), "--remove", holes]
    numbered = np.zeros(sizes, int)
    for number, square in enumerate(program.json("tour", *board)["tour"], 1):
        numbered[tuple(square)] = number
    np.save(program.folder / "tour.npy", turn(numbered))
    assert program.json("verify", *board, "tour.npy")["form"] == "a grid numbered from 1" + words


def test_damaged_arrays_are_refused(program):
    path = program.folder / "tour.npy"
    for array in (VERTICES / 8, VERTICES.astype(str), NUMBERED.T, np.array(3)):
        np.save(path, array)
        program.refusal("verify", "3x4", path)
    np.save(path, VERTICES)
    path.write_bytes(path.read_bytes()[:-1])
    assert "cut short" in program.refusal("verify", "3x4", path)


def test_utf16_and_gzip(program, root):
    text = (root / "data" / "tours" / "3x4-grid.txt").read_text()
    (program.folder / "tour.gz").write_bytes(gzip.compress(text.encode("utf-16")))
    assert program.json("verify", "3x4", "tour.gz")["valid"]


def test_refusals(program):
    assert "missing.txt" in program.refusal("verify", "3x4", "missing.txt")
    assert "standard input" in program.refusal("verify", "-", "-", input="")
    assert "FILE" in program.refusal("verify", "3x4")


BOARDS = [
    ["8x8"],
    ["3x30"],
    ["3x3", "--remove", "b2"],
    ["1x1"],
    ["1x2", "--piece", "king"],
    ["5x2", "--piece", "king"],
    ["2x3x4"],
    ["2x2x3x4"],
    ["5x5", "--topology", "torus"],
]


@pytest.mark.parametrize("board", BOARDS, ids=" ".join)
def test_all_that_tour_prints_or_writes(program, board):
    found = program.json("tour", *board)
    expected = program.json("verify", *board, "-", input=program("tour", *board).stdout)
    assert expected["closed"] == found["closed"]
    for name in ("tour.txt", "tour.json", "tour.csv", "tour.npy", "tour.csv.gz"):
        program("tour", *board, "-o", name)
        assert program.json("verify", *board, name)["reason"] == expected["reason"]


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_stalled_path_misses_squares(program, form):
    stalled = program("tour", "8x8", "--method", "warnsdorff", "--start", "a3", *form, status=3)
    answer = program.json("verify", "8x8", "-", input=stalled.stdout, status=1)
    assert "60 of 64 squares" in answer["reason"]


def test_every_tour_of_a_file_is_checked(program):
    good, bad = "10 7 2 5\n1 4 9 12\n8 11 6 3\n", "10 7 2 5\n1 4 9 12\n8 11 3 6\n"
    assert program("verify", "3x4", "-", input=f"{good}\n{good}").stdout.count("valid open") == 2
    answer = program.json("verify", "3x4", "-", input=f"{good}\n{bad}", status=1)
    assert [(each["line"], each["valid"]) for each in answer["tours"]] == [(1, True), (5, False)]


def test_a_form_is_forced_beside_the_format_of_the_board(program):
    (program.folder / "board.txt").write_text("....\n" * 3)
    line = ["verify", "board.txt", "-", "--input-format", "mask", "--input-format", "vertices"]
    answer = program.json(*line, input="10 7 2 5\n1 4 9 12\n8 11 6 3\n", status=1)
    assert answer["form"] == "a list of vertex numbers from 1"
    assert "grid" in program.refusal("verify", "3x4", "-", "--input-format", "gird", input="a1")


def test_json_for_another_board_is_pointed_out(program):
    program("tour", "6", "-o", "tour.json")
    done = program("verify", "6", "tour.json", "--topology", "mobius", "--json")
    assert "made for a board that wraps differently" in done.stderr
    assert '"made_for": ' in done.stdout


def test_a_tour_is_described(program):
    text = program("verify", "3x3", "-", "--piece", "king", input="1 2 3\n6 5 4\n7 8 9\n").stdout
    assert text.endswith("half turn\ncrossings: 0\nrow sums: 24 15 6\ncolumn sums: 14 15 16\n")


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        ("dominate", "dominating set"),
        ("dominate --variant total", "total dominating set"),
        ("dominate --variant independent", "independent dominating set"),
        ("dominate --variant connected --list", "connected dominating set"),
        ("independent --list", "independent set"),
    ],
)
def test_sets_are_checked(program, command, kind):
    board = ["5x6", "--remove", "c3"]
    found = program.json(command.split()[0], *board, *command.split()[1:])
    pasted = f"```json\n{json.dumps(found, indent=2)}\n```\n"
    (program.folder / "set.json").write_text(pasted, encoding="utf-16")
    answer = program.json("verify", *board, "set.json")
    assert (answer["valid"], answer["kind"], answer["size"]) == (True, kind, found["size"])

    def fault(**changes):
        text = json.dumps(found | changes)
        return program.json("verify", *board, "-", input=text, status=1)["fault"]

    squares = found["squares"]
    assert fault(squares=[*squares, squares[0]]) == "repeated_square"
    assert fault(squares=[*squares, [2, 2]]) == "bad_entry"
    assert fault(size=found["size"] + 1) == "wrong_size"
    assert fault(sets=[squares, [[0, 0], [1, 2]]]) in ("uncovered_square", "attacked_piece")
    assert "--closed is for a tour" in program.refusal("verify", *board, "set.json", "--closed")


def test_a_fault_of_a_set_is_named(program):
    def reason(variant, squares):
        text = json.dumps({"variant": variant, "squares": squares.split()})
        return program.json("verify", "1x6", "-", "--piece", "king", input=text, status=1)["reason"]

    assert reason("plain", "b1") == "d1 is neither occupied nor attacked"
    assert reason("total", "b1 e1") == "b1 is not attacked"
    assert reason("independent", "a1 b1 e1") == "the piece on a1 is attacked by another"
    assert reason("connected", "b1 e1").endswith("lead from the first to e1")


def test_the_record_cover_is_valid(program, root):
    assert program.json("verify", "31x32", root / "data/covers/knight-31x32.json")["size"] == 147


@pytest.mark.parametrize("command", ["dominate", "independent"])
def test_a_set_as_text_is_not_taken_for_a_tour(program, command):
    assert "--json" in program.refusal("verify", "5", "-", input=program(command, "5").stdout)
