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
# In a SARIF message, braces are placeholders and brackets are links.
_LITERAL = str.maketrans({"{": "{{", "}": "}}", "[": r"\[", "]": r"\]", "\\": r"\\"})


def write_sarif(annotations: Sequence[Annotation]) -> str:
    remedies = {each.rule: each.remedy for each in annotations}
    rules = [_rule(name, remedy) for name, remedy in remedies.items()]
    run = {
        "tool": {"driver": {"name": _TOOL, "version": version(_TOOL), "rules": rules}},
        "results": [_result(each, list(remedies).index(each.rule)) for each in annotations],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(name: str, remedy: str) -> dict[str, Any]:
    return {
        "id": name,
        "shortDescription": _text(name.replace("-", " ").capitalize()),
        "help": _text(remedy),
    }


def _result(annotation: Annotation, rule_index: int) -> dict[str, Any]:
    location = _location(annotation.location)
    if annotation.record:
        location["logicalLocations"] = [{"name": annotation.record}]
    return {
        "ruleId": annotation.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[annotation.level],
        "message": _text(annotation.message),
        "locations": [location],
        "relatedLocations": [_location(each) for each in annotation.related],
    }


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
