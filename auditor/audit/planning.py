"""Where an audit's areas come from: the user's file, the recording, or a survey and the planner's choice."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from auditor.audit.answers import FileChoice
from auditor.audit.habits import size_of
from auditor.audit.limits import Limits, area_room
from auditor.audit.merging import free_name
from auditor.crew.stops import stopping, until_pending
from auditor.crew.team import Team
from auditor.records.base import overlap
from auditor.records.errors import InputError, ReplayError
from auditor.records.plan import Area, Fact, Plan, SourceFile, Span, Survey
from auditor.records.stored import load_json
from auditor.records.vocabulary import NAME_PATTERN
from auditor.source.snapshot import Snapshot
from auditor.survey.areas import choose_files, cut_areas, file_outline, readable_files
from auditor.survey.plan import plan_of_areas
from auditor.survey.workflow import survey_snapshot

_PLAN = "plan.json"
_OUTLINE_ROOM = 120_000  # characters


def plan_for(team: Team, given: Plan | None, limits: Limits, focus: Sequence[str]) -> Plan:
    if team.connection.replaying and not given:
        return recorded_plan(team)
    if given:
        areas = recut(given.areas, team.snapshot, area_room(team.room), given.areas)
        plan = given.model_copy(update={"areas": areas, "waves": []})
    else:
        plan = _surveyed(team, limits, focus)
    plan = _resumed(team, plan)
    keep_plan(team, plan)
    return plan


def keep_plan(team: Team, plan: Plan) -> None:
    team.connection.keep(_PLAN, plan.model_dump_json(indent=1) + "\n")


def outline_for(
    snapshot: Snapshot, survey: Survey, files: Sequence[SourceFile], limits: Limits, room: int
) -> str:
    """What the planner chooses files from. It is empty for a system that is read whole."""
    if sum(file.lines for file in files) <= limits.lines:
        return ""
    return file_outline(snapshot, survey, files, min(_OUTLINE_ROOM, room * 3 // 4))


def _surveyed(team: Team, limits: Limits, focus: Sequence[str]) -> Plan:
    """If the planner fails to choose, the survey's own order stands in."""
    team.progress("Surveying", 0, 1)
    snapshot = team.snapshot
    survey = survey_snapshot(snapshot, focus)
    files = readable_files(snapshot, survey)
    preferred: list[str] = []
    if outline := outline_for(snapshot, survey, files, limits, team.room):
        variables = {
            "system": snapshot.identity.name,
            "lines": sum(file.lines for file in files),
            "max_lines": limits.lines,
            "outline": outline,
        }

        def choose() -> None:
            preferred.extend(team.ask("choose", "all", variables, FileChoice, lambda choice: choice.paths))

        until_pending(team, "Choosing what to read", [partial(stopping, "the choice of files", choose)])
    spans = choose_files(snapshot, survey, files, limits.lines, preferred)
    return plan_of_areas(survey, files, cut_areas(snapshot, spans, area_room(team.room)))


def _resumed(team: Team, plan: Plan) -> Plan:
    """The plan of an earlier run that a cost limit cut into waves, if it reads the same lines."""
    with suppress(InputError):
        path = team.connection.stored(_PLAN)
        earlier = load_plan(path, team.snapshot) if path else None
        if earlier and earlier.waves and _lines(earlier) == _lines(plan):
            return earlier
    return plan


def _lines(plan: Plan) -> set[tuple[str, int]]:
    spans = (span for area in plan.areas for span in area.spans)
    return {(span.path, line) for span in spans for line in range(span.lines[0], span.lines[1] + 1)}


def recut(areas: Sequence[Area], snapshot: Snapshot, room: int, others: Sequence[Area]) -> list[Area]:
    """The areas, with each that is larger than `room` cut into parts that no other area is named as."""
    fitting: list[Area] = []
    for area in areas:
        if size_of(area, snapshot) <= room:
            fitting.append(area)
            continue
        for part in cut_areas(snapshot, area.spans, room):
            taken = {each.name for each in (*others, *fitting)}
            name = free_name(part.name.split("-"), area.name.split("-"), taken)
            fitting.append(part.model_copy(update={"name": name, "question": area.question}))
    return fitting


def recorded_plan(team: Team) -> Plan:
    path = team.connection.stored(_PLAN)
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
    names = [area.name for area in plan.areas]
    for area in plan.areas:
        if not re.fullmatch(NAME_PATTERN, area.name) or names.count(area.name) > 1:
            raise InputError(
                f"{path}: rename the area {area.name!r}. A name is unique, and is one to three lower-case "
                "words joined by hyphens."
            )
        if not area.spans:
            raise InputError(f"{path}: the area {area.name!r} has no spans. Give it one, or remove it.")
        _require_places([*area.spans, *area.facts], snapshot, path)
    areas = [area.model_copy(update={"facts": _within(area)}) for area in plan.areas]
    files = plan.files or readable_files(snapshot, survey_snapshot(snapshot))
    return plan.model_copy(
        update={"areas": areas, "files": [file for file in files if file.path in snapshot]}
    )


def _within(area: Area) -> list[Fact]:
    """An edit may have taken a fact's lines out of the area."""
    return [
        fact
        for fact in area.facts
        if any(span.path == fact.path and overlap(span.lines, fact.lines) for span in area.spans)
    ]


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
