"""The planner groups the survey's best candidates into routes, and picks the claims to test."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from auditor.crew.answers import MOST_CANDIDATES, PlanAnswer
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.records.plan import Candidate, Span, StatedClaim, Survey
from auditor.source.snapshot import Snapshot

MAX_CLAIMS = 6
_ENTRIES_A_ROUTE, _LEAST_ENTRIES, _PASSAGES = 6, 60, 40
_LINES_A_ROUTE = 500  # about what the crew reads for one route
_PASSAGE_WIDTH, _OPENING_WIDTH = 400, 200


@dataclass(frozen=True)
class ChosenRoute:
    name: str
    candidates: list[Candidate]
    question: str


def survey_map(snapshot: Snapshot, survey: Survey, max_routes: int, room: int) -> tuple[list[str], list[str]]:
    """What the planner sees: entries for the best candidates, and the system's passages about itself."""
    best = survey.candidates[: max(_LEAST_ENTRIES, _ENTRIES_A_ROUTE * max_routes)]
    entries = [_entry(candidate, snapshot) for candidate in best]
    passages = [
        f"{claim.path}: {_words(claim, snapshot, _PASSAGE_WIDTH)}" for claim in survey.claims[:_PASSAGES]
    ]
    return _within(entries, room * 3 // 4), _within(passages, room // 4)


def choose(team: Team, survey: Survey, max_routes: int) -> tuple[list[ChosenRoute], list[StatedClaim]]:
    best = survey.candidates
    entries, passages = survey_map(team.snapshot, survey, max_routes, team.room)

    def accept(answer: PlanAnswer) -> tuple[list[ChosenRoute], list[StatedClaim]]:
        if faults := _faults(answer, len(entries), len(passages)):
            raise Refused(*faults)
        groups = {
            route.name: ChosenRoute(
                route.name, [best[n - 1] for n in dict.fromkeys(route.entries)], route.question
            )
            for route in answer.routes[:max_routes]
        }
        claims = {
            claim.passage: survey.claims[claim.passage - 1].model_copy(
                update={
                    "candidates": [groups[name].candidates[0].id for name in claim.routes if name in groups]
                }
            )
            for claim in answer.claims[:MAX_CLAIMS]
        }
        return list(groups.values()), list(claims.values())

    variables = {
        "system": survey.source.name,
        "entries": entries,
        "passages": passages,
        "small_system": sum(part.lines for part in survey.subsystems) <= _LINES_A_ROUTE * max_routes,
        "max_routes": max_routes,
        "max_claims": MAX_CLAIMS,
        "most_candidates": MOST_CANDIDATES,
    }
    return team.ask("plan", "survey-1", variables, PlanAnswer, accept)


def _faults(answer: PlanAnswer, entries: int, passages: int) -> list[str]:
    names = [route.name for route in answer.routes]
    return [
        *(f"duplicate-name: two routes are named {name}." for name in names if names.count(name) > 1),
        *(
            f"invalid-field: the map has no entry {number}."
            for route in answer.routes
            for number in route.entries
            if not 1 <= number <= entries
        ),
        *(
            f"invalid-field: there is no passage {claim.passage}."
            for claim in answer.claims
            if not 1 <= claim.passage <= passages
        ),
    ]


def _entry(candidate: Candidate, snapshot: Snapshot) -> str:
    first = candidate.spans[0]
    names = ", ".join(dict.fromkeys(span.name for span in candidate.spans if span.name))
    size = sum(span.lines[1] - span.lines[0] + 1 for span in candidate.spans)
    signals = "; ".join(dict.fromkeys([*candidate.signals, *(fact.kind for fact in candidate.facts)]))
    return f"{first.path} {names} ({size} lines; {signals})\n    {_words(first, snapshot, _OPENING_WIDTH)}"


def _words(span: Span, snapshot: Snapshot, width: int) -> str:
    return " ".join(snapshot.excerpt(span.path, span.lines).split())[:width]


def _within(texts: Sequence[str], room: int) -> list[str]:
    return [text for text, used in zip(texts, accumulate(map(len, texts)), strict=True) if used <= room]
