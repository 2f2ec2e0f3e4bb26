"""Probing: from a checked report to the same report with observations."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from auditor.check.report import check_document
from auditor.crew.outcome import attempt
from auditor.crew.team import Team
from auditor.llm.connection import connect
from auditor.parallel import Progress, no_progress, run_all
from auditor.probe.choice import ranked, reading
from auditor.probe.observations import observation_of, probe_files, with_observations
from auditor.probe.prober import Attempt, write_probe
from auditor.probe.refutation import amend
from auditor.probe.rerun import find_probes
from auditor.probe.sandbox.bubblewrap import require_sandbox
from auditor.probe.trials import TrialLog, open_trials
from auditor.records.document import Document
from auditor.records.errors import InputError, ReplayError
from auditor.records.plan import Plan, PlannedRoute
from auditor.records.report import Observation, ProbeOutcome, Rejection, Report, Route
from auditor.records.run import ModelSettings
from auditor.records.stored import load_json
from auditor.report.reading.load import read_document
from auditor.runs.outputs import AuditResult, prepare, publish, stored_report
from auditor.source.graph import build_graph
from auditor.source.quoted_secrets import masked_like
from auditor.source.snapshot import Snapshot

MAX_PROBES = 10
_JOB, _READING = "probe", "reading.json"


@dataclass(frozen=True)
class ProbeResult:
    observations: dict[str, Observation]  # this run's, by route
    unfinished: list[Rejection]  # routes with no probe, and why
    written: AuditResult


@dataclass(frozen=True)
class _Setup:
    requirements: Path | None
    earlier: Path | None  # the index of the probes that the report already has
    jobs: int


@dataclass(frozen=True)
class _Found:
    report: Report
    observations: dict[str, Observation]
    unfinished: list[Rejection]
    files: dict[str, str]


def probe(
    report: Path,
    source: str | Path,
    out: Path,
    settings: ModelSettings,
    *,
    max_probes: int | None = None,
    routes: Sequence[str] = (),
    requirements: Path | None = None,
    progress: Progress = no_progress,
) -> ProbeResult:
    """Probe routes of `report`, and write it with its observations and the probes into `out`."""
    started = time.monotonic()
    if settings.replay and (max_probes or routes or requirements):
        raise InputError(
            "A replay runs what was recorded. Leave out --max-probes, --route and --requirements."
        )
    document = read_document(report)
    require_sandbox()
    snapshot, settings = prepare(source, out, settings, _JOB)
    document = masked_like(snapshot, document)
    chosen = [] if settings.replay else _choose(document, snapshot, routes, max_probes)
    earlier = find_probes(report) if any(route.observations for route in document.report.routes) else None
    setup, audit_plan = _Setup(requirements, earlier, settings.jobs), _audit_plan(report)

    with connect(settings, snapshot.identity, job=_JOB, options={"routes": [*chosen]}) as connection:
        team = Team(connection, snapshot)
        plan = _plan(team, document.report)
        try:
            found, notice = _probe_report(team, document.report, plan, setup, progress), ""
        except ReplayError as miss:
            stored, notice = stored_report(connection, miss)
            found = _Found(stored, {}, [], {})
        seconds = time.monotonic() - started
        written = publish(team, found.report, audit_plan or plan, out, seconds, notice, found.files)
        return ProbeResult(found.observations, found.unfinished, written)


def _probe_report(team: Team, report: Report, plan: Plan, setup: _Setup, progress: Progress) -> _Found:
    """Each route by itself; then the refuted statements one by one, as two may touch the same passage."""
    source = team.snapshot.identity
    progress("Installing the source's dependencies", 0, 1)
    with open_trials(team, setup.requirements, setup.earlier) as log:
        work = [partial(_probe, team, _route(report, each.name), each, log) for each in plan.routes]
        done = run_all("Probing routes", work, setup.jobs, progress)

    observations = {}
    for shown, result in zip(plan.routes, done, strict=True):
        if isinstance(result, Rejection):
            observations[shown.name] = Observation(outcome=ProbeOutcome.INCONCLUSIVE, reason=result.reason)
        elif result and result.trial.outcome is ProbeOutcome.REFUTED:
            report, observations[shown.name] = _send_back(team, report, observation_of(result, source), shown)
        elif result:
            observations[shown.name] = observation_of(result, source)
    team.connection.raise_if_pending()

    attempts = [each for each in done if isinstance(each, Attempt)]
    return _Found(
        with_observations(report, observations, team.connection.model),
        observations,
        [each for each in done if isinstance(each, Rejection)],
        probe_files(attempts, source, log.dependencies, setup.earlier),
    )


def _choose(document: Document, snapshot: Snapshot, named: Sequence[str], most: int | None) -> list[str]:
    routes = document.report.routes
    accepted = {record.id for record in check_document(document, snapshot).records if record.accepted}
    fit = ranked([route for route in routes if route.id in accepted], snapshot)
    for name in named:
        if name not in {route.id for route in routes}:
            raise InputError(
                f"The report has no route {name}. Give --route a whole ID, as the report has it."
            )
        if name not in {route.id for route in fit}:
            cause = (
                "quotes no Python function" if name in accepted else "fails `auditor check` on this source"
            )
            raise InputError(f"{name} cannot be probed: it {cause}. Choose another route.")
    if named:
        return list(dict.fromkeys(named))[:most]
    if not fit:
        raise InputError(
            "No route can be probed: none both passes `auditor check` on this source and quotes a Python "
            "function. Check that this is the report's source."
        )
    if unprobed := [route.id for route in fit if not any(each.code for each in route.observations)]:
        return unprobed[: most or MAX_PROBES]
    raise InputError("Every route that can be probed has been. Name one with --route to probe it anew.")


def _plan(team: Team, report: Report) -> Plan:
    """What the prober reads, by route ID. It is recorded, so that a better choice breaks no replay."""
    connection, snapshot = team.connection, team.snapshot
    if stored := connection.stored(_READING):
        return load_json(stored, Plan, "plan")
    if connection.replaying:
        raise ReplayError(f"The recording has no {_READING}. Restore it, or finish it with --record.")
    graph = build_graph(snapshot)
    names = connection.options["routes"]
    assert isinstance(names, list)
    routes = [reading(name, _route(report, name), snapshot, graph) for name in map(str, names)]
    plan = Plan(source=snapshot.identity, routes=routes)
    connection.keep(_READING, plan.model_dump_json(indent=1) + "\n")
    return plan


def _route(report: Report, name: str) -> Route:
    if route := next((route for route in report.routes if route.id == name), None):
        return route
    raise ReplayError(f"The recording probes {name}, which this report lacks. Give the recorded report.")


def _audit_plan(report: Path) -> Plan | None:
    """The plan that made the report stays with it."""
    path = report.with_name("plan.json")
    return load_json(path, Plan, "plan") if path.is_file() else None


def _probe(team: Team, route: Route, shown: PlannedRoute, log: TrialLog) -> Attempt | Rejection | None:
    """None while an answer is pending."""
    made: list[Attempt] = []

    def work() -> Report:
        made.append(write_probe(team, route, shown, log.run))
        return Report()

    rejection = attempt(route.id, work).rejection
    return made[0] if made else rejection


def _send_back(
    team: Team, report: Report, refuted: Observation, shown: PlannedRoute
) -> tuple[Report, Observation]:
    responses = [""]

    def work() -> Report:
        amended, response = amend(team, report, shown.name, refuted, shown)
        responses.append(response)
        return amended

    outcome = attempt(shown.name, work)
    if outcome.rejection:
        responses.append(f"None was accepted, so the record stands uncorrected. {outcome.rejection.reason}")
    return outcome.fragment or report, Observation.model_validate(
        {**dict(refuted), "response": responses[-1]}
    )
