"""A review's question in the terminal: its gist first, and then all that an answer would publish."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import dedent

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from auditor.records.base import Model
from auditor.records.report import Anchor, Finding, Record, Report, Route, labels
from auditor.records.vocabulary import cited_ids
from auditor.report import template
from auditor.report.wording import clipped, grade, place, sentences
from auditor.review.agenda.points import Point
from auditor.review.compare.rows import SUBJECTS, functions_of, rows_of
from auditor.review.compare.sites import Located
from auditor.review.decisions import Choice, Decision
from auditor.review.show import wording
from auditor.review.show.terminal import disputes, indented, line, side_by_side
from auditor.review.types import Standing

Parts = Iterator[RenderableType]
_GIST_WORDS = 30
_MOST_SIDE_BY_SIDE = 4


def one(point: Point, decided: Mapping[Point, Decision]) -> Parts:
    decision = decided[point]
    yield from _state(decision)
    if point.stale:
        yield line(decision.about, "yellow")
        part = point.stale.part
        yield from [line(part)] if isinstance(part, str) else _fields(part)
        yield from _quote(part) if isinstance(part, Anchor) else ()
    for match in point.matches:
        yield line(wording.pair_name(match), "bold")
        yield indented(line(wording.paired_by(match), "dim"))
        yield from disputes(match)
    for match in point.matches:
        # Between two writers nearly every word differs, and the records themselves are easier to read.
        if 0 < len(reworded := match.having(Standing.REWORDED)) <= _MOST_SIDE_BY_SIDE:
            yield side_by_side(reworded)
    followers = [
        each for each in decided if point in each.leaders and decided[each].decision is Choice.FOLLOW
    ]
    for role in ("draft", "reference"):
        records = [record for each in (point, *followers) for record in getattr(each.group, role)]
        for record in records:
            yield from _record(record, role)
        if own := getattr(point.group, role):
            yield from _paragraphs(own)


def several(points: Sequence[Point], decided: Mapping[Point, Decision]) -> Parts:
    """A numbered list."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="bold")
    table.add_column(overflow="fold")
    for number, point in enumerate(points, 1):
        table.add_row(str(number), Text("\n").join([*_gist(point), *_state(decided[point])]))
    yield table


def code(points: Sequence[Point]) -> Parts:
    for point in points:
        for role in ("draft", "reference"):
            for each in getattr(point.group, role):
                yield line(f"The {role}'s {each.id}", "bold")
                for anchor in each.record.anchors:
                    yield from _quote(anchor)


def _gist(point: Point) -> Iterator[Text]:
    if point.stale:
        yield from (line(point.blank.name, "bold"), line(point.blank.about))
        return
    first = (point.group.draft or point.group.reference)[0]
    record = first.record
    if isinstance(record, Finding):
        yield Text.assemble(line(record.label, "bold"), line(f" ({grade(record)}; {place(record)})", "dim"))
        yield line(sentences(record.trigger, record.consequence))
    else:
        yield Text.assemble(line(record.label, "bold"), line(f" ({point.blank.name})", "dim"))
    if point.matches:
        yield line(point.blank.about, "yellow")
    elif not isinstance(record, Finding):
        told = clipped(" ".join(record.prose[:1]), _GIST_WORDS)
        yield line(told or "; ".join(functions_of(record.id, first.report)))


def _state(decision: Decision) -> Iterator[Text]:
    if decision.decision is not Choice.OPEN:
        yield line(f"Decided: {decision.decision}", "green")
    if decision.reopened:
        yield line(f"Reopened: {decision.reopened}", "yellow")
    if decision.note:
        yield line(f"Note: {decision.note}")


def _record(located: Located, role: str) -> Parts:
    record = located.record
    refuted = ", refuted by a probe" if located.home == "refuted" else ""
    yield from ("", line(f"The {role}'s {record.id}{refuted}: {record.label}", "bold"))
    yield from (indented(line(text)) for text in record.prose)
    yield from _fields(record)
    for anchor in record.anchors:
        yield from _quote(anchor)
    yield from _scrutiny(record)
    for table in SUBJECTS:
        for row in rows_of(record.id, located.report, table):
            yield indented(line(f"{table.capitalize()} row", "underline"))
            yield from _fields(row, by=4)


def _scrutiny(record: Record) -> Parts:
    if verdict := record.verdict:
        yield _field(template.VERDICT, " — ".join(filter(None, (verdict.outcome, verdict.reason))))
        for objection in verdict.objections:
            yield _field(template.OBJECTION, objection.statement, 4)
            yield _field(template.GROUNDS, objection.reason, 4)
            yield from _quote(objection.anchor)
    for observation in record.observations if isinstance(record, Route | Finding) else ():
        yield _field(template.PROBE, observation.outcome)
        yield from _fields(observation, by=4)
        yield from _lines(observation.code)
        for name, label in template.OUTPUT_LABELS.items():
            yield from [_field(label, text, 4)] if (text := getattr(observation, name)) else ()


def _paragraphs(records: Sequence[Located]) -> Parts:
    ids, report = {each.id for each in records}, records[0].report
    for label, texts in _closing(report).items():
        for text in (text for text in texts if ids.intersection(cited_ids(text))):
            yield from ("", _field(label, text, 0))


def _closing(report: Report) -> dict[str, list[str]]:
    return {template.Part.CONCLUSION: report.conclusion, template.RELIANCE: report.reliance}


def _fields(part: Model, by: int = 2) -> Parts:
    """Fields with the same answer, as "see record" is for many, share a line."""
    answers = {label: getattr(part, name) for name, label in labels(type(part)).items()}
    if isinstance(part, Finding):
        answers[template.FINDING_LABELS["routes"]] = ", ".join(part.routes)
    answers |= getattr(part, "other_fields", {})
    for answer in filter(None, dict.fromkeys(answers.values())):
        yield _field("; ".join(label for label in answers if answers[label] == answer), answer, by)


def _field(label: str, text: str, by: int = 2) -> RenderableType:
    return indented(Text.assemble(line(f"{label}: ", "dim"), line(text)), by)


def _quote(anchor: Anchor) -> Parts:
    yield indented(line(f"{anchor.path}:{anchor.lines[0]}" if anchor.lines else anchor.path, "dim"))
    yield from _lines(anchor.quote)


def _lines(text: str) -> Parts:
    return (indented(line(f"| {each}", "cyan")) for each in dedent(text).split("\n") if text)
