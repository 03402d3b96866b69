"""What people type first gets a hint, a warning or the thing that they meant."""

import re

import pytest


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("tour 8 --from a1", "did you mean '--start'?"),
        ("distance 8 --end h8", "did you mean '--to'?"),
        ("analyze 8 --torus", "did you mean '--topology torus'?"),
        ("dominate 8 --total", "did you mean '--variant total'?"),
        ("analyze 8 --piece amazon", "a union such as knight+king"),
        ("distance 3x4x2 --to b2", "row,column,layer, as in 0,0,0"),
        ("render 8 -o board.jpg", "svg, png, pdf"),
        ("export 4 -o board.csv --matrix adjacency", "dense-csv"),
    ],
)
def test_a_refusal_names_what_was_meant(program, line, hint):
    assert hint in program.refusal(*line.split())


def test_a_range_that_looks_flat_warns_of_its_boxes(program):
    assert "3..5x4..6" in program("survey", "3x4..5x6", "--only", "edges").stderr
    assert program("survey", "3..5x4..6", "--only", "edges").stderr == ""


def test_only_the_csv_of_a_survey_holds_json(program):
    line = ["survey", 3, "--only", "connected,degree_histogram,average_degree", "--format"]
    assert "| no | 0: 1, 2: 8 | 1.777777778 |" in program(*line, "md").stdout
    assert 'false,"{""0"": 1, ""2"": 8}",1.7777777777777777' in program(*line, "csv").stdout


def drawn_numbers(program, board, highlight):
    dot = program("export", board, "--format", "dot", "--highlight", "-", input=highlight).stdout
    return sorted(map(int, re.findall(r'fillcolor="#\w+", label="(\d+)"', dot)))


def test_a_route_is_numbered_as_its_text_is(program):
    path = program("distance", 8, "--to", "h8", "--json").stdout
    assert drawn_numbers(program, 8, path) == list(range(7))
    assert drawn_numbers(program, 5, program("tour", 5).stdout) == list(range(1, 26))


@pytest.mark.parametrize("extension", ["txt", "csv", "npy"])
def test_every_file_of_a_tour_is_a_highlight(program, extension):
    def marked(name):
        program("tour", "5x6", "--closed", "-o", name)
        return program("export", "5x6", "--format", "csv", "--highlight", name).stdout

    assert marked(f"tour.{extension}") == marked("tour.json")


def test_a_path_that_was_not_found_is_no_highlight(program):
    none = program("distance", 3, "--from", "a1", "--to", "b2", "--json", status=1).stdout
    refusal = program("render", 3, "--highlight", "-", "-o", "path.svg", input=none, status=2)
    assert "holds no path, since none was found; choose another target" in refusal.stderr


def test_a_leap_over_a_node_is_bent_round_it(program):
    assert (
        'a1 -- c1 [pos="0,0 27,28'
        in program("export", "1x3", "--piece", "dabbaba", "--format", "dot").stdout
    )
    assert "-- c2 [" not in program("export", "2x3", "--format", "dot").stdout
