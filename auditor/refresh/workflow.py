"""The refresh: from a report on one release to a checked report on the next."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from pathlib import Path

from pydantic import JsonValue

from auditor.audit.leads import Lead, Leads
from auditor.audit.limits import Limits, area_room
from auditor.audit.planning import keep_plan, recorded_plan
from auditor.crew.team import Team
from auditor.llm.connection import Connection, connect
from auditor.llm.endpoint import check_settings
from auditor.llm.recording import resume_folder
from auditor.parallel import Progress, no_progress
from auditor.probe.observations import recounted
from auditor.probe.rerun import copied_probes
from auditor.records.document import Document
from auditor.records.errors import InputError, ModelError, ReplayError
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.records.run import ModelSettings, Run, Usage
from auditor.records.stored import load_json
from auditor.records.text import counted
from auditor.refresh.accept import accepting, suggestion
from auditor.refresh.areas import plan_reading, unread_files
from auditor.refresh.boundary import NO_MODEL, reopened
from auditor.refresh.carry import carried
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.drift.records import basis, coverage_drifts, record_drifts
from auditor.refresh.drift.releases import Release, Releases
from auditor.refresh.dry_run import open_releases, report_drift
from auditor.refresh.entries import entries
from auditor.refresh.limits import refresh_limits
from auditor.refresh.probes import Reprobed, reprobe
from auditor.refresh.show.changes import unread_notice, write_changes
from auditor.refresh.stages import Refreshed, refresh_records
from auditor.refresh.types import DriftResult, Entry, RefreshPlan
from auditor.runs.outputs import AuditResult, output_texts, publish, stored_report, write_outputs
from auditor.survey.areas import DEFAULT_ROOM
from auditor.survey.workflow import survey_snapshot

CHANGES, DECIDED, LEADS = "changes.md", "drift.json", "leads.json"


@dataclass(frozen=True)
class RefreshResult:
    written: AuditResult
    entries: list[Entry]
    gaps: Sequence[str] = ()  # a sentence for each way in which the change was not fully judged

    @property
    def introduced(self) -> list[Entry]:
        return [each for each in self.entries if each.introduced]


@dataclass(frozen=True)
class _Job:
    path: Path
    document: Document
    releases: Releases
    changed: ChangedFiles
    out: Path
    started: float
    reprobed: Reprobed = field(default_factory=Reprobed)
    probe_files: Mapping[str, str] = field(default_factory=dict)

    def plan(self, drift: DriftResult, max_lines: int, room: int) -> Plan:
        return plan_reading(self.changed, survey_snapshot(self.changed.new), drift, max_lines, room)

    def changes(self, refreshed: Refreshed, drift: DriftResult) -> tuple[list[Entry], list[str], str]:
        found = entries(self.document.report, refreshed, drift, self.changed.old, self.changed.new)
        unread = unread_files(self.changed, refreshed.plan, refreshed.done.read)
        return found, unread, write_changes(found, self.reprobed.noted(drift, self.document.report), unread)

    def final(self, refreshed: Refreshed, drift: DriftResult, model: str, day: date) -> Report:
        """Probes come in after the crew, so that a recording replays with or without them."""
        report = reopened(self.document.report, refreshed, drift, self.changed, model, day)
        return recounted(self.reprobed.applied(report, drift))

    def leads(self, new: Sequence[Lead]) -> str:
        """With those beside the old report whose file is the same."""
        earlier: list[Lead] = []
        with suppress(InputError):
            earlier = load_json(self.path.parent / LEADS, Leads, "list of leads").leads
        kept = (each for each in earlier if self.releases.untouched(each.at.partition("::")[0].strip()))
        return Leads(leads=list(dict.fromkeys([*new, *kept]))).model_dump_json(indent=1) + "\n"


def refresh(
    report: Path,
    source: str | Path,
    to: str | Path,
    out: Path,
    settings: ModelSettings,
    *,
    max_new: int | None = None,
    max_lines: int | None = None,
    max_findings: int | None = None,
    accept: Sequence[str] = (),
    probes: bool = False,
    progress: Progress = no_progress,
) -> RefreshResult:
    """Write into `out` what an audit of `to` would, and changes.md. A model is needed only for open drift.

    With `probes`, those saved beside the report are run on `to`. Otherwise no audited code runs.
    """
    started = time.monotonic()
    if out.exists() and not out.is_dir():
        raise InputError(f"--out must be a folder, and {out} is a file.")
    limits = refresh_limits(settings, max_new, max_lines, max_findings)
    if asks := bool(settings.model or settings.replay):
        check_settings(settings)
    document, old, new = open_releases(report, source, to)
    releases = Releases(Release(old), Release(new))
    job = _Job(report, document, releases, ChangedFiles(releases), out, started)
    _require_refreshable(job)
    job = replace(
        job, probe_files=copied_probes(report, out), reprobed=reprobe(report, new, probes, progress)
    )
    progress("Finding what drifted", 0, 1)
    if old.identity.boundary == new.identity.boundary or not asks:
        return _without_model(job, accepting(report_drift(document, releases), accept, new))

    if not settings.record and not settings.replay:
        folder = resume_folder(out / "recordings", settings, new.identity, "refresh")
        settings = settings.model_copy(update={"record": folder})
    options: dict[str, JsonValue] = {"from": old.identity.boundary, **vars(limits)}
    with connect(settings, new.identity, job="refresh", options=options) as connection:
        team = Team(connection, new, jobs=settings.jobs, progress=progress)
        limits = Limits.recorded(connection.options) if connection.replaying else limits
        return _with_model(job, team, accepting(_decided(job, connection), accept, new), limits)


def _with_model(job: _Job, team: Team, drift: DriftResult, limits: Limits) -> RefreshResult:
    connection = team.connection
    plan = (
        recorded_plan(team) if connection.replaying else job.plan(drift, limits.lines, area_room(team.room))
    )
    keep_plan(team, plan)
    try:
        report = carried(job.document.report, drift, job.releases)
        refreshed = refresh_records(team, report, drift, job.changed, plan, limits)
    except ReplayError as miss:
        return _stored(job, team, miss)
    _spare_old_report(job, refreshed)
    found, unread, changes = job.changes(refreshed, drift)
    final = job.final(refreshed, drift, connection.model, connection.date)
    connection.keep(CHANGES, changes)
    extra = {CHANGES: changes, LEADS: job.leads(refreshed.done.leads), **job.probe_files}
    seconds = time.monotonic() - job.started
    written = publish(team, final, plan, job.out, seconds, extra=extra, lines_read=refreshed.done.lines_read)
    return RefreshResult(written, found, _gaps(refreshed, unread))


def _gaps(refreshed: Refreshed, unread: Sequence[str]) -> list[str]:
    unverified = sum(each.status == "unchecked" and bool(each.reason) for each in refreshed.done.leads)
    unfinished = sum(each.unfinished for each in refreshed.stops)
    return [
        *[unread_notice(unread)] * bool(unread),
        *[f"No answer was accepted on {counted(unverified, 'lead')}; see leads.json."] * bool(unverified),
        *[f"The run left {counted(unfinished, 'piece')} of work unfinished."] * bool(unfinished),
    ]


def _require_refreshable(job: _Job) -> None:
    report = job.document.report
    ids = [record.id for record in report.records]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise InputError(f"{job.path} has two records with the ID {twice}. Rename one, or merge them.")
    if report.boundary == job.changed.new.identity.boundary != job.changed.old.identity.boundary:
        raise InputError(
            f"{job.path} already describes the source of --to. Give the report on the older one."
        )


def _decided(job: _Job, connection: Connection) -> DriftResult:
    """What the recording decided, so that a later version's drift does not change a replay."""
    report, stored = job.document.report, _recorded(job, connection)
    known = {each.basis: each for each in stored.drift.records} if stored else {}
    records = [known.get(basis(record, report)) for record in report.records]
    if not stored or not (connection.replaying or records == stored.drift.records):
        drift = report_drift(job.document, job.releases)
        connection.keep(DECIDED, RefreshPlan(drift=drift).model_dump_json() + "\n")
        return drift
    # A reviewer may have edited the report since. Only the records that they touched are placed anew.
    if not all(records):
        fresh = record_drifts(job.document, job.releases)
        records = [old or new for old, new in zip(records, fresh, strict=True)]
    parts = {"records": records, "coverage": coverage_drifts(job.document, job.releases)}
    return stored.drift.model_copy(update=parts)


def _recorded(job: _Job, connection: Connection) -> RefreshPlan | None:
    path = connection.stored(DECIDED)
    if not path and connection.replaying:
        raise ReplayError(f"The recording has no {DECIDED}. Restore it, or record again.")
    try:
        decided = load_json(path, RefreshPlan, "record of drift") if path else None
    except InputError as error:
        raise ReplayError(f"The recording is damaged. {error}") from error
    if decided and (old := decided.drift.old).boundary != job.changed.old.identity.boundary:
        raise ReplayError(
            f"The recording refreshes from {old.origin} ({old.boundary}), and --source is another.\n"
            "Give the recorded source, or record this one with --record and a model."
        )
    return decided


def _stored(job: _Job, team: Team, miss: ReplayError) -> RefreshResult:
    report, notice = stored_report(team.connection, miss)
    changes = team.connection.stored(CHANGES)
    extra = {CHANGES: changes.read_text("utf-8")} if changes else {}
    extra |= job.probe_files
    seconds = time.monotonic() - job.started
    return RefreshResult(
        publish(team, report, recorded_plan(team), job.out, seconds, notice, extra), [], [notice]
    )


def _spare_old_report(job: _Job, refreshed: Refreshed) -> None:
    """A refresh that fell short may be written anywhere but over the report that a second try would need."""
    in_place = job.path.resolve() in {(job.out / name).resolve() for name in ("report.md", "report.json")}
    failed = [each for each in refreshed.stops if each.unfinished]
    failed += [each.rejection for each in refreshed.revisions.values() if each.rejection]
    if in_place and failed:
        raise ModelError(
            f"{job.path} stays as it was, since {failed[0].name} is unfinished. {failed[0].reason}\n"
            "Run it again to resume, or give another --out to get what there is."
        )


def _without_model(job: _Job, drift: DriftResult) -> RefreshResult:
    if waiting := [each for each in drift.records if each.open]:
        raise InputError(
            f"Drifted records that need a ruling: {len(waiting)}. Give --model, or see them with --dry-run.\n"
            f"Accept each one that still holds, as in: {suggestion(waiting[0])}"
        )
    new = job.changed.new
    report = carried(job.document.report, drift, job.releases)
    refreshed = Refreshed(report, report, job.plan(drift, 0, DEFAULT_ROOM))
    found, unread, changes = job.changes(refreshed, drift)
    report = job.final(refreshed, drift, NO_MODEL, datetime.now(UTC).date())
    seconds = round(time.monotonic() - job.started, 1)
    run = Run(model=NO_MODEL, usage=Usage(), seconds=seconds, rejections=report.rejections)
    texts = {**output_texts(report, refreshed.plan, run, new, job.out), CHANGES: changes, **job.probe_files}
    return RefreshResult(write_outputs(report, run, new, job.out, texts), found, _gaps(refreshed, unread))
