"""Turning a report from one form into another."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from auditor.records.document import Document, Flaw
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.report.reading.load import read_document
from auditor.report.template import RECORD_GROUPS
from auditor.report.writing.annotations import code_folder, finding_annotation, in_report
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.report.writing.sarif import write_sarif
from auditor.report.writing.summary import write_summary

if TYPE_CHECKING:
    from auditor.source.snapshot import Snapshot

WRITERS: dict[str, Callable[[Report], str]] = {"md": write_markdown, "json": write_json}
FORMS = (*WRITERS, "html", "sarif", "summary")


@dataclass(frozen=True)
class Conversion:
    text: str
    flaws: list[Flaw]  # of the file that was read


def convert_report(path: Path, form: str, source: str | None = None, out: Path | None = None) -> Conversion:
    """The report at `path` in another form. With a source, its anchors get their lines.

    `out` is where it will be saved, which tells a page what files it can link.
    """
    if form not in FORMS:
        raise InputError(f"There is no form {form!r}. Give --to one of: {', '.join(FORMS)}.")
    document = read_document(path)
    snapshot = _open(source) if source else None
    report, misses = (
        _with_lines(document, snapshot, paths=form == "sarif") if snapshot else (document.report, [])
    )
    flaws = [*document.flaws, *misses]
    if form == "sarif":
        caveats = list(_caveats(report))
        code = code_folder(source) if source else Path()
        annotations = [
            finding_annotation(finding, code, in_report(path, document.line_of(("findings", index))))
            for index, finding in enumerate(report.findings)
        ]
        return Conversion(write_sarif(annotations, [each.message for each in caveats]), [*flaws, *caveats])
    if form == "summary":
        return Conversion(write_summary(report, quote(os.fsencode(path.with_suffix(".md").name))), flaws)
    return Conversion(WRITERS[form](report) if form in WRITERS else _page(report, snapshot, out), flaws)


def _caveats(report: Report) -> Iterator[Flaw]:
    """An empty list of results must not pass for a clean audit."""
    if report.partial:
        yield Flaw("partial", "The report is partial, so findings may be missing.")
    if not report.sought_findings:
        yield Flaw("no-findings", "The report has no section of findings. A new audit writes one.")


# The imports below wait until they are needed, as most conversions want neither a source nor a page.


def _open(source: str) -> "Snapshot":
    from auditor.source.spec import open_source

    return open_source(source)


def _page(report: Report, snapshot: "Snapshot | None", out: Path | None) -> str:
    from auditor.report.page.report import write_html
    from auditor.runs.excerpts import collect_excerpts

    return write_html(
        report, collect_excerpts(report, snapshot) if snapshot else None, out.parent if out else None
    )


def _with_lines(document: Document, snapshot: "Snapshot", *, paths: bool) -> tuple[Report, list[Flaw]]:
    """With `paths`, an anchor that was found in a stand-in file gets that file's path too."""
    from auditor.source.quoted_secrets import masked_like
    from auditor.source.quotes import locate

    report = document.report.model_copy(deep=True)
    misses = []
    for group in RECORD_GROUPS:
        for number, record in enumerate(getattr(report, group)):
            for index, anchor in enumerate(record.anchors):
                location = locate(anchor, snapshot)
                if location.lines:
                    found = {"lines": location.lines, "path": location.path if paths else anchor.path}
                    record.anchors[index] = anchor.model_copy(update=found)
                else:
                    message = f"No lines were filled in for this quote from {anchor.path or 'no file'}."
                    line = document.line_of((group, number, "anchors", index))
                    misses.append(Flaw(location.status, message, line))
    return masked_like(snapshot, report), misses
