"""One proof of a placement, on executors and across runs."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import distributed
import knightgraph
import pytest
from executors import Stalled, Watched


def test_processes_give_the_local_cover_and_certificate(tmp_path):
    board = knightgraph.graph(15)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        watched = Watched(pool)
        there = board.dominate(executor=watched, certificate=tmp_path / "there.pbp")
    here = board.dominate(certificate=tmp_path / "here.pbp", output=tmp_path / "model.opb")
    assert watched.tasks > 1
    assert (there.size, there.optimal) == (36, True)
    assert list(map(tuple, there.squares)) == list(map(tuple, here.squares))
    assert (tmp_path / "there.pbp").read_bytes() == (tmp_path / "here.pbp").read_bytes()
    assert (tmp_path / "model.opb").read_text().startswith("* #variable= 225 #constraint= 225")


def test_threads_give_the_local_independent_set(tmp_path):
    board = knightgraph.graph(11, topology="torus")
    with ThreadPoolExecutor(2) as pool:
        watched = Watched(pool)
        there = board.independent(executor=watched, checkpoint=tmp_path / "saved")
    assert watched.tasks > 1
    assert there.optimal
    assert list(map(tuple, there.squares)) == list(map(tuple, board.independent().squares))


def test_a_limit_ends_the_wait_and_the_checkpoint_keeps_the_tasks(tmp_path):
    stalled = Stalled()
    board = knightgraph.graph(15)
    cut = board.dominate(executor=stalled, checkpoint=tmp_path / "saved", time_limit=1)
    assert not cut.optimal
    assert all(future.cancelled() for future in stalled.futures)
    resumed = board.dominate(checkpoint=tmp_path / "saved")
    assert (resumed.size, resumed.optimal) == (36, True)


def test_mistakes_and_failures_reach_the_caller():
    board = knightgraph.graph(16)
    with pytest.raises(MemoryError, match="worker"):
        board.dominate(executor=Stalled(MemoryError("on a worker")))
    with pytest.raises(TypeError, match="executor cannot be 4"):
        board.dominate(executor=4)
    with pytest.raises(knightgraph.InputError, match="not count or list"):
        board.independent(executor=Stalled(), count=True)


@pytest.mark.heavy
def test_a_dask_cluster_that_loses_a_worker_gives_the_local_cover(tmp_path):
    board = knightgraph.graph(16)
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
        there = board.dominate(executor=watched)
    assert watched.tasks > 6
    assert there.optimal
    assert list(map(tuple, there.squares)) == list(map(tuple, board.dominate().squares))
