"""Runs the large steps of a count on any executor, which does the scheduling and the retries."""

from collections.abc import Callable
from concurrent.futures import Executor

from knightgraph import _core
from knightgraph._subproblems import round_runner


def _run_count_task(task: bytes) -> bytes:
    """Unlike the extension's function, this one can be pickled."""
    return _core.run_count_task(task)


def count_runner(executor: Executor | None) -> Callable[..., list[bytes]] | None:
    return round_runner(executor, _run_count_task)
