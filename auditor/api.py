"""The auditor's jobs as functions. Each imports its workflow when called, as the commands do.

They read no `AUDITOR_*` model variable and no `[tool.auditor]`. An expected failure is an `AuditorError`.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from auditor.parallel import Progress, no_progress
from auditor.records.check import CheckResult
from auditor.records.errors import (
    AnswersPending,
    AuditorError,
    InputError,
    ModelError,
    ReplayError,
    SourceError,
)
from auditor.records.report import Report
from auditor.records.run import ModelSettings, require_in_range
from auditor.refresh.types import Drift, DriftResult
from auditor.review.types import Diff

if TYPE_CHECKING:
    from auditor.refresh.workflow import RefreshResult
    from auditor.runs.outputs import AuditResult

__all__ = [
    "AnswersPending",
    "AuditorError",
    "CheckResult",
    "Diff",
    "Drift",
    "DriftResult",
    "InputError",
    "ModelError",
    "ModelSettings",
    "ReplayError",
    "Report",
    "SourceError",
    "audit",
    "check",
    "diff",
    "drift",
    "load_report",
    "refresh",
]


def load_report(report: str | Path) -> Report:
    """Read Markdown, JSON or text pasted from a browser. Nothing is checked against a source."""
    from auditor.report.reading.load import read_document

    return read_document(Path(report)).report


def check(report: str | Path, source: str | Path, *, strict: bool = False) -> CheckResult:
    """Check a report against its source. A report that fails is a result, and raises nothing."""
    from auditor.workflows.check import check_report

    return check_report(Path(report), source, strict=strict)


def diff(
    draft: str | Path,
    reference: str | Path,
    source: str | Path,
    *,
    reference_source: str | Path | None = None,
) -> Diff:
    """Match two reports' records by the code that they quote."""
    from auditor.review.comparison import compare_reports

    return compare_reports(Path(draft), Path(reference), source, reference_source).diff


def drift(
    report: str | Path,
    source: str | Path,
    to: str | Path,
    *,
    accept: Sequence[str] = (),
    probes: bool = False,
) -> DriftResult:
    """The dry run of a refresh: each record's drift from `source` to `to`."""
    from auditor.refresh.dry_run import find_drift

    return find_drift(Path(report), source, to, accept=_listed(accept), probes=probes)


def audit(
    source: str | Path,
    out: str | Path,
    settings: ModelSettings,
    *,
    plan: str | Path | None = None,
    max_routes: int | None = None,
    max_lines: int | None = None,
    max_findings: int | None = None,
    focus: Sequence[str] = (),
    progress: Progress = no_progress,
) -> "AuditResult":
    """Audit `source` with the crew, and write the report into the folder `out`."""
    require_in_range(max_routes=max_routes, max_lines=max_lines, max_findings=max_findings)
    from auditor.audit.workflow import audit as run

    return run(
        source,
        Path(out),
        settings,
        plan=Path(plan) if plan else None,
        max_routes=max_routes,
        max_lines=max_lines,
        max_findings=max_findings,
        focus=_listed(focus),
        progress=progress,
    )


def refresh(
    report: str | Path,
    source: str | Path,
    to: str | Path,
    out: str | Path,
    settings: ModelSettings | None = None,
    *,
    max_new: int | None = None,
    max_lines: int | None = None,
    max_findings: int | None = None,
    accept: Sequence[str] = (),
    probes: bool = False,
    progress: Progress = no_progress,
) -> "RefreshResult":
    """Bring a report from `source` up to `to`. Only drift that is not accepted needs `settings`."""
    settings = settings or ModelSettings()
    require_in_range(max_new=max_new, max_lines=max_lines, max_findings=max_findings)
    from auditor.refresh.workflow import refresh as run

    return run(
        Path(report),
        source,
        to,
        Path(out),
        settings,
        max_new=max_new,
        max_lines=max_lines,
        max_findings=max_findings,
        accept=_listed(accept),
        probes=probes,
        progress=progress,
    )


def _listed(values: Sequence[str]) -> Sequence[str]:
    """A lone string is a sequence too, of its letters, which no caller means."""
    return [values] if isinstance(values, str) else values
