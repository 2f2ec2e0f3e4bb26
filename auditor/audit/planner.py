"""The planner merges twins, follows content across areas, and picks what the classifier writes up."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Literal, TypeVar

from auditor.audit.answers import Crossing, RouteChoice, RouteNote, WorkChoice
from auditor.audit.leads import Lead
from auditor.audit.limits import Limits
from auditor.audit.merging import free_name
from auditor.audit.reading import AreaReading
from auditor.crew.answers import Quote
from auditor.crew.replies import Refused
from auditor.crew.stops import stopping, until_pending
from auditor.crew.team import Team
from auditor.records.report import Rejection, Report
from auditor.records.text import one_line
from auditor.records.vocabulary import Severity
from auditor.source.words import split

T = TypeVar("T")

_LEADS_A_CROSSING = 12
_TWINS_SHOWN = 4


@dataclass(frozen=True)
class Assignment:
    """One record that the classifier is asked for."""

    key: str  # a route's name, or else a numbered one such as "lead-7"
    kind: Literal["lead", "route", "claim"]
    area: str
    notes: list[str]
    places: list[str]  # each as path::function
    needs: list[str] = field(default_factory=list)  # names that other areas define
    leads: list[Lead] = field(default_factory=list)
    passage: Quote | None = None  # of a claim


@dataclass(frozen=True)
class WorkPlan:
    assignments: list[Assignment]  # within each kind, the most important first
    unchecked: list[Lead]
    stop: Rejection | None = None  # why the readers' own order stands in for the planner's


class _Notes:
    """All the readers' notes, numbered from 1. The areas take turns, so a cut list slights none."""

    def __init__(self, readings: Sequence[AreaReading]) -> None:
        self.readings = readings
        leads = _in_turn([[(one.area.name, note) for note in one.notes.leads] for one in readings])
        leads.sort(key=lambda each: list(Severity).index(each[1].severity))
        self.leads = [
            Lead(area=area, at=note.at, text=note.fault, severity=note.severity) for area, note in leads
        ]
        self.needs = [note.needs for _, note in leads]
        self.routes = _in_turn([[(one.area.name, note) for note in one.notes.routes] for one in readings])
        self.claims = _in_turn([one.notes.claims for one in readings])

    def shown(self, room: int) -> dict[str, list[str]]:
        leads = [f"{each.severity}; {each.at}; {each.text}" for each in self.leads]
        routes = [f"{note.what} ({', '.join(note.at)})" for _, note in self.routes]
        claims = [f"{each.path}: {each.quote}" for each in self.claims]
        return {
            "routes": _numbered(routes, room // 4),
            # By place, so that twins stand together and the reader's rating leads no one.
            "leads": sorted(_numbered(leads, room * 3 // 5), key=lambda line: line.partition("; ")[2]),
            "claims": _numbered(claims, room // 20),
        }


def plan_work(
    team: Team, readings: Sequence[AreaReading], limits: Limits, known: Report, subject: str = "all"
) -> WorkPlan:
    """`known` holds the records that the report has already."""
    notes = _Notes(readings)
    if not notes.leads and not notes.routes:
        return WorkPlan([], [])
    shown = notes.shown(team.room)
    choices = [_readers_order(notes)]

    def accept(choice: WorkChoice) -> None:
        if faults := _faults(choice, {name: len(lines) for name, lines in shown.items()}, limits, known):
            raise Refused(*faults)
        unseen = [[number] for number in range(len(shown["leads"]) + 1, len(notes.leads) + 1)]
        choices.append(choice.model_copy(update={"leads": choice.leads + unseen}))

    variables = {
        **shown,
        "numbers": {
            "leads": len(shown["leads"]),
            "notes": len(shown["routes"]),
            "claim": len(shown["claims"]),
        },
        "system": team.snapshot.identity.name,
        "known": [f"{each.id}: {each.label}" for each in (*known.routes, *known.claims, *known.findings)],
        "max_findings": limits.findings,
        "most_crossings": limits.findings // _LEADS_A_CROSSING,
        "max_routes": limits.routes,
        "max_claims": limits.claims,
    }
    ask = partial(team.ask, "plan", subject, variables, WorkChoice, accept)
    [stop] = until_pending(team, "Planning", [partial(stopping, "the plan", ask)])
    leads = _leads(choices[-1], notes, limits.findings)
    routes = _routes(choices[-1].routes[: limits.routes], notes, known)
    taken = {lead for each in leads for lead in each.leads}
    return WorkPlan(
        [*leads, *routes.values(), *_claims(choices[-1], notes, routes)[: limits.claims]],
        [lead for lead in notes.leads if lead not in taken],
        stop,
    )


def _faults(choice: WorkChoice, counts: dict[str, int], limits: Limits, known: Report) -> list[str]:
    names = [route.name for route in choice.routes]
    cited = {
        "leads": [number for group in choice.leads for number in group],
        "routes": [number for route in choice.routes for number in route.notes],
        "claims": [each.claim for each in choice.claims],
    }
    faults = [f"duplicate-name: two routes are named {name}." for name in names if names.count(name) > 1]
    for kind, numbers in cited.items():
        faults += [f"invalid-field: {kind} has no note {n}." for n in numbers if not 1 <= n <= counts[kind]]
    # Otherwise an empty plan would read as a system with nothing to report.
    for kind, most in (("routes", limits.routes), ("leads", limits.findings)):
        if most and counts[kind] and not cited[kind] and not known.records:
            faults.append(f"invalid-field: {kind} is empty, though the readers named some.")
    return faults


def _readers_order(notes: _Notes) -> WorkChoice:
    routes: list[RouteChoice] = []
    for number, (_, note) in enumerate(notes.routes, 1):
        name = free_name(_words(note), split(" ".join(note.at)), {each.name for each in routes})
        routes.append(RouteChoice(name=name, notes=[number]))
    return WorkChoice(leads=[[number] for number in range(1, len(notes.leads) + 1)], routes=routes)


def _words(note: RouteNote) -> list[str]:
    return split(note.at[0].rpartition("::")[2].rpartition(".")[2]) if note.at else []


def _leads(choice: WorkChoice, notes: _Notes, most: int) -> list[Assignment]:
    crossings = [
        _crossing(n, each, notes) for n, each in enumerate(choice.crossings[: most // _LEADS_A_CROSSING], 1)
    ]
    assignments: list[Assignment] = []
    taken: set[int] = set()
    for group in choice.leads:
        if numbers := [number for number in dict.fromkeys(group) if number not in taken]:
            taken.update(numbers)
            leads = [notes.leads[number - 1] for number in numbers]
            shown = leads[:_TWINS_SHOWN]
            assignments.append(
                Assignment(
                    f"lead-{len(assignments) + 1}",
                    "lead",
                    leads[0].area,
                    [f"{each.at}: {each.text}" for each in shown],
                    [each.at for each in shown],
                    notes.needs[numbers[0] - 1],
                    leads,
                )
            )
    return [*assignments[: most - len(crossings)], *crossings]


def _crossing(number: int, crossing: Crossing, notes: _Notes) -> Assignment:
    path = crossing.at[0].partition("::")[0]
    homes = (one for one in notes.readings if not one.stop and path in {span.path for span in one.area.spans})
    area = next(homes, notes.readings[0]).area.name
    lead = Lead(area=area, at=crossing.at[0], text=crossing.fault, severity=Severity.MEDIUM)
    text = f"{', '.join(crossing.at)}: {crossing.fault}"
    return Assignment(f"crossing-{number}", "lead", area, [text], crossing.at, leads=[lead])


def _routes(choices: Sequence[RouteChoice], notes: _Notes, known: Report) -> dict[str, Assignment]:
    """By the planner's name for each. Its key differs where the report has that name already."""
    taken = {route.id.split("-", 2)[-1] for route in known.routes}
    routes: dict[str, Assignment] = {}
    for choice in choices:
        joined = [notes.routes[number - 1] for number in dict.fromkeys(choice.notes)]
        places = [place for _, note in joined for place in note.at]
        key = free_name(choice.name.split("-"), _words(joined[0][1]), taken)
        taken.add(key)
        routes[choice.name] = Assignment(
            key,
            "route",
            joined[0][0],
            [f"{note.what} ({', '.join(note.at)})" for _, note in joined],
            places,
            [name for _, note in joined for name in note.needs],
        )
    return routes


def _claims(choice: WorkChoice, notes: _Notes, routes: dict[str, Assignment]) -> list[Assignment]:
    return [
        Assignment(
            f"claim-{number}",
            "claim",
            routes[name].area,
            [f"{quote.path}: {one_line(quote.quote)}", f"It bears on {routes[name].key}."],
            [],
            passage=quote,
        )
        for number, name in {each.claim: each.route for each in choice.claims}.items()
        if name in routes and (quote := notes.claims[number - 1])
    ]


def _in_turn(lists: Sequence[Sequence[T]]) -> list[T]:
    return [each for tier in zip_longest(*lists) for each in tier if each is not None]


def _numbered(texts: Sequence[str], room: int) -> list[str]:
    lines = (f"[{number}] {one_line(text)}" for number, text in enumerate(texts, 1))
    return [line for index, line in enumerate(lines) if (room := room - len(line)) >= 0 or index == 0]
