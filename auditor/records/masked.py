"""Masking the secrets that a report holds, as one may that was written by hand or before they were masked."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel

from auditor.records.report import Anchor, Observation
from auditor.records.secrets import MASK, find_secrets, mask

T = TypeVar("T")

_APART = "\n;end;\n"  # so that the last word of one text is not taken for the name of the next


def anchors_in(value: object) -> list[Anchor]:
    return [part for part in _parts(value) if isinstance(part, Anchor)]


def secrets_in(value: object) -> set[str]:
    """The secrets in the quotes and the prose of a report, or of any value that holds one."""
    prose = _APART.join(part for part in _parts(value) if isinstance(part, str))
    quoted = (each for anchor in anchors_in(value) for each in _values(anchor.quote, anchor.path))
    return {*quoted, *_values(prose, "")}


def without(secrets: set[str], value: T) -> T:
    """A copy with those secrets masked, and with what the rules find in its quotes."""
    if not secrets:
        return value
    # A password that is also a word, such as "postgres", can be told only by its place in a quote.
    ordered = sorted(filter(_is_distinctive, secrets), key=lambda secret: (-len(secret), secret))

    def masked(text: str) -> str:
        for secret in ordered:
            text = text.replace(secret, MASK)
        return text

    copy: T = _rewritten(value, masked)
    return copy


def _values(text: str, path: str) -> list[str]:
    return [text[start:end] for start, end in find_secrets(text, path)]


def _is_distinctive(secret: str) -> bool:
    return len(secret) >= 16 or (len(secret) >= 7 and not re.fullmatch(r"[A-Za-z_.-]+|\d+", secret))


def _fields(value: object) -> dict[str, Any]:
    if isinstance(value, BaseModel) or dataclasses.is_dataclass(value):
        return vars(value)
    return {}


def _parts(value: object) -> Iterator[object]:
    """A probe's own keys are made up, and its code must stay as it ran."""
    yield value
    if isinstance(value, Observation):
        inner: Iterable[object] = [value.anchor]
    elif isinstance(value, list | tuple):
        inner = value
    else:
        inner = (value if isinstance(value, dict) else _fields(value)).values()
    for each in inner:
        yield from _parts(each)


def _rewritten(value: Any, change: Callable[[str], str]) -> Any:
    if type(value) is str:
        return change(value)
    if isinstance(value, Anchor):
        value = value.model_copy(update={"quote": mask(value.quote, value.path)})
    if isinstance(value, list):
        return [_rewritten(each, change) for each in value]
    if isinstance(value, dict):
        return {key: _rewritten(each, change) for key, each in value.items()}
    fields = ((name, old, _rewritten(old, change)) for name, old in _fields(value).items())
    changes = {name: new for name, old, new in fields if new != old}
    if not changes:
        return value
    return (
        value.model_copy(update=changes)
        if isinstance(value, BaseModel)
        else dataclasses.replace(value, **changes)
    )
