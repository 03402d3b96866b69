"""Timing for the benchmarks. A suite is a module `bench_*.py` whose `run()` yields `Row`s."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KNIGHTGRAPH_BUILD", ROOT / "build"))
PROGRAM = BUILD / "knightgraph"

# On a busy machine the wall clock says little, and `scripts/bench --cpu` counts CPU time.
CPU_CLOCK = os.environ.get("KNIGHTGRAPH_BENCH_CPU") == "1"
# `scripts/bench --long` adds the runs that take minutes.
LONG = os.environ.get("KNIGHTGRAPH_BENCH_LONG") == "1"


@dataclass(frozen=True)
class Timing:
    seconds: float
    result: Any = None  # What the call returned, or what the process printed.
    megabytes: float = 0.0  # The peak resident memory of a process.
    status: int = 0  # Its exit status.


@dataclass(frozen=True)
class Row:
    job: str
    ours: str
    peer: str
    result: str
    target: str
    met: bool


def _best(measure: Callable[[], Timing], repeats: int) -> Timing:
    """The fastest of `repeats` runs; fewer are made once they have taken three seconds."""
    timings = [measure()]
    while len(timings) < repeats and sum(timing.seconds for timing in timings) < 3:
        timings.append(measure())
    return min(timings, key=lambda timing: timing.seconds)


def time_call(call: Callable[[], Any], repeats: int = 3) -> Timing:
    """Times a peer inside this process."""
    clock = time.process_time if CPU_CLOCK else time.perf_counter

    def measure() -> Timing:
        start = clock()
        result = call()
        return Timing(clock() - start, result)

    return _best(measure, repeats)


def time_process(
    command: Sequence[object], repeats: int = 7, statuses: Sequence[int] = (0,)
) -> Timing:
    """Times a whole process, start-up included."""

    def measure() -> Timing:
        # A child of this process would inherit its peak memory, so a small launcher measures.
        with tempfile.NamedTemporaryFile("r") as figures:
            words = [str(word) for word in (BUILD / "tests" / "measure", figures.name, *command)]
            done = subprocess.run(words, stdout=subprocess.PIPE, text=True, check=False)
            if done.returncode not in statuses:
                raise RuntimeError(f"{words[2:]} ended with status {done.returncode}")
            wall, cpu, megabytes = map(float, figures.read().split())
        return Timing(cpu if CPU_CLOCK else wall, done.stdout, megabytes, done.returncode)

    return _best(measure, repeats)


def time_program(
    *arguments: object, threads: int = 1, repeats: int = 7, statuses: Sequence[int] = (0,)
) -> Timing:
    """Times the knightgraph program."""
    return time_process([PROGRAM, *arguments, "--threads", threads], repeats, statuses)


def show(timing: Timing) -> str:
    text = (
        f"{timing.seconds * 1000:.3g} ms" if timing.seconds < 0.9995 else f"{timing.seconds:.3g} s"
    )
    return f"{text}, {timing.megabytes:.0f} MB" if timing.megabytes else text


def speedup(job: str, ours: Timing, peer_name: str, peer: Timing, target: float) -> Row:
    """A row that is met when the peer takes at least `target` times as long."""
    ratio = peer.seconds / ours.seconds
    shown = f"{ratio:.0f}x" if ratio >= 20 else f"{ratio:.2f}x"
    return Row(
        job, show(ours), f"{peer_name}: {show(peer)}", shown, f"{target:g}x", ratio >= target
    )


def memory(job: str, ours: Timing, megabytes: float) -> Row:
    """A row that is met when the process stays under `megabytes`."""
    used = f"{ours.megabytes:.0f} MB"
    return Row(job, show(ours), "", used, f"under {megabytes:g} MB", ours.megabytes < megabytes)


def agree(ours: object, theirs: object) -> None:
    """A time counts only if both sides give the same answer."""
    if ours != theirs:
        raise RuntimeError(f"the answers differ: ours is {ours}, the peer's is {theirs}")
