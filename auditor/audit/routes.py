"""One route's way through the crew: reader, classifier, checker, skeptic."""

from auditor.crew.answers import Notes, RouteDraft
from auditor.crew.evidence import route_evidence
from auditor.crew.fragments import route_fragment
from auditor.crew.lookups import LOOKUP_ROOM, Lookups
from auditor.crew.outcome import Stopped, attempt
from auditor.crew.protocol import TOOL_ROUNDS
from auditor.crew.skeptic import propose
from auditor.crew.team import Team
from auditor.records.outcome import Outcome
from auditor.records.plan import PlannedRoute
from auditor.records.report import Report

ROUTE_RECORD = "route record"


def audit_route(team: Team, route: PlannedRoute) -> Outcome:
    lookups = start_reading(team, route)

    def work() -> Report:
        notes = read(team, route, lookups)
        if not notes.material:
            raise Stopped("reader", notes.reason or "No material route.")
        evidence = lookups.evidence
        return propose(
            team,
            "classify",
            route.name,
            ROUTE_RECORD,
            evidence,
            RouteDraft,
            lambda draft: route_fragment(route.name, draft, evidence, team.snapshot),
            route=route,
            notes=notes.notes,
        )

    return attempt(route.name, work).model_copy(update={"read": lookups.evidence.spans})


def start_reading(team: Team, route: PlannedRoute) -> Lookups:
    """The route's evidence, with room held back for what the reader may look up."""
    lookup_room = 0 if team.connection.constrained else min(LOOKUP_ROOM, team.room // 6)
    evidence = route_evidence(route, team.snapshot, team.room - TOOL_ROUNDS * lookup_room)
    return Lookups(team.snapshot, evidence, lookup_room)


def read(team: Team, route: PlannedRoute, lookups: Lookups) -> Notes:
    # A model whose output is held to the answer's schema cannot write a tool call.
    tools = lookups if lookups.room else None
    variables = {
        "route": route,
        "evidence": lookups.evidence,
        "tools": bool(tools),
        "tool_rounds": TOOL_ROUNDS,
    }
    return team.ask("read", route.name, variables, Notes, lambda notes: notes, lookups=tools)
