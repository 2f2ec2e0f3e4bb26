"""What the tasks of a refresh must answer. The descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field

from auditor.crew.answers import ObjectionDraft, Quote
from auditor.refresh.types import Cause, Ruling


class Edit(BaseModel):
    field: str = Field(description="a field's name, as it stands in brackets")
    text: str = Field(description="its whole new text")


class NewQuote(Quote):
    replaces: int = Field(0, description="the number of the anchor that it replaces, or 0 to add one")


class RulingDraft(BaseModel):
    record: str = Field(description="the record's ID")
    reason: str = Field(min_length=1, description="one sentence for a maintainer")
    cause: Cause
    ruling: Ruling
    edits: list[Edit] = []
    quotes: list[NewQuote] = []


class Rulings(BaseModel):
    rulings: list[RulingDraft]


class RulingReview(BaseModel):
    record: str = Field(description="the record's ID")
    objections: list[ObjectionDraft] = []
    verdict: Literal["upheld", "narrowed", "rejected"]
    reason: str = Field(min_length=1, description="one sentence")


class RulingReviews(BaseModel):
    reviews: list[RulingReview]
