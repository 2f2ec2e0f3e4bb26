"""Pairing the table rows of records that stand for one another, by what the rows are about."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from auditor.records.text import plain
from auditor.records.vocabulary import RECORD_ID, SEE_RECORD, cited_ids
from auditor.review.compare.pairing import Group, Pair
from auditor.review.compare.rows import function_of, rows_of
from auditor.review.compare.sites import Located, Site
from auditor.review.types import FieldHome
from auditor.source.words import stems

_SAME_STEP, _RELATED_STEP = 0.5, 0.25  # the share of the shorter description's words that the other has
_FILLER = stems("a an and any as by for from in is its no not of on or see the to with record")


@dataclass(frozen=True, eq=False)
class OwnedRow:
    """A row that several records share is one of these for each."""

    owner: Located
    cells: Any

    @property
    def function(self) -> str:
        return function_of(self.cells)


@dataclass(frozen=True)
class RowPairs:
    paired: list[tuple[OwnedRow, OwnedRow]]
    only_in_draft: list[OwnedRow]
    only_in_reference: list[OwnedRow]


class RowPairer:
    def __init__(self, groups: Sequence[Group], disagreements: Callable[[FieldHome, Any, Any], int]) -> None:
        self._in_draft = {each.id: group for group in groups for each in group.draft}
        self._in_reference = {each.id: group for group in groups for each in group.reference}
        self._disagreements = disagreements

    def pair(self, group: Group, pairs: Sequence[Pair], table: FieldHome) -> RowPairs:
        """Across all the parts of a split, so that a row meets its match in whichever part has it."""
        ours, theirs = (
            [OwnedRow(each, row) for each in side for row in rows_of(each.id, each.report, table)]
            for side in (group.draft, group.reference)
        )
        linked = {(pair.draft, pair.reference) for pair in pairs}
        possible = [(a, b) for a in ours for b in theirs if (a.owner, b.owner) in linked]
        our_functions, their_functions = ([row.function for row in side] for side in (ours, theirs))

        def comparable(a: OwnedRow, b: OwnedRow) -> bool:
            if a.function != b.function:
                unanswered = a.function not in their_functions and b.function not in our_functions
                return unanswered and (len(ours) == len(theirs) == 1 or self._same_subject(a, b))
            alone = len(pairs) == our_functions.count(a.function) == their_functions.count(b.function) == 1
            return alone or self._same_subject(a, b) or not self._disagreements(table, a.cells, b.cells)

        def strength(rows: tuple[OwnedRow, OwnedRow]) -> tuple[float, ...]:
            a, b = rows
            shared = _shared_words(a.cells, b.cells)
            disagreements = self._disagreements(table, a.cells, b.cells)
            same = a.function == b.function, self._same_object(a, b), _same_evidence(a.cells, b.cells)
            return *same, shared >= _SAME_STEP, -disagreements, shared, a.cells == b.cells

        paired = []
        for a, b in sorted((rows for rows in possible if comparable(*rows)), key=strength, reverse=True):
            if a in ours and b in theirs:
                paired.append((a, b))
                ours, theirs = [x for x in ours if x is not a], [x for x in theirs if x is not b]
        return RowPairs(paired, ours, theirs)

    def _objects(self, a: OwnedRow, b: OwnedRow) -> tuple[set[Group], set[Group]]:
        return _groups_cited(a.cells, self._in_draft), _groups_cited(b.cells, self._in_reference)

    def _same_object(self, a: OwnedRow, b: OwnedRow) -> bool:
        ours, theirs = self._objects(a, b)
        return bool(ours & theirs)

    def _same_subject(self, a: OwnedRow, b: OwnedRow) -> bool:
        """False for rows about different objects, if neither their code nor their words connect them."""
        ours, theirs = self._objects(a, b)
        if not ours or not theirs or ours & theirs or _same_evidence(a.cells, b.cells):
            return True
        near = any(x.same_lines(y) for x in _sites(ours) for y in _sites(theirs))
        return near or _shared_words(a.cells, b.cells) >= _RELATED_STEP


def _groups_cited(row: Any, groups: Mapping[str, Group]) -> set[Group]:
    return {groups[cited] for cited in cited_ids(getattr(row, "objects", "")) if cited in groups}


def _sites(groups: set[Group]) -> list[Site]:
    return [site for group in groups for each in group.members for site in each.sites]


def _same_evidence(a: Any, b: Any) -> bool:
    """Whether both rows name the same code as their evidence, and do not just defer to their records."""
    ours, theirs = (plain(getattr(row, "evidence", "")) for row in (a, b))
    return bool(ours) and ours == theirs and not ours.startswith(SEE_RECORD)


def _shared_words(a: Any, b: Any) -> float:
    texts = (
        " ".join(getattr(row, name, "") for name in ("objects", "target", "evaluator", "evidence"))
        for row in (a, b)
    )
    ours, theirs = (stems(RECORD_ID.sub("", plain(text))) - _FILLER for text in texts)
    return len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 0
