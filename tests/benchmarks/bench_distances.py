"""Distances.

The histogram is our whole process against igraph's `path_length_hist` on a graph that it has
already built, and betweenness likewise against rustworkx. The distance map is one library call
against Boost's breadth-first search over compressed sparse rows, in one process. igraph takes
minutes at 300x300, so that row needs `--long`.
"""

import csv
import json
import subprocess
from collections.abc import Iterator

import igraph
import numpy as np
import rustworkx
from harness import BUILD, CPU_CLOCK, LONG, Row, Timing, agree, speedup, time_call, time_program
from peers import knight_edges


def time_histogram(*board: object, threads: int = 1) -> Timing:
    return time_program(
        "analyze", *board, "--only", "distance_histogram", "--json", threads=threads
    )


def against_igraph(job: str, side: int, ours: Timing, target: float) -> Row:
    edges = np.column_stack(knight_edges(np.ones((side, side), bool)))
    graph = igraph.Graph(n=side * side, edges=edges.tolist())
    peer = time_call(lambda: graph.path_length_hist(directed=False))
    theirs = {str(int(low)): count for low, _, count in peer.result.bins()}
    agree(json.loads(ours.result)["distance_histogram"], theirs)
    return speedup(job, ours, "igraph", peer, target)


def against_rustworkx(side: int) -> Row:
    order = side * side
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(range(order))
    edges = np.column_stack(knight_edges(np.ones((side, side), bool)))
    graph.add_edges_from_no_data([(source, target) for source, target in edges.tolist()])
    peer = time_call(lambda: rustworkx.betweenness_centrality(graph, parallel_threshold=order + 1))
    ours = time_program("export", side, "--format", "nodes-csv", "--with", "betweenness")
    values = [float(row["betweenness"]) for row in csv.DictReader(ours.result.splitlines())]
    agree(np.allclose(values, [peer.result[vertex] for vertex in range(order)], atol=0), True)
    return speedup(f"betweenness of {side}x{side}", ours, "rustworkx", peer, 10)


def against_boost(job: str, start: str) -> Row:
    timer = [BUILD / "tests" / "distance_map_timer", "1000", start]
    printed = subprocess.run(timer, capture_output=True, text=True, check=True).stdout
    ours, peer = (Timing(float(seconds)) for seconds in printed.split())
    return speedup(job, ours, "Boost", peer, 5)


def run() -> Iterator[Row]:
    yield against_igraph("histogram of 100x100", 100, time_histogram(100), 50)

    two = time_histogram(300, threads=2)
    if not CPU_CLOCK:  # Processor time cannot show what a second thread saves.
        yield speedup(
            "histogram of 300x300, two threads", two, "one thread", time_histogram(300), 1.8
        )
    if LONG:
        yield against_igraph("histogram of 300x300, two threads", 300, two, 100)

    yield against_rustworkx(60)
    yield against_boost("distance map of 1000x1000, from a corner", "0,0")
    yield against_boost("distance map of 1000x1000, from the middle", "500,500")

    torus = (1000, "--topology", "torus")
    one_search = time_program("reach", *torus, "--json")
    yield speedup(
        "histogram of the 1000x1000 torus", time_histogram(*torus), "one search", one_search, 0.5
    )
