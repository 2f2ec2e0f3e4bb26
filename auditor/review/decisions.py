"""What a reviewer decided about the differences between two reports."""

import json
import re
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from auditor.records.base import Model
from auditor.records.check import CheckResult
from auditor.records.text import Text
from auditor.review.types import Kind, Role

HELP = (
    "Set each decision to draft (as the draft has it), reference (as the reference has it), "
    "both (keep both), reject (leave the record out, and say why in the note) or open. "
    "An object set to follow goes with the records that cite it. Then run auditor review again."
)
_EVIDENCE = re.compile(r'\{\n +"side": [^\n]*(?:\n +".*)*\n +\}')


class Choice(StrEnum):
    OPEN = "open"
    DRAFT = "draft"
    REFERENCE = "reference"
    REJECT = "reject"
    BOTH = "both"
    EDIT = "edit"
    FOLLOW = "follow"  # for an object: as the records that cite it are decided


def _as_typed(value: object) -> object:
    """People clear a value to reopen it, and do not mind their letter case."""
    if value is None or isinstance(value, str):
        return (value or "").strip().lower() or Choice.OPEN
    return value


class DecisionGround(Model):
    """Some code that a decision rests on."""

    side: Role
    path: str
    definition: str  # empty for prose, comments and code outside any definition
    fingerprint: str  # empty when the source no longer has it
    quote: str  # a digest, which tells apart two records on one definition


class Rewrite(Model):
    """A reviewer's own version of one side's records, with their rows. No other part holds source text."""

    of: Role
    markdown: list[str]  # by line


class Decision(Model):
    """One record, the records that stand for one another, or a part of the reference that fails the check.

    The IDs are for the reader.
    """

    kind: Kind | Literal["coverage", "text"]
    draft: list[str]
    reference: list[str]
    about: str = ""
    decision: Annotated[Choice, BeforeValidator(_as_typed)] = Choice.OPEN
    note: Annotated[Text, BeforeValidator(lambda note: "" if note is None else note)] = ""
    reopened: str = ""  # why an earlier decision no longer holds
    edit: Rewrite | None = None
    evidence: list[DecisionGround]
    seen: str = ""  # digests of the reference's records as they were decided on; empty in format 1
    written: str = ""  # digests of what merges made of them

    @property
    def name(self) -> str:
        return ", ".join(self.reference or self.draft)


class Decisions(Model):
    format_version: Annotated[Literal[1, 2], AfterValidator(lambda _: 2)] = 2
    help: str = HELP
    decisions: list[Decision]

    def as_text(self) -> str:
        """JSON with each piece of evidence on one line, so that the decisions stand out."""
        text = json.dumps(self.model_dump(mode="json", exclude_none=True), indent=2, ensure_ascii=False)
        return _EVIDENCE.sub(lambda found: json.dumps(json.loads(found[0]), ensure_ascii=False), text) + "\n"


class ReviewResult(Model):
    """What a review wrote."""

    decisions: list[Decision]  # one for each difference, as it was applied
    notices: list[str]  # what the merge did beyond the decisions, or could not do
    check: CheckResult  # of the merged report
    inherited: int  # how many of its errors the reference has too
    files: list[str]
