"""Release 1.0 as a peer, built from the git history."""

import subprocess
import sys
from pathlib import Path

from harness import BUILD, ROOT

COMMIT = "9696d12"


def released_program() -> Path:
    source = BUILD / f"release-{COMMIT}"
    build = source / "build"
    if not (build / "knightgraph").exists():
        source.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        configure = ["-S", source, "-B", build, "-G", "Ninja", "-DBUILD_TESTING=OFF"]
        for words in (configure, ["--build", build, "--target", "knightgraph_program"]):
            subprocess.run(["cmake", *words], stdout=sys.stderr, check=True)
    return build / "knightgraph"
