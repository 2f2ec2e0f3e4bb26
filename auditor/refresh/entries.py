"""What a refresh did to each record, with the old and the new anchors, for changes.md."""

from collections.abc import Iterator

from auditor.records.base import overlap
from auditor.records.plan import Span
from auditor.records.report import Anchor, Record, Report
from auditor.refresh.carry import quoting
from auditor.refresh.drift.hunks import corresponding
from auditor.refresh.stages import Refreshed
from auditor.refresh.types import Cause, Drift, DriftResult, Entry, RecordDrift, Revision
from auditor.source.snapshot import Snapshot

Pair = tuple[Anchor | None, Anchor | None]


def entries(
    before: Report, refreshed: Refreshed, drift: DriftResult, old: Snapshot, new: Snapshot
) -> list[Entry]:
    after = {record.id: record for record in refreshed.report.records}
    found = []
    for record, drifted in zip(before.records, drift.records, strict=True):
        if revision := refreshed.revisions.get(record.id):
            found.append(_revised(record, drifted, revision, old, new))
        else:
            found.append(_carried(record, after[record.id], drifted))
    return [*found, *_added(refreshed, drift)]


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
    lost = revision.dropped or (range(min(1, len(was))) if revision.ruling == "retired" else ())
    unseen = f" Changes that did not fit the request, and were not read: {revision.unseen}." * bool(
        revision.unseen
    )
    return Entry(
        id=record.id,
        label=record.label,
        fate=revision.ruling,
        cause=revision.cause,
        reason=revision.reason + unseen,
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


def _added(refreshed: Refreshed, drift: DriftResult) -> Iterator[Entry]:
    new = {each.id for each in drift.uncovered if each.status == "new"}
    for planned, outcome in zip(refreshed.plan.routes, refreshed.read, strict=True):
        for route in outcome.fragment.routes if outcome.fragment else ():
            origin = "holds new code" if new & planned.candidates.keys() else "is older code that changed"
            yield Entry(
                id=route.id,
                label=route.label,
                fate="added",
                reason=f"{' '.join(route.prose[:1])} It {origin}, and no old record covered it.",
                anchors=[(None, anchor) for anchor in route.anchors[:1]],
            )
