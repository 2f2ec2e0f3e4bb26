"""The YAML block that opens the Markdown form."""

import re

from pydantic import JsonValue

from auditor.records.report import Report
from auditor.records.vocabulary import REPORT_TYPE
from auditor.report.escape import trapped_positions

_FIELDS = {"description": "description", "run-id": "run_id", "reviewed-boundary": "boundary"}
_VERSION = "format-version"


def write_front_matter(report: Report) -> str:
    lines = [
        f"type: {REPORT_TYPE}",
        f"description: {_quoted(report.description)}",
        f"run-id: {_yaml(report.run_id)}",
        f"reviewed-boundary: {_quoted(report.boundary)}",
        f"{_VERSION}: {report.format_version}",
    ]
    if report.source:
        lines += ["source:", *(f"  {key}: {_quoted(value)}" for key, value in report.source)]
    own = {"type", _VERSION, *_FIELDS, *(["source"] if report.source else [])}
    lines += [f"{_yaml(key)}: {_yaml(value)}" for key, value in report.front_matter.items() if key not in own]
    return "\n".join(["---", *lines, "---"])


def _yaml(value: JsonValue) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_yaml, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_yaml(key)}: {_yaml(item)}" for key, item in value.items()) + "}"
    text = str(value)
    return (
        text if re.fullmatch(r"\w[\w./-]*", text, re.ASCII) and not trapped_positions(text) else _quoted(text)
    )


def _quoted(text: str) -> str:
    # A viewer that knows no front matter shows it as Markdown, so HTML and links are spelled out too.
    trapped = trapped_positions(text, [re.compile(r"<(?=\S)|\]\(")])

    def spell(index: int, character: str) -> str:
        if index in trapped or not character.isprintable():
            return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"
        return "\\" + character if character in '"\\' else character

    return '"' + "".join(spell(index, character) for index, character in enumerate(text)) + '"'
