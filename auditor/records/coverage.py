"""The coverage row that says how much of one part of a source was read, and reading its figures back."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from auditor.records.report import CoverageRow

PART, SKIPPED = "Subsystem", "Skipped"  # what such rows give as their operation
_COUNTS = re.compile(r"(\d[\d,]{0,12}) of (\d[\d,]{0,12}) lines read\.")


class LinesRead(NamedTuple):
    read: int
    present: int
    note: str  # the rest of the row, which names what was not read


def part_row(paths: str, read: int, present: int, unread: Sequence[str]) -> CoverageRow:
    note = f" Not read: {', '.join(unread)}." if unread else ""
    return CoverageRow(operation=PART, paths=paths, coverage=f"{read:,} of {present:,} lines read.{note}")


def lines_read(row: CoverageRow) -> LinesRead | None:
    if not (match := _COUNTS.match(row.coverage)):
        return None
    read, present = (int(count.replace(",", "")) for count in match.groups())
    return LinesRead(read, present, row.coverage[match.end() :].strip()) if read <= present else None
