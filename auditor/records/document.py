"""A report as it was read from a file: where each part stood, and what the reader could not place."""

from dataclasses import dataclass, field

from auditor.records.report import Report

# A path into a report, such as ("routes", 2, "anchors", 0) or ("ledger", 4, "function").
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Flaw:
    """A fault of layout that only the reader can see. The checker reports it under `rule`."""

    rule: str
    message: str
    line: int | None = None


@dataclass(frozen=True)
class Document:
    report: Report
    lines: dict[Place, int] = field(default_factory=dict)
    flaws: list[Flaw] = field(default_factory=list)
    flattened: bool = False  # plain text from a browser: no front matter, backticks or links

    def line_of(self, place: Place) -> int | None:
        """The line of a part, or of the nearest part around it that has one."""
        for end in range(len(place), 0, -1):
            if place[:end] in self.lines:
                return self.lines[place[:end]]
        return None
