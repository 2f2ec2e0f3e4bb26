"""What the tasks of a refresh must answer. The descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field, SkipValidation

from auditor.audit.answers import LeadNote, RouteNote
from auditor.crew.answers import Quote
from auditor.records.vocabulary import Severity
from auditor.refresh.types import Cause, Ruling


class FixNote(BaseModel):
    label: str = Field(min_length=1, description="a headline of at most twelve words: what went wrong")
    change: str = Field(
        min_length=1, description="at most 50 words: what the old code did, and what the new does"
    )
    severity: Severity = Field(description="of the old fault")
    anchor: Quote
    records: list[str] = Field([], description="the ID of a finding or route that states the old behaviour")


class TouchNote(BaseModel):
    record: str = Field(description="an ID")
    at: list[str] = Field(min_length=1, description="path::Class.method, where the edit is")


class ChangeNotes(BaseModel):
    fixes: SkipValidation[list[FixNote]] = []
    touched: list[TouchNote] = []
    leads: list[LeadNote]
    routes: list[RouteNote]


class Edit(BaseModel):
    field: str = Field(description="a field's name, as it stands in brackets")
    text: str = Field(description="its whole new text")


class NewQuote(Quote):
    replaces: int = Field(0, description="the number of the anchor that it replaces, or 0 to add one")


class RulingDraft(BaseModel):
    item: str = Field(description="the record's ID")
    reason: str = Field(min_length=1, description="one or two sentences for a maintainer")
    cause: Cause
    ruling: Ruling
    edits: list[Edit] = []
    quotes: list[NewQuote] = []


class Rulings(BaseModel):
    rulings: SkipValidation[list[RulingDraft]]


class OriginDraft(BaseModel):
    item: str = Field(description="the finding's ID")
    reason: str = Field(min_length=1, description="one sentence: what the old release did on that trigger")
    origin: Literal["introduced", "older"]


class Origins(BaseModel):
    origins: SkipValidation[list[OriginDraft]]
