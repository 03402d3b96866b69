"""Counts over a range of boards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, overload

from knightgraph import _core
from knightgraph._arguments import (
    Limits,
    Path,
    PieceLike,
    SquareLike,
    to_limits,
    to_path,
    to_piece,
    to_square,
)
from knightgraph._commands import Commands
from knightgraph._count_tasks import count_runner
from knightgraph._keys import ObjectCount, Recurrence, TourCount
from knightgraph._requests import check, defaults_of
from knightgraph._subject import Subject
from knightgraph._survey import FORMATS, Boards, Rows, boards_of
from knightgraph.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from typing_extensions import Unpack


class CountRange(Rows):
    """`rows` holds one result of `count` a board. Printing it gives the table."""

    complete: bool
    rows: list[TourCount | ObjectCount]
    reason: str
    recurrence: Recurrence | None
    unresolved: dict[str, dict[str, Any]]

    def __init__(self, finished: _core.CountRange) -> None:
        record = finished.record()
        kind = ObjectCount if "count" in record["rows"][0] else TourCount
        record["rows"] = list(map(kind, record["rows"]))
        if record.get("recurrence") is not None:
            record["recurrence"] = Recurrence(record["recurrence"])
        super().__init__(record)
        formats = (*FORMATS, "b-file") if finished.is_sequence() else FORMATS
        self._texts = {name: finished.text(name) for name in formats}

    def table(self, format: str = "txt") -> str:
        """The table as "txt", "csv", "json", "md" or "tex", or the sequence as a "b-file"."""
        if format.lower() != "b-file":
            return super().table(format)
        if "b-file" not in self._texts:
            raise InputError("a b-file holds one sequence; let just one size vary, as in 3x4..100")
        return self._texts["b-file"]


def count_range(
    boards: Boards,
    *,
    closed: bool = False,
    open: bool = False,
    start: SquareLike | None = None,
    end: SquareLike | None = None,
    up_to_symmetry: bool = False,
    of: str | None = None,
    by_size: bool = False,
    order: str = "auto",
    recurrence: bool = False,
    piece: PieceLike = "knight",
    topology: str = "plane",
    wrap: int | Iterable[int] | None = None,
    remove: str | Iterable[SquareLike] = (),
    output: Path | None = None,
    format: str | None = None,
    checkpoint: Path | None = None,
    executor: Executor | None = None,
    **limits: Unpack[Limits],
) -> CountRange:
    """Does what `Graph.count` does, on every board of a range such as "3x4..200:2", or of a list.

    The lengths of a strip come from one sweep. `recurrence` finds the shortest linear recurrence of
    the counts, or None if the rows are too few. `output` is a file as for `survey`, and its
    `format` may be "b-file". After a limit `complete` is False, and the known rows are kept.
    """
    defaults = defaults_of(count_range)
    given = {name: value for name, value in locals().items() if name in defaults}
    del given["limits"], given["boards"]
    check("count", "sizes", defaults, range=True, **given)
    options = _core.count_range_options(
        None if of is None else _core.count_options(of, bool(by_size), order),
        bool(closed),
        None if start is None else to_square(start),
        None if end is None else to_square(end),
        bool(up_to_symmetry),
        bool(recurrence),
    )
    chosen = boards_of(boards, topology, wrap, remove)
    return CountRange(
        _core.count_range(
            chosen,
            to_piece(piece),
            options,
            to_path(output),
            format,
            to_path(checkpoint),
            count_runner(executor),
            to_limits(limits),
        )
    )


@overload
def count(self: Subject, **options: Any) -> TourCount | ObjectCount: ...
@overload
def count(self: str, **options: Any) -> CountRange: ...
def count(self: Any, **options: Any) -> TourCount | ObjectCount | CountRange:
    if isinstance(self, str) and ".." in self:
        return count_range(self, **options)
    return Commands.count(self, **options)


count.__doc__ = f"""{Commands.count.__doc__}
        Given a range such as "3x4..40:2" in place of a graph, it is `count_range`.
"""
count.__wrapped__ = Commands.count  # type: ignore[attr-defined]  # For its signature.
