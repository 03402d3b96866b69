"""No cliffs.

The first rows must be answered and proven in less time than the yardstick, which is `analyze 300
--only distance_histogram`. The others come from crossing the commands with pieces, topologies, a
hole, and thin and solid boards: each is a command's worst ratio to its neighbour, which is the same
board without the hole, or else the knight on the plane. To see every run, execute
`tests/benchmarks/bench_cliffs.py`.
"""

import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass

from harness import Row, Timing, show, time_program

YARDSTICK = "analyze 300 --only distance_histogram"
# Where a row has several requests, the slowest is shown.
TARGETS = [
    ["analyze 300x200 --piece bishop"],
    [f"analyze 300 --remove c3 --piece {piece}" for piece in ("bishop", "queen")],
    [f"analyze {board} --topology cylinder --remove c3" for board in ("300", "3x30000")],
    ["analyze 300 --piece knight+bishop", "analyze 40x40x40 --piece rook --remove 1,1,1"],
    ["analyze 100 --piece nightrider"],
    [f"analyze 600 --topology {topology}" for topology in ("klein", "mobius")],
    [
        "analyze 100 --piece queen --only vertex_connectivity",
        "analyze 100 --piece rook --only automorphisms",
    ],
    ["analyze 3x1000 --piece king --only perfect"],
    ["independent 30 --piece king --remove c3"],
    ["independent 100 --piece queen --remove c3"],
    ["dominate 3x1000 --topology cylinder", "dominate 12 --piece rook --remove c3"],
    ["dominate 17 --piece queen"],
    ["tour 9 --piece zebra --longest"],
    ["count 4x4 --piece queen --open"],
]

# Each with the side of a square board on which the knight takes a few milliseconds.
COMMANDS = {
    "analyze {}": 200,
    "analyze {} --only center": 100,
    "analyze {} --only wiener_index": 100,
    "analyze {} --only vertex_connectivity,edge_connectivity": 60,
    "analyze {} --only bridges,matching_number": 60,
    "analyze {} --only clique_number,chromatic_number": 20,
    "analyze {} --only perfect": 60,
    "analyze {} --only automorphisms": 60,
    "distance {} --json": 200,
    "reach {}": 300,
    "tour {}": 60,
    "count {} --closed": 4,
    "dominate {}": 10,
    "independent {}": 20,
    "spectrum {}": 24,
    "spectrum {} --largest 3": 60,
    "export {} -o {folder}/out.csv": 30,
    "export {} --with betweenness -o {folder}/out.graphml": 24,
    "render {} -o {folder}/out.svg": 8,
    "survey {}": 100,
    "report {} -o {folder}/out.html": 8,
    "explore {} -o {folder}/out.html": 10,
}
PIECES = ("king", "zebra", "bishop", "rook", "queen", "nightrider", "knight+bishop")
TOPOLOGIES = ("cylinder", "torus", "mobius", "klein")
CAP = 1  # Seconds for each run of the cross.
CLIFF = 100
ROWS_SHOWN = 6


@dataclass(frozen=True)
class Run:
    request: str
    timing: Timing
    proven: bool

    def __str__(self) -> str:
        return show(Timing(self.timing.seconds)) + ("" if self.proven else ", unproven")


@dataclass(frozen=True)
class Step:
    """A request beside its neighbour."""

    run: Run
    neighbor: Run

    @property
    def ratio(self) -> float:
        return self.run.timing.seconds / self.neighbor.timing.seconds

    @property
    def is_cliff(self) -> bool:
        return self.neighbor.proven and (not self.run.proven or self.ratio >= CLIFF)

    def row(self) -> Row:
        ratio = f"{self.ratio:.0f}x"
        job, peer = f"`{self.run.request}`", f"neighbour: {self.neighbor}"
        return Row(job, str(self.run), peer, ratio, f"under {CLIFF}x", not self.is_cliff)


def attempt(request: str, cap: float, folder: str = "", repeats: int = 1) -> Run:
    words = [word.replace("{folder}", folder) for word in request.split()]
    timing = time_program(*words, "--time-limit", cap, repeats=repeats, statuses=(0, 1, 2, 3))
    return Run(request.replace("{folder}/", ""), timing, timing.status < 2)


def boards(side: int) -> Iterator[tuple[str, str]]:
    """The boards one step from the knight's square, of about its size, each with a hole for it."""
    yield from ((f"{side} --piece {piece}", "c3") for piece in PIECES)
    yield from ((f"{side} --topology {topology}", "c3") for topology in TOPOLOGIES)
    yield f"3x{side * side // 3}", "c3"
    yield f"3x{side * side // 3} --topology cylinder", "c3"
    yield "x".join([str(round(side ** (2 / 3)))] * 3), "1,1,1"


def cross(command: str, side: int, folder: str) -> Iterator[Step]:
    def on(board: str) -> Run:
        return attempt(command.replace("{}", board), CAP, folder)

    plain = on(str(side))
    yield Step(on(f"{side} --remove c3"), plain)
    for board, hole in boards(side):
        if command.startswith("explore") and hole != "c3":
            continue  # The explorer shows only two dimensions.
        whole = on(board)
        yield Step(whole, plain)
        if whole.proven:
            yield Step(on(f"{board} --remove {hole}"), whole)


def run() -> Iterator[Row]:
    yardstick = attempt(YARDSTICK, 60, repeats=3)
    for requests in TARGETS:
        runs = [attempt(each, 2 * yardstick.timing.seconds, repeats=2) for each in requests]
        worst = max(runs, key=lambda each: (not each.proven, each.timing.seconds))
        share = worst.timing.seconds / yardstick.timing.seconds
        peer, met = f"yardstick: {yardstick}", worst.proven and share < 1
        yield Row(f"`{worst.request}`", str(worst), peer, f"{share:.2f}", "under 1", met)

    def badness(step: Step) -> tuple[bool, float]:
        return step.is_cliff, step.ratio

    with tempfile.TemporaryDirectory() as folder:
        crosses = [list(cross(command, side, folder)) for command, side in COMMANDS.items()]
    worst_steps = sorted((max(steps, key=badness) for steps in crosses), key=badness, reverse=True)
    yield from (step.row() for step in worst_steps[:ROWS_SHOWN])
    cliffs = [step.is_cliff for steps in crosses for step in steps]
    job = f"all {len(cliffs)} requests of the cross, each stopped after {CAP} s"
    yield Row(job, "", "", f"{sum(cliffs)} cliffs", "none", not any(cliffs))


def main() -> None:
    """Prints every run of the commands that contain the words given."""
    with tempfile.TemporaryDirectory() as folder:
        for command, side in COMMANDS.items():
            if all(word in command for word in sys.argv[1:]):
                for step in cross(command, side, folder):
                    mark = "CLIFF" if step.is_cliff else ""
                    print(
                        f"{mark:5} {step.ratio:5.0f}x  {step.run.request}: {step.run}", flush=True
                    )


if __name__ == "__main__":
    main()
