"""Telling a model the shape of its answer, and reading the answer out of what it wrote."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

A = TypeVar("A", bound=BaseModel)
T = TypeVar("T")

_THINKING = re.compile(r"\s*<think(?:ing)?>")
_OBJECT_START = re.compile(r'\{\s*["}]')
_MOST_REASONS = 40


class Refused(Exception):
    """An answer that goes back to the model. The reasons enter requests, so their wording must stay still."""

    def __init__(self, *reasons: str, partial: bool = False) -> None:
        """`partial` says that the rest of the answer was kept. The retry shows only the reasons."""
        self.partial = partial
        self.reasons = list(dict.fromkeys(reasons))[:_MOST_REASONS]
        super().__init__(" ".join(self.reasons))


@cache
def outline(answer: type[BaseModel]) -> str:
    """The answer's shape as a JSON skeleton, which is shorter and easier to follow than its schema."""
    schema = answer.model_json_schema()

    def sketch(node: Mapping[str, Any], hint: str) -> Any:
        hint = node.get("description", hint)
        if "$ref" in node:
            return sketch(schema["$defs"][node["$ref"].rsplit("/", 1)[1]], hint)
        if "properties" in node:
            return {name: sketch(child, "") for name, child in node["properties"].items()}
        if "items" in node:
            return [sketch(node["items"], hint)]
        kind = " | ".join(node["enum"]) if "enum" in node else node["type"].replace("string", "")
        return f"<{': '.join(filter(None, (kind, hint)))}>"

    return json.dumps(sketch(schema, ""), indent=1, ensure_ascii=False)


def without_thinking(text: str) -> str:
    """Some models write only the closing tag."""
    ends = ends_outside_json(text, "</think(?:ing)?>")
    return text[max(ends, default=len(text) if _THINKING.match(text) else 0) :].strip()


def ends_outside_json(text: str, marker: str) -> Iterator[int]:
    """Where each match of `marker` ends. One inside a JSON object is a quote of audited code."""
    decoder, pattern = json.JSONDecoder(strict=False), re.compile(rf'\{{\s*"|({marker})', re.MULTILINE)
    position = 0
    while found := pattern.search(text, position):
        position = found.end()
        if found[1]:
            yield position
        else:
            with suppress(ValueError, RecursionError):
                position = decoder.raw_decode(text, found.start())[1]


def well_formed(value: T) -> T:
    """A JSON value without halves of surrogate pairs, which no file or request can hold."""
    text = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    mended: T = json.loads(text)
    return mended


def parse_answer(text: str, answer: type[A], base: BaseModel | None = None) -> A:
    """The JSON object in `text`, laid over `base` if the task was to change some of its keys."""
    fields = well_formed(_json_object(text, answer))
    try:
        parsed = answer.model_validate({**(base.model_dump() if base else {}), **fields})
    except ValidationError as error:
        raise Refused(*map(_explain, error.errors())) from None
    if copied := list(_copied_hints(parsed)):
        raise Refused(*(f"copied-hint: {field} repeats its hint. Write your own text." for field in copied))
    return parsed


def _copied_hints(value: object, hint: str = "", path: str = "") -> Iterator[str]:
    """The fields that hold the outline's hint in place of an answer, as a weak model leaves them."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            yield from _copied_hints(getattr(value, name), field.description or "", f"{path}.{name}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _copied_hints(item, hint, f"{path}.{index}")
    elif isinstance(value, str) and _bare(value) in {_bare(hint), _bare(hint.partition(": ")[2])} - {""}:
        yield path.removeprefix(".")


def _bare(text: str) -> str:
    return text.strip("<>. \n").casefold()


def _json_object(text: str, answer: type[BaseModel]) -> dict[str, Any]:
    """The last top-level object with an expected key. Prose and fences around it are passed over."""
    decoder = json.JSONDecoder(strict=False)
    required = {name for name, field in answer.model_fields.items() if field.is_required()}
    found: dict[str, Any] | None = None
    broken = False
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            broken = True
            position = max(getattr(error, "pos", len(text)), start.end())
            continue
        if broken:
            # This may be a nested part of the broken answer, unless it is whole and ends the text.
            fits = required <= value.keys() and not text[position:].strip("` \n")
        else:
            fits = bool(value.keys() & answer.model_fields.keys()) or value == {} == (found or {})
        found = value if fits else found
    if found or (found == {} and not broken):
        return found
    if broken:
        raise Refused("malformed-answer: the JSON is invalid or unfinished. Check its quotes and escapes.")
    raise Refused("malformed-answer: there is no JSON object of the shape asked for.")


def _explain(error: Mapping[str, Any]) -> str:
    """Our own words, since pydantic's may change with its version."""
    limits = error.get("ctx", {})
    allowed = "must be " + " or ".join(re.findall("'[^']*'", limits.get("expected", "")))
    hints = {
        "missing": "is missing",
        "enum": allowed,
        "literal_error": allowed,
        "string_pattern_mismatch": "must be one to three lower-case words joined by hyphens",
        "string_too_short": "is empty",
        "too_short": "is empty",
        "too_long": f"may have at most {limits.get('max_length')} items",
    }
    field = ".".join(map(str, error["loc"]))
    return f"invalid-field: {field} {hints.get(error['type'], 'has the wrong type')}."
