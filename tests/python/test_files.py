"""Masks and tours from files."""

import pickle

import knightgraph
import pytest


def test_a_mask_gives_its_goal_and_its_warnings(tmp_path):
    path = tmp_path / "mask.txt"
    path.write_text("S..\n.#G\n...\n")
    graph = pickle.loads(pickle.dumps(knightgraph.graph(path)))
    assert graph.distance().distance == 1
    assert graph.distance(count=True).shortest_paths == 1
    assert tuple(graph.tour().tour[-1]) == (1, 2)
    path.write_text("000\n010\n000\n")
    with pytest.warns(UserWarning, match="hole_marks"):
        knightgraph.graph(path)


def test_verify_takes_sets_of_pieces():
    graph = knightgraph.graph("5x5")
    cover = graph.dominate(variant="total", list=True)
    assert graph.verify(cover).kind == "total dominating set"
    assert graph.verify(graph.independent()).valid
    assert graph.verify({**cover, "squares": cover.squares[1:]}).fault == "uncovered_square"


def test_verify_refuses_squares_in_no_order():
    graph = knightgraph.graph("3x4")
    squares = list(map(tuple, graph.tour().tour))
    for given in (set(squares), {square: step for step, square in enumerate(squares)}):
        with pytest.raises(knightgraph.InputError, match="as a list"):
            graph.verify(given)


def test_verify_takes_a_form_and_names_another_board(tmp_path):
    graph, path = knightgraph.graph("3x4"), tmp_path / "tour.txt"
    path.write_text("10 7 2 5\n1 4 9 12\n8 11 6 3\n")
    assert graph.verify(path).valid
    assert not graph.verify(path, input_format="vertices").valid
    with pytest.warns(UserWarning, match="wraps differently"):
        assert knightgraph.graph("3x4", topology="torus").verify(graph.tour()).valid
