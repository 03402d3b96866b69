"""What the commands need of the board that they run on."""

from typing import TYPE_CHECKING, cast

from knightgraph import _core, _keys
from knightgraph._arguments import NodeLike, Square
from knightgraph._nodes import Nodes
from knightgraph.errors import InputError

if TYPE_CHECKING:
    from knightgraph._graph import Graph


class Subject:
    _handle: _core.Graph | _core.InfiniteBoard
    _nodes: Nodes  # Only on a finite graph.
    _start: Square | None = None  # The squares that a mask marks.
    _goal: Square | None = None
    _path: str | None = None  # The file that it was read from, which no output may replace.

    def __init_subclass__(cls) -> None:
        """Ends the help of each command with the keys of its result."""
        for member in vars(cls).values():
            for name in str(getattr(member, "__annotations__", {}).get("return")).split(" | "):
                result = getattr(_keys, name, None)
                if result is not None and hasattr(result, "_listed_keys") and member.__doc__:
                    member.__doc__ = f"{member.__doc__.rstrip()}\n\n{result._listed_keys()}\n"

    @property
    def piece(self) -> str | None:
        """The piece, as it was named; None if the edges are no piece's moves."""
        return self._handle.piece


def as_graph(subject: Subject, command: str) -> "Graph":
    finite(subject, command)
    return cast("Graph", subject)


def handle_of(subject: Subject) -> _core.Graph | _core.InfiniteBoard:
    if not isinstance(subject, Subject):
        kind = f"{type(subject).__module__.partition('.')[0]}.{type(subject).__name__}"
        raise TypeError(
            f"a {kind.removeprefix('builtins.')} is no board; make one with knightgraph.graph"
        )
    return subject._handle


def finite(subject: Subject, command: str) -> _core.Graph:
    handle = handle_of(subject)
    if isinstance(handle, _core.InfiniteBoard):
        raise InputError(f"{command} needs a finite board; give sizes such as 8x8")
    return handle


def vertex_of(subject: Subject, node: NodeLike | None) -> int | None:
    return None if node is None else subject._nodes.vertex(node)


def start_of(subject: Subject, node: NodeLike | None) -> int | None:
    """The vertex of the node, or else of the start that the mask marks."""
    finite(subject, "a start")
    return vertex_of(subject, subject._start if node is None else node)


def goal_of(subject: Subject, node: NodeLike | None) -> int | None:
    """Likewise for the goal."""
    return vertex_of(subject, subject._goal if node is None else node)
