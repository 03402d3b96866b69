"""The spectrum command, and its files as NumPy and an XML parser read them."""

import csv
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest


def values_of(answer):
    groups = answer["eigenvalues"]
    return np.repeat([each["value"] for each in groups], [each["multiplicity"] for each in groups])


def knight_graph(side):
    squares = [(row, column) for row in range(side) for column in range(side)]
    graph = nx.empty_graph(squares)
    graph.add_edges_from(
        (a, b) for a in squares for b in squares if abs((a[0] - b[0]) * (a[1] - b[1])) == 2
    )
    return graph


def test_the_figures_are_those_of_networkx(program):
    graph = knight_graph(7)
    keys = "spectral_radius,energy,algebraic_connectivity,kirchhoff_index,spanning_trees,nullity"
    answer = program.json("analyze", "7x7", "--only", keys)
    adjacency = np.linalg.eigvalsh(nx.to_numpy_array(graph))
    laplacian = nx.laplacian_spectrum(graph)
    assert answer["spectral_radius"] == pytest.approx(adjacency[-1], rel=1e-11)
    assert answer["energy"] == pytest.approx(abs(adjacency).sum(), rel=1e-11)
    assert answer["algebraic_connectivity"] == pytest.approx(laplacian[1], rel=1e-11)
    assert answer["kirchhoff_index"] == pytest.approx(49 * (1 / laplacian[1:]).sum(), rel=1e-11)
    assert int(answer["spanning_trees"]) == pytest.approx(laplacian[1:].prod() / 49, rel=1e-11)
    assert answer["nullity"] == 7
    normalized = values_of(program.json("spectrum", "7x7", "--matrix", "normalized"))
    assert normalized == pytest.approx(nx.normalized_laplacian_spectrum(graph), abs=1e-12)


@pytest.mark.parametrize("part", [[], ["--largest", 5], ["--smallest", 2]])
def test_the_vectors_belong_to_the_values(program, tmp_path, part):
    values = values_of(program.json("spectrum", "9x9", *part, "--vectors", "v.npy"))
    vectors = np.load(tmp_path / "v.npy")
    assert vectors.shape == (81, len(values))
    assert np.allclose(nx.to_numpy_array(knight_graph(9)) @ vectors, vectors * values, atol=1e-10)
    program("spectrum", "9x9", *part, "--vectors", "v.csv")
    rows = list(csv.reader((tmp_path / "v.csv").read_text().splitlines()))
    assert [rows[0][:2], rows[2][0]] == [["square", "vector0"], "b1"]
    assert np.array_equal(np.array([row[1:] for row in rows[1:]], dtype=float), vectors)


def test_the_table_and_the_plot(program, tmp_path):
    answer = program.json("spectrum", "12x12", "-o", "s.csv", "--plot", "s.svg")
    table = np.loadtxt(tmp_path / "s.csv", delimiter=",", skiprows=1)
    assert table.tolist() == [list(group.values()) for group in answer["eigenvalues"]]
    assert program("spectrum", "12x12", "-o", "-").stdout == (tmp_path / "s.csv").read_text()
    labels = set(ElementTree.parse(tmp_path / "s.svg").getroot().itertext())
    assert {"eigenvalue", "density", "this board", "infinite board"} <= labels


def test_exact_results_are_strings(program):
    answer = program.json("spectrum", "2x2", "--piece", "king", "--exact")
    assert answer["characteristic_polynomial"] == ["-3", "-8", "-6", "0", "1"]
    assert answer["integer_eigenvalues"] == answer["eigenvalues"]


@pytest.mark.parametrize(
    "job",
    ["40x40", "40x50 --topology cylinder", "200 --largest 4", "80 --remove b1 --smallest 6"],
)
def test_threads_change_no_byte(program, job):
    outputs = {program("spectrum", *job.split(), "--threads", count).stdout for count in (1, 3)}
    assert len(outputs) == 1


def test_a_time_limit_leaves_the_values_unresolved_and_writes_no_file(program, tmp_path):
    answer = program.json("spectrum", 400, "--time-limit", 0.05, "-o", "s.csv", status=3)
    assert answer["eigenvalues"] is None
    assert answer["unresolved"]["eigenvalues"]["reason"] == "time limit"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("job", "words"),
    [
        ("5000x5000", "--largest"),
        ("3x3 --largest 10", "1 to 9"),
        ("8 --largest 1 --smallest 1", "--smallest"),
        ("8 --matrix laplacain", "laplacian"),
        ("8 --matrix normalized --exact", "integer"),
        ("8 --plot s.jpg", ".svg"),
        ("8 --vectors v.txt", ".npy"),
        ("8 -o - --json", "standard output"),
        ("infinite --largest 1", "continuous"),
    ],
)
def test_refusals(program, job, words):
    assert words in program.refusal("spectrum", *job.split())
