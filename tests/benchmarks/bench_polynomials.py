"""Counting sets and matchings

Whole runs of `knightgraph count --of`. Ganak, an exact model counter, gets a clause for each move
or for each square, and is timed on `count()` alone. With `--long`, boards past the published tables
are counted on two threads, by the wall clock, and checked against data/new_terms.csv.
"""

import csv
import json
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from harness import LONG, Row, Timing, agree, show, speedup, time_call, time_program
from peers import knight_edges

NEW_TERMS = Path(__file__).parents[2] / "data" / "new_terms.csv"
LARGE_BOARDS = [
    ("independent-sets", 17),
    ("maximal-independent-sets", 11),
    ("dominating-sets", 10),
    ("matchings", 12),
    ("maximum-matchings", 12),
    ("maximal-matchings", 8),
]


def count(kind: str, side: int, threads: int = 1, repeats: int = 7) -> Timing:
    timing = time_program("count", side, "--of", kind, "--json", threads=threads, repeats=repeats)
    return Timing(timing.seconds, int(json.loads(timing.result)["count"]), timing.megabytes)


def clauses(kind: str, side: int) -> list[list[int]]:
    sources, targets = knight_edges(np.ones((side, side), dtype=bool))
    moves = list(zip((sources + 1).tolist(), (targets + 1).tolist(), strict=True))
    if kind == "independent-sets":
        return [[-first, -second] for first, second in moves]
    dominators = [[square + 1] for square in range(side * side)]
    for first, second in moves:
        dominators[first - 1].append(second)
        dominators[second - 1].append(first)
    return dominators


def against_ganak(kind: str, side: int, target: float) -> Row:
    from pyganak import Counter

    counter = Counter()
    counter.new_vars(side * side)
    counter.add_clauses(clauses(kind, side))
    ours, peer = count(kind, side), time_call(counter.count, repeats=1)
    agree(ours.result, peer.result)
    return speedup(f"{kind.replace('-', ' ')} of {side}x{side}", ours, "Ganak", peer, target)


def past_the_tables(kind: str, side: int) -> Row:
    board = f"{side}x{side}"
    with NEW_TERMS.open() as file:
        known = {(row["of"], row["board"]): int(row["count"]) for row in csv.DictReader(file)}
    start = time.perf_counter()
    timing = count(kind, side, threads=2, repeats=1)
    wall = Timing(time.perf_counter() - start, megabytes=timing.megabytes)
    agree(timing.result, known[kind, board])
    job = f"{kind.replace('-', ' ')} of {board}, two threads"
    return Row(job, show(wall), "", show(Timing(wall.seconds)), "under 180 s", wall.seconds < 180)


def run() -> Iterator[Row]:
    yield against_ganak("independent-sets", 12, 200)
    yield against_ganak("dominating-sets", 7, 50)
    if LONG:
        for kind, side in LARGE_BOARDS:
            yield past_the_tables(kind, side)
