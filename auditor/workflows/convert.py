"""Turning a report from one form into another."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from auditor.records.document import Document, Flaw
from auditor.records.errors import InputError
from auditor.records.report import Report
from auditor.report.json import write_json
from auditor.report.load import read_document
from auditor.report.markdown import write_markdown
from auditor.report.template import RECORD_GROUPS

WRITERS: dict[str, Callable[[Report], str]] = {"md": write_markdown, "json": write_json}


@dataclass(frozen=True)
class Conversion:
    text: str
    flaws: list[Flaw]  # of the file that was read


def convert_report(path: Path, form: str, source: str | None = None) -> Conversion:
    """The report at `path` in another form. With a source, its anchors get their lines."""
    if form not in WRITERS:
        raise InputError(f"There is no form {form!r}. Give --to one of: {', '.join(WRITERS)}.")
    document = read_document(path)
    report, misses = _with_lines(document, source) if source else (document.report, [])
    return Conversion(WRITERS[form](report), [*document.flaws, *misses])


def _with_lines(document: Document, source: str) -> tuple[Report, list[Flaw]]:
    # Imported here, as most conversions need no source.
    from auditor.source.quotes import locate
    from auditor.source.spec import open_source

    snapshot = open_source(source)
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
