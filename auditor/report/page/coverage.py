"""The coverage table, with the rows that give counts set apart to be drawn as bars."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from auditor.records.coverage import lines_read
from auditor.records.report import CoverageRow

# Reports of format version 1 count the survey's candidates, and not lines.
_CANDIDATES = re.compile(
    r"Candidates: (\d[\d,]{0,12}) found, (\d[\d,]{0,12}) read, (\d[\d,]{0,12}) of those dismissed, "
    r"[\d,]+ unread\."
)


@dataclass(frozen=True)
class Bar:
    name: str
    present: int
    read: int
    dismissed: int = 0  # of the candidates read
    note: str = ""

    def share(self, count: int) -> str:
        return f"{100 * count / max(self.present, 1):.1f}%"


@dataclass(frozen=True)
class Coverage:
    unit: str
    bars: list[Bar]  # the largest first
    rows: list[CoverageRow]  # those with no counts

    @property
    def total(self) -> Bar:
        counts = (sum(getattr(bar, name) for bar in self.bars) for name in ("present", "read", "dismissed"))
        present, read, dismissed = counts
        return Bar("All", present, read, dismissed)


def coverage_of(rows: Sequence[CoverageRow]) -> Coverage:
    unit, bar_of = ("line", _lines) if any(map(lines_read, rows)) else ("candidate", _candidates)
    bars = [bar_of(row) for row in rows]
    return Coverage(
        unit,
        sorted(filter(None, bars), key=lambda bar: -bar.present),
        [row for row, bar in zip(rows, bars, strict=True) if not bar],
    )


def _lines(row: CoverageRow) -> Bar | None:
    counts = lines_read(row)
    return Bar(row.paths, counts.present, counts.read, note=counts.note) if counts else None


def _candidates(row: CoverageRow) -> Bar | None:
    if not (match := _CANDIDATES.search(row.coverage)):
        return None
    found, read, dismissed = (int(count.replace(",", "")) for count in match.groups())
    note = " ".join(row.coverage.replace(match[0], "").split())
    return Bar(row.paths, found, read, dismissed, note) if dismissed <= read <= found else None
