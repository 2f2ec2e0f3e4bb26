"""The parts of an answer that every job shares. The descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field, SkipValidation

from auditor.records.vocabulary import Reach, Severity

DEAD = "dead"


class Quote(BaseModel):
    path: str = Field(description="the file")
    function: str = Field("", description="the function that it stands in, as Class.method; else empty")
    quote: str = Field(description="verbatim lines")


class ObjectionDraft(BaseModel):
    statement: str = Field(min_length=1, description="the disputed words, copied exactly")
    reason: str = Field(min_length=1, description="one or two sentences: what the code does instead")
    anchor: Quote


class SkepticReview(BaseModel):
    item: str = Field(description="the name in its heading")
    reason: str = Field(min_length=1, description="one sentence: what you traced, and what you found")
    objections: list[ObjectionDraft] = []
    verdict: Literal["upheld", "narrowed", "rejected"]
    severity: Literal[Severity.HIGH, Severity.MEDIUM, Severity.LOW, ""] = Field(
        "", description="for a finding only"
    )
    reach: Literal[Reach.DEFAULT, Reach.OPT_IN, Reach.DEPRECATED, "dead", ""] = Field(
        "", description="for a finding only"
    )


class SkepticReviews(BaseModel):
    reviews: SkipValidation[list[SkepticReview]]
