"""The program and the package follow one set of rules for options."""

import gzip
import os
import re
import warnings

import knightgraph
import pytest

FLAGS = {"source": "--from", "target": "--to", "attributes": "--with", "attribute": "--with"}
BOARD_OPTIONS = {"topology", "wrap", "remove", "hole_marks", "storage"}


def both(program, monkeypatch, command, board, options):
    """The words for the program, and the same call in Python."""
    monkeypatch.chdir(program.folder)
    words = [command, board]
    for name, value in options.items():
        flag = FLAGS.get(name, "--" + name.replace("_", "-"))
        words += [flag] if value is True else ["--no-path"] if value is False else [flag, value]
    shape = {name: value for name, value in options.items() if name in BOARD_OPTIONS}
    rest = {name: value for name, value in options.items() if name not in shape}
    return words, lambda: getattr(knightgraph.graph(board, **shape), command)(**rest)


def names_in(message):
    """The options in a message of the program, as Python calls them."""
    keywords = {"from": "source", "to": "target", "with": "attributes", "no-path": "path"}
    return [
        keywords.get(flag, flag.replace("-", "_")) for flag in re.findall(r"--([\w-]+)", message)
    ]


@pytest.mark.parametrize(
    ("command", "board", "options"),
    [
        ("analyze", "5", {"only": "girth", "all": True}),
        ("analyze", "5", {"topology": "torus", "wrap": 1}),
        ("analyze", "infinite", {"remove": "a1"}),
        ("analyze", "infinite", {"topology": "klein"}),
        ("distance", "5", {"count": True}),
        ("distance", "infinite", {}),
        ("reach", "infinite", {}),
        ("tour", "5", {"exists": True, "longest": True}),
        ("tour", "5", {"exists": True, "method": "backtrack"}),
        ("tour", "5", {"moves": 3}),
        ("tour", "5", {"output": "bare"}),
        ("tour", "infinite", {}),
        ("tour", "infinite", {"moves": 3, "end": "a1"}),
        ("count", "5", {}),
        ("count", "5", {"closed": True, "open": True}),
        ("count", "5", {"closed": True, "of": "cycles"}),
        ("count", "5", {"open": True, "by_size": True}),
        ("dominate", "5", {"output": "model.txt"}),
        ("spectrum", "5", {"largest": 1, "smallest": 1}),
        ("spectrum", "5", {"plot": "plot.jpg"}),
        ("spectrum", "infinite", {"exact": True}),
        ("export", "5", {"output": "g.g6", "attributes": "degree"}),
        ("render", "5", {"output": "bare"}),
        ("explore", "5", {"output": "page.pdf"}),
        ("explore", "5", {"output": "page.html", "serve": True}),
        ("explore", "5", {"output": "page.html", "port": 0}),
        ("explore", "5", {"serve": True, "port": 70000}),
    ],
)
def test_both_refuse_with_the_same_options_named(program, monkeypatch, command, board, options):
    words, call = both(program, monkeypatch, command, board, options)
    with pytest.raises(knightgraph.InputError) as raised:
        call()
    assert list(raised.value.options) == names_in(program.refusal(*words))
    assert "--" not in str(raised.value)
    assert not list(program.folder.iterdir())


@pytest.mark.parametrize(
    ("command", "board", "options", "status"),
    [
        ("export", "5", {"output": "g.gml", "source": "b2"}, 0),
        ("render", "5", {"output": "g.svg", "source": "b2", "attribute": "degree"}, 0),
        ("export", "3", {"output": "g.csv"}, 0),
        ("distance", "5", {"path": False}, 0),
        ("tour", "5", {"method": "warnsdorff", "seed": 4}, 0),
        ("tour", "infinite", {"moves": 3, "seed": 4}, 0),
        ("count", "5", {"closed": True, "start": "b2"}, 0),
        ("dominate", "5", {"output": "m.lp", "seed": 4}, 0),
        # Release 1.0 refused these in the program, and let them pass in Python.
        ("dominate", "5", {"output": "m.lp", "count": True}, 2),
        ("independent", "5", {"output": "m.lp", "list": True}, 2),
        ("explore", "4", {"output": "e.html", "window": 3}, 2),
        ("analyze", "5", {"hole_marks": "x"}, 2),
        ("analyze", "infinite", {"storage": "implicit"}, 2),
    ],
)
def test_no_option_is_ignored_in_silence(program, monkeypatch, command, board, options, status):
    words, call = both(program, monkeypatch, command, board, options)
    message = program(*words, status=status).stderr
    with pytest.warns(UserWarning) as caught:
        call()
    assert message.count("\n") == len(caught) == 1
    assert names_in(message)
    assert all(name in str(caught[0].message) for name in names_in(message))


def test_an_option_that_has_effect_gets_no_warning(program, monkeypatch):
    options = {"output": "g.gml", "source": "b2", "attributes": "degree,distance"}
    words, call = both(program, monkeypatch, "export", "5", options)
    assert program(*words).stderr == ""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        call()
        knightgraph.graph(5).render(attribute="distance", source=(0, 0))
        knightgraph.graph(5).attribute("distance", "b2")


@pytest.mark.parametrize(
    "write",
    [
        lambda g, path: g.export(path, "csv"),
        lambda g, path: g.render(path, "svg"),
        lambda g, path: g.tour(output=path, format="txt"),
        lambda g, path: g.dominate(output=path, format="lp"),
        lambda g, path: g.independent(output=path, format="lp"),
        lambda g, path: g.spectrum(plot=path),
        lambda g, path: g.report(path),
        lambda g, path: g.explore(path),
    ],
)
def test_no_call_replaces_the_file_that_the_graph_came_from(tmp_path, monkeypatch, write):
    (tmp_path / "mask").write_text("....\n...#\n")
    monkeypatch.chdir(tmp_path)
    graph = knightgraph.graph("mask")
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(knightgraph.InputError, match="same file"):
        write(graph, tmp_path / "mask")
    assert (tmp_path / "mask").read_text() == "....\n...#\n"


def test_a_time_limit_ends_the_wait_for_a_fifo(tmp_path):
    os.mkfifo(tmp_path / "out")
    with pytest.raises(knightgraph.StoppedError, match="raise time_limit"):
        knightgraph.graph(5).render(tmp_path / "out", "svg", time_limit=0.1)


def test_an_unfinished_path_does_not_pass_for_a_tour(tmp_path):
    with pytest.warns(UserWarning, match="did not write"):
        knightgraph.graph(4).tour(method="warnsdorff", output=tmp_path / "tour.csv")
    assert not list(tmp_path.iterdir())


def test_a_file_is_compressed_once(tmp_path):
    knightgraph.graph(4).export(tmp_path / "g.gz", "csv.gz")
    assert gzip.decompress((tmp_path / "g.gz").read_bytes()).startswith(b"source,target")


def test_a_survey_takes_each_piece_once_and_warns_before_discarding(tmp_path):
    (tmp_path / "t.csv.journal").write_text('{"knightgraph_survey": 1, "keys": ["edges"]}\n{}\n')
    with pytest.warns(UserWarning, match="1 saved row .* resume"):
        table = knightgraph.survey(4, "edges", piece=["knight"] * 2, output=tmp_path / "t.csv")
    assert len(table.rows) == 1


def test_the_longest_cycle_comes_with_its_bound():
    answer = knightgraph.graph(7).tour(closed=True, longest=True)
    cycle = answer.longest_cycle
    assert (len(cycle["squares"]), cycle["upper_bound"], cycle["optimal"]) == (48, 48, True)
    assert len(answer.partial) == 49
