"""Turning the classifier's draft into a checked fragment of a report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from auditor.audit.answers import ClaimDraft, Draft, FindingDraft, RouteDraft, RowDraft
from auditor.audit.limits import MOST_ROUTE_WORDS
from auditor.crew.anchors import anchor, checked
from auditor.crew.answers import Quote
from auditor.crew.replies import Refused
from auditor.crew.skeptic import Proposal
from auditor.crew.striking import struck
from auditor.records.plan import Span
from auditor.records.report import (
    Anchor,
    Claim,
    ComparisonRow,
    Finding,
    InventoryRow,
    LedgerRow,
    OperativeObject,
    Report,
    Route,
    labels,
)
from auditor.records.vocabulary import (
    SEE_RECORD,
    ArchitecturalStatus,
    ConclusionStatus,
    RecordKind,
    Relation,
    record_id,
)
from auditor.source.snapshot import Snapshot

_KINDS = {FindingDraft: "finding", RouteDraft: "route", ClaimDraft: "claim"}
_NO_PROSE = {"item", "name", "routes", "anchor", "anchors", "severity", "reach", "implementation_status"}
_DISPUTED = "uninspected — the skeptic disputed the proposed statement"
# What stands in a field once all its sentences are struck. A draft that loses any other field is lost.
_IN_PLACE_OF = {
    **dict.fromkeys(labels(Route), _DISPUTED),
    **dict.fromkeys(("target", "evaluator", "warrant", "content", "role", "gap", "mismatch"), SEE_RECORD),
    "description": "The content that its route handles.",
    "remedy": "None was verified.",
}


@dataclass(frozen=True)
class Drafted:
    draft: Draft
    fragment: Report


@dataclass(frozen=True)
class Builder:
    snapshot: Snapshot
    shown: Sequence[Span]
    route_ids: Sequence[str]  # all that a finding or a claim may cite

    def propose(self, draft: Draft) -> Proposal[Drafted]:
        """Raises `Refused` if the checker does."""
        fragment = self._fragment(draft)
        text = "\n".join(f"{name}: {value}" for name, value in _leaves(draft.model_dump(mode="json"), ""))
        anchors = [each for record in (*fragment.findings, *fragment.routes) for each in record.anchors]
        return Proposal(_KINDS[type(draft)], text, Drafted(draft, fragment), anchors)

    def strike(self, drafted: Drafted, statements: Sequence[str]) -> Drafted | None:
        fields = _struck(drafted.draft.model_dump(mode="json"), statements)
        if isinstance(drafted.draft, FindingDraft) and any(
            fields[name] != getattr(drafted.draft, name) for name in ("trigger", "consequence")
        ):
            return None  # the rest of either would state a behaviour that nobody wrote
        if "rows" in fields:
            fields["rows"] = [row for row in fields["rows"] if all(row.values())]
        try:
            draft = type(drafted.draft).model_validate(fields)
            return Drafted(draft, self._fragment(draft)) if draft != drafted.draft else None
        except (ValidationError, Refused):
            return None

    def _fragment(self, draft: Draft) -> Report:
        if isinstance(draft, RouteDraft):
            return checked(self._route(draft), self.snapshot)
        fragment = self._finding(draft) if isinstance(draft, FindingDraft) else self._claim(draft)
        return checked(fragment, self.snapshot, self.route_ids)

    def _anchors(self, *quotes: Quote) -> list[Anchor]:
        return list(dict.fromkeys(anchor(quote, self.snapshot, self.shown) for quote in quotes))

    def _cited(self, names: Sequence[str]) -> list[str]:
        ids = (name if name in self.route_ids else record_id(RecordKind.ROUTE, name) for name in names)
        return [each for each in dict.fromkeys(ids) if each in self.route_ids]

    def _finding(self, draft: FindingDraft) -> Report:
        finding = Finding(
            id=record_id(RecordKind.FINDING, draft.name),
            routes=self._cited(draft.routes),
            anchors=self._anchors(*draft.anchors),
            **draft.model_dump(mode="json", include={"label", *labels(Finding)}),
        )
        return Report(findings=[finding])

    def _route(self, draft: RouteDraft) -> Report:
        own = draft.model_dump(mode="json", exclude={"anchors": True, "object": {"anchor"}})
        if (words := sum(len(text.split()) for _, text in _leaves(own, ""))) > MOST_ROUTE_WORDS:
            raise Refused(f"too-long: the route has {words} words. Cut it to well under {MOST_ROUTE_WORDS}.")
        route = Route(
            id=record_id(RecordKind.ROUTE, draft.item),
            label=draft.label,
            prose=[draft.summary],
            anchors=self._anchors(*draft.anchors),
            operation_status=ConclusionStatus.UNINSPECTED,
            **draft.model_dump(mode="json", include=set(labels(Route))),
        )
        thing = draft.object
        handled = OperativeObject(
            id=record_id(RecordKind.OBJECT, thing.name),
            label=thing.label,
            prose=[thing.description],
            anchors=self._anchors(thing.anchor),
        )
        row = InventoryRow(
            object=handled.id, content=thing.content, role=thing.role, evidence=SEE_RECORD, gap=thing.gap
        )
        claimed = draft.implementation_status is ConclusionStatus.CLAIMED
        status = ArchitecturalStatus.DOCTRINE if claimed else ArchitecturalStatus.IMPLEMENTED
        ledger = [_ledger_row(each, route.id, handled.id, status) for each in draft.rows]
        return Report(routes=[route], objects=[handled], inventory=[row], ledger=ledger)

    def _claim(self, draft: ClaimDraft) -> Report:
        claim = Claim(
            id=record_id(RecordKind.CLAIM, draft.name),
            label=draft.label,
            prose=[draft.summary],
            anchors=self._anchors(draft.anchor),
        )
        row = ComparisonRow(
            claim=claim.id,
            operation=draft.label,
            source=f"`{draft.anchor.path}`; doctrine/design",
            doctrine=SEE_RECORD,
            routes=", ".join(self._cited(draft.routes)),
            observed="none supplied",
            causal="none supplied",
            conclusion=draft.conclusion,
            mismatch=draft.mismatch,
        )
        return Report(claims=[claim], comparison=[row])


def _ledger_row(row: RowDraft, route_id: str, objects: str, status: ArchitecturalStatus) -> LedgerRow:
    """What the route's own fields answer is not said again."""
    fields = row.model_dump(mode="json", exclude={"warrant"})
    if row.relation is Relation.POLICY:
        fields["relation"] += f": {row.target}"
    own = {"routes": route_id, "status": status, "objects": objects, "epistemic_authority": row.warrant}
    return LedgerRow(**(dict.fromkeys(labels(LedgerRow), SEE_RECORD) | fields | own | {"claims": "none"}))


def _leaves(value: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and "quote" in value:
        yield name, f"{value['path']}, in {value['function'] or 'no function'}:\n{value['quote']}"
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key != "item":
                yield from _leaves(item, f"{name}.{key}".removeprefix("."))
    else:
        yield name, str(value)


def _struck(fields: dict[str, Any], statements: Sequence[str]) -> dict[str, Any]:
    def kept(name: str, value: Any) -> Any:
        if name in _NO_PROSE:
            return value
        if isinstance(value, list):
            return [kept(name, each) for each in value]
        if isinstance(value, dict):
            return _struck(value, statements)
        return struck(value, statements) or _IN_PLACE_OF.get(name, "")

    return {name: kept(name, value) for name, value in fields.items()}
