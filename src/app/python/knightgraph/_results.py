"""What the commands return."""

from __future__ import annotations

import inspect
import json
import math
import reprlib
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from knightgraph._squares import Squares, square_name
from knightgraph.errors import TooLargeError

DRAWN_KEYS = ("tour", "path", "partial", "squares")


def drawn_nodes(result: Mapping[str, Any]) -> dict[str, Any]:
    """The lists that a picture can mark, by key. The obstacle to a tour is a set of `squares`."""
    blamed = (result.get("obstacle") or {}).get("squares")
    drawn = {} if blamed is None or len(blamed) == 0 else {"squares": blamed}
    return drawn | {key: result[key] for key in DRAWN_KEYS if result.get(key) is not None}


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an int of thousands of digits.
        return f"<{x.bit_length()} bits>" if x.bit_length() > 4096 else super().repr_int(x, level)

    def repr_Fraction(self, x: Fraction, level: int) -> str:
        parts = (self.repr_int(part, level) for part in x.as_integer_ratio())
        return "/".join(parts).removesuffix("/1")

    def repr_instance(self, x: Any, level: int) -> str:
        if not isinstance(x, Result):
            return super().repr_instance(x, level)
        if x.get("board"):  # One row of many.
            return f"<{type(x).__name__} of {'x'.join(map(str, x['board']['sizes']))}>"
        return self.repr_dict(dict(x), level)

    def repr_ndarray(self, x: Any, level: int) -> str:
        return self.repr_list(x[:7].tolist(), level) if x.ndim == 1 else f"<array {x.shape}>"

    def repr_Squares(self, x: Any, level: int) -> str:
        names = " ".join(map(square_name, x[:8])) + (" ..." if len(x) > 8 else "")
        return f"<{len(x)} squares: {names}>" if len(x) > 1 else f"<{names or 'no squares'}>"


def _as_json(value: Any, is_count: bool = False) -> Any:
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, dict):
        return {str(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, Squares):
        return value.tolist()
    if isinstance(value, np.ndarray):
        return np.ma.masked_where(
            value == -1 if value.dtype.kind == "i" else np.isnan(value), value
        ).tolist()
    if isinstance(value, list | tuple):
        return [_as_json(item, is_count) for item in value]
    if isinstance(value, Picture):
        return value.data.decode()
    if isinstance(value, Fraction):
        return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}".removesuffix("/1")
    if is_count and value is not None:
        return str(Decimal(value))  # `str` refuses an int of thousands of digits.
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _equal(first: Any, second: Any) -> bool:
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.keys() == second.keys() and all(
            _equal(first[key], second[key]) for key in first
        )
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_equal, first, second))
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        return np.array_equal(first, second)
    return bool(first == second)


class Result(Mapping[str, Any]):
    """The keys of the command's JSON, as a mapping and as attributes.

    A square is a tuple, a list of squares an array of such rows, and a large count an int.
    """

    format_version: int
    board: dict[str, Any] | None
    piece: str | None
    _with_ids: dict[str, Any] | None = None  # The fields, where they had ids in place of nodes.

    def __init_subclass__(cls) -> None:
        keys = "".join(f"    {key}: {kind}\n" for key, kind in cls._types().items())
        cls.__doc__ = f"{(cls.__doc__ or '').rstrip()}\n\n{keys}"

    @classmethod
    def _types(cls) -> dict[str, str]:
        return {key: str(kind) for key, kind in inspect.get_annotations(cls).items()}

    @classmethod
    def _listed_keys(cls) -> str:
        """For the help of a command."""
        text = f"The keys of the `{cls.__name__}`: {', '.join(cls._types())}."
        return textwrap.indent(textwrap.fill(text, 88), " " * 8)

    def __init__(self, fields: dict[str, Any], graph: Any = None) -> None:
        self._fields = fields
        self._graph = graph
        if fields.get("board", True) is None and graph is not None:
            self._fields, self._with_ids = graph._nodes.in_place_of_ids(fields), fields

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`, in plain dicts, lists, numbers and text."""
        types = self._types()
        fields = self._with_ids or self._fields
        return {key: _as_json(fields[key], "Count" in types.get(key, "")) for key in fields}

    def to_json(self, **options: Any) -> str:
        """`to_dict` as text. The options are those of `json.dumps`."""
        return json.dumps(self.to_dict(), **options)

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        if key not in self._fields:
            raise AttributeError(f"the result has no {key!r}; it has {', '.join(self._fields)}")
        return self._fields[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __eq__(self, other: object) -> bool:
        return _equal(self, other)

    def __repr__(self) -> str:
        short = _ShortRepr()
        short.maxstring = short.maxlong = 200
        short.maxdict = 12
        shown = [
            f"{key}={short.repr(value)}"
            for key, value in self.items()
            if key not in ("format_version", "board")
        ]
        line = f"{type(self).__name__}({', '.join(shown)})"
        lines = "".join(f"    {each},\n" for each in shown)
        return line if len(line) <= 100 else f"{type(self).__name__}(\n{lines})"

    def _repr_svg_(self) -> str | None:
        if self.get("plot") is not None:
            return self["plot"]._repr_svg_()  # type: ignore[no-any-return]
        if getattr(self._graph, "_nodes", None) is None or not drawn_nodes(self):
            return None
        return notebook_svg(self._graph, self)


@dataclass(frozen=True)
class Picture:
    """A drawing in memory. A notebook shows it."""

    format: str
    data: bytes = field(repr=False)

    def _repr_svg_(self) -> str | None:
        return self.data.decode() if self.format == "svg" else None

    def _repr_png_(self) -> bytes | None:
        return self.data if self.format == "png" else None


def notebook_svg(graph: Any, highlight: Result | None = None) -> str | None:
    """The picture, unless it is so large that a notebook had better show the text."""
    if len(graph) > 2500:
        return None
    try:
        picture: Picture = graph.render(highlight=highlight)
    except TooLargeError:
        return None
    return picture._repr_svg_()
