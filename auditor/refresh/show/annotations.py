"""Drift as notes on the lines of a repository."""

import os
from pathlib import Path

from auditor.refresh.show.overview import DryRun, named
from auditor.refresh.types import Drift, RecordDrift
from auditor.report.writing.annotations import Annotation, FileLines, checkout_of, in_report, repository_of

_SHOWN_CHANGES, _SHOWN_CANDIDATES = 5, 10
_RULING = (
    "Refresh the report with --model, which tells a fix from harm, and commit it. "
    "Or pass --accept with the record's ID if it still holds."
)
_DRIFT_REMEDIES = {
    Drift.MOVED: "Refresh the report to update its paths.",
    Drift.UNRESOLVED: "Check the report against the release that it describes.",
    Drift.INDIRECT: _RULING,
    Drift.CHANGED: _RULING,
    Drift.GONE: (
        "Refresh the report with --model, which tells a fix from harm, and commit it. "
        "Or pass --accept with the lines that replace each lost quote."
    ),
}


def drift_annotations(run: DryRun) -> list[Annotation]:
    """One for each drifted record, the worst first, and for the best code that none covers.

    An error is what fails the run. It stands on the changed code if `to` is a folder of the report's
    repository, since a pull request shows only the files that it touches. Otherwise it stands on the record.
    """
    result, report = run.result, run.report
    failing = result.failing(run.fail_on) if run.fail_on else []
    root, folder = repository_of(report), Path(os.path.expanduser(run.to)).resolve()  # noqa: PTH111 (never raises)
    at_hand = os.path.isdir(folder)  # noqa: PTH112
    code = folder.relative_to(root) if at_hand and _holds(root, folder) else None
    annotations = []
    for record in run.worst_first:
        if record.drift is Drift.UNCHANGED or record.accepted:
            continue
        spans = [quote.successor for quote in record.quotes if not quote.new]
        spans += [change.new for change in record.changes]
        places = [FileLines(code / span.path, span.lines) for span in spans if span and code]
        first, *others = dict.fromkeys([*places, own := in_report(report, record.line)])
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
    for each in sorted(result.uncovered, key=lambda each: each.status != "new")[:_SHOWN_CANDIDATES]:
        span = each.spans[0]
        annotations.append(
            Annotation(
                rule=f"uncovered-{each.status}",
                level="warning" if each.status == "new" else "notice",
                record=None,
                message="; ".join(
                    [f"No record covers this {each.status} code: {named(span)}", *each.signals]
                ),
                remedy="Refresh the report with --model, so that it is read.",
                location=FileLines(code / span.path, span.lines) if code else in_report(report, None),
            )
        )
    return annotations


def _drift_message(record: RecordDrift, own: FileLines) -> str:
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


def _holds(root: Path, folder: Path) -> bool:
    """A clone that lies inside the repository is no part of it."""
    return folder.is_relative_to(root) and checkout_of(folder) in (root, None)
