"""Walks, counts and sequences in Python, against the program."""

import pickle
from fractions import Fraction

import knightgraph
import networkx as nx
import pytest


def test_walks_are_ints_and_chances_are_fractions(program):
    found = knightgraph.graph("8").reach(moves=3, walks=True)
    assert found.stay_probability[:2] == [1, Fraction(1, 4)]
    assert found.to_dict() == program.json("reach", "8", "--moves", 3, "--walks")
    petersen = knightgraph.graph(nx.petersen_graph()).reach(moves=50, walks=True)
    assert (petersen.walks[-1], petersen.stay_probability) == (3**50, None)
    assert knightgraph.graph("8").attribute("return_time")[0] == 168


def test_a_kind_is_counted_on_any_graph(program):
    assert knightgraph.graph(nx.petersen_graph()).count(of="perfect-matchings").count == 6
    found = knightgraph.count(knightgraph.graph("4"), of="dominating-sets", by_size=True)
    assert sum(found.by_size) == found.count
    assert found.to_dict() == program.json("count", "4", "--of", "dominating-sets", "--by-size")


def test_a_range_is_the_programs(program):
    words = ["count", "2x1..30", "--of", "independent-sets", "--recurrence"]
    path = program.folder / "b.txt"
    found = knightgraph.count(
        "2x1..30", of="independent-sets", recurrence=True, output=path, format="b-file"
    )
    assert found.to_dict() == program.json(*words)
    assert str(found) == program(*words).stdout
    assert found.table("b-file") == path.read_text()
    assert (found.recurrence.coefficients[0], found.recurrence.proven) == (3, True)
    assert list(found.to_pandas()["count"]) == [row.count for row in found.rows]
    assert "<ObjectCount of 2x1>" in repr(found)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_range_follows_the_rules_for_options():
    found = knightgraph.count_range([(3, 4), (5, 5), (4, 5)], open=True, start="a1")
    assert found.rows[1].directed == 304
    with pytest.raises(knightgraph.InputError, match="one sequence"):
        found.table("b-file")
    with pytest.raises(knightgraph.InputError, match="by_size"):
        knightgraph.count_range("3..4", open=True, by_size=True)


def test_tours_take_an_end_and_symmetry(program):
    found = knightgraph.graph("5").count(open=True, end="c3", up_to_symmetry=True)
    assert found.to_dict() == program.json("count", 5, "--open", "--end", "c3", "--up-to-symmetry")
    assert (found.directed, found.count_up_to_symmetry) == (64, 8)
