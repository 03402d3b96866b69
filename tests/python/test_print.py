"""The options for print give what the program gives."""

import knightgraph
import networkx as nx
import pytest


def test_a_figure_is_the_programs(program):
    graph = knightgraph.graph("6x6")
    picture = graph.render(
        format="tex",
        highlight=graph.tour(),
        style="line",
        monochrome=True,
        arrows=True,
        title="Six",
        width="7cm",
    )
    options = "--style line --monochrome --arrows --title Six --width 7cm --format tex -o -"
    tour = program("tour", 6, "--json").stdout
    printed = program("render", 6, "--highlight", "-", *options.split(), input=tour).stdout
    assert (picture.format, picture.data.decode()) == ("tex", printed)
    with pytest.raises(knightgraph.InputError, match="mm, cm, in or pt"):
        graph.render(width=8)


@pytest.mark.parametrize("board", ["5x5", "infinite"])
@pytest.mark.parametrize("kind", ["svg", "png", "tex"])
def test_a_plot_is_the_programs(program, board, kind):
    path = program.folder / f"ours.{kind}"
    found = knightgraph.graph(board).spectrum(plot=path, monochrome=True, title="", width="8cm")
    program("spectrum", board, "--plot", f"f.{kind}", "--monochrome", "--title", "", "--width=8cm")
    assert found.plot.format == kind
    assert found.plot.data == path.read_bytes() == (program.folder / f"f.{kind}").read_bytes()


def test_a_matching_is_drawn_in_every_style():
    graph = knightgraph.graph("4x4")
    matching = nx.max_weight_matching(graph)
    for style in ("board", "diagram", "line", "graph"):
        picture = graph.render(format="tex", highlight=matching, style=style)
        assert picture.data.count(b"line cap=round") == 8, style


def test_the_colour_of_a_node_is_drawn():
    for graph in (knightgraph.graph("3x3"), knightgraph.graph(nx.path_graph(3))):
        graph.nodes[next(iter(graph))]["color"] = "#123456"
        assert b'fill="#123456"' in graph.render().data


def test_a_report_takes_the_options(tmp_path):
    knightgraph.graph("3x4").report(tmp_path / "r.md", style="graph", monochrome=True, arrows=True)
    assert "--style graph --monochrome --arrows" in (tmp_path / "r.md").read_text()
