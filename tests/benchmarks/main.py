"""Runs the benchmark suites, and prints their tables or writes them into the benchmark page."""

import argparse
import datetime
import importlib
import importlib.metadata
import os
import platform
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SUITES = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
PAGE = HERE.parents[1] / "docs" / "benchmarks.md"
RESULTS_HEADING = "## Results\n"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(SUITES)} (default: all)")
    parser.add_argument("--long", action="store_true", help="add the runs that take minutes")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    parser.add_argument("--write", action="store_true", help="put them in docs/benchmarks.md")
    arguments = parser.parse_args()
    if not set(arguments.suites) <= set(SUITES):
        parser.error(f"choose suites from {', '.join(SUITES)}")
    if arguments.write and arguments.cpu:
        parser.error("the page holds times by the wall clock")
    return arguments


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = subprocess.check_output(["c++", "--version"], text=True).splitlines()[0]
    peers = (HERE.parents[1] / "scripts" / "requirements" / "bench.txt").read_text()
    names = re.findall(r"^[\w-]+", peers, re.MULTILINE)
    versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in names)
    return (
        f"Last run on {datetime.date.today()}: {model[1] if model else platform.machine()}, "
        f"{os.cpu_count()} cores; {compiler}; Python {platform.python_version()}.\n"
        f"Peers: {versions}.\n"
    )


def write_page(results: str, keep_others: bool) -> None:
    introduction, _, earlier = PAGE.read_text().partition(RESULTS_HEADING)
    machine, *tables = results.split("\n### ")
    kept = earlier.split("\n### ")[1:] if keep_others else []
    by_title = {table.partition("\n")[0]: table for table in kept + tables}
    body = "\n### ".join([machine, *by_title.values()])
    PAGE.write_text(f"{introduction}{RESULTS_HEADING}\n{body}")


def main() -> None:
    arguments = parse_arguments()
    os.environ["KNIGHTGRAPH_BENCH_CPU"] = str(int(arguments.cpu))
    os.environ["KNIGHTGRAPH_BENCH_LONG"] = str(int(arguments.long))
    lines = []

    def emit(line: str) -> None:
        lines.append(line)
        print(line, flush=True)

    emit(describe_machine())
    for name in arguments.suites or SUITES:
        suite = importlib.import_module(f"bench_{name}")
        title, _, method = str(suite.__doc__).strip().partition("\n")
        emit(f"### {title.rstrip('.')}\n\n{method.strip()}\n")
        emit("| Job | knightgraph | Peer | Result | Target |\n" + "| --- " * 5 + "|")
        for row in suite.run():
            target = row.target if row.met else f"{row.target}: **missed**"
            cells = [row.job, row.ours, row.peer, row.result, target]
            emit(f"| {' | '.join(cells)} |")
        emit("")
    if arguments.write:
        write_page("\n".join(lines), keep_others=bool(arguments.suites))


if __name__ == "__main__":
    main()
