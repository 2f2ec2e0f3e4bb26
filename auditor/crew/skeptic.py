"""The skeptic's review of a checked draft, and the one revision that may follow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pydantic import BaseModel

from auditor.check.proposal import check_anchor
from auditor.crew.answers import SkepticReview
from auditor.crew.evidence import Evidence
from auditor.crew.fragments import anchor
from auditor.crew.outcome import Stopped
from auditor.crew.replies import A, Refused
from auditor.crew.team import Team
from auditor.records.plan import Fact
from auditor.records.report import Anchor, Objection, Report, Verdict

_FACT_LINES = 6


@dataclass(frozen=True)
class Challenge:
    rejected: bool
    reason: str
    objections: list[Objection]


def propose(
    team: Team,
    task: str,
    subject: str,
    kind: str,
    evidence: Evidence,
    answer: type[A],
    build: Callable[[A], Report],
    **variables: object,
) -> Report:
    """A fragment that has passed the checker (which `build` runs) and the skeptic."""
    draft, fragment = team.ask(
        task, subject, {"evidence": evidence, **variables}, answer, lambda draft: (draft, build(draft))
    )
    review = challenge(team, subject, kind, evidence, draft)
    if review.rejected:
        raise Stopped("skeptic", " ".join([review.reason, *(item.reason for item in review.objections)]))
    if review.objections:
        revision = {
            "kind": kind,
            "evidence": evidence,
            "draft": _shown(draft),
            "objections": review.objections,
        }
        revised = team.ask("revise", subject, revision, answer, build, base=draft)
        if revised == fragment:
            raise Stopped("skeptic", f"The revision met none of the objections. {review.reason}")
        fragment = revised
    verdict = Verdict(
        outcome="narrowed" if review.objections else "upheld",
        reason=review.reason,
        objections=review.objections,
    )
    judged = {
        section: [record.model_copy(update={"verdict": verdict}) for record in getattr(fragment, section)]
        for section in ("routes", "claims")
    }
    return fragment.model_copy(update=judged)


def challenge(team: Team, subject: str, kind: str, evidence: Evidence, draft: BaseModel) -> Challenge:
    """The skeptic sees the draft and the evidence, and never the reader's notes."""
    variables = {"kind": kind, "evidence": evidence, "draft": _shown(draft)}
    with reviewing():
        return team.ask(
            "challenge", subject, variables, SkepticReview, lambda review: _weigh(review, evidence, team)
        )


@contextmanager
def reviewing() -> Iterator[None]:
    """Say that a refused answer was the skeptic's, or its reasons would read as faults of the record."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"The skeptic gave no usable review. {refusal}") from None


def _shown(draft: BaseModel) -> str:
    return draft.model_dump_json(indent=1)


def _weigh(review: SkepticReview, evidence: Evidence, team: Team) -> Challenge:
    objections = [
        Objection(
            statement=item.statement, reason=item.reason, anchor=anchor(item.anchor, evidence, team.snapshot)
        )
        for item in review.objections
    ]
    faults = [
        f"objections.{index}: {finding.for_model()}"
        for index, objection in enumerate(objections)
        if (finding := check_anchor(objection.anchor, team.snapshot))
    ]
    status = {account.fact: account.status for account in review.facts}
    for number, fact in enumerate(evidence.facts, 1):
        if number not in status:
            faults.append(f"unaccounted-fact: facts has no entry for fact {number}.")
        elif status[number] == "omitted":
            objections.append(_omission(fact, team))
    if review.verdict != "upheld" and not objections:
        faults.append("no-objection: this verdict needs an objection with an anchor.")
    if faults:
        raise Refused(*faults)
    return Challenge(review.verdict == "rejected", review.reason, objections)


def _omission(fact: Fact, team: Team) -> Objection:
    lines = (fact.lines[0], min(fact.lines[1], fact.lines[0] + _FACT_LINES - 1))
    evidence = Anchor(path=fact.path, quote=team.snapshot.excerpt(fact.path, lines), lines=lines)
    return Objection(statement="The record omits a fact.", reason=fact.text, anchor=evidence)
