"""The tour command: its formats, its exit statuses and its refusals."""

import csv
import json

import numpy as np
import pytest


def is_knight_path(squares):
    steps = np.sort(np.abs(np.diff(np.array(squares), axis=0)), axis=1)
    return (steps[:, -2:] == [1, 2]).all() and len(set(map(tuple, squares))) == len(squares)


def test_json_lists_a_closed_tour_from_the_start(program):
    answer = program.json("tour", "6x7", "--closed", "--start", "c4")
    assert (answer["exists"], answer["closed"], answer["partial"]) == (True, True, None)
    assert answer["tour"][0] == [3, 2]
    assert len(answer["tour"]) == 42
    assert is_knight_path(answer["tour"])
    assert is_knight_path([answer["tour"][-1], answer["tour"][0]])


@pytest.mark.parametrize("board", [["8"], ["6x6", "--remove", "a1,c4"], ["3x4x4"], ["1x1"]])
def test_verify_reads_every_output(program, board):
    for name in ("tour.txt", "tour.json", "tour.csv", "tour.npy"):
        program("tour", *board, "-o", name)
        assert program.json("verify", board[0], name, *board[1:])["valid"], name
    printed = program("tour", *board).stdout
    assert program.json("verify", board[0], "-", *board[1:], input=printed)["valid"]


def test_files_hold_the_same_tour(program, tmp_path):
    tour = program.json("tour", "5x8", "-o", "tour.npy")["tour"]
    numbers = np.load(tmp_path / "tour.npy")
    assert numbers.dtype == np.int64
    assert numbers.tolist() == [8 * row + column for row, column in tour]
    rows = list(csv.DictReader(program("tour", "5x8", "--format", "csv").stdout.splitlines()))
    assert rows[0] == {"step": "1", "square": "a1", "row": "0", "column": "0"}
    assert [[int(row["row"]), int(row["column"])] for row in rows] == tour


def test_no_tour_gives_a_reason_and_no_table(program, tmp_path):
    answer = program.json("tour", "7x7", "--closed", "-o", "tour.csv", status=1)
    assert (answer["exists"], answer["tour"]) == (False, None)
    assert "25 dark and 24 light" in answer["reason"]
    assert list(tmp_path.iterdir()) == []


def test_longest_path_comes_with_its_bound(program):
    answer = program.json("tour", "4x4", "--longest", status=1)
    assert (len(answer["partial"]), answer["upper_bound"], answer["optimal"]) == (15, 15, True)
    assert is_knight_path(answer["partial"])


def test_longest_cycle_comes_with_its_bound(program):
    answer = program.json("tour", "7", "--closed", "--longest", status=1)
    cycle = answer["longest_cycle"]
    assert (cycle["size"], cycle["upper_bound"], cycle["optimal"]) == (48, 48, True)
    assert is_knight_path(cycle["squares"])
    assert is_knight_path([cycle["squares"][-1], cycle["squares"][0]])
    assert (len(answer["partial"]), answer["upper_bound"]) == (49, 49)
    text = program("tour", "7", "--closed", "--longest", status=1).stdout
    assert "longest cycle: 48 squares (proven)" in text
    assert "longest cycle: none" in program("tour", "2x5", "--closed", "--longest", status=1).stdout


def test_a_stall_and_a_time_limit_leave_the_question_open(program):
    answer = program.json("tour", "8", "--method", "warnsdorff", "--start", "a3", status=3)
    assert (answer["exists"], answer["tour"], len(answer["partial"])) == (None, None, 60)
    answer = program.json("tour", "60", "--method", "backtrack", "--time-limit", 0.1, status=3)
    assert answer["exists"] is None
    assert is_knight_path(answer["partial"])


def test_exists_needs_no_graph(program):
    assert program.json("tour", "2000000000", "--closed", "--exists")["exists"]
    assert not program.json("tour", "4x2000000000", "--closed", "--exists", status=1)["exists"]


def test_a_mask_gives_the_start(program):
    mask = ".....\n.....\n.....\n.....\n.S...\n"
    assert "b1" in program.json("tour", "-", "--exists", input=mask, status=1)["reason"]
    assert "b1" in program.json("tour", "-", input=mask, status=1)["reason"]


def test_the_endless_path_does_not_depend_on_its_length(program, tmp_path):
    tour = program.json("tour", "infinite", "--moves", 500)["tour"]
    assert (tour[0], len(tour)) == ([0, 0], 501)
    assert is_knight_path(tour)
    program("tour", "infinite", "--moves", 90, "-o", "path.npy")
    assert np.load(tmp_path / "path.npy").tolist() == tour[:91]


def test_the_seed_alone_changes_the_tour(program):
    arguments = ("tour", "12", "--piece", "giraffe", "--json")
    outputs = [
        program(*arguments, *more).stdout
        for more in ([], ["--threads", 1], ["--storage", "implicit"], ["--seed", 5])
    ]
    assert outputs[0] == outputs[1] == outputs[2]
    assert json.loads(outputs[3])["tour"] != json.loads(outputs[0])["tour"]


def test_analyze_reports_both_kinds(program):
    answer = program.json("analyze", "4x5", "--only", "closed_tour,open_tour")
    assert (answer["closed_tour"], answer["open_tour"]) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("infinite", "--moves"),
        ("8 --moves 3", "infinite"),
        ("8 --method warnsdorf", "warnsdorff"),
        ("8 --method construct --remove a1", "--method auto"),
        ("8 --method backtrack --longest", "--longest"),
        ("8 -o tour.png", "npy"),
        ("8 --exists -o tour.csv", "--exists"),
        ("8 --start i9", "i9"),
        ("20000 --memory-limit 1G", "--exists"),
    ],
)
def test_refusals_name_a_remedy(program, arguments, remedy):
    assert remedy in program.refusal("tour", *arguments.split())


def test_the_obstacle_is_data_that_render_draws(program):
    for mode in ([], ["--exists"]):
        obstacle = program.json("tour", "4x9", "--closed", *mode, status=1)["obstacle"]
        assert obstacle["kind"] == "four_lines"
        assert obstacle["squares"] == [[row, column] for row in (0, 3) for column in range(9)]
    assert program.json("tour", "8")["obstacle"] is None
    assert "\n3 . x x .\n2 . x x .\n" in program("tour", "4x4", status=1).stdout
    program("tour", "4x4", "-o", "no.json", status=1)
    marked = program("render", "4x4", "--highlight", "no.json", "-o", "-", "--format", "svg").stdout
    assert "obstacle to a tour" in marked
    assert "attacked" not in marked
    assert "♞" not in marked


def test_a_formula_is_written_only_where_the_solver_says_no(program, tmp_path):
    assert "did not write" in program("tour", "8", "--formula", "no.cnf").stderr
    assert list(tmp_path.iterdir()) == []
    program("tour", "8", "--piece", "giraffe", "--formula", "no.cnf", status=1)
    lines = (tmp_path / "no.cnf").read_text().splitlines()
    header, *clauses = [line for line in lines if not line.startswith("c ")]
    assert int(header.split()[3]) == len(clauses)
    assert any(line.startswith("c move ") and '"a1"' in line for line in lines)


def test_a_symmetric_tour_is_its_own_image(program):
    tour = np.array(program.json("tour", "8", "--symmetric")["tour"])
    assert (7 - tour == np.roll(tour, 32, axis=0)).all()
    for mode in ([], ["--exists"]):
        answer = program.json("tour", "3x12", "--closed", "--symmetric", *mode, status=1)
        assert answer["obstacle"] == {"kind": "symmetry", "squares": []}


def test_a_random_tour_follows_its_seed_and_says_if_it_is_uniform(program):
    drawn = [program.json("tour", "6", "--random", "--seed", seed) for seed in (1, 2, 1)]
    assert drawn[0] == drawn[2] != drawn[1]
    assert drawn[0]["uniform"] is True
    assert "(not uniformly)" in program("tour", "14", "--random").stdout
    assert "drop one" in program("tour", "6", "--random", "--longest", status=2).stderr
