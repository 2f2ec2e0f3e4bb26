"""The audit: from a source to a checked report."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from auditor.audit.boundary import finished, opening, require_result
from auditor.audit.conclusion import conclude
from auditor.audit.examination import Examination
from auditor.audit.limits import Limits, limits_for
from auditor.audit.planning import load_plan, plan_for
from auditor.audit.waves import Waves
from auditor.crew.team import Team
from auditor.llm.connection import connect
from auditor.parallel import Progress, no_progress
from auditor.records.errors import ReplayError
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.records.run import ModelSettings
from auditor.runs.outputs import AuditResult, prepare, publish, stored_report


def audit(
    source: str | Path,
    out: Path,
    settings: ModelSettings,
    *,
    plan: Path | None = None,
    max_routes: int | None = None,
    max_lines: int | None = None,
    max_findings: int | None = None,
    focus: Sequence[str] = (),
    progress: Progress = no_progress,
) -> AuditResult:
    """Audit `source`, and write the report, its plan and an account of the run into `out`."""
    started = time.monotonic()
    limits = limits_for(settings, plan, max_routes, max_lines, max_findings, focus)
    snapshot, settings = prepare(source, out, settings)
    given = load_plan(plan, snapshot) if plan else None
    with connect(settings, snapshot.identity, options={**asdict(limits), "focus": list(focus)}) as connection:
        team = Team(connection, snapshot, jobs=settings.jobs, progress=progress)
        limits = Limits.recorded(connection.options) if connection.replaying else limits
        chosen, done, notice = plan_for(team, given, limits, focus), Examination(), ""
        try:
            if connection.replaying and not chosen.areas:
                raise ReplayError("The recording's plan has nothing to read. Record again.")
            report, chosen = write_report(team, chosen, limits, done)
        except ReplayError as miss:
            report, notice = stored_report(connection, miss)
        extra = {"leads.json": done.leads_text()}
        seconds = time.monotonic() - started
        return publish(team, report, chosen, out, seconds, notice, extra, lines_read=done.lines_read)


def write_report(team: Team, plan: Plan, limits: Limits, done: Examination) -> tuple[Report, Plan]:
    """Read, plan and write; under a cost limit, a few areas at a time. Then conclude from what survived."""
    waves = Waves(team, plan, limits)
    for areas, share in waves:
        done.examine(team, areas, waves.plan.files, share)
    require_result(done, waves.unaffordable)
    report = conclude(team, done.report)
    return finished(opening(team, report, waves.plan, done, waves.unaffordable)), waves.plan
