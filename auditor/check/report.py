"""Checking a whole report against its source."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping

from auditor.check import anchors, discipline, mentions, structure
from auditor.check.subject import Fault, Subject
from auditor.records.check import AnchorResult, CheckResult, Counts, Level, Problem, RecordResult
from auditor.records.document import Document
from auditor.records.masked import secrets_in, without
from auditor.source.quoted_secrets import secrets_behind
from auditor.source.snapshot import Snapshot

Check = Callable[[Subject], Iterator[Fault]]

_SHORTEST_REVISION = 7


def same_source(subject: Subject) -> Iterator[Fault]:
    report, actual = subject.report, subject.snapshot.identity.boundary
    stated = report.boundary or (report.source.boundary if report.source else "")
    abbreviated = re.fullmatch(f"[0-9a-f]{{{_SHORTEST_REVISION},}}", stated) and actual.startswith(stated)
    if stated and stated != actual and not abbreviated:
        yield Fault(
            "other-source", ("boundary",), f"The report describes {stated}, but the source is {actual}."
        )


# These hold for any part of a report. A model reads their findings in this order.
PART_RULES: tuple[Check, ...] = (
    anchors.quotes,
    anchors.code_evidence,
    structure.declarations,
    structure.citations,
    structure.route_fields,
    structure.finding_fields,
    structure.ledger_fields,
    mentions.paths,
    discipline.observations,
    discipline.separate_functions,
    discipline.bounded_conclusion,
)
REPORT_RULES: tuple[Check, ...] = (structure.completeness, mentions.identifiers, same_source)


def check_document(
    document: Document,
    snapshot: Snapshot,
    *,
    strict: bool = False,
    siblings: Mapping[str, Collection[str]] | None = None,
) -> CheckResult:
    """Apply every rule. `siblings` gives, by prefix, the IDs of the sibling reports that are at hand."""
    report = document.report
    subject = Subject(report, snapshot, siblings=siblings or {})
    findings = sorted(_findings(document, subject), key=lambda finding: finding.line or 0)
    failures = [finding for finding in findings if strict or finding.severity is Level.ERROR]
    rejected = {finding.record for finding in failures}
    records = sorted(subject.records.items(), key=lambda item: document.line_of(item[0]) or 0)
    result = CheckResult(
        ok=not failures,
        anchors=sorted(_anchor_results(document, subject), key=lambda anchor: anchor.line or 0),
        records=[RecordResult(id=record.id, accepted=record.id not in rejected) for _, record in records],
        findings=findings,
        counts=Counts(
            objects=len(report.objects),
            routes=len(report.routes),
            claims=len(report.claims),
            ledger_rows=len(report.ledger),
            findings=len(report.findings),
        ),
        external=structure.external_citations(subject),
    )
    # Masked only now, so that a quote with another key than the source's is no match.
    return without(secrets_in(report) | secrets_behind(report, snapshot), result) if findings else result


def _findings(document: Document, subject: Subject) -> Iterator[Problem]:
    for flaw in document.flaws:
        yield Fault(flaw.rule, (), flaw.message).finding(line=flaw.line)
    for rule in (*PART_RULES, *REPORT_RULES):
        for fault in rule(subject):
            yield fault.finding(subject.owner(fault.place), document.line_of(fault.place))


def _anchor_results(document: Document, subject: Subject) -> Iterator[AnchorResult]:
    for place, anchor in subject.anchors.items():
        location = subject.locations[place]
        yield AnchorResult(
            record=subject.owner(place),
            path=anchor.path,
            status=location.status,
            lines=location.lines,
            line=document.line_of(place),
            stand_in=location.path if location.path != anchor.path else None,
            flattened=location.flattened,
        )
