"""Invariants over many boards, on this machine or through any executor."""

import io
import os
import queue
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeAlias

from knightgraph import _core
from knightgraph._arguments import (
    BoardState,
    Limits,
    Names,
    Path,
    PieceLike,
    SquareLike,
    shaped,
    to_axes,
    to_keys,
    to_limits,
    to_piece,
    to_seconds,
    to_squares,
)
from knightgraph._keys import Analysis
from knightgraph._progress import Progress, to_callback
from knightgraph._requests import check, defaults_of
from knightgraph._results import Result

if TYPE_CHECKING:
    import pandas

FORMATS = ("csv", "json", "md", "tex", "txt")

Boards: TypeAlias = int | str | Iterable[int | str | Sequence[int]]

_open_ledgers: set[_core.SurveyLedger] = set()


def _close_ledgers() -> None:
    """A forked worker must not keep a journal locked after its parent is killed."""
    for ledger in _open_ledgers:
        ledger.close()


os.register_at_fork(after_in_child=_close_ledgers)


class Rows(Result):
    """A result with a row for each board."""

    _texts: dict[str, str]

    def table(self, format: str = "txt") -> str:
        """The table as "txt", "csv", "json", "md" or "tex"."""
        return self._texts[_core.survey_format("-", format)]

    def to_pandas(self) -> "pandas.DataFrame":
        """The columns of the CSV table. What is undefined or unresolved is missing."""
        import pandas

        columns = self._texts.get("columns", self._texts["csv"])
        table = pandas.read_csv(io.StringIO(columns), dtype=str, keep_default_na=False)
        types = type(self.rows[0])._types()
        for name in filter(types.__contains__, table.columns):
            values = [row.get(name) for row in self.rows]
            if "Count" in types[name]:
                values = [int(Decimal(each)) if isinstance(each, str) else each for each in values]
            # A float would round a count.
            is_huge = any(isinstance(value, int) and value >= 2**53 for value in values)
            table[name] = pandas.Series(values, dtype=object if is_huge else None)
        return table

    def __str__(self) -> str:
        return self.table()

    def _repr_markdown_(self) -> str:
        return self.table("md")


class Survey(Rows):
    """`rows` holds one result of `analyze` a board. Printing it gives the table."""

    complete: bool
    rows: list[Analysis]

    def __init__(self, finished: _core.Survey, grid: bool = False) -> None:
        record = finished.record()
        super().__init__(record | {"rows": [Analysis(row) for row in record["rows"]]})
        self._texts = {name: finished.text(name, grid) for name in FORMATS}
        if grid:
            self._texts["columns"] = finished.text("csv", False)


def _range_text(sizes: int | str | Sequence[int]) -> str:
    return "x".join(map(str, sizes)) if isinstance(sizes, tuple | list) else str(sizes)


def boards_of(
    boards: Boards,
    topology: str,
    wrap: int | Iterable[int] | None,
    remove: str | Iterable[SquareLike],
) -> list[_core.Board]:
    ranges = [boards] if isinstance(boards, int | str) else boards
    axes, holes = None if wrap is None else to_axes(wrap), to_squares(remove)
    return [
        shaped(board, topology, axes, holes)
        for sizes in ranges
        for board in _core.survey_boards(_range_text(sizes))
    ]


def _pieces(piece: Any) -> list[str]:
    """One piece, which may be a leap, or several."""
    several: list[Any] = [piece] if isinstance(piece, str | int) else list(piece)
    is_leap = bool(several) and isinstance(several[0], int)
    return [to_piece(piece)] if is_leap else list(map(to_piece, several))


def _row(
    board: BoardState, piece: str, request: tuple[list[str], bool, float | None], limits: Limits
) -> str:
    options = _core.survey_options(*request, None, False)
    return _core.survey_row(board.restore(), piece, options, to_limits(limits))


def _share_out(
    executor: Executor,
    ledger: _core.SurveyLedger,
    boards: Sequence[_core.Board],
    pieces: Sequence[str],
    show: Callable[..., object] | None,
    *task: Any,
) -> None:
    finished: queue.SimpleQueue[Future[str]] = queue.SimpleQueue()
    rows: dict[Future[str], int] = {}
    _open_ledgers.add(ledger)
    try:
        for index in ledger.missing():
            piece, board = divmod(index, len(boards))
            future = executor.submit(_row, BoardState(boards[board]), pieces[piece], *task)
            rows[future] = index
            future.add_done_callback(finished.put)
        while rows:
            future = finished.get()
            ledger.add(rows.pop(future), future.result())
            if show is not None:
                show("surveying", 1 - len(rows) / (len(boards) * len(pieces)), None, None)
    finally:
        _open_ledgers.remove(ledger)
        ledger.close()
        for future in rows:
            future.cancel()


def survey(
    boards: Boards,
    only: Names | None = None,
    *,
    all: bool = False,
    piece: PieceLike | Iterable[PieceLike] = "knight",
    topology: str = "plane",
    wrap: int | Iterable[int] | None = None,
    remove: str | Iterable[SquareLike] = (),
    output: Path | None = None,
    format: str | None = None,
    grid: bool = False,
    resume: bool = False,
    executor: Executor | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: Callable[[Progress], object] | bool | None = None,
) -> Survey:
    """Analyses every board of a range such as "3..8x3..8", or of a list, with each piece.

    `time_limit` applies to each board. With `output`, a .csv, .json, .md, .tex or .txt file, rows
    are saved as they come, and `resume` carries on after a kill. With an `executor`, each board is
    one task of one thread (or of `threads`), and every worker needs knightgraph installed.
    `grid` sets the tables of one key out with a row for each m and a column for each n.
    """
    check("survey", "sizes", defaults_of(survey), only=only, all=all, topology=topology, wrap=wrap)
    chosen = boards_of(boards, topology, wrap, remove)
    pieces = _core.survey_pieces(_pieces(piece))
    path = None if output is None else os.fspath(output)
    format = _core.survey_format("-" if path is None else path, format)
    request = *to_keys(only, all), to_seconds(time_limit)
    if grid:
        _core.check_grid(chosen, pieces, request[0], format)
    options = _core.survey_options(*request, path, bool(resume))

    if executor is None:
        limits = to_limits({"memory_limit": memory_limit, "threads": threads, "progress": progress})
        finished = _core.survey(chosen, pieces, options, limits)
    else:
        ledger = _core.SurveyLedger(chosen, pieces, options)
        _share_out(
            executor,
            ledger,
            chosen,
            pieces,
            to_callback(progress),
            request,
            {"memory_limit": memory_limit, "threads": threads or 1},
        )
        finished = ledger.result()
    if path is not None:
        finished.save(path, format, bool(grid))
    return Survey(finished, bool(grid))
