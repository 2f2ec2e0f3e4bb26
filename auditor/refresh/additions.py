"""New findings and routes, planned against the revised report and written in as few batches as can be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from auditor.audit.answers import AreaNotes
from auditor.audit.examination import Examination
from auditor.audit.limits import Limits, area_room
from auditor.audit.planner import Assignment, plan_work
from auditor.audit.reading import AreaReading, area_dockets
from auditor.crew.anchors import definitions_named
from auditor.crew.team import Team
from auditor.records.base import overlap
from auditor.records.plan import Area, Plan, Span
from auditor.records.report import Report
from auditor.refresh.carry import without
from auditor.refresh.changed import joined
from auditor.survey.areas.cutting import size_of

_MARGIN = 12  # lines around a function


def add_records(
    team: Team, report: Report, readings: Sequence[AreaReading], plan: Plan, limits: Limits
) -> Examination:
    done = Examination(report)
    work = plan_work(team, readings, limits, report)
    refused = {each.name for each in report.rejections if each.stopped_by == "reviewer"}
    desks, assignments = _pooled(
        team, readings, [each for each in work.assignments if each.key not in refused], plan
    )
    done.write_up(team, readings, replace(work, assignments=assignments), desks)
    labels = {route.label.casefold() for route in report.routes}
    unwanted = [
        each.id for each in done.report.routes[len(report.routes) :] if each.label.casefold() in labels
    ]
    unwanted += [
        each.id
        for each in done.report.findings[len(report.findings) :]
        if each.id.split("-", 2)[-1] in refused
    ]
    # Merging fills in the claims of every row, and the old rows may be a reviewer's.
    ledger = report.ledger + done.report.ledger[len(report.ledger) :]
    done.report = without(done.report.model_copy(update={"ledger": ledger}), unwanted)
    return done


def _pooled(
    team: Team, readings: Sequence[AreaReading], assignments: Sequence[Assignment], plan: Plan
) -> tuple[Sequence[AreaReading], list[Assignment]]:
    """A change leaves few items in each area, and a batch costs several calls. So their code is gathered."""
    busy = [each for each in readings if any(one.area == each.area.name for one in assignments)]
    room = area_room(team.room)
    groups: list[list[Assignment]] = []
    for reading in busy:
        own = [each for each in assignments if each.area == reading.area.name]
        if groups and _size(team, _code(team, [*groups[-1], *own], busy)) <= room:
            groups[-1] += own
        else:
            groups.append(own)
    desks: list[AreaReading] = []
    moved: dict[str, Assignment] = {}
    for group in groups:
        homes = [each for each in busy if any(one.area == each.area.name for one in group)]
        desks.append(_desk(team, group, homes, plan) if homes[1:] else homes[0])
        moved |= {each.key: replace(each, area=desks[-1].area.name) for each in group}
    return desks, [moved[each.key] for each in assignments]


def _desk(team: Team, group: Sequence[Assignment], homes: Sequence[AreaReading], plan: Plan) -> AreaReading:
    """The items' functions, and of the rest that was read of their files, the smallest parts that fit."""
    spans = _code(team, group, homes)
    paths = {span.path for span in spans}
    others = (span for each in homes for span in each.area.spans if span.path in paths)
    for span in sorted(others, key=lambda span: size_of(team.snapshot, span)):
        if _size(team, wider := joined([*spans, span])) <= area_room(team.room) // 2:
            spans = wider
    facts = [
        fact
        for each in homes
        for fact in each.area.facts
        if any(span.path == fact.path and overlap(span.lines, fact.lines) for span in spans)
    ]
    area = Area(name=f"with-{homes[0].area.name}", spans=spans, facts=facts)
    return AreaReading(area, area_dockets(team, [area], plan.files)[0], AreaNotes(leads=[], routes=[]))


def _code(team: Team, group: Sequence[Assignment], homes: Sequence[AreaReading]) -> list[Span]:
    return joined([span for each in group for place in each.places for span in _meant(team, place, homes)])


def _meant(team: Team, place: str, homes: Sequence[AreaReading]) -> Iterator[Span]:
    path, _, name = (part.strip() for part in place.partition("::"))
    named = definitions_named(name, path, team.snapshot)
    for span in named:
        last = min(span.lines[1] + _MARGIN, len(team.snapshot.lines(path)))
        yield Span(path=path, lines=(max(1, span.lines[0] - _MARGIN), last))
    if not named:
        yield from (span for each in homes for span in each.area.spans if span.path == path)


def _size(team: Team, spans: Sequence[Span]) -> int:
    return sum(size_of(team.snapshot, span) for span in spans)
