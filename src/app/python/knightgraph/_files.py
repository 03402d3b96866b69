"""The commands that write files and pictures."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from knightgraph import _core
from knightgraph._arguments import (
    Limits,
    Names,
    NodeLike,
    Path,
    Square,
    to_count,
    to_limits,
    to_path,
    to_square,
)
from knightgraph._columns import to_column
from knightgraph._decoration import Highlight, decoration
from knightgraph._keys import Report
from knightgraph._requests import checked
from knightgraph._results import Picture
from knightgraph._subject import Subject, as_graph, finite, handle_of
from knightgraph._values import own_values

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from knightgraph._graph import Graph


def _positions(graph: Graph) -> list[_core.Column]:
    """NetworkX keeps a layout in `pos`, where the library looks for `x` and `y`."""
    places = own_values(graph, "pos")
    if places is None or own_values(graph, "x") or any(np.shape(at) != (2,) for at in places):
        return []
    return [to_column(name, (at[axis] for at in places)) for axis, name in enumerate("xy")]


class Files(Subject):
    """A file appears whole or not at all."""

    @checked
    def export(
        self,
        output: Path,
        format: str | None = None,
        *,
        matrix: str | None = None,
        attributes: Names | Mapping[str, Any] | None = None,
        source: NodeLike | None = None,
        highlight: Highlight | None = None,
        weight: str | None = None,
        **limits: Unpack[Limits],
    ) -> None:
        """Writes the graph with your attributes, or a matrix, in the `format` of the extension.

        `attributes` adds columns: names, as for `--with`, or a dict or DataFrame from names to
        values in any form that `render` takes, or by edge. `highlight` is as for `render`.
        `weight` names the edge attribute that holds a matrix's entries, or the lengths for
        the attribute "distance".
        """
        graph = as_graph(self, "export")
        _core.export(
            graph._with_attributes(),
            os.fspath(output),
            format,
            matrix,
            decoration(graph, attributes, source, weight, highlight),
            to_limits(limits),
        )

    @checked
    def render(
        self,
        output: Path | None = None,
        format: str | None = None,
        *,
        attribute: Any = None,
        source: NodeLike | None = None,
        highlight: Highlight | None = None,
        layout: str = "board",
        edges: str = "auto",
        weight: str | None = None,
        style: str = "board",
        monochrome: bool = False,
        arrows: bool = False,
        title: str = "",
        width: str | None = None,
        **limits: Unpack[Limits],
    ) -> Picture:
        """Draws the graph as "svg", "png", "pdf" or "tex", and saves it if `output` is given.

        `attribute` makes a heat map: a name, a dict, a Series, an array by vertex or in the shape
        of the board, or communities. `highlight` is the result of `tour`, `distance`, `dominate` or
        `independent`, some nodes, a boolean mask, a matching, communities, or a route as
        `{"path": nodes}`. `weight` is as for `export`. `style` is "board", "diagram", "line" or
        "graph", and `width` a length in print, such as "8.5cm".
        """
        graph = as_graph(self, "render")
        if attribute is None or isinstance(attribute, str):
            heat: Any = [attribute] if attribute else None
        else:
            heat = {getattr(attribute, "name", None) or "value": attribute}
        shown = decoration(graph, heat, source, weight, highlight, is_picture=True)
        if graph.sizes is None:
            handle = graph._with_attributes(*_positions(graph))
        else:
            is_bare = weight is None and own_values(graph, "color") is None
            handle = graph._handle if is_bare else graph._with_attributes()
        return Picture(
            *_core.render(
                handle,
                to_path(output),
                format or None,
                layout,
                edges,
                style,
                bool(arrows),
                bool(monochrome),
                title,
                None if width is None else str(width),
                shown,
                to_limits(limits),
            )
        )

    @checked
    def report(
        self,
        output: Path,
        *,
        title: str = "",
        effort: int = 1,
        style: str = "board",
        monochrome: bool = False,
        arrows: bool = False,
        **limits: Unpack[Limits],
    ) -> Report:
        """Writes the main results as one .html, .md or .tex document.

        The result lists its `figures`, and what was `left_out` as too costly; more `effort`
        leaves out less. `style`, `monochrome` and `arrows` apply to the pictures that they suit.
        """
        handle = finite(self, "report")
        summary = _core.report(
            handle,
            os.fspath(output),
            title,
            to_count("effort", effort) or 1,
            style,
            bool(monochrome),
            bool(arrows),
            to_limits(limits),
        )
        return Report(handle.header() | summary)

    @checked
    def explore(
        self,
        output: Path | None = None,
        *,
        source: NodeLike | None = None,
        target: NodeLike | None = None,
        window: int = 8,
        title: str = "",
        serve: bool = False,
        port: int | None = None,
        **limits: Unpack[Limits],
    ) -> None:
        """Writes an offline HTML page that plays searches and tours step by step.

        It opens with `source` and `target` chosen. On the infinite board it shows `window` rows
        and columns on each side of the origin.

        With `serve` it writes no file, but serves a page whose board can be edited, on 127.0.0.1.
        It prints the address, and returns on Ctrl-C or at `time_limit`. Port 0 picks a free one.
        """
        handle = handle_of(self)
        start = self._start if source is None else self._square(source)
        end = self._goal if target is None else self._square(target)
        opening = _core.explore_options(start, end, to_count("window", window) or 0)
        if output is not None:
            _core.explore(handle, os.fspath(output), opening, title, to_limits(limits))
            return

        def announce(address: str) -> None:
            print(f"serving {address} until Ctrl-C", flush=True)

        number = to_count("port", port, least=0)
        with contextlib.suppress(KeyboardInterrupt):
            _core.serve_explorer(handle, number, opening, title, announce, to_limits(limits))

    def _square(self, node: Any) -> Square:
        is_on_board = isinstance(self._handle, _core.Graph) and self._handle.board is not None
        return to_square(self._nodes.written([node])[0] if is_on_board else node)
