import csv
import json
import signal
import subprocess
import time

import pytest

KEYS = "edges,diameter,domination_number"


def is_locked(path):
    with open("/proc/locks") as locks:
        return f":{path.stat().st_ino} " in locks.read()


def test_reproduces_the_published_sequences(program, root):
    program("survey", "1..12", "--only", KEYS, "-o", "table.csv")
    assert [path.name for path in program.folder.iterdir()] == ["table.csv"]
    with (program.folder / "table.csv").open() as file:
        table = {row["board"]: row for row in csv.DictReader(file)}
    with (root / "data" / "published.csv").open() as file:
        published = [
            row
            for row in csv.DictReader(file)
            if row["quantity"] in KEYS.split(",")
            and (row["piece"], row["topology"]) == ("knight", "plane")
            and row["board"] in table
        ]
    assert len(published) == 35
    for row in published:
        assert (table[row["board"]][row["quantity"]] or "null") == row["value"]


def test_rows_are_analyze_objects_with_the_last_size_fastest(program):
    shape = ["--topology", "cylinder", "--remove", "a1"]
    rows = program.json("survey", "3..4x3..4", "--piece", "knight", "--piece", "1,3", *shape)[
        "rows"
    ]
    assert rows == [
        program.json("analyze", sizes, "--piece", piece, *shape)
        for piece in ("knight", "1,3")
        for sizes in ("3x3", "3x4", "4x3", "4x4")
    ]


def test_tables_escape_their_text(program):
    def table(name):
        return program(
            "survey", "4", "--only", "average_degree", "--piece", "1,2", "--format", name
        ).stdout

    assert table("csv") == 'board,piece,average_degree\n4x4,"1,2",3.0\n'
    assert table("md").endswith("| --- | --- | ---: |\n| 4x4 | 1,2 | 3 |\n")
    assert "board & piece & average\\_degree \\\\\n\\hline\n4x4 & 1,2 & 3 \\\\" in table("tex")


def test_an_unproven_cell_shows_its_bounds(program):
    done = program("survey", "30", "--only", "domination_number", "--time-limit", 0.3, status=3)
    lower, upper = map(int, done.stdout.split()[-1].split(".."))
    assert 100 <= lower < upper


@pytest.mark.parametrize("kill", [signal.SIGKILL, signal.SIGINT])
def test_resumes_after_a_kill(program, kill):
    arguments = [
        "survey",
        "20..50",
        "--topology",
        "torus",
        "--remove",
        "a1,c2",
        "--only",
        "diameter",
    ]
    journal = program.folder / "table.json.journal"
    with subprocess.Popen(
        [program.path, *arguments, "-o", "table.json"], cwd=program.folder
    ) as run:
        while run.poll() is None and (not journal.exists() or journal.read_text().count("\n") < 4):
            time.sleep(0.001)
        run.send_signal(kill)
    assert not (program.folder / "table.json").exists()

    # A mark shows that the saved rows are taken, and a torn line that the rest is not.
    heading, first, *others = journal.read_text().splitlines(keepends=True)
    marked = json.dumps({**json.loads(first), "mark": True})
    journal.write_text(f"{heading}{marked}\n{''.join(others)}{first[:40]}")
    program(*arguments, "-o", "table.json", "--resume")
    resumed = json.loads((program.folder / "table.json").read_text())
    assert sum(row.pop("mark", 0) for row in resumed["rows"]) == 1
    assert resumed == program.json(*arguments)
    assert not journal.exists()


def test_a_journal_of_other_keys_is_refused_and_kept(program):
    journal = program.folder / "table.csv.journal"
    journal.write_text('{"knightgraph_survey": 1, "keys": ["girth"]}\n')
    assert "same keys" in program.refusal(
        "survey", "3..4", "--only", "edges", "-o", "table.csv", "--resume"
    )
    assert "girth" in journal.read_text()


def test_a_second_survey_leaves_the_running_one_alone(program):
    line = ["survey", "30..31", "--only", "domination_number", "--threads", "1", "-o", "t.csv"]
    journal = program.folder / "t.csv.journal"
    with subprocess.Popen([program.path, *line], cwd=program.folder) as first:
        try:
            while not (journal.exists() and journal.read_text() and is_locked(journal)):
                assert first.poll() is None
                time.sleep(0.01)
            before = journal.stat().st_ino, journal.read_text()
            for more in ([], ["--resume"]):
                assert "another survey" in program.refusal("survey", 3, "-o", "./t.csv", *more)
            assert (journal.stat().st_ino, journal.read_text()) == before
        finally:
            first.kill()
    program("survey", 3, "-o", "t.csv")


def test_saved_rows_are_not_discarded_in_silence(program, root):
    saved = (root / "tests" / "compat" / "saved-1.0" / "table.csv.journal").read_text()
    (program.folder / "t.csv.journal").write_text(saved)
    warning = program("survey", 3, "-o", "t.csv").stderr
    assert "discarding 1 saved row" in warning
    assert "--resume" in warning
    assert program("survey", 3, "-o", "t.csv").stderr == ""


def test_json_has_its_witnesses_after_resuming_a_table(program):
    row = program.json("analyze", 4, "--only", "girth")
    bare = {key: value for key, value in row.items() if key != "shortest_cycle"}
    heading = {"knightgraph_survey": 1, "keys": ["girth"], "witnesses": False}
    (program.folder / "t.csv.journal").write_text(f"{json.dumps(heading)}\n{json.dumps(bare)}\n")
    assert program.json("survey", 4, "--only", "girth", "-o", "t.csv", "--resume")["rows"] == [row]


@pytest.mark.parametrize(
    ("arguments", "headings", "cells"),
    [
        ("4", [], []),
        ("4 --topology torus", ["topology"], ["torus"]),
        ("4 --topology cylinder", ["topology"], ["cylinder"]),
        ("4 --topology mobius", ["topology"], ["mobius"]),
        ("4 --topology klein --remove a1,c2", ["topology", "holes"], ["klein", "a1 c2"]),
        ("4x4x4 --wrap 0,2", ["topology"], ["wrap 0,2"]),
        ("4 --remove b1", ["holes"], ["b1"]),
    ],
)
def test_tables_name_wraps_and_holes_after_the_keys(program, arguments, headings, cells):
    line = ["survey", *arguments.split(), "--only", "edges", "--format"]
    first, second = csv.reader(program(*line, "csv").stdout.splitlines())
    assert (first, second[3:]) == (["board", "piece", "edges", *headings], cells)
    for name in ("txt", "md", "tex"):
        assert all(cell in program(*line, name).stdout for cell in cells)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("8..3", "runs backwards"),
        ("0..3", "at least 1"),
        ("3..", "not a range"),
        ("infinite", "not a range"),
        ("1..1000x1..1000", "more than 100000 boards"),
        ("3..4 --only girht", "did you mean 'girth'"),
        ("3..4 -o table.xlsx", "unknown survey format"),
        ("3..4 --resume", "nothing to resume"),
        ("3..4 --remove d4", "off the board 3x3"),
    ],
)
def test_bad_input(program, arguments, words):
    assert words in program.refusal("survey", *arguments.split())


def test_a_range_may_take_a_step(program):
    rows = program.json("survey", "3..5:2x4..9:3", "--only", "edges")["rows"]
    assert [row["board"]["sizes"] for row in rows] == [[3, 4], [3, 7], [5, 4], [5, 7]]
    assert "step below 1" in program.refusal("survey", "3x4..9:0")
    for wrong in ("3x4..9:", "3x4:2", "3x4..9:2:2"):
        assert "not a range" in program.refusal("survey", wrong)


def test_a_grid_has_a_row_for_each_m(program):
    def grid(name, *more):
        words = ["survey", "3..4x3..5", "--only", "diameter", "--grid", "--format", name, *more]
        return program(*words).stdout

    assert grid("txt").splitlines() == [
        "Diameter for the knight on the m x n board",
        "m \\ n  3  4  5",
        "    3  -  5  4",
        "    4  5  5  5",
    ]
    assert grid("csv") == "m \\ n,3,4,5\n3,,5,4\n4,5,5,5\n"
    assert grid("md").endswith("| **4** | 5 | 5 | 5 |\n")
    assert "board (torus, without a1)" in grid("txt", "--topology", "torus", "--remove", "a1")


def test_a_grid_is_refused_before_the_work(program):
    hard = ["--grid", "--only", "domination_number"]
    assert "one quantity" in program.refusal("survey", "40..50", "--grid")
    assert "one quantity" in program.refusal("survey", "40..50", *hard, "--only", "edges")
    assert "one piece" in program.refusal("survey", 40, *hard, "--piece", "1,2", "--piece", "1,3")
    assert "two sizes" in program.refusal("survey", "9x9x9..12", *hard)
    assert "JSON" in program.refusal("survey", "40..50", *hard, "--json")


@pytest.mark.heavy
def test_a_grid_compiles(program):
    program("survey", "2..4x3..5", "--only", "diameter", "--grid", "-o", "grid.tex")
    (program.folder / "main.tex").write_text(
        r"\documentclass{article}\begin{document}\noindent\input{grid}\end{document}"
    )
    for words in (["pdflatex", "-halt-on-error", "main"], ["pdftotext", "-layout", "main.pdf"]):
        subprocess.run(words, cwd=program.folder, capture_output=True, timeout=120, check=True)
    text = "".join((program.folder / "main.txt").read_text().split())
    assert "onthem\N{MULTIPLICATION SIGN}nboardm\\n345" in text
    assert "4555" in text
