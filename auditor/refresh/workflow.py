"""The refresh: from a report on one release to a checked report on the next."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from pathlib import Path

from pydantic import JsonValue

from auditor.audit.planning import recorded_plan
from auditor.crew.team import Team
from auditor.llm.connection import Connection, connect
from auditor.llm.recording import resume_folder
from auditor.parallel import Progress, no_progress
from auditor.probe.observations import recounted
from auditor.probe.rerun import copied_probes
from auditor.records.document import Document
from auditor.records.errors import InputError, ModelError, ReplayError
from auditor.records.report import Report
from auditor.records.run import ModelSettings, Run, Usage
from auditor.records.stored import load_json
from auditor.refresh.accept import accepting, suggestion
from auditor.refresh.boundary import candidates_read, reopened
from auditor.refresh.carry import carried
from auditor.refresh.drift.hunks import unified
from auditor.refresh.drift.records import basis, coverage_drifts, record_drifts
from auditor.refresh.drift.releases import Release, Releases
from auditor.refresh.dry_run import open_releases, plan_refresh
from auditor.refresh.entries import entries
from auditor.refresh.probes import Reprobed, reprobe
from auditor.refresh.show.changes import write_changes
from auditor.refresh.stages import Refreshed, refresh_records
from auditor.refresh.types import Entry, RefreshPlan
from auditor.runs.outputs import AuditResult, output_texts, publish, stored_report, write_outputs
from auditor.source.snapshot import Snapshot
from auditor.survey.plan import make_plan

MAX_NEW = 4
CHANGES, DECIDED = "changes.md", "drift.json"
NO_MODEL = "none"


@dataclass(frozen=True)
class RefreshResult:
    written: AuditResult
    entries: list[Entry]


@dataclass(frozen=True)
class _Job:
    path: Path
    document: Document
    old: Snapshot
    new: Snapshot
    out: Path
    started: float
    reprobed: Reprobed = field(default_factory=Reprobed)
    probe_files: Mapping[str, str] = field(default_factory=dict)

    @property
    def releases(self) -> Releases:
        return Releases(Release(self.old), Release(self.new))

    def accepted(self, decided: RefreshPlan, accept: Sequence[str]) -> RefreshPlan:
        return decided.model_copy(update={"drift": accepting(decided.drift, accept, self.new)})

    def changes(self, refreshed: Refreshed, decided: RefreshPlan) -> tuple[list[Entry], str]:
        found = entries(self.document.report, refreshed, decided.drift, self.old, self.new)
        drift = self.reprobed.noted(decided.drift, self.document.report)
        return found, write_changes(found, drift, list(candidates_read(refreshed)))

    def final(self, refreshed: Refreshed, decided: RefreshPlan, model: str, day: date) -> Report:
        """Probes come in after the crew, so that a recording replays with or without them."""
        return recounted(self.reprobed.applied(reopened(refreshed, decided, model, day), decided.drift))


def refresh(
    report: Path,
    source: str | Path,
    to: str | Path,
    out: Path,
    settings: ModelSettings,
    *,
    max_new: int | None = None,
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
    if settings.replay and max_new is not None:
        raise InputError("--max-new shapes a new plan. Leave it out with --replay.")
    job = _Job(report, *open_releases(report, source, to), out, started)
    _require_refreshable(job)
    job = replace(
        job, probe_files=copied_probes(report, out), reprobed=reprobe(report, job.new, probes, progress)
    )
    progress("Finding what drifted", 0, 1)
    if job.old.identity.boundary == job.new.identity.boundary or not (settings.model or settings.replay):
        return _without_model(job, job.accepted(plan_refresh(job.document, job.old, job.new), accept))

    if not settings.record and not settings.replay:
        folder = resume_folder(out / "recordings", settings, job.new.identity, "refresh")
        settings = settings.model_copy(update={"record": folder})
    limit = MAX_NEW if max_new is None else max_new
    options: dict[str, JsonValue] = {"from": job.old.identity.boundary, "max_new": limit}
    with connect(settings, job.new.identity, job="refresh", options=options) as connection:
        decided = job.accepted(_decided(job, connection), accept)
        team = Team(connection, job.new)
        try:
            refreshed = refresh_records(
                team,
                carried(job.document.report, decided.drift, job.releases),
                decided,
                lambda change, context: unified(change, job.old, job.new, context),
                limit,
                settings.jobs,
                progress,
            )
        except ReplayError as miss:
            return _stored(job, team, miss)
        _spare_old_report(job, refreshed)
        found, changes = job.changes(refreshed, decided)
        final = job.final(refreshed, decided, connection.model, connection.date)
        connection.keep(CHANGES, changes)
        extra = {CHANGES: changes, **job.probe_files}
        written = publish(team, final, refreshed.plan, out, time.monotonic() - started, extra=extra)
        return RefreshResult(written, found)


def _require_refreshable(job: _Job) -> None:
    report = job.document.report
    ids = [record.id for record in report.records]
    if twice := next((each for each in ids if ids.count(each) > 1), None):
        raise InputError(f"{job.path} has two records with the ID {twice}. Rename one, or merge them.")
    if report.boundary == job.new.identity.boundary != job.old.identity.boundary:
        raise InputError(
            f"{job.path} already describes the source of --to. Give the report on the older one."
        )


def _decided(job: _Job, connection: Connection) -> RefreshPlan:
    """What the recording decided, so that neither the survey nor the call graph shapes a replay."""
    report, stored = job.document.report, _recorded(job, connection)
    known = {each.basis: each for each in stored.drift.records} if stored else {}
    records = [known.get(basis(record, report)) for record in report.records]
    if not stored or not (connection.replaying or records == stored.drift.records):
        decided = plan_refresh(job.document, job.old, job.new)
        connection.keep(DECIDED, decided.model_dump_json() + "\n")
        return decided
    # A reviewer may have edited the report since. Only the records that they touched are placed anew.
    if not all(records):
        fresh = record_drifts(job.document, job.releases)
        records = [old or new for old, new in zip(records, fresh, strict=True)]
    parts = {"records": records, "coverage": coverage_drifts(job.document, job.releases)}
    return stored.model_copy(update={"drift": stored.drift.model_copy(update=parts)})


def _recorded(job: _Job, connection: Connection) -> RefreshPlan | None:
    path = connection.stored(DECIDED)
    if not path and connection.replaying:
        raise ReplayError(f"The recording has no {DECIDED}. Restore it, or record again.")
    try:
        decided = load_json(path, RefreshPlan, "record of drift") if path else None
    except InputError as error:
        raise ReplayError(f"The recording is damaged. {error}") from error
    if decided and (old := decided.drift.old).boundary != job.old.identity.boundary:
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
    return RefreshResult(publish(team, report, recorded_plan(team), job.out, seconds, notice, extra), [])


def _spare_old_report(job: _Job, refreshed: Refreshed) -> None:
    """A refresh that fell short may be written anywhere but over the report that a second try would need."""
    in_place = job.path.resolve() in {(job.out / name).resolve() for name in ("report.md", "report.json")}
    failed = [each for each in refreshed.rejections if each.unfinished]
    failed += [each.rejection for each in refreshed.revisions.values() if each.rejection]
    if in_place and failed:
        raise ModelError(
            f"{job.path} stays as it was, since {failed[0].name} is unfinished. {failed[0].reason}\n"
            "Run it again to resume, or give another --out to get what there is."
        )


def _without_model(job: _Job, decided: RefreshPlan) -> RefreshResult:
    if waiting := [each for each in decided.drift.records if each.open]:
        raise InputError(
            f"Drifted records that need a ruling: {len(waiting)}. Give --model, or see them with --dry-run.\n"
            f"Accept each one that still holds, as in: {suggestion(waiting[0])}"
        )
    refreshed = Refreshed(
        carried(job.document.report, decided.drift, job.releases), make_plan(decided.survey, [])
    )
    found, changes = job.changes(refreshed, decided)
    report = job.final(refreshed, decided, NO_MODEL, datetime.now(UTC).date())
    seconds = round(time.monotonic() - job.started, 1)
    run = Run(model=NO_MODEL, usage=Usage(), seconds=seconds, rejections=report.rejections)
    texts = {
        **output_texts(report, refreshed.plan, run, job.new, job.out),
        CHANGES: changes,
        **job.probe_files,
    }
    return RefreshResult(write_outputs(report, run, job.new, job.out, texts), found)
