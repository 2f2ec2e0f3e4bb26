"""Where the routes of a published analysis lie. A key is partial, so it measures only recall."""

from auditor.records.base import Model
from auditor.records.plan import Span


class KeyRoute(Model):
    id: str
    functions: list[str]  # its route functions
    anchors: list[Span]


class Key(Model):
    target: str  # a pypi spec, or "github:owner/name"
    commit: str = ""
    credit: str
    budget_lines: int
    routes: list[KeyRoute]

    @property
    def source(self) -> str:
        """The keyed revision, as a SOURCE."""
        if self.target.startswith("github:"):
            return f"https://github.com/{self.target.removeprefix('github:')}@{self.commit}"
        return self.target
