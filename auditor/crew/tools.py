"""The agents' tools, as CrewAI sees them."""

import re
from pathlib import Path
from typing import Any

from crewai.tools import BaseTool
from crewai_tools import DirectoryReadTool, FileReadTool
from crewai_tools.security.safe_path import validate_file_path
from pydantic import BaseModel, Field

from auditor.crew.conversation import Conversation
from auditor.crew.protocol import MOST_ITEMS, shield, unshield
from auditor.records.plan import Span

_DEFAULT_LINES = 120
_PLACE = re.compile(r"(.*?)(?::(\d{1,9})(?:-(\d{1,9}))?)?", re.DOTALL)


def snapshot_tools(conversation: Conversation) -> list[BaseTool]:
    if not conversation.lookups:
        return []
    tools = [
        ReadTool(base_dir=str(conversation.lookups.snapshot.root), conversation=conversation),
        SearchTool(conversation=conversation),
        CallersTool(conversation=conversation),
    ]
    return [tool for tool in tools if tool.name in conversation.tools]


class Places(BaseModel):
    places: list[str] = Field(
        description=f'Up to {MOST_ITEMS}, each as "path:first-last", such as "app/store.py:40-90".'
    )


class Texts(BaseModel):
    texts: list[str] = Field(
        description=f'Up to {MOST_ITEMS} literal texts, such as "def save_note" or ".save_note(".'
    )
    path: str = Field("", description='Optional: search only the paths that start so, such as "app/".')


class Names(BaseModel):
    names: list[str] = Field(
        description=f'Up to {MOST_ITEMS} functions or classes, such as "save_note" or "Store.save".'
    )


class ReadTool(FileReadTool):
    name: str = "read"
    description: str = "Read ranges of lines from the audited source."
    args_schema: type[BaseModel] = Places
    conversation: Any = Field(default=None, exclude=True)

    def _run(self, places: list[str]) -> str:  # type: ignore[override]
        spans = {place: self._span(place) for place in map(unshield, places)}
        return shield(self.conversation.observe(lambda lookups, room: lookups.read(spans, room)))

    def _span(self, place: str) -> Span | None:
        match = _PLACE.fullmatch(place.strip())
        assert match
        try:
            path = (
                Path(validate_file_path(match[1], self.base_dir)).relative_to(str(self.base_dir)).as_posix()
            )
        except (ValueError, OSError):
            return None
        first = max(1, int(match[2] or 1))
        return Span(path=path, lines=(first, max(first, int(match[3] or first + _DEFAULT_LINES - 1))))


class SearchTool(DirectoryReadTool):
    name: str = "search"
    description: str = (
        "Find literal texts in the audited source, code first. "
        "Gives each hit with its enclosing definition and the lines around it."
    )
    args_schema: type[BaseModel] = Texts
    conversation: Any = Field(default=None, exclude=True)

    def _run(self, texts: list[str], path: str = "") -> str:  # type: ignore[override]
        wanted, prefix = list(map(unshield, texts)), re.sub(r"^\.?/|^\.$", "", unshield(path))
        return shield(self.conversation.observe(lambda lookups, room: lookups.search(wanted, prefix, room)))


class CallersTool(BaseTool):
    name: str = "callers"
    description: str = "Find where the audited source calls or uses functions and classes."
    args_schema: type[BaseModel] = Names
    conversation: Any = Field(default=None, exclude=True)

    def _run(self, names: list[str]) -> str:
        wanted = list(map(unshield, names))
        return shield(self.conversation.observe(lambda lookups, room: lookups.find_callers(wanted, room)))
