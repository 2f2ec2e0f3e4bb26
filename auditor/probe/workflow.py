"""Probing: from a checked report to the same report with observations."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from auditor.crew.stops import stopping
from auditor.crew.team import Team
from auditor.llm.connection import connect
from auditor.llm.request import AnswerPending
from auditor.parallel import Progress, no_progress
from auditor.probe.briefing import brief
from auditor.probe.choice import choose
from auditor.probe.observations import observation_of, probe_files, probed_records, with_observations
from auditor.probe.prober import Attempt, write_probe
from auditor.probe.refutation import amend, struck, withdraw
from auditor.probe.rerun import find_probes
from auditor.probe.sandbox.bubblewrap import require_sandbox
from auditor.probe.trials import TrialLog, open_trials
from auditor.probe.types import Briefing, Briefings
from auditor.records.errors import InputError, ReplayError
from auditor.records.plan import Plan
from auditor.records.report import Finding, Observation, ProbeOutcome, Rejection, Report, Route
from auditor.records.run import ModelSettings
from auditor.records.stored import load_json
from auditor.report.reading.load import read_document
from auditor.runs.outputs import AuditResult, prepare, publish, stored_report
from auditor.source.graph import build_graph
from auditor.source.quoted_secrets import masked_like
from auditor.source.snapshot import Snapshot

_JOB, _BRIEFINGS = "probe", "briefings.json"


@dataclass(frozen=True)
class ProbeResult:
    observations: dict[str, Observation]  # this run's, by finding or route
    unfinished: list[Rejection]  # records with no probe, and why
    written: AuditResult


@dataclass(frozen=True)
class _Setup:
    requirements: Path | None
    earlier: Path | None  # the index of the probes that the report already has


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
    findings: Sequence[str] = (),
    routes: Sequence[str] = (),
    requirements: Path | None = None,
    progress: Progress = no_progress,
) -> ProbeResult:
    """Probe findings or routes of `report`, and write it with its observations and the probes into `out`."""
    started = time.monotonic()
    if settings.replay and (max_probes or findings or routes or requirements):
        raise InputError(
            "A replay runs what was recorded. Leave out --max-probes, --finding, --route and --requirements."
        )
    document = read_document(report)
    require_sandbox()
    snapshot, settings = prepare(source, out, settings, _JOB)
    document = masked_like(snapshot, document)
    chosen = [] if settings.replay else choose(document, snapshot, findings, routes, max_probes)
    probed = any(record.observations for record in probed_records(document.report).values())
    earlier = find_probes(report) if probed else None
    setup, plan = _Setup(requirements, earlier), _audit_plan(report, snapshot)

    with connect(settings, snapshot.identity, job=_JOB, options={"records": [*chosen]}) as connection:
        team = Team(connection, snapshot, settings.jobs, progress)
        try:
            found, notice = _probe_report(team, document.report, setup), ""
        except ReplayError as miss:
            stored, notice = stored_report(connection, miss)
            found = _Found(stored, {}, [], {})
        seconds = time.monotonic() - started
        written = publish(team, found.report, plan, out, seconds, notice, found.files)
        return ProbeResult(found.observations, found.unfinished, written)


def _probe_report(team: Team, report: Report, setup: _Setup) -> _Found:
    """Each record by itself; then the refuted statements one by one, as two may touch the same passage."""
    source, briefings = team.snapshot.identity, _briefings(team, report)
    team.progress("Installing the source's dependencies", 0, 1)
    with open_trials(team, setup.requirements, setup.earlier) as log:
        work = [partial(_probe, team, _record(report, each.record), each, log) for each in briefings]
        done = team.in_parallel("Probing", work)
    team.connection.raise_if_pending()

    observations = {
        briefing.record: observation_of(result, source)
        if isinstance(result, Attempt)
        else Observation(outcome=ProbeOutcome.INCONCLUSIVE, reason=result.reason)
        for briefing, result in zip(briefings, done, strict=True)
        if result
    }
    refuted = [each for each in briefings if observations[each.record].outcome is ProbeOutcome.REFUTED]
    # Added first, so that the checker lets no correction take away a statement that was confirmed.
    confirmed = {name: each for name, each in observations.items() if each.outcome is ProbeOutcome.CONFIRMED}
    report = with_observations(report, confirmed, team.connection.model)
    for briefing in refuted:
        name = briefing.record
        report, observations[name] = _send_back(team, report, observations[name], briefing)
        team.connection.raise_if_pending()

    attempts = [each for each in done if isinstance(each, Attempt)]
    return _Found(
        with_observations(report, observations, team.connection.model),
        observations,
        [each for each in done if isinstance(each, Rejection)],
        probe_files(report, attempts, source, log.dependencies, setup.earlier),
    )


def _briefings(team: Team, report: Report) -> list[Briefing]:
    connection, snapshot = team.connection, team.snapshot
    if stored := connection.stored(_BRIEFINGS):
        return load_json(stored, Briefings, "list of code to show").briefings
    if connection.replaying:
        raise ReplayError(f"The recording has no {_BRIEFINGS}. Restore it, or finish it with --record.")
    graph = build_graph(snapshot)
    names = connection.options["records"]
    assert isinstance(names, list)
    briefings = [brief(_record(report, str(name)), snapshot, graph) for name in names]
    kept = Briefings(source=connection.source, briefings=briefings)
    connection.keep(_BRIEFINGS, kept.model_dump_json(indent=1) + "\n")
    return briefings


def _record(report: Report, name: str) -> Finding | Route:
    if record := probed_records(report).get(name):
        return record
    raise ReplayError(f"The recording probes {name}, which this report lacks. Give the recorded report.")


def _audit_plan(report: Path, snapshot: Snapshot) -> Plan:
    """The plan that made the report stays with it."""
    path = report.with_name("plan.json")
    return load_json(path, Plan, "plan") if path.is_file() else Plan(source=snapshot.identity)


def _probe(
    team: Team, record: Finding | Route, briefing: Briefing, log: TrialLog
) -> Attempt | Rejection | None:
    """None while an answer is pending."""
    made: list[Attempt] = []
    with suppress(AnswerPending):
        stop = stopping(record.id, lambda: made.append(write_probe(team, record, briefing, log)))
        return stop or made[0]
    return None


def _send_back(
    team: Team, report: Report, refuted: Observation, briefing: Briefing
) -> tuple[Report, Observation]:
    report, responses = withdraw(report, briefing.record), [refuted.response]
    corrected: list[Report] = []

    def work() -> None:
        amended, response = amend(team, report, refuted, briefing)
        corrected.append(amended)
        responses.append(response)

    with suppress(AnswerPending):
        if stop := stopping(briefing.record, work):
            responses.append(f"No correction was accepted. {stop.reason}")
    answered = Observation.model_validate({**dict(refuted), "response": " ".join(responses)})
    return corrected[0] if corrected else struck(team, report, briefing.record), answered
