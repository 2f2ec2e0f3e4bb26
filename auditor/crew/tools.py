"""The reader's tools, as CrewAI sees them."""

import re
from pathlib import Path
from typing import Any

from crewai.tools import BaseTool
from crewai_tools import DirectoryReadTool, FileReadTool
from pydantic import BaseModel, Field

from auditor.crew.lookups import Lookups
from auditor.records.plan import Span

_MOST_ITEMS, _DEFAULT_LINES = 6, 120
_PLACE = re.compile(r"(.*?)(?::(\d{1,9})(?:-(\d{1,9}))?)?", re.DOTALL)


def snapshot_tools(lookups: Lookups) -> list[BaseTool]:
    return [ReadTool(base_dir=str(lookups.snapshot.root), lookups=lookups), SearchTool(lookups=lookups)]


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

    def _run(self, places: list[str]) -> str:  # type: ignore[override]
        return str(self.lookups.read({place: self._span(place) for place in places[:_MOST_ITEMS]}))

    def _span(self, place: str) -> Span | None:
        match = _PLACE.fullmatch(place.strip())
        assert match
        try:
            path = Path(self._resolve_path(match[1])).relative_to(str(self.base_dir)).as_posix()
        except (ValueError, OSError):
            return None
        first = max(1, int(match[2] or 1))
        return Span(path=path, lines=(first, max(first, int(match[3] or first + _DEFAULT_LINES - 1))))


class SearchTool(DirectoryReadTool):
    name: str = "search"
    description: str = "Find literal texts in the audited source. Gives each hit's path and line, code first."
    args_schema: type[BaseModel] = Texts
    lookups: Any = Field(default=None, exclude=True)

    def _run(self, texts: list[str]) -> str:  # type: ignore[override]
        return str(self.lookups.search([text for text in texts[:_MOST_ITEMS] if text.strip()]))
