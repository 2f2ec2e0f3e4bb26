"""What a refresh did to each record, with the old and the new anchors, for changes.md."""

from collections.abc import Iterable, Iterator

from auditor.records.base import overlap
from auditor.records.plan import Span
from auditor.records.report import Anchor, Finding, Record, Report, Route
from auditor.records.vocabulary import RecordKind, Severity
from auditor.refresh.carry import quoting
from auditor.refresh.drift.hunks import corresponding
from auditor.refresh.stages import Refreshed
from auditor.refresh.types import Cause, Drift, DriftResult, Entry, RecordDrift, Revision
from auditor.report.wording import sentences
from auditor.source.snapshot import Snapshot

Pair = tuple[Anchor | None, Anchor | None]

_UNDATED = "No answer established whether the old release had this, so it counts as introduced."


def entries(
    before: Report, refreshed: Refreshed, drift: DriftResult, old: Snapshot, new: Snapshot
) -> list[Entry]:
    after = {record.id: record for record in refreshed.report.records}
    found = []
    for record, drifted in zip(before.records, drift.records, strict=True):
        revision = refreshed.revisions.get(record.id)
        now = record if revision and revision.removes else after[record.id]
        entry = _revised(record, drifted, revision, old, new) if revision else _carried(record, now, drifted)
        if isinstance(record, Finding) and isinstance(now, Finding):
            worse = entry.cause is Cause.BEHAVIOUR and _rank(now.severity) < _rank(record.severity)
            entry = entry.model_copy(update={"severity": now.severity, "introduced": worse})
        found.append(entry.model_copy(update={"label": now.label}))
    return [*found, *_added(refreshed), *_other_fixes(refreshed)]


def _rank(severity: str) -> int:
    return [*Severity, severity].index(severity)


def _carried(record: Record, now: Record, drift: RecordDrift) -> Entry:
    pairs: list[Pair] = [
        (a, b)
        for a, b in zip(record.anchors, now.anchors, strict=True)
        if (a.path, a.quote) != (b.path, b.quote)
    ]
    unplaced = drift.drift is Drift.UNRESOLVED
    return Entry(
        id=record.id,
        label=record.label,
        fate="accepted" if drift.accepted else "unsettled" if unplaced else "carried",
        cause=Cause.QUOTE if pairs and not unplaced else Cause.NONE,
        reason=f"{drift.summary[0].upper()}{drift.summary[1:]}."
        if drift.summary
        else "The same code is laid out anew." * bool(pairs),
        anchors=pairs,
    )


def _revised(record: Record, drift: RecordDrift, revision: Revision, old: Snapshot, new: Snapshot) -> Entry:
    was = [
        anchor.model_copy(update={"path": quote.old.path, "lines": quote.old.lines}) if quote.old else anchor
        for anchor, quote in zip(record.anchors, drift.quotes, strict=True)
    ]
    pairs: list[Pair] = [
        (
            _before(quote.anchor, drift, old, new) if quote.replaces is None else was[quote.replaces],
            quote.anchor,
        )
        for quote in revision.quotes
    ]
    lost: Iterable[int] = revision.dropped
    if revision.removes:
        pairs, lost = [(was[0] if was else None, pairs[0][1] if pairs else None)], ()
    return Entry(
        id=record.id,
        label=record.label,
        fate=revision.ruling,
        cause=revision.cause,
        reason=revision.reason,
        fields=list(revision.edits),
        anchors=[*pairs, *((was[index], None) for index in lost)],
    )


def _before(anchor: Anchor, drift: RecordDrift, old: Snapshot, new: Snapshot) -> Anchor | None:
    """The old lines that stood where a new quote stands."""
    assert anchor.lines
    place = Span(path=anchor.path, lines=anchor.lines)
    for change in drift.changes:
        if (
            change.old
            and change.new
            and change.new.path == place.path
            and overlap(change.new.lines, place.lines)
        ):
            span = corresponding(place, change.new, new, change.old, old)
            return quoting(span, old) if span else None
    return None


def _added(refreshed: Refreshed) -> Iterator[Entry]:
    for record in refreshed.report.records:
        if record.id not in refreshed.added:
            continue
        pairs: list[Pair] = [(None, anchor) for anchor in record.anchors[:1]]
        entry = Entry(id=record.id, label=record.label, fate="added", anchors=pairs)
        if isinstance(record, Route):
            yield entry.model_copy(update={"reason": " ".join(record.prose[:1])})
        elif isinstance(record, Finding):
            origin = refreshed.origins[record.id]
            history = _UNDATED if origin.origin == "unknown" else origin.reason
            reason = sentences(record.trigger, record.consequence, history)
            yield entry.model_copy(
                update={"reason": reason, "severity": record.severity, "introduced": origin.origin != "older"}
            )


def _other_fixes(refreshed: Refreshed) -> Iterator[Entry]:
    """Where a finding stated the old fault, the ruling on that finding has the last word."""
    for fix in refreshed.fixes:
        if not any(each.split("-")[1] == RecordKind.FINDING for each in fix.records):
            routes = f" See {', '.join(kept)}." if (kept := _present(fix.records, refreshed.report)) else ""
            yield Entry(
                id="",
                label=fix.label,
                fate="fixed",
                cause=Cause.BEHAVIOUR,
                severity=fix.severity,
                reason=fix.change + routes,
                anchors=[(None, fix.anchor)],
            )


def _present(ids: Iterable[str], report: Report) -> list[str]:
    return [each for each in ids if any(record.id == each for record in report.records)]
