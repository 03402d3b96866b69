"""The package against the command line, whose JSON it must match."""

import json
import pickle
import signal
import threading
import time

import knightgraph
import networkx as nx
import numpy as np
import pytest


@pytest.mark.parametrize(
    ("board", "line", "options"),
    [
        ("5x6", "analyze", {}),
        ("4x4", "analyze --all", {"all": True}),
        ("infinite", "analyze", {}),
        ("8", "distance --to h8 --count", {"target": "h8", "count": True}),
        ("4", "distance --from b2 --trace", {"source": (1, 1), "trace": True}),
        ("infinite", "distance --to -5,-7", {"target": (-5, -7)}),
        ("8", "reach --moves 3", {"moves": 3}),
        ("infinite", "reach --moves 5", {"moves": 5}),
        ("5", "spectrum --matrix laplacian --exact", {"matrix": "laplacian", "exact": True}),
        ("30", "spectrum --largest 3", {"largest": 3}),
        ("infinite", "spectrum", {}),
        ("8", "tour --closed --start c3", {"closed": True, "start": "c3"}),
        ("6", "tour --closed --longest", {"closed": True, "longest": True}),
        ("3", "distance", {}),
        ("9x9", "tour --exists", {"exists": True}),
        ("infinite", "tour --moves 50", {"moves": 50}),
        ("6", "count --closed", {"closed": True}),
        ("6", "dominate --variant total --list", {"variant": "total", "list": True}),
        ("5", "independent --count", {"count": True}),
    ],
)
def test_commands_give_what_the_program_prints(program, board, line, options):
    command, *words = line.split()
    result = getattr(knightgraph, command)(knightgraph.graph(board), **options)
    assert json.loads(result.to_json()) == program.json(command, board, *words)
    assert result.keys() - {"format_version", "board", "piece", "from"} <= result._types().keys()
    assert pickle.loads(pickle.dumps(result)) == result


def test_every_command_is_a_function(program):
    listed = program("--help").stdout.partition("Commands:")[2].partition("BOARD:")[0]
    names = [line.split()[0] for line in listed.splitlines() if line[2:3].isalpha()]
    assert len(names) == 14
    assert all(getattr(knightgraph, name).__doc__ for name in names)


def test_an_array_is_indexed_and_a_file_is_a_drawing(tmp_path):
    mask = np.ones((3, 4), bool)
    mask[0, 1] = False
    (tmp_path / "mask.txt").write_text("....\n....\n.#..\n")
    expected = list(knightgraph.graph((3, 4), remove=["b1"]))
    assert (0, 1) not in expected
    assert list(knightgraph.graph(mask)) == expected
    assert list(knightgraph.graph(np.asfortranarray(mask).astype(int))) == expected
    assert list(knightgraph.graph(tmp_path / "mask.txt")) == expected


def test_conversions_agree():
    g = knightgraph.graph("5x6", piece=(1, 2), topology="cylinder", remove=[(0, 0)])
    plain = g.to_networkx()
    assert type(plain) is nx.Graph
    assert list(plain) == list(g) == list(map(tuple, g.squares().tolist()))
    assert (g.to_scipy() != nx.to_scipy_sparse_array(plain)).nnz == 0
    assert (g.to_igraph().get_adjacency_sparse() != g.to_scipy()).nnz == 0
    assert g.to_igraph().vs[0].attributes() == {"row": 0, "column": 1}
    plain.remove_node((0, 1))
    assert (0, 1) in g


def test_arrays_share_the_librarys_memory():
    distances = knightgraph.graph(3).distance().distances
    assert not distances.flags.owndata
    assert distances.tolist() == [0, 3, 2, 3, -1, 1, 2, 1, 4]


def test_vectors_are_columns():
    g = knightgraph.graph(6)
    result = g.spectrum(largest=1, vectors=True)
    assert g.to_scipy() @ result.vectors == pytest.approx(result.spectral_radius * result.vectors)


def test_counts_are_ints_of_any_length():
    result = knightgraph.graph("1x1600", "rook").analyze("automorphisms")
    assert result.automorphisms % 1597 == 0
    assert result.automorphisms > 10**4400
    assert "bits" in repr(result)


def test_graphs_pickle_with_their_attributes():
    g = knightgraph.graph("4x5", "king", wrap=[0], remove="a1")
    g.nodes[1, 1]["mark"] = 1
    g.edges[(1, 1), (2, 2)]["weight"] = 2
    again = pickle.loads(pickle.dumps(g))
    assert isinstance(again, knightgraph.Graph)
    assert nx.utils.graphs_equal(again, g)
    assert len(pickle.dumps(knightgraph.graph(10000))) < 1000


def test_files_equal_the_programs(program):
    g = knightgraph.graph(6)
    tour = g.tour(closed=True, output=program.folder / "tour.json")
    assert g.verify(tour, closed=True).valid
    assert g.verify(program.folder / "tour.json").valid
    assert g.verify(tour.tour[1:]).fault == "missed_square"
    g.export(program.folder / "ours.graphml", attributes="degree", highlight=tour)
    program("export", 6, "-o", "its.graphml", "--with", "degree", "--highlight", "tour.json")
    g.render(program.folder / "ours.svg", attribute="degree")
    program("render", 6, "-o", "its.svg", "--with", "degree")
    for extension in ("graphml", "svg"):
        assert (program.folder / f"ours.{extension}").read_text() == (
            program.folder / f"its.{extension}"
        ).read_text()


def test_a_notebook_gets_pictures():
    g = knightgraph.graph(5)
    pictures = [thing._repr_svg_() for thing in (g, g.tour(), g.dominate(), g.spectrum(plot=True))]
    assert all("<svg" in picture for picture in pictures)
    assert len(set(pictures)) == 4
    assert g.analyze()._repr_svg_() is None
    assert knightgraph.graph(1000)._repr_svg_() is None


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: knightgraph.graph("0x3"), ValueError),
        (lambda: knightgraph.graph(8, "kinght"), ValueError),
        (lambda: knightgraph.graph(np.zeros((2, 2), bool)), ValueError),
        (lambda: knightgraph.graph(np.full((2, 2), 0.5)), ValueError),
        (lambda: knightgraph.graph(10**6), knightgraph.TooLargeError),
        (lambda: knightgraph.graph("missing.txt"), OSError),
        (lambda: knightgraph.graph("infinite").dominate(), ValueError),
        (lambda: knightgraph.graph(8).distance("z9"), ValueError),
        (lambda: knightgraph.graph(8).analyze(threads=0), ValueError),
        (lambda: knightgraph.graph(8).analyze(timelimit=1), TypeError),
        (lambda: knightgraph.graph(8).export("/dev/full", "gml"), OSError),
        (lambda: knightgraph.analyze(nx.path_graph(3)), TypeError),
    ],
)
def test_bad_input_raises_ordinary_exceptions(call, error):
    with pytest.raises(error):
        call()


def test_a_long_call_frees_the_gil_and_stops_on_ctrl_c():
    # The timer can fire only if the call has let go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        knightgraph.graph(30).dominate(time_limit=60)
    assert time.monotonic() - start < 50
