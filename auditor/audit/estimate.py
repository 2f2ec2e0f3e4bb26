"""What an audit would take, worked out from a survey with no model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from auditor.audit.habits import ExpectedCalls, choosing_calls, closing_calls, examining_calls, size_of
from auditor.audit.limits import area_room, limits_for
from auditor.audit.planning import load_plan, outline_for, recut
from auditor.crew.team import room_in
from auditor.llm.endpoint import EXCHANGE_WINDOW, Endpoint, check_settings, describe_endpoints
from auditor.records.errors import InputError
from auditor.records.run import ModelSettings
from auditor.records.source import SkippedFile
from auditor.source.spec import open_source
from auditor.source.substance import require_code
from auditor.survey.areas import choose_files, cut_areas, readable_files
from auditor.survey.workflow import survey_snapshot


@dataclass(frozen=True)
class Estimate:
    system: str
    model: str | None
    areas: int
    lines_read: int
    lines: int
    routes: int
    findings: int
    calls: int
    input_tokens: int
    cacheable_tokens: int
    output_tokens: int
    cost_usd: float | None  # None without a list price
    skipped: Sequence[SkippedFile]
    masked: int


def estimate(
    source: str | Path,
    settings: ModelSettings,
    *,
    plan: Path | None = None,
    max_routes: int | None = None,
    max_lines: int | None = None,
    max_findings: int | None = None,
    focus: Sequence[str] = (),
) -> Estimate:
    """For a whole audit from its start. It needs no key, calls no model and writes no report."""
    if settings.replay:
        raise InputError("A replay costs nothing, so there is nothing to estimate. Leave out --dry-run.")
    limits = limits_for(settings, plan, max_routes, max_lines, max_findings, focus)
    if settings.model:
        check_settings(settings)
    snapshot = open_source(source)
    require_code(snapshot)
    endpoints = describe_endpoints(settings) if settings.model else []
    windows = (endpoint.answerer.context_window for endpoint in endpoints)
    room = room_in(min(windows, default=settings.context_window or EXCHANGE_WINDOW))
    calls: list[ExpectedCalls] = []
    if plan:
        given = load_plan(plan, snapshot)
        files, areas = given.files, recut(given.areas, snapshot, area_room(room), given.areas)
    else:
        survey = survey_snapshot(snapshot, focus)
        files = readable_files(snapshot, survey)
        areas = cut_areas(snapshot, choose_files(snapshot, survey, files, limits.lines), area_room(room))
        if outline := outline_for(snapshot, survey, files, limits, room):
            calls += choosing_calls(outline)
    sizes = [size_of(area, snapshot) for area in areas]
    calls += [*examining_calls(sizes, limits, room), *closing_calls(sum(sizes), limits, room)]
    return Estimate(
        system=snapshot.identity.name,
        model=settings.model,
        areas=len(areas),
        lines_read=sum(area.line_count for area in areas),
        lines=sum(file.lines for file in files),
        routes=limits.routes,
        findings=limits.findings,
        calls=round(sum(each.calls for each in calls)),
        input_tokens=sum(each.read for each in calls),
        cacheable_tokens=sum(each.cached for each in calls),
        output_tokens=sum(each.written for each in calls),
        cost_usd=cost_of(calls, endpoints),
        skipped=snapshot.skipped,
        masked=snapshot.masked,
    )


def cost_of(calls: Sequence[ExpectedCalls], endpoints: Sequence[Endpoint]) -> float | None:
    cost = 0.0
    for each in calls:
        price = endpoints[-1 if each.role == "skeptic" else 0].price if endpoints else None
        if price is None:
            return None
        cost += price.of(each.read, each.written, cached=each.cached)
    return cost
