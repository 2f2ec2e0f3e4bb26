"""A report: its records, its tables and its prose.

Text fields hold plain text on one line. Backticks mark code, and a bare record ID is a citation; the
writers add links and escapes. Controlled values are strings too, so that a report with a wrong value can
be read and then faulted by the checker. A field's `title` is its label in the template.
"""

import re
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, JsonValue, SerializerFunctionWrapHandler, model_serializer

from auditor.records.base import Lines, Model
from auditor.records.source import SourceIdentity
from auditor.records.text import Paragraphs, Quotation, Text
from auditor.records.vocabulary import (
    RECORD_ID,
    SAYS_PARTIAL,
    SEE_RECORD,
    ArchitecturalStatus,
    ConclusionStatus,
    Force,
    Reach,
    Relation,
    RouteFunction,
    Severity,
)

FORMAT_VERSION = 2  # version 1 has no findings, and is read as it stands

UNREAD_AREA = "area "  # how the rejection of a whole area is named, before the area's name
_TERMS = {*RouteFunction, *ArchitecturalStatus, *Relation, *Force, *ConclusionStatus}
_STOCK_ANSWER = re.compile(rf"none|{SEE_RECORD}s?|{RECORD_ID.pattern}(?:[,;] {RECORD_ID.pattern})*")


def _without_backticks(text: str) -> str:
    return text.strip("`") if text.strip("`") in _TERMS else text


def _without_full_stop(text: str) -> str:
    bare = _without_backticks(text.removesuffix("."))
    return bare if bare in _TERMS or _STOCK_ANSWER.fullmatch(bare) else text


# A controlled value may stand in backticks, and a compact ledger row ends its answers with a full stop.
Term = Annotated[Text, AfterValidator(_without_backticks)]
Answer = Annotated[Text, AfterValidator(_without_full_stop)]


def _grade(text: str) -> str:
    """A severity or a reach as people write it, such as "High." Any other text stays."""
    bare = text.strip("`.").lower()
    return bare if bare in (*Severity, *Reach) else text


Grade = Annotated[Text, AfterValidator(_grade)]


class Anchor(Model):
    """A quote from the source, and where it stands."""

    path: str  # empty when the quote has no attribution line
    quote: Quotation
    lines: Lines | None = None
    revision: Text = ""
    repository: str = ""  # "owner/name", when the attribution is a GitHub URL


class Objection(Model):
    """A statement that the skeptic disputes, with the code that shows why."""

    statement: Text
    reason: Text
    anchor: Anchor


class Verdict(Model):
    """What the skeptic made of a record. A narrowed record was revised to meet the objections."""

    outcome: Literal["upheld", "narrowed"]
    reason: Text = ""
    objections: list[Objection] = []


class ProbeOutcome(StrEnum):
    CONFIRMED = "confirmed"
    REFUTED = "refuted"
    INCONCLUSIVE = "inconclusive"


class Observation(Model):
    """A probe of one statement of a route, and what came of it. Predictions and results are JSON."""

    outcome: ProbeOutcome
    statement: Text = Field("", title="Statement")
    conditions: Text = Field("", title="Scripted conditions")
    replaced: Text = Field("", title="Replaced in the target")
    reason: Text = Field("", title="Finding")
    response: Text = Field("", title="Response of the crew")
    command: Text = Field("", title="Run again")
    anchor: Anchor | None = None  # the anchored lines that the trace saw run
    code: Quotation = ""
    predicted: Quotation = ""
    result: Quotation = ""
    control_predicted: Quotation = ""
    control_result: Quotation = ""


class Record(Model):
    id: Text
    label: Text = ""
    prose: Paragraphs = []
    anchors: list[Anchor] = []
    verdict: Verdict | None = None
    other_fields: dict[Text, Text] = {}  # by label; those that the template does not name
    late_prose: list[int] = []  # for the last paragraphs of `prose`: how many anchors stand before each


class OperativeObject(Record):
    """Content that routes produce, check, keep or consume."""


class Claim(Record):
    """What the system says about itself."""


class Route(Record):
    """A path along which the system produces, checks, admits, keeps or acts on content."""

    immediate_return: Text = Field("", title="Immediate return")
    later_read_back: Text = Field("", title="Later read-back")
    delegated_visibility: Text = Field("", title="Delegated visibility")
    selection_predicate: Text = Field("", title="Selection predicate")
    invalidation: Text = Field("", title="Invalidation or expiry")
    activation: Text = Field("", title="Activation or effect")
    evidence_limits: Text = Field("", title="Evidence limits")
    implementation_status: Term = Field("", title="implementation conclusion status")
    operation_status: Term = Field("", title="operation conclusion status")
    observations: list[Observation] = []

    @model_serializer(mode="wrap")
    def _without_empty_observations(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # So that auditors without probes can read it. A return type would replace the route's JSON schema.
        fields: dict[str, Any] = serialize(self)
        if not self.observations:
            fields.pop("observations", None)
        return fields


class Finding(Record):
    """One behaviour that would change what someone relies on."""

    severity: Grade = Field("", title="Severity")
    reach: Grade = Field("", title="Reach")
    trigger: Text = Field("", title="Trigger")
    consequence: Text = Field("", title="Consequence")
    remedy: Text = Field("", title="Remedy")  # what a user can do today
    disclosure: Text = Field("", title="Disclosure")  # how the system documents it or warns of it, if it does
    routes: list[Text] = []  # IDs
    observations: list[Observation] = []

    @property
    def reproduced(self) -> bool:
        return any(each.outcome is ProbeOutcome.CONFIRMED for each in self.observations)

    @property
    def words(self) -> int:
        """How many count towards the limit."""
        return len(f"{self.trigger} {self.consequence} {self.remedy} {self.disclosure}".split())


class CoverageRow(Model):
    operation: Text = Field("", title="Entry point or operation")
    paths: Text = Field("", title="Source path")
    coverage: Text = Field("", title="Coverage and records / prevented conclusion")


class InventoryRow(Model):
    object: Text = Field("", title="object ID")
    content: Text = Field("", title="candidate truth-apt content or none")
    role: Text = Field("", title="claimed role")
    evidence: Text = Field("", title="evidence source ID and local anchor")
    gap: Text = Field("", title="gap/limit")


class LedgerRow(Model):
    """One function of one or more routes."""

    routes: Answer = Field("", title="Route ID")
    function: Term = Field("", title="Route function")
    status: Term = Field("", title="Architectural status")
    objects: Answer = Field("", title="Object/candidate ID")
    relation: Answer = Field("", title="Content/update relation")
    target: Answer = Field("", title="Transition or check target")
    evaluator: Answer = Field("", title="Evaluator/condition and domain")
    timing: Answer = Field("", title="Activation and timing")
    result: Answer = Field("", title="Possible or observed result")
    force: Answer = Field("", title="Implemented force")
    epistemic_authority: Answer = Field("", title="Epistemic authority and scope")
    operational_authority: Answer = Field("", title="Operational authority")
    authority_path: Answer = Field("", title="Behavioral-authority path")
    evidence: Answer = Field("", title="Evidence source ID and local anchor")
    claims: Answer = Field("", title="Claim IDs")
    mismatch: Answer = Field("", title="Mismatch marker")
    gap: Answer = Field("", title="Gap/limit")


class ComparisonRow(Model):
    claim: Text = Field("", title="claim ID")
    operation: Text = Field("", title="claimed operation or warrant")
    source: Text = Field("", title="claim source ID/anchor and evidence layer")
    doctrine: Text = Field("", title="doctrine/design support")
    routes: Text = Field("", title="implemented route IDs")
    observed: Text = Field("", title="observed-run support")
    causal: Text = Field("", title="causal support and design limits")
    conclusion: Text = Field("", title="supported conclusion")
    mismatch: Text = Field("", title="mismatch/unknown")


class Rejection(Model):
    """A proposal that is no record of the report, and why."""

    name: Text  # never a record ID, since the record does not exist
    stopped_by: Literal["reader", "checker", "skeptic", "model", "budget", "reviewer", "auditor"]
    reason: Text

    @property
    def unfinished(self) -> bool:
        """Whether the work was never judged: a call, this program or an area's reader failed first."""
        return self.stopped_by in ("budget", "model", "auditor") or self.name.startswith(UNREAD_AREA)


class Section(Model):
    """A part of a report that the template does not name."""

    heading: Text
    prose: Paragraphs = []
    anchors: list[Anchor] = []


class Formatted(Model):
    """An author's Markdown. It is written in place of `text` for as long as the report still says that."""

    within: str = ""  # the record's ID or the row's first cell; empty for other prose
    field: str = ""  # empty for a block of prose
    text: list[str]  # the field's value, or the block's paragraphs
    markdown: str
    tight: bool = False  # no blank line stands before it


class Report(Model):
    format_version: Annotated[Literal[1, 2], AfterValidator(lambda _: FORMAT_VERSION)] = 2
    system: Text = ""
    description: Text = ""
    run_id: Text = ""
    boundary: Text = ""  # the front matter's reviewed-boundary
    source: SourceIdentity | None = None
    scope: Paragraphs = []  # the paragraphs that open the first section
    coverage: list[CoverageRow] = []
    rejections: list[Rejection] = []
    inventory: list[InventoryRow] = []
    ledger: list[LedgerRow] = []
    comparison: list[ComparisonRow] = []
    conclusion: Paragraphs = []
    reliance: Paragraphs = []  # what can be relied on; it closes the conclusion
    findings_intro: Paragraphs = []  # opens their section, which is left out if it would be empty
    findings: list[Finding] = []  # the most important first
    refuted: list[Finding] = []  # those that a probe refuted
    objects: list[OperativeObject] = []
    routes: list[Route] = []
    claims: list[Claim] = []
    other_records: list[Record] = []  # components, absences and authority paths

    # The rest holds what people and other tools add to the template.
    front_matter: dict[str, JsonValue] = {}
    preamble: Paragraphs = []  # before the first section
    coverage_notes: Paragraphs = []  # an intro stands before its table, and notes after it
    inventory_intro: Paragraphs = []
    inventory_notes: Paragraphs = []
    ledger_intro: Paragraphs = []
    ledger_notes: Paragraphs = []
    comparison_intro: Paragraphs = []
    comparison_notes: Paragraphs = []
    records_intro: Paragraphs = []
    loose_anchors: list[Anchor] = []  # quotes in the six sections that belong to no record
    annotations: list[Section] = []  # under Shared records
    sections: list[Section] = []
    comments: Paragraphs = []
    formatting: list[Formatted] = []
    headers: dict[str, dict[str, Text]] = {}  # by table and field, where they are not the template's
    links: list[str] = []  # the only targets that are written as links, so that a model can add none
    cited_files: dict[str, str] = {}  # by record ID, where a citation leads to another file than usual

    @property
    def records(self) -> list[Record]:
        return [*self.objects, *self.routes, *self.claims, *self.other_records, *self.findings]

    @property
    def sought_findings(self) -> bool:
        """Whether having none means anything. Older reports and other tools' never looked."""
        return bool(self.findings or self.refuted or self.findings_intro)

    @property
    def partial(self) -> bool:
        """Whether work was left unfinished, by its rejections or by its own words."""
        stopped = any(each.unfinished for each in self.rejections)
        return stopped or any(map(SAYS_PARTIAL.search, (*self.scope, *self.conclusion)))


def labels(model: type[Model]) -> dict[str, str]:
    """The template's label for each field that has one, in the template's order."""
    return {name: field.title for name, field in model.model_fields.items() if field.title}
