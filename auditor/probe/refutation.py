"""A refuted statement goes back to the classifier, who corrects the passages that rest on it."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field

from auditor.check.report import check_document
from auditor.check.subject import Subject
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.probe.prober import start_probing
from auditor.records.check import Level
from auditor.records.document import Document, Place
from auditor.records.plan import PlannedRoute
from auditor.records.report import Observation, Report
from auditor.records.vocabulary import SEE_RECORD, cited_ids

_FIXED_FIELDS = {
    "routes",
    "objects",
    "claims",
    "claim",
    "status",
    "implementation_status",
    "operation_status",
}


class Correction(BaseModel):
    passage: int = Field(description="a passage's number")
    text: str = Field(min_length=1, description="its whole new text")


class Amendment(BaseModel):
    corrections: list[Correction] = []
    reason: str = Field(min_length=1, description="one sentence: what was wrong, in the record or the probe")


def amend(
    team: Team, report: Report, record: str, observation: Observation, reading: PlannedRoute
) -> tuple[Report, str]:
    """The report as the crew leaves it, and the crew's response. A correction must pass the checker."""
    passages = _passages(Subject(report, team.snapshot), record)
    places = dict(enumerate(passages, 1))
    known = _errors(team, report)

    def accept(amendment: Amendment) -> tuple[Report, str]:
        if any(each.passage not in places for each in amendment.corrections):
            raise Refused("invalid-field: corrections has a number that is no passage's.")
        amended = _rewritten(report, {places[each.passage]: each.text for each in amendment.corrections})
        if errors := [message for key, message in _errors(team, amended).items() if key not in known]:
            raise Refused(*errors)
        verb = "kept the record as it was" if amended == report else "corrected the report"
        return amended, f"The classifier {verb}. {amendment.reason}"

    variables = {
        "evidence": start_probing(team, reading).evidence,
        "observation": observation,
        "passages": [
            (" ".join(step for step in place if isinstance(step, str)), text)
            for place, text in passages.items()
        ],
    }
    return team.ask("correct", reading.name, variables, Amendment, accept)


def _passages(subject: Subject, record: str) -> dict[Place, str]:
    """The route's own text, its ledger rows, and the paragraphs and rows that cite it."""
    citing = {place[:2] for place, text in subject.texts() if record in cited_ids(text)}
    return {
        place: text
        for place, text in subject.texts()
        if (subject.owner(place) == record or place[:2] in citing)
        and place[0] not in ("coverage", "scope")
        and place[-1] not in _FIXED_FIELDS
        and text not in ("", "none", SEE_RECORD)
    }


def _rewritten(report: Report, texts: Mapping[Place, str]) -> Report:
    fields = report.model_dump()
    for (*steps, last), text in texts.items():
        holder: Any = fields
        for step in steps:
            holder = holder[step]
        holder[last] = text
    return Report.model_validate(fields)


def _errors(team: Team, report: Report) -> dict[tuple[str, str], str]:
    findings = check_document(Document(report), team.snapshot).findings
    return {(each.rule, each.field): each.for_model() for each in findings if each.severity is Level.ERROR}
