"""The headings and labels of the Markdown form, for its writer and its reader."""

import re
from collections.abc import Container
from enum import StrEnum

from auditor.records.base import Model
from auditor.records.report import ComparisonRow, CoverageRow, Finding, InventoryRow, LedgerRow, Route, labels
from auditor.records.vocabulary import OWN_PREFIX, RecordKind


class Part(StrEnum):
    """The six sections, in order."""

    BOUNDARY = "Source-and-claim boundary"
    INVENTORY = "Epistemic-object inventory"
    LEDGER = "Authority-route ledger"
    COMPARISON = "System-claim versus route comparison"
    CONCLUSION = "Bounded conclusion"
    RECORDS = "Shared records"


TITLE = "epistemic report"
SUMMARY_TITLE = ": audit summary"  # after the system's name

# For each section: the report's fields for its opening prose, its rows and its closing prose.
LAYOUT = {
    Part.BOUNDARY: ("scope", "coverage", "coverage_notes"),
    Part.INVENTORY: ("inventory_intro", "inventory", "inventory_notes"),
    Part.LEDGER: ("ledger_intro", "ledger", "ledger_notes"),
    Part.COMPARISON: ("comparison_intro", "comparison", "comparison_notes"),
}
ROW_MODELS: dict[str, type[Model]] = {
    "coverage": CoverageRow,
    "inventory": InventoryRow,
    "ledger": LedgerRow,
    "comparison": ComparisonRow,
}
LEDGER_LABELS = labels(LedgerRow)
ROUTE_LABELS = labels(Route)
FINDING_LABELS = {**labels(Finding), "routes": "Routes"}

RELIANCE = "What can be relied on"
FINDINGS = "Findings"
REFUTED = "Refuted by a probe"
NO_FINDINGS = "This report records no finding."

REJECTIONS = "Rejected proposals"
REJECTION_LABELS = {"name": "Rejected proposal", "stopped_by": "Stopped by", "reason": "Reason"}

GROUP_HEADINGS = {
    RecordKind.OBJECT: "Operative objects",
    RecordKind.ROUTE: "Routes",
    RecordKind.CLAIM: "Claims",
    RecordKind.COMPONENT: "Components",
    RecordKind.ABSENCE: "Evidenced absences",
    RecordKind.AUTHORITY_PATH: "Behavioral-authority paths",
}
GROUP_FIELDS = {RecordKind.OBJECT: "objects", RecordKind.ROUTE: "routes", RecordKind.CLAIM: "claims"}
RECORD_GROUPS = (*GROUP_FIELDS.values(), "other_records", "findings", "refuted")
OTHER_RECORDS = "Other records"

LABEL = "Label"
PART_OF = "Part of"
ROUTE_FINDINGS = "Findings on this route"  # derived from the findings' own routes
VERDICT = "Skeptic verdict"
OBJECTION = "Objection"
GROUNDS = "Grounds"
PROBE = "Probe"
OUTPUT_LABELS = {
    "predicted": "probe predicted",
    "result": "probe returned",
    "control_predicted": "control predicted",
    "control_result": "control returned",
}
STATUS = "conclusion status"  # ends the label of each assessed layer


def _label_pattern(label: str) -> str:
    """A label in any letter case, however it is wrapped, and with `ID` or `IDs`."""
    words = re.sub("IDs?$", "IDs?", label).replace(" ", r"\s+")
    return f"(?ai:{words})"


LEDGER_PATTERNS = {field: _label_pattern(label) for field, label in LEDGER_LABELS.items()}
LEDGER_LABEL = f"(?:{'|'.join(LEDGER_PATTERNS.values())})"
_RECORD_LABELS = (*ROUTE_LABELS.values(), LABEL, PART_OF, VERDICT, OBJECTION, GROUNDS)
RECORD_LABEL = rf"(?:{'|'.join(map(_label_pattern, _RECORD_LABELS))}|(?:[\w-]+ ){{0,8}}(?i:{STATUS}))"
# In other records these are ordinary words.
FINDING_LABEL = f"(?:{RECORD_LABEL}|{'|'.join(map(_label_pattern, FINDING_LABELS.values()))})"

# Looser than a valid ID, so that a misspelt one is still read as a record.
ID_LIKE = re.compile(rf"[A-Z]+-(?P<kind>{'|'.join(RecordKind)})-\S+", re.IGNORECASE)
# Only with our prefix, since other authors number findings of their own.
FINDING_ID = re.compile(rf"[`*\[]*{OWN_PREFIX}-{RecordKind.FINDING}-\S", re.IGNORECASE)

_SIBLING_FILES = {"RT": "runtime.md", "MEM": "memory.md", "WF": "workflow.md"}


def kind_of(record_id: str) -> RecordKind | None:
    match = ID_LIKE.match(record_id)
    return next((kind for kind in RecordKind if match and kind == match["kind"].upper()), None)


def usual_file(record_id: str, declared: Container[str]) -> str:
    """The file that a citation leads to. Empty for the report itself."""
    return "" if record_id in declared else _SIBLING_FILES.get(record_id.partition("-")[0], "")


def heading_key(text: str) -> str:
    """A heading or label without its numbering, letter case and punctuation."""
    return re.sub(r"[\W_]+", " ", text).casefold().lstrip("0123456789 ").rstrip()


PARTS = {heading_key(part): part for part in Part}
GROUPS = {heading_key(heading): kind for kind, heading in GROUP_HEADINGS.items()}
