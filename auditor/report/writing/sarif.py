"""Annotations as a SARIF 2.1.0 log, for code scanning."""

import json
import os
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from auditor.report.writing.annotations import Annotation, FileLines

_TOOL = "epistemic-auditor"
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"error": "error", "warning": "warning", "notice": "note"}
_LONGEST_DESCRIPTION = 1000  # characters; code scanning takes 1,024
# In a SARIF message, braces are placeholders and brackets are links.
_LITERAL = str.maketrans({"{": "{{", "}": "}}", "[": r"\[", "]": r"\]", "\\": r"\\"})


def write_sarif(annotations: Sequence[Annotation], caveats: Sequence[str] = ()) -> str:
    """`caveats` say why the results may be fewer than the faults."""
    rules = {each.rule: _rule(each) for each in annotations}
    run: dict[str, Any] = {
        "tool": {"driver": {"name": _TOOL, "version": version(_TOOL), "rules": list(rules.values())}},
        "results": [_result(each, list(rules).index(each.rule)) for each in annotations],
    }
    if caveats:
        notes = [{"level": "warning", "message": _text(caveat)} for caveat in caveats]
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": notes}]
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(annotation: Annotation) -> dict[str, Any]:
    title = annotation.title or annotation.rule.replace("-", " ").capitalize()
    description = annotation.description or f"{title}. {annotation.remedy}"
    return {
        "id": annotation.rule,
        "shortDescription": _text(title[:_LONGEST_DESCRIPTION]),
        "fullDescription": _text(description[:_LONGEST_DESCRIPTION]),
        "help": _text(annotation.remedy or title),
    }


def _result(annotation: Annotation, rule_index: int) -> dict[str, Any]:
    location = _location(annotation.location)
    if annotation.record:
        location["logicalLocations"] = [{"name": annotation.record}]
    result = {
        "ruleId": annotation.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[annotation.level],
        "message": _text(annotation.message),
        "locations": [location],
        "relatedLocations": [_location(each) for each in annotation.related],
    }
    if annotation.fingerprint:
        result["partialFingerprints"] = {"finding/v1": annotation.fingerprint}
    if annotation.properties:
        result["properties"] = dict(annotation.properties)
    return result


def _location(location: FileLines) -> dict[str, Any]:
    path, (first, last) = location.path, location.lines
    if path.is_absolute():
        artifact = {"uri": path.as_uri()}
    else:
        artifact = {"uri": quote(os.fsencode(path.as_posix())), "uriBaseId": "%SRCROOT%"}
    region = {"startLine": first, "endLine": last}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _text(text: str) -> dict[str, str]:
    return {"text": text.encode(errors="backslashreplace").decode().translate(_LITERAL)}
