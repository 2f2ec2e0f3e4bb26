"""Another value of the same shape, so that only a probe that looks at the content can tell the two apart."""

import copy
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any

_OTHER = "altered"
_DEPTH, _MOST_ITEMS = 4, 50


def altered(value: Any, depth: int = _DEPTH) -> Any:
    """With other content in every part. A mapping keeps its keys, and an object its class."""
    if isinstance(value, Enum):
        return next((each for each in type(value) if each is not value), value)
    if isinstance(value, bool | int | float):
        return type(value)(not value)
    if value is None or isinstance(value, str | bytes):
        return _OTHER.encode() if isinstance(value, bytes) else _OTHER
    if not depth:
        return value
    if isinstance(value, list | tuple | set | frozenset):
        return _like(value, [altered(each, depth - 1) for each in value] or [_OTHER])
    if isinstance(value, dict):
        return _with(value, {key: altered(each, depth - 1) for key, each in value.items()} or {_OTHER: 1})
    return _with(value, {name: altered(each, depth - 1) for name, each in _fields(value).items()})


def resized(value: Any) -> Any:
    """A greater number, a longer text, or a shorter list."""
    if isinstance(value, list | set | frozenset):
        return _like(value, list(value)[1:])
    if type(value) in (int, float):
        return 2 * abs(value) + 1
    return value + _OTHER if type(value) is str else value


def completed(value: Any, scope: Mapping[str, Any], names: Collection[str]) -> Any:
    """With those of the named fields that the function has at hand and leaves out."""
    at_hand = {name: held for name, held in _reachable(scope, _DEPTH) if name in names}
    if isinstance(value, dict):
        return _with(value, {name: held for name, held in at_hand.items() if value.get(name) is None})
    if isinstance(value, list | tuple | set | frozenset):
        if all(isinstance(each, str) for each in value):
            return _like(value, [*value, *(name for name in at_hand if name not in value)])
        return _like(value, [completed(each, scope, names) for each in value])
    return _with(value, at_hand) if _fields(value) else value


def _reachable(value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list | tuple):
        items: Any = enumerate(value)
    else:
        items = (value if isinstance(value, Mapping) else _fields(value)).items()
    for name, held in islice(items, _MOST_ITEMS):
        if depth:
            yield from _reachable(held, depth - 1)
        if isinstance(name, str) and held is not None:
            yield name, held


def _fields(value: Any) -> dict[str, Any]:
    if callable(value) or isinstance(value, ModuleType):
        return {}
    names = (*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ()))
    return {name: getattr(value, name, None) for name in names if not name.startswith("_")}


def _like(value: Any, items: list[Any]) -> Any:
    return getattr(value, "_make", type(value))(items)  # a named tuple is made in its own way


def _with(value: Any, changes: Mapping[Any, Any]) -> Any:
    if not changes:
        return value
    with suppress(Exception):  # what cannot be copied stays as it is
        twin = copy.copy(value)
        for name, held in changes.items():
            if isinstance(twin, dict):
                twin[name] = held
            else:
                object.__setattr__(twin, name, held)
        return twin
    return value
