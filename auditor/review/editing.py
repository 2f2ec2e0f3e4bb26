"""A reviewer's own version of some records: its Markdown, and the report that has it in their place."""

import re
from collections.abc import Sequence
from typing import Any

from auditor.records.errors import InputError
from auditor.records.masked import secrets_in, without
from auditor.records.report import Report
from auditor.records.vocabulary import NO_ROUTE, RECORD_ID
from auditor.report.reading.sections import read_text
from auditor.report.writing.markdown import write_markdown
from auditor.review.compare.rows import SUBJECTS, row_for, subjects
from auditor.review.compare.sites import RECORD_LISTS, all_records
from auditor.review.decisions import Rewrite
from auditor.review.merge.citations import Renaming

_HINT = "<!-- Change the words, rows and quotes. Keep the headings and IDs. An empty file cancels. -->"
_CITATION = re.compile(rf"(?m)^>.*|\[({RECORD_ID.pattern})\]\([^()\s]*\)")
_EMPTY_PART = re.compile(
    rf"(?m)^(?:## (?!Shared).*\n\n(?:\|.*\n\|---.*\n\n|{NO_ROUTE}\n\n)?(?=## )|### .*\n(?:\n(?=###? )|\Z))"
)
_CARRIED = {*RECORD_LISTS, *SUBJECTS, "links", "cited_files", "formatting", "headers", "comments"}


def as_markdown(ids: Sequence[str], report: Report) -> list[str]:
    """The records and their rows, as they stand in report.md."""
    parts: dict[str, Any] = {
        home: [record for record in getattr(report, home) if record.id in ids] for home in RECORD_LISTS
    }
    for table in SUBJECTS:
        owned = (
            (row, [each for each in subjects(row, table) if each in ids]) for row in getattr(report, table)
        )
        parts[table] = [row_for(row, table, own) for row, own in owned if own]
    text = write_markdown(Report(**parts, links=report.links, formatting=report.formatting))
    text = _EMPTY_PART.sub("", text[text.index("\n## ") + 1 :])
    return [_HINT, "", *_CITATION.sub(lambda found: found[1] or found[0], text).rstrip().split("\n")]


def with_edit(report: Report, ids: Sequence[str], edit: Rewrite) -> Report:
    """The report with the edit in place of the records that have those IDs, and of their rows."""
    edited = _read(edit, ids)
    records = all_records(edited)
    parts: dict[str, Any] = {}
    for home in RECORD_LISTS:
        own = {record.id for record in getattr(edited, home)}
        kept = [records.get(r.id, r) for r in getattr(report, home) if r.id in own or r.id not in ids]
        parts[home] = kept + [record for record in getattr(edited, home) if record not in kept]
    for table in SUBJECTS:
        parts[table], waiting = [], getattr(edited, table)
        for row in getattr(report, table):
            others = [each for each in subjects(row, table) if each not in ids]
            if others != subjects(row, table):
                parts[table], waiting = parts[table] + waiting, []
            if others or not subjects(row, table):
                parts[table].append(row_for(row, table, others))
        parts[table] += waiting
    links = list(dict.fromkeys(report.links + edited.links))
    formatting = [each for each in report.formatting if each.within not in ids] + edited.formatting
    return report.model_copy(update={**parts, "links": links, "formatting": formatting})


def _read(edit: Rewrite, ids: Sequence[str]) -> Report:
    document = read_text("\n".join(edit.markdown) + "\n")
    if document is None:
        raise InputError("Its headings are gone.")
    report = without(secrets_in(document), document).report
    records = all_records(report)
    if [each.split("-")[1:2] for each in records] != [each.split("-")[1:2] for each in ids]:
        raise InputError(f"It must have a heading for {', '.join(ids)}, and for no other record.")
    if set(records) != set(ids):  # a later draft has other names for them
        report = Renaming({old: [new] for old, new in zip(records, ids, strict=True)}, records).report(report)
    stray = [name for name in Report.model_fields if name not in _CARRIED and getattr(report, name)]
    stray += [t for t in SUBJECTS if any(set(ids).isdisjoint(subjects(r, t)) for r in getattr(report, t))]
    if place := next((name for name in stray if name != "format_version"), None):
        line = document.line_of((place, 0))
        raise InputError(
            f"{f'Line {line}' if line else 'Some text'} belongs to neither the record nor its rows."
        )
    return report
