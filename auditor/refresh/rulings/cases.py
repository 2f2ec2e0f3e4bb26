"""The records in doubt, in batches, each with the diffs of what they rest on and the new code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from auditor.audit.limits import area_room
from auditor.crew.evidence import Evidence
from auditor.records.base import overlap
from auditor.records.plan import Span
from auditor.records.report import Claim, Finding, Record, Report
from auditor.records.vocabulary import cited_ids
from auditor.refresh.changed import ChangedFiles, joined
from auditor.refresh.drift.hunks import unified
from auditor.refresh.types import Change, Drift, DriftResult, RecordDrift
from auditor.refresh.wording import wording

_LONGEST_WHOLE, _AROUND_QUOTE = 200, 30  # lines
_MOST_TOGETHER, _MOST_NAMED = 50, 15
_SMALL = 40_000  # characters
_REMOVED_ROOM = 4_000  # characters of one deleted function


@dataclass(frozen=True)
class Case:
    """A record, already carried over to the new source, and why it is in doubt."""

    record: Record
    drift: RecordDrift
    words: dict[str, str]
    noted: Sequence[Span] = ()  # the edits that a reader says bear on it

    @property
    def lost(self) -> list[int]:
        if self.drift.accepted:
            return []
        return [index for index, quote in enumerate(self.drift.quotes) if quote.drift is Drift.GONE]

    @property
    def size(self) -> int:
        quotes = sum(len(anchor.quote) for anchor in self.record.anchors)
        return quotes + sum(len(name) + len(text) for name, text in self.words.items())

    @property
    def close(self) -> list[Span]:
        return [*(each.new for each in self.drift.changes if each.new and each.tie == "quoted"), *self.noted]

    @property
    def edited(self) -> list[Span]:
        """The closest ties first."""
        return list(dict.fromkeys([*self.close, *(each.new for each in self.drift.changes if each.new)]))

    @property
    def doubts(self) -> list[str]:
        places = [*(each.place for each in self.drift.changes), *self.noted]
        return list(dict.fromkeys(each.name or f"{each.path}:{each.lines[0]}" for each in places))[
            :_MOST_NAMED
        ]

    @property
    def own_code(self) -> list[Span]:
        """Of a very long definition, only what surrounds the quotes."""
        places = [place for quote in self.drift.quotes if (place := quote.new or quote.successor)]
        return [part for span in self.drift.code for part in _trimmed(span, places)]


@dataclass(frozen=True)
class CaseBatch:
    """Cases that are asked about together, and what is shown with them."""

    cases: Sequence[Case]
    diffs: dict[str, str]  # by path
    code: Evidence


def open_cases(report: Report, drift: DriftResult, noted: Sequence[tuple[str, Span]]) -> list[Case]:
    """By file, so that neighbours share their evidence. A claim follows a doubted route that it cites."""
    drifts = {each.id: each for each in drift.records}
    cases = [
        Case(
            record,
            drifts[record.id],
            wording(record, report),
            [span for id_, span in noted if id_ == record.id],
        )
        for record in report.records
    ]
    homes = {
        case.record.id: next((span.path for span in (*case.edited, *case.drift.code)), "")
        for case in cases
        if case.drift.open or (case.noted and not case.drift.accepted)
    }
    for case in cases:
        if isinstance(case.record, Claim) and not case.drift.accepted:
            cited = (each for each in cited_ids(" ".join(case.words.values())) if each != case.record.id)
            if route := next((each for each in cited if each in homes), None):
                homes[case.record.id] = homes[route]
    doubted = (case for case in cases if case.record.id in homes)
    return sorted(doubted, key=lambda case: (homes[case.record.id], isinstance(case.record, Claim)))


def case_batches(
    cases: Sequence[Case], changed: ChangedFiles, read: Sequence[Span], room: int
) -> list[CaseBatch]:
    """As few as hold the records' words, their diffs and the findings' code.

    `read` is what the readers saw. Where that is little, every batch gets all of it.
    """
    small = sum(len(changed.new.excerpt(span.path, span.lines)) for span in read) <= min(_SMALL, room // 8)
    groups: list[list[Case]] = []
    for case in cases:
        if groups and _fits([*groups[-1], case], changed, room):
            groups[-1].append(case)
        else:
            groups.append([case])
    return [_batch(group, changed, read if small else (), area_room(room)) for group in groups]


def _fits(cases: Sequence[Case], changed: ChangedFiles, room: int) -> bool:
    """Distant ties get the room that is left. Their diffs would otherwise be sent for every few records."""
    if len(cases) > _MOST_TOGETHER or sum(case.size for case in cases) > room // 5:
        return False
    return _evidence_size(cases, changed, close=True) <= area_room(room) * 9 // 10


def _evidence_size(cases: Sequence[Case], changed: ChangedFiles, *, close: bool) -> int:
    spans = (span for case in cases for span in (case.close if close else case.edited))
    hunks = {hunk for span in spans for hunk in changed.hunks(span)}
    return sum(map(len, hunks)) + _code_size(cases, changed)


def _code_size(cases: Sequence[Case], changed: ChangedFiles) -> int:
    code = {span for case in cases if isinstance(case.record, Finding) for span in case.own_code}
    return sum(len(changed.new.excerpt(span.path, span.lines)) for span in code)


def _batch(cases: Sequence[Case], changed: ChangedFiles, whole: Sequence[Span], room: int) -> CaseBatch:
    edited = [span for depth in (1, None) for case in cases for span in case.edited[:depth]]
    if _evidence_size(cases, changed, close=False) > room * 9 // 10:
        edited = [*(span for case in cases for span in case.close), *edited]
    diffs = changed.diffs(edited, max(room * 9 // 10 - _code_size(cases, changed), room // 2), further=whole)
    left = room - sum(map(len, diffs.values()))
    for change in _removals(cases):
        text = unified(change, changed.old, changed.new)[:_REMOVED_ROOM]
        if text not in diffs.get(path := change.place.path, "") and (left := left - len(text)) >= 0:
            diffs[path] = "\n".join(filter(None, [diffs.get(path), text]))
    findings_first = sorted(cases, key=lambda case: not isinstance(case.record, Finding))
    added = (span for span in edited if not changed.origin(span.path))
    spans = [
        *whole,
        *(span for case in findings_first if isinstance(case.record, Finding) for span in case.own_code),
        *(span for case in cases if case.lost for span in (*case.own_code, *case.drift.similar)),
        *(span for case in cases for span in case.noted if _short(span)),
        *added,
    ]
    further = [
        *(span for case in cases for span in case.own_code if changed.hunks(span)),
        *(span for span in edited if _short(span)),
        *(span for case in cases for span in case.own_code),
    ]
    used = sum(map(len, diffs.values()))
    code = Evidence().adding(changed.new, dict.fromkeys(spans), "new code", room * 11 // 10 - used)
    code = code.adding(changed.new, dict.fromkeys(further), "new code", room * 3 // 4 - used)
    return CaseBatch(cases, dict(sorted(diffs.items())), Evidence.whole(changed.new, joined(code.spans), ()))


def _removals(cases: Sequence[Case]) -> list[Change]:
    changes = (each for case in cases for each in case.drift.changes if not each.new)
    return list({each.old: each for each in changes}.values())


def _short(span: Span) -> bool:
    return span.lines[1] - span.lines[0] < _LONGEST_WHOLE


def _trimmed(span: Span, places: Sequence[Span]) -> Iterator[Span]:
    if _short(span):
        yield span
        return
    first, last = span.lines
    for place in places:
        if place.path == span.path and overlap(place.lines, span.lines):
            lines = max(first, place.lines[0] - _AROUND_QUOTE), min(last, place.lines[1] + _AROUND_QUOTE)
            yield span.model_copy(update={"lines": lines})
