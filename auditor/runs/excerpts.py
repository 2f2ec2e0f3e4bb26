"""Cutting the source context of each anchor out of a snapshot."""

from collections.abc import Iterator

from auditor.records.check import AnchorStatus
from auditor.records.excerpt import Excerpt, Excerpts
from auditor.records.report import Anchor, Report
from auditor.source.quotes import locate
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse

CONTEXT_LINES = 12
LONGEST_LINE = 1000  # a minified file would otherwise enter the page whole
_LONGEST_LEAD = 400


def collect_excerpts(report: Report, snapshot: Snapshot) -> Excerpts:
    return {anchor: _excerpt(anchor, snapshot) for anchor in dict.fromkeys(_anchors(report))}


def _anchors(report: Report) -> Iterator[Anchor]:
    for record in (*report.records, *report.refuted):
        yield from record.anchors
        if record.verdict:
            yield from (objection.anchor for objection in record.verdict.objections)
    for section in (*report.annotations, *report.sections):
        yield from section.anchors
    yield from report.loose_anchors


def _excerpt(anchor: Anchor, snapshot: Snapshot) -> Excerpt | AnchorStatus:
    location = locate(anchor, snapshot)
    if not location.path or not location.lines:
        return location.status
    start, end = location.lines
    first = max(1, start - CONTEXT_LINES)
    syntax = parse(snapshot, location.path)
    around = syntax.definition_at(start) if syntax else None
    # No definition starts inside a string or a comment, so a highlighter can start at one.
    starts = [definition.lines[0] for definition in syntax.definitions] if syntax else []
    lead = max((line for line in (1, *starts) if first - _LONGEST_LEAD <= line <= first), default=first)
    lines = snapshot.lines(location.path)
    return Excerpt(
        path=location.path,
        quoted=location.lines,
        first_line=first,
        lines=_clipped(lines[first - 1 : end + CONTEXT_LINES]),
        lead=_clipped(lines[lead - 1 : first - 1]),
        definition=around.name if around else "",
        whole=all(len(line) <= LONGEST_LINE for line in lines[start - 1 : end]),
    )


def _clipped(lines: list[str]) -> list[str]:
    return [line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + " …" for line in lines]
