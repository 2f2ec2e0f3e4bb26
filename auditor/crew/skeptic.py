"""The one skeptic loop: challenge checked proposals, have the disputed ones revised, and challenge those."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Literal, TypeVar

from auditor.check.proposal import check_anchor
from auditor.crew.anchors import anchor
from auditor.crew.answers import DEAD, SkepticReview, SkepticReviews
from auditor.crew.batches import Docket, ask_each
from auditor.crew.lookups import Lookups
from auditor.crew.replies import Refused, parse_answer
from auditor.crew.striking import says
from auditor.records.plan import Span
from auditor.records.report import Anchor, Objection, Rejection, Verdict
from auditor.survey.liveness import describe_callers, liveness_at

V = TypeVar("V")

_FIRST_TOOL_ROUNDS, _LAST_TOOL_ROUNDS = 2, 1
_LOOKUP_ROOM, _LIVENESS_ROOM, _OBJECTION_ROOM = 40_000, 10_000, 24_000  # characters
_AROUND_OBJECTION = 30  # lines


@dataclass(frozen=True)
class Proposal(Generic[V]):
    """Something that has passed the checker."""

    kind: str  # such as "route" or "finding"
    shown: str  # as the skeptic reads it
    value: V
    anchors: Sequence[Anchor] = ()


@dataclass(frozen=True)
class Challenge:
    review: SkepticReview
    objections: list[Objection]

    @property
    def fatal(self) -> bool:
        return self.review.verdict == "rejected" or self.review.reach == DEAD


@dataclass(frozen=True)
class Survivor(Generic[V]):
    value: V
    verdict: Verdict
    review: SkepticReview  # the last one


Objections = Mapping[str, Sequence[Objection]]
Revise = Callable[[Docket, Mapping[str, Proposal[V]], Objections], Mapping[str, Proposal[V] | Rejection]]
# A value without the sentences that hold the disputed words, or None if nothing sound is left of it.
Strike = Callable[[V, Sequence[str]], V | None]


def defend(
    docket: Docket,
    proposals: Mapping[str, Proposal[V]],
    revise: Revise[V],
    strike: Strike[V],
    tasks: tuple[str, str] = ("challenge", "recheck"),
) -> dict[str, Survivor[V] | Rejection]:
    """What becomes of each proposal. Nothing survives that the skeptic has not seen in its last wording."""
    fates: dict[str, Survivor[V] | Rejection] = {}
    objections: dict[str, list[Objection]] = {}
    for key, found in challenge(docket, tasks[0], proposals).items():
        if isinstance(found, Challenge) and found.objections and not found.fatal:
            objections[key] = found.objections
        else:
            fates[key] = _fate(key, proposals[key], found, strike, "upheld")
    if objections:
        docket = _showing(docket, objections)
        revised = {}
        for key, made in revise(docket, {key: proposals[key] for key in objections}, objections).items():
            if isinstance(made, Rejection):
                fates[key] = made
            else:
                revised[key] = made
        fates |= judge(docket, tasks[1], revised, strike, objections)
    return {key: fates[key] for key in proposals}


def judge(
    docket: Docket,
    task: str,
    proposals: Mapping[str, Proposal[V]],
    strike: Strike[V],
    earlier: Objections | None = None,
) -> dict[str, Survivor[V] | Rejection]:
    """A last review, after which code strikes out what is disputed. So no unchecked word comes in."""
    found = challenge(docket, task, proposals, earlier, last=True)
    outcome: Literal["upheld", "narrowed"] = "narrowed" if earlier else "upheld"
    return {key: _fate(key, proposals[key], found[key], strike, outcome) for key in proposals}


def challenge(
    docket: Docket,
    task: str,
    proposals: Mapping[str, Proposal[V]],
    earlier: Objections | None = None,
    *,
    last: bool = False,
) -> dict[str, Challenge | Rejection]:
    """The skeptic sees the proposals, never the readers' notes, and can reach the whole source."""
    if not proposals:
        return {}
    team, snapshot = docket.team, docket.team.snapshot
    # A model whose output is held to the answer's schema cannot write a tool call.
    rounds = 0 if team.connection.constrains("skeptic") else _LAST_TOOL_ROUNDS if last else _FIRST_TOOL_ROUNDS
    shown = [*docket.area.spans, *docket.beyond.spans]
    lookups = Lookups(
        snapshot,
        room=min(_LOOKUP_ROOM, team.room // 12),
        rounds=rounds,
        shown=shown,
        callers=partial(describe_callers, snapshot),
    )

    def accept(key: str, _: str, entry: str) -> Challenge:
        review = parse_answer(entry, SkepticReview)
        objections = [
            Objection(
                statement=each.statement,
                reason=each.reason,
                anchor=anchor(each.anchor, snapshot, lookups.spans),
            )
            for each in review.objections
        ]
        found = Challenge(review, objections)
        faults = [
            problem.for_model() for each in objections if (problem := check_anchor(each.anchor, snapshot))
        ]
        if review.verdict != "upheld" and not objections and review.reach != DEAD:
            faults.append("no-objection: this verdict needs an objection with an anchor.")
        if last and not found.fatal:
            faults += [
                f"invalid-field: {each.statement!r} is not in it. Copy the disputed words from one field."
                for each in objections
                if not says(proposals[key].shown, each.statement)
            ]
        if faults:
            raise Refused(*faults)
        return found

    places = [(each.path, each.lines[0]) for one in proposals.values() for each in one.anchors if each.lines]
    variables = {
        "proposals": proposals,
        "objections": earlier or {},
        "kinds": sorted({each.kind for each in proposals.values()}),
        "liveness": [] if last else liveness(docket, places),
        "tool_rounds": rounds,
    }
    found = ask_each(
        docket, task, variables, SkepticReviews, list(proposals), accept, lookups if rounds else None
    )
    return {key: _as_skeptics(each) if isinstance(each, Rejection) else each for key, each in found.items()}


def liveness(docket: Docket, places: Sequence[tuple[str, int]]) -> list[str]:
    """What code knows of whether these lines can run, as far as there is room."""
    room = min(_LIVENESS_ROOM, docket.team.room // 20)
    texts = dict.fromkeys(liveness_at(docket.team.snapshot, path, line) for path, line in places)
    return [text for text in texts if text and (room := room - len(text)) >= 0]


def _as_skeptics(stop: Rejection) -> Rejection:
    """Say that a refused answer was the skeptic's, or its reasons would read as faults of the record."""
    reason = f"The skeptic gave no usable review. {stop.reason}"
    return stop.model_copy(update={"reason": reason}) if stop.stopped_by == "checker" else stop


def _fate(
    key: str,
    proposal: Proposal[V],
    found: Challenge | Rejection,
    strike: Strike[V],
    outcome: Literal["upheld", "narrowed"],
) -> Survivor[V] | Rejection:
    if isinstance(found, Rejection):
        return found
    if not found.fatal:
        disputed = [each.statement for each in found.objections]
        value = strike(proposal.value, disputed) if disputed else proposal.value
        if value is not None:
            # The skeptic's own words are checked by no one, so a surviving record carries none of them.
            return Survivor(value, Verdict(outcome="narrowed" if disputed else outcome), found.review)
    reasons = [each.reason for each in found.objections] or [found.review.reason]
    return Rejection(name=key, stopped_by="skeptic", reason=" ".join(reasons))


def _showing(docket: Docket, objections: Objections) -> Docket:
    """With the code around each objection, so that whoever revises need not take the skeptic's word."""
    places = [
        Span(path=each.anchor.path, lines=(max(1, at[0] - _AROUND_OBJECTION), at[1] + _AROUND_OBJECTION))
        for found in objections.values()
        for each in found
        if (at := each.anchor.lines)
    ]
    room = min(_OBJECTION_ROOM, docket.team.room // 12)
    return replace(docket, beyond=docket.area.beyond(docket.team.snapshot, places, room))
