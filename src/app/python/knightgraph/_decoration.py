"""The attributes and the highlight of an export or a picture, from what a user has."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from knightgraph import _core
from knightgraph._arguments import NodeLike
from knightgraph._columns import to_column
from knightgraph._results import DRAWN_KEYS, Result, drawn_nodes
from knightgraph._subject import start_of
from knightgraph._values import (
    are_communities,
    attribute_names,
    by_vertex,
    edge_column,
    is_edge,
    is_series,
    own_values,
    settled,
    vertex_column,
)
from knightgraph.errors import InputError

if TYPE_CHECKING:
    from knightgraph._graph import Graph

Highlight: TypeAlias = Mapping[Any, Any] | str | Iterable[Any]


def _is_mask(values: Any) -> bool:
    if hasattr(values, "__array__"):
        return getattr(getattr(values, "dtype", None), "kind", "") == "b"
    items = values.values() if isinstance(values, Mapping) else values
    return len(values) > 0 and all(isinstance(item, bool | np.bool_) for item in items)


def _of_result(graph: Graph, result: Mapping[str, Any]) -> str:
    """The JSON that the program would have printed."""
    drawn = drawn_nodes(result)
    if not drawn:
        raise InputError(
            "the highlight has no squares; give a tour, a path or a set that was found"
        )
    kept = {key: result[key] for key in ("board", "piece", "closed") if key in result}
    written = {key: graph._nodes.written(nodes) for key, nodes in drawn.items()}
    if "squares" in written and result.get("squares") is None:
        kept["obstacle"] = {"squares": written.pop("squares")}
    return json.dumps(kept | written, default=lambda array: array.tolist())


def _highlight(graph: Graph, given: Any) -> _core.Highlight:
    nodes = graph._nodes
    if isinstance(given, Result) and given.get("matching") is not None:
        given = given["matching"]
    if isinstance(given, Result) or (isinstance(given, Mapping) and given.keys() & DRAWN_KEYS):
        return _core.parse_highlight(graph._handle, _of_result(graph, given))
    if not isinstance(given, str) and _is_mask(given):
        given = nodes.at([k for k, value in enumerate(by_vertex(graph, given)) if value])
    elif isinstance(given, Mapping):
        given = list(given.items())
        if not all(is_edge(graph, pair) for pair in given):
            raise InputError(
                "the highlight is a dict of neither booleans nor mates; to show values, pass it "
                "as attribute"
            )
    elif is_series(given):
        given = list(given)
    if not isinstance(given, str) and len(given) > 0 and all(is_edge(graph, e) for e in given):
        edges = {tuple(sorted(map(nodes.vertex, pair))) for pair in given}
        return _core.matching_highlight(graph._handle, [end for e in sorted(edges) for end in e])
    return _core.parse_highlight(graph._handle, json.dumps({"squares": nodes.written(given)}))


def decoration(
    graph: Graph,
    attributes: Any,
    source: NodeLike | None,
    weight: str | None,
    highlight: Highlight | None,
    is_picture: bool = False,
) -> _core.Decoration:
    """`attributes` is names, or a mapping from names to values."""
    given, names, columns, edge_columns = {}, [], [], []
    if hasattr(attributes, "items"):
        if is_series(attributes):
            attributes = {attributes.name or "value": attributes}
        given = {str(name): settled(values) for name, values in attributes.items()}
    else:
        is_computed = source is not None or weight is not None
        for name in attribute_names(graph, attributes):
            own = None if is_computed and name == "distance" else own_values(graph, name)
            if own is None:
                names.append(name)
            else:
                columns.append(to_column(name, own))
    highlight = settled(highlight)
    if are_communities(graph, highlight) and not all(is_edge(graph, e) for e in highlight):
        given["community"], highlight = highlight, None
    for name, values in given.items():
        if isinstance(values, str):
            raise TypeError(f"the attribute {name!r} is text; give a value for each node")
        if isinstance(values, Mapping) and values and all(is_edge(graph, key) for key in values):
            edge_columns.append(edge_column(graph, name, values))
        else:
            columns.append(vertex_column(graph, name, values))
    if is_picture and (edge_columns or len(names) + len(columns) > 1):
        raise InputError(
            "a picture is shaded by one value for each node; give that as attribute, or communities"
        )
    marked = None if highlight is None else _highlight(graph, highlight)
    start = start_of(graph, source) or 0, source is not None
    return _core.decoration(names, columns, edge_columns, *start, weight, marked)
