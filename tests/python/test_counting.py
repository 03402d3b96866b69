"""Walks, counts and sequences in Python, against the program."""

from fractions import Fraction

import knightgraph
import networkx as nx


def test_walks_are_ints_and_chances_are_fractions(program):
    found = knightgraph.graph("8").reach(moves=3, walks=True)
    assert found.stay_probability[:2] == [1, Fraction(1, 4)]
    assert found.to_dict() == program.json("reach", "8", "--moves", 3, "--walks")
    petersen = knightgraph.graph(nx.petersen_graph()).reach(moves=50, walks=True)
    assert (petersen.walks[-1], petersen.stay_probability) == (3**50, None)
    assert knightgraph.graph("8").attribute("return_time")[0] == 168
