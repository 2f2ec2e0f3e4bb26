"""The checker as the crew's guardrail: the same rules, on a part of a report, with no allowances."""

from collections.abc import Collection, Sequence

from auditor.check.anchors import anchor_fault
from auditor.check.report import PART_RULES
from auditor.check.subject import Subject
from auditor.records.check import Level, Problem
from auditor.records.plan import Span
from auditor.records.report import Anchor, Report
from auditor.source.quotes import contains, locate
from auditor.source.snapshot import Snapshot


def place_anchor(anchor: Anchor, snapshot: Snapshot, near: Sequence[Span] = ()) -> Anchor:
    """The anchor with its lines, if its quote is verbatim and occurs once in the file or once in `near`."""
    found = locate(anchor.model_copy(update={"lines": None}), snapshot, allowances=False).occurrences
    if len(found) > 1:
        spans = [span.lines for span in near if span.path == anchor.path]
        found = tuple(lines for lines in found if any(contains(span, lines) for span in spans))
    return anchor.model_copy(update={"lines": found[0]}) if len(found) == 1 else anchor


def check_proposal(fragment: Report, snapshot: Snapshot, known_ids: Collection[str] = ()) -> list[Problem]:
    """The errors in some records and their rows, or in a conclusion. It may cite `known_ids`."""
    subject = Subject(fragment, snapshot, proposal=True, known_ids=known_ids)
    findings = (fault.finding(subject.owner(fault.place)) for rule in PART_RULES for fault in rule(subject))
    return [finding for finding in findings if finding.severity is Level.ERROR]


def check_anchor(anchor: Anchor, snapshot: Snapshot) -> Problem | None:
    """The error in an anchor that stands alone, such as that of an objection."""
    fault = anchor_fault(anchor, locate(anchor, snapshot, allowances=False), snapshot, ("anchor",))
    finding = fault.finding() if fault else None
    return finding if finding and finding.severity is Level.ERROR else None
