"""A report as JSON."""

import json
import re
from pathlib import Path

from auditor.records.document import Document, Place
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.records.stored import parse_json

_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<key>\s*+:)?|[\[\]{},]|[^\s\[\]{},"]+')


def write_json(report: Report) -> str:
    return json.dumps(report.model_dump(mode="json"), indent=2, ensure_ascii=False) + "\n"


def read_json(text: str, path: Path) -> Document:
    report = parse_json(text, path, Report, "report")
    if not report.model_fields_set:
        raise InputError(
            f"{path} is not an epistemic report: it has no fields. Check that this is the right file."
        )
    return Document(report, _lines(text))


def _lines(text: str) -> dict[Place, int]:
    """The line of each value in valid JSON."""
    lines: dict[Place, int] = {}
    place: list[str | int] = []
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token["key"]:
            place[-1] = json.loads(token["string"])
        elif token[0] in "]}":
            place.pop()
        elif token[0] == ",":
            if isinstance(place[-1], int):
                place[-1] += 1
        else:
            lines[tuple(place)] = line
            if token[0] in "[{":
                place.append(0 if token[0] == "[" else "")
    return lines
