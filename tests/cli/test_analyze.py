"""The default analysis, and the options that every command shares."""

import networkx as nx
import pytest
from reference import random_cases


def test_the_chessboard(program):
    result = program.json("analyze", "8x8")
    assert list(result)[:3] == ["format_version", "board", "piece"]
    expected = {
        "format_version": 1,
        "board": {"sizes": [8, 8], "wrap": [], "holes": []},
        "piece": "knight",
        "vertices": 64,
        "edges": 168,
        "degree_histogram": {"2": 4, "3": 8, "4": 20, "6": 16, "8": 16},
        "average_degree": 5.25,
        "components": 1,
        "connected": True,
        "bipartite": True,
        "girth": 4,
        "diameter": 6,
        "radius": 4,
        "planar": False,
    }
    assert {key: result[key] for key in expected} == expected


def test_what_is_undefined_is_null(program):
    result = program.json("analyze", "2x3")
    assert (result["girth"], result["diameter"], result["radius"]) == (None, None, None)
    assert result["component_sizes"] == [2, 1, 2, 1]
    assert result["component_diameters"] == [1, 0, 1, 0]


@pytest.mark.parametrize("case", random_cases(1, 40), ids=str)
def test_agrees_with_networkx_in_both_storages(program, case):
    graph = case.graph()
    result = program.json("analyze", *case.arguments(), "--storage", "implicit")
    assert result == program.json("analyze", *case.arguments(), "--storage", "adjacency-list")
    parts = [graph.subgraph(part) for part in nx.connected_components(graph)]
    assert result["edges"] == graph.number_of_edges()
    assert result["component_sizes"] == [len(part) for part in parts]
    assert result["bipartite"] == nx.is_bipartite(graph)
    assert (result["girth"] or float("inf")) == nx.girth(graph)
    diameters = result.get("component_diameters", [result["diameter"]])
    assert diameters == [nx.diameter(part) for part in parts]
    assert result["radius"] == (nx.radius(graph) if len(parts) == 1 else None)


def test_only_gives_just_those_keys(program):
    assert list(program.json("analyze", "8", "--only", "edges,vertices"))[3:] == [
        "edges",
        "vertices",
    ]


def test_holes_add_up_from_every_source(program):
    result = program.json(
        "analyze", "-", "--remove", "a1,b1", "--remove", "1,0 1,1", input="#..\n...\n...\n"
    )
    assert result["board"]["holes"] == [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0]]


def test_a_time_limit_leaves_what_is_known(program):
    board = ["2000", "--topology", "torus", "--remove", "a1"]
    result = program.json(
        "analyze", *board, "--only", "edges,diameter", "--time-limit", 0.5, status=3
    )
    assert result["edges"] == 4 * 2000 * 2000 - 8
    assert result["diameter"] is None
    assert result["unresolved"]["diameter"]["reason"] == "time limit"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "no command"),
        ("analyse 8", "did you mean 'analyze'"),
        ("analyze", "needs BOARD"),
        ("analyze 8 8", "unexpected argument"),
        ("analyze 0", "at least 1"),
        ("analyze 8x", "is not a board"),
        ("analyze 99999999999999999999", "overflows"),
        ("analyze 100000", "at most 4000000000"),
        ("analyze missing.txt", "neither sizes nor a file"),
        ("analyze .", "cannot read"),
        ("analyze 8 --piece kinght", "did you mean 'knight'"),
        ("analyze 8 --piece 0,0", "goes nowhere"),
        ("analyze 8 --piece 1,2,3", "has 2 axes"),
        ("analyze 8 --only diamter", "did you mean 'diameter'"),
        ("analyze 8 --only", "needs a value"),
        ("analyze 8 --remove i1", "off the board"),
        ("analyze 1 --remove a1", "no square left"),
        ("analyze 8 --wrap 2", "no axis 2"),
        ("analyze 8 --wrap 0 --topology torus", "do not go together"),
        ("analyze 8 --piece king --piece rook", "more than once"),
        ("analyze 8 --threads 0", "from 1"),
        ("analyze 8 --time-limit nan", "seconds above 0"),
        ("analyze 8 --memory-limit lots", "such as 500M"),
        ("analyze 8 --jsno", "did you mean '--json'"),
        ("analyze 5000 --storage adjacency-list --memory-limit 1G", "--storage implicit"),
    ],
)
def test_bad_input_gets_one_clear_line(program, arguments, words):
    assert words in program.refusal(*arguments.split())
