"""Doubted records' way through the crew: a ruling, the checker and the skeptic."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import ValidationError

from auditor.crew.batches import Docket, ask_each
from auditor.crew.prompts import render
from auditor.crew.replies import Refused, parse_answer
from auditor.crew.skeptic import Objections, Proposal, Survivor, defend
from auditor.crew.striking import struck
from auditor.crew.team import Team
from auditor.records.report import Finding, Rejection, Report
from auditor.refresh.answers import RulingDraft, Rulings
from auditor.refresh.changed import ChangedFiles
from auditor.refresh.rulings.cases import Case, CaseBatch
from auditor.refresh.rulings.checks import checked_revision
from auditor.refresh.types import Drift, Revision

UNSETTLED = "refresh of "  # how the rejection of a ruling is named, before the record's name


@dataclass(frozen=True)
class _Ruled:
    draft: RulingDraft
    revision: Revision


def revisit(
    team: Team, number: int, batch: CaseBatch, report: Report, changed: ChangedFiles
) -> list[Revision]:
    """A revision for each case."""
    cases = {case.record.id: case for case in batch.cases}
    shared = render(
        "cases.j2",
        system=team.snapshot.identity.name,
        diffs=batch.diffs,
        deleted=[],
        evidence=batch.code,
        cases=batch.cases,
    )
    has_rows = any(name.startswith("ledger.") for case in batch.cases for name in case.words)
    docket = Docket(team, f"rulings.{number}", shared, batch.code, variables={"has_rows": has_rows})

    def ruled(draft: RulingDraft) -> _Ruled:
        case = cases[draft.item]
        shown = [*case.edited, *batch.code.spans]
        return _Ruled(draft, checked_revision(draft, case, report, shown, changed))

    def accept(key: str, _: str, entry: str) -> Proposal[_Ruled]:
        made = ruled(parse_answer(entry, RulingDraft).model_copy(update={"item": key}))
        return Proposal("ruling", "\n".join(_shown(made.draft)), made)

    def amend(
        docket: Docket, disputed: Mapping[str, Proposal[_Ruled]], objections: Objections
    ) -> dict[str, Proposal[_Ruled] | Rejection]:
        variables = {"proposals": disputed, "objections": objections, "liveness": []}
        return ask_each(docket, "amend", variables, Rulings, list(disputed), accept)

    def strike(made: _Ruled, statements: Sequence[str]) -> _Ruled | None:
        fields = made.draft.model_dump()
        fields["reason"] = struck(made.draft.reason, statements)
        fields["edits"] = [{**each, "text": struck(each["text"], statements)} for each in fields["edits"]]
        emptied = any(
            old.text and not new["text"] for old, new in zip(made.draft.edits, fields["edits"], strict=True)
        )
        try:
            draft = RulingDraft.model_validate(fields)
            return None if emptied or draft == made.draft else ruled(draft)
        except (ValidationError, Refused):
            return None

    drafted = ask_each(docket, "rule", {}, Rulings, list(cases), accept)
    tested = {
        key: each
        for key, each in drafted.items()
        if isinstance(each, Proposal) and _is_tested(each.value.revision, cases[key])
    }
    fates = {**drafted, **defend(docket, tested, amend, strike, ("contest", "recontest"))}
    return list(map(partial(_revision, fates), cases))


def _is_tested(revision: Revision, case: Case) -> bool:
    """A bare confirmation adds no word. It is tested only where it could hide a fix."""
    near = case.noted or case.drift.drift.rank > Drift.INDIRECT.rank
    return (
        revision.ruling != "confirmed"
        or bool(revision.quotes)
        or bool(near and isinstance(case.record, Finding))
    )


def _revision(fates: Mapping[str, Proposal[_Ruled] | Survivor[_Ruled] | Rejection], key: str) -> Revision:
    fate = fates[key]
    if isinstance(fate, Rejection):
        stop = fate.model_copy(update={"name": UNSETTLED + key.split("-", 2)[-1]})
        return Revision(id=key, ruling="unsettled", reason=fate.reason, rejection=stop)
    revision = fate.value.revision
    return (
        revision.model_copy(update={"verdict": fate.verdict})
        if isinstance(fate, Survivor) and revision.edits
        else revision
    )


def _shown(draft: RulingDraft) -> Iterator[str]:
    yield f"ruling: {draft.ruling}\ncause: {draft.cause}\nreason: {draft.reason}"
    yield from (f"new [{edit.field}]: {edit.text}" for edit in draft.edits)
    for quote in draft.quotes:
        role = f"in place of anchor {quote.replaces}" if quote.replaces else "added"
        yield f"quote, {role}: {quote.path}, in {quote.function or 'no function'}:\n{quote.quote}"
