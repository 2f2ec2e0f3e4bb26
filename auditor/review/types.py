"""How a draft differs from a reference report. A diff holds all that is needed to show it."""

from enum import StrEnum
from typing import Literal

from auditor.records.base import Lines, Model
from auditor.records.source import SourceIdentity

Role = Literal["draft", "reference"]
Kind = Literal["finding", "route", "claim", "object", "other"]
FieldHome = Literal["record", "anchors", "ledger", "inventory", "comparison"]


class Basis(StrEnum):
    """Why two records were paired, the strongest evidence first."""

    LINES = "same lines"
    DEFINITION = "same definition"
    WORDS = "shared files and words"


class Standing(StrEnum):
    """The weightiest way in which a pair differs."""

    DISAGREES = "disagrees"
    OMITS = "omits"  # the draft lacks a route function of the reference
    ADDS = "adds"
    REWORDED = "reworded"
    SAME = "same"


class ShownQuote(Model):
    path: str  # the source's own spelling, where the file was found
    lines: Lines | None = None  # None when the quote was not found
    text: str


class Difference(Model):
    """One field in which a pair differs. A value is empty where that side lacks it.

    For the part "anchors", the values list the places that only that side quotes.
    """

    part: FieldHome
    row: str = ""  # the ledger row's route function
    field: str  # the template's label
    controlled: bool  # two controlled values disagree; anything else may be wording
    draft: str
    reference: str
    only_in: Role | None = None  # for route functions that one side has, and the other does not dispute

    @property
    def standing(self) -> Standing:
        if self.only_in:
            return Standing.ADDS if self.only_in == "draft" else Standing.OMITS
        return Standing.DISAGREES if self.controlled else Standing.REWORDED

    @property
    def title(self) -> str:
        """The field, and the table row that it stands in."""
        if self.part in ("record", "anchors"):
            return self.field
        return f"{self.field} ({self.part}: {self.row})" if self.row else f"{self.field} ({self.part})"


class Match(Model):
    """One pair of IDs. A record that the other report splits is in several."""

    draft: str
    reference: str
    kind: Kind
    basis: Basis
    shared: list[str] = []  # the lines, definitions or files that both cite
    shape: Literal["one to one", "split", "merged"] = "one to one"  # what the draft did with the reference
    differences: list[Difference] = []  # in the order of `Standing`

    @property
    def standing(self) -> Standing:
        if self.differences:
            return self.differences[0].standing
        return Standing.SAME if self.shape == "one to one" else Standing.REWORDED

    def having(self, standing: Standing) -> list[Difference]:
        return [each for each in self.differences if each.standing is standing]


class RecordBrief(Model):
    """A record in brief."""

    kind: Kind
    label: str
    functions: list[str] = []  # of a route's ledger rows
    severity: str = ""  # this and the next two are a finding's
    reach: str = ""
    refuted: bool = False
    prose: list[str] = []  # for a finding, its consequence comes first
    quotes: list[ShownQuote] = []


class Side(Model):
    """One of the two reports."""

    name: str  # its file
    system: str
    source: SourceIdentity  # what its quotes were looked up in
    records: dict[str, RecordBrief]  # by ID
    reliance: list[str] = []  # what it says can be relied on, where the other report does not say so
    warnings: list[str] = []  # what may make the comparison incomplete


class Diff(Model):
    format_version: Literal[1] = 1
    draft: Side
    reference: Side
    matched: list[Match]  # findings in the reference's rank order, then routes, claims, objects and others
    only_in_draft: list[str]
    only_in_reference: list[str]

    @property
    def differs(self) -> bool:
        changed = any(match.standing is not Standing.SAME for match in self.matched)
        unpaired = self.only_in_draft, self.only_in_reference, self.draft.reliance, self.reference.reliance
        return changed or any(unpaired)
