"""The dry run of a refresh: what drifted between two releases, with no model."""

from collections.abc import Sequence
from pathlib import Path

from auditor.records.document import Document
from auditor.records.errors import InputError
from auditor.refresh.accept import accepting
from auditor.refresh.drift.hunks import with_diffs
from auditor.refresh.drift.records import (
    changed_candidates,
    coverage_drifts,
    covered_by,
    record_drifts,
    uncovered,
)
from auditor.refresh.drift.releases import Release, Releases
from auditor.refresh.probes import reprobe
from auditor.refresh.types import DriftResult
from auditor.report.reading.load import read_document
from auditor.source.kept import keeping_readings
from auditor.source.quoted_secrets import masked_like
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.substance import require_code
from auditor.survey.allocation import without_cycle_collection


def find_drift(
    report: Path, source: str | Path, to: str | Path, *, accept: Sequence[str] = (), probes: bool = False
) -> DriftResult:
    """Each record's drift from `source` to `to`, with the diffs, and what the report does not cover.

    With `probes`, those saved beside the report are run on `to`. Otherwise no audited code runs.
    """
    with without_cycle_collection(), keeping_readings():
        document, old, new = open_releases(report, source, to)
        drift = _with_uncovered(document, Releases(Release(old), Release(new)))
        drift = with_diffs(accepting(drift, accept, new), old, new)
        drift = drift.model_copy(update={"skipped": list(new.skipped), "masked": new.masked})
    return reprobe(report, new, probes).noted(drift, document.report)


def open_releases(report: Path, source: str | Path, to: str | Path) -> tuple[Document, Snapshot, Snapshot]:
    document = read_document(report)
    if cut := next((flaw for flaw in document.flaws if flaw.rule == "cut-short"), None):
        raise InputError(f"Cannot refresh {report}. {cut.message} Get the whole file again.")
    old, new = open_source(source, [report]), open_source(to, [report])
    require_code(new)
    return masked_like(old, document), old, new


def _with_uncovered(document: Document, releases: Releases) -> DriftResult:
    drift = report_drift(document, releases)
    if drift.old.boundary == drift.new.boundary:
        return drift
    candidates = changed_candidates(releases)
    covered = {each.id for each in covered_by(drift.records, candidates)}
    found = uncovered((each for each in candidates if each.id not in covered), releases)
    return drift.model_copy(update={"uncovered": found})


@without_cycle_collection()
def report_drift(document: Document, releases: Releases) -> DriftResult:
    return DriftResult(
        old=releases.old.snapshot.identity,
        new=releases.new.snapshot.identity,
        records=record_drifts(document, releases),
        coverage=coverage_drifts(document, releases),
    )
