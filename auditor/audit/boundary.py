"""What a report says of itself: what was asked, what was read, and what was left unfinished."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from auditor.audit.coverage import coverage_rows
from auditor.audit.examination import Examination
from auditor.crew.team import Team
from auditor.records.errors import InputError, ModelError
from auditor.records.plan import Area, Plan
from auditor.records.report import UNREAD_AREA, Rejection, Report
from auditor.records.source import SourceIdentity
from auditor.records.text import counted
from auditor.records.vocabulary import NO_ROUTE

PARTIAL = "This report is partial"
_CAUSES = {
    "budget": "the cost limit was reached",
    "model": "the model failed",
    "auditor": "the auditor met a bug of its own",
    "checker": "the checker rejected the model's answers",
    "skeptic": "the skeptic rejected what was proposed",
}
_REMEDIES = {
    "budget": "Raise --max-cost and run again; finished calls are not paid for again.",
    "model": "Run again once that is fixed.",
    "auditor": "Please report it, with the traceback on standard error.",
    "checker": "Run again to ask afresh, or use a more capable model.",
    "skeptic": "Use a more capable model.",
}


def require_result(done: Examination, unaffordable: Sequence[Area] = ()) -> None:
    """A report with no route says that there is none, so it stands only if nothing was lost on the way."""
    if not done.readings:
        raise InputError("There is nothing to read. Give the plan an area, or widen --focus.")
    lost = [*done.lost, *_unbegun(unaffordable)]
    if done.report.findings or not lost:
        lost = [each for each in lost if not each.name.startswith(("lead-", "crossing-"))]
    if lost and not done.report.routes:
        cause = Counter(each.stopped_by for each in lost).most_common(1)[0][0]
        example = next(each for each in lost if each.stopped_by == cause)
        raise ModelError(
            f"No route was accepted, so no report was written: {_CAUSES[cause]}. {_REMEDIES[cause]}\n"
            f"{example.name}: {example.reason}"
        )


def opening(
    team: Team, report: Report, plan: Plan, done: Examination, unaffordable: Sequence[Area] = ()
) -> Report:
    """The report with its front matter and its first section."""
    source = plan.source
    parts = {
        "system": source.name,
        "description": f"What entitles anyone to rely on what {source.name} generates, checks and remembers.",
        "run_id": run_id(source, team.connection.date),
        "boundary": source.boundary,
        "source": source,
        "scope": _scope(team, report, plan, done),
        "coverage": coverage_rows(report.routes, plan, done.read),
        "rejections": [*report.rejections, *_unbegun(unaffordable)],
    }
    return Report.model_validate({**dict(report), **parts})


def run_id(source: SourceIdentity, day: date) -> str:
    words = "-".join(re.findall("[a-z0-9]+", source.name.lower())) or "system"
    return f"AAS-{day.isoformat()}-{words}-01"


def finished(report: Report) -> Report:
    """With a plain statement in place of a missing conclusion, and with the word if it is partial."""
    conclusion, scope = list(report.conclusion), list(report.scope)
    if not conclusion and (records := [*report.findings, *report.routes]):
        ids = ", ".join(record.id for record in records[:10])
        conclusion = [f"No conclusion was accepted. Read the records themselves, starting with {ids}."]
    elif not conclusion:
        conclusion = [f"{NO_ROUTE.capitalize()}. This holds only for what the coverage table lists as read."]
    if stops := [each for each in report.rejections if each.unfinished]:
        causes = " and ".join(dict.fromkeys(_CAUSES[each.stopped_by] for each in stops))
        notice = (
            f"{PARTIAL}: {causes}, which left {counted(len(stops), 'piece')} of work unfinished. "
            "What it leaves out may still be there. Run the same command again to resume."
        )
        conclusion, scope = [notice, *conclusion], [notice, *scope]
    return report.model_copy(update={"conclusion": conclusion, "scope": scope})


def _unbegun(areas: Sequence[Area]) -> list[Rejection]:
    reason = "What was left of the cost limit could not finish it."
    return [Rejection(name=UNREAD_AREA + area.name, stopped_by="budget", reason=reason) for area in areas]


def _scope(team: Team, report: Report, plan: Plan, done: Examination) -> list[str]:
    source = plan.source
    listed = {file.path for file in plan.files}
    present = sum(file.lines for file in plan.files)
    present += sum(len(team.snapshot.lines(path)) for path in done.read if path not in listed)
    focus = f" The audit was limited to paths that match {', '.join(plan.focus)}." if plan.focus else ""
    rest = " The rest is unread, apart from lookups, and no absence is claimed for it."
    masked = team.snapshot.masked
    leads = Counter(lead.status for lead in done.leads)
    return [
        f"This report asks what entitles anyone to rely on what {source.name} generates, checks and "
        f"remembers. Its source is {source.origin}, as fixed by the reviewed boundary. The source was read "
        "and not run, so a record shows how a route is wired, and not that it ran or that it helped. "
        "Dependencies, hosted services and model weights lie outside the boundary.",
        f"The crew read {done.lines_read:,} of {counted(present, 'line')} of code, prompts and settings, in "
        f"{counted(sum(not each.stop for each in done.readings), 'area')}. Tests, vendored code and manuals "
        f"are not counted.{focus}{rest * (done.lines_read < present)}"
        + f" Masked as possible secrets: {counted(masked, 'value')}."
        * bool(masked),
        f"The readers' leads gave {counted(len(report.findings), 'finding')}. The others are in leads.json. "
        f"Refuted: {leads['refuted']:,}. Unchecked: {leads['unchecked']:,}.",
        f"The records were written and challenged by a language model ({team.connection.model}). A program "
        "verified that each quote is verbatim in the source. That does not make the statements around a "
        "quote true.",
    ]
