"""The guardrails of a refresh. Their reasons enter requests, so their wording must stay still."""

from collections.abc import Iterator, Sequence

from auditor.check.proposal import check_anchor, check_proposal
from auditor.crew.anchors import anchor
from auditor.crew.replies import Refused
from auditor.records.plan import Span
from auditor.records.report import Finding, Report
from auditor.refresh.answers import RulingDraft
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.rulings.cases import Case
from auditor.refresh.types import Cause, Requote, Revision
from auditor.refresh.wording import SECTIONS, TABLES, editable, revised, rows_about
from auditor.source.snapshot import Snapshot


def checked_revision(
    draft: RulingDraft, case: Case, report: Report, shown: Sequence[Span], changed: ChangedFiles
) -> Revision:
    snapshot = changed.new
    quotes = [
        Requote(
            replaces=quote.replaces - 1 if quote.replaces else None, anchor=anchor(quote, snapshot, shown)
        )
        for quote in draft.quotes
    ]
    revision = Revision(
        id=draft.item,
        ruling=draft.ruling,
        cause=Cause.QUOTE if draft.cause is Cause.NONE and quotes else draft.cause,
        reason=draft.reason,
        edits={edit.field: edit.text for edit in draft.edits if edit.text != case.words.get(edit.field)},
        quotes=quotes,
        dropped=[index for index in case.lost if index not in {quote.replaces for quote in quotes}],
    )
    faults = [*_misfits(revision, case, report), *_contradictions(revision, case, changed)]
    faults += [problem.for_model() for quote in quotes if (problem := check_anchor(quote.anchor, snapshot))]
    if not faults and not revision.removes:
        faults = _new_errors(revision, report, snapshot)
    if faults:
        raise Refused(*faults)
    return revision


def _misfits(revision: Revision, case: Case, report: Report) -> Iterator[str]:
    known = editable(case.record, report)
    yield from (
        f"invalid-field: the record has no field {name}." for name in revision.edits if name not in known
    )
    replaced = [quote.replaces for quote in revision.quotes if quote.replaces is not None]
    for index in replaced:
        if not 0 <= index < len(case.record.anchors) or replaced.count(index) > 1:
            yield f"invalid-field: there is no anchor {index + 1}, or two quotes replace it."


def _contradictions(revision: Revision, case: Case, changed: ChangedFiles) -> Iterator[str]:
    if revision.ruling == "confirmed":
        if revision.edits or revision.material:
            yield 'ruling: a confirmed record has no edits, and the cause "none" or "quote".'
        for index in revision.dropped:
            yield f"lost-quote: anchor {index + 1} is lost. Replace it, or revise the record."
    elif revision.ruling == "fixed":
        if not isinstance(case.record, Finding) or revision.cause is not Cause.BEHAVIOUR:
            yield 'ruling: only a finding can be "fixed", and the cause is then "behaviour".'
        if not any(quote.anchor.path in changed.paths for quote in revision.quotes):
            yield "ruling: a fix needs a quote of the new code that makes it, from a file that changed."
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
    inherited = {(problem.rule, problem.message) for problem in before}
    return [problem.for_model() for problem in after if (problem.rule, problem.message) not in inherited]


def _fragment(record_id: str, report: Report) -> Report:
    parts = {name: [each for each in getattr(report, name) if each.id == record_id] for name in SECTIONS}
    for table in TABLES:
        parts[table] = [getattr(report, table)[index] for index in rows_about(record_id, report, table)]
    return Report().model_copy(update=parts)
