"""Turning a model's draft into a checked fragment of a report."""

from collections.abc import Collection, Sequence

from auditor.check.proposal import check_proposal, place_anchor
from auditor.crew.answers import ClaimDraft, Quote, RouteDraft, RowDraft
from auditor.crew.evidence import Evidence
from auditor.crew.replies import Refused
from auditor.records.report import (
    Anchor,
    Claim,
    ComparisonRow,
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


def checked(fragment: Report, snapshot: Snapshot, known_ids: Collection[str] = ()) -> Report:
    if findings := check_proposal(fragment, snapshot, known_ids):
        raise Refused(*(finding.for_model() for finding in findings))
    quotes = (item.quote for record in fragment.records for item in record.anchors)
    if any(line.lstrip().startswith("---") for quote in quotes for line in quote.split("\n")):
        # Other readers of the format would take such a line for the attribution.
        raise Refused("invalid-field: no line of a quote may start with ---. Quote other lines.")
    return fragment


def anchor(quote: Quote, evidence: Evidence, snapshot: Snapshot) -> Anchor:
    return place_anchor(Anchor(path=quote.path, quote=quote.quote), snapshot, evidence.spans)


def route_fragment(name: str, draft: RouteDraft, evidence: Evidence, snapshot: Snapshot) -> Report:
    fields = draft.model_dump(mode="json", include=set(labels(Route)))
    if evidence.left_out:
        count = sum(span.lines[1] - span.lines[0] + 1 for span in evidence.left_out)
        fields["evidence_limits"] += (
            f" {count} lines of this route did not fit the request and were not read."
        )
    route = Route(
        id=record_id(RecordKind.ROUTE, name),
        label=draft.label,
        prose=draft.summary,
        anchors=[anchor(quote, evidence, snapshot) for quote in draft.anchors],
        operation_status=ConclusionStatus.UNINSPECTED,
        **fields,
    )
    ids = {item.name: record_id(RecordKind.OBJECT, item.name) for item in draft.objects}
    claimed = draft.implementation_status is ConclusionStatus.CLAIMED
    status = ArchitecturalStatus.DOCTRINE if claimed else ArchitecturalStatus.IMPLEMENTED
    fragment = Report(
        routes=[route],
        ledger=[_ledger_row(row, route.id, ids.get(row.object, row.object), status) for row in draft.rows],
        objects=[
            OperativeObject(
                id=ids[item.name],
                label=item.label,
                prose=[item.description],
                anchors=[anchor(item.anchor, evidence, snapshot)],
            )
            for item in draft.objects
        ],
        inventory=[
            InventoryRow(
                object=ids[item.name], content=item.content, role=item.role, evidence=SEE_RECORD, gap=item.gap
            )
            for item in draft.objects
        ],
    )
    return checked(fragment, snapshot)


def _ledger_row(row: RowDraft, route_id: str, objects: str, status: ArchitecturalStatus) -> LedgerRow:
    fields = row.model_dump(mode="json", exclude={"object", "force_detail"})
    fields["force"] += f" — {row.force_detail}"
    if row.relation is Relation.POLICY:
        fields["relation"] += f": {row.target}"
    return LedgerRow(
        routes=route_id, status=status, objects=objects, evidence=SEE_RECORD, claims="none", **fields
    )


def claim_fragment(
    draft: ClaimDraft, evidence: Evidence, snapshot: Snapshot, route_ids: Sequence[str]
) -> Report:
    if unknown := [cited for cited in draft.routes if cited not in route_ids]:
        raise Refused(f"invalid-field: routes has {unknown[0]}, which is not the ID of a record shown.")
    claim = Claim(
        id=record_id(RecordKind.CLAIM, draft.name),
        label=draft.label,
        prose=[draft.summary],
        anchors=[anchor(draft.anchor, evidence, snapshot)],
    )
    row = ComparisonRow(
        claim=claim.id,
        operation=draft.operation,
        source=f"`{draft.anchor.path}`; doctrine/design",
        doctrine=SEE_RECORD,
        routes=", ".join(draft.routes) or "none found among the routes read",
        observed="none supplied",
        causal="none supplied",
        conclusion=draft.conclusion,
        mismatch=draft.mismatch,
    )
    return checked(Report(claims=[claim], comparison=[row]), snapshot, route_ids)
