"""The coverage table, with the rows that give counts set apart to be drawn as bars."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from auditor.records.report import CoverageRow

# The sentence that an audit writes for each subsystem.
_COUNTS = re.compile(
    r"Candidates: (\d[\d,]{0,12}) found, (\d[\d,]{0,12}) read, (\d[\d,]{0,12}) of those dismissed, "
    r"[\d,]+ unread\."
)


@dataclass(frozen=True)
class Bar:
    name: str
    found: int
    read: int
    dismissed: int
    note: str = ""

    def share(self, count: int) -> str:
        return f"{100 * count / max(self.found, 1):.1f}%"


@dataclass(frozen=True)
class Coverage:
    bars: list[Bar]  # the most candidates first
    rows: list[CoverageRow]  # those with no counts

    @property
    def total(self) -> Bar:
        counts = (sum(getattr(bar, name) for bar in self.bars) for name in ("found", "read", "dismissed"))
        found, read, dismissed = counts
        return Bar("All", found, read, dismissed)


def coverage_of(rows: Sequence[CoverageRow]) -> Coverage:
    bars = [_bar(row) for row in rows]
    return Coverage(
        sorted(filter(None, bars), key=lambda bar: -bar.found),
        [row for row, bar in zip(rows, bars, strict=True) if not bar],
    )


def _bar(row: CoverageRow) -> Bar | None:
    if not (match := _COUNTS.search(row.coverage)):
        return None
    found, read, dismissed = (int(count.replace(",", "")) for count in match.groups())
    note = " ".join(row.coverage.replace(match[0], "").split())
    return Bar(row.paths, found, read, dismissed, note) if dismissed <= read <= found else None
