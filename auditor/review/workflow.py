"""Settling the differences between a draft and a reference, and writing the merged report."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from auditor.check.report import check_document
from auditor.records.backups import save_folder
from auditor.records.check import CheckResult, Level, Problem
from auditor.records.document import Document
from auditor.records.errors import InputError
from auditor.records.files import real_path, write_file
from auditor.records.report import Report
from auditor.records.stored import load_json
from auditor.report.page.report import write_html
from auditor.report.reading.load import parse_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.report.writing.summary import write_summary
from auditor.review.agenda.carrying import carry_over, is_spent
from auditor.review.agenda.points import Point, points_of
from auditor.review.agenda.versions import written
from auditor.review.compare.sites import all_records
from auditor.review.comparison import compare_reports
from auditor.review.decisions import Choice, Decision, Decisions, ReviewResult, Rewrite
from auditor.review.editing import with_edit
from auditor.review.merge.report import merge
from auditor.review.merge.selection import Selection
from auditor.review.types import Role
from auditor.runs.excerpts import collect_excerpts
from auditor.workflows.check import sibling_ids

_FILES = ("report.md", "report.json", "summary.md", "report.html")


class ReviewSession:
    """The file is read afresh for each step, so that an edit made meanwhile is never overwritten."""

    def __init__(
        self,
        draft: Path,
        reference: Path,
        source: str | Path,
        decisions: Path,
        out: Path,
        reference_source: str | Path | None = None,
    ) -> None:
        # A link stays a link.
        self._file = real_path(decisions) if decisions.is_symlink() else decisions
        self._out = out
        if out.exists() and not out.is_dir():
            raise InputError(f"--out must be a folder, and {out} is a file.")
        self._stored()  # a damaged file is named before any source is fetched
        outputs = [*(out / name for name in _FILES), decisions]
        self._comparison = compare_reports(draft, reference, source, reference_source, outputs)
        self._snapshot = self._comparison.draft.snapshot
        self.diff = self._comparison.diff
        sides = self._comparison.draft.document, self._comparison.reference.document
        self.reports: dict[Role, Report] = {"draft": sides[0].report, "reference": sides[1].report}
        self._draft_errors, self._reference_errors = map(self._errors, sides)
        self._everything = points_of(self._comparison, self._reference_errors)
        self.points = [each for each in self._everything if not each.agreed]
        self._saved: list[Decision] | None = None

    def decisions(self) -> dict[Point, Decision]:
        """One for each of `points`. Those that the file lacks are added to it."""
        return self._update({})

    def decide(self, point: Point, choice: Choice, note: str = "", edit: Rewrite | None = None) -> None:
        answer = {**dict(point.blank), "decision": choice, "note": note, "edit": edit}
        self._update({point: Decision.model_validate(answer)})

    def decide_open(self, points: Iterable[Point], choice: Choice, note: str = "") -> None:
        """Decide those of the points that are open, and to which the choice can be applied."""
        decided = self.decisions()
        answers = {
            point: Decision.model_validate({**dict(old), "decision": choice, "note": note or old.note})
            for point in points
            if (old := decided[point]).decision is Choice.OPEN and not self.obstacle(point, choice)
        }
        self._update({point: each.model_copy(update={"reopened": ""}) for point, each in answers.items()})

    def obstacle(self, point: Point, choice: Choice, edit: Rewrite | None = None) -> str:
        """Why a choice cannot be applied, if it cannot. What fails the check never enters."""
        if choice in (Choice.DRAFT, Choice.BOTH):
            faults = (each.message for each in self._draft_errors if each.record in point.blank.draft)
            return next((f"The draft's version fails the check. {fault}" for fault in faults), "")
        if choice is not Choice.EDIT:
            return ""
        if point.stale or not edit or not (ids := getattr(point.blank, edit.of)):
            return "There is no edit to apply. Make one in a terminal."
        try:
            errors = self._errors(Document(with_edit(self.reports[edit.of], ids, edit)))
        except InputError as error:
            return f"The edit cannot be read. {error}"
        faults = (each.message for each in errors if each.record in ids)
        return f"The edit fails the check. {said}" if (said := " ".join(faults)) else ""

    def inherited_fault(self, point: Point) -> str:
        """The error that keeping the reference's version would bring, if any."""
        return next((e.message for e in self._reference_errors if e.record in point.blank.reference), "")

    def finish(self) -> ReviewResult:
        """Write the merged report. What is undecided stays as the reference has it."""
        decided = self.decisions()
        refused = {
            point: obstacle
            for point, each in decided.items()
            if not is_spent(each, point) and (obstacle := self.obstacle(point, each.decision, each.edit))
        }
        applied = decided | {p: decided[p].model_copy(update={"decision": Choice.OPEN}) for p in refused}
        chosen = Selection(self._comparison, applied, self._draft_errors)
        report, notices = merge(chosen)
        markdown = write_markdown(report)
        page = write_html(report, collect_excerpts(report, self._snapshot))
        texts = dict(zip(_FILES, (markdown, write_json(report), write_summary(report), page), strict=True))
        files = save_folder(self._out, texts)
        document = parse_document(markdown, files[0])
        self._note_written(decided, chosen, (report, document.report))
        check = check_document(document, self._snapshot, siblings=sibling_ids(report, self._out))
        known = {(each.rule, each.message) for each in self._reference_errors}
        return ReviewResult(
            decisions=list(chosen.decided.values()),
            notices=[
                *(f"In the reference: {flaw.message}" for flaw in self._comparison.reference.document.flaws),
                *(f"Not taken: {point.blank.name}. {obstacle}" for point, obstacle in refused.items()),
                *notices,
            ],
            check=check,
            inherited=sum((each.rule, each.message) in known for each in _errors_in(check)),
            files=list(map(str, files)),
        )

    def _note_written(
        self, decided: Mapping[Point, Decision], chosen: Selection, forms: Iterable[Report]
    ) -> None:
        """So that a later review can tell the merge's own words from someone's edit of them."""
        versions: dict[Point, list[str]] = {
            point: []
            for point, each in chosen.decided.items()
            if each.decision not in (Choice.OPEN, Choice.REFERENCE)
        }
        for report in forms:
            records = all_records(report)
            for point, found in versions.items():
                found += written((records[i] for i in chosen.heirs(point.group) if i in records), report)
        noted = {}
        for point, found in versions.items():
            known = dict.fromkeys([*decided[point].written.split(), *found] if found else [])
            noted[point] = decided[point].model_copy(update={"written": " ".join(known)})
        self._update(noted)

    def _update(self, answers: Mapping[Point, Decision]) -> dict[Point, Decision]:
        stored = self._stored()
        is_known = stored is not None and stored == self._saved
        carried = (
            stored if stored and is_known else carry_over(stored or [], self._everything, self._comparison)
        )
        decided = dict(zip(self.points, carried, strict=False)) | dict(answers)
        self._saved = [*decided.values(), *carried[len(decided) :]]
        if self._saved != stored:
            write_file(self._file, Decisions(decisions=self._saved).as_text())
        return decided

    def _stored(self) -> list[Decision] | None:
        return load_json(self._file, Decisions, "decisions").decisions if self._file.exists() else None

    def _errors(self, document: Document) -> list[Problem]:
        return _errors_in(check_document(document, self._snapshot))


def _errors_in(check: CheckResult) -> list[Problem]:
    return [finding for finding in check.findings if finding.severity is Level.ERROR]
