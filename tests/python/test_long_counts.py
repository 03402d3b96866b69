"""One count, on executors and across runs."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import distributed
import knightgraph
import pytest
from executors import Stalled, Watched

MATCHINGS_OF_9X9 = 51_516_890_628_947_512_147_926_356
CLOSED_TOURS_OF_7X8 = 34_524_432_316


def test_processes_count_matchings():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        watched = Watched(pool)
        assert (
            knightgraph.graph(9).count(of="matchings", executor=watched).count == MATCHINGS_OF_9X9
        )
    assert watched.tasks > 1


def test_threads_count_a_range(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        watched = Watched(pool)
        there = knightgraph.count(
            "9x8..10", of="matchings", executor=watched, checkpoint=tmp_path / "saved"
        )
    assert watched.tasks > 1
    assert there.rows[1].count == MATCHINGS_OF_9X9


def test_the_checkpoint_outlives_a_failed_executor(tmp_path):
    board, saved = knightgraph.graph(9), tmp_path / "saved"
    with pytest.raises(MemoryError, match="worker"):
        board.count(of="matchings", executor=Stalled(MemoryError("on a worker")), checkpoint=saved)
    assert saved.stat().st_size > 1_000_000
    stalled = Stalled()
    assert (
        board.count(of="matchings", executor=stalled, checkpoint=saved, time_limit=1).count is None
    )
    assert all(future.cancelled() for future in stalled.futures)
    assert board.count(of="matchings", checkpoint=saved).count == MATCHINGS_OF_9X9


@pytest.mark.heavy
def test_a_dask_cluster_that_loses_a_worker_gives_the_local_counts(tmp_path):
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
    )
    with cluster, distributed.Client(cluster) as client:
        victim = min(client.run(os.getpid).values())
        watched = Watched(
            client.get_executor(), lambda task: task == 6 and os.kill(victim, signal.SIGKILL)
        )
        matchings = knightgraph.graph(9).count(of="matchings", executor=watched)
        assert watched.tasks > 6
        before = watched.tasks
        tours = knightgraph.graph("7x8").count(closed=True, executor=watched)
        assert watched.tasks > before
    assert (matchings.count, tours.undirected) == (MATCHINGS_OF_9X9, CLOSED_TOURS_OF_7X8)
