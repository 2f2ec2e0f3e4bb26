"""Where two paired records differ, field by field."""

import re
from collections.abc import Iterable, Iterator, Sequence

from auditor.records.base import Model
from auditor.records.report import Finding, LedgerRow, Report, labels
from auditor.records.text import plain
from auditor.records.vocabulary import (
    RECORD_ID,
    ArchitecturalStatus,
    ConclusionStatus,
    Force,
    Reach,
    Relation,
    RouteFunction,
    Severity,
)
from auditor.review.compare.pairing import Group, Pair
from auditor.review.compare.row_pairing import OwnedRow, RowPairer
from auditor.review.compare.rows import SUBJECTS, function_of, functions_of
from auditor.review.compare.sites import Located
from auditor.review.types import Difference, FieldHome, Role, Standing

_CONTROLLED: dict[str, Iterable[str]] = {
    "function": RouteFunction,
    "status": ArchitecturalStatus,
    "relation": Relation,
    "force": Force,
    "implementation_status": ConclusionStatus,
    "operation_status": ConclusionStatus,
    "severity": Severity,
    "reach": Reach,
}
_CITATIONS = re.compile(rf"{RECORD_ID.pattern}(?:(?:[,;]|,? and) {RECORD_ID.pattern})*")
_DEFERRED = re.compile(r"see (?:the )?(?:cited )?records?\.?", re.IGNORECASE)
_PROSE = "Prose"


class FieldComparer:
    """Compares texts with each citation standing for its group, so that a renamed record is the same."""

    def __init__(self, groups: Sequence[Group], pairs: Sequence[Pair]) -> None:
        paired = [(f"#{n}", group) for n, group in enumerate(groups) if group.draft and group.reference]
        self._draft_names = {each.id: name for name, group in paired for each in group.draft}
        self._reference_names = {each.id: name for name, group in paired for each in group.reference}
        self._groups = {each: group for group in groups for each in group.members}
        self._pairs = pairs
        self._rows = RowPairer(groups, self._disagreements)

    def differences(self, pair: Pair) -> list[Difference]:
        group = self._groups[pair.draft]
        found = [*self._record(pair), *_anchors(pair, group)]
        for table in SUBJECTS:
            found += self._table(pair, group, table)
        return sorted(found, key=lambda difference: list(Standing).index(difference.standing))

    def reliance(self, draft: Report, reference: Report) -> tuple[list[str], list[str]]:
        """The paragraphs on what can be relied on that only the draft has, and only the reference."""
        ours = {_wording(text, self._draft_names): text for text in draft.reliance}
        theirs = {_wording(text, self._reference_names): text for text in reference.reliance}
        return [ours[k] for k in ours if k not in theirs], [theirs[k] for k in theirs if k not in ours]

    def _record(self, pair: Pair) -> Iterator[Difference]:
        ours, theirs = pair.draft.record, pair.reference.record
        yield from self._field("record", "Label", ours.label, theirs.label)
        yield from self._field("record", _PROSE, " ".join(ours.prose), " ".join(theirs.prose))
        yield from self._labelled("record", ours, theirs)
        if isinstance(ours, Finding) and isinstance(theirs, Finding):
            yield from self._field("record", "Routes", ", ".join(ours.routes), ", ".join(theirs.routes))
            probed = _probed(ours, pair.draft.home), _probed(theirs, pair.reference.home)
            yield from self._field("record", "Probe", *probed, probed if "refuted" in probed else ())
        a, b = ({plain(k).casefold(): v for k, v in each.other_fields.items()} for each in (ours, theirs))
        for label in {**b, **a}:
            terms = ConclusionStatus if label.endswith("conclusion status") else ()
            yield from self._field("record", label.capitalize(), a.get(label, ""), b.get(label, ""), terms)

    def _table(self, pair: Pair, group: Group, table: FieldHome) -> Iterator[Difference]:
        pairs = [each for each in self._pairs if each.draft in group.draft]
        rows = self._rows.pair(group, pairs, table)
        for a, b in rows.paired:
            if (a.owner, b.owner) == (pair.draft, pair.reference):
                yield from self._labelled(table, a.cells, b.cells)
        # A row with no match is shown once, in the first pair of its record.
        ours = [r for r in rows.only_in_draft if pair is next(p for p in pairs if p.draft is r.owner)]
        theirs = [
            r for r in rows.only_in_reference if pair is next(p for p in pairs if p.reference is r.owner)
        ]
        yield from _further_functions("draft", ours, group.reference)
        yield from _further_functions("reference", theirs, group.draft)
        if ours or theirs:
            draft, reference = (" / ".join(map(_cells, side)) for side in (ours, theirs))
            yield Difference(
                part=table, field="Further rows", controlled=False, draft=draft, reference=reference
            )

    def _disagreements(self, table: FieldHome, ours: Model, theirs: Model) -> int:
        return sum(each.controlled for each in self._labelled(table, ours, theirs))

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


def split_term(text: str) -> tuple[str, str]:
    """A controlled value, and the remark that follows it."""
    found = (_term(text, terms) for terms in _CONTROLLED.values())
    end = len(max(filter(None, found), key=len, default=text))
    return text[:end], text[end:]


def _probed(finding: Finding, home: str) -> str:
    return "refuted" if home == "refuted" else "reproduced" if finding.reproduced else "not reproduced"


def _further_functions(
    role: Role, rows: Sequence[OwnedRow], others: Sequence[Located]
) -> Iterator[Difference]:
    known = {"", *(function for each in others for function in functions_of(each.id, each.report))}
    if further := "; ".join(dict.fromkeys(row.function for row in rows if row.function not in known)):
        draft, reference = (further, "") if role == "draft" else ("", further)
        label = labels(LedgerRow)["function"]
        yield Difference(
            part="ledger", field=label, controlled=False, draft=draft, reference=reference, only_in=role
        )


def _cells(row: OwnedRow) -> str:
    return "; ".join(getattr(row.cells, name) for name in labels(type(row.cells)))


def _anchors(pair: Pair, group: Group) -> Iterator[Difference]:
    def only(record: Located, others: Sequence[Located]) -> str:
        quoted = [site for other in others for site in other.sites]
        return "; ".join(site.place for site in record.sites if not any(map(site.same_quote, quoted)))

    ours, theirs = only(pair.draft, group.reference), only(pair.reference, group.draft)
    if ours or theirs:
        yield Difference(part="anchors", field="Anchors", controlled=False, draft=ours, reference=theirs)
