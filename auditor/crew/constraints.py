"""An answer's schema, tightened for a server that holds the model to it.

A small model runs on without end and cannot copy a line, so lengths get bounds, and whatever must come
from the evidence becomes a choice. The checker judges the answer all the same.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from auditor.check.proposal import check_anchor
from auditor.crew.anchors import anchor
from auditor.crew.answers import Quote
from auditor.crew.evidence import Passage
from auditor.source.snapshot import Snapshot

Schema = dict[str, Any]

# With these, the longest answer fits the output limit, even from a model that fills every field.
_PHRASE_LENGTH, _TEXT_LENGTH = 120, 200
_ITEM_LENGTHS = {"summary": 700, "paragraphs": 700}
_MOST_ITEMS = {"leads": 12, "anchors": 3, "rows": 3, "objections": 3}
_USUAL_ITEMS = 6
_QUOTE_LENGTHS = range(12, 400)
# Every name that this allows also matches the answers' own pattern.
_NAME = "^[a-z]{2,14}(-[a-z]{2,14}){0,2}$"


def constrained_schema(answer: type[BaseModel], variables: Mapping[str, Any], snapshot: Snapshot) -> Schema:
    schema = answer.model_json_schema()
    parts = {**schema.get("$defs", {}), answer.__name__: schema}
    keys = list(variables.get("keys", ()))
    for part in parts.values():
        if "properties" in part:
            part.update(required=list(part["properties"]), additionalProperties=False)
            for name, node in part["properties"].items():
                _bound(name, node)
            if keys and "item" in part["properties"]:
                part["properties"]["item"] = {"enum": keys}
            if "anchors" in part["properties"]:
                part["properties"]["anchors"]["minItems"] = 1
    for node in schema["properties"].values() if keys else ():
        node["maxItems"] = len(keys)
    shown = [each for name in ("area", "evidence") if name in variables for each in variables[name].passages]
    if "Quote" in parts and (quotes := _quotes(shown, snapshot)):
        schema["$defs"]["Quote"] = {"anyOf": quotes}
    for name, most in variables.get("numbers", {}).items():
        _limit_numbers(parts, name, most)
    return schema


def _bound(name: str, node: Schema) -> None:
    if node.get("type") == "array":
        node["maxItems"] = _MOST_ITEMS.get(name, node.get("maxItems", _USUAL_ITEMS))
        _bound(name, node["items"])
    elif "pattern" in node:
        node["pattern"] = _NAME
    elif node.get("type") == "string" and "enum" not in node:
        phrase = node.get("description", "").startswith("a phrase")
        node["maxLength"] = _ITEM_LENGTHS.get(name, _PHRASE_LENGTH if phrase else _TEXT_LENGTH)


def _limit_numbers(parts: Mapping[str, Schema], name: str, most: int) -> None:
    """Hold the integers in the fields of that name to those that a request lists."""
    for part in parts.values():
        node = part.get("properties", {}).get(name, {})
        while "items" in node:
            node = node["items"]
        if node.get("type") == "integer":
            node.update(minimum=1, maximum=max(1, most))


def _quotes(passages: Sequence[Passage], snapshot: Snapshot) -> list[Schema]:
    """For each file shown, those of its lines that the checker would take as an anchor."""
    spans = [passage.span for passage in passages]
    lines: dict[str, dict[str, None]] = {}
    for passage in passages:
        for line in map(str.strip, passage.text.split("\n")):
            quote = Quote(path=passage.span.path, quote=line)
            if len(line) in _QUOTE_LENGTHS and not check_anchor(anchor(quote, snapshot, spans), snapshot):
                lines.setdefault(quote.path, {})[line] = None
    return [_object(path={"const": path}, quote={"enum": list(own)}) for path, own in lines.items()]


def _object(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
