"""Joining accepted fragments into one report, with each record declared once."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count, product
from string import ascii_lowercase

from auditor.records.report import LedgerRow, OperativeObject, Record, Report
from auditor.records.vocabulary import RECORD_ID, cited_ids
from auditor.source.words import split

_SECTIONS = ("objects", "routes", "claims", "findings", "inventory", "ledger", "comparison")
_WORD = re.compile("[a-z][a-z0-9]*")
_FILLER = {"a", "an", "the", "and", "or", "of", "to", "for", "in", "on", "is", "py", "src", "init"}


def merge(report: Report, fragments: Iterable[Report]) -> Report:
    """A fragment may cite a planned route that did not survive. Such citations are dropped."""
    own_findings, own_rows = len(report.findings), len(report.comparison)
    for fragment in fragments:
        report = _add(report, fragment)
    routes = {route.id for route in report.routes}
    findings = report.findings[:own_findings] + [
        each.model_copy(update={"routes": [cited for cited in each.routes if cited in routes]})
        for each in report.findings[own_findings:]
    ]
    comparison = report.comparison[:own_rows]
    for row in report.comparison[own_rows:]:
        cited = ", ".join(each for each in cited_ids(row.routes) if each in routes)
        comparison.append(row.model_copy(update={"routes": cited or "none among the routes recorded"}))
    report = report.model_copy(update={"findings": findings, "comparison": comparison})
    return report.model_copy(update={"ledger": [_with_claims(row, report) for row in report.ledger]})


def free_name(words: Sequence[str], qualifiers: Sequence[str], taken: Collection[str]) -> str:
    """A name of at most three words that is not taken. It is told apart by a word, never by a number."""
    own = [word for word in words if _WORD.fullmatch(word)][:3] or ["record"]
    extra = [word for word in qualifiers if _WORD.fullmatch(word) and word not in {*own, *_FILLER}]
    for option in (own, *([word, *own[-2:]] for word in extra)):
        if "-".join(option) not in taken:
            return "-".join(option)
    letters = ("".join(each) for size in count(1) for each in product(ascii_lowercase[1:], repeat=size))
    return next(name for word in letters if (name := "-".join([*own[:2], word])) not in taken)


def _add(report: Report, fragment: Report) -> Report:
    """Records that were written apart may describe the same object, or have the same ID."""
    known = {
        item.id: twin.id for item in fragment.objects for twin in report.objects[::-1] if _same(item, twin)
    }
    taken = {record.id for record in (*report.records, *report.refuted)}
    renamed = dict(known)
    for record in fragment.records:
        if record.id in taken and record.id not in known:
            renamed[record.id] = _free_id(record, {*taken, *(other.id for other in fragment.records)})
            taken.add(renamed[record.id])
    new = fragment.model_copy(
        update={
            "objects": [item for item in fragment.objects if item.id not in known],
            "inventory": [row for row in fragment.inventory if row.object not in known],
        }
    )
    new = Report.model_validate(_renaming(new.model_dump(), renamed))
    return report.model_copy(update={name: getattr(report, name) + getattr(new, name) for name in _SECTIONS})


def _same(a: OperativeObject, b: OperativeObject) -> bool:
    """Two things in common tell an object: its name, its label, or the folder of its code."""
    folders = [{anchor.path.rpartition("/")[0] for anchor in each.anchors} for each in (a, b)]
    return sum((a.id == b.id, a.label.casefold() == b.label.casefold(), bool(folders[0] & folders[1]))) >= 2


def _free_id(record: Record, taken: Collection[str]) -> str:
    prefix, kind, name = record.id.split("-", 2)
    start = f"{prefix}-{kind}-"
    places = [word for anchor in record.anchors[:1] for word in reversed(split(anchor.path))]
    names = {each.removeprefix(start) for each in taken}
    return start + free_name(name.split("-"), [*places, *split(record.label)], names)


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
