"""Diameter and radius.

Our whole process, which finds both, against NetworKit's exact diameter alone on a graph that it
has already built. On the torus it is stopped early, unless `--long` is given.
"""

import json
import multiprocessing
import tempfile
from collections.abc import Iterator
from pathlib import Path

import networkit
import numpy as np
from harness import LONG, Row, Timing, agree, memory, show, speedup, time_call, time_program
from peers import knight_edges, torus_edges

BOTH = ("--only", "diameter,radius", "--json")


def time_networkit(mask: np.ndarray, wraps: bool = False) -> Timing:
    networkit.setNumberOfThreads(1)
    graph = networkit.Graph(int(mask.sum()))
    graph.addEdges(torus_edges(mask) if wraps else knight_edges(mask))
    exact = networkit.distance.DiameterAlgo.EXACT
    return time_call(lambda: networkit.distance.Diameter(graph, algo=exact).run().getDiameter()[0])


def compare(job: str, ours: Timing, peer: Timing, target: float) -> Row:
    agree(json.loads(ours.result)["diameter"], peer.result)
    return speedup(job, ours, "NetworKit", peer, target)


def holed_torus(side: int) -> Row:
    job = f"the {side}x{side} torus with a hole"
    ours = time_program("analyze", side, "--topology", "torus", "--remove", "c3", *BOTH)
    mask = np.ones((side, side), bool)
    mask[2, 2] = False
    patience = 10
    with multiprocessing.get_context("fork").Pool(1) as pool:
        peer = pool.apply_async(time_networkit, (mask, True))
        peer.wait(None if LONG else patience + 1)  # A second is ample to build the graph.
        if peer.ready():
            return compare(job, ours, peer.get(), 20)
    ratio = patience / ours.seconds
    stopped = f"NetworKit: stopped after {patience} s"
    return Row(job, show(ours), stopped, f"over {ratio:.0f}x", "20x", ratio >= 20)


def run() -> Iterator[Row]:
    for side in range(1000, 1004):
        peer = time_networkit(np.ones((side, side), bool))
        ours = time_program("analyze", side, *BOTH)
        yield compare(f"{side}x{side}", ours, peer, 30)
        if side == 1000:
            yield memory("1000x1000, memory", ours, 64)
            whole = time_program("analyze", side, "--json")
            yield compare("the whole default `analyze` of 1000x1000", whole, peer, 10)

    mask = np.random.default_rng(1).random((1000, 1000)) >= 0.05
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "holes.txt")
        path.write_text("\n".join("".join(row) for row in np.where(mask[::-1], ".", "#")))
        ours = time_program("analyze", path, *BOTH)
    yield compare("1000x1000 with 5% holes", ours, time_networkit(mask), 10)

    ours = time_program("analyze", "503x1003", *BOTH)
    yield compare("503x1003", ours, time_networkit(np.ones((503, 1003), bool)), 10)
    yield holed_torus(300)
    yield memory("`analyze 10000x10000`", time_program("analyze", 10000, repeats=1), 1024)
