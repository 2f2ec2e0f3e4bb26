"""A diff's counts. Every format takes them from here, so that they agree."""

from collections import Counter
from dataclasses import dataclass

from auditor.review.types import Diff, Kind, Standing

KIND_NAMES: dict[Kind, str] = {
    "finding": "Findings",
    "route": "Routes",
    "claim": "Claims",
    "object": "Objects",
    "other": "Other records",
}


@dataclass(frozen=True)
class DiffCounts:
    standings: Counter[Standing]  # each pair is counted under one
    only_in_reference: int
    only_in_draft: int

    @property
    def pairs(self) -> int:
        return self.standings.total()


def count(diff: Diff, kind: Kind | None = None) -> DiffCounts:
    """For one kind of record, or for all."""
    return DiffCounts(
        Counter(match.standing for match in diff.matched if kind in (None, match.kind)),
        sum(kind in (None, diff.reference.records[each].kind) for each in diff.only_in_reference),
        sum(kind in (None, diff.draft.records[each].kind) for each in diff.only_in_draft),
    )


def count_by_kind(diff: Diff) -> dict[Kind, DiffCounts]:
    """For each kind of record that either report has."""
    kinds = {record.kind for side in (diff.draft, diff.reference) for record in side.records.values()}
    return {kind: count(diff, kind) for kind in KIND_NAMES if kind in kinds}
