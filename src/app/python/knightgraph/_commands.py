"""The commands that compute. Each is a method of a board, and a function of the package."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from knightgraph import _core
from knightgraph._arguments import (
    Limits,
    Names,
    NodeLike,
    Path,
    Square,
    to_count,
    to_keys,
    to_limits,
    to_path,
    to_square,
)
from knightgraph._count_tasks import count_runner
from knightgraph._keys import (
    Analysis,
    Distance,
    ObjectCount,
    Placement,
    Reach,
    Spectrum,
    Tour,
    TourCount,
    Verification,
)
from knightgraph._requests import checked
from knightgraph._results import Picture, Result
from knightgraph._subject import Subject, as_graph, finite, goal_of, handle_of, start_of, vertex_of
from knightgraph._subproblems import round_runner
from knightgraph._values import own_values
from knightgraph.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from numpy.typing import NDArray
    from typing_extensions import Unpack


Kind = TypeVar("Kind", bound=Result)
_CLAIMS = ("board", "piece", "variant", "size", "upper_bound")


def _result(kind: type[Kind], subject: Subject, record: dict[str, Any]) -> Kind:
    return kind(handle_of(subject).header() | record, subject)


def _on_plane(square: Any) -> Square:
    return to_square((0, 0) if square is None else square)


def _listed(subject: Subject, tour: Iterable[NodeLike]) -> list[Any]:
    """A flat array holds vertex numbers, as the .npy files of `tour` do."""
    count = finite(subject, "verify").vertex_count
    if isinstance(tour, np.ndarray) and tour.ndim == 1 and tour.dtype.kind in "iu":
        if tour.size and not 0 <= tour.min() <= tour.max() < count:
            raise InputError(f"the tour holds a number outside 0 to {count - 1}; check the board")
        tour = subject._nodes.at(tour)
    return subject._nodes.written(tour)


def _fraction(text: str) -> Fraction:
    """By way of `Decimal`, since `int` refuses thousands of digits."""
    numerator, _, denominator = text.partition("/")
    return Fraction(int(Decimal(numerator)), int(Decimal(denominator or 1)))


def _seed(seed: int) -> int:
    return to_count("seed", seed, 0) or 0


class Commands(Subject):
    """Every command also takes `time_limit` in seconds, `memory_limit` in bytes and `threads`.

    With `progress=True` a long call prints how far it is; a function there is given a `Progress`.
    """

    @checked
    def analyze(
        self, only: Names | None = None, *, all: bool = False, **limits: Unpack[Limits]
    ) -> Analysis:
        """Invariants with their witnesses: the default ones, those in `only`, or `all`.

        One that a limit cut short is None, and has its bounds in `unresolved`.
        """
        return _result(
            Analysis, self, _core.analyze(handle_of(self), *to_keys(only, all), to_limits(limits))
        )

    @checked
    def attribute(
        self,
        name: str,
        source: NodeLike | None = None,
        *,
        weight: str | None = None,
        **limits: Unpack[Limits],
    ) -> NDArray[Any]:
        """One value a vertex: "eccentricity", the "distance" from `source`, or one of yours."""
        graph = as_graph(self, "attribute")
        if graph._handle.has_columns()[0] or name not in _core.attribute_names():
            own = own_values(graph, name) if source is None else None
            if own is not None:
                return np.array(own)
        handle = graph._handle if weight is None else graph._with_attributes()
        return _core.attribute(handle, name, start_of(self, source) or 0, weight, to_limits(limits))

    @checked
    def distance(
        self,
        source: NodeLike | None = None,
        target: NodeLike | None = None,
        *,
        count: bool = False,
        path: bool = True,
        trace: bool = False,
        weight: str | None = None,
        **limits: Unpack[Limits],
    ) -> Distance:
        """The fewest moves to `target` with a `path`, or without one the `distances` to all.

        A square out of reach has `distance` None, and -1 among the `distances`. With `weight`, an
        edge attribute, they are total lengths, and NaN marks what is out of reach.
        """
        handle = handle_of(self)
        rest = bool(path), bool(count), bool(trace), to_limits(limits)
        if isinstance(handle, _core.Graph):
            if weight is not None:
                handle = as_graph(self, "distance")._with_attributes()
            first, last = start_of(self, source) or 0, goal_of(self, target)
            return _result(Distance, self, _core.distance(handle, first, last, weight, *rest))
        assert target is not None
        origin = _on_plane(source)
        return _result(
            Distance, self, _core.infinite_distance(handle, origin, _on_plane(target), *rest)
        )

    def reach(
        self,
        source: NodeLike | None = None,
        moves: int | None = None,
        *,
        walks: bool = False,
        **limits: Unpack[Limits],
    ) -> Reach:
        """How many squares need `exactly` k moves, and lie `within` k, for k up to `moves`.

        `walks` adds the number of walks of k moves, and for a leaper the `stay_probability`: the
        chance, as a `Fraction`, that k random leaps all stay on the board.
        """
        handle = handle_of(self)
        rest = to_count("moves", moves, 0), bool(walks), to_limits(limits)
        if isinstance(handle, _core.InfiniteBoard):
            origin = _on_plane(source)
            record = _core.infinite_reach(handle, *rest)
        else:
            vertex = start_of(self, source) or 0
            (origin,) = self._nodes.written(self._nodes.at([vertex]))
            record = _core.reach(handle, vertex, *rest)
        if record.get("stay_probability"):
            record["stay_probability"] = list(map(_fraction, record["stay_probability"]))
        return _result(Reach, self, {"from": origin} | record)

    @checked
    def spectrum(
        self,
        matrix: str = "adjacency",
        *,
        largest: int | None = None,
        smallest: int | None = None,
        vectors: bool = False,
        exact: bool = False,
        plot: bool | Path | None = False,
        monochrome: bool = False,
        title: str | None = None,
        width: str | None = None,
        **limits: Unpack[Limits],
    ) -> Spectrum:
        """The `eigenvalues` with their multiplicities: all, or so many from one end.

        `vectors` adds an array with a column for each copy of each value, `exact` the
        characteristic polynomial, and `plot` a chart, which is also saved if it is given a path
        to .svg, .png, .pdf or .tex. `monochrome`, `title` and `width` are as for `render`.
        """
        handle = handle_of(self)
        path = None if plot is None or isinstance(plot, bool) else os.fspath(plot)
        chart = (
            (path, bool(monochrome), title, None if width is None else str(width)) if plot else None
        )
        if isinstance(handle, _core.InfiniteBoard):
            record = _core.infinite_spectrum(handle, matrix, chart, to_limits(limits))
        else:
            ends = to_count("largest", largest), to_count("smallest", smallest)
            record = _core.spectrum(
                handle,
                matrix,
                *ends,
                bool(vectors),
                bool(exact),
                chart,
                to_limits(limits),
            )
            if vectors:
                record["vectors"] = record["vectors"].reshape(-1, handle.vertex_count).T
        if plot:
            record["plot"] = Picture(*record["plot"])
        return _result(Spectrum, self, record)

    @checked
    def tour(
        self,
        *,
        closed: bool = False,
        start: NodeLike | None = None,
        end: NodeLike | None = None,
        method: str = "auto",
        exists: bool = False,
        longest: bool = False,
        moves: int | None = None,
        seed: int = 0,
        output: Path | None = None,
        format: str | None = None,
        formula: Path | None = None,
        symmetric: bool = False,
        random: bool = False,
        **limits: Unpack[Limits],
    ) -> Tour:
        """A `tour`, or the `reason` that there is none. `exists` decides without building.

        A `symmetric` tour is its own image under the half turn. A `random` one is drawn by `seed`,
        and `uniform` says whether every tour was equally likely.

        Where there is no tour, `obstacle` has the `kind` of argument and all its `squares`, and
        `longest` gives the longest path as `partial`, and with `closed` the `longest_cycle` too.
        If the SAT solver decided, its clauses go to the file `formula`, as DIMACS CNF.

        The infinite board needs the number of `moves` to list. `output` is a .txt, .json, .csv or
        .npy file for the tour, or any file with one of these as its `format`.
        """
        handle = handle_of(self)
        control = to_limits(limits)
        if isinstance(handle, _core.InfiniteBoard):
            origin = _on_plane(start)
            return _result(
                Tour,
                self,
                _core.infinite_tour(
                    handle,
                    to_count("moves", moves) or 0,
                    bool(closed),
                    origin,
                    to_path(output),
                    format,
                    control,
                ),
            )
        ends = start_of(self, start), goal_of(self, end)
        if not exists:
            return _result(
                Tour,
                self,
                _core.tour(
                    handle,
                    bool(closed),
                    *ends,
                    method,
                    bool(longest),
                    _seed(seed),
                    bool(symmetric),
                    bool(random),
                    to_path(formula),
                    to_path(output),
                    format,
                    control,
                ),
            )
        return _result(
            Tour,
            self,
            _core.tour_exists(handle, bool(closed), *ends, _seed(seed), bool(symmetric), control),
        )

    def verify(
        self,
        tour: Path | Result | Iterable[NodeLike],
        *,
        closed: bool = False,
        input_format: str | None = None,
        **limits: Unpack[Limits],
    ) -> Verification:
        """Whether a tour, or a result of `dominate` or `independent`, is `valid`, or why not.

        It is a file, a result, nodes, or an array of vertex numbers. Every tour of a file is
        checked, and `input_format` forces its form, such as "grid" or "vertices".
        """
        handle = finite(self, "verify")
        if isinstance(tour, str | os.PathLike):
            return _result(
                Verification,
                self,
                _core.verify_file(
                    handle, os.fspath(tour), input_format or "", bool(closed), to_limits(limits)
                ),
            )
        if input_format is not None:
            raise InputError("input_format is for a tour in a file; drop it")
        if isinstance(tour, set | frozenset):
            raise InputError(
                "a set has no order; give a tour as a list, or the whole result of `dominate` or "
                "`independent`"
            )
        if isinstance(tour, Mapping) and not tour.keys() & {"tour", "squares"}:
            raise InputError("the dict has no key 'tour'; give the squares as a list, in order")
        given: Mapping[Any, Any] = tour if isinstance(tour, Mapping) else {"tour": tour}
        key = "squares" if "squares" in given and "tour" not in given else "tour"
        if given.get(key) is None or not (listed := _listed(self, given[key])):
            raise InputError("the tour has no squares; give one that was found")
        claims = {name: given[name] for name in _CLAIMS if name in given} | {key: listed}
        if given.get("sets") is not None:
            claims["sets"] = [_listed(self, each) for each in given["sets"]]
        text = json.dumps(claims, default=lambda array: array.tolist())
        return _result(
            Verification, self, _core.verify_text(handle, text, bool(closed), to_limits(limits))
        )

    @checked
    def count(
        self,
        *,
        closed: bool = False,
        open: bool = False,
        start: NodeLike | None = None,
        end: NodeLike | None = None,
        up_to_symmetry: bool = False,
        of: str | None = None,
        by_size: bool = False,
        order: str = "auto",
        checkpoint: Path | None = None,
        executor: Executor | None = None,
        **limits: Unpack[Limits],
    ) -> TourCount | ObjectCount:
        """The number of `closed` or of `open` tours, `undirected` and `directed`.

        `up_to_symmetry` adds the number of their classes under the board's motions.

        Or the `count` `of` a kind: "independent-sets", "maximal-independent-sets",
        "dominating-sets", "total-dominating-sets", "minimal-dominating-sets", "matchings",
        "maximal-matchings", "maximum-matchings", "perfect-matchings", "cycles" or "paths".
        `by_size` adds the polynomial, and the slower `order` "alternate" checks a first run.

        `checkpoint` is a file in which to save progress, and from which to go on. With `executor`,
        any from `concurrent.futures` or Dask, the large steps of the count run as its tasks.
        """
        lasting = to_path(checkpoint), count_runner(executor)
        handle, control = finite(self, "count"), to_limits(limits)
        if of is not None:
            options = _core.count_options(of, bool(by_size), order)
            return _result(
                ObjectCount, self, _core.count_objects(handle, options, *lasting, control)
            )
        ends = start_of(self, start), vertex_of(self, end)
        record = _core.count_tours(
            handle, bool(closed), *ends, bool(up_to_symmetry), *lasting, control
        )
        return _result(TourCount, self, record)

    @checked
    def dominate(
        self,
        variant: str = "plain",
        *,
        count: bool = False,
        list: bool = False,
        seed: int = 0,
        output: Path | None = None,
        format: str | None = None,
        certificate: Path | None = None,
        checkpoint: Path | None = None,
        executor: Executor | None = None,
        **limits: Unpack[Limits],
    ) -> Placement:
        """The fewest pieces that cover the board: "plain", "total", "independent" or "connected".

        Check `optimal` after a limit. With `output`, a .lp, .wcnf or .opb file, it writes the
        model for an outside solver, and solves nothing unless a `certificate` is wanted too. That
        is a file for a VeriPB proof about the .opb model. Progress is saved in `checkpoint`, and
        taken up from there. An `executor` runs the proof as tasks, and every worker needs
        knightgraph installed.
        """
        handle = finite(self, "dominate")
        if output is not None:
            _core.write_domination_model(
                handle, variant, os.fspath(output), format, to_limits(limits)
            )
            if certificate is None:
                return _result(Placement, self, {"file": os.fspath(output)})
        return _result(
            Placement,
            self,
            _core.dominate(
                handle,
                variant,
                _seed(seed),
                bool(count),
                bool(list),
                to_path(checkpoint),
                round_runner(executor),
                to_path(certificate),
                to_limits(limits),
            ),
        )

    @checked
    def independent(
        self,
        *,
        count: bool = False,
        list: bool = False,
        seed: int = 0,
        output: Path | None = None,
        format: str | None = None,
        checkpoint: Path | None = None,
        executor: Executor | None = None,
        **limits: Unpack[Limits],
    ) -> Placement:
        """The most pieces of which none attacks another. The options are those of `dominate`."""
        handle = finite(self, "independent")
        if output is not None:
            _core.write_independence_model(handle, os.fspath(output), format, to_limits(limits))
            return _result(Placement, self, {"file": os.fspath(output)})
        return _result(
            Placement,
            self,
            _core.independent(
                handle,
                _seed(seed),
                bool(count),
                bool(list),
                to_path(checkpoint),
                round_runner(executor),
                to_limits(limits),
            ),
        )
