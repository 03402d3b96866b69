"""Figures for print: their sizes, their refusals, and TikZ in pdfLaTeX."""

import os
import re
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import pytest

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = r"50% of $5 & \input{x} #1 a_b ~^ <i> -- é 漢"
ROADS = "source,target\nhome,ford\nford,m_1 & $2\nhome,m_1 & $2\n"


@pytest.fixture
def highlights(program):
    (program.folder / "roads.csv").write_text(ROADS)
    for name, command in {
        "cycle": "tour 6 --closed",
        "path": "distance 6 --to f6",
        "set": "dominate 6",
        "layers": "tour 3x4x2",
        "klein": "distance 5 --topology klein --to e4",
        "roads": "dominate roads.csv",
    }.items():
        (program.folder / f"{name}.json").write_text(program(*command.split(), "--json").stdout)


def texts_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("command", ["render 5 --style graph -o", "spectrum 5 --plot"])
def test_a_width_is_the_width_of_each_kind_of_file(program, command):
    def written(extension):
        program(*command.split(), f"f.{extension}", "--width", "3in")
        return (program.folder / f"f.{extension}").read_bytes()

    assert ElementTree.fromstring(written("svg")).get("width") == "216pt"
    assert b"rectangle (216," in written("tex")
    assert written("pdf").startswith(b"%PDF")
    png = written("png")
    assert struct.unpack(">I", png[16:20])[0] == pytest.approx(900, abs=2)
    assert struct.unpack(">4sIIBI", png[37:54]) == (
        *(b"pHYs", 11811, 11811, 1),
        zlib.crc32(png[37:50]),
    )


def test_captions_stay_legible_on_a_narrow_page(program):
    svg = program("render", 8, "--style", "diagram", "--width", "5cm", "-o", "-").stdout
    sizes = [float(t.get("font-size")) for t in ElementTree.fromstring(svg).iter(f"{SVG}text")]
    assert len(sizes) == 16
    assert min(sizes) > 7


def test_a_title_stays_text(program):
    for command in ("render 12 -o -", "spectrum 3 --plot -", "spectrum 3 --width 9in --plot -"):
        assert AWKWARD in texts_of(program(*command.split(), "--title", AWKWARD).stdout)


def test_a_diagram_numbers_a_route_from_its_piece(program, highlights):
    svg = program("render", 6, "--style", "diagram", "--highlight", "cycle.json", "-o", "-").stdout
    assert sorted(map(int, texts_of(svg)[12:])) == [*range(2, 37)]


def test_arrows_are_one_for_each_move(program, highlights):
    for style in ("board", "diagram", "line", "graph"):
        arguments = ("render", 6, "--style", style, "--highlight", "cycle.json", "--format", "tex")
        plain, pointed = (program(*arguments, *more, "-o", "-") for more in ([], ["--arrows"]))
        assert pointed.stdout.count("cycle;") - plain.stdout.count("cycle;") == 36


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("6 --style lines", "line"),
        ("6 --style line", "--highlight"),
        ("6 --style line --highlight set.json", "--style diagram"),
        ("6 --style diagram --layout neato", "drop --layout"),
        ("roads.csv --style diagram", "--style graph"),
        ("6 --width 8", "8.5cm"),
        ("6 --width 2mm", "from 1cm"),
        ("900x1 --width 50cm", "smaller --width"),
        ("100 --style graph", "as PDF"),
    ],
)
def test_a_refusal_names_the_remedy_and_leaves_no_file(program, highlights, arguments, cause):
    assert cause in program.refusal("render", *arguments.split(), "-o", "f.tex")
    assert not (program.folder / "f.tex").exists()


def test_an_idle_option_is_named(program):
    assert "--arrows has no effect" in program("render", 3, "--arrows", "-o", "f.svg").stderr
    assert "--title has no effect" in program("spectrum", 3, "--title", "x").stderr


def test_a_report_passes_its_manner_on_to_its_figures(program):
    manner = ["--style", "line", "--monochrome", "--arrows"]
    figures = program.json("report", 5, *manner, "-o", "r.md")["figures"]
    assert " ".join(manner) in (program.folder / "r.md").read_text()
    for name in figures:
        svg = (program.folder / name).read_text()
        assert all(code == code[:2] * 3 for code in re.findall(r'"#(\w{6})"', svg)), name
    assert "25" not in texts_of((program.folder / "r-tour.svg").read_text())


@pytest.mark.heavy
def test_a_pdf_has_its_width_and_no_margin(program):
    program("spectrum", 5, "--plot", "f.pdf", "--width", "3in")
    about = subprocess.check_output(["pdfinfo", program.folder / "f.pdf"], text=True)
    assert float(re.search(r"Page size: +(\S+)", about)[1]) == pytest.approx(216, abs=1)


@pytest.mark.heavy
def test_latex_compiles_every_style_highlight_and_plot(program, highlights):
    commands = [
        f"render {subject} --style {style} -o"
        for style in ("board", "diagram", "line", "graph")
        for subject in (
            "6 --highlight cycle.json --arrows",
            "6 --highlight path.json --with fiedler",
            "3x4x2 --highlight layers.json --monochrome",
            "5 --topology klein --highlight klein.json --width 4cm",
            *(("6 --highlight set.json", "4 --remove b2") if style != "line" else ()),
        )
    ]
    commands += [f"spectrum {what} --plot" for what in ("8", "8 --largest 3", "infinite")]
    commands.append("render roads.csv --highlight roads.json --width 12cm -o")
    for number, command in enumerate(commands):
        program(*command.split(), f"f{number}.tex", "--title", AWKWARD)
    (program.folder / "main.tex").write_text(
        "\\documentclass{article}\\usepackage{tikz}\\begin{document}\n"
        + "".join(f"\\noindent\\input{{f{number}}}\\newpage\n" for number in range(len(commands)))
        + "\\end{document}\n"
    )
    done = subprocess.run(
        ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "main.tex"],
        cwd=program.folder,
        env={**os.environ, "TEXMFVAR": str(program.folder / "fonts")},
        capture_output=True,
        timeout=120,
        check=False,
    )
    log = done.stdout.decode(errors="replace")
    assert done.returncode == 0, log[-2000:]
    assert "Overfull" not in log
    assert "Warning" not in log
    text = subprocess.check_output(["pdftotext", program.folder / "main.pdf", "-"], text=True)
    assert text.count("\f") == len(commands)
    for part in ("50%", "\\input{x}", "[U+6F22]"):
        assert text.count(part) == len(commands), part
