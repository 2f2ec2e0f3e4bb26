"""Settling the differences between a draft and a reference, and writing the merged report."""

from pathlib import Path

from auditor.check.report import check_document
from auditor.records.backups import save_folder
from auditor.records.check import CheckResult, Level, Problem
from auditor.records.errors import InputError
from auditor.records.files import real_path, write_file
from auditor.records.stored import load_json
from auditor.report.reading.load import parse_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.review.compare.reports import SourcedReport
from auditor.review.comparison import compare_reports
from auditor.review.decisions import Choice, Decision, Decisions, ReviewResult
from auditor.review.merge.report import Merger
from auditor.review.questions import Agenda
from auditor.workflows.check import sibling_ids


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
        self._markdown, self._json = out / "report.md", out / "report.json"
        written = [self._markdown, self._json, decisions]
        if out.exists() and not out.is_dir():
            raise InputError(f"--out must be a folder, and {out} is a file.")
        self._stored()  # a damaged file is named before any source is fetched
        self._comparison = compare_reports(draft, reference, source, reference_source, written)
        self._snapshot = self._comparison.draft.snapshot
        self.diff = self._comparison.diff
        self._agenda = Agenda(self._comparison)
        self.questions = self._agenda.questions
        self.draft_errors = self._errors(self._comparison.draft)

    def decisions(self) -> list[Decision]:
        """One for each of `questions`. Those that the file lacks are added to it as open."""
        return self._update({})

    def decide(self, number: int, choice: Choice, note: str = "") -> None:
        """Save the decision on `questions[number]`."""
        answer = {**self.questions[number].blank.model_dump(), "decision": choice, "note": note}
        self._update({number: Decision.model_validate(answer)})

    def finish(self) -> ReviewResult:
        """Write the merged report. What is undecided stays as the reference has it."""
        decided = dict(zip((question.group for question in self.questions), self.decisions(), strict=True))
        merger = Merger(self._comparison, decided, {each.record for each in self.draft_errors if each.record})
        report = merger.report()
        files = {self._markdown: write_markdown(report), self._json: write_json(report)}
        save_folder(self._markdown.parent, {path.name: text for path, text in files.items()})
        check = check_document(
            parse_document(files[self._markdown], self._markdown),
            self._snapshot,
            siblings=sibling_ids(report, self._markdown.parent),
        )
        known = {(each.rule, each.message) for each in self._errors(self._comparison.reference)}
        flaws = self._comparison.reference.document.flaws
        return ReviewResult(
            decisions=list(merger.decisions.values()),
            notices=[*(f"In the reference: {flaw.message}" for flaw in flaws), *merger.notices],
            check=check,
            inherited=sum((each.rule, each.message) in known for each in _errors_in(check)),
            files=list(map(str, files)),
        )

    def _update(self, answers: dict[int, Decision]) -> list[Decision]:
        stored = self._stored()
        carried = self._agenda.carry_over(stored or [])
        decisions = [answers.get(number, each) for number, each in enumerate(carried)]
        if decisions != stored:
            write_file(self._file, Decisions(decisions=decisions).as_text())
        return decisions[: len(self.questions)]

    def _stored(self) -> list[Decision] | None:
        return load_json(self._file, Decisions, "decisions").decisions if self._file.exists() else None

    def _errors(self, account: SourcedReport) -> list[Problem]:
        return _errors_in(check_document(account.document, self._snapshot))


def _errors_in(check: CheckResult) -> list[Problem]:
    return [finding for finding in check.findings if finding.severity is Level.ERROR]
