"""What the reader looks up. Only the snapshot's files can be seen, so no secret or ignored file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from auditor.crew.evidence import Evidence
from auditor.crew.prompts import render
from auditor.crew.protocol import TOOL_ROUNDS, shield
from auditor.records.plan import Span
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

LOOKUP_ROOM = 12_000  # characters that one call may return
_MOST_HITS, _LINE_WIDTH = 12, 240


@dataclass
class Lookups:
    """The evidence, as it grows with each tool call."""

    snapshot: Snapshot
    evidence: Evidence
    room: int  # for each call
    calls: int = 0

    def read(self, places: Mapping[str, Span | None]) -> str:
        found = {place: span for place, span in places.items() if span and span.path in self.snapshot}
        before = self.evidence
        after = before.adding(self.snapshot, found.values(), "looked up", before.size + self.room)
        self.evidence = replace(after, left_out=before.left_out)
        new = Evidence(
            after.passages[len(before.passages) :], left_out=after.left_out[len(before.left_out) :]
        )
        missing = [f"The source has no such file: {place}" for place in places if place not in found]
        return self._result(new, [*missing, "Lines that you were shown before are not repeated."])

    def search(self, texts: Sequence[str]) -> str:
        searches = tuple(self._hits(text, self.room // len(texts)) for text in texts)
        self.evidence = replace(self.evidence, searches=self.evidence.searches + searches)
        return self._result(Evidence(searches=searches), [])

    def _hits(self, text: str, room: int) -> str:
        paths = [path for path in self.snapshot.files if text in self.snapshot.text(path)]
        hits = [
            f"{path}:{number}: {line.strip()[:_LINE_WIDTH]}"
            for path in sorted(paths, key=lambda path: file_role(path) not in ("code", "prompt"))
            for number, line in enumerate(self.snapshot.lines(path), 1)
            if text in line
        ]
        shown = hits[:_MOST_HITS]
        while sum(map(len, shown)) > room:
            shown.pop()
        return "\n".join([f"Lines that hold {text!r}: {len(hits)} in all, {len(shown)} shown.", *shown])

    def _result(self, found: Evidence, notes: list[str]) -> str:
        self.calls += 1
        if self.calls >= TOOL_ROUNDS:
            notes = [*notes, "That was your last tool call. Give your final answer now."]
        return shield("\n".join([render("evidence.j2", evidence=found), *notes]))
