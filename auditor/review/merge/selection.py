"""Which records of each report the decisions let into the merged one, and under which IDs."""

from collections.abc import Collection, Mapping, Sequence

from auditor.audit.merging import free_name
from auditor.records.check import Problem
from auditor.records.report import Report
from auditor.review.agenda.carrying import is_spent
from auditor.review.agenda.points import Point, loose_faults
from auditor.review.compare.pairing import Group
from auditor.review.compare.reports import Comparison
from auditor.review.compare.rows import cited_by
from auditor.review.compare.sites import all_records
from auditor.review.decisions import Choice, Decision
from auditor.review.editing import with_edit
from auditor.review.merge.citations import Renaming
from auditor.source.quotes import stand_in


class Selection:
    """`decided` can all be applied. `errors` are the draft's."""

    def __init__(
        self, comparison: Comparison, decided: Mapping[Point, Decision], errors: Sequence[Problem]
    ) -> None:
        self.notices: list[str] = []
        self.decided = dict(decided)  # with each object as it followed its routes
        self.groups = comparison.groups
        self.snapshot = comparison.draft.snapshot
        self.draft = comparison.draft.document.report  # both with the reviewer's edits
        self.reference = comparison.reference.document.report
        self.taken: set[Group] = set()  # the draft's records come in
        self.dropped: set[Group] = set()  # the reference's go
        unsound = {each.record for each in errors if each.record}
        self._leave_out(loose_faults(errors))
        for point, decision in decided.items():
            if not point.stale and not is_spent(decision, point):
                self._apply(point.group, decision)
        self._add_cited_objects(unsound)
        self._let_objects_follow(unsound)
        self.new = {each.id for group in self.taken for each in group.draft}
        self.gone = {each.id for group in self.dropped for each in group.reference}
        self.disputed = {each for point in decided for each in point.blank.draft}
        from_draft, from_reference = self._successors()
        self.from_draft = self._renaming(from_draft, self.draft)
        self.from_reference = self._renaming(from_reference, self.reference)

    def heirs(self, group: Group) -> list[str]:
        """The IDs of the merged report that stand for a group."""
        ours = self.from_draft.ids(" ".join(each.id for each in group.draft))
        return ours + self.from_reference.ids(" ".join(each.id for each in group.reference))

    def _leave_out(self, faults: Mapping[tuple[str, int], list[str]]) -> None:
        for home in {home for home, _ in faults}:
            sound = [part for at, part in enumerate(getattr(self.draft, home)) if (home, at) not in faults]
            self.draft = self.draft.model_copy(update={home: sound})
        for (home, at), messages in faults.items():
            self.notices.append(f"The draft's {home} {at + 1} fails the check, and stays out. {messages[0]}")

    def _apply(self, group: Group, decision: Decision) -> None:
        choice, edit = decision.decision, decision.edit
        if choice is Choice.EDIT and edit and edit.of == "draft":
            self.draft, choice = with_edit(self.draft, decision.draft, edit), Choice.DRAFT
        elif choice is Choice.EDIT and edit:
            self.reference = with_edit(self.reference, decision.reference, edit)
        if choice is Choice.DRAFT or (choice is Choice.BOTH and group.draft):
            self.taken.add(group)
        if choice in (Choice.DRAFT, Choice.REJECT):
            self.dropped.add(group)

    def _add_cited_objects(self, unsound: Collection[str]) -> None:
        """A taken record would make no sense without them."""
        waiting = {
            each.draft[0]: point
            for point, each in self.decided.items()
            if each.kind == "object" and each.decision in (Choice.OPEN, Choice.FOLLOW) and not each.reference
        }
        records = all_records(self.draft)
        taken = [each.id for group in self.groups if group in self.taken for each in group.draft]
        for citing in taken:  # grows, as an object may cite another
            for cited in cited_by(records[citing], self.draft):
                if cited in waiting and cited not in unsound:
                    self._follow(waiting.pop(cited))
                    taken.append(cited)

    def _let_objects_follow(self, unsound: Collection[str]) -> None:
        """The reference's object changes, or goes, only with all the differing records that cite it."""
        for point, decision in self.decided.items():
            leaders = [leader.group for leader in point.leaders]
            if decision.decision is Choice.FOLLOW and decision.reference and self.dropped.issuperset(leaders):
                is_wanted = not decision.draft or not self.taken.isdisjoint(leaders)
                if is_wanted and not any(each in unsound for each in decision.draft):
                    self._follow(point)

    def _follow(self, point: Point) -> None:
        self.decided[point] = self.decided[point].model_copy(update={"decision": Choice.DRAFT})
        self._apply(point.group, self.decided[point])

    def _successors(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        """A record that replaces just one keeps that one's ID, since other documents may cite it."""
        ours: dict[str, list[str]] = {}
        theirs: dict[str, list[str]] = {}
        used = set(all_records(self.reference))
        for group in self.groups:
            own, drafted = [each.id for each in group.reference], [each.id for each in group.draft]
            replaced = group in self.dropped
            if group not in self.taken:
                ours |= dict.fromkeys(drafted, [] if replaced else own)
                theirs |= {each: [] if replaced else [each] for each in own}
            elif replaced and len(drafted) == len(own) == 1:
                ours[drafted[0]] = theirs[own[0]] = own
            else:
                used.difference_update(own if replaced else ())
                ours |= {each: [self._unused(each, used)] for each in drafted}
                used.update(own)
                theirs |= {each: [ours[new][0] for new in drafted] if replaced else [each] for each in own}
        return ours, theirs

    def _unused(self, wanted: str, used: set[str]) -> str:
        name = wanted
        if wanted in used:
            words = wanted.split("-")
            start = "-".join(words[:2]) + "-"
            name = start + free_name(
                words[2:], ["other", "further"], {each.removeprefix(start) for each in used}
            )
        used.add(name)
        if name != wanted:
            self.notices.append(f"The draft's {wanted} is now {name}: its ID was in use.")
        return name

    def _renaming(self, successors: Mapping[str, list[str]], report: Report) -> Renaming:
        paths = {anchor.path for record in report.records for anchor in record.anchors}
        relaid = self.taken and any(stand_in(path, self.snapshot) for path in paths)
        return Renaming(successors, all_records(report), self.snapshot if relaid else None)
