"""The reference, changed as a review decided."""

from collections.abc import Iterator, Sequence
from typing import Any

from auditor.records.report import Anchor, Finding, Record, Report
from auditor.records.vocabulary import Reach, Severity, cited_ids
from auditor.review.compare.rows import SUBJECTS, row_for, subjects
from auditor.review.compare.sites import RECORD_LISTS
from auditor.review.decisions import Choice
from auditor.review.merge.boundary import first_section, restated
from auditor.review.merge.citations import Renaming
from auditor.review.merge.conclusion import Conclusion
from auditor.review.merge.selection import Selection
from auditor.review.types import FieldHome
from auditor.source.quotes import locate

_GRADES = [(severity, reach) for severity in Severity for reach in Reach]


def merge(chosen: Selection) -> tuple[Report, list[str]]:
    """The merged report, and what the merge did beyond the decisions."""
    draft, reference = chosen.draft, _without_stale_parts(chosen)
    base = chosen.from_reference.applied(reference)
    parts: dict[str, Any] = {home: list(_records(chosen, home)) for home in RECORD_LISTS}
    parts["findings"] = _ranked(parts["findings"], chosen)
    declared = {record.id for home in RECORD_LISTS for record in parts[home]}
    parts |= {table: list(_rows(chosen, reference, table)) for table in SUBJECTS}
    parts |= {name: getattr(reference, name) or getattr(draft, name) for name in ("system", "description")}
    conclusion = Conclusion(chosen, reference, has_records=bool(declared))
    files = draft.cited_files | reference.cited_files
    parts |= {
        "conclusion": conclusion.paragraphs(),
        "reliance": conclusion.reliance(),
        "loose_anchors": [_placed(anchor, chosen) for anchor in base.loose_anchors],
        "cited_files": {cited: file for cited, file in files.items() if cited not in declared},
    }
    if chosen.taken:
        parts["links"] = list(dict.fromkeys(reference.links + draft.links))
        parts["formatting"] = [*base.formatting, *map(chosen.from_draft.applied, draft.formatting)]
    return first_section(
        base.model_copy(update=parts), chosen, reference
    ), chosen.notices + conclusion.notices


def _without_stale_parts(chosen: Selection) -> Report:
    reference = chosen.reference
    for point, decision in chosen.decided.items():
        if point.stale and decision.decision in (Choice.DRAFT, Choice.REJECT, Choice.BOTH):
            items = list(getattr(reference, point.stale.home))
            at = items.index(point.stale.part)
            if decision.decision is not Choice.BOTH:
                del items[at]
            elif decision.kind == "coverage":
                items[at] = restated(items[at], point.stale.faults)
            reference = reference.model_copy(update={point.stale.home: items})
    return reference


def _records(chosen: Selection, home: str) -> Iterator[Record]:
    """In the reference's order, and then the new ones in the draft's."""
    ours, theirs = ({r.id: r for r in getattr(side, home)} for side in (chosen.draft, chosen.reference))
    in_reference = {each.id: group for group in chosen.groups for each in group.reference}
    in_draft = {each.id: group for group in chosen.groups for each in group.draft}
    for group in dict.fromkeys([*map(in_reference.__getitem__, theirs), *map(in_draft.__getitem__, ours)]):
        for side, records, renaming, is_in in (
            (group.reference, theirs, chosen.from_reference, group not in chosen.dropped),
            (group.draft, ours, chosen.from_draft, group in chosen.taken),
        ):
            for record in (records[each.id] for each in side if is_in and each.id in records):
                anchors = [_placed(anchor, chosen) for anchor in record.anchors]
                yield renaming.record(record).model_copy(update={"anchors": anchors})


def _ranked(findings: Sequence[Finding], chosen: Selection) -> list[Finding]:
    """The reference's order stands. A new or regraded finding takes the place that the draft gives it."""
    grades = {each.id: _grade(each) for each in chosen.reference.findings}
    ranked = [each for each in findings if grades.get(each.id) == _grade(each)]
    by_id = {each.id: each for each in findings}
    order = chosen.from_draft.ids(" ".join(each.id for each in chosen.draft.findings))
    at = 0
    for finding in (by_id[each] for each in order if each in by_id):
        if finding not in ranked:
            while at < len(ranked) and ranked[at].id not in order and _grade(ranked[at]) <= _grade(finding):
                at += 1
            ranked.insert(at, finding)
        at = ranked.index(finding) + 1
    return ranked + [each for each in findings if each not in ranked]


def _grade(finding: Finding) -> int:
    grade = (finding.severity, finding.reach)
    return _GRADES.index(grade) if grade in _GRADES else len(_GRADES)


def _rows(chosen: Selection, reference: Report, table: FieldHome) -> Iterator[Any]:
    """A row that several records share stays for those that stay. New rows stand where the old stood."""
    waiting = [
        _renamed(row_for(row, table, own), chosen.from_draft)
        for row in getattr(chosen.draft, table)
        if (own := [cited for cited in subjects(row, table) if cited in chosen.new])
    ]
    for row in getattr(reference, table):
        cited = subjects(row, table)
        staying = [each for each in cited if each not in chosen.gone]
        if staying or not cited:
            yield _renamed(row_for(row, table, staying), chosen.from_reference)
        heirs = set(chosen.from_reference.ids(" ".join(chosen.gone.intersection(cited))))
        yield from (new for new in waiting if heirs.intersection(subjects(new, table)))
        waiting = [new for new in waiting if not heirs.intersection(subjects(new, table))]
    yield from waiting


def _renamed(row: Any, renaming: Renaming) -> Any:
    claims = getattr(row, "claims", "")
    if cited_ids(claims) and not renaming.ids(claims):
        row = row.model_copy(update={"claims": "none"})
    return renaming.applied(row)


def _placed(anchor: Anchor, chosen: Selection) -> Anchor:
    """Where it stands in this source. If that is elsewhere, the revision that it names no longer holds."""
    found = locate(anchor, chosen.snapshot)
    path = found.path if found.path and chosen.taken else anchor.path
    stale = {"revision": "", "repository": ""} if found.moved or path != anchor.path else {}
    return anchor.model_copy(update={"path": path, "lines": found.lines or anchor.lines, **stale})
