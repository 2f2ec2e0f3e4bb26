"""Where an audit's plan comes from: the user's file, the recording, or a survey and the planner."""

import re
from collections.abc import Sequence
from pathlib import Path

from auditor.audit.planner import MAX_CLAIMS, choose
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.llm.request import AnswerPending, BudgetSpent, CallFailed
from auditor.records.errors import InputError, ReplayError
from auditor.records.plan import Fact, Plan, Span, Survey
from auditor.records.stored import load_json
from auditor.records.vocabulary import NAME_PATTERN
from auditor.source.snapshot import Snapshot
from auditor.survey.plan import default_routes, make_plan, planned_route


def plan_from_survey(team: Team, survey: Survey, max_routes: int) -> Plan:
    """The planner's plan. If the planner fails, the survey's own order stands in."""
    if not survey.candidates:
        return make_plan(survey, []).model_copy(update={"claims": []})
    try:
        groups, claims = choose(team, survey, max_routes)
    except AnswerPending:
        team.connection.raise_if_pending()
        raise
    except (Refused, CallFailed, BudgetSpent):
        plan = make_plan(survey, default_routes(survey, max_routes))
        return plan.model_copy(update={"claims": survey.claims[:MAX_CLAIMS]})
    routes = [planned_route(group.name, group.candidates, group.question) for group in groups]
    return make_plan(survey, routes).model_copy(update={"claims": claims})


def recorded_plan(team: Team) -> Plan:
    path = team.connection.stored("plan.json")
    if not path:
        raise ReplayError(
            "The recording has no plan.json. Restore it, or finish the recording with --record."
        )
    try:
        return load_plan(path, team.snapshot)
    except InputError as error:
        raise ReplayError(f"The recording is damaged. {error}") from error


def load_plan(path: Path, snapshot: Snapshot) -> Plan:
    plan = load_json(path, Plan, "plan")
    if plan.source.boundary != snapshot.identity.boundary:
        raise InputError(
            f"{path} was made for other contents of {plan.source.origin}, so its lines do not hold here. "
            "Make a new plan with `auditor survey SOURCE --out FILE`."
        )
    names = [route.name for route in plan.routes]
    for route in plan.routes:
        if not re.fullmatch(NAME_PATTERN, route.name) or names.count(route.name) > 1:
            raise InputError(
                f"{path}: rename the route {route.name!r}. A name is unique, and is one to three lower-case "
                "words joined by hyphens."
            )
        if not route.spans:
            raise InputError(f"{path}: the route {route.name!r} has no spans. Give it one, or remove it.")
        _require_places([*route.spans, *route.context, *route.facts], snapshot, path)
    _require_places(plan.claims, snapshot, path)
    return plan


def _require_places(places: Sequence[Span | Fact], snapshot: Snapshot, plan: Path) -> None:
    for place in places:
        if place.path not in snapshot:
            raise InputError(
                f"{plan}: the source has no readable file {place.path}. "
                "Spell the path from the source's top, as `auditor survey` does, or remove it."
            )
        if place.lines[0] > len(snapshot.lines(place.path)):
            raise InputError(
                f"{plan}: the source has no line {place.lines[0]} in {place.path}. Correct or remove it."
            )
