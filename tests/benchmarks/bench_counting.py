"""Counting tours

Whole runs of `knightgraph count`. Graphillion gets the same graph, chooses its own order
of edges, and is timed on `GraphSet.cycles(is_hamilton=True).len()` alone. On 6x8 it can fill 23 GB
without an answer, so it is stopped after 15 CPU seconds (60 with `--long`), and the ratio is a
lower bound. Two threads are compared with one by the wall clock, which needs two idle cores.
With `--long`, release 1.0 is built from the git history.
"""

import json
import multiprocessing
import os
import signal
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection

import numpy as np
from harness import (
    LONG,
    Row,
    Timing,
    agree,
    memory,
    show,
    speedup,
    time_call,
    time_process,
    time_program,
)
from peers import knight_edges
from release import released_program

PEER_SECONDS = 60 if LONG else 15
CLOSED_TOURS_OF_8X8 = 13_267_364_410_532
CLASSES_OF_8X8 = 1_658_420_855_433
DIRECTED_OPEN_TOURS_OF_8X8 = 19_591_828_170_979_904


def count(board: str, threads: int = 1, repeats: int = 1) -> Timing:
    timing = time_program("count", board, "--closed", "--json", threads=threads, repeats=repeats)
    return Timing(timing.seconds, int(json.loads(timing.result)["undirected"]), timing.megabytes)


def graphillion_worker(rows: int, columns: int, parent: Connection) -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    from graphillion import GraphSet

    sources, targets = knight_edges(np.ones((rows, columns), dtype=bool))
    GraphSet.set_universe(list(zip(sources.tolist(), targets.tolist(), strict=True)))
    signal.setitimer(signal.ITIMER_PROF, PEER_SECONDS)  # Its signal ends the process.
    parent.send(time_call(lambda: GraphSet.cycles(is_hamilton=True).len(), repeats=1))


def graphillion(rows: int, columns: int) -> Timing:
    """The result is None if it was stopped."""
    ours, theirs = multiprocessing.Pipe()
    worker = multiprocessing.Process(target=graphillion_worker, args=(rows, columns, theirs))
    worker.start()
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        worker.join()
        if worker.exitcode != -signal.SIGPROF:
            raise
        return Timing(PEER_SECONDS)
    finally:
        worker.kill()
        worker.join()


def against_graphillion() -> Row:
    job = "closed tours of 6x8"
    ours = count("6x8", repeats=7)
    peer = graphillion(8, 6)
    if peer.result is not None:
        agree(ours.result, peer.result)
        return speedup(job, ours, "Graphillion", peer, 30)
    agree(count("6x6").result, graphillion(6, 6).result)
    ratio = peer.seconds / ours.seconds
    stopped = f"Graphillion: stopped after {show(peer)}"
    return Row(job, show(ours), stopped, f"over {ratio:.0f}x", "30x", ratio >= 30)


def chessboard(threads: int) -> tuple[Timing, Timing]:
    """By the benchmark's clock, and by the wall clock."""
    start = time.perf_counter()
    timing = count("8x8", threads)
    agree(timing.result, CLOSED_TOURS_OF_8X8)
    return timing, Timing(time.perf_counter() - start, megabytes=timing.megabytes)


def within(job: str, ours: Timing, peer_name: str, peer: Timing, most: float) -> Row:
    ratio = ours.seconds / peer.seconds
    shown = f"{peer_name}: {show(peer)}"
    return Row(job, show(ours), shown, f"{ratio:.2f}x as long", f"within {most}x", ratio <= most)


def strip() -> Iterator[Row]:
    job = "closed tours of 6x1 to 6x30"
    alone = count("6x30")
    ours = time_program("count", "6x1..30", "--closed", "--json", repeats=1)
    agree(int(json.loads(ours.result)["rows"][-1]["undirected"]), alone.result)
    yield within(job, ours, "6x30 alone", alone, 1.3)
    if LONG:
        words = "count", "6x30", "--closed", "--json", "--threads", 1
        released = time_process([released_program(), *words], repeats=1)
        agree(int(json.loads(released.result)["undirected"]), alone.result)
        yield speedup(job, ours, "release 1.0 on 6x30", released, 1)


def classes(plain: Timing) -> Row:
    ours = time_program("count", "8x8", "--closed", "--up-to-symmetry", "--json", repeats=1)
    agree(int(json.loads(ours.result)["count_up_to_symmetry"]), CLASSES_OF_8X8)
    return within("closed tours of 8x8 up to symmetry", ours, "the plain count", plain, 2)


def open_chessboard() -> Row:
    start = time.perf_counter()
    arguments = "count", "8x8", "--open", "--json", "--memory-limit", "15GB"
    ours = time_program(*arguments, threads=2, repeats=1)
    wall = Timing(time.perf_counter() - start, megabytes=ours.megabytes)
    agree(int(json.loads(ours.result)["directed"]), DIRECTED_OPEN_TOURS_OF_8X8)
    met = wall.seconds <= 1200 and wall.megabytes <= 16_000
    job = "open tours of 8x8, two threads"
    return Row(job, show(wall), "", show(wall), "20 minutes and 16 GB", met)


def run() -> Iterator[Row]:
    yield against_graphillion()
    job = "closed tours of 8x8"
    one, one_wall = chessboard(threads=1)
    _, two_wall = chessboard(threads=2)
    seconds = show(Timing(one.seconds))
    yield Row(f"{job}, one thread", show(one), "", seconds, "at most 30 s", one.seconds <= 30)
    yield speedup(f"{job}, two threads", two_wall, "one thread", one_wall, 1.5)
    yield memory(f"{job}, memory", two_wall, 2500)
    yield classes(one)
    yield from strip()
    if LONG:
        yield open_chessboard()
