"""The count command."""

import json
import math

import pytest


def test_counts_are_strings(program):
    answer = program.json("count", "5x20", "--closed")
    assert answer["undirected"] == "53034853662012222798"
    assert answer["directed"] == str(2 * 53034853662012222798)


def test_no_tour_is_an_answer(program):
    assert program.json("count", "4x4", "--open")["directed"] == "0"


def test_the_starts_add_up(program):
    squares = [f"{row},{column}" for row in range(3) for column in range(4)]
    counts = [program.json("count", "3x4", "--open", "--start", each) for each in squares]
    assert sum(int(count["directed"]) for count in counts) == 16
    assert sum(count["directed"] != "0" for count in counts) == 6


def test_the_ends_add_up(program):
    words = ["count", "3x4", "--open", "--start", "a1"]
    ends = [f"{row},{column}" for row in range(3) for column in range(4)][1:]
    counts = [int(program.json(*words, "--end", end)["directed"]) for end in ends]
    assert sum(counts) == int(program.json(*words)["directed"]) > 0
    assert "open tours from a1 to d2: " in program(*words, "--end", "d2").stdout


def test_classes_under_symmetry(program):
    assert "up to symmetry: 1245\n" in program("count", "6", "--closed", "--up-to-symmetry").stdout
    key = "open_tours_up_to_symmetry"
    assert program.json("analyze", "5", "--only", key)[key] == "112"


def test_a_mask_gives_the_start(program):
    answer = program.json("count", "-", "--open", input=".....\n" * 4 + "S....\n")
    assert (answer["start"], answer["directed"]) == ([0, 0], "304")


def test_threads_change_nothing(program):
    runs = {program("count", "6x8", "--closed", "--threads", count).stdout for count in (1, 2, 5)}
    assert len(runs) == 1
    assert "55488142 undirected" in runs.pop()


def test_a_memory_limit_stops_it_cleanly(program):
    answer = program.json("count", "8x8", "--closed", "--memory-limit", "20M", status=3)
    assert answer["undirected"] is None
    assert answer["unresolved"]["undirected"]["reason"] == "memory limit"


def test_refusals(program):
    assert "--closed or --open" in program.refusal("count", "6x6")
    assert "--open" in program.refusal("count", "6x6", "--closed", "--open")
    assert "frontier" in program.refusal("count", "100x100", "--closed")
    assert "z9" in program.refusal("count", "6x6", "--open", "--start", "z9")


def test_a_kind_is_counted_by_size(program):
    words = ["count", "1x4", "--piece", "wazir", "--of", "independent-sets", "--by-size"]
    answer = program.json(*words)
    assert (answer["count"], answer["by_size"]) == ("8", ["1", "4", "3"])
    assert program.json(*words, "--order", "alternate")["by_size"] == answer["by_size"]
    assert "independent sets: 8\nsquares  count\n      0      1\n" in program(*words).stdout


@pytest.mark.parametrize("boards", ["3x3..7:2", "3..5x3", "2..4", "2..3x3..4"])
@pytest.mark.parametrize(
    "asked", ["--of matchings --by-size", "--open --start a1 --topology cylinder --remove b2"]
)
def test_a_row_is_the_count_of_its_board(program, boards, asked):
    answer = program.json("count", boards, *asked.split())
    assert answer["complete"]
    assert len(answer["rows"]) > 2
    for row in answer["rows"]:
        alone = program.json("count", "x".join(map(str, row["board"]["sizes"])), *asked.split())
        assert row | {"reason": ""} == alone | {"reason": ""}


def test_a_b_file_runs_on_by_one(program):
    def lines(boards, *asked):
        return program("count", boards, *asked, "--format", "b-file").stdout

    assert lines("3x8..13:2", "--closed") == "4 0\n5 16\n6 176\n"
    assert lines("3x10..12:2", "--closed", "--up-to-symmetry") == "5 6\n6 44\n"
    assert lines("1..3", "--of", "independent-sets") == "1 2\n2 16\n3 94\n"
    assert lines("3..5:2x1", "--of", "independent-sets") == "1 8\n2 32\n"


def test_a_table_goes_to_a_file_and_its_recurrence_to_the_screen(program):
    words = ["count", "1x1..9", "--piece", "wazir", "--of", "matchings", "--recurrence"]
    said = program(*words, "-o", "t.csv").stdout
    assert "wrote t.csv: 9 rows\n" in said
    assert "a(i) = a(i-1) + a(i-2)\nproven" in said
    assert (program.folder / "t.csv").read_text().startswith("board,piece,count\n1x1,wazir,1\n")
    program(*words, "-o", "t.json")
    assert json.loads((program.folder / "t.json").read_text()) == program.json(*words)


def test_a_recurrence_needs_enough_rows(program):
    def recurrence(last):
        return program.json("count", f"3x4..{last}:2", "--closed", "--recurrence")["recurrence"]

    assert recurrence(80) is None
    found = recurrence(100)
    assert (len(found["coefficients"]), found["from"]) == (21, 21)
    assert found["coefficients"][:4] == ["6", "64", "-200", "-1000"]
    assert not found["proven"]
    enough = found["terms_for_proof"]
    assert not recurrence(2 * enough)["proven"]
    assert recurrence(2 * enough + 2) == found | {"proven": True}


def test_rows_known_before_a_limit_are_kept(program):
    words = ["count", "1..40", "--of", "independent-sets", "--memory-limit", "3M"]
    answer = program.json(*words, status=3)
    assert not answer["complete"]
    assert 5 < len(answer["rows"]) < 20
    done = program(*words, "-o", "b.txt", "--format", "b-file", status=3)
    assert f"{len(answer['rows']) + 1}x" in done.stderr
    assert (program.folder / "b.txt").read_text().split()[1::2] == [
        row["count"] for row in answer["rows"]
    ]


def test_the_short_boards_of_a_wide_strip_are_known(program):
    words = ["--of", "matchings", "--memory-limit", "2M"]
    rows = program.json("count", "40x1..50", *words, status=3)["rows"]
    assert rows[2]["count"] == program.json("count", "3x40", *words)["count"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("5 --of cycles --closed", "--closed"),
        ("5 --of cycles --start a1", "--start"),
        ("5 --of matching", "matchings"),
        ("5 --of cycles --up-to-symmetry", "--up-to-symmetry"),
        ("6 --closed --end a1", "--end"),
        ("5 --open --by-size", "--by-size"),
        ("5 --open --order alternate", "--order"),
        ("5 --open --recurrence", "range"),
        ("5 --open -o t.csv", "range"),
        ("3..4x3..4 --open --recurrence", "one size"),
        ("3..4x3..4 --open --format b-file", "one size"),
        ("3..4 --of matchings --by-size --format b-file", "--by-size"),
        ("3x4..9 --open --recurrence --format csv", "-o FILE"),
        ("3x4..9 --open --json --format csv", "--format"),
        ("3x4..9 --open --start h1", "h1"),
        ("3x4..9 --open -o bare", "no extension"),
        ("90..99 --of matchings", "90x90"),
    ],
)
def test_what_cannot_be_done_is_refused(program, words, cause):
    assert cause in program.refusal("count", *words.split())


def test_counts_are_keys_only_by_name(program):
    keys = "perfect-matchings,closed_tours,independent_sets"
    (row,) = program.json("survey", "1x6", "--piece", "rook", "--only", keys)["rows"]
    assert (row["perfect_matchings"], row["independent_sets"]) == ("15", "7")
    assert row["closed_tours"] == str(math.factorial(5) // 2)
    assert "independent_sets" not in program.json("analyze", "3", "--all")
