"""Cutting a span that is too large for one area, between definitions."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from auditor.records.plan import Span
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse

TAGS = 100  # characters that a span's tags take, about


def size_of(snapshot: Snapshot, span: Span) -> int:
    return len(snapshot.excerpt(span.path, span.lines)) + 1 + TAGS


def cut_to_fit(snapshot: Snapshot, span: Span, room: int) -> Iterator[Span]:
    """A single line that is longer than the room is left out, and so counts as unread."""
    lines = snapshot.lines(span.path)
    first, last = span.lines[0], min(span.lines[1], len(lines))
    ends = list(accumulate((len(line) + 1 for line in lines), initial=0))
    harm: list[int] = []
    while first <= last:
        end = min(bisect_right(ends, ends[first - 1] + room - TAGS) - 1, last)
        if first <= end < last:
            harm = harm or _harm(snapshot, span.path, lines)
            halfway = first + (end - first) // 2
            end = min(range(end, halfway - 1, -1), key=harm.__getitem__)
        if end >= first:
            yield Span(path=span.path, lines=(first, end), name=span.name)
        first = max(end, first) + 1


def _harm(snapshot: Snapshot, path: str, lines: list[str]) -> list[int]:
    """For each line, how much a cut after it tears apart."""
    harm = [1, *(int(bool(line.strip())) for line in lines)]
    syntax = parse(snapshot, path)
    for definition in syntax.definitions if syntax else ():
        for line in range(definition.lines[0], min(definition.lines[1], len(lines))):
            harm[line] += 2 if definition.kind == "class" else 6
    return harm
