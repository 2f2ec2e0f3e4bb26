"""How far a new release has taken the code from a report, and what a refresh made of that."""

from enum import StrEnum
from typing import Literal

from pydantic import ConfigDict

from auditor.records.base import Model
from auditor.records.plan import Span
from auditor.records.report import Anchor, Rejection, Verdict
from auditor.records.source import SkippedFile, SourceIdentity
from auditor.records.text import Text
from auditor.records.vocabulary import Severity


class Drift(StrEnum):
    """From the mildest to the worst."""

    UNCHANGED = "unchanged"
    MOVED = "moved"
    UNRESOLVED = "unresolved"
    INDIRECT = "indirect"
    CHANGED = "changed"
    GONE = "gone"

    @property
    def rank(self) -> int:
        return list(Drift).index(self)


# Why a record rests on a piece of code, the closest tie first.
Tie = Literal[
    "quoted",
    "file",
    "named",
    "prompt",
    "setting",
    "constant",
    "binding",
    "member",
    "callee",
    "implementation",
    "caller",
    "added",
]


class Change(Model):
    """Code that differs between the releases. What was added has no `old`, and what was deleted no `new`."""

    tie: Tie
    old: Span | None
    new: Span | None
    via: str = ""  # the function through which the record reaches it
    diff: str = ""  # unified hunks, with the files' own line numbers

    @property
    def place(self) -> Span:
        place = self.new or self.old
        assert place
        return place


class QuoteDrift(Model):
    drift: Drift
    old: Span | None = None
    new: Span | None = None
    successor: Span | None = None  # the lines that stand where a lost quote stood


class RecordDrift(Model):
    id: str
    drift: Drift
    label: str = ""
    summary: str = ""
    line: int | None = None  # in the report's file
    accepted: bool = False  # by a reviewer, as harmless
    quotes: list[QuoteDrift] = []  # one for each anchor
    changes: list[Change] = []
    code: list[Span] = []  # in the new source: the definitions around its quotes
    named: list[Span] = []  # in the new source: the functions that its prose names
    similar: list[Span] = []  # in the new source: where the code around a lost quote may live on
    basis: str = ""  # a digest of the record that was placed

    @property
    def open(self) -> bool:
        """Whether someone has to judge that the record still holds."""
        return self.drift.rank >= Drift.INDIRECT.rank and not self.accepted


class CoverageDrift(Model):
    row: int  # counted from 0
    operation: str
    line: int | None = None  # in the report's file
    changed: list[str] = []
    moved: dict[str, str] = {}
    vanished: list[str] = []


class Uncovered(Model):
    """A candidate of the new release's survey that differs from the old release, and is in no record."""

    id: str
    status: Literal["new", "changed"]
    spans: list[Span]
    signals: list[str] = []


class Aside(Model):
    """Further findings under a heading of their own. The dry run and changes.md both show them."""

    heading: str
    items: list[str]


class RefreshCost(Model):
    """An estimate of the refresh itself."""

    model: str
    lines_read: int
    rulings: int
    calls: int
    input_tokens: int
    cacheable_tokens: int
    output_tokens: int
    cost_usd: float | None  # None without a list price


class DriftResult(Model):
    old: SourceIdentity
    new: SourceIdentity
    records: list[RecordDrift]
    coverage: list[CoverageDrift] = []
    uncovered: list[Uncovered] = []  # best first
    asides: list[Aside] = []
    skipped: list[SkippedFile] = []  # in the new release
    masked: int = 0
    estimate: RefreshCost | None = None  # only if a model is named

    def failing(self, level: Drift) -> list[RecordDrift]:
        return [each for each in self.records if each.drift.rank >= level.rank and not each.accepted]


class RefreshPlan(Model):
    """What code decided before any model was asked. A recording keeps it without the diffs' text."""

    model_config = ConfigDict(extra="ignore")  # version 0.1.0 kept a survey here too

    format_version: Literal[1] = 1
    drift: DriftResult


class Cause(StrEnum):
    NONE = "none"
    BEHAVIOUR = "behaviour"
    QUOTE = "quote"
    REPORT = "report"


Ruling = Literal["confirmed", "revised", "fixed", "retired"]


class Requote(Model):
    replaces: int | None  # which of the record's anchors, counted from 0
    anchor: Anchor


class Revision(Model):
    """What became of a drifted record. It is `unsettled` when no answer about it was accepted."""

    id: str
    ruling: Ruling | Literal["unsettled"]
    cause: Cause = Cause.NONE
    reason: Text = ""
    edits: dict[str, Text] = {}  # by the names that `auditor.refresh.wording` gives the fields
    quotes: list[Requote] = []
    dropped: list[int] = []  # the lost quotes that nothing replaces
    verdict: Verdict | None = None
    rejection: Rejection | None = None

    @property
    def removes(self) -> bool:
        return self.ruling in ("fixed", "retired")

    @property
    def material(self) -> bool:
        """Whether what was said on the strength of the old record may no longer hold."""
        return self.cause in (Cause.BEHAVIOUR, Cause.REPORT)


class Fix(Model):
    """A fault of the old release that the new one no longer has, as a reader of the diff saw it."""

    label: Text
    change: Text
    severity: Severity
    anchor: Anchor
    records: list[str] = []  # those that stated the old behaviour


class Origin(Model):
    """Whether the change brought a new finding about. It is `unknown` when no answer was accepted."""

    origin: Literal["introduced", "older", "unknown"]
    reason: Text


class Entry(Model):
    """What changes.md says about one record."""

    id: str  # empty for a fix of something that no finding stated
    label: str
    fate: Ruling | Literal["accepted", "unsettled", "added", "carried"]
    severity: str = ""  # of a finding or a fix
    introduced: bool = False  # a finding that the change brought about or made more severe, or may have
    cause: Cause = Cause.NONE
    reason: str = ""
    fields: list[str] = []  # those that were revised
    anchors: list[tuple[Anchor | None, Anchor | None]] = []  # the old and the new
