"""Findings and drift as notes on the lines of a repository, and those notes as GitHub's workflow commands."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from auditor.records.base import Lines
from auditor.records.check import CheckResult, Finding
from auditor.records.drift import Drift, DriftResult, RecordDrift

Level = Literal["error", "warning", "notice"]

_SHOWN_CHARACTERS, _SHOWN_CHANGES = 600, 5
_RULING = "Refresh the report, or pass --accept with the record's ID if it still holds."
_DRIFT_REMEDIES = {
    Drift.MOVED: "Refresh the report to update its paths.",
    Drift.UNRESOLVED: "Check the report against the release that it describes.",
    Drift.INDIRECT: _RULING,
    Drift.CHANGED: _RULING,
    Drift.GONE: "Refresh the report, or pass --accept with the lines that replace each lost quote.",
}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


@dataclass(frozen=True)
class Location:
    path: Path  # from the repository's root, or absolute for a file outside it
    lines: Lines


@dataclass(frozen=True)
class Annotation:
    rule: str
    level: Level
    record: str | None
    message: str
    remedy: str
    location: Location
    related: Sequence[Location] = ()


def check_annotations(result: CheckResult, report: Path, *, strict: bool = False) -> list[Annotation]:
    """One for each finding, on its line of the report. An error is what fails the check."""
    return [
        Annotation(
            rule=finding.rule,
            level="error" if strict or finding.severity == "error" else "warning",
            record=finding.record,
            message=_finding_message(finding),
            remedy=finding.remedy,
            location=_in_report(report, finding.line),
        )
        for finding in result.findings
    ]


def drift_annotations(result: DriftResult, report: Path, to: str, fail_on: Drift | None) -> list[Annotation]:
    """One for each drifted record, the worst first. An error is what fails at `fail_on`.

    It stands on the changed code if `to` is a folder of the report's repository, since a pull request
    shows only the files that it touches. Otherwise it stands on the record.
    """
    failing = result.failing(fail_on) if fail_on else []
    root, folder = _repository(report), Path(os.path.expanduser(to)).resolve()  # noqa: PTH111 (never raises)
    at_hand = os.path.isdir(folder)  # noqa: PTH112
    code = folder.relative_to(root) if at_hand and _holds(root, folder) else None
    annotations = []
    for record in sorted(result.records, key=lambda record: -record.drift.rank):
        if record.drift is Drift.UNCHANGED or record.accepted:
            continue
        spans = [quote.successor for quote in record.quotes if not quote.new]
        spans += [change.new for change in record.changes]
        places = [Location(code / span.path, span.lines) for span in spans if span and code]
        first, *others = dict.fromkeys([*places, own := _in_report(report, record.line)])
        annotations.append(
            Annotation(
                rule=f"drift-{record.drift}",
                level="error" if record in failing else "warning" if record.open else "notice",
                record=record.id,
                message=_drift_message(record, own),
                remedy=_DRIFT_REMEDIES[record.drift],
                location=first,
                related=others,
            )
        )
    return annotations


def write_annotations(annotations: Sequence[Annotation], log: str) -> str:
    """`log`, with the runner told to read no command in it, and then a command for each annotation."""
    # No text can hold its own digest, so nothing in the log can end the pause.
    token = hashlib.sha256(log.encode(errors="replace")).hexdigest()
    return "\n".join([f"::stop-commands::{token}", log, f"::{token}::", *map(_command, annotations)])


def _command(annotation: Annotation) -> str:
    first, last = annotation.location.lines
    properties = {
        "file": annotation.location.path.as_posix(),
        "line": str(first),
        "endLine": str(last),
        "title": " in ".join(filter(None, (annotation.rule, annotation.record))),
    }
    listed = ",".join(f"{name}={value.translate(_IN_PROPERTY)}" for name, value in properties.items())
    message = f"{annotation.message}\n{annotation.remedy}".translate(_IN_MESSAGE)
    return f"::{annotation.level} {listed}::{message}"


def _finding_message(finding: Finding) -> str:
    lines = [finding.message]
    if finding.quote:
        lines += ["Quoted:", _cut(finding.quote)]
    if nearest := finding.nearest:
        lines += [f"Nearest, at {nearest.path}:{nearest.lines[0]}:", _cut(nearest.text)]
    return "\n".join(lines)


def _drift_message(record: RecordDrift, own: Location) -> str:
    name = f"{record.id} ({own.path.as_posix()}:{own.lines[0]})"
    lines = [": ".join(filter(None, (f"{name} is {record.drift}", record.summary)))]
    lost = [quote.old for quote in record.quotes if quote.old and not quote.new]
    lines += [f"Lost the quote at {span.path}:{span.lines[0]} of the old source" for span in lost]
    for change in record.changes[:_SHOWN_CHANGES]:
        place = change.place
        lines.append(f"{place.path}:{place.lines[0]} {place.name}".rstrip() + " (deleted)" * (not change.new))
    if more := record.changes[_SHOWN_CHANGES:]:
        lines.append(f"and {len(more)} more")
    return "\n".join(lines)


def _cut(text: str) -> str:
    return text[:_SHOWN_CHARACTERS] + "…" * (len(text) > _SHOWN_CHARACTERS)


def _in_report(report: Path, line: int | None) -> Location:
    path, root = report.resolve(), _repository(report)
    # Code scanning drops a result with no line, so one about the whole report stands on its first.
    return Location(path.relative_to(root) if path.is_relative_to(root) else path, (line or 1, line or 1))


def _repository(report: Path) -> Path:
    """The root of the report's checkout, or the working folder when it is in none."""
    return _checkout(report.resolve()) or Path.cwd()


def _holds(root: Path, folder: Path) -> bool:
    """A clone that lies inside the repository is no part of it."""
    return folder.is_relative_to(root) and _checkout(folder) in (root, None)


def _checkout(path: Path) -> Path | None:
    return next((each for each in (path, *path.parents) if os.path.lexists(each / ".git")), None)
