"""The dry run of a refresh: what drifted between two releases, with no model."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from auditor.records.document import Document
from auditor.records.errors import InputError
from auditor.records.plan import Candidate, Survey
from auditor.records.report import Report
from auditor.refresh.accept import accepting
from auditor.refresh.drift.hunks import with_diffs
from auditor.refresh.drift.records import coverage_drifts, covered_by, record_drifts, uncovered
from auditor.refresh.drift.releases import Release, Releases
from auditor.refresh.probes import reprobe
from auditor.refresh.types import DriftResult, RefreshPlan
from auditor.report.reading.load import read_document
from auditor.source.quoted_secrets import masked_like
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.substance import require_code
from auditor.survey.allocation import without_cycle_collection
from auditor.survey.workflow import survey_snapshot

_SHORTLIST = 60


def find_drift(
    report: Path, source: str | Path, to: str | Path, *, accept: Sequence[str] = (), probes: bool = False
) -> DriftResult:
    """Each record's drift from `source` to `to`, with the diffs, and what the report does not cover.

    With `probes`, those saved beside the report are run on `to`. Otherwise no audited code runs.
    """
    document, old, new = open_releases(report, source, to)
    drift = with_diffs(accepting(plan_refresh(document, old, new).drift, accept, new), old, new)
    drift = drift.model_copy(update={"skipped": list(new.skipped), "masked": new.masked})
    return reprobe(report, new, probes).noted(drift, document.report)


def open_releases(report: Path, source: str | Path, to: str | Path) -> tuple[Document, Snapshot, Snapshot]:
    document = read_document(report)
    if cut := next((flaw for flaw in document.flaws if flaw.rule == "cut-short"), None):
        raise InputError(f"Cannot refresh {report}. {cut.message} Get the whole file again.")
    old, new = open_source(source, [report]), open_source(to, [report])
    require_code(new)
    return masked_like(old, document), old, new


@without_cycle_collection()
def plan_refresh(document: Document, old: Snapshot, new: Snapshot) -> RefreshPlan:
    releases = Releases(Release(old), Release(new))
    # Before the survey, which then finds the trees of untouched files already parsed.
    records = record_drifts(document, releases)
    same = old.identity.boundary == new.identity.boundary
    survey = Survey(source=new.identity, candidates=[]) if same else survey_snapshot(new)
    covered = {each.id: each for each in covered_by(records, survey.candidates)}
    found = uncovered((each for each in survey.candidates if each.id not in covered), releases)
    ids = {each.id for each in found}
    best = [each for each in survey.candidates if each.id in ids and not _rejected(each, document.report)]
    return RefreshPlan(
        drift=DriftResult(
            old=old.identity,
            new=new.identity,
            records=records,
            coverage=coverage_drifts(document, releases),
            uncovered=found,
        ),
        survey=survey.model_copy(update={"candidates": best[:_SHORTLIST], "claims": []}),
        covered=dict(sorted(Counter(each.subsystem for each in covered.values()).items())),
    )


def _rejected(candidate: Candidate, report: Report) -> bool:
    """A review's rejection says which definitions the record quoted."""
    place = f" {candidate.spans[0].name} in {candidate.spans[0].path}"
    return any(each.stopped_by == "reviewer" and place in each.reason for each in report.rejections)
