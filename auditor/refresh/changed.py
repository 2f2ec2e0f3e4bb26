"""The files that a release changed, and their diffs. Requests hold these, so the layout stays still."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, cached_property

from auditor.records.base import Lines, overlap
from auditor.records.plan import Span
from auditor.refresh.drift.releases import Releases
from auditor.source.words import identifiers
from auditor.survey.spans import merge

_CONTEXT = 3
_LONGEST_ADDED, _LONGEST_REMOVED = 14, 80  # lines of one run, in a diff that stands beside the new code
_LONGEST_WHOLE, _AROUND_EDIT = 300, 30  # lines

Step = tuple[str, int, int, int, int]


class ChangedFiles:
    def __init__(self, releases: Releases) -> None:
        self._releases = releases
        self.old, self.new = releases.old.snapshot, releases.new.snapshot
        self.origin = releases.backwards.file
        self._matcher = cache(self._match)
        self._hunks = cache(lambda path: list(self._match(path).get_grouped_opcodes(_CONTEXT)))

    @cached_property
    def paths(self) -> list[str]:
        """The new release's files that differ beyond layout. A docstring counts, since it may be a prompt."""
        return [path for path in self._releases.differing if not self._same(path)]

    @cached_property
    def deleted(self) -> list[str]:
        return [path for path in self.old.files if not self._releases.file(path)]

    def edited(self, path: str) -> list[Lines]:
        """The new lines of each edit. For a removal, the line that follows it."""
        last = len(self.new.lines(path))
        steps = self._steps(path)
        return [
            (min(b + 1, last), min(max(b + 1, end), last)) for tag, _, _, b, end in steps if tag != "equal"
        ]

    def kept(self, path: str) -> set[int]:
        """The new lines that the old release has too."""
        if path not in self.paths:
            return set(range(1, len(self.new.lines(path)) + 1))
        same = (range(b + 1, end + 1) for tag, _, _, b, end in self._steps(path) if tag == "equal")
        return {line for lines in same for line in lines}

    def around_edits(self, path: str) -> list[Span]:
        """Each edit with its function, or else with the lines near it."""
        last, places = len(self.new.lines(path)), []
        for first, end in self.edited(path):
            homes = [each.lines for each in self._releases.new.homes(path, (first, end))]
            whole = [lines for lines in homes if lines[1] - lines[0] < _LONGEST_WHOLE]
            margin = (
                _AROUND_EDIT if len(whole) < len(homes) or not self._releases.new.syntax(path) else _CONTEXT
            )
            places += [*whole, (max(1, first - margin), min(last, end + margin))]
        return [Span(path=path, lines=lines) for lines in merge(places, gap=_AROUND_EDIT // 2)]

    def hunks(self, place: Span, *, beside_code: bool = False) -> list[str]:
        """The parts of a file's diff that touch these lines of the new release."""
        if place.path not in self.paths:
            return []
        if not self.origin(place.path):
            return ["This file is new."]
        return [
            "\n".join(self._written(place.path, hunk, beside_code))
            for hunk in self._hunks(place.path)
            if overlap((hunk[0][3] + 1, hunk[-1][4]), place.lines)
        ]

    def whole(self, path: str) -> Span:
        return Span(path=path, lines=(1, max(1, len(self.new.lines(path)))))

    def diffs(
        self, places: Sequence[Span], room: int, *, beside_code: bool = False, further: Sequence[Span] = ()
    ) -> dict[str, str]:
        """By path. Earlier places get room first. A hunk with none says so, unless it is `further`."""
        taken: dict[str, dict[str, str]] = {}
        for index, place in enumerate([*places, *further]):
            for hunk in self.hunks(place, beside_code=beside_code):
                if hunk not in taken.get(place.path, {}) and (index < len(places) or len(hunk) <= room):
                    head = hunk.partition("\n")[0]
                    shown = hunk if len(hunk) <= room else f"{head} (left out for lack of room)"
                    taken.setdefault(place.path, {})[hunk] = shown
                    room -= len(shown)
        return {
            path: "\n".join(
                own[each] for each in self.hunks(self.whole(path), beside_code=beside_code) if each in own
            )
            for path, own in taken.items()
        }

    def _same(self, path: str) -> bool:
        origin = self.origin(path)
        if not origin:
            return not self.new.text(path).strip()
        words = identifiers(self.old.text(origin)) == identifiers(self.new.text(path))
        return words and self._releases.same_file(origin, path)

    def _before(self, path: str) -> list[str]:
        origin = self.origin(path)
        return self.old.lines(origin) if origin else []

    def _match(self, path: str) -> "SequenceMatcher[str]":
        return SequenceMatcher(None, self._before(path), self.new.lines(path))

    def _steps(self, path: str) -> Sequence[Step]:
        return self._matcher(path).get_opcodes()

    def _written(self, path: str, hunk: Sequence[Step], beside_code: bool) -> Iterator[str]:
        before, after = self._before(path), self.new.lines(path)
        (_, a, _, b, _), (_, _, a_end, _, b_end) = hunk[0], hunk[-1]
        homes = self._releases.new.homes(path, (middle := min(b + _CONTEXT + 1, max(b_end, 1)), middle))
        yield f"@@ -{a + 1},{a_end - a} +{b + 1},{b_end - b} @@ {homes[0].name if homes else ''}".rstrip()
        for tag, a, a_end, b, b_end in hunk:
            if tag == "equal":
                yield from (f" {line}" for line in before[a:a_end])
            else:
                yield from _run("-", before[a:a_end], _LONGEST_REMOVED)
                yield from _run("+", after[b:b_end], _LONGEST_ADDED if beside_code else _LONGEST_REMOVED)


def joined(spans: Sequence[Span], gap: int = _CONTEXT) -> list[Span]:
    """By file and line, with those that touch or nearly touch made one."""
    return [
        Span(path=path, lines=lines)
        for path in sorted({span.path for span in spans})
        for lines in merge([span.lines for span in spans if span.path == path], gap=gap)
    ]


def _run(mark: str, lines: Sequence[str], most: int) -> Iterator[str]:
    yield from (f"{mark}{line}" for line in lines[:most])
    if lines[most:]:
        yield f"{mark}… and {len(lines) - most} more lines"
