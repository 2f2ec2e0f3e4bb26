"""The claims and the conclusion, which are written last and from accepted records alone."""

import re
from collections.abc import Sequence
from dataclasses import replace

from auditor.crew.answers import ClaimDraft, ConclusionDraft
from auditor.crew.evidence import Evidence
from auditor.crew.fragments import checked, claim_fragment
from auditor.crew.outcome import attempt
from auditor.crew.prompts import render
from auditor.crew.skeptic import propose
from auditor.crew.team import Team
from auditor.records.outcome import Outcome
from auditor.records.plan import Span
from auditor.records.report import Report, Route, labels

CONCLUSION = "the conclusion"
_ROUTES_A_CLAIM = 5


def audit_claim(
    team: Team, name: str, passage: Span, routes: Sequence[Route], linked: Sequence[str]
) -> Outcome:
    """Compare a passage with the routes nearest to it: the `linked` IDs, then those that share its words."""
    evidence = Evidence().adding(team.snapshot, [passage], "claim", team.room // 3)
    words = _words(team.snapshot.excerpt(passage.path, passage.lines))
    nearest = sorted(
        routes, key=lambda route: (route.id not in linked, -len(words & _words(" ".join(route.prose))))
    )
    records = shown_routes(nearest[:_ROUTES_A_CLAIM], team.room - evidence.size)
    evidence = replace(evidence, records=records)
    ids = [route.id for route in nearest[: len(records)]]

    def build(draft: ClaimDraft) -> Report:
        return claim_fragment(draft, evidence, team.snapshot, ids)

    return attempt(name, lambda: propose(team, "claim", name, "claim record", evidence, ClaimDraft, build))


def conclude(team: Team, routes: Sequence[Route]) -> Outcome:
    evidence = Evidence(records=shown_routes(routes, team.room))
    ids = [route.id for route in routes[: len(evidence.records)]]
    variables = {"system": team.connection.source.name, "example_id": ids[0]}

    def build(draft: ConclusionDraft) -> Report:
        return checked(Report(conclusion=draft.paragraphs), team.snapshot, ids)

    return attempt(
        CONCLUSION,
        lambda: propose(
            team, "conclude", "conclusion-1", "conclusion", evidence, ConclusionDraft, build, **variables
        ),
    )


def shown_routes(routes: Sequence[Route], room: int) -> tuple[str, ...]:
    """The records in full if they fit; else their summaries, and of those the first that fit."""
    for fields in (labels(Route), {}):
        records = [render("record.j2", route=route, fields=fields) for route in routes]
        if sum(map(len, records)) <= room:
            break
    while len(records) > 1 and sum(map(len, records)) > room:
        records.pop()
    return tuple(records)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{5,}", text.lower()))
