"""What each task must answer. The descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field

from auditor.records.vocabulary import (
    NAME_PATTERN,
    ConclusionStatus,
    Force,
    Relation,
    RouteFunction,
)

NAME = f"^{NAME_PATTERN}$"
NAME_HINT = "one to three lower-case words joined by hyphens"
MOST_CANDIDATES = 6


class Quote(BaseModel):
    path: str = Field(description="the file")
    quote: str = Field(description="verbatim lines")


class RouteChoice(BaseModel):
    name: str = Field(pattern=NAME, description=f"what the route does, in {NAME_HINT}; unique")
    entries: list[int] = Field(min_length=1, max_length=MOST_CANDIDATES, description="a number from the map")
    question: str = Field(description="one sentence: what the reader should find out")


class ClaimChoice(BaseModel):
    passage: int = Field(description="a passage's number")
    routes: list[str] = Field(description="the name of a route of yours that bears on it")


class PlanAnswer(BaseModel):
    routes: list[RouteChoice]
    claims: list[ClaimChoice]


class Notes(BaseModel):
    notes: list[str] = Field(description="a note")
    material: bool = Field(description="whether this is a route")
    reason: str = Field("", description="if it is not: why, in one sentence")


class ObjectDraft(BaseModel):
    name: str = Field(pattern=NAME, description=NAME_HINT)
    label: str = Field(min_length=1, description="the code's own name for it: its class, else its variable")
    description: str = Field(min_length=1, description="one or two sentences: what it is and where it lives")
    content: str = Field(min_length=1, description="a phrase: what in it can be true or false, or 'none'")
    role: str = Field(min_length=1, description="a phrase: what the system uses it as")
    gap: str = Field(min_length=1, description="a phrase: what it does not carry or show")
    anchor: Quote


class RowDraft(BaseModel):
    function: RouteFunction
    object: str = Field(min_length=1, description="the name of one of your objects")
    relation: Relation
    target: str = Field(min_length=1, description="a phrase: from what to what, or what is checked")
    evaluator: str = Field(min_length=1, description="a phrase: who or what decides, and by what criterion")
    timing: str = Field(min_length=1, description="a phrase: when this step happens")
    result: str = Field(min_length=1, description="a phrase: its possible results")
    force: Force
    force_detail: str = Field(min_length=1, description="a phrase: on what it has that force")
    epistemic_authority: str = Field(min_length=1, description="a phrase: what one may believe after it")
    operational_authority: str = Field(min_length=1, description="a phrase: what it can change or stop")
    authority_path: str = Field(min_length=1, description="origin → carrier → consumer")
    mismatch: str = Field(
        "none", description="where a name, comment or prompt promises more than the code does; else 'none'"
    )
    gap: str = Field(min_length=1, description="a phrase: the main limit of this step")


class RouteDraft(BaseModel):
    label: str = Field(min_length=1, description="a title of two to six words")
    summary: list[str] = Field(
        min_length=1,
        description="one or two paragraphs, 140 words in all: what the route does, its conditions and "
        "failure defaults, and what it does and does not warrant",
    )
    immediate_return: str = Field(min_length=1, description="what the caller gets, on success and on failure")
    later_read_back: str = Field(min_length=1, description="what is kept, and who reads it later")
    delegated_visibility: str = Field(
        min_length=1, description="what a model, service or other party is shown, and what it is not"
    )
    selection_predicate: str = Field(min_length=1, description="the conditions that decide what is taken")
    invalidation: str = Field(min_length=1, description="how the result expires or is withdrawn")
    activation: str = Field(min_length=1, description="what starts the route, and what it changes")
    evidence_limits: str = Field(min_length=1, description="what was not seen")
    implementation_status: Literal[
        ConclusionStatus.WIRED, ConclusionStatus.AFFORDED, ConclusionStatus.CLAIMED
    ] = Field(
        description="wired: the code shown does it; afforded: the code shown only makes room for it; "
        "claimed: only prose or a prompt says so"
    )
    anchors: list[Quote]
    objects: list[ObjectDraft] = Field(
        min_length=1, max_length=3, description="the content that the route handles; usually one object"
    )
    rows: list[RowDraft] = Field(min_length=1, max_length=5)


class ClaimDraft(BaseModel):
    name: str = Field(pattern=NAME, description=f"what is claimed, in {NAME_HINT}")
    label: str = Field(min_length=1, description="a title of two to six words")
    summary: str = Field(
        min_length=1, description="at most 90 words: what is claimed, and how the routes compare"
    )
    anchor: Quote
    operation: str = Field(min_length=1, description="a phrase: the claimed operation or warrant")
    routes: list[str] = Field(description="the ID of a record that implements or limits the claim")
    conclusion: str = Field(
        min_length=1, description="one sentence: how much of the claim the records support"
    )
    mismatch: str = Field(
        min_length=1,
        description="one sentence on where claim and code part, or on what is unknown; else 'none'",
    )


class ConclusionDraft(BaseModel):
    paragraphs: list[str] = Field(min_length=1, description="a paragraph")


class FactAccount(BaseModel):
    fact: int = Field(description="a fact's number; the list is empty if there are no facts")
    status: Literal["stated", "omitted", "immaterial", "wrong"]


class ObjectionDraft(BaseModel):
    statement: str = Field(min_length=1, description="the disputed words")
    reason: str = Field(min_length=1, description="one or two sentences: what the evidence shows instead")
    anchor: Quote


class SkepticReview(BaseModel):
    facts: list[FactAccount] = []
    objections: list[ObjectionDraft] = []
    verdict: Literal["upheld", "narrowed", "rejected"]
    reason: str = Field(min_length=1, description="one sentence")
