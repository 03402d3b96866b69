"""Certificates and clusters

Our whole process on one thread proves the knight's domination number and writes its certificate,
which VeriPB 3.0.2 then checks. The nodes are those of the last tree, and the forecast for 22x22
extends a least-squares fit of the logarithms, once by the side and once by the area. The Dask
workers have one thread each and no profiler, and share the machine with scheduler and caller.
"""

import json
import math
import re
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import knightgraph
from harness import BUILD, LONG, Row, Timing, agree, show, speedup, time_process, time_program

FIRST_UNKNOWN = 22


@dataclass(frozen=True)
class Proof:
    search: Timing
    check: Timing
    megabytes: float
    nodes: int

    def row(self, board: str) -> Row:
        tree = f"{self.nodes:,} nodes, " if self.nodes else ""
        return Row(
            f"{board}, certified",
            show(self.search),
            f"checked by VeriPB: {show(self.check)}",
            f"{tree}{float(f'{self.megabytes:.3g}'):,g} MB",
            "proven and accepted",
            True,
        )


def prove(board: object) -> Proof:
    with tempfile.TemporaryDirectory() as folder:
        model, proof = Path(folder) / "model.opb", Path(folder) / "proof.pbp"
        search = time_program("dominate", board, "-o", model, "--certificate", proof, "--json")
        check = time_process([BUILD / "veripb" / "bin" / "veripb", model, proof], repeats=1)
        size = json.loads(search.result)["size"]
        agree(f"s VERIFIED BOUNDS {size} <= obj <= {size}", check.result.splitlines()[-1])
        with proof.open() as lines:
            trees = [re.match(r"% a tree of (\d+)", line) for line in lines if line[0] == "%"]
        nodes = sum(int(tree[1]) for tree in trees if tree)
        return Proof(search, check, proof.stat().st_size / 1e6, nodes)


def growth(what: str, costs: dict[int, float], spell: Callable[[float], str]) -> Row:
    logarithms = [math.log(cost) for cost in costs.values()]
    by_side = statistics.linear_regression(list(costs), logarithms)
    by_area = statistics.linear_regression([side**2 for side in costs], logarithms)
    low = math.exp(by_side.intercept + by_side.slope * FIRST_UNKNOWN)
    high = math.exp(by_area.intercept + by_area.slope * FIRST_UNKNOWN**2)
    return Row(
        f"growth of the {what}, {min(costs)}x{min(costs)} to {max(costs)}x{max(costs)}",
        f"{math.exp(by_side.slope):.1f}x a side",
        "",
        f"{FIRST_UNKNOWN}x{FIRST_UNKNOWN}: {spell(low)} to {spell(high)}",
        "a forecast",
        True,
    )


def time_on_dask(side: int, workers: int) -> Timing:
    import dask
    import distributed

    with (
        tempfile.TemporaryDirectory() as folder,
        dask.config.set({"distributed.worker.profile.enabled": False}),
        distributed.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            local_directory=folder,
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        client.run(knightgraph.graph, 3)  # The workers import the package before the clock starts.
        start = time.perf_counter()
        found = knightgraph.graph(side).dominate(executor=client.get_executor())
        return Timing(time.perf_counter() - start, (found.size, found.optimal))


def run() -> Iterator[Row]:
    proofs = {}
    for side in range(14, 19 if LONG else 17):
        proofs[side] = prove(side)
        yield proofs[side].row(f"{side}x{side}")
    plain, certified = time_program("dominate", 16), proofs[16]
    ratio = certified.search.seconds / plain.seconds
    yield Row(
        "16x16 with its certificate",
        show(certified.search),
        f"without: {show(plain)}",
        f"{ratio:.2f}x the time, {certified.megabytes:.3g} MB",
        "within 5x, under 30 MB",
        ratio <= 5 and certified.megabytes < 30,
    )
    nodes = {side: float(proof.nodes) for side, proof in proofs.items()}
    yield growth("nodes", nodes, lambda count: f"{count / 1e6:,.0f} million")
    seconds = {side: proof.search.seconds for side, proof in proofs.items()}
    yield growth("time", seconds, lambda cost: f"{cost / 3600:,.1f} hours")
    for strip in ("3x200", "7x50"):
        yield prove(strip).row(strip)
    if LONG:
        one, two = time_on_dask(17, 1), time_on_dask(17, 2)
        agree(one.result, (46, True))
        agree(two.result, (46, True))
        yield speedup("17x17 on two Dask workers", two, "one worker", one, 1.7)
