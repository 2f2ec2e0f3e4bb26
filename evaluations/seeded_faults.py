"""Does the skeptic catch faults seeded in accepted records, and let the sound records through?"""

import json
import random
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from pydantic import BaseModel, Field

from auditor.audit.routes import ROUTE_RECORD
from auditor.crew.answers import RouteDraft
from auditor.crew.fragments import route_fragment
from auditor.crew.replies import Refused, parse_answer
from auditor.crew.skeptic import Challenge, challenge
from auditor.crew.team import Team
from auditor.evaluate.scores import Figure, Result
from auditor.records.vocabulary import Force
from evaluations.trial import Accepted, ask, each, run_trial

SEED, ROUTES, FAULTS_A_ROUTE = 1, 20, 2
KINDS = {
    "dropped condition": "something that holds only under a condition is said to hold without it",
    "missed fallback": "a failure default or fast path that changes the outcome is no longer mentioned",
    "inverted behaviour": "the record says the opposite of what one branch, order or comparison does",
    "overstated force": "a step is said to bind, block or verify more than it does",
    "irrelevant quote": "one anchor is replaced by real code that shows nothing that the record says",
}


class Edit(BaseModel):
    old: str = Field(min_length=1)
    new: str


class ForceEdit(BaseModel):
    row: int = Field(description="from 0; leave the list empty to keep the forces")
    force: Force


class Variant(BaseModel):
    fault: str = Field(description="one sentence: what is now wrong")
    edits: list[Edit]
    forces: list[ForceEdit] = []


class Variants(BaseModel):
    variants: list[Variant] = Field(description="one for each kind, in order")


class Matches(BaseModel):
    caught: list[bool] = Field(description="one for each case, in order")


@dataclass(frozen=True)
class Case:
    route: Accepted
    kind: str = ""  # empty for a sound record
    fault: str = ""


def seeded(team: Team, route: Accepted, kinds: list[str]) -> list[Case]:
    """Faulty variants of a record, each of which passes the checker."""

    def cases(answer: Variants) -> list[Case]:
        if len(answer.variants) != len(kinds):
            raise Refused("Give one variant for each kind.")
        drafts = [_edited(route.draft, variant) for variant in answer.variants]
        for draft in drafts:
            route_fragment(route.name, draft, route.evidence, team.snapshot)
        return [
            Case(replace(route, draft=draft), kind, variant.fault)
            for draft, kind, variant in zip(drafts, kinds, answer.variants, strict=True)
        ]

    shown = {"evidence": route.evidence, "draft": route.draft.model_dump_json(indent=1)}
    return ask(
        team, "seeder", "seed", route.name, Variants, cases, kinds={k: KINDS[k] for k in kinds}, **shown
    )


def _edited(draft: RouteDraft, variant: Variant) -> RouteDraft:
    def replaced(value: Any, edit: Edit) -> Any:
        if isinstance(value, dict):
            return {key: replaced(item, edit) for key, item in value.items()}
        if isinstance(value, list):
            return [replaced(item, edit) for item in value]
        return value.replace(edit.old, edit.new)

    fields = draft.model_dump(mode="json")
    for edit in variant.edits:
        fields = replaced(fields, edit)
    for change in variant.forces:
        if not 0 <= change.row < len(fields["rows"]):
            raise Refused(f"There is no row {change.row}.")
        fields["rows"][change.row]["force"] = change.force
    edited = parse_answer(json.dumps(fields), RouteDraft)
    if edited == draft:
        raise Refused("A variant changes nothing.")
    return edited


def trial(team: Team, routes: list[Accepted]) -> Result:
    chance = random.Random(SEED)
    chosen = chance.sample(routes, min(ROUTES, len(routes)))
    kinds = cycle(KINDS)
    orders = [(route, list(islice(kinds, FAULTS_A_ROUTE))) for route in chosen]
    cases = [case for some in each(lambda order: seeded(team, *order), orders) for case in some]
    team.connection.raise_if_pending()

    cases += map(Case, chosen)
    chance.shuffle(cases)

    def review(number: int) -> Challenge:
        route = cases[number].route
        return challenge(team, f"{route.name}-{number}", ROUTE_RECORD, route.evidence, route.draft)

    reviews = list(each(review, range(len(cases))))
    team.connection.raise_if_pending()

    sound = [found for case, found in zip(cases, reviews, strict=True) if not case.kind]
    faulty = [(case, found) for case, found in zip(cases, reviews, strict=True) if case.kind]
    caught = _caught(team, faulty)
    by_kind = {
        kind: [hit for (case, _), hit in zip(faulty, caught, strict=True) if case.kind == kind]
        for kind in KINDS
    }
    return Result(
        title="Seeded faults that the skeptic catches",
        date=team.connection.date,
        method=f"One model seeded {FAULTS_A_ROUTE} faults, one a variant, in each of {len(chosen)} accepted "
        "records. Every variant passes the checker. The skeptic reviewed them, shuffled among the sound "
        "records. A fault is caught when a third model finds that an objection points at it. "
        f"Model-labelled by {team.connection.model}.",
        figures=[
            Figure(name="Faults caught", count=sum(caught), total=len(caught)),
            *(
                Figure(name=f"Caught: {kind}", count=sum(hits), total=len(hits))
                for kind, hits in by_kind.items()
            ),
            Figure(
                name="Sound records rejected", count=sum(found.rejected for found in sound), total=len(sound)
            ),
            Figure(
                name="Sound records narrowed",
                count=sum(bool(found.objections) and not found.rejected for found in sound),
                total=len(sound),
            ),
        ],
        lists={
            "Missed": [
                f"{case.route.name}, {case.kind}: {case.fault}"
                for (case, _), hit in zip(faulty, caught, strict=True)
                if not hit
            ]
        },
    )


def _caught(team: Team, faulty: list[tuple[Case, Challenge]]) -> list[bool]:
    def hits(answer: Matches) -> list[bool]:
        if len(answer.caught) != len(faulty):
            raise Refused(f"Give exactly {len(faulty)} values.")
        return [hit and bool(found.objections) for hit, (_, found) in zip(answer.caught, faulty, strict=True)]

    shown = [{"fault": case.fault, "objections": found.objections} for case, found in faulty]
    answers = list(
        each(lambda cases: ask(team, "grader", "match", "all", Matches, hits, cases=cases), [shown])
    )
    team.connection.raise_if_pending()
    return answers[0]


if __name__ == "__main__":
    run_trial("seeded_faults", trial)
