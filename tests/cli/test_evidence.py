"""The model in OPB, and the options --certificate and --checkpoint of the placement commands."""

import itertools
import signal
import subprocess
import time

import pytest
import reference


def read_opb(path):
    """The objective and the constraints, whose terms are {variable: factor}."""
    header, *lines = path.read_text().splitlines()
    objective, *rows = [line.split() for line in lines if not line.startswith("*")]
    assert header.endswith(f"#constraint= {len(rows)}")

    def terms(words):
        return {int(name[1:]): int(n) for n, name in zip(words[::2], words[1::2], strict=True)}

    assert all(row[-3::2] == [">=", ";"] for row in rows)
    return terms(objective[1:-1]), [(terms(row[:-3]), int(row[-2])) for row in rows]


@pytest.mark.parametrize("variant", ["plain", "independent", "connected"])
def test_constraint_v_plus_1_covers_vertex_v(program, variant):
    for case in reference.random_cases(5, 4, longest=4):
        program("dominate", *case.arguments(), "--variant", variant, "-o", "model.opb")
        objective, rows = read_opb(program.folder / "model.opb")
        graph = case.graph()
        numbers = {node: number for number, node in enumerate(graph, start=1)}
        assert objective == dict.fromkeys(numbers.values(), 1)
        covers = [({numbers[each]: 1 for each in [node, *graph[node]]}, 1) for node in graph]
        assert (rows if variant == "plain" else rows[: len(graph)]) == covers


@pytest.mark.parametrize(
    ("words", "optimum"),
    [("independent", -4), ("dominate --variant independent", 2), ("dominate --variant total", 2)],
)
def test_the_optimum_of_the_model_is_the_answer(program, words, optimum):
    command, *rest = words.split()
    program(command, "2x4" if optimum > 0 else "3x4", "--piece", "king", *rest, "-o", "model.opb")
    objective, rows = read_opb(program.folder / "model.opb")
    values = [
        sum(objective[name] * bits[name - 1] for name in objective)
        for bits in itertools.product((0, 1), repeat=len(objective))
        if all(sum(row[name] * bits[name - 1] for name in row) >= least for row, least in rows)
    ]
    assert min(values) == optimum


def test_a_certificate_is_the_same_for_any_number_of_threads(program):
    for threads in (1, 3):
        program("dominate", 15, "--certificate", f"{threads}.pbp", "--threads", threads)
    assert (program.folder / "1.pbp").read_bytes() == (program.folder / "3.pbp").read_bytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dominate 6 --variant connected --certificate p.pbp", "only for plain and total"),
        ("dominate 6 --variant independent --certificate p.pbp -o m.opb", "plain and total"),
        ("dominate 6 --certificate p.pbp -o m.lp", ".opb"),
        ("dominate 6 --certificate -", "standard output"),
        ("dominate 6 --certificate p --checkpoint p", "same file"),
        ("dominate 30 --certificate missing/p.pbp", "create the folder"),
        ("dominate 30 --checkpoint missing/saved", "create the folder"),
        ("dominate 6 --checkpoint -", "standard output"),
        ("dominate 6 --checkpoint .", "not a regular file"),
        ("dominate 6 --checkpoint saved -o m.lp", "do not go together"),
        ("dominate 6 --checkpoint saved --count", "not --count or --list"),
        ("independent 6 --checkpoint saved --list", "not --count or --list"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(program, words, cause):
    assert cause in program.refusal(*words.split())
    assert list(program.folder.iterdir()) == []


@pytest.mark.parametrize(
    "other",
    [
        "dominate 9",
        "dominate 8 --remove a1",
        "dominate 8 --variant total",
        "dominate 8 --seed 1",
        "dominate 8 --certificate p.pbp",
        "independent 8",
    ],
)
def test_the_checkpoint_of_another_question_is_refused_and_kept(program, other):
    first = program.json("dominate", 8, "--checkpoint", "saved")
    saved = (program.folder / "saved").read_bytes()
    assert "another question" in program.refusal(*other.split(), "--checkpoint", "saved")
    assert (program.folder / "saved").read_bytes() == saved
    assert program.json("dominate", 8, "--checkpoint", "saved") == first


@pytest.mark.heavy
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_proof_goes_on_after_a_signal(program, ending, status):
    words = ["dominate", "16", "--threads", "1", "--checkpoint", "saved"]
    with subprocess.Popen(
        [program.path, *words], cwd=program.folder, stdout=subprocess.DEVNULL
    ) as process:
        # Saves go by the clock, so a process that mostly stands still saves early in its proof.
        while not (program.folder / "saved").exists() and process.poll() is None:
            process.send_signal(signal.SIGCONT)
            time.sleep(0.02)
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.1)
        process.send_signal(ending)
        process.send_signal(signal.SIGCONT)
    assert process.returncode == status
    assert program.json(*words) == program.json("dominate", 16)
