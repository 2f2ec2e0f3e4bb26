"""The reader's tools. They see the snapshot's files and nothing else, so no secret or ignored file."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from crewai.tools import BaseTool
from crewai_tools import DirectoryReadTool, FileReadTool
from pydantic import BaseModel, Field

from auditor.crew.bridge import TOOL_ROUNDS, shield
from auditor.crew.evidence import Evidence
from auditor.crew.prompts import render
from auditor.records.plan import Span
from auditor.source.roles import file_role
from auditor.source.snapshot import Snapshot

LOOKUP_ROOM = 12_000  # characters that one call may return
_MOST_ITEMS, _MOST_HITS, _DEFAULT_LINES, _LINE_WIDTH = 6, 12, 120, 240
_PLACE = re.compile(r"(.*?)(?::(\d{1,9})(?:-(\d{1,9}))?)?", re.DOTALL)


@dataclass
class Lookups:
    """The evidence, as it grows with what the reader looks up."""

    snapshot: Snapshot
    evidence: Evidence
    room: int  # for each call
    calls: int = 0

    def tools(self) -> list[BaseTool]:
        return [ReadTool(self), SearchTool(self)]

    def result(self, found: Evidence, notes: list[str]) -> str:
        self.calls += 1
        if self.calls >= TOOL_ROUNDS:
            notes = [*notes, "That was your last tool call. Give your final answer now."]
        return shield("\n".join([render("evidence.j2", evidence=found), *notes]))


class Places(BaseModel):
    places: list[str] = Field(
        description='Up to six, each as "path:first-last", such as "app/store.py:40-90".'
    )


class Texts(BaseModel):
    texts: list[str] = Field(description='Up to six literal texts, such as "def save_note" or ".save_note(".')


class ReadTool(FileReadTool):
    name: str = "read"
    description: str = "Read ranges of lines from the audited source."
    args_schema: type[BaseModel] = Places
    lookups: Any = Field(default=None, exclude=True)

    def __init__(self, lookups: Lookups) -> None:
        super().__init__(base_dir=str(lookups.snapshot.root), lookups=lookups)

    def _run(self, places: list[str]) -> str:  # type: ignore[override]
        lookups: Lookups = self.lookups
        spans = {place: self._span(place) for place in places[:_MOST_ITEMS]}
        before = lookups.evidence
        after = before.adding(
            lookups.snapshot, filter(None, spans.values()), "looked up", before.size + lookups.room
        )
        lookups.evidence = replace(after, left_out=before.left_out)
        found = Evidence(
            after.passages[len(before.passages) :], left_out=after.left_out[len(before.left_out) :]
        )
        missing = [f"The source has no such file: {place}" for place, span in spans.items() if not span]
        return lookups.result(found, [*missing, "Lines that you were shown before are not repeated."])

    def _span(self, place: str) -> Span | None:
        match = _PLACE.fullmatch(place.strip())
        assert match
        try:
            path = Path(self._resolve_path(match[1])).relative_to(str(self.base_dir)).as_posix()
        except (ValueError, OSError):
            return None
        if path not in self.lookups.snapshot:
            return None
        first = max(1, int(match[2] or 1))
        return Span(path=path, lines=(first, max(first, int(match[3] or first + _DEFAULT_LINES - 1))))


class SearchTool(DirectoryReadTool):
    name: str = "search"
    description: str = "Find literal texts in the audited source. Gives each hit's path and line, code first."
    args_schema: type[BaseModel] = Texts
    lookups: Any = Field(default=None, exclude=True)

    def __init__(self, lookups: Lookups) -> None:
        super().__init__(lookups=lookups)

    def _run(self, texts: list[str]) -> str:  # type: ignore[override]
        lookups: Lookups = self.lookups
        wanted = [text for text in texts[:_MOST_ITEMS] if text.strip()]
        searches = tuple(_search(lookups.snapshot, text, lookups.room // len(wanted)) for text in wanted)
        lookups.evidence = replace(lookups.evidence, searches=lookups.evidence.searches + searches)
        return lookups.result(Evidence(searches=searches), [])


def _search(snapshot: Snapshot, text: str, room: int) -> str:
    paths = [path for path in snapshot.files if text in snapshot.text(path)]
    hits = [
        f"{path}:{number}: {line.strip()[:_LINE_WIDTH]}"
        for path in sorted(paths, key=lambda path: file_role(path) not in ("code", "prompt"))
        for number, line in enumerate(snapshot.lines(path), 1)
        if text in line
    ]
    shown = hits[:_MOST_HITS]
    while sum(map(len, shown)) > room:
        shown.pop()
    return "\n".join([f"Lines that hold {text!r}: {len(hits)} in all, {len(shown)} shown.", *shown])
