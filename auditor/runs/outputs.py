"""The two ends of a job that uses the crew: opening its source, and checking and writing what it made."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from auditor.check.report import check_document
from auditor.crew.team import Team
from auditor.llm.connection import Connection
from auditor.llm.endpoint import check_settings
from auditor.llm.recording import resume_folder
from auditor.records.backups import save_folder
from auditor.records.check import CheckResult
from auditor.records.document import Document
from auditor.records.errors import InputError, ModelError, ReplayError
from auditor.records.masked import without
from auditor.records.plan import Plan
from auditor.records.report import Report
from auditor.records.run import ModelSettings, Run
from auditor.records.stored import load_json
from auditor.report.page.report import write_html
from auditor.report.reading.load import read_document
from auditor.report.writing.json import write_json
from auditor.report.writing.markdown import write_markdown
from auditor.report.writing.summary import write_summary
from auditor.runs.excerpts import collect_excerpts
from auditor.source.quoted_secrets import secrets_behind
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.substance import require_code

_RECORDED = ("plan.json", "report.json")


@dataclass(frozen=True)
class AuditResult:
    report: Report
    check: CheckResult
    run: Run
    files: list[Path]
    notice: str = ""  # what the user must know about how the report came to be


def prepare(
    source: str | Path, out: Path, settings: ModelSettings, job: str = "audit"
) -> tuple[Snapshot, ModelSettings]:
    """The source, and settings under which any live run can be resumed."""
    if out.exists() and not out.is_dir():
        raise InputError(f"--out must be a folder, and {out} is a file.")
    check_settings(settings)
    snapshot = open_source(source)
    require_code(snapshot)
    if not settings.record and not settings.replay:
        folder = resume_folder(out / "recordings", settings, snapshot.identity, job)
        settings = settings.model_copy(update={"record": folder})
    return snapshot, settings


def stored_report(connection: Connection, miss: ReplayError) -> tuple[Report, str]:
    """The report kept in a recording whose requests an earlier version built. Any other miss stands."""
    path = connection.stored("report.json")
    if not connection.outdated or not path:
        raise miss
    notice = (
        f"Nothing was replayed: the recording was made with {', '.join(connection.outdated)}, and its "
        "requests cannot be rebuilt. Its stored report was checked and written instead."
    )
    return read_document(path).report, notice


def publish(
    team: Team,
    report: Report,
    plan: Plan,
    out: Path,
    seconds: float,
    notice: str = "",
    extra: Mapping[str, str] | None = None,
    *,
    lines_read: int = 0,
) -> AuditResult:
    """Write a crew's work, and close its recording. A `notice` comes with a recording's stored report."""
    if notice:  # it may be from before secrets were masked
        secrets = secrets_behind(report, team.snapshot)
        report, plan, extra = without(secrets, report), without(secrets, plan), without(secrets, extra)
    lost = sorted(team.connection.lost)
    causes = lost or sorted(reason for retry in team.retries for reason in retry.reasons)
    if causes and not team.understood and not notice:
        raise ModelError(f"The model gave no usable answer, so no report was written: {causes[0]}")
    run = Run(
        model=team.connection.model,
        usage=team.connection.usage(),
        seconds=round(seconds, 1),
        rounds=team.rounds,
        masked=team.snapshot.masked,
        lines_read=lines_read,
        partial=bool(lost) or any(item.unfinished for item in report.rejections),
        rejections=report.rejections,
        retries=sorted(team.retries, key=lambda retry: (retry.step, retry.attempt)),
    )
    texts = {**output_texts(report, plan, run, team.snapshot, out), **(extra or {})}
    result = write_outputs(report, run, team.snapshot, out, texts, notice)
    team.connection.finish({name: texts[name] for name in _RECORDED})
    return result


def output_texts(report: Report, plan: Plan, run: Run, snapshot: Snapshot, out: Path) -> dict[str, str]:
    """The files that every job with a report leaves, by name."""
    return {
        "report.md": write_markdown(report),
        "summary.md": write_summary(report),
        "plan.json": plan.model_dump_json(indent=1) + "\n",
        "report.json": write_json(report),
        "run.json": run.model_dump_json(indent=1) + "\n",
        "report.html": write_html(report, collect_excerpts(report, snapshot), out),
    }


def write_outputs(
    report: Report, run: Run, snapshot: Snapshot, out: Path, texts: Mapping[str, str], notice: str = ""
) -> AuditResult:
    """Check the finished report once more, then write all its files or none."""
    check = check_document(Document(report), snapshot)
    reason = "this run is partial and the earlier one was not" if run.partial and _is_complete(out) else ""
    return AuditResult(report, check, run, save_folder(out, texts, keep_all_since=reason), notice)


def _is_complete(out: Path) -> bool:
    """Whether the folder holds a report that no run has called partial."""
    with suppress(InputError):
        return not load_json(out / "run.json", Run, "run").partial
    return (out / "report.md").is_file()
