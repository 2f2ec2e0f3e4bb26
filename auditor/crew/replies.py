"""Telling a model the shape of its answer, and reading the answer out of what it wrote."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

A = TypeVar("A", bound=BaseModel)

_THINKING = re.compile(r"\A\s*<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)", re.DOTALL)
_OBJECT_START = re.compile(r'\{\s*["}]')
_MOST_REASONS = 8


class Refused(Exception):
    """An answer that goes back to the model. The reasons enter requests, so their wording must stay still."""

    def __init__(self, *reasons: str) -> None:
        self.reasons = list(dict.fromkeys(reasons))[:_MOST_REASONS]
        super().__init__(" ".join(self.reasons))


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
    return _THINKING.sub("", text).strip()


def parse_answer(text: str, answer: type[A], base: BaseModel | None = None) -> A:
    """The JSON object in `text`, laid over `base` if the task was to change some of its keys."""
    fields = _json_object(text, set(answer.model_fields))
    try:
        return answer.model_validate({**(base.model_dump() if base else {}), **fields})
    except ValidationError as error:
        raise Refused(*map(_explain, error.errors())) from None


def _json_object(text: str, keys: set[str]) -> dict[str, Any]:
    """The last top-level object with an expected key. Prose and fences around it are passed over."""
    decoder = json.JSONDecoder(strict=False)
    found: list[dict[str, Any]] = []
    broken = False
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
            found.append(value)
        except (ValueError, RecursionError) as error:
            broken = True
            position = max(getattr(error, "pos", len(text)), start.end())
    # After a syntax error, what still parses may be a nested part of the broken answer.
    fitting = [value for value in found if keys & set(value) and (not broken or set(value) >= keys)]
    if fitting:
        return fitting[-1]
    if broken:
        raise Refused("malformed-answer: the JSON is invalid or unfinished. Check its quotes and escapes.")
    if found == [{}]:
        return {}
    raise Refused("malformed-answer: there is no JSON object of the shape asked for.")


def _explain(error: Mapping[str, Any]) -> str:
    """Our own words, since pydantic's may change with its version."""
    limits = error.get("ctx", {})
    hints = {
        "missing": "is missing",
        "enum": f"must be {limits.get('expected')}",
        "literal_error": f"must be {limits.get('expected')}",
        "string_pattern_mismatch": "must be one to three lower-case words joined by hyphens",
        "string_too_short": "is empty",
        "too_short": "is empty",
        "too_long": f"may have at most {limits.get('max_length')} items",
    }
    field = ".".join(map(str, error["loc"]))
    return f"invalid-field: {field} {hints.get(error['type'], 'has the wrong type')}."
