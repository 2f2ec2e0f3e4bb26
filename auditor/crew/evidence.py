"""The evidence for one question, cut to the model's window by us and never summarised."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from auditor.records.plan import Fact, Span
from auditor.source.snapshot import Snapshot

_HEADER = 100  # about what a passage's tags take


@dataclass(frozen=True)
class Passage:
    span: Span
    role: str
    text: str


@dataclass(frozen=True)
class Evidence:
    passages: tuple[Passage, ...] = ()
    facts: tuple[Fact, ...] = ()
    left_out: tuple[Span, ...] = ()
    searches: tuple[str, ...] = ()

    @property
    def spans(self) -> list[Span]:
        return [passage.span for passage in self.passages]

    @property
    def size(self) -> int:
        return sum(len(passage.text) + _HEADER for passage in self.passages) + sum(map(len, self.searches))

    @classmethod
    def whole(cls, snapshot: Snapshot, spans: Iterable[Span], facts: Sequence[Fact]) -> "Evidence":
        """All of an area, which was cut to fit when it was planned."""
        return replace(cls().adding(snapshot, spans, "area", sys.maxsize), facts=tuple(facts))

    def beyond(self, snapshot: Snapshot, spans: Iterable[Span], room: int) -> "Evidence":
        """Those lines of `spans` that this evidence lacks, as far as they fit `room`."""
        grown = self.adding(snapshot, spans, "beyond", self.size + room)
        return Evidence(grown.passages[len(self.passages) :])

    def adding(self, snapshot: Snapshot, spans: Iterable[Span], role: str, room: int) -> "Evidence":
        """With those lines of `spans` that are not shown yet, as far as the whole stays within `room`."""
        grown = self
        for span in spans:
            for part in _unseen(span, grown.spans, len(snapshot.lines(span.path))):
                first, last = part.lines
                count = _fitting(snapshot.lines(part.path)[first - 1 : last], room - grown.size - _HEADER)
                if count:
                    shown = Span(path=part.path, lines=(first, first + count - 1), name=part.name)
                    passage = Passage(shown, role, snapshot.excerpt(shown.path, shown.lines))
                    grown = replace(grown, passages=(*grown.passages, passage))
                if first + count <= last:
                    rest = Span(path=part.path, lines=(first + count, last))
                    grown = replace(grown, left_out=(*grown.left_out, rest))
        return grown


def _unseen(span: Span, seen: Sequence[Span], length: int) -> Iterator[Span]:
    first, last = span.lines[0], min(span.lines[1], length)
    for start, end in sorted(other.lines for other in seen if other.path == span.path):
        if first < start <= last:
            yield Span(path=span.path, lines=(first, start - 1), name=span.name)
        if start <= last:
            first = max(first, end + 1)
    if first <= last:
        yield Span(path=span.path, lines=(first, last), name=span.name)


def _fitting(lines: Sequence[str], room: int) -> int:
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return count
    return len(lines)
