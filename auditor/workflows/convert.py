"""Turning a report from one form into another."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from auditor.records.document import Document, Flaw
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.report.reading.load import read_document
from auditor.report.template import RECORD_GROUPS
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown

if TYPE_CHECKING:
    from auditor.source.snapshot import Snapshot

WRITERS: dict[str, Callable[[Report], str]] = {"md": write_markdown, "json": write_json}
FORMS = (*WRITERS, "html")


@dataclass(frozen=True)
class Conversion:
    text: str
    flaws: list[Flaw]  # of the file that was read


def convert_report(path: Path, form: str, source: str | None = None) -> Conversion:
    """The report at `path` in another form. With a source, its anchors get their lines."""
    if form not in FORMS:
        raise InputError(f"There is no form {form!r}. Give --to one of: {', '.join(FORMS)}.")
    document = read_document(path)
    snapshot = _open(source) if source else None
    report, misses = _with_lines(document, snapshot) if snapshot else (document.report, [])
    text = WRITERS[form](report) if form in WRITERS else _page(report, snapshot)
    return Conversion(text, [*document.flaws, *misses])


# The imports below wait until they are needed, as most conversions want neither a source nor a page.


def _open(source: str) -> "Snapshot":
    from auditor.source.spec import open_source

    return open_source(source)


def _page(report: Report, snapshot: "Snapshot | None") -> str:
    from auditor.report.page.report import write_html
    from auditor.runs.excerpts import collect_excerpts

    return write_html(report, collect_excerpts(report, snapshot) if snapshot else None)


def _with_lines(document: Document, snapshot: "Snapshot") -> tuple[Report, list[Flaw]]:
    from auditor.source.quotes import locate

    report = document.report.model_copy(deep=True)
    misses = []
    for group in RECORD_GROUPS:
        for number, record in enumerate(getattr(report, group)):
            for index, anchor in enumerate(record.anchors):
                location = locate(anchor, snapshot)
                if location.lines:
                    record.anchors[index] = anchor.model_copy(update={"lines": location.lines})
                else:
                    message = f"No lines were filled in for this quote from {anchor.path or 'no file'}."
                    line = document.line_of((group, number, "anchors", index))
                    misses.append(Flaw(location.status, message, line))
    return report, misses
