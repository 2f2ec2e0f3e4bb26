"""The guardrails of a refresh. Their reasons enter requests, so their wording must stay still."""

from collections.abc import Iterator, Sequence

from auditor.check.proposal import check_anchor, check_proposal
from auditor.crew.evidence import Evidence
from auditor.crew.fragments import anchor
from auditor.crew.replies import Refused
from auditor.records.report import Objection, Report
from auditor.refresh.rulings.answers import RulingDraft, RulingReview
from auditor.refresh.rulings.evidence import Case
from auditor.refresh.types import Cause, Requote, Revision
from auditor.refresh.wording import SECTIONS, TABLES, editable, revised, rows_about
from auditor.source.snapshot import Snapshot


def one_each(answered: Sequence[str], cases: Sequence[Case]) -> None:
    asked = [case.record.id for case in cases]
    if sorted(answered) != sorted(asked):
        raise Refused(f"invalid-field: give exactly one entry for each of {', '.join(asked)}.")


def checked_revision(
    draft: RulingDraft, case: Case, report: Report, evidence: Evidence, snapshot: Snapshot
) -> Revision:
    quotes = [
        Requote(
            replaces=quote.replaces - 1 if quote.replaces else None, anchor=anchor(quote, evidence, snapshot)
        )
        for quote in draft.quotes
    ]
    revision = Revision(
        id=draft.record,
        ruling=draft.ruling,
        cause=Cause.QUOTE if draft.cause is Cause.NONE and quotes else draft.cause,
        reason=draft.reason,
        edits={edit.field: edit.text for edit in draft.edits if edit.text != case.words.get(edit.field)},
        quotes=quotes,
        dropped=[index for index in case.lost if index not in {quote.replaces for quote in quotes}],
    )
    faults = [*_misfits(revision, case, report), *_contradictions(revision)]
    faults += [finding.for_model() for quote in quotes if (finding := check_anchor(quote.anchor, snapshot))]
    if not faults and revision.ruling != "retired":
        faults = _new_errors(revision, report, snapshot)
    if faults:
        raise Refused(*(f"{draft.record}: {fault}" for fault in faults))
    return revision


def checked_objections(review: RulingReview, evidence: Evidence, snapshot: Snapshot) -> list[Objection]:
    objections = [
        Objection(
            statement=each.statement, reason=each.reason, anchor=anchor(each.anchor, evidence, snapshot)
        )
        for each in review.objections
    ]
    faults = [finding.for_model() for each in objections if (finding := check_anchor(each.anchor, snapshot))]
    if review.verdict != "upheld" and not objections:
        faults.append("no-objection: this verdict needs an objection with an anchor.")
    if faults:
        raise Refused(*(f"{review.record}: {fault}" for fault in faults))
    return objections


def _misfits(revision: Revision, case: Case, report: Report) -> Iterator[str]:
    known = editable(case.record, report)
    yield from (
        f"invalid-field: the record has no field {name}." for name in revision.edits if name not in known
    )
    replaced = [quote.replaces for quote in revision.quotes if quote.replaces is not None]
    for index in replaced:
        if not 0 <= index < len(case.record.anchors) or replaced.count(index) > 1:
            yield f"invalid-field: there is no anchor {index + 1}, or two quotes replace it."


def _contradictions(revision: Revision) -> Iterator[str]:
    if revision.ruling == "confirmed":
        if revision.edits or revision.material:
            yield 'ruling: a confirmed record has no edits, and the cause "none" or "quote".'
        for index in revision.dropped:
            yield f"lost-quote: anchor {index + 1} is lost. Replace it, or revise the record."
    elif revision.ruling == "retired":
        if not revision.material:
            yield 'ruling: a retired record has the cause "behaviour" or "report".'
    elif revision.cause is Cause.NONE or not (revision.edits or revision.quotes or revision.dropped):
        yield "ruling: a revised record needs a cause, and an edit or a quote."
    elif revision.material and not (revision.edits and revision.quotes):
        yield "ruling: this cause needs an edit that states it, and a quote of the new source that shows it."


def _new_errors(revision: Revision, report: Report, snapshot: Snapshot) -> list[str]:
    """A report that people wrote or edited may break rules for the crew's work, so only new errors count."""
    ids = [record.id for record in report.records]
    before, after = (
        check_proposal(_fragment(revision.id, version), snapshot, ids)
        for version in (report, revised(report, revision))
    )
    inherited = {(finding.rule, finding.message) for finding in before}
    return [finding.for_model() for finding in after if (finding.rule, finding.message) not in inherited]


def _fragment(record_id: str, report: Report) -> Report:
    parts = {name: [each for each in getattr(report, name) if each.id == record_id] for name in SECTIONS}
    for table in TABLES:
        parts[table] = [getattr(report, table)[index] for index in rows_about(record_id, report, table)]
    return Report().model_copy(update=parts)
