"""The audit: from a source to a checked report."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from auditor.audit.boundary import opening
from auditor.audit.merging import merge
from auditor.audit.planning import load_plan, plan_from_survey, recorded_plan
from auditor.audit.routes import audit_route
from auditor.audit.synthesis import audit_claim, conclude
from auditor.crew.team import Team
from auditor.llm.connection import connect
from auditor.parallel import Progress, no_progress, run_all
from auditor.records.errors import InputError, ReplayError
from auditor.records.outcome import Outcome
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.records.run import ModelSettings
from auditor.records.vocabulary import NO_ROUTE, RecordKind, record_id
from auditor.runs.outputs import AuditResult, prepare, publish, stored_report
from auditor.survey.workflow import survey_snapshot

MAX_ROUTES = 30


def audit(
    source: str | Path,
    out: Path,
    settings: ModelSettings,
    *,
    plan: Path | None = None,
    max_routes: int | None = None,
    focus: Sequence[str] = (),
    progress: Progress = no_progress,
) -> AuditResult:
    """Audit `source`, and write the report, its plan and an account of the run into `out`."""
    started = time.monotonic()
    limit = route_limit(settings, plan, max_routes, focus)
    snapshot, settings = prepare(source, out, settings)
    chosen = load_plan(plan, snapshot) if plan else None

    with connect(
        settings, snapshot.identity, options={"max_routes": limit, "focus": list(focus)}
    ) as connection:
        team = Team(connection, snapshot)
        if not chosen and connection.replaying:
            chosen = recorded_plan(team)
        elif not chosen:
            progress("Surveying and planning", 0, 1)
            chosen = plan_from_survey(team, survey_snapshot(snapshot, focus), limit)
        connection.keep("plan.json", chosen.model_dump_json(indent=1) + "\n")
        jobs = 1 if connection.replaying else settings.jobs  # with no model to wait for, threads only contend
        try:
            report, notice = write_report(team, chosen, jobs, progress), ""
        except ReplayError as miss:
            report, notice = stored_report(connection, miss)
        return publish(team, report, chosen, out, time.monotonic() - started, notice)


def route_limit(
    settings: ModelSettings, plan: Path | None, max_routes: int | None, focus: Sequence[str]
) -> int:
    if (plan or settings.replay) and (max_routes or focus):
        raise InputError("--max-routes and --focus shape a new plan. Leave them out with --plan or --replay.")
    return max_routes or MAX_ROUTES


def write_report(team: Team, plan: Plan, jobs: int, progress: Progress) -> Report:
    """Each route by itself; then the claims and the conclusion, from the accepted routes."""
    read = run_all(
        "Auditing routes", [partial(audit_route, team, route) for route in plan.routes], jobs, progress
    )
    team.connection.raise_if_pending()
    routes = merge(Report(), _fragments(read)).routes

    closing = [partial(conclude, team, routes)] + [
        partial(audit_claim, team, f"claim-{number}", claim, routes, _linked(claim.candidates, plan))
        for number, claim in enumerate(plan.claims, 1)
    ]
    closed = run_all("Comparing claims and concluding", closing, jobs, progress) if routes else []
    team.connection.raise_if_pending()

    rejections = [outcome.rejection for outcome in read + closed if outcome.rejection]
    report = opening(plan, read, rejections, team.connection.model, team.connection.date)
    return concluded(merge(report, _fragments(read + closed)))


def concluded(report: Report) -> Report:
    """The report, with a plain statement in place of a conclusion if it has none."""
    if report.conclusion:
        return report
    if report.routes:
        ids = ", ".join(route.id for route in report.routes)
        text = f"No conclusion was accepted. The findings are the records themselves: {ids}."
    else:
        text = f"{NO_ROUTE.capitalize()}. This holds only for what the coverage table lists as read."
    return report.model_copy(update={"conclusion": [text]})


def _fragments(outcomes: Sequence[Outcome]) -> list[Report]:
    return [outcome.fragment for outcome in outcomes if outcome.fragment]


def _linked(candidates: Sequence[str], plan: Plan) -> list[str]:
    return [
        record_id(RecordKind.ROUTE, route.name)
        for route in plan.routes
        if route.candidates.keys() & candidates
    ]
