"""What an audit would take, worked out from a survey with no model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from auditor.audit.planner import MAX_CLAIMS, survey_map
from auditor.audit.planning import load_plan
from auditor.audit.workflow import route_limit
from auditor.crew.evidence import route_evidence
from auditor.crew.prompts import definitions
from auditor.crew.team import room_in
from auditor.llm.endpoint import EXCHANGE_WINDOW, Endpoint, check_settings, describe_endpoints
from auditor.llm.request import CHARACTERS_PER_TOKEN
from auditor.records.errors import InputError
from auditor.records.plan import Plan
from auditor.records.run import ModelSettings
from auditor.records.source import SkippedFile
from auditor.source.snapshot import Snapshot
from auditor.source.spec import open_source
from auditor.source.substance import require_code
from auditor.survey.plan import default_routes, make_plan
from auditor.survey.workflow import survey_snapshot


@dataclass(frozen=True)
class Habit:
    """What a task takes for one subject, on average."""

    task: str
    calls: float  # with tool rounds and answers sent back
    read: int  # tokens in a call, besides the evidence
    written: int


# Fitted to the shipped recording of CrewAI. `python -m evaluations.estimate` tests them.
PLANNING = (Habit("plan", 1, 1_300, 1_250),)
ROUTE = (
    Habit("read", 2.7, 3_600, 370),
    Habit("classify", 1, 7_100, 1_650),
    Habit("challenge", 1, 7_200, 120),
    Habit("revise", 0.25, 7_700, 220),
)
CLAIM = (Habit("claim", 1, 1_100, 320), Habit("challenge", 1, 1_600, 100))
CONCLUSION = (Habit("conclude", 1, 1_000, 1_200), Habit("challenge", 1, 2_400, 200))
RECORD_CHARACTERS = 3_000
RECORDS_A_CLAIM = 5
# A planner joins more candidates into a route than the survey's own order does.
PLANNED_GROWTH = 2


@dataclass(frozen=True)
class Estimate:
    system: str
    model: str | None
    routes: int
    claims: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None  # None without a list price
    skipped: Sequence[SkippedFile] = ()
    masked: int = 0


def estimate(
    source: str | Path,
    settings: ModelSettings,
    *,
    plan: Path | None = None,
    max_routes: int | None = None,
    focus: Sequence[str] = (),
) -> Estimate:
    """For a whole audit from its start. It needs no key, calls no model and writes no report."""
    if settings.replay:
        raise InputError("A replay costs nothing, so there is nothing to estimate. Leave out --dry-run.")
    limit = route_limit(settings, plan, max_routes, focus)
    if settings.model:
        check_settings(settings)
    snapshot = open_source(source)
    require_code(snapshot)
    endpoints = describe_endpoints(settings) if settings.model else []
    window = min(
        (endpoint.answerer.context_window for endpoint in endpoints),
        default=settings.context_window or EXCHANGE_WINDOW,
    )
    room = room_in(window)
    if plan:
        chosen = load_plan(plan, snapshot)
        work = _work(chosen, snapshot, room, growth=1)
    else:
        survey = survey_snapshot(snapshot, focus)
        chosen = make_plan(survey, default_routes(survey, limit))
        chosen = chosen.model_copy(update={"claims": survey.claims[:MAX_CLAIMS]})
        work = _work(chosen, snapshot, room, PLANNED_GROWTH)
        shown = sum(len(text) for part in survey_map(snapshot, survey, limit, room) for text in part)
        work += [(habit, shown) for habit in PLANNING if chosen.routes]
    total = _total(work, chosen, settings.model, endpoints, window)
    return replace(total, skipped=snapshot.skipped, masked=snapshot.masked)


def _work(plan: Plan, snapshot: Snapshot, room: int, growth: float) -> list[tuple[Habit, float]]:
    """Each task of the run, with the characters of its evidence."""
    if not plan.routes:
        return []
    records = len(plan.routes) * RECORD_CHARACTERS
    subjects = [
        *((ROUTE, route_evidence(route, snapshot, room).size * growth) for route in plan.routes),
        *((CLAIM, min(records, RECORDS_A_CLAIM * RECORD_CHARACTERS)) for _ in plan.claims),
        (CONCLUSION, records),
    ]
    return [(habit, min(size, room)) for habits, size in subjects for habit in habits]


def _total(
    work: list[tuple[Habit, float]], plan: Plan, model: str | None, endpoints: list[Endpoint], window: int
) -> Estimate:
    read = written = 0
    cost = 0.0 if endpoints else None
    for habit, evidence in work:
        own_read = round(habit.calls * min(habit.read + evidence / CHARACTERS_PER_TOKEN, window))
        own_written = round(habit.calls * habit.written)
        read, written = read + own_read, written + own_written
        if cost is not None:
            skeptic = definitions("tasks.yaml")[habit.task]["agent"] == "skeptic"
            price = endpoints[-1 if skeptic else 0].price
            cost = cost + price.of(own_read, own_written) if price else None
    return Estimate(
        system=plan.source.name,
        model=model,
        routes=len(plan.routes),
        claims=len(plan.claims) if plan.routes else 0,
        calls=round(sum(habit.calls for habit, _ in work)),
        input_tokens=read,
        output_tokens=written,
        cost_usd=cost,
    )
