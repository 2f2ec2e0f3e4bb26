"""The YAML block that opens the Markdown form."""

import re
from contextlib import suppress
from typing import Any

import yaml
from pydantic import JsonValue, ValidationError

from auditor.records.report import FORMAT_VERSION, Report
from auditor.records.source import SourceIdentity
from auditor.records.text import one_line
from auditor.records.vocabulary import REPORT_TYPE
from auditor.report.escape import trapped_positions
from auditor.report.reading.state import Reading

_FIELDS = {"description": "description", "run-id": "run_id", "reviewed-boundary": "boundary"}
_VERSION = "format-version"
_KEY = re.compile(r"[\"']?([\w-]+)[\"']?:(?:\s|$)")
_DEEPEST = 20
_LONGEST = 100_000  # characters; YAML is slow to parse


class NewerFormat(Exception):
    """The report was written by a later version of the auditor."""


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


def take_front_matter(lines: list[str], reading: Reading) -> tuple[dict[str, Any], list[str]]:
    """The report's fields from its front matter, and the lines with that block blanked."""
    span = _span(lines)
    if not span:
        reading.flaw("front-matter", "The report has no front matter between two `---` lines.", 1)
        return {}, lines
    start, end = span
    keys = {match[1]: index + 1 for index in range(start, end) if (match := _KEY.match(lines[index]))}
    values = _parse(lines[start + 1 : end], start + 1, reading)
    version = str(values.pop(_VERSION, 1))
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        message = f"`{_VERSION}` must be {FORMAT_VERSION}, not {version}."
        reading.flaw("front-matter", message, keys.get(_VERSION))
    elif int(version) > FORMAT_VERSION:
        raise NewerFormat(f"it has format version {version}, newer than this auditor's {FORMAT_VERSION}")
    if (stated := values.pop("type", "missing")) != REPORT_TYPE:
        reading.flaw(
            "front-matter", f"`type` must be {REPORT_TYPE}, but is {stated}.", keys.get("type", start + 1)
        )
    fields: dict[str, Any] = {"front_matter": values}
    for key, field in _FIELDS.items():
        reading.lines[field,] = keys.get(key, start + 1)
        if not isinstance(values.get(key), str):
            reading.flaw("front-matter", f"The front matter needs `{key}`, as text.", reading.lines[field,])
        value = values.pop(key, "")
        fields[field] = value if isinstance(value, str) else _yaml(value)
    with suppress(KeyError, ValidationError):  # another tool's `source` stays an unknown key
        fields["source"] = SourceIdentity.model_validate(values["source"])
        del values["source"]
    return fields, [*lines[:start], *[""] * (end + 1 - start), *lines[end + 1 :]]


def _span(lines: list[str]) -> tuple[int, int] | None:
    """The two `---` lines, which may come after a title but before any section."""
    start = None
    for index, line in enumerate(lines):
        if line.startswith("## "):
            break
        if line.rstrip() in ("---", "..."):
            if start is not None and any(map(_KEY.match, lines[start:index])):
                return start, index
            start = index
    return None


def _parse(lines: list[str], first_line: int, reading: Reading) -> dict[str, Any]:
    text = "\n".join(lines)
    try:
        if len(text) > _LONGEST:
            raise yaml.YAMLError(f"it is longer than {_LONGEST} characters")
        # Every value stays text, since a commit may look like a number.
        values = yaml.load(text, _Loader)
        if isinstance(values, dict):
            return values
        problem = "it is no list of keys"
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
    reading.flaw("front-matter", f"The front matter is not valid YAML: {problem}.", first_line)
    pairs = (line.partition(":") for line in lines if line.strip())
    return {one_line(key): one_line(value).strip("\"'") for key, _, value in pairs}


class _Loader(yaml.BaseLoader):
    """Refuses what would lose a value or grow without bound."""

    def fetch_alias(self) -> None:
        raise yaml.YAMLError("it uses an alias")

    def fetch_more_tokens(self) -> None:
        if self.flow_level + len(self.indents) > _DEEPEST:
            raise yaml.YAMLError("it is nested too deeply")
        super().fetch_more_tokens()

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.YAMLError("it gives a key twice")
        return mapping
