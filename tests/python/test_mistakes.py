"""What the package does with the arguments that people try first."""

import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import knightgraph
import networkx as nx
import numpy as np
import pytest

BOARD = knightgraph.graph(6)


def test_squares_of_a_result_are_nodes():
    cover, tour = BOARD.dominate().squares, BOARD.tour().tour
    assert nx.is_dominating_set(BOARD, cover)
    assert nx.is_simple_path(BOARD, tour)
    assert sum(square in cover for square in BOARD) == len(BOARD.subgraph(cover)) == 8
    assert tour[1] in BOARD[tour[0]]
    assert list(pickle.loads(pickle.dumps(tour[:3]))) == list(tour)[:3]


def test_squares_of_a_result_are_an_array():
    tour = BOARD.tour().tour
    rows, columns = tour.T
    assert sorted(6 * rows + columns) == list(range(36))
    assert set(np.abs(np.diff(tour, axis=0)).prod(axis=1)) == {2}
    assert type(tour + 1) is type(tour[:, 0]) is np.ndarray
    assert tour.max() == 5
    assert len(np.unique(tour, axis=0)) == 36


def test_threads_that_read_leave_one_dictionary_an_edge():
    graph = knightgraph.graph(20, "queen")
    nodes = list(graph)

    def read(seed):
        return [graph[node] for node in random.Random(seed).sample(nodes, len(nodes))]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(read, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert all(graph[u][v] is graph[v][u] for u, v in graph.edges)


def test_natural_short_forms_work(tmp_path):
    assert knightgraph.graph(6, wrap=1).size() == knightgraph.graph(6, wrap=[1]).size()
    assert BOARD.analyze("edges", memory_limit=1e9).edges == 80
    assert "plot" not in BOARD.spectrum(plot=None)
    assert knightgraph.survey(8, "edges", piece=(1, 2)).rows[0].edges == 168
    assert knightgraph.survey([(3, 4)], "edges").rows[0].edges == 14
    BOARD.tour(output=tmp_path / "tour.npy")
    assert BOARD.verify(np.load(tmp_path / "tour.npy")).valid


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: BOARD.spectrum(plot="chart.jpg"), r"name a \.svg or"),
        (lambda: BOARD.spectrum(largest=2, smallest=2), "^largest and smallest"),
        (lambda: BOARD.export("a --b.foo"), "'a --b.foo'.* format"),
        (lambda: BOARD.analyze("girth", all=True), "do not go together"),
        (lambda: BOARD.analyze(memory_limit="500M"), "memory_limit cannot be"),
        (lambda: BOARD.distance(0, 5), "0 is no square"),
        (lambda: BOARD.verify([]), "has no squares"),
        (lambda: BOARD.verify(np.array([0, -1])), "outside 0 to 35"),
        (lambda: BOARD.render(highlight=knightgraph.graph(8, "giraffe").tour()), "has no squares"),
        (lambda: knightgraph.Graph("8x8"), r"knightgraph\.graph"),
        (lambda: knightgraph.analyze(BOARD.copy()), r"networkx\.Graph is no board"),
        (lambda: knightgraph.graph(8, 8), "8 is no piece"),
        (lambda: knightgraph.graph(None), "None is no board"),
    ],
)
def test_a_mistake_is_named_in_the_words_of_python(call, message):
    with pytest.raises((TypeError, knightgraph.InputError), match=message):
        call()
