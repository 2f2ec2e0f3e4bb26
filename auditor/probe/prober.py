"""One record's probe is written, run and put to the skeptic, and mended if that settles nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, Field

from auditor.check.discipline import states
from auditor.crew.evidence import Evidence
from auditor.crew.lookups import LOOKUP_ROOM, Lookups
from auditor.crew.prompts import render
from auditor.crew.replies import Refused
from auditor.crew.stops import Declined
from auditor.crew.team import Team
from auditor.probe.briefing import evidence_of
from auditor.probe.sandbox.judging import inconclusive
from auditor.probe.sandbox.layout import module_name
from auditor.probe.sandbox.lines import runnable_anchors, statements
from auditor.probe.script import MalformedProbe, read_predictions
from auditor.probe.trials import TrialLog
from auditor.probe.types import Aim, Briefing, Trial
from auditor.records.plan import Span
from auditor.records.report import Anchor, Finding, Observation, ProbeOutcome, Route, labels
from auditor.source.snapshot import Snapshot

_ROOM = 130_000  # characters of code, before any lookup
_ATTEMPTS = 3
_AROUND_A_FRAME = 15
_FEWEST_WORDS = 4


class ProbeDraft(BaseModel):
    testable: bool = Field(description="whether a statement can be tested")
    statement: str = Field("", description="one sentence or clause, copied word for word from the record")
    conditions: str = Field(
        min_length=1,
        description="two plain sentences: what is called and what is scripted; how the control differs",
    )
    anchor: int = Field(0, description="an anchor's number")
    first_line: int = Field(0, description="the first of its lines that probe() runs")
    last_line: int = Field(0, description="the last of them")
    code: str = Field("", description="the whole file")


class ProbeRuling(BaseModel):
    reason: str = Field(min_length=1, description="one or two sentences; if you disagree, what to change")
    agrees: bool = Field(description="whether the probe tests the statement")


@dataclass(frozen=True)
class Attempt:
    aim: Aim
    code: str
    trial: Trial
    ruling: str = ""  # why the skeptic agrees; every conclusive attempt has it


def write_probe(team: Team, record: Finding | Route, briefing: Briefing, log: TrialLog) -> Attempt:
    anchors = runnable_anchors(record, team.snapshot)
    evidence = first_evidence(team, briefing)
    lookups = Lookups(team.snapshot, evidence, _lookup_room(team), rounds=1)
    shared = render("evidence.j2", evidence=evidence)
    variables = {
        "record": record,
        "kind": "finding" if isinstance(record, Finding) else "route record",
        "fields": {
            name: label for name, label in labels(type(record)).items() if not name.endswith("_status")
        },
        "packages": log.dependencies.pins,
        "anchors": [(anchor, module_name(team.snapshot, anchor.path)) for anchor in anchors],
    }

    def accept(draft: ProbeDraft) -> tuple[Aim, str] | str:
        """Or else the prober's reason for writing none."""
        return _checked(draft, record, anchors, team.snapshot) if draft.testable else draft.conditions

    attempts: list[Attempt] = []
    for number in range(1, _ATTEMPTS + 1):
        subject = f"{record.id}/attempt-{number}" if attempts else record.id
        asked = {**variables, "evidence": lookups.found, "earlier": attempts, "last": number == _ATTEMPTS}
        written = team.ask("probe", subject, asked, ProbeDraft, accept, shared=shared, lookups=lookups)
        if isinstance(written, str):
            if not attempts:
                raise Declined(f"The prober found nothing to test. {written}")
            break
        made = Attempt(*written, log.run(*written))
        made = _vetted(team, subject, {**variables, "evidence": lookups.found}, shared, made)
        attempts.append(made)
        if made.trial.outcome is not ProbeOutcome.INCONCLUSIVE:
            break
        frames = [_around(span) for span in reversed(made.trial.traceback) if span.path in team.snapshot]
        lookups.read({str(frame): frame for frame in frames}, lookups.room)
    return attempts[-1]


def _vetted(team: Team, subject: str, variables: dict[str, Any], shared: str, attempt: Attempt) -> Attempt:
    """No run confirms or refutes anything unless the skeptic agrees that it tests the statement."""
    if attempt.trial.outcome is ProbeOutcome.INCONCLUSIVE:
        return attempt
    asked = {**variables, "attempt": attempt, "refuted": attempt.trial.outcome is ProbeOutcome.REFUTED}
    ruling = team.ask("vet", subject, asked, ProbeRuling, lambda ruling: ruling, shared=shared)
    if ruling.agrees:
        return replace(attempt, ruling=ruling.reason)
    reason = f"The skeptic does not agree that the probe tests the statement. {ruling.reason}"
    return replace(attempt, trial=inconclusive("disputed", f"{reason} {attempt.trial.caught}".strip()))


def first_evidence(team: Team, briefing: Briefing) -> Evidence:
    """Room is held back for each attempt's lookups, traceback and code."""
    return evidence_of(briefing, team.snapshot, min(_ROOM, team.room - 3 * _ATTEMPTS * _lookup_room(team)))


def _lookup_room(team: Team) -> int:
    return min(2 * LOOKUP_ROOM, team.room // 20)


def _around(span: Span) -> Span:
    line = span.lines[0]
    return Span(path=span.path, lines=(max(1, line - _AROUND_A_FRAME), line + _AROUND_A_FRAME))


def _checked(
    draft: ProbeDraft, record: Finding | Route, anchors: Sequence[Anchor], snapshot: Snapshot
) -> tuple[Aim, str]:
    faults = []
    if len(draft.statement.split()) < _FEWEST_WORDS or not states(record, draft.statement):
        faults.append("invalid-field: statement is not a sentence or clause of the record, word for word.")
    # As the report will show it, so that what is shown is what ran.
    code = Observation(outcome=ProbeOutcome.INCONCLUSIVE, code=draft.code).code
    try:
        read_predictions(code)
    except MalformedProbe as error:
        faults.append(f"malformed-probe: {error}")
    if not 1 <= draft.anchor <= len(anchors):
        raise Refused(*faults, "invalid-field: anchor is not the number of an anchor shown.")
    anchor = anchors[draft.anchor - 1]
    assert anchor.lines
    lines = max(draft.first_line, anchor.lines[0]), min(draft.last_line, anchor.lines[1])
    found = statements(snapshot, anchor.path, lines) if lines[0] <= lines[1] else []
    if not found:
        faults.append("invalid-field: first_line to last_line hold no statement of that anchor.")
    if faults:
        raise Refused(*faults)
    lines = max(lines[0], found[0].lines[0]), min(lines[1], found[-1].lines[1])
    aim = Aim(
        record=record.id,
        statement=draft.statement,
        conditions=draft.conditions,
        anchor=Anchor(path=anchor.path, quote=snapshot.excerpt(anchor.path, lines), lines=lines),
        function=found[0].function,
    )
    return aim, code
