"""Limits, signals, pipes and full disks, for every command."""

import os
import pty
import resource
import signal
import subprocess
import time

import pytest

# Work that would take from many seconds to years.
LONG = [
    "analyze 900 --piece nightrider --remove b1 --only diameter",
    "distance 3000 --to 2999,2999 --count",
    "reach infinite --piece 20,41 --moves 100000 --time-limit 900",
    "tour 20 --method backtrack --closed",
    "count 8x9 --closed",
    "dominate 30",
    "independent 40 --piece queen --count",
    "spectrum 250 --remove b1",
    "export 20000 -o out.graphml.gz",
    "render 90 --layout sfdp -o out.svg",
    "survey 30..40 --only domination_number",
    "report 40 --piece queen -o out.html",
    "explore 20 --piece zebra -o out.html",
]
HUGE = [
    "analyze 60000 --only diameter",
    "analyze 1000 --piece queen --storage adjacency-list",
    "distance 60000",
    "reach 60000 --topology torus",
    "tour 60000",
    "count 1000 --closed",
    "dominate 60000",
    "independent 60000",
    "spectrum 5000",
    "spectrum 60000 --largest 5 --remove b1",
    "export 1000 -o out.g6",
    "export 1000 -o out.npy",
    "render 5000 -o out.png",
    "survey 1..1000000",
    "analyze 1x4000000000 --piece rook",
    "analyze 3x400000 --only distance_histogram",
    "export 1200 --topology torus --remove a1,b5 --memory-limit 130M --with eccentricity -o o.dot",
    "distance infinite --piece 400,901+57,700 --to 12345,678",
    "explore 1000 -o out.html",
]


def command_name(line):
    return "_".join(line.split()[:2])


def cap(kind, limit):
    return lambda: resource.setrlimit(kind, (limit, limit))


def start(program, line, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([program.path, *line.split()], cwd=program.folder, text=True, **options)


def wait_until_busy(process):
    """Waits for the process to have used a tenth of a second, so that its handlers are set."""
    while process.poll() is None:
        with open(f"/proc/{process.pid}/stat") as status:
            if sum(map(int, status.read().rpartition(")")[2].split()[11:13])) >= 10:
                return
        time.sleep(0.01)


@pytest.mark.parametrize("line", LONG, ids=command_name)
def test_ctrl_c_stops_the_work_and_spares_the_old_file(program, line):
    name = line.partition("-o ")[2] or "other"
    (program.folder / name).write_text("old")
    with start(program, line) as process:
        wait_until_busy(process)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert process.returncode == 130
    assert {path.name: path.read_text() for path in program.folder.iterdir()} == {name: "old"}


@pytest.mark.parametrize("line", LONG, ids=command_name)
def test_a_time_limit_ends_the_work(program, line):
    done = program(*line.partition(" --time-limit")[0].split(), "--time-limit", 0.05, status=3)
    assert done.stdout or "time limit" in done.stderr


@pytest.mark.parametrize("line", HUGE, ids=command_name)
def test_work_that_is_too_large_is_refused_under_a_cap(program, line):
    assert ";" in program.refusal(*line.split(), preexec_fn=cap(resource.RLIMIT_AS, 2 << 30))
    assert not list(program.folder.iterdir())


def test_a_thousand_threads_give_the_same_answer_under_a_cap(program):
    line = ["analyze", 200, "--only", "center,wiener_index", "--memory-limit", "50M"]
    crowded = program(*line, "--threads", 1000, preexec_fn=cap(resource.RLIMIT_AS, 1 << 30))
    assert crowded.stdout == program(*line, "--threads", 1).stdout


def test_a_proof_of_hours_ends_with_bounds(program):
    # The limit leaves no room for the methods that need less than a search for each orbit.
    line = "analyze 1200 --topology torus --remove a1,b5 --only diameter --memory-limit 130M"
    bounds = program.json(*line.split(), status=3)["unresolved"]["diameter"]
    assert bounds["reason"] == "gave up"
    assert 400 <= bounds["lower"] < bounds["upper"]  # 400 without the holes.


def test_structure_answers_for_boards_too_large_to_visit(program):
    def edges(*board):
        return program.json("analyze", *board, "--only", "edges")["edges"]

    assert program.json("count", 9999, "--closed")["undirected"] == "0"
    assert edges("x".join("2" * 31), "--piece", "wazir") == 31 << 30
    # On an odd torus a queen's four lines meet only on her square, and a hole cuts no ring.
    queen = ["1001", "--piece", "queen", "--topology", "torus", "--remove", "b1"]
    assert edges(*queen) == 1001**2 * 2000 - 4000


@pytest.mark.parametrize(
    "line", ["export 2000 --format csv", "tour 1000 --json", "distance 1000"], ids=command_name
)
def test_a_closed_pipe_ends_quietly(program, line):
    with start(program, line) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == -signal.SIGPIPE


@pytest.mark.parametrize(
    "line",
    [
        "export 50 -o out.graphml",
        "render 8 -o out.svg",
        "tour 50 -o out.csv",
        "spectrum 30 -o out.csv",
        "dominate 30 -o out.lp",
        "report 5 -o out.html",
        "explore 5 -o out.html",
    ],
    ids=command_name,
)
def test_a_full_disk_is_an_error_that_spares_the_old_file(program, line):
    old = program.folder / line.split()[-1]
    old.write_text("old")
    assert "cannot write" in program.refusal(
        *line.split(), preexec_fn=cap(resource.RLIMIT_FSIZE, 1000)
    )
    assert [path.read_text() for path in program.folder.iterdir()] == ["old"]
    assert "cannot write" in program.refusal(*line.replace("out.", "missing/out.").split())


# Each prints far more than a pipe holds.
TALKATIVE = ["export 300 --format csv", "tour 300 --json", "distance 500", "explore 12 -o -"]


@pytest.mark.parametrize("line", TALKATIVE, ids=command_name)
@pytest.mark.parametrize("stderr", [subprocess.DEVNULL, subprocess.STDOUT], ids=["apart", "joined"])
def test_a_time_limit_ends_the_wait_for_a_pipe_that_nobody_reads(program, line, stderr):
    with start(program, line + " --time-limit 1", stderr=stderr) as process:
        assert process.wait(60) == 3


@pytest.mark.parametrize(
    "line", ["export 8 -o out.csv", "tour 8 -o out.csv", "report 4 -o out.html"], ids=command_name
)
def test_a_time_limit_ends_the_wait_for_the_reader_of_a_fifo(program, line):
    os.mkfifo(program.folder / line.split()[-1])
    assert "time limit" in program(*line.split(), "--time-limit", 0.1, status=3).stderr


def test_the_first_ctrl_c_ends_the_wait_for_a_pipe(program):
    with start(program, TALKATIVE[0]) as process:
        process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_a_fifo_gets_every_byte(program):
    os.mkfifo(program.folder / "out.csv")
    with start(program, "export 300 -o out.csv") as process:
        text = (program.folder / "out.csv").read_text()
        assert process.wait(60) == 0
    assert text == program(*TALKATIVE[0].split()).stdout


def test_full_standard_output_is_an_error(program):
    with open("/dev/full", "w") as full, start(program, "analyze 8", stdout=full) as process:
        assert "cannot write standard output" in process.stderr.read()
    assert process.returncode == 2


def test_progress_goes_to_a_terminal_only(program):
    line = "dominate 30 --time-limit 1"
    assert program(*line.split(), status=3).stderr == ""
    reader, terminal = pty.openpty()
    with start(program, line, stderr=terminal) as process:
        process.communicate()
    assert "at most" in os.read(reader, 4096).decode()
    os.close(reader)
    os.close(terminal)
