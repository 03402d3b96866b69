"""Fixtures for the tests that drive the program from outside."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("KNIGHTGRAPH_BUILD", ROOT / "build")).resolve()

# A run in the background ignores Ctrl-C, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Program:
    """The command-line program, run in a scratch folder."""

    path = BUILD / "knightgraph"

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments, status=0, **options):
        options.setdefault("text", True)
        done = subprocess.run(
            [self.path, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            timeout=300,
            check=False,
            **options,
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def refusal(self, *arguments, **options):
        """The one line with which bad input is refused."""
        done = self(*arguments, status=2, **options)
        assert done.stdout == ""
        assert done.stderr.count("\n") == 1, done.stderr
        return done.stderr


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    return BUILD
