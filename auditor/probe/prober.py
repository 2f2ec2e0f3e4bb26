"""The prober's work on one route: write a probe, have it run, and mend it once if it is inconclusive."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel, Field

from auditor.check.discipline import states
from auditor.crew.evidence import Evidence
from auditor.crew.lookups import LOOKUP_ROOM, Lookups
from auditor.crew.outcome import Stopped
from auditor.crew.protocol import TOOL_ROUNDS
from auditor.crew.replies import Refused
from auditor.crew.team import Team
from auditor.probe.sandbox.layout import module_name
from auditor.probe.sandbox.lines import runnable_anchors, statements
from auditor.probe.script import MalformedProbe, read_predictions
from auditor.probe.types import Aim, Trial
from auditor.records.plan import PlannedRoute, Span
from auditor.records.report import Anchor, Observation, ProbeOutcome, Route, labels
from auditor.source.snapshot import Snapshot

_ROOM = 56_000  # characters of code, before any lookup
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


@dataclass(frozen=True)
class Attempt:
    aim: Aim
    code: str
    trial: Trial


def write_probe(team: Team, route: Route, reading: PlannedRoute, run: Callable[[Aim, str], Trial]) -> Attempt:
    anchors = runnable_anchors(route, team.snapshot)
    lookups = start_probing(team, reading)
    variables = {
        "route": route,
        "fields": {name: label for name, label in labels(Route).items() if not name.endswith("_status")},
        "anchors": [(anchor, module_name(team.snapshot, anchor.path)) for anchor in anchors],
        "tools": bool(lookups.room),
        "tool_rounds": TOOL_ROUNDS,
    }

    def attempt(subject: str, earlier: Attempt | None) -> Attempt | str:
        """Or else the prober's reason for writing none."""
        written = team.ask(
            "probe",
            subject,
            {**variables, "evidence": lookups.evidence, "earlier": earlier},
            ProbeDraft,
            lambda draft: (
                _checked(draft, route, anchors, team.snapshot) if draft.testable else draft.conditions
            ),
            lookups=lookups if lookups.room else None,
        )
        return written if isinstance(written, str) else Attempt(*written, run(*written))

    first = attempt(reading.name, None)
    if isinstance(first, str):
        raise Stopped("reader", f"The prober found nothing to test. {first}")
    if first.trial.outcome is not ProbeOutcome.INCONCLUSIVE:
        return first
    frames = [_around(span) for span in reversed(first.trial.traceback) if span.path in team.snapshot]
    wider = lookups.evidence.adding(team.snapshot, frames, "traceback", lookups.evidence.size + lookups.room)
    lookups.evidence = replace(wider, left_out=())
    second = attempt(f"{reading.name}/again", first)
    return first if isinstance(second, str) else second


def start_probing(team: Team, reading: PlannedRoute) -> Lookups:
    """The anchored functions, then what it takes to call them, with room held back for two attempts."""
    lookup_room = 0 if team.connection.constrained else min(LOOKUP_ROOM, team.room // 10)
    room = min(_ROOM, team.room - (2 * TOOL_ROUNDS + 1) * lookup_room)
    evidence = Evidence().adding(team.snapshot, reading.spans, "route", room)
    for span in reading.context:
        wider = evidence.adding(team.snapshot, [span], span.role, room)
        evidence = wider if wider.left_out == evidence.left_out else evidence
    return Lookups(team.snapshot, evidence, lookup_room)


def _around(span: Span) -> Span:
    line = span.lines[0]
    return Span(path=span.path, lines=(max(1, line - _AROUND_A_FRAME), line + _AROUND_A_FRAME))


def _checked(
    draft: ProbeDraft, route: Route, anchors: Sequence[Anchor], snapshot: Snapshot
) -> tuple[Aim, str]:
    faults = []
    if len(draft.statement.split()) < _FEWEST_WORDS or not states(route, draft.statement):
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
    aim = Aim(
        record=route.id,
        statement=draft.statement,
        conditions=draft.conditions,
        anchor=Anchor(path=anchor.path, quote=snapshot.excerpt(anchor.path, lines), lines=lines),
        function=found[0].function,
    )
    return aim, code
