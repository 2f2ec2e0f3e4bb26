"""An answer's schema, tightened for a server that holds the model to it.

A small model runs on without end and cannot copy a line, so lengths get bounds, and whatever must come
from the evidence becomes a choice. The checker judges the answer all the same.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from auditor.check.proposal import check_anchor
from auditor.crew.answers import Quote
from auditor.crew.evidence import Evidence
from auditor.crew.fragments import anchor
from auditor.records.vocabulary import NAME_PATTERN, RecordKind, record_id
from auditor.source.snapshot import Snapshot

Schema = dict[str, Any]

# With these, the longest answer fits the output limit, even from a model that fills every field.
_PHRASE_LENGTH, _TEXT_LENGTH = 120, 300
_ITEM_LENGTHS = {"summary": 900, "paragraphs": 900}
_MOST_ITEMS = {"notes": 12, "anchors": 4, "summary": 1, "objects": 1, "rows": 3, "objections": 3}
_USUAL_ITEMS = 6
_QUOTE_LENGTHS = range(12, 400)
# Every name that this allows also matches the answers' own pattern.
_NAME = "^[a-z]{2,14}(-[a-z]{2,14}){0,2}$"
_ID = re.compile(record_id(RecordKind.ROUTE, NAME_PATTERN))


def constrained_schema(
    answer: type[BaseModel], variables: Mapping[str, Any], snapshot: Snapshot, *, changes_only: bool
) -> Schema:
    schema = answer.model_json_schema()
    parts = {**schema.get("$defs", {}), answer.__name__: schema}
    for part in parts.values():
        if "properties" in part:
            part.update(required=list(part["properties"]), additionalProperties=False)
            for name, node in part["properties"].items():
                _bound(name, node)
    if changes_only:
        schema["required"] = []

    evidence = variables.get("evidence", Evidence())
    quotes = _quotes(evidence, snapshot) if "Quote" in parts else []
    if quotes:
        schema["$defs"]["Quote"] = {"anyOf": quotes}
    fields = schema["properties"]
    if "anchors" in fields:
        fields["anchors"]["minItems"] = 1
    if "FactAccount" in parts:
        _account_for_each(fields["facts"], parts["FactAccount"], len(evidence.facts))
    if "RouteChoice" in parts:
        fields["routes"].update(minItems=1, maxItems=min(variables["max_routes"], len(variables["entries"])))
        parts["RouteChoice"]["properties"]["entries"]["items"] = _number(variables["entries"])
        if variables["passages"]:
            parts["ClaimChoice"]["properties"]["passage"] = _number(variables["passages"])
        else:
            fields["claims"] = {"const": []}
    if answer.__name__ == "ClaimDraft" and (ids := _record_ids(evidence)):
        fields["routes"]["items"] = {"enum": ids}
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


def _quotes(evidence: Evidence, snapshot: Snapshot) -> list[Schema]:
    """For each file shown, those of its lines that the checker would take as an anchor."""
    lines: dict[str, dict[str, None]] = {}
    for passage in evidence.passages:
        for line in map(str.strip, passage.text.split("\n")):
            quote = Quote(path=passage.span.path, quote=line)
            if len(line) in _QUOTE_LENGTHS and not check_anchor(anchor(quote, evidence, snapshot), snapshot):
                lines.setdefault(quote.path, {})[line] = None
    return [_object(path={"const": path}, quote={"enum": list(own)}) for path, own in lines.items()]


def _account_for_each(facts: Schema, account: Schema, count: int) -> None:
    status = account["properties"]["status"]
    each = [_object(fact={"const": number}, status=status) for number in range(1, count + 1)]
    facts.clear()
    facts.update({"type": "array", "prefixItems": each} if each else {"const": []})


def _record_ids(evidence: Evidence) -> list[str]:
    return list(dict.fromkeys(match[0] for record in evidence.records if (match := _ID.search(record))))


def _number(listed: Sequence[str]) -> Schema:
    return {"type": "integer", "minimum": 1, "maximum": len(listed)}


def _object(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
