"""How a draft differs from a reference report. A diff holds all that is needed to show it."""

from enum import StrEnum
from typing import Literal

from auditor.records.base import Lines, Model
from auditor.records.source import SourceIdentity

Kind = Literal["route", "claim", "object", "other"]
FieldHome = Literal["record", "anchors", "ledger", "inventory", "comparison"]


class Basis(StrEnum):
    """Why two records were paired, the strongest evidence first."""

    LINES = "same lines"
    DEFINITION = "same definition"
    WORDS = "shared files and words"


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
    differences: list[Difference] = []  # controlled values first


class RecordBrief(Model):
    """A record in brief."""

    kind: Kind
    label: str
    functions: list[str] = []  # of a route's ledger rows
    prose: list[str] = []
    quotes: list[ShownQuote] = []


class Side(Model):
    """One of the two reports."""

    name: str  # its file
    system: str
    source: SourceIdentity  # what its quotes were looked up in
    records: dict[str, RecordBrief]  # by ID
    warnings: list[str] = []  # what may make the comparison incomplete


class Diff(Model):
    format_version: Literal[1] = 1
    draft: Side
    reference: Side
    matched: list[Match]  # routes, then claims, objects and others
    only_in_draft: list[str]
    only_in_reference: list[str]

    @property
    def differs(self) -> bool:
        changed = any(match.differences or match.shape != "one to one" for match in self.matched)
        return changed or bool(self.only_in_draft or self.only_in_reference)
