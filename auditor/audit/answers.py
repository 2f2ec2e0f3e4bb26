"""What each task of an audit must answer. The descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field, SkipValidation

from auditor.crew.answers import Quote
from auditor.records.vocabulary import (
    NAME_PATTERN,
    ConclusionStatus,
    Force,
    Reach,
    Relation,
    RouteFunction,
    Severity,
)

_NAME = f"^{NAME_PATTERN}$"
_NAME_HINT = "one to three lower-case words joined by hyphens"
_PLACE = "path::Class.method"
_ITEM = "the item's name, exactly as given"


class FileChoice(BaseModel):
    paths: list[str] = Field(min_length=1, description="a file, or a folder that ends in /")


class LeadNote(BaseModel):
    at: str = Field(min_length=1, description=_PLACE)
    fault: str = Field(min_length=1, description="one sentence: the input or condition, and the outcome")
    severity: Severity
    needs: list[str] = Field([], description="a name defined in another area; mostly there is none")


class RouteNote(BaseModel):
    what: str = Field(min_length=1, description="at most 60 words: what it does, when, from where, to where")
    at: list[str] = Field(description=f"{_PLACE}, for each of the one to six functions that carry it")
    needs: list[str] = Field([], description="a name in another area that starts it or uses its result")


class AreaNotes(BaseModel):
    leads: list[LeadNote]
    routes: list[RouteNote]
    claims: list[Quote] = []


class RouteChoice(BaseModel):
    name: str = Field(pattern=_NAME, description=f"what the route does, in {_NAME_HINT}; unique")
    notes: list[int] = Field(min_length=1, description="a route note's number")


class Crossing(BaseModel):
    at: list[str] = Field(
        min_length=1, description=f"{_PLACE} from the notes; where the fault lies goes first"
    )
    fault: str = Field(min_length=1, description="one sentence: the suspected behaviour")


class ClaimChoice(BaseModel):
    claim: int = Field(description="a claim's number")
    route: str = Field(description="the name of the route of yours that bears on it most")


class WorkChoice(BaseModel):
    leads: list[list[int]] = Field(description="a lead's number")
    crossings: list[Crossing] = []
    routes: list[RouteChoice]
    claims: list[ClaimChoice] = []


class FindingDraft(BaseModel):
    item: str = Field(description=_ITEM)
    name: str = Field(pattern=_NAME, description=f"what goes wrong, in {_NAME_HINT}")
    label: str = Field(min_length=1, description="the headline")
    trigger: str = Field(min_length=1, description="the call, and the input or condition")
    consequence: str = Field(min_length=1, description="what the code then does, and what the user gets")
    remedy: str = Field(min_length=1, description="what a user can do today")
    disclosure: str = Field("", description="how it is documented as intended, or warned of; else empty")
    severity: Severity
    reach: Reach
    routes: list[str] = Field([], description="the name of a route that it belongs to, if any")
    anchors: list[Quote]


class ObjectDraft(BaseModel):
    name: str = Field(pattern=_NAME, description=f"what it is, in {_NAME_HINT}")
    label: str = Field(min_length=1, description="two to four plain words, and no code name")
    description: str = Field(min_length=1, description="one short sentence: what it is and where it lives")
    content: str = Field(min_length=1, description="a phrase: what in it can be true or false, or 'none'")
    role: str = Field(min_length=1, description="a phrase: what the system uses it as")
    gap: str = Field(min_length=1, description="a phrase: what it does not carry or show")
    anchor: Quote


class RowDraft(BaseModel):
    function: RouteFunction
    relation: Relation
    target: str = Field(min_length=1, description="a phrase: from what to what, or what is checked")
    evaluator: str = Field(min_length=1, description="a phrase: who or what decides, and by what criterion")
    force: Force
    warrant: str = Field(min_length=1, description="a phrase: what one may believe after this step")
    mismatch: str = Field(
        "none", description="a phrase: where a name or prompt promises more than the code does; else 'none'"
    )


class RouteDraft(BaseModel):
    item: str = Field(description=_ITEM)
    label: str = Field(min_length=1, description="a title of two to six words")
    summary: str = Field(min_length=1, description="one paragraph of at most 100 words")
    immediate_return: str = Field(min_length=1, description="what the caller gets, on success and on failure")
    later_read_back: str = Field(min_length=1, description="what is kept, and who reads it later")
    delegated_visibility: str = Field(
        min_length=1, description="what a model, service or other party is shown, and what it is not"
    )
    selection_predicate: str = Field(min_length=1, description="the conditions that decide what is taken")
    invalidation: str = Field(min_length=1, description="how the result expires or is withdrawn")
    activation: str = Field(min_length=1, description="what starts the route, and what it changes")
    evidence_limits: str = Field(min_length=1, description="what the code cannot show, or was not seen")
    implementation_status: Literal[
        ConclusionStatus.WIRED, ConclusionStatus.AFFORDED, ConclusionStatus.CLAIMED
    ] = Field(
        description="wired: the code does it; afforded: the code only makes room for it; "
        "claimed: only prose or a prompt says so"
    )
    anchors: list[Quote]
    object: ObjectDraft
    rows: list[RowDraft] = Field(min_length=1, max_length=4)


class ClaimDraft(BaseModel):
    item: str = Field(description=_ITEM)
    name: str = Field(pattern=_NAME, description=f"what is claimed, in {_NAME_HINT}")
    label: str = Field(min_length=1, description="a title of two to six words")
    summary: str = Field(min_length=1, description="one sentence: what is claimed")
    anchor: Quote
    routes: list[str] = Field(description="the name of a route that implements or limits the claim")
    conclusion: str = Field(min_length=1, description="one sentence: how much of it the code supports")
    mismatch: str = Field(
        min_length=1,
        description="one sentence on where claim and code part, or on what is unknown; else 'none'",
    )


class Dismissal(BaseModel):
    item: str = Field(description=_ITEM)
    reason: str = Field(min_length=1, description="one sentence: why it gets no record")
    same_as: str = Field("", description="the item that states the same behaviour, if that is why")


Draft = FindingDraft | RouteDraft | ClaimDraft


class Drafts(BaseModel):
    findings: SkipValidation[list[FindingDraft]] = []
    routes: SkipValidation[list[RouteDraft]] = []
    claims: SkipValidation[list[ClaimDraft]] = []
    dismissed: SkipValidation[list[Dismissal]] = []


class ConclusionDraft(BaseModel):
    top: list[str] = Field([], description="a finding's ID")
    twins: list[list[str]] = Field([], description="a finding's ID")
    paragraphs: list[str] = Field(min_length=1, description="a paragraph")
    reliance: list[str] = Field([], description="a sentence")
