"""What an agent looks up. Only the snapshot's files can be seen, so no secret or ignored file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import islice

from auditor.crew.evidence import Evidence, Passage
from auditor.crew.prompts import render
from auditor.crew.protocol import TOOL_ROUNDS
from auditor.records.plan import Span
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot
from auditor.source.syntax import parse

LOOKUP_ROOM = 12_000
_MOST_HITS, _LINE_WIDTH = 25, 240


@dataclass
class Lookups:
    """Lines in `spans` are never read again, so a later task that uses this too must be shown `found`."""

    snapshot: Snapshot
    evidence: Evidence = field(default_factory=Evidence)  # what the task shows; each lookup is added to it
    room: int = LOOKUP_ROOM  # characters for each round
    _: KW_ONLY
    rounds: int = TOOL_ROUNDS  # for each task
    shown: Sequence[Span] = ()  # what the task shows besides `evidence`
    callers: Callable[[str], str] | None = None
    found: Evidence = field(default_factory=Evidence, init=False)

    @property
    def spans(self) -> list[Span]:
        return [*self.shown, *self.evidence.spans]

    def read(self, places: Mapping[str, Span | None], room: int) -> str:
        located = {place: self._located(span) for place, span in places.items() if span}
        known = Evidence(tuple(Passage(span, "", "") for span in self.spans))
        wider = known.adding(self.snapshot, filter(None, located.values()), "looked up", known.size + room)
        new = replace(wider, passages=wider.passages[len(known.passages) :])
        notes = []
        for place in places:
            if not (span := located.get(place)):
                notes.append(f"The source has no such file: {place}")
            elif span.lines[0] > (length := len(self.snapshot.lines(span.path))):
                notes.append(f"{span.path} has only {length} lines.")
        return "\n".join([self._add(new), *notes, "Lines that you were shown before are not repeated."])

    def search(self, texts: Sequence[str], prefix: str, room: int) -> str:
        return self._add(_sharing(room, texts, lambda text, share: self._hits(text, prefix, share)))

    def find_callers(self, names: Sequence[str], room: int) -> str:
        describe = self.callers
        assert describe
        return self._add(_sharing(room, names, lambda name, share: _cut(describe(name), share)))

    def _located(self, span: Span) -> Span | None:
        """A path that lacks its first folders will do, if only one file ends so."""
        if span.path in self.snapshot:
            return span
        paths = [path for path in self.snapshot.files if path.endswith(f"/{span.path}")]
        return Span(path=paths[0], lines=span.lines) if len(paths) == 1 else None

    def _hits(self, text: str, prefix: str, room: int) -> str:
        paths = [path for path in self.snapshot.files if f"/{prefix}" in f"/{path}"]
        paths = [path for path in paths if text in self.snapshot.text(path)]
        paths.sort(key=lambda path: file_role(path) not in ("code", "prompt"))
        hits = [(path, line) for path in paths for line in _lines_holding(text, self.snapshot.text(path))]
        # Where room is short, more hits tell more than the lines around a few.
        for around in (2, 1, 0):
            shown = [self._hit(path, line, around) for path, line in islice(hits, _MOST_HITS)]
            if sum(map(len, shown)) <= room:
                break
        while shown and sum(map(len, shown)) > room:
            shown.pop()
        where = f" under {prefix}" if prefix else ""
        return "\n".join(
            [f"Lines{where} that hold {text!r}: {len(hits)} in all, {len(shown)} shown.", *shown]
        )

    def _hit(self, path: str, line: int, around: int) -> str:
        syntax = parse(self.snapshot, path)
        owner = syntax.definition_at(line) if syntax else None
        inside = f", in {owner.name} (lines {owner.lines[0]}-{owner.lines[1]})" if owner else ""
        code = self.snapshot.excerpt(path, (line - around, line + around)).strip("\n").split("\n")
        return "\n".join([f"--- {path}:{line}{inside}", *(each[:_LINE_WIDTH] for each in code)])

    def _add(self, new: Evidence) -> str:
        self.evidence, self.found = (
            replace(old, passages=old.passages + new.passages, searches=old.searches + new.searches)
            for old in (self.evidence, self.found)
        )
        return render("evidence.j2", evidence=new)


def _sharing(room: int, items: Sequence[str], look_up: Callable[[str, int], str]) -> Evidence:
    """Each item gets an equal part of the room that those before it left."""
    results: list[str] = []
    for done, item in enumerate(items):
        results.append(look_up(item, (room - sum(map(len, results))) // (len(items) - done)))
    return Evidence(searches=tuple(results))


def _lines_holding(text: str, whole: str) -> Iterator[int]:
    """The text may span lines. Each hit counts where it starts, and a line counts once."""
    line, counted, start = 1, 0, 0
    while (found := whole.find(text, start)) >= 0:
        line, counted = line + whole.count("\n", counted, found), found
        yield line
        start = whole.find("\n", found) + 1 or len(whole)


def _cut(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    kept = text[: max(room, 0)].rpartition("\n")[0] or text.partition("\n")[0]
    return f"{kept}\nThe rest was left out for lack of room."
