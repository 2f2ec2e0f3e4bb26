"""Rules on the template: IDs, citations, fields and controlled values."""

import re
from collections.abc import Iterable, Iterator

from auditor.check.discipline import merges_functions
from auditor.check.subject import Fault, Subject
from auditor.records.check import Level
from auditor.records.document import Place
from auditor.records.report import Finding, LedgerRow, Route, labels
from auditor.records.vocabulary import (
    MOST_FINDING_WORDS,
    OTHER_FUNCTION,
    OWN_PREFIX,
    RECORD_ID,
    SIBLING_PREFIXES,
    ArchitecturalStatus,
    ConclusionStatus,
    Force,
    Reach,
    RecordKind,
    Relation,
    RouteFunction,
    Severity,
    cited_ids,
)

_KINDS = {
    "objects": RecordKind.OBJECT,
    "routes": RecordKind.ROUTE,
    "claims": RecordKind.CLAIM,
    "findings": RecordKind.FINDING,
}
# Wider than a valid ID, so that a misspelt citation is seen at all.
_CITATION = re.compile(
    rf"(?<![\w-])(?:{'|'.join((OWN_PREFIX, *SIBLING_PREFIXES))})-(?:{'|'.join(RecordKind)})(?:-\w+)+"
)
_STATUS_FIELDS = ("implementation_status", "operation_status")
_NO_ANSWER = f"(?:{ConclusionStatus.INAPPLICABLE}|{ConclusionStatus.UNINSPECTED})"
_DEFERRED = re.compile(r"see\b", re.IGNORECASE)
_NO_FORCE = re.compile(f"none|unknown|{_NO_ANSWER}")


def declarations(subject: Subject) -> Iterator[Fault]:
    seen = {finding.id for finding in subject.report.refuted}
    for place, record in subject.records.items():
        kind = _KINDS.get(str(place[0]))
        if not _fits(record.id, kind, subject.proposal):
            form = f"{OWN_PREFIX}-{kind or '<kind>'}- and one to three lower-case words joined by hyphens"
            yield Fault("record-id", (*place, "id"), f"The ID {record.id} must be {form}.")
        if record.id in seen:
            yield Fault("duplicate-id", (*place, "id"), f"Another record has the ID {record.id}.")
        seen.add(record.id)
        if not record.label:
            yield Fault("missing-label", (*place, "label"), "The record has no label.")


def citations(subject: Subject) -> Iterator[Fault]:
    for place, text in subject.texts():
        for cited in dict.fromkeys(_CITATION.findall(text)):
            at_hand = subject.siblings.get(cited.partition("-")[0], ())
            if cited not in subject.ids and cited not in at_hand and not _is_external(cited, subject):
                yield Fault("dangling-citation", place, f"No record has the ID {cited}.")


def external_citations(subject: Subject) -> list[str]:
    cited = {cited for _, text in subject.texts() for cited in cited_ids(text)}
    return sorted(each for each in cited - subject.ids if _is_external(each, subject))


def route_fields(subject: Subject) -> Iterator[Fault]:
    for index, route in enumerate(subject.report.routes):
        for name, label in labels(Route).items():
            place, value = ("routes", index, name), getattr(route, name)
            if not value:
                yield Fault("route-field", place, f'"{label}" has no answer.')
            elif name in _STATUS_FIELDS:
                if value not in list(ConclusionStatus):
                    yield _uncontrolled(place, label, value, ConclusionStatus)
            elif (word := re.match(rf"(?i){_NO_ANSWER}\b", value)) and not re.match(
                rf"{_NO_ANSWER} — \S", value
            ):
                yield Fault("route-field", place, f'"{label}" must read "{word[0].lower()} — " and a reason.')


def finding_fields(subject: Subject) -> Iterator[Fault]:
    controlled: dict[str, list[str]] = {"severity": list(Severity), "reach": list(Reach)}
    for index, finding in enumerate(subject.report.findings):
        for name, label in labels(Finding).items():
            place, value = ("findings", index, name), getattr(finding, name)
            if not value and name != "disclosure":
                yield Fault("finding-field", place, f'"{label}" has no answer.')
            elif name in controlled and value not in controlled[name]:
                yield _uncontrolled(place, label, value, controlled[name])
        for cited in finding.routes:
            if not _CITATION.fullmatch(cited) or cited.split("-")[1] != RecordKind.ROUTE:
                yield Fault("finding-field", ("findings", index, "routes"), f"{cited} is not a route's ID.")
        if finding.words > MOST_FINDING_WORDS:
            message = (
                f"The trigger, consequence, remedy and disclosure take {finding.words} words together; "
                f"the most is {MOST_FINDING_WORDS}."
            )
            severity = Level.ERROR if subject.proposal else None
            yield Fault("long-finding", ("findings", index), message, severity=severity)


def ledger_fields(subject: Subject) -> Iterator[Fault]:
    controlled = {
        "function": (_is_function, [*RouteFunction, f"{OTHER_FUNCTION}<text>"]),
        "status": (_is_status, list(ArchitecturalStatus)),
        "relation": (_is_relation, [f"{r}: <text>" if r is Relation.POLICY else r for r in Relation]),
        "force": (_is_force, list(Force)),
    }
    for index, row in enumerate(subject.report.ledger):
        for name, label in labels(LedgerRow).items():
            place, value = ("ledger", index, name), getattr(row, name)
            if not value:
                yield Fault("ledger-field", place, f'"{label}" has no answer.')
            elif name in controlled and not controlled[name][0](value):
                yield _uncontrolled(place, label, value, controlled[name][1])
        if row.routes and row.status == ArchitecturalStatus.IMPLEMENTED and not _CITATION.search(row.routes):
            yield Fault(
                "ledger-field", ("ledger", index, "routes"), "An implemented row must cite its route."
            )


def completeness(subject: Subject) -> Iterator[Fault]:
    report = subject.report
    if not (report.records or report.scope or report.coverage or report.conclusion):
        yield Fault("empty-report", (), "The report has no records, and does not say what was searched.")
    in_ledger = {cited for row in report.ledger for cited in cited_ids(row.routes)}
    for index, route in enumerate(report.routes):
        if route.id not in in_ledger and RECORD_ID.fullmatch(route.id):
            yield Fault("route-without-row", ("routes", index), "No ledger row cites this route.")


def _fits(record_id: str, kind: RecordKind | None, own: bool) -> bool:
    if not RECORD_ID.fullmatch(record_id):
        return False
    prefix, given, _ = record_id.split("-", 2)
    return kind in (given, None) and (prefix == OWN_PREFIX or not own)


def _is_external(cited: str, subject: Subject) -> bool:
    prefix = cited.partition("-")[0]
    absent = prefix in SIBLING_PREFIXES and prefix not in subject.siblings
    return absent and not subject.proposal and bool(RECORD_ID.fullmatch(cited))


def _uncontrolled(place: Place, label: str, value: str, allowed: Iterable[str]) -> Fault:
    return Fault(
        "controlled-value", place, f'"{label}" is "{value}", which is none of: {"; ".join(allowed)}.'
    )


def _is_function(value: str) -> bool:
    # Two functions in one row have a rule of their own.
    return value in list(RouteFunction) or value.startswith(OTHER_FUNCTION) or merges_functions(value)


def _is_status(value: str) -> bool:
    return value in list(ArchitecturalStatus)


def _is_relation(value: str) -> bool:
    """A controlled value, which a remark may follow after punctuation."""
    if value.startswith(Relation.POLICY):
        return bool(re.match(r": *[^ .]", value.removeprefix(Relation.POLICY)))
    return bool(_DEFERRED.match(value) or re.match(rf"(?:{'|'.join(Relation)})(?:$|[.,;:]| [—(])", value))


def _is_force(value: str) -> bool:
    """Free prose is allowed. One word, alone or before a dash, is meant as the controlled value."""
    head = value.partition(" — ")[0].rstrip(".").lower()
    return not head.isalpha() or head in list(Force) or bool(_NO_FORCE.fullmatch(head))
