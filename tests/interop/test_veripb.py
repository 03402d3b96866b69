"""The real VeriPB checks the certificates that the program writes."""

import re
import subprocess

import pytest
import reference

pytestmark = pytest.mark.heavy

CERTIFY = ["-o", "model.opb", "--certificate", "proof.pbp"]


@pytest.fixture
def verified(program, build):
    """The bounds that VeriPB accepts, or None."""

    def check():
        done = subprocess.run(
            [build / "veripb" / "bin" / "veripb", "model.opb", "proof.pbp"],
            cwd=program.folder,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        bounds = re.search(r"s VERIFIED BOUNDS (\w+) <= obj <= (\w+)", done.stdout)
        return bounds.groups() if done.returncode == 0 else None

    return check


@pytest.mark.parametrize("variant", ["plain", "total"])
def test_random_boards_are_certified(program, verified, variant):
    for case in reference.random_cases(20, 12):
        impossible = variant == "total" and any(not count for _, count in case.graph().degree)
        words = ["dominate", *case.arguments(), "--variant", variant]
        size = program.json(*words, status=int(impossible))["size"]
        assert program.json(*words, *CERTIFY, status=int(impossible))["size"] == size
        assert verified() == ("INF" if impossible else str(size),) * 2, case


@pytest.mark.parametrize(
    "board",
    [
        "14",
        "13 --variant total",
        "3x200",
        "4x100",
        "4x20 --topology cylinder",
        "9 --topology torus",
        "9 --piece queen",
        "8 --piece queen",
        "14 --piece bishop",
        "20x25 --piece rook",
        "16 --piece rook --remove c3",
        "16 --piece rook --variant total",
        "60 --piece king",
    ],
)
def test_what_a_tree_a_sweep_or_a_theorem_settles_is_certified(program, verified, board):
    size = program.json("dominate", *board.split())["size"]
    assert program.json("dominate", *board.split(), *CERTIFY)["optimal"]
    assert verified() == (str(size), str(size))


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        (r"(?m)^pol 145 .*", "pol 1;"),
        (r"(?m)^red 1 x.*", "pol 1;"),
        (r"BOUNDS 24 (: \d+) 24 :.*", r"BOUNDS 25 \1 INF;"),
        (r"(BOUNDS 24 : \d+) 24 :(.*?) x", r"\1 23 :\2 ~x"),
    ],
)
def test_a_damaged_certificate_is_rejected(program, verified, pattern, damage):
    program("dominate", 12, *CERTIFY)
    assert verified() == ("24", "24")
    proof = program.folder / "proof.pbp"
    proof.write_text(re.sub(pattern, damage, proof.read_text()))
    assert verified() is None


def test_a_certificate_does_not_fit_another_model(program, verified):
    program("dominate", 12, *CERTIFY)
    program("dominate", 12, "--piece", "camel", "-o", "model.opb")
    assert verified() is None


def test_a_proof_begun_by_an_earlier_release_is_accepted(program, verified, root):
    saved = root / "tests" / "compat" / "saved-proofs" / "knight-15-certified.checkpoint"
    (program.folder / "saved").write_bytes(saved.read_bytes())
    program("dominate", 15, "--checkpoint", "saved", *CERTIFY)
    assert verified() == ("36", "36")
