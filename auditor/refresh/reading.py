"""The readers of a refresh: one call for each area of changed code, with its diffs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from pydantic import ValidationError

from auditor.audit.answers import AreaNotes
from auditor.audit.reading import AreaReading, area_dockets
from auditor.check.proposal import check_anchor
from auditor.crew.anchors import anchor, definitions_named
from auditor.crew.batches import Docket
from auditor.crew.prompts import render
from auditor.crew.stops import stopping, until_pending
from auditor.crew.team import Team
from auditor.records.plan import Area, Plan, Span
from auditor.records.report import UNREAD_AREA, Anchor, Report
from auditor.refresh.answers import ChangeNotes, FixNote
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.types import Fix
from auditor.source.roles import file_role

_MOST_DELETED = 40


@dataclass(frozen=True)
class ChangeReading:
    reading: AreaReading
    fixes: list[Fix]  # whose anchors passed the checker
    touched: list[tuple[str, Span]]  # each a record's ID, and an edited place that bears on it


def read_changes(team: Team, plan: Plan, changed: ChangedFiles, report: Report) -> list[ChangeReading]:
    dockets = area_dockets(team, plan.areas, plan.files) if plan.areas else []
    deleted = [path for path in changed.deleted if file_role(path) in ("code", "prompt", "config")]
    work = []
    for area, docket in zip(plan.areas, dockets, strict=True):
        diffs = changed.diffs(area.spans, team.room // 5, beside_code=True)
        text = render("diffs.j2", diffs=diffs, deleted=deleted[:_MOST_DELETED])
        work.append(
            partial(_read, area, replace(docket, shared=f"{docket.shared}\n\n{text}"), changed, report)
        )
    return until_pending(team, "Reading what changed", work)


def _read(area: Area, docket: Docket, changed: ChangedFiles, report: Report) -> ChangeReading:
    team, answers = docket.team, [ChangeNotes(leads=[], routes=[])]
    variables = {
        "area": docket.area,
        "known": _known(report, area, team.room // 10),
        "refused": [
            f"{each.name}: {each.reason}" for each in report.rejections if each.stopped_by == "reviewer"
        ]
        + [f"{each.label} (refuted by a probe)" for each in report.refuted],
    }
    ask = partial(
        team.ask, "reread", docket.subject, variables, ChangeNotes, answers.append, shared=docket.shared
    )
    stop = stopping(UNREAD_AREA + area.name, ask)
    notes, ids = answers[-1], {record.id for record in report.records}
    fixes = [fix for entry in notes.fixes if (fix := _fix(entry, docket, changed, ids))]
    touched = [
        (each.record, span)
        for each in notes.touched
        for place in each.at
        for span in _places(place, changed)
        if each.record in ids
    ]
    touched += [(each, around(fix.anchor, changed)) for fix in fixes for each in fix.records]
    reading = AreaReading(area, docket, AreaNotes(leads=notes.leads, routes=notes.routes), stop)
    return ChangeReading(reading, fixes, touched)


def around(quote: Anchor, changed: ChangedFiles) -> Span:
    """The edited function in which a quote stands, or else its own lines."""
    assert quote.lines
    spans = changed.around_edits(quote.path) if quote.path in changed.paths else []
    homes = (span for span in spans if span.lines[0] <= quote.lines[0] <= span.lines[1])
    return next(homes, Span(path=quote.path, lines=quote.lines))


def _fix(entry: object, docket: Docket, changed: ChangedFiles, ids: set[str]) -> Fix | None:
    """One bad note is not worth reading the area again."""
    with suppress(ValidationError):
        note = FixNote.model_validate(entry)
        if (path := note.anchor.path) in changed.paths:
            quote = anchor(
                note.anchor, changed.new, [Span(path=path, lines=each) for each in changed.edited(path)]
            )
            if quote.lines and not check_anchor(quote, changed.new):
                records = [each for each in note.records if each in ids]
                return Fix(
                    label=note.label,
                    change=note.change,
                    severity=note.severity,
                    anchor=quote,
                    records=records,
                )
    return None


def _places(place: str, changed: ChangedFiles) -> Sequence[Span]:
    path, _, name = (part.strip() for part in place.partition("::"))
    if path not in changed.paths:
        return []
    return definitions_named(name, path, changed.new) or changed.around_edits(path)


def _known(report: Report, area: Area, room: int) -> list[str]:
    """The records that quote the area come first, and say more."""
    paths = {span.path for span in area.spans}
    near, far = [], []
    for record in (*report.findings, *report.routes):
        quoted = list(dict.fromkeys(each.path for each in record.anchors))
        head = f"{record.id}: {record.label} ({', '.join(quoted[:2])})"
        words = [getattr(record, name, "") for name in ("trigger", "consequence")]
        if paths.isdisjoint(quoted):
            far.append(head)
        else:
            near.append(" ".join(filter(None, [head, *words, *record.prose[:1]])))
    return [line for line in (*near, *far) if (room := room - len(line)) >= 0]
