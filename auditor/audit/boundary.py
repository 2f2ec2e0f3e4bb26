"""The first section of a report: what was asked, how much there was to read, and how much of it was read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from auditor.records.outcome import Outcome
from auditor.records.plan import Plan, PlannedRoute, Subsystem
from auditor.records.report import CoverageRow, Rejection, Report
from auditor.records.source import SkippedFile
from auditor.records.text import counted

_SKIPPED_NAMED = 12
_FATES = {
    "reader": "Dismissed by the reader as no material route",
    "checker": "No record: the checker rejected it",
    "skeptic": "No record: the skeptic rejected it",
    "model": "No record: the model failed",
    "budget": "No record: the cost limit was reached",
}


def opening(
    plan: Plan, read: Sequence[Outcome], rejections: Sequence[Rejection], model: str, day: date
) -> Report:
    """A report with its front matter and first section. `read` has an outcome for each planned route."""
    source = plan.source
    words = "-".join(re.findall("[a-z0-9]+", source.name.lower())) or "system"
    return Report(
        system=source.name,
        description=f"What entitles anyone to rely on what {source.name} generates, checks and remembers.",
        run_id=f"AAS-{day.isoformat()}-{words}-01",
        boundary=source.boundary,
        source=source,
        scope=_scope(plan, read, rejections, model),
        coverage=[
            *(route_row(route, outcome) for route, outcome in zip(plan.routes, read, strict=True)),
            *(_subsystem_row(subsystem, plan, read) for subsystem in plan.subsystems),
            *_skipped_rows(plan.skipped),
        ],
        rejections=list(rejections),
    )


def _scope(plan: Plan, read: Sequence[Outcome], rejections: Sequence[Rejection], model: str) -> list[str]:
    name = plan.source.name
    files, lines, found = (
        sum(getattr(subsystem, measure) for subsystem in plan.subsystems)
        for measure in ("files", "lines", "candidates")
    )
    planned = len({key for route in plan.routes for key in route.candidates})
    accepted = sum(outcome.fragment is not None for outcome in read)
    shown = {
        (span.path, line)
        for outcome in read
        if _was_read(outcome)
        for span in outcome.read
        for line in range(span.lines[0], span.lines[1] + 1)
    }
    focus = f" It was limited to paths that match {', '.join(plan.focus)}." if plan.focus else ""
    planner = "The planner" if any(route.question for route in plan.routes) else "A plan made with no model"
    paragraphs = [
        f"This report asks what entitles anyone to rely on what {name} generates, checks and remembers. "
        f"Its source is {plan.source.origin}, as fixed by the reviewed boundary. The source was read and not "
        "run, so a record shows how a route is wired, and not that it ran or that it helped. Dependencies, "
        "hosted services and model weights lie outside the boundary.",
        f"A static survey of {counted(files, 'file')} and {counted(lines, 'line')} found "
        f"{counted(found, 'candidate')}.{focus} {planner} put {planned:,} of them into "
        f"{counted(len(plan.routes), 'route')}, and {accepted} passed into this report. The crew was shown "
        f"{counted(len(shown), 'line')}. The rest is unread, and no absence is claimed for it.",
    ]
    if plan.routes:
        paragraphs.append(
            f"The records were written and challenged by a language model ({model}). A program verified that "
            "each quote is verbatim in the source. That does not make the statements around a quote true."
        )
    if unfinished := [item for item in rejections if item.stopped_by in ("budget", "model")]:
        cause = "the cost limit" if unfinished[0].stopped_by == "budget" else "a failure of the model"
        paragraphs.insert(
            0,
            f"This report is partial: {cause} left {counted(len(unfinished), 'piece')} of work unfinished. "
            "Run the same audit again to resume it.",
        )
    return paragraphs


def route_row(route: PlannedRoute, outcome: Outcome) -> CoverageRow:
    paths = _paths(span.path for span in route.spans)
    if outcome.fragment:
        record = outcome.fragment.routes[0]
        return CoverageRow(operation=record.label, paths=paths, coverage=f"Read; {record.id}.")
    assert outcome.rejection
    return CoverageRow(operation=route.name, paths=paths, coverage=f"{_FATES[outcome.rejection.stopped_by]}.")


def _subsystem_row(subsystem: Subsystem, plan: Plan, read: Sequence[Outcome]) -> CoverageRow:
    recorded: set[str] = set()
    seen: set[str] = set()
    for route, outcome in zip(plan.routes, read, strict=True):
        own = {key for key, name in route.candidates.items() if name == subsystem.name}
        seen |= own if _was_read(outcome) else set()
        recorded |= own if outcome.fragment else set()
    text = (
        f"{counted(subsystem.files, 'file')} and {counted(subsystem.lines, 'line')} surveyed. Candidates: "
        f"{subsystem.candidates:,} found, {len(seen)} read, {len(seen - recorded)} of those dismissed, "
        f"{max(0, subsystem.candidates - len(seen)):,} unread."
    )
    if subsystem.unparsed_files:
        text += f" For want of a grammar, {counted(subsystem.unparsed_files, 'file')} had only a text search."
    paths = "the top level" if subsystem.name == "." else _paths([subsystem.name])
    return CoverageRow(operation="Subsystem", paths=paths, coverage=text)


def _skipped_rows(skipped: Sequence[SkippedFile]) -> list[CoverageRow]:
    by_reason: dict[str, list[str]] = defaultdict(list)
    for file in skipped:
        by_reason[file.reason].append(file.path)
    return [
        CoverageRow(
            operation="Skipped",
            paths=_paths(paths[:_SKIPPED_NAMED])
            + (
                f"; {len(paths) - _SKIPPED_NAMED:,} more, listed in the plan"
                if paths[_SKIPPED_NAMED:]
                else ""
            ),
            coverage=f"{counted(len(paths), 'path')} not read: {reason}.",
        )
        for reason, paths in sorted(by_reason.items())
    ]


def _was_read(outcome: Outcome) -> bool:
    return not outcome.rejection or outcome.rejection.stopped_by not in ("budget", "model")


def _paths(paths: Iterable[str]) -> str:
    return "; ".join(f"`{path}`" for path in dict.fromkeys(paths))
