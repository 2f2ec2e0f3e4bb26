"""Comparing a draft with a reference report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from auditor.records.document import Document
from auditor.records.report import Anchor, Finding
from auditor.review.compare.fields import FieldComparer
from auditor.review.compare.pairing import Group, Pair, group_records, pair_records
from auditor.review.compare.rows import foreign_rows, functions_of
from auditor.review.compare.sites import Located, located_records
from auditor.review.types import Diff, Match, RecordBrief, ShownQuote, Side
from auditor.source.quotes import locate
from auditor.source.snapshot import Snapshot

UNPLACED = "Quotes that could not be placed in the source"
UNCOMPARED = "Table rows that were not compared, as they are about no record of this report"


@dataclass(frozen=True)
class SourcedReport:
    """A report, with the source that it describes."""

    name: str
    document: Document
    snapshot: Snapshot


@dataclass(frozen=True)
class Comparison:
    draft: SourcedReport
    reference: SourcedReport
    groups: list[Group]
    diff: Diff


def compare(draft: SourcedReport, reference: SourcedReport) -> Comparison:
    ours, theirs = (
        located_records(each.document.report, each.name, each.snapshot, draft.snapshot)
        for each in (draft, reference)
    )
    pairs = pair_records(ours, theirs)
    groups = group_records(ours, theirs, pairs)
    comparer = FieldComparer(groups, pairs)
    our_reliance, their_reliance = comparer.reliance(draft.document.report, reference.document.report)
    uses = Counter(record for pair in pairs for record in (pair.draft, pair.reference))
    diff = Diff(
        draft=_side(draft, ours, our_reliance, "--source"),
        reference=_side(reference, theirs, their_reliance, "--reference-source"),
        matched=[
            Match(
                draft=pair.draft.id,
                reference=pair.reference.id,
                kind=pair.draft.kind,
                basis=pair.basis,
                shared=pair.shared,
                shape=_shape(pair, uses),
                differences=comparer.differences(pair),
            )
            for pair in pairs
        ],
        only_in_draft=[record.id for record in ours if record not in uses],
        only_in_reference=[record.id for record in theirs if record not in uses],
    )
    return Comparison(draft, reference, groups, diff)


def _shape(pair: Pair, uses: Counter[Located]) -> Literal["one to one", "split", "merged"]:
    return "split" if uses[pair.reference] > 1 else "merged" if uses[pair.draft] > 1 else "one to one"


def _side(sourced: SourcedReport, records: Sequence[Located], reliance: list[str], option: str) -> Side:
    report = sourced.document.report
    summaries = {each.id: _brief(each, sourced.snapshot) for each in records}
    return Side(
        name=sourced.name,
        system=report.system,
        source=sourced.snapshot.identity,
        records=summaries,
        reliance=reliance,
        warnings=list(_warnings(sourced.document, summaries, option)),
    )


def _brief(located: Located, snapshot: Snapshot) -> RecordBrief:
    record = located.record
    brief = RecordBrief(
        kind=located.kind,
        label=record.label,
        functions=functions_of(record.id, located.report),
        prose=record.prose,
        quotes=[_quote(anchor, snapshot) for anchor in record.anchors],
    )
    if not isinstance(record, Finding):
        return brief
    grades = {"severity": record.severity, "reach": record.reach, "refuted": located.home == "refuted"}
    return brief.model_copy(update={**grades, "prose": [record.consequence, *record.prose]})


def _quote(anchor: Anchor, snapshot: Snapshot) -> ShownQuote:
    found = locate(anchor, snapshot)
    # A flattened quote is easier to read as the source has it.
    text = snapshot.excerpt(found.path, found.lines) if found.path and found.lines and found.flattened else ""
    return ShownQuote(path=found.path or anchor.path, lines=found.lines, text=text or anchor.quote)


def _warnings(document: Document, records: dict[str, RecordBrief], option: str) -> Iterator[str]:
    for flaw in document.flaws:
        yield f"{f'Line {flaw.line}: ' if flaw.line else ''}{flaw.message} [{flaw.rule}]"
    quotes = [quote for record in records.values() for quote in record.quotes]
    if missed := sum(quote.lines is None for quote in quotes):
        yield (
            f"{UNPLACED}: {missed} of {len(quotes)}. "
            f"If the report describes another release, name that with {option}."
        )
    if foreign := sum(map(len, foreign_rows(document.report, records.keys()).values())):
        yield f"{UNCOMPARED}: {foreign}."
