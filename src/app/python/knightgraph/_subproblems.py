"""Runs the rounds of a proof on any executor, which does the scheduling and the retries."""

import contextlib
import functools
import queue
from collections.abc import Callable
from concurrent.futures import Executor, Future

from knightgraph import _core


def _solve_subproblem(task: bytes) -> bytes:
    """Unlike the extension's function, this one can be pickled."""
    return _core.solve_subproblem(task)


def _run_round(
    executor: Executor,
    run: Callable[[bytes], bytes],
    tasks: list[bytes],
    should_stop: Callable[[], bool],
) -> list[bytes]:
    """The result of a task that a limit or Ctrl-C overtakes is empty."""
    results = [b""] * len(tasks)
    finished: queue.SimpleQueue[Future[bytes]] = queue.SimpleQueue()
    places: dict[Future[bytes], int] = {}
    try:
        for place, task in enumerate(tasks):
            future = executor.submit(run, task)
            places[future] = place
            future.add_done_callback(finished.put)
        while places and not should_stop():
            with contextlib.suppress(queue.Empty):
                future = finished.get(timeout=0.05)
                results[places.pop(future)] = future.result()
    finally:
        for future in places:
            future.cancel()
    return results


def round_runner(
    executor: Executor | None, run: Callable[[bytes], bytes] = _solve_subproblem
) -> Callable[..., list[bytes]] | None:
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise TypeError(f"executor cannot be {executor!r}; give a concurrent.futures executor")
    return None if executor is None else functools.partial(_run_round, executor, run)
