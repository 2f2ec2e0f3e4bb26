"""Notes on the lines of a repository, and those notes as GitHub's workflow commands."""

import hashlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from auditor.records.base import Lines
from auditor.records.check import CheckResult, Problem
from auditor.records.report import Finding
from auditor.records.vocabulary import Severity
from auditor.report.wording import grade, sentences

NoteLevel = Literal["error", "warning", "notice"]

_FINDING_LEVELS: dict[str, NoteLevel] = {Severity.HIGH: "error", Severity.LOW: "notice"}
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
    title: str = ""  # of the rule, where its name will not do
    description: str = ""  # of the rule
    fingerprint: str = ""  # the same in every run that has this note
    properties: Mapping[str, str | bool] = field(default_factory=dict)


def check_annotations(result: CheckResult, report: Path, *, strict: bool = False) -> list[Annotation]:
    """One for each problem, on its line of the report. An error is what fails the check."""
    return [
        Annotation(
            rule=finding.rule,
            level="error" if strict or finding.severity == "error" else "warning",
            record=finding.record,
            message=_finding_message(finding),
            remedy=finding.remedy,
            location=in_report(report, finding.line),
            description=finding.description,
        )
        for finding in result.findings
    ]


def finding_annotation(finding: Finding, code: Path, elsewhere: FileLines) -> Annotation:
    """On its first quote, or `elsewhere` if it has none. `code` is the source's folder in the repository."""
    places = [FileLines(code / each.path, each.lines or (1, 1)) for each in finding.anchors if each.path]
    first, *others = dict.fromkeys(places or [elsewhere])
    behaviour = sentences(finding.trigger, finding.consequence, finding.disclosure)
    return Annotation(
        rule=finding.id,
        level=_FINDING_LEVELS.get(finding.severity, "warning"),
        record=finding.id,
        message=f"{finding.label.rstrip('.')} ({grade(finding)}). {behaviour}",
        remedy=finding.remedy,
        location=first,
        related=others,
        title=finding.label,
        description=behaviour,
        # A refresh keeps a finding's ID while its lines and its words change.
        fingerprint=hashlib.sha256(finding.id.encode()).hexdigest()[:32],
        properties={"severity": finding.severity, "reach": finding.reach, "reproduced": finding.reproduced},
    )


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


def code_folder(source: str) -> Path:
    """Where a source's paths start in its repository. One that is fetched is its own root."""
    folder = Path(os.path.expanduser(source)).resolve()  # noqa: PTH111 (never raises)
    root = checkout_of(folder) if os.path.isdir(folder) else None  # noqa: PTH112
    return folder.relative_to(root) if root else Path()


def repository_of(report: Path) -> Path:
    """The root of the report's checkout, or the working folder when it is in none."""
    return checkout_of(report.resolve()) or Path.cwd()


def checkout_of(path: Path) -> Path | None:
    return next((each for each in (path, *path.parents) if os.path.lexists(each / ".git")), None)
