"""Notes on the lines of a repository, and those notes as GitHub's workflow commands."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from auditor.records.base import Lines
from auditor.records.check import CheckResult, Problem

NoteLevel = Literal["error", "warning", "notice"]

_SHOWN_CHARACTERS = 600
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


@dataclass(frozen=True)
class FileLines:
    path: Path  # from the repository's root, or absolute for a file outside it
    lines: Lines


@dataclass(frozen=True)
class Annotation:
    rule: str
    level: NoteLevel
    record: str | None
    message: str
    remedy: str
    location: FileLines
    related: Sequence[FileLines] = ()


def check_annotations(result: CheckResult, report: Path, *, strict: bool = False) -> list[Annotation]:
    """One for each finding, on its line of the report. An error is what fails the check."""
    return [
        Annotation(
            rule=finding.rule,
            level="error" if strict or finding.severity == "error" else "warning",
            record=finding.record,
            message=_finding_message(finding),
            remedy=finding.remedy,
            location=in_report(report, finding.line),
        )
        for finding in result.findings
    ]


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


def _finding_message(finding: Problem) -> str:
    lines = [finding.message]
    if finding.quote:
        lines += ["Quoted:", _cut(finding.quote)]
    if nearest := finding.nearest:
        lines += [f"Nearest, at {nearest.path}:{nearest.lines[0]}:", _cut(nearest.text)]
    return "\n".join(lines)


def _cut(text: str) -> str:
    return text[:_SHOWN_CHARACTERS] + "…" * (len(text) > _SHOWN_CHARACTERS)


def in_report(report: Path, line: int | None) -> FileLines:
    path, root = report.resolve(), repository_of(report)
    # Code scanning drops a result with no line, so one about the whole report stands on its first.
    return FileLines(path.relative_to(root) if path.is_relative_to(root) else path, (line or 1, line or 1))


def repository_of(report: Path) -> Path:
    """The root of the report's checkout, or the working folder when it is in none."""
    return checkout_of(report.resolve()) or Path.cwd()


def checkout_of(path: Path) -> Path | None:
    return next((each for each in (path, *path.parents) if os.path.lexists(each / ".git")), None)
