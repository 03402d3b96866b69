"""Hands the keywords of a call to the rules for options, which the program shares."""

import functools
import inspect
import os
from collections.abc import Callable, Iterator, Mapping, Sized
from typing import Any, TypeVar, cast

from knightgraph import _core
from knightgraph._subject import handle_of

Command = TypeVar("Command", bound=Callable[..., Any])

_SHARED_NAMES = {"attribute": "attributes", "name": "attributes", "path": "no_path"}


def _is_given(value: object, default: object) -> bool:
    if isinstance(default, bool) and not isinstance(value, str | os.PathLike):
        return value is not None and bool(value) != default
    if isinstance(value, str | int | float):
        return value != default and value is not False
    return value is not None and not (isinstance(value, Sized) and len(value) == 0)


def _texts(name: str, value: object) -> list[str]:
    """What the rules read of a value: paths and words."""
    if isinstance(value, os.PathLike):
        return [os.fsdecode(value)]
    if isinstance(value, str):
        if name == "highlight":  # Here it names squares, and no file.
            return []
        return value.replace(",", " ").split() if name == "attributes" else [value]
    if name == "attributes" and isinstance(value, list | tuple | set):
        return [item for item in value if isinstance(item, str)]
    return []


def check(command: str, subject: str, defaults: Mapping[str, object], **keywords: object) -> None:
    """Raises `InputError` for keywords that do not go together, and warns of needless ones.

    `subject` is "sizes", "infinite", "mask" or "graph_file".
    """
    given = {
        _SHARED_NAMES.get(name, name): _texts(name, value)
        for name, value in keywords.items()
        if _is_given(value, defaults.get(name))
    }
    _core.check_request(command, subject, given)


def defaults_of(function: Callable[..., Any]) -> dict[str, object]:
    return {name: each.default for name, each in inspect.signature(function).parameters.items()}


def checked(command: Command) -> Command:
    """Makes a command `check` its arguments first."""
    defaults = defaults_of(command)
    names = list(defaults)[1:]

    @functools.wraps(command)
    def run(self: Any, *arguments: Any, **keywords: Any) -> Any:
        subject = "infinite" if isinstance(handle_of(self), _core.InfiniteBoard) else "sizes"
        given = dict(zip(names, arguments, strict=False)) | keywords
        if not isinstance(given.get("attribute", ""), str):
            del given["attribute"]  # These are values, not names.
        known = {name: value for name, value in given.items() if name in defaults}
        if isinstance(known.get("attributes"), Iterator):
            known.pop("source", None)  # Looking for "distance" would use the names up.
        if command.__name__ == "distance" and given.get("target") is None:
            known["target"] = self._goal
        check(command.__name__, subject, defaults, board=self._path, **known)
        return command(self, *arguments, **keywords)

    return cast("Command", run)
