"""Obstacles, formulas, and symmetric and random tours, from Python."""

import knightgraph
import networkx as nx
import numpy as np


def test_an_obstacle_is_drawn(tmp_path):
    board = knightgraph.graph(4)
    answer = board.tour()
    assert answer.obstacle["kind"] == "cut"
    assert answer.obstacle["squares"].tolist() == [[1, 1], [1, 2], [2, 1], [2, 2]]
    board.export(tmp_path / "obstacle.graphml", highlight=answer)
    board.export(tmp_path / "centre.graphml", highlight=["b2", "c2", "b3", "c3"])
    assert (tmp_path / "obstacle.graphml").read_text() == (tmp_path / "centre.graphml").read_text()
    assert "obstacle to a tour" in answer._repr_svg_()
    assert answer._repr_svg_() == board.render(highlight=answer)._repr_svg_()
    assert board.tour(exists=True).to_dict()["obstacle"] == answer.to_dict()["obstacle"]


def test_an_obstacle_names_the_users_nodes(tmp_path):
    star = knightgraph.graph(nx.star_graph(3))
    assert star.tour().obstacle == {"kind": "colors", "squares": [1, 2, 3]}
    path = tmp_path / "petersen.cnf"
    answer = knightgraph.graph(nx.petersen_graph()).tour(closed=True, formula=path)
    assert answer.obstacle == {"kind": "search", "squares": []}
    assert "\np cnf " in path.read_text()


def test_symmetric_and_random_tours():
    board = knightgraph.graph(6)
    tour = np.array(board.tour(symmetric=True).tour)
    assert (5 - tour == np.roll(tour, 18, axis=0)).all()
    drawn = [board.tour(closed=True, random=True, seed=seed) for seed in range(20)]
    assert all(answer.uniform and board.verify(answer).valid for answer in drawn)
    assert len({answer.tour.tobytes() for answer in drawn}) > 15
