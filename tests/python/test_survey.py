import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import distributed
import knightgraph
import pytest


def test_the_table_is_the_programs(program):
    table = knightgraph.survey(
        "3..4x3..5", "edges,girth", piece=["knight", (1, 3)], output=program.folder / "table.csv"
    )
    words = ["survey", "3..4x3..5", "--only", "edges,girth", "--piece", "knight", "--piece", "1,3"]
    assert str(table) == program(*words).stdout
    assert (program.folder / "table.csv").read_text() == program(*words, "--format", "csv").stdout
    assert table.rows[1].edges == 14
    assert pickle.loads(pickle.dumps(table)) == table


def test_an_executor_gets_only_the_rows_that_are_missing(tmp_path):
    class Failing(ThreadPoolExecutor):
        allowed = 3
        submitted = 0

        def submit(self, function, *arguments):
            self.submitted += 1
            return super().submit(
                function if self.submitted <= self.allowed else lambda *_: 1 / 0, *arguments
            )

    with Failing(1) as executor, pytest.raises(ZeroDivisionError):
        knightgraph.survey("3..9", "edges", output=tmp_path / "table.md", executor=executor)
    with Failing(1) as executor:
        executor.allowed = 4
        table = knightgraph.survey(
            "3..9", "edges", output=tmp_path / "table.md", executor=executor, resume=True
        )
    assert table == knightgraph.survey("3..9", "edges")
    assert [path.name for path in tmp_path.iterdir()] == ["table.md"]


@pytest.mark.heavy
def test_a_dask_cluster_that_loses_a_worker_gives_the_local_table(tmp_path):
    request = {
        "boards": "30..60",
        "only": "diameter,radius",
        "topology": "torus",
        "remove": "a1,c2",
    }
    journal = tmp_path / "table.csv.journal"
    rows_at_kill = []

    def kill_midway(process):
        while not journal.exists() or journal.read_text().count("\n") < 6:
            time.sleep(0.002)
        os.kill(process, signal.SIGKILL)
        rows_at_kill.append(journal.read_text().count("\n") - 1)

    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
    )
    with cluster, distributed.Client(cluster) as client:
        killer = threading.Thread(
            target=kill_midway, args=[min(client.run(os.getpid).values())], daemon=True
        )
        killer.start()
        table = knightgraph.survey(
            **request, output=tmp_path / "table.csv", executor=client.get_executor()
        )
    assert 5 <= rows_at_kill[0] < 31
    assert table.table("json") == knightgraph.survey(**request).table("json")


def test_a_grid_is_the_programs(program):
    grid = knightgraph.survey("3..4x3..7:2", "edges", grid=True)
    words = ["survey", "3..4x3..7:2", "--only", "edges", "--grid", "--format", "tex"]
    assert grid.table("tex") == program(*words).stdout
    assert list(grid.to_pandas()["edges"]) == [row.edges for row in grid.rows]
    with pytest.raises(knightgraph.InputError, match="one quantity"):
        knightgraph.survey("3..4", grid=True)
