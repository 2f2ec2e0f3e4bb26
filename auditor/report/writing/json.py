"""A report as JSON."""

import json
import re
from pathlib import Path

from auditor.records.document import Document, Place
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.records.stored import parse_json
from auditor.report.formatting import without_stale_formatting

_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<key>\s*+:)?|[\[\]{},]|[^\s\[\]{},"]+')
_OTHER_FILES = (
    ({"subsystems"}, "a plan, which `auditor audit --plan` reads"),
    ({"areas", "spans"}, "a plan, which `auditor audit --plan` reads"),
    ({"usage", "seconds"}, "the account of a run, with its calls and cost"),
    ({"answerer"}, "the manifest of a recording, whose folder `--replay` reads"),
    ({"decisions"}, "a review's decisions, which `auditor review --decisions` reads"),
    ({"probes"}, "the index of saved probes"),
    ({"leads"}, "the list of leads that became no finding"),
    ({"runs", "driver"}, "a SARIF log"),
)


def write_json(report: Report) -> str:
    fields = without_stale_formatting(report).model_dump(mode="json")
    return json.dumps(fields, indent=2, ensure_ascii=False) + "\n"


def read_json(text: str, path: Path) -> Document:
    try:
        report = parse_json(text, path, Report, "report")
    except InputError:
        _refuse_other_file(text, path)
        raise
    if not report.model_fields_set:
        raise InputError(
            f"{path} is not an epistemic report: it has no fields. Check that this is the right file."
        )
    return Document(report, _lines(text))


def _refuse_other_file(text: str, path: Path) -> None:
    """The files that lie beside a report are easily named in its place."""
    keys = set(re.findall(r'"(\w+)"\s*:', text))
    kind = next((kind for marks, kind in _OTHER_FILES if keys >= marks), None)
    if kind and keys.isdisjoint(("ledger", "conclusion")):
        message = (
            f"{path} is not an epistemic report: it is {kind}. Name the audit's report.md or report.json."
        )
        raise InputError(message) from None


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
