"""The reference, changed as a review decided."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from auditor.records.report import Anchor, CoverageRow, Record, Report
from auditor.records.vocabulary import cited_ids
from auditor.review.compare.pairing import Group
from auditor.review.compare.reports import Comparison
from auditor.review.compare.rows import SUBJECTS, rows_of, subjects
from auditor.review.compare.sites import RECORD_LISTS, Located
from auditor.review.decisions import Choice, Decision
from auditor.review.merge.citations import Renaming
from auditor.review.merge.trace import account, rejections
from auditor.review.types import FieldHome
from auditor.source.quotes import locate
from auditor.source.snapshot import Snapshot


class Merger:
    """`unsound` has the draft's records that fail the check. They are never taken."""

    def __init__(
        self, comparison: Comparison, decisions: Mapping[Group, Decision], unsound: Collection[str]
    ) -> None:
        self.notices: list[str] = []
        self.decisions = dict(decisions)  # as they are applied
        self._comparison = comparison
        self._draft = comparison.draft.document.report
        self._reference = comparison.reference.document.report
        self._refuse(unsound)
        self._taken = [group for group, each in self.decisions.items() if each.decision is Choice.DRAFT]
        self._taken += self._needed_objects(unsound)
        rejected = [group for group, each in self.decisions.items() if each.decision is Choice.REJECT]
        self._new = {each.id for group in self._taken for each in group.draft}
        self._gone = {each.id for group in (*self._taken, *rejected) for each in group.reference}
        ids = self._final_ids(rejected)
        self._from_draft, self._from_reference = (
            Renaming(
                {each.id: ids[each] for each in ids if each in side}, {each.id: each.record for each in side}
            )
            for side in (
                {each for group in comparison.groups for each in group.draft},
                {each for group in comparison.groups for each in group.reference},
            )
        )

    def report(self) -> Report:
        draft, reference, snapshot = self._draft, self._reference, self._comparison.draft.snapshot
        base = self._from_reference.applied(reference)
        parts: dict[str, Any] = {name: list(self._records(name)) for name in RECORD_LISTS}
        declared = {record.id for name in RECORD_LISTS for record in parts[name]}
        parts |= {table: list(self._rows(table)) for table in SUBJECTS}
        parts |= {
            name: getattr(reference, name) or getattr(draft, name)
            for name in ("system", "description", "run_id")
        }
        if self._new or not reference.boundary:
            parts |= {"boundary": snapshot.identity.boundary, "source": snapshot.identity}
        files = draft.cited_files | reference.cited_files
        return base.model_copy(
            update={
                **parts,
                "scope": list(dict.fromkeys([*base.scope, *self._account()])),
                "coverage": base.coverage + self._coverage(),
                "conclusion": self._conclusion(bool(declared)),
                "rejections": rejections(reference, self.decisions),
                "links": list(dict.fromkeys(reference.links + (draft.links if self._new else []))),
                "formatting": [*base.formatting, *map(self._from_draft.applied, draft.formatting)],
                "cited_files": {cited: file for cited, file in files.items() if cited not in declared},
            }
        )

    def _refuse(self, unsound: Collection[str]) -> None:
        for group, decision in self.decisions.items():
            if decision.decision is Choice.DRAFT and (failing := [i for i in decision.draft if i in unsound]):
                self.decisions[group] = decision.model_copy(update={"decision": Choice.OPEN})
                self.notices.append(
                    f"Not taken, as the draft's version fails the check: {', '.join(failing)}. "
                    "Run auditor check on the draft to see why."
                )

    def _needed_objects(self, unsound: Collection[str]) -> list[Group]:
        """The undecided objects that a taken record cites. It would make no sense without them."""
        waiting = {
            group.draft[0].id: group
            for group, each in self.decisions.items()
            if each.kind == "object" and each.decision is Choice.OPEN and not group.reference
        }
        taken = [record for group in self._taken for record in group.draft]
        needed = []
        for record in taken:  # grows, as an object may cite another
            for cited in _cited_by(record):
                if cited in waiting and cited not in unsound:
                    needed.append(waiting.pop(cited))
                    taken += needed[-1].draft
                    self.notices.append(f"{cited} is undecided, but was added because {record.id} cites it.")
        return needed

    def _final_ids(self, rejected: Collection[Group]) -> dict[Located, list[str]]:
        """A record that replaces just one keeps that one's ID, since other documents may cite it."""
        ids: dict[Located, list[str]] = {}
        used = {record.id for record in self._reference.records}
        for group in self._comparison.groups:
            own = [each.id for each in group.reference]
            if group in rejected:
                ids |= {each: [] for each in group.members}
            elif group not in self._taken or len(group.draft) == len(own) == 1:
                ids |= {each: [each.id] for each in group.reference} | dict.fromkeys(group.draft, own)
            else:
                used.difference_update(own)
                for each in group.draft:
                    names = (f"{each.id}{number if number > 1 else ''}" for number in count(1))
                    ids[each] = [next(name for name in names if name not in used)]
                    used.update(ids[each])
                    if ids[each] != [each.id]:
                        self.notices.append(
                            f"The draft's {each.id} is now {ids[each][0]}: its ID was in use."
                        )
                used.update(own)
                ids |= {old: [ids[each][0] for each in group.draft] for old in group.reference}
        return ids

    def _records(self, home: str) -> Iterator[Record]:
        """In the reference's order, and then the new ones."""
        snapshot = self._comparison.draft.snapshot
        groups = self._comparison.groups
        standing = {each.id: group for group in groups for each in group.reference}
        order = [standing[record.id] for record in self._reference.records] + groups
        for group in dict.fromkeys(order):
            taken = group in self._taken
            renaming = self._from_draft if taken else self._from_reference
            for each in group.draft if taken else group.reference:
                if each.home == home and (ids := renaming.successors[each.id]):
                    anchors = [_placed(anchor, snapshot) for anchor in each.record.anchors]
                    yield renaming.applied(each.record).model_copy(update={"id": ids[0], "anchors": anchors})

    def _rows(self, table: FieldHome) -> Iterator[Any]:
        """A row that several records share stays for those that stay. New rows stand where the old stood."""
        waiting = [
            _row_for(row, table, own, self._from_draft)
            for row in getattr(self._draft, table)
            if (own := [cited for cited in subjects(row, table) if cited in self._new])
        ]
        for row in getattr(self._reference, table):
            cited = subjects(row, table)
            staying = [each for each in cited if each not in self._gone]
            if staying or not cited:
                yield _row_for(row, table, staying, self._from_reference)
            heirs = set(self._from_reference.ids(" ".join(self._gone.intersection(cited))))
            yield from (new for new in waiting if heirs.intersection(subjects(new, table)))
            waiting = [new for new in waiting if not heirs.intersection(subjects(new, table))]
        yield from waiting

    def _coverage(self) -> list[CoverageRow]:
        added = {each.id for group in self._taken if not group.reference for each in group.draft}
        rows = (row for row in self._draft.coverage if added.intersection(cited_ids(row.coverage)))
        return [self._from_draft.applied(row) for row in rows]

    def _conclusion(self, has_records: bool) -> list[str]:
        """A paragraph goes with its records: out when all of them leave, and in when all are taken."""
        disputed = {each.id for group in self.decisions for each in group.draft}
        added = [
            self._from_draft.text(text)
            for text in self._draft.conclusion
            if (cited := disputed.intersection(cited_ids(text))) and cited <= self._new
        ]
        restated = set(cited_ids(" ".join(added)))
        kept: list[str] = []
        for number, text in enumerate(self._reference.conclusion, 1):
            cited, heirs = set(cited_ids(text)), self._from_reference.ids(text)
            changed = cited & self._gone
            renamed = self._from_reference.text(text)
            outdated = changed == cited and restated.issuperset(heirs)
            if renamed in added:
                kept.append(renamed)
            elif outdated and (cited or (has_records and not self._reference.records)):
                self.notices.append(
                    f"Paragraph {number} of the reference's conclusion went with its records."
                )
            else:
                kept.append(renamed)
                if changed:
                    self.notices.append(
                        f"Read paragraph {len(kept)} of the conclusion again: it was written for the "
                        f"reference's {', '.join(sorted(changed))}."
                    )
        return list(dict.fromkeys(kept + added))

    def _account(self) -> list[str]:
        def final(choice: Choice) -> list[str]:
            groups = (group for group, each in self.decisions.items() if each.decision is choice)
            return self._from_reference.ids(" ".join(each.id for g in groups for each in g.reference))

        taken = self._from_draft.ids(" ".join(each.id for group in self._taken for each in group.draft))
        return account(self._draft, self._reference, self.decisions, taken, final(Choice.REFERENCE))


def _cited_by(each: Located) -> list[str]:
    rows = (row for table in SUBJECTS for row in rows_of(each.id, each.report, table))
    texts = [
        each.record.model_dump_json(exclude={"anchors", "verdict"}),
        *(r.model_dump_json() for r in rows),
    ]
    return cited_ids(" ".join(texts))


def _row_for(row: Any, table: FieldHome, own: Sequence[str], renaming: Renaming) -> Any:
    if own != subjects(row, table):
        row = row.model_copy(update={SUBJECTS[table]: ", ".join(own)})
    if table == "ledger" and cited_ids(row.claims) and not renaming.ids(row.claims):
        row = row.model_copy(update={"claims": "none"})
    return renaming.applied(row)


def _placed(anchor: Anchor, snapshot: Snapshot) -> Anchor:
    """With its lines in this source. Lines that moved no longer belong to the revision that it names."""
    found = locate(anchor, snapshot)
    if not found.lines:
        return anchor
    stale = {"revision": "", "repository": ""} if found.moved else {}
    return anchor.model_copy(update={"lines": found.lines, **stale})
