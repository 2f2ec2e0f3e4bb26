"""A report: its records, its tables and its prose.

Text fields hold plain text on one line. Backticks mark code, and a bare record ID is a citation; the
writers add links and escapes. Controlled values are strings too, so that a report with a wrong value can
be read and then faulted by the checker. A field's `title` is its label in the template.
"""

from typing import Literal

from pydantic import Field

from auditor.records.base import Lines, Model
from auditor.records.source import SourceIdentity


class Anchor(Model):
    """A quote from the source, and where it stands."""

    path: str  # empty when the quote has no attribution line
    quote: str
    lines: Lines | None = None
    revision: str = ""


class Objection(Model):
    """A statement that the skeptic disputes, with the code that shows why."""

    statement: str
    reason: str
    anchor: Anchor


class Verdict(Model):
    """What the skeptic made of a record. A narrowed record was revised to meet the objections."""

    outcome: Literal["upheld", "narrowed"]
    reason: str = ""
    objections: list[Objection] = []


class Record(Model):
    id: str
    label: str = ""
    prose: list[str] = []  # paragraphs
    anchors: list[Anchor] = []
    verdict: Verdict | None = None


class OperativeObject(Record):
    """Content that routes produce, check, keep or consume."""


class Claim(Record):
    """What the system says about itself."""


class Route(Record):
    """A path along which the system produces, checks, admits, keeps or acts on content."""

    immediate_return: str = Field("", title="Immediate return")
    later_read_back: str = Field("", title="Later read-back")
    delegated_visibility: str = Field("", title="Delegated visibility")
    selection_predicate: str = Field("", title="Selection predicate")
    invalidation: str = Field("", title="Invalidation or expiry")
    activation: str = Field("", title="Activation or effect")
    evidence_limits: str = Field("", title="Evidence limits")
    implementation_status: str = Field("", title="implementation conclusion status")
    operation_status: str = Field("", title="operation conclusion status")


class CoverageRow(Model):
    operation: str = Field("", title="Entry point or operation")
    paths: str = Field("", title="Source path")
    coverage: str = Field("", title="Coverage and records / prevented conclusion")


class InventoryRow(Model):
    object: str = Field("", title="object ID")
    content: str = Field("", title="candidate truth-apt content or none")
    role: str = Field("", title="claimed role")
    evidence: str = Field("", title="evidence source ID and local anchor")
    gap: str = Field("", title="gap/limit")


class LedgerRow(Model):
    """One function of one or more routes."""

    routes: str = Field("", title="Route ID")
    function: str = Field("", title="Route function")
    status: str = Field("", title="Architectural status")
    objects: str = Field("", title="Object/candidate ID")
    relation: str = Field("", title="Content/update relation")
    target: str = Field("", title="Transition or check target")
    evaluator: str = Field("", title="Evaluator/condition and domain")
    timing: str = Field("", title="Activation and timing")
    result: str = Field("", title="Possible or observed result")
    force: str = Field("", title="Implemented force")
    epistemic_authority: str = Field("", title="Epistemic authority and scope")
    operational_authority: str = Field("", title="Operational authority")
    authority_path: str = Field("", title="Behavioral-authority path")
    evidence: str = Field("", title="Evidence source ID and local anchor")
    claims: str = Field("", title="Claim IDs")
    mismatch: str = Field("", title="Mismatch marker")
    gap: str = Field("", title="Gap/limit")


class ComparisonRow(Model):
    claim: str = Field("", title="claim ID")
    operation: str = Field("", title="claimed operation or warrant")
    source: str = Field("", title="claim source ID/anchor and evidence layer")
    doctrine: str = Field("", title="doctrine/design support")
    routes: str = Field("", title="implemented route IDs")
    observed: str = Field("", title="observed-run support")
    causal: str = Field("", title="causal support and design limits")
    conclusion: str = Field("", title="supported conclusion")
    mismatch: str = Field("", title="mismatch/unknown")


class Rejection(Model):
    """A proposal that is no finding of the report, and why."""

    name: str  # never a record ID, since the record does not exist
    stopped_by: Literal["reader", "checker", "skeptic", "model", "budget", "reviewer"]
    reason: str


class Report(Model):
    format_version: Literal[1] = 1
    system: str = ""
    description: str = ""
    run_id: str = ""
    boundary: str = ""  # the front matter's reviewed-boundary
    source: SourceIdentity | None = None
    scope: list[str] = []  # the paragraphs that open the first section
    coverage: list[CoverageRow] = []
    rejections: list[Rejection] = []
    inventory: list[InventoryRow] = []
    ledger: list[LedgerRow] = []
    comparison: list[ComparisonRow] = []
    conclusion: list[str] = []
    objects: list[OperativeObject] = []
    routes: list[Route] = []
    claims: list[Claim] = []

    @property
    def records(self) -> list[Record]:
        return [*self.objects, *self.routes, *self.claims]


def labels(model: type[Model]) -> dict[str, str]:
    """The template's label for each field that has one, in the template's order."""
    return {name: field.title for name, field in model.model_fields.items() if field.title}
