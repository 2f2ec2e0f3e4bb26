"""The readers: one call for each area, which names its leads, routes and claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from auditor.audit.answers import AreaNotes
from auditor.audit.limits import brief_room
from auditor.crew.batches import Docket
from auditor.crew.evidence import Evidence
from auditor.crew.prompts import render
from auditor.crew.stops import stopping, until_pending
from auditor.crew.team import Team
from auditor.records.plan import Area, SourceFile
from auditor.records.report import UNREAD_AREA, Rejection
from auditor.survey.areas import brief


@dataclass(frozen=True)
class AreaReading:
    area: Area
    docket: Docket
    notes: AreaNotes
    stop: Rejection | None = None  # why the area counts as unread


def area_dockets(team: Team, areas: Sequence[Area], files: Sequence[SourceFile]) -> list[Docket]:
    """For each area, the text that leads every request about it."""
    outline = brief(team.snapshot, files, brief_room(team.room))
    dockets = []
    for area in areas:
        evidence = Evidence.whole(team.snapshot, area.spans, area.facts)
        shared = render("area.j2", system=team.snapshot.identity.name, brief=outline, evidence=evidence)
        dockets.append(Docket(team, area.name, shared, evidence, variables={"question": area.question}))
    return dockets


def read_areas(
    team: Team, areas: Sequence[Area], dockets: Sequence[Docket], task: str = "read"
) -> list[AreaReading]:
    work = [partial(_read, area, docket, task) for area, docket in zip(areas, dockets, strict=True)]
    return until_pending(team, "Reading areas", work)


def _read(area: Area, docket: Docket, task: str) -> AreaReading:
    notes = [AreaNotes(leads=[], routes=[])]
    variables = {"area": docket.area, **docket.variables}
    stop = stopping(
        UNREAD_AREA + area.name,
        lambda: docket.team.ask(
            task, docket.subject, variables, AreaNotes, notes.append, shared=docket.shared
        ),
    )
    return AreaReading(area, docket, notes[-1], stop)
