"""Joining accepted fragments into one report, with each record declared once."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from auditor.records.report import LedgerRow, OperativeObject, Report
from auditor.records.vocabulary import RECORD_ID, cited_ids


def merge(report: Report, fragments: Iterable[Report]) -> Report:
    for fragment in fragments:
        report = _add(report, fragment)
    return report.model_copy(update={"ledger": [_with_claims(row, report) for row in report.ledger]})


def _add(report: Report, fragment: Report) -> Report:
    """Routes that were read apart may describe the same object, or give two records the same ID."""
    known = {
        item.id: twin.id for item in fragment.objects for twin in report.objects[::-1] if _same(item, twin)
    }
    taken = {record.id for record in report.records}
    renamed = dict(known)
    for record in fragment.records:
        if record.id in taken and record.id not in known:
            renamed[record.id] = _free_id(record.id, {*taken, *(other.id for other in fragment.records)})
            taken.add(renamed[record.id])
    new = fragment.model_copy(
        update={
            "objects": [item for item in fragment.objects if item.id not in known],
            "inventory": [row for row in fragment.inventory if row.object not in known],
        }
    )
    new = Report.model_validate(_renaming(new.model_dump(), renamed))
    sections = ("objects", "routes", "claims", "inventory", "ledger", "comparison", "conclusion")
    return report.model_copy(update={name: getattr(report, name) + getattr(new, name) for name in sections})


def _same(a: OperativeObject, b: OperativeObject) -> bool:
    """A class name tells an object by itself. Any other name needs a second thing in common."""
    label = a.label.strip("`")
    same_label = label == b.label.strip("`")
    if same_label and label.isidentifier() and label[0].isupper():
        return True
    same_file = bool({anchor.path for anchor in a.anchors} & {anchor.path for anchor in b.anchors})
    return sum((same_label, same_file, a.id == b.id)) >= 2


def _free_id(wanted: str, taken: Collection[str]) -> str:
    return next(free for number in count(2) if (free := f"{wanted}{number}") not in taken)


def _renaming(value: object, renamed: Mapping[str, str]) -> object:
    if isinstance(value, dict):
        return {key: item if key == "quote" else _renaming(item, renamed) for key, item in value.items()}
    if isinstance(value, list):
        return [_renaming(item, renamed) for item in value]
    if isinstance(value, str):
        return RECORD_ID.sub(lambda match: renamed.get(match[0], match[0]), value)
    return value


def _with_claims(row: LedgerRow, report: Report) -> LedgerRow:
    routes = set(cited_ids(row.routes))
    claims = [
        claim
        for other in report.comparison
        if routes & set(cited_ids(other.routes))
        for claim in cited_ids(other.claim)
    ]
    return row.model_copy(update={"claims": ", ".join(claims)}) if claims and row.claims == "none" else row
