"""Knight domination

Our whole process on one thread finds a minimum cover and proves it. HiGHS and SCIP, on one thread
with their default settings, solve the model that `dominate -o` writes; reading it is not timed. A
cut board has lost one edge in a hundred, and is read from a Matrix Market file; the peers do not
settle the strips.
"""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import highspy
import pyscipopt
from harness import LONG, Row, Timing, agree, show, speedup, time_call, time_program

# OEIS A006075: proven up to 21x21, and beyond that the best covers of Frank Rubin.
BEST_KNOWN = [1, 4, 4, 4, 5, 8, 10, 12, 14, 16, 21, 24, 28, 32, 36, 40, 46, 52, 57, 62, 68]
BEST_KNOWN += [75, 82, 88, 96, 102]


def time_highs(*board: str) -> Timing:
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.lp"
        time_program("dominate", *board, "-o", model, repeats=1)
        solver.readModel(str(model))

    def solve() -> int:
        solver.run()
        return round(float(solver.getObjectiveValue()))

    return time_call(solve, repeats=1)


def time_scip(*board: object) -> Timing:
    solver = pyscipopt.Model()
    solver.hideOutput()
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.lp"
        time_program("dominate", *board, "-o", model, repeats=1)
        solver.readProblem(str(model))

    def solve() -> int:
        solver.optimize()
        return round(float(solver.getObjVal()))

    return time_call(solve, repeats=1)


def cut_board(side: int, seed: int) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        graph = Path(folder) / "cut.mtx"
        time_program("export", side, "-o", graph, repeats=1)
        banner, *lines = graph.read_text().splitlines()
        edges = [line for line in lines if not line.startswith("%")][1:]
        kept = random.Random(seed).sample(edges, len(edges) - round(len(edges) / 100))
        graph.write_text("\n".join([banner, f"{side**2} {side**2} {len(kept)}", *kept, ""]))
        peer = time_scip(graph)
        ours = time_proof(str(graph), expected=peer.result)
    return speedup(f"cut {side}x{side}, seed {seed}", ours, "SCIP", peer, 20)


def time_proof(*board: str, expected: int) -> Timing:
    timing = time_program("dominate", *board, "--json")
    found = json.loads(timing.result)
    agree((found["size"], found["optimal"]), (expected, True))
    return timing


def against_scip(board: str) -> Row:
    peer = time_scip(board)
    return speedup(board, time_proof(board, expected=peer.result), "SCIP", peer, 100)


def strip(*board: str, expected: int, seconds: float) -> Row:
    ours = time_proof(*board, expected=expected)
    target = f"within {seconds:g} s"
    return Row(f"`{' '.join(board)}`", show(ours), "", "proven", target, ours.seconds < seconds)


def best_known_covers() -> Row:
    missed = []
    for side, best in enumerate(BEST_KNOWN, start=1):
        timing = time_program(
            "dominate", side, "--time-limit", 3, "--json", repeats=1, statuses=(0, 3)
        )
        if json.loads(timing.result)["size"] > best:
            missed.append(f"{side}x{side}")
    result = f"missed on {', '.join(missed)}" if missed else f"all {len(BEST_KNOWN)} reached"
    job = "every n x n up to 26x26, `--time-limit 3`"
    return Row(job, "3 s at most", "", result, "the best known value", not missed)


def run() -> Iterator[Row]:
    highs = time_highs("14x14")
    yield speedup("14x14", time_proof("14x14", expected=highs.result), "HiGHS", highs, 30)
    yield against_scip("14x14")
    for hole in ("g7", "e4"):
        board = ("13x13", "--remove", hole)
        peer = time_highs(*board)
        ours = time_proof(*board, expected=peer.result)
        yield speedup(f"13x13 without {hole}", ours, "HiGHS", peer, 30)
    for seed in (1, 2, 3):
        yield cut_board(13, seed)
    yield speedup("16x16", time_proof("16x16", expected=40), "HiGHS on 14x14", highs, 1)
    for sizes, size in (("7x50", 62), ("8x40", 54), ("10x30", 48)):
        yield strip(sizes, expected=size, seconds=60)
    yield strip("3x1000", "--topology", "cylinder", expected=668, seconds=1)
    if LONG:
        yield against_scip("16x16")
        yield Row("17x17", show(time_proof("17x17", expected=46)), "", "proven", "proven", True)
    yield best_known_covers()
