"""Counts that outlive their process, and the terms that the published tables lack."""

import csv
import signal
import subprocess
import time
from pathlib import Path

import pytest

with (Path(__file__).parents[2] / "data" / "new_terms.csv").open() as file:
    NEW_TERMS = {(row["of"], row["board"]): row for row in csv.DictReader(file)}


@pytest.mark.parametrize("what", ["6x6 --closed", "6x6 --of matchings", "3x4..12 --of paths"])
def test_a_checkpoint_belongs_to_its_count(program, what):
    words = ["count", *what.split()]
    assert program.json(*words, "--checkpoint", "saved") == program.json(*words)
    assert program.json(*words, "--checkpoint", "saved") == program.json(*words)
    assert "another question" in program.refusal(*words, "--piece", "king", "--checkpoint", "saved")


@pytest.mark.heavy
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_count_goes_on_after_a_signal(program, ending, status):
    words = ["count", "17", "--of", "independent-sets", "--threads", "1", "--checkpoint", "saved"]
    with subprocess.Popen(
        [program.path, *words], cwd=program.folder, stdout=subprocess.DEVNULL
    ) as process:
        while not (program.folder / "saved").exists() and process.poll() is None:
            time.sleep(0.005)
        process.send_signal(ending)
    assert process.returncode == status
    assert program.json(*words)["count"] == NEW_TERMS["independent-sets", "17x17"]["count"]


@pytest.mark.heavy
@pytest.mark.parametrize(
    "term",
    [
        ("maximal-matchings", "7x7"),
        ("maximal-independent-sets", "11x11"),
        ("independent-sets", "16x16"),
        ("maximum-matchings", "11x11"),
    ],
    ids="-".join,
)
def test_the_cheap_new_terms_come_from_their_commands(program, term):
    row = NEW_TERMS[term]
    assert program.json(*row["command"].split()[1:])["count"] == row["count"]
