"""Where two paired records differ, field by field."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from auditor.records.base import Model
from auditor.records.report import LedgerRow, labels
from auditor.records.text import plain
from auditor.records.vocabulary import (
    RECORD_ID,
    ArchitecturalStatus,
    ConclusionStatus,
    Force,
    Relation,
    RouteFunction,
)
from auditor.review.compare.pairing import Group, Pair
from auditor.review.compare.rows import SUBJECTS, function_of, functions_of, rows_of
from auditor.review.compare.sites import Located
from auditor.review.types import Difference, FieldHome

_CONTROLLED: dict[str, Iterable[str]] = {
    "function": RouteFunction,
    "status": ArchitecturalStatus,
    "relation": Relation,
    "force": Force,
    "implementation_status": ConclusionStatus,
    "operation_status": ConclusionStatus,
}
_CITATIONS = re.compile(rf"{RECORD_ID.pattern}(?:(?:[,;]|,? and) {RECORD_ID.pattern})*")
_DEFERRED = re.compile(r"see (?:the )?(?:cited )?records?\.?", re.IGNORECASE)
_PROSE = "Prose"


class FieldComparer:
    """Compares texts with each citation standing for its group, so that a renamed record is the same."""

    def __init__(self, groups: Sequence[Group]) -> None:
        paired = [(f"#{n}", group) for n, group in enumerate(groups) if group.draft and group.reference]
        self._draft_names = {each.id: name for name, group in paired for each in group.draft}
        self._reference_names = {each.id: name for name, group in paired for each in group.reference}
        self._groups = {each: group for group in groups for each in group.members}

    def differences(self, pair: Pair) -> list[Difference]:
        group = self._groups[pair.draft]
        found = [*self._record(pair), *_anchors(pair, group)]
        for table in SUBJECTS:
            found += self._table(pair, group, table)
        return sorted(found, key=lambda difference: not difference.controlled)

    def _record(self, pair: Pair) -> Iterator[Difference]:
        ours, theirs = pair.draft.record, pair.reference.record
        yield from self._field("record", "Label", ours.label, theirs.label)
        yield from self._field("record", _PROSE, " ".join(ours.prose), " ".join(theirs.prose))
        yield from self._labelled("record", ours, theirs)
        a, b = ({plain(k).casefold(): v for k, v in each.other_fields.items()} for each in (ours, theirs))
        for label in {**b, **a}:
            terms = ConclusionStatus if label.endswith("conclusion status") else ()
            yield from self._field("record", label.capitalize(), a.get(label, ""), b.get(label, ""), terms)

    def _table(self, pair: Pair, group: Group, table: FieldHome) -> Iterator[Difference]:
        ours, theirs = (rows_of(each.id, each.report, table) for each in (pair.draft, pair.reference))
        alike = [
            (list(self._labelled(table, a, b)), i, j)
            for (i, a), (j, b) in product(enumerate(ours), enumerate(theirs))
            if function_of(a) == function_of(b)
        ]
        our_rest, their_rest = dict(enumerate(ours)), dict(enumerate(theirs))
        for found, i, j in sorted(alike, key=lambda each: len(each[0])):
            if i in our_rest and j in their_rest:
                del our_rest[i], their_rest[j]
                yield from found
        only_ours = _not_elsewhere(our_rest.values(), group.reference, pair.reference, table)
        only_theirs = _not_elsewhere(their_rest.values(), group.draft, pair.draft, table)
        if len(only_ours) == len(only_theirs) == 1:
            yield from self._labelled(table, only_ours[0], only_theirs[0])
        elif only_ours or only_theirs:
            yield _unpaired_rows(pair, group, table, only_ours, only_theirs)

    def _labelled(self, part: FieldHome, ours: Model, theirs: Model) -> Iterator[Difference]:
        for name, label in labels(type(ours)).items():
            if name != SUBJECTS.get(part):
                values = getattr(ours, name), getattr(theirs, name)
                row = "" if name == "function" else function_of(theirs)
                yield from self._field(part, label, *values, _CONTROLLED.get(name, ()), row)

    def _field(
        self, part: FieldHome, label: str, ours: str, theirs: str, terms: Iterable[str] = (), row: str = ""
    ) -> Iterator[Difference]:
        if _DEFERRED.fullmatch(plain(ours)) or _DEFERRED.fullmatch(plain(theirs)):
            return
        a, b = _wording(ours, self._draft_names), _wording(theirs, self._reference_names)
        if a != b:
            our_term, their_term = _term(a, terms), _term(b, terms)
            controlled = bool(our_term and their_term and our_term != their_term)
            yield Difference(
                part=part, row=row, field=label, controlled=controlled, draft=ours, reference=theirs
            )


def _wording(text: str, names: dict[str, str]) -> str:
    def as_groups(run: re.Match[str]) -> str:
        return " ".join(sorted({names.get(cited, cited) for cited in RECORD_ID.findall(run[0])}))

    return _CITATIONS.sub(as_groups, plain(text)).removesuffix(".")


def _term(text: str, terms: Iterable[str]) -> str | None:
    """The controlled value that opens a field. A remark may follow it after punctuation."""
    allowed = [*terms, "other"] if terms is RouteFunction else terms
    return next((term for term in allowed if re.match(rf"(?i){term}(?:$|[.,;:]| [—–(-])", text)), None)


def _not_elsewhere(
    rows: Iterable[Model], side: Sequence[Located], partner: Located, table: FieldHome
) -> list[Model]:
    """Less the rows that another part of a split answers for."""
    others = (rows_of(each.id, each.report, table) for each in side if each is not partner)
    answered = {function_of(row) for found in others for row in found}
    return [row for row in rows if function_of(row) not in answered]


def _functions_against(record: Located, partner: Located, side: Sequence[Located]) -> list[str]:
    """The record's route functions, less those that only another part of a split answers for."""
    elsewhere = {function for each in side for function in functions_of(each.id, each.report)}
    elsewhere.difference_update(functions_of(partner.id, partner.report))
    return [function for function in functions_of(record.id, record.report) if function not in elsewhere]


def _unpaired_rows(
    pair: Pair, group: Group, table: FieldHome, ours: Sequence[Model], theirs: Sequence[Model]
) -> Difference:
    a = _functions_against(pair.draft, pair.reference, group.reference)
    b = _functions_against(pair.reference, pair.draft, group.draft)
    if table == "ledger" and set(a) != set(b):
        label = labels(LedgerRow)["function"]
        return Difference(
            part=table, field=label, controlled=True, draft="; ".join(a), reference="; ".join(b)
        )
    draft, reference = (
        " / ".join("; ".join(getattr(row, name) for name in labels(type(row))) for row in rows)
        for rows in (ours, theirs)
    )
    return Difference(part=table, field="Further rows", controlled=False, draft=draft, reference=reference)


def _anchors(pair: Pair, group: Group) -> Iterator[Difference]:
    def only(record: Located, others: Sequence[Located]) -> str:
        quoted = [site for other in others for site in other.sites]
        return "; ".join(site.place for site in record.sites if not any(map(site.same_quote, quoted)))

    ours, theirs = only(pair.draft, group.reference), only(pair.reference, group.draft)
    if ours or theirs:
        yield Difference(part="anchors", field="Anchors", controlled=False, draft=ours, reference=theirs)
