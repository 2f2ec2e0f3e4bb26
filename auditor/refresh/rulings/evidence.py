"""What the crew sees of drifted records: their words, the diffs of what they rest on, and the new code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from auditor.crew.evidence import ROUTE_ROOM, Evidence, Passage
from auditor.records.base import overlap
from auditor.records.plan import Span
from auditor.records.report import Record
from auditor.refresh.types import Change, Drift, RecordDrift
from auditor.source.snapshot import Snapshot

Differ = Callable[[Change, int], str]  # a change's diff, with that many lines of context

_WIDE, _NARROW = 25, 5  # lines of context
_LONGEST_WHOLE, _AROUND_QUOTE = 250, 40  # lines


@dataclass(frozen=True)
class Case:
    """A record, already carried over to the new source, and why it is in doubt."""

    record: Record
    drift: RecordDrift
    words: dict[str, str]

    @property
    def lost(self) -> list[int]:
        return [index for index, quote in enumerate(self.drift.quotes) if quote.drift is Drift.GONE]

    @property
    def size(self) -> int:
        quotes = sum(len(anchor.quote) for anchor in self.record.anchors)
        return quotes + sum(len(name) + len(text) for name, text in self.words.items())


def drift_evidence(
    cases: Sequence[Case], snapshot: Snapshot, differ: Differ, room: int
) -> tuple[Evidence, list[Change]]:
    """The evidence, and the changes that did not fit. All diffs get room before any gets more context."""
    by_place = {(change.old, change.new): change for case in cases[::-1] for change in case.drift.changes}
    order = dict.fromkeys((change.old, change.new) for case in cases for change in case.drift.changes)
    changes = sorted((by_place[place] for place in order), key=lambda change: change.tie != "quoted")
    own = [span for case in cases for span in _own_code(case.drift)]
    narrow = {change: _passage(change, differ(change, _NARROW)) for change in changes}
    code = Evidence().adding(
        snapshot, own, "new code", max(room // 3, room - Evidence(tuple(narrow.values())).size)
    )

    similar = [span for case in cases for span in case.drift.similar]
    spare = min(room // 4, ROUTE_ROOM // 2)
    code = code.adding(
        snapshot, similar, "new code, similar to what held a lost quote", min(room, code.size + spare)
    )

    diffs: dict[Change, Passage] = {}

    def fits(change: Change, passage: Passage, limit: int) -> bool:
        return code.size + Evidence(tuple({**diffs, change: passage}.values())).size <= min(room, limit)

    for change, passage in narrow.items():
        if fits(change, passage, room):
            diffs[change] = passage
    for change in list(diffs):
        wide = _passage(change, differ(change, _WIDE))
        if change.tie != "quoted" and fits(change, wide, ROUTE_ROOM):
            diffs[change] = wide

    used = Evidence(tuple(diffs.values())).size
    for span in (span for case in cases for span in case.drift.named):
        wider = code.adding(snapshot, [span], "new code, named in a record", min(room, ROUTE_ROOM) - used)
        code = wider if wider.left_out == code.left_out else code
    unseen = [change for change in changes if change not in diffs]
    left_out = (*code.left_out, *(change.place for change in unseen))
    return replace(code, passages=(*diffs.values(), *code.passages), left_out=left_out), unseen


def _own_code(drift: RecordDrift) -> Iterator[Span]:
    """Of a very long definition, only what surrounds the quotes."""
    places = [place for quote in drift.quotes if (place := quote.new or quote.successor)]
    for span in drift.code:
        first, last = span.lines
        if last - first < _LONGEST_WHOLE:
            yield span
            continue
        for place in places:
            if place.path == span.path and overlap(place.lines, span.lines):
                lines = max(first, place.lines[0] - _AROUND_QUOTE), min(last, place.lines[1] + _AROUND_QUOTE)
                yield span.model_copy(update={"lines": lines})


def _passage(change: Change, diff: str) -> Passage:
    via = f", reached through {change.via}" if change.via else ""
    return Passage(change.place, f"diff: {change.tie}{via}{'' if change.new else ', deleted'}", diff)
