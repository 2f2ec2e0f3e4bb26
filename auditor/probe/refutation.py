"""After a refutation: a finding leaves the list, and the classifier corrects what rests on the statement."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field

from auditor.check.report import check_document
from auditor.check.subject import Subject
from auditor.crew.prompts import render
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.probe.prober import first_evidence
from auditor.probe.types import Briefing
from auditor.records.check import Level
from auditor.records.document import Document, Place
from auditor.records.report import Finding, Observation, Report
from auditor.records.vocabulary import SEE_RECORD, cited_ids

_FIXED_FIELDS = {
    "routes",
    "objects",
    "claims",
    "claim",
    "status",
    "implementation_status",
    "operation_status",
    "severity",
    "reach",
}
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z`])")


class Correction(BaseModel):
    passage: int = Field(description="a passage's number")
    text: str = Field(description="its whole new text; empty to delete a paragraph")


class Amendment(BaseModel):
    corrections: list[Correction] = []
    reason: str = Field(min_length=1, description="one sentence: what was wrong in the report")


def withdraw(report: Report, name: str) -> Report:
    """The report in which this finding is among the refuted. A route stays where it is."""
    gone = [each for each in report.findings if each.id == name]
    kept = [each for each in report.findings if each.id != name]
    return report.model_copy(update={"findings": kept, "refuted": [*report.refuted, *gone]})


def struck(team: Team, report: Report, name: str) -> Report:
    """For want of a correction: each sentence that cites the refuted finding gives way to a note."""
    if not (finding := _withdrawn(report, name)):
        return report
    note = f"A probe refuted {name}."
    texts = {}
    for place, text in _passages(Subject(report, team.snapshot), name).items():
        if name in cited_ids(text):
            sentences = (note if name in cited_ids(each) else each for each in _SENTENCE_END.split(text))
            texts[place] = " ".join(dict.fromkeys(sentences))
    report = _rewritten(report, texts)
    warning = f"A probe refuted {name}, and this record was not corrected for it."
    routes = [
        each.model_copy(update={"prose": [warning, *each.prose]}) if each.id in finding.routes else each
        for each in report.routes
    ]
    return report.model_copy(update={"routes": routes})


def amend(team: Team, report: Report, observation: Observation, briefing: Briefing) -> tuple[Report, str]:
    """The report as the crew leaves it, and the crew's response. A correction must pass the checker."""
    record, withdrawn = briefing.record, _withdrawn(report, briefing.record)
    passages = _passages(Subject(report, team.snapshot), record)
    places = dict(enumerate(passages, 1))
    known = _errors(team, report)

    def accept(amendment: Amendment) -> tuple[Report, str]:
        if any(each.passage not in places for each in amendment.corrections):
            raise Refused("invalid-field: corrections has a number that is no passage's.")
        texts = {places[each.passage]: each.text for each in amendment.corrections}
        left = [number for number, place in places.items() if record in cited_ids((passages | texts)[place])]
        if withdrawn and left:
            raise Refused(*(f"refuted-citation: passage {number} still cites {record}." for number in left))
        amended = _rewritten(report, texts)
        if errors := [message for key, message in _errors(team, amended).items() if key not in known]:
            raise Refused(*errors)
        verb = "changed no passage" if amended == report else "corrected the report"
        return amended, f"The classifier {verb}. {amendment.reason}"

    variables = {
        "record": record,
        "withdrawn": withdrawn,
        "observation": observation,
        "passages": [
            (" ".join(step for step in place if isinstance(step, str)), text)
            for place, text in passages.items()
        ],
    }
    shared = render("evidence.j2", evidence=first_evidence(team, briefing))
    return team.ask("correct", record, variables, Amendment, accept, shared=shared)


def _withdrawn(report: Report, name: str) -> Finding | None:
    return next((each for each in report.refuted if each.id == name), None)


def _passages(subject: Subject, record: str) -> dict[Place, str]:
    """The text and rows of the route, or of the finding's routes; what cites those; and the conclusion."""
    finding = _withdrawn(subject.report, record)
    names = {record, *(finding.routes if finding else ())}
    citing = {place[:2] for place, text in subject.texts() if names.intersection(cited_ids(text))}
    return {
        place: text
        for place, text in subject.texts()
        if (subject.owner(place) in names or place[:2] in citing or place[0] in ("conclusion", "reliance"))
        and (place[0] not in ("coverage", "scope") or (finding and record in cited_ids(text)))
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
